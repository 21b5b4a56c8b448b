//! LBA2's bodies as figures, and back.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use vestige_asset::{Error, Result};

use super::encode::{at_most, place_in};
use super::{Corner, Element, Figure, Form, Lighting, Paint, vector};
use crate::adeline::Game;
use crate::adeline::body::NO_PARENT;
use crate::adeline::body::lba2::{
    Batch, Body, Group, Header, Line, Mapping, Polygon, Sphere, Texture, Vector,
};

/// The length of a normal for each shade that full light adds.
const A_SHADE: f32 = 16384.0 / 15.0;
const MOST_NORMALS: usize = 1100;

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

/// The figure has been checked, so its counts fit.
pub(super) fn body(figure: &Figure) -> Result<Body> {
    let flat_normal = |face: &Element| {
        let is_flat = face.paint.lighting(Game::Lba2) == Lighting::Flat;
        is_flat
            .then(|| (figure.points[face.corners[0].point].group, stored(face.corners[0].normal)))
    };
    let flats =
        Vec::from_iter(figure.of_form(Form::Face).flat_map(flat_normal).collect::<BTreeSet<_>>());
    let advice = "Shade more of the mesh smooth, or simplify it";
    at_most(
        Game::Lba2,
        MOST_NORMALS,
        figure.points.len() + flats.len(),
        "normals of points and faces",
        advice,
    )?;
    let (mut textures, mut batches) = (Vec::new(), BTreeMap::<u16, Vec<Polygon>>::new());
    for face in figure.of_form(Form::Face) {
        let normal = flat_normal(face)
            .map(|own| figure.points.len() + flats.partition_point(|it| *it < own));
        let quads = if face.corners.len() == 4 { Batch::QUADS } else { 0 };
        let reflective = if face.paint.mirror.is_some() { Batch::REFLECTIVE } else { 0 };
        batches.entry(u16::from(face.paint.material) | quads | reflective).or_default().push(
            Polygon {
                points: face.corners.iter().map(|corner| corner.point as u16).collect(),
                colour: face.paint.colour & 255,
                normal: normal.unwrap_or(0) as u16,
                mapping: mapping(face, &mut textures)?,
                spare: 0,
            },
        );
    }
    let group = |(index, group): (usize, &super::Group)| Group {
        parent: if index == 0 { NO_PARENT } else { group.parent as u16 },
        pivot: group.pivot.unwrap_or(0) as u16,
        points: figure.points_in(index),
        face_normals: flats.iter().filter(|normal| normal.0 == index).count() as u16,
    };
    let grouped = |(group, xyz): (usize, [i16; 3])| Vector { xyz, group: group as u16 };
    let groups_of_points = || figure.points.iter().map(|point| point.group);
    let line = |Element { paint, corners, .. }: &Element| Line {
        material: 0,
        colour: paint.colour,
        points: [0, 1].map(|end| corners[end].point as u16),
    };
    let sphere = |&Element { paint, ref corners, radius }: &Element| Sphere {
        material: paint.material.into(),
        colour: paint.colour,
        point: corners[0].point as u16,
        radius,
    };
    Ok(Body {
        header: header(figure),
        groups: figure.groups.iter().enumerate().map(group).collect(),
        points: groups_of_points().zip(figure.stored_points()?).map(grouped).collect(),
        normals: groups_of_points().zip(point_normals(figure)).map(grouped).collect(),
        face_normals: flats.iter().copied().map(grouped).collect(),
        batches: batches.into_iter().map(|(kind, polygons)| Batch { kind, polygons }).collect(),
        lines: figure.of_form(Form::Line).map(line).collect(),
        spheres: figure.of_form(Form::Sphere).map(sphere).collect(),
        textures,
        trailing: Vec::new(),
    })
}

fn header(figure: &Figure) -> Header {
    const VERSION: u32 = 16;
    let is_jointed = figure.groups.len() > 1;
    let has_glass = figure.elements.iter().any(|element| element.paint.is_see_through(Game::Lba2));
    let flags = VERSION | u32::from(is_jointed) << 8 | u32::from(has_glass) << 10;
    Header { flags, size: 96, spare: 0, bounds: figure.bounds }
}

fn stored(normal: Vec3) -> [i16; 3] {
    (normal * A_SHADE).to_array().map(|value| value as i16)
}

/// A point has one normal for all its faces, which reaches no further than the shortest ramp.
fn point_normals(figure: &Figure) -> impl Iterator<Item = [i16; 3]> {
    let mut sums = vec![(Vec3::ZERO, 15.0f32); figure.points.len()];
    let needs_them = |face: &&Element| {
        face.paint.lighting(Game::Lba2) == Lighting::Smooth || face.paint.mirror.is_some()
    };
    for corner in figure.of_form(Form::Face).filter(needs_them).flat_map(|face| &face.corners) {
        let (sum, reach) = &mut sums[corner.point];
        (*sum, *reach) =
            (*sum + corner.normal.normalize_or_zero(), reach.min(corner.normal.length()));
    }
    sums.into_iter().map(|(sum, reach)| stored(sum.normalize_or_zero() * reach))
}

fn mapping(face: &Element, textures: &mut Vec<Texture>) -> Result<Mapping> {
    let Some([origin, mask]) = face.paint.tile else { return Ok(Mapping::Plain) };
    let texture = place_in(textures, Texture { origin, mask });
    if let Some(scale) = face.paint.mirror {
        return Ok(Mapping::Reflected { texture, scale });
    }
    // The tile repeats, so a face may be moved by whole tiles into the range of a coordinate.
    let shift = [0, 1].map(|axis| {
        let period = 256 * face.paint.tile_size()[axis] as i64;
        let least = face.corners.iter().map(|corner| i64::from(corner.uv[axis])).min().unwrap_or(0);
        least.div_euclid(period) * period
    });
    let coordinate = |corner: &Corner| {
        let uv = [0, 1].map(|axis| i64::from(corner.uv[axis]) - shift[axis]);
        if uv.iter().any(|&value| value > 1 << 16) {
            let message = "expected each face within 256 texels of its tile's corner";
            return Err(Error::mistake(message)
                .within(format!("material `{}`", face.paint))
                .advise("Cut up the face, or scale down its UVs"));
        }
        Ok(uv.map(|value| value.min(u16::MAX.into()) as u16))
    };
    Ok(Mapping::Fixed {
        texture,
        coordinates: face.corners.iter().map(coordinate).collect::<Result<_>>()?,
    })
}
