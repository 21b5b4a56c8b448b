//! LBA1's bodies as figures.

use glam::Vec3;

use super::{Corner, Element, Figure, Form, Paint, vector};
use crate::adeline::Game;
use crate::adeline::body::lba1::{Body, Polygon};

/// The length of the vector that the game multiplies a normal by.
const LIGHT: f32 = 59.0;

impl From<&Body> for Figure {
    fn from(body: &Body) -> Self {
        let groups = body.groups.iter().map(|group| [group.parent, group.pivot, group.points]);
        let bounds = body.bounds.map(|axis| axis.map(i32::from));
        let faces = body.polygons.iter().map(|polygon| face(body, polygon));
        let lines = body.lines.iter().map(|line| Element::line(0, line.colour & 255, line.points));
        let spheres = (body.spheres.iter())
            .map(|ball| Element::sphere(ball.material, ball.colour, ball.point, ball.radius));
        Self::assemble(Game::Lba1, groups, body.points.iter().copied(), bounds)
            .with_elements(faces.chain(lines).chain(spheres))
    }
}

fn face(body: &Body, polygon: &Polygon) -> Element {
    let corner = |(index, &point): (usize, &u16)| {
        let normal = polygon.normals.get(index).or(polygon.normals.first());
        let normal = (normal.and_then(|&normal| body.normals.get(usize::from(normal))))
            .map_or(Vec3::ZERO, |it| vector(it.direction) * LIGHT / f32::from(it.range.max(1)));
        Corner { normal, ..Corner::at(point) }
    };
    Element {
        paint: Paint::plain(Form::Face, polygon.material, polygon.colour),
        corners: polygon.points.iter().enumerate().map(corner).collect(),
        radius: 0,
    }
}
