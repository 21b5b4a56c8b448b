//! Solids as LBA1's bodies.

use glam::Vec3;
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED, Normal, Polygon};

use crate::art::mesh::{Coat, Corner, Solid, point};
use crate::art::rig::{JOINTS, Joint, index_of};

// Materials.
const UNLIT: u8 = 0;
const SMOOTH: u8 = 9;
/// Of a normal.
const LENGTH: f32 = 63.0;
/// Makes full light worth eight shades.
const RANGE: u16 = 450;

/// A body of `mesh`, in a box that reaches `radius` each way and `height` up.
pub(super) fn body(mesh: &[Solid], [radius, height]: [i16; 2]) -> Body {
    let bounds = [[-radius, radius], [0, height], [-radius, radius]];
    let mut body = Body { flags: JOINTED, bounds, workspace: vec![0; 10], ..Body::default() };
    let mut pivots = [0; JOINTS.len()];
    for (joint, parent, pivot) in JOINTS {
        let (first_point, first_normal) = (body.points.len(), body.normals.len());
        let mut limb = Limb { body: &mut body, origin: point(pivot), first_point, first_normal };
        // The original engine cannot pass over a group that has no points.
        limb.point(point(pivot));
        for (child, _, at) in JOINTS.into_iter().filter(|(_, parent, _)| *parent == joint) {
            pivots[child as usize] = limb.point(point(at));
        }
        mesh.iter().filter(|solid| solid.joint == joint).for_each(|solid| limb.add(solid));
        body.groups.push(Group {
            first_point: first_point as u16,
            points: (body.points.len() - first_point) as u16,
            pivot: pivots[joint as usize],
            parent: if joint == Joint::Root { NO_PARENT } else { parent as u16 },
            normals: (body.normals.len() - first_normal) as u16,
            ..Group::default()
        });
    }
    body
}

/// The group that is being added to a body.
struct Limb<'a> {
    body: &'a mut Body,
    origin: Vec3,
    first_point: usize,
    first_normal: usize,
}

impl Limb<'_> {
    fn add(&mut self, solid: &Solid) {
        let (material, colour) = match solid.coat {
            Coat::Lit(ramp, lift) => (SMOOTH, ramp.shade(f32::from(5 + lift).min(7.0))),
            Coat::Glow(ramp, level) => (UNLIT, ramp.shade(level.into())),
            Coat::Textured(_) | Coat::Shadow => (UNLIT, 0),
        };
        for face in &solid.faces {
            let points = face.iter().map(|corner| self.point(corner.at)).collect();
            let lit = face.iter().filter(|_| material == SMOOTH);
            let normals = lit.map(|corner| self.normal(corner)).collect();
            self.body.polygons.push(Polygon { material, colour: colour.into(), points, normals });
        }
    }

    fn point(&mut self, at: Vec3) -> u16 {
        index_of(&mut self.body.points, self.first_point, rounded(at - self.origin))
    }

    fn normal(&mut self, corner: &Corner) -> u16 {
        // Coarse directions are shared more often, and the original has room for only 500.
        let direction = rounded((corner.normal * 2.0).round().normalize() * LENGTH);
        index_of(&mut self.body.normals, self.first_normal, Normal { direction, range: RANGE })
    }
}

fn rounded(vector: Vec3) -> [i16; 3] {
    vector.round().to_array().map(|value| value as i16)
}
