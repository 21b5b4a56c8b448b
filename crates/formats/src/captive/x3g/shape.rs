//! The geometry of Liberation's objects, as a model.

use std::collections::HashMap;

use vestige_asset::model::{Material, MeshBuilder, Model, Part, Vertex};

pub(super) struct Shape {
    pub(super) name: String,
    pub(super) vertices: Vec<[i32; 3]>,
    /// May be empty, for an object that is only points.
    pub(super) polygons: Vec<Polygon>,
}

/// A convex face. With two corners it is a line, and with one a point.
pub(super) struct Polygon {
    /// Indices into the shape's vertices, each of them in range.
    pub(super) corners: Vec<usize>,
    /// The game's number for its colour or texture.
    pub(super) colour: u16,
}

/// The scale is unknown, so the coordinates stay as they are.
pub(super) fn model<'a>(shapes: impl Iterator<Item = &'a Shape>) -> Model {
    let (mut model, mut materials) = (Model::default(), HashMap::new());
    for shape in shapes {
        let mut mesh = MeshBuilder::default();
        let mut add = |corners: &[usize], colour: u16| {
            let material = *materials.entry(colour).or_insert_with(|| {
                model.materials.push(material(colour));
                model.materials.len() - 1
            });
            let vertex = |&corner: &usize| Vertex {
                position: shape.vertices[corner].map(|value| value as f32),
                ..Vertex::default()
            };
            mesh.add(material, &corners.iter().map(vertex).collect::<Vec<_>>());
        };
        shape.polygons.iter().for_each(|polygon| add(&polygon.corners, polygon.colour));
        if shape.polygons.iter().all(|polygon| polygon.corners.is_empty()) {
            (0..shape.vertices.len()).for_each(|point| add(&[point], 0));
        }
        model.parts.push(Part::new(&shape.name, Some(model.meshes.len())));
        model.meshes.push(mesh.finish(&shape.name));
    }
    model
}

/// A grey that differs from those of the numbers near it. Both sides are drawn, as a model does
/// not say which way its faces wind.
fn material(colour: u16) -> Material {
    let grey = f32::from(4 + colour % 11 * 4 % 11) / 16.0;
    Material { is_two_sided: true, ..Material::new(format!("colour {colour}"), [grey; 3]) }
}
