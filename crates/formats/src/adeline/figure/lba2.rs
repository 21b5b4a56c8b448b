//! LBA2's bodies as figures.

use glam::Vec3;

use super::{Corner, Element, Figure, Form, Paint, vector};
use crate::adeline::Game;
use crate::adeline::body::lba2::{Batch, Body, Mapping, Polygon};

/// The length of a normal for each shade that full light adds.
const A_SHADE: f32 = 16384.0 / 15.0;

impl From<&Body> for Figure {
    fn from(body: &Body) -> Self {
        let groups = body.groups.iter().map(|group| [group.parent, group.pivot, group.points]);
        let faces = (body.batches.iter())
            .flat_map(|batch| batch.polygons.iter().map(move |it| face(body, batch, it)));
        let lines = body.lines.iter().map(|line| Element::line(0, line.colour & 255, line.points));
        let spheres = (body.spheres.iter())
            .map(|it| Element::sphere(it.material as u8, it.colour & 255, it.point, it.radius));
        Self::assemble(Game::Lba2, groups, body.points.iter().map(|it| it.xyz), body.header.bounds)
            .with_elements(faces.chain(lines).chain(spheres))
    }
}

fn face(body: &Body, batch: &Batch, polygon: &Polygon) -> Element {
    let normal = |index: u16| {
        let normal = body.normals.iter().chain(&body.face_normals).nth(index.into());
        normal.map_or(Vec3::ZERO, |normal| vector(normal.xyz))
    };
    let corner = |(index, &point): (usize, &u16)| {
        let uv = match &polygon.mapping {
            Mapping::Plain => [0; 2],
            Mapping::Fixed { coordinates, .. } => {
                coordinates.get(index).map_or([0; 2], |uv| uv.map(i32::from))
            }
            // What the mirror shows to someone who stands in front of it.
            Mapping::Reflected { scale, .. } => [0, 1]
                .map(|axis| (normal(point)[axis] as i32 + 16384) * i32::from(scale[axis]) / 16),
        };
        let normal = normal(if batch.is_flat() { polygon.normal } else { point }) / A_SHADE;
        Corner { point: point.into(), normal, uv }
    };
    let tile = polygon.texture().and_then(|index| body.textures.get(usize::from(index)));
    let colour = if tile.is_some() { 0 } else { polygon.colour & 255 };
    let paint = Paint {
        tile: tile.map(|tile| [tile.origin, tile.mask]),
        mirror: if let Mapping::Reflected { scale, .. } = polygon.mapping {
            Some(scale)
        } else {
            None
        },
        ..Paint::plain(Form::Face, batch.material(), colour)
    };
    Element { paint, corners: polygon.points.iter().enumerate().map(corner).collect(), radius: 0 }
}
