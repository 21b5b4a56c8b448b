//! Shapes in three dimensions: y is up, the axes are right-handed, and a unit is a metre.

use std::collections::BTreeMap;

use crate::{Fields, Image};

/// Things that stand in one space.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Model {
    /// What stands where.
    pub parts: Vec<Part>,
    /// One mesh may stand in many places.
    pub meshes: Vec<Mesh>,
    /// What surfaces refer to.
    pub materials: Vec<Material>,
    /// Each has its own colours, and repeats in both directions.
    pub textures: Vec<Image>,
    /// The skeleton, if there is one. The first is its root, and parents come before children.
    pub joints: Vec<Joint>,
    /// Movements of the skeleton.
    pub clips: Vec<Clip>,
}

/// A named place in a [`Model`].
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    /// What an editor shows it as.
    pub name: String,
    /// What stands there.
    pub mesh: Option<usize>,
    /// A mesh that follows the skeleton stays at the origin.
    pub placement: Placement,
    /// Along each axis.
    pub scale: [f32; 3],
    /// What only the game knows about it.
    pub extras: Option<Fields>,
}

impl Part {
    /// A part at the origin.
    pub fn new(name: impl Into<String>, mesh: Option<usize>) -> Self {
        Self { name: name.into(), mesh, placement: Placement::NONE, scale: [1.0; 3], extras: None }
    }
}

/// A turn, and then a move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    /// A unit quaternion: x, y, z and w.
    pub rotation: [f32; 4],
    /// x, y and z.
    pub translation: [f32; 3],
}

impl Placement {
    /// Leaves a thing where it is.
    pub const NONE: Self = Self { rotation: [0.0, 0.0, 0.0, 1.0], translation: [0.0; 3] };
}

/// A shape.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mesh {
    /// What an editor shows it as.
    pub name: String,
    /// None of them is empty.
    pub surfaces: Vec<Surface>,
}

/// Gathers faces into a [`Mesh`], whose surfaces come in the order of their first faces.
#[derive(Default)]
pub struct MeshBuilder {
    surfaces: Vec<Surface>,
    /// By material and number of sides.
    places: BTreeMap<(usize, usize), usize>,
}

impl MeshBuilder {
    /// The vertices that a face of so many corners adds.
    pub fn cost(corners: usize) -> usize {
        if corners < 3 { corners } else { 3 * (corners - 2) }
    }

    /// Adds a convex face, wound anticlockwise. With two corners it is a line, and with one a point.
    pub fn add(&mut self, material: usize, corners: &[Vertex]) {
        let [hub, rim @ ..] = corners else { return };
        let sides = corners.len().min(3);
        let place = *self.places.entry((material, sides)).or_insert_with(|| {
            self.surfaces.push(Surface { material, sides, vertices: Vec::new() });
            self.surfaces.len() - 1
        });
        let vertices = &mut self.surfaces[place].vertices;
        match sides {
            3 => vertices.extend(rim.windows(2).flat_map(|edge| [*hub, edge[0], edge[1]])),
            _ => vertices.extend(corners),
        }
    }

    /// The mesh of the faces added.
    pub fn finish(self, name: impl Into<String>) -> Mesh {
        Mesh { name: name.into(), surfaces: self.surfaces }
    }
}

/// The points, lines or triangles of one material.
#[derive(Debug, Clone, PartialEq)]
pub struct Surface {
    /// One of the model's.
    pub material: usize,
    /// 1 for points, 2 for lines, 3 for triangles.
    pub sides: usize,
    /// The corners of each in turn. What the first leaves out, all leave out.
    pub vertices: Vec<Vertex>,
}

/// A corner.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Vertex {
    /// With the skeleton at rest.
    pub position: [f32; 3],
    /// Of unit length.
    pub normal: Option<[f32; 3]>,
    /// From the texture's top left, in widths and heights of it.
    pub uv: Option<[f32; 2]>,
    /// Linear red, green and blue, by which the material's are multiplied.
    pub colour: Option<[f32; 3]>,
    /// The one joint that moves it.
    pub joint: Option<u16>,
    /// The game's number for the point that it stands for.
    pub point: Option<u16>,
}

/// How a surface looks.
#[derive(Debug, Clone, PartialEq)]
pub struct Material {
    /// What an editor shows it as.
    pub name: String,
    /// Linear red, green and blue.
    pub colour: [f32; 3],
    /// 1 hides what is behind it.
    pub opacity: f32,
    /// One of the model's, by which the colour is multiplied.
    pub texture: Option<usize>,
    /// Whether light and shadow play on it.
    pub is_lit: bool,
    /// Whether its back is drawn too.
    pub is_two_sided: bool,
}

impl Material {
    /// Opaque, lit, and seen from the front only.
    pub fn new(name: impl Into<String>, colour: [f32; 3]) -> Self {
        let name = name.into();
        Self { name, colour, opacity: 1.0, texture: None, is_lit: true, is_two_sided: false }
    }
}

/// A palette's colour as amounts of light, from 0 to 1.
pub fn linear(colour: [u8; 3]) -> [f32; 3] {
    colour.map(|channel| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4).min(1.0),
    })
}

/// The reverse of [`linear`].
pub fn srgb(colour: [f32; 3]) -> [u8; 3] {
    let encode = |channel: f32| match channel {
        ..=0.003_130_8 => channel * 12.92,
        _ => 1.055 * channel.powf(1.0 / 2.4) - 0.055,
    };
    colour.map(|channel| (encode(channel) * 255.0).round() as u8)
}

/// What a part of a skeleton turns about. At rest, none is turned.
#[derive(Debug, Clone, PartialEq)]
pub struct Joint {
    /// What an editor shows it as.
    pub name: String,
    /// The root is its own.
    pub parent: usize,
    /// In the model's space, at rest.
    pub position: [f32; 3],
}

/// A movement of a skeleton.
#[derive(Debug, Clone, PartialEq)]
pub struct Clip {
    /// What an editor shows it as.
    pub name: String,
    /// At least one, each later than the last.
    pub keys: Vec<Key>,
    /// What only the game knows about it.
    pub extras: Option<Fields>,
}

/// A moment of a [`Clip`].
#[derive(Debug, Clone, PartialEq)]
pub struct Key {
    /// From the clip's start.
    pub seconds: f32,
    /// For each joint, how it is turned and moved from its rest, along its parent's axes.
    pub joints: Vec<Placement>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_of_a_colour_survives_being_made_linear() {
        assert!((0..=255).all(|level| srgb(linear([level; 3])) == [level; 3]));
        assert!((linear([128; 3])[0] - 0.2159).abs() < 1e-4);
    }

    #[test]
    fn a_quad_becomes_two_triangles_and_a_lone_corner_a_point() {
        let corners = [0, 1, 2, 3].map(|point| Vertex { point: Some(point), ..Vertex::default() });
        let mut mesh = MeshBuilder::default();
        [&corners[..], &corners[3..], &[]].into_iter().for_each(|face| mesh.add(7, face));
        let points = |surface: &Surface| surface.vertices.iter().flat_map(|v| v.point).collect();
        let points: Vec<Vec<u16>> = mesh.finish("").surfaces.iter().map(points).collect();
        assert_eq!(points, [vec![0, 1, 2, 0, 2, 3], vec![3]]);
        assert_eq!([4, 1, 0].map(MeshBuilder::cost), [6, 1, 0]);
    }
}
