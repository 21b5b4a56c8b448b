//! LBA1's bodies as figures, and back.

use std::collections::BTreeSet;

use glam::Vec3;
use vestige_asset::Result;

use super::encode::at_most;
use super::{Corner, Element, Figure, Form, Lighting, Paint, narrow, vector};
use crate::adeline::Game;
use crate::adeline::body::NO_PARENT;
use crate::adeline::body::lba1::{Body, Group, JOINTED, Line, Normal, Polygon, Sphere};

/// The length of the vector that the game multiplies a normal by.
const LIGHT: f32 = 59.0;
/// The length of the normals that we make.
const UNIT: f32 = 64.0;
const MOST_NORMALS: usize = 500;
/// The game keeps a pointer and a time there.
const WORKSPACE: usize = 10;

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

/// The figure has been checked, so its counts fit.
pub(super) fn body(figure: &Figure) -> Result<Body> {
    let (normals, polygons) = lit_faces(figure);
    let advice = "Shade more of the mesh smooth, or simplify it";
    at_most(Game::Lba1, MOST_NORMALS, normals.len(), "different normals", advice)?;
    let group = |(index, group): (usize, &super::Group)| Group {
        first_point: figure.points.partition_point(|point| point.group < index) as u16,
        points: figure.points_in(index),
        pivot: group.pivot.unwrap_or(0) as u16,
        parent: if index == 0 { NO_PARENT } else { group.parent as u16 },
        normals: normals.iter().filter(|normal| normal.0 == index).count() as u16,
        ..Group::default()
    };
    let line = |Element { paint, corners, .. }: &Element| Line {
        colour: paint.colour,
        points: [0, 1].map(|end| corners[end].point as u16),
        ..Line::default()
    };
    let sphere =
        |&Element { paint: Paint { material, colour, .. }, ref corners, radius }: &Element| {
            Sphere { material, colour, spare: 0, radius, point: corners[0].point as u16 }
        };
    let [x, y, z] = figure.bounds.map(narrow);
    Ok(Body {
        flags: JOINTED,
        bounds: [x?, y?, z?],
        workspace: vec![0; WORKSPACE],
        points: figure.stored_points()?,
        groups: figure.groups.iter().enumerate().map(group).collect(),
        normals: normals.iter().map(|&(_, direction, range)| Normal { direction, range }).collect(),
        polygons,
        lines: figure.of_form(Form::Line).map(line).collect(),
        spheres: figure.of_form(Form::Sphere).map(sphere).collect(),
        trailing: Vec::new(),
    })
}

/// A normal's group, direction and range.
type Lamp = (usize, [i16; 3], u16);

/// The normals in the order of their groups, and the faces that use them.
fn lit_faces(figure: &Figure) -> (Vec<Lamp>, Vec<Polygon>) {
    let lamps = |face: &Element| -> Vec<Lamp> {
        let count = match face.paint.lighting(Game::Lba1) {
            Lighting::None => 0,
            Lighting::Flat => 1,
            Lighting::Smooth => face.corners.len(),
        };
        let lamp = |corner: &Corner| {
            let direction = (corner.normal.normalize_or_zero() * UNIT).round();
            // Rounded up, so that light never runs off the end of a ramp.
            let range = (LIGHT * UNIT / corner.normal.length().max(1.0)).ceil() as u16;
            (figure.points[corner.point].group, direction.to_array().map(|it| it as i16), range)
        };
        face.corners[..count].iter().map(lamp).collect()
    };
    let all = Vec::from_iter(figure.of_form(Form::Face).flat_map(lamps).collect::<BTreeSet<_>>());
    let polygon = |face: &Element| Polygon {
        material: face.paint.material,
        colour: face.paint.colour,
        points: face.corners.iter().map(|corner| corner.point as u16).collect(),
        normals: lamps(face).iter().map(|own| all.partition_point(|it| it < own) as u16).collect(),
    };
    let polygons = figure.of_form(Form::Face).map(polygon).collect();
    (all, polygons)
}
