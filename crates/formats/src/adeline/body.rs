//! Jointed models: points in groups, with polygons, lines and spheres drawn between them.

pub mod lba1;
pub mod lba2;

use std::collections::BTreeSet;

use vestige_asset::{Fields, json};

/// The parent of the first group.
pub const NO_PARENT: u16 = u16::MAX;

/// What both games say of a group.
#[derive(Clone, Copy)]
struct Joint {
    parent: u16,
    pivot: u16,
    points: u16,
}

/// The keys that both games' summaries start with. A face is its corner count and its colour.
fn summary(joints: &[Joint], faces: &[(usize, u16)], points: usize, normals: usize) -> Fields {
    let joint = |j: &Joint| json!({ "parent": j.parent, "pivot": j.pivot, "points": j.points });
    let with_corners = |corners| faces.iter().filter(|face| face.0 == corners).count();
    let colours: BTreeSet<u8> = faces.iter().map(|face| face.1 as u8).collect();
    json!({
        "groups": joints.iter().map(joint).collect::<Fields>(),
        "points": points,
        "normals": normals,
        "polygons": faces.len(),
        "triangles": with_corners(3),
        "quads": with_corners(4),
        "distinct_colours": colours.len(),
    })
}

/// A group is placed after its parent, about a point that has been placed already.
fn skeleton_oddities(joints: &[Joint], points: usize) -> Vec<String> {
    let (mut oddities, mut placed) = (Vec::new(), 0);
    for (index, joint) in joints.iter().enumerate() {
        let is_placed = usize::from(joint.parent) < index && usize::from(joint.pivot) < placed;
        if index > 0 && joint.parent != NO_PARENT && !is_placed && oddities.is_empty() {
            oddities
                .push(format!("group {index} hangs from a group or point that is not before it"));
        }
        placed += usize::from(joint.points);
    }
    if !joints.is_empty() && placed != points {
        oddities.push(format!("the groups hold {placed} points, and there are {points}"));
    }
    oddities
}
