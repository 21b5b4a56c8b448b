//! A posed body as a camera sees it: lit, projected and sorted.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::body::lba1::{Body, Line, Polygon, Sphere};

use super::camera::Projected;
use super::matrix::sum;
use super::order::farthest_first;
use super::shape::around;
use super::{
    Angle, Camera, Corner, Detail, Filler, Light, Paint, Painter, Pose, Shape, Skeleton, Vector,
};
use crate::{Rect, Surface};

/// No polygon counts as nearer than this.
const NEAREST: i16 = -32000;

/// Where a body is in the world.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    /// Of its origin.
    pub position: Vector,
    /// About x, y and z. The second is its heading.
    pub angles: [Angle; 3],
}

/// A model ready to be drawn, on any number of surfaces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    /// With their depths, the farthest first.
    shapes: Vec<(i16, Shape)>,
    bounds: Rect,
}

impl Figure {
    /// Fails if the body refers to something that it lacks.
    pub fn new(
        body: &Body,
        pose: &Pose,
        placement: Placement,
        camera: &Camera,
        light: Light,
    ) -> Result<Self> {
        let skeleton = Skeleton::new(body, pose, placement.angles, camera.turn)?;
        let origin = camera.relative(placement.position);
        let points = skeleton.points.iter().map(|&point| camera.corner(sum(point, origin)));
        let parts =
            Parts { points: points.collect(), brightness: skeleton.brightness(body, light) };

        let mut bounds = around(parts.points.iter().map(|point| point.at));
        let mut shapes = Vec::with_capacity(body.polygons.len());
        for polygon in &body.polygons {
            shapes.extend(parts.polygon(polygon)?);
        }
        for line in &body.lines {
            shapes.push(parts.line(line)?);
        }
        for sphere in &body.spheres {
            let (depth, disc) = parts.sphere(sphere, camera)?;
            bounds = bounds.union(disc.bounds());
            shapes.push((depth, disc));
        }
        if shapes.is_empty() {
            bounds = Rect::EMPTY;
        }
        farthest_first(&mut shapes);
        // The original takes a centre above or left of the screen for one far beyond it.
        shapes.retain(
            |(_, shape)| !matches!(shape, Shape::Disc { centre: [x, y], .. } if *x < 0 || *y < 0),
        );
        Ok(Self { shapes, bounds })
    }

    /// The box around all its points and spheres, hidden ones too. Empty if nothing faces the eye.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Draws it.
    pub fn draw(&self, surface: &mut Surface, detail: Detail) {
        if !self.bounds.intersection(surface.visible()).is_empty() {
            let mut painter = Painter::new(detail);
            self.shapes.iter().for_each(|(_, shape)| painter.draw(surface, shape));
        }
    }
}

/// What a body's faces refer to.
struct Parts {
    points: Vec<Projected>,
    brightness: Vec<u16>,
}

impl Parts {
    fn point(&self, index: u16) -> Result<Projected> {
        self.points.get(usize::from(index)).copied().ok_or_else(|| lacking("point", index))
    }

    /// The colour of a polygon, lit by one of its normals.
    fn lit(&self, polygon: &Polygon, which: usize) -> Result<u16> {
        let index = polygon.normals.get(which).copied().unwrap_or(u16::MAX);
        let added =
            self.brightness.get(usize::from(index)).ok_or_else(|| lacking("normal", index))?;
        Ok(polygon.colour.wrapping_add(*added))
    }

    /// None if it faces away.
    fn polygon(&self, polygon: &Polygon) -> Result<Option<(i16, Shape)>> {
        let [first, second, third, ..] = polygon.points[..] else { return Ok(None) };
        if !is_anticlockwise([self.point(first)?.at, self.point(second)?.at, self.point(third)?.at])
        {
            return Ok(None);
        }
        let (filler, colour) = match polygon.material {
            unlit @ 0..=6 => (Filler::ALL[usize::from(unlit)], polygon.colour),
            7 => (Filler::Flat, self.lit(polygon, 0)?),
            8 => (Filler::Speckled, self.lit(polygon, 0)?),
            9 => (Filler::Smooth, polygon.colour),
            10 => (Filler::Dithered, polygon.colour),
            unknown => {
                return Err(Error::damaged(format!("a face has material {unknown}, of 0 to 10")));
            }
        };
        let (mut depth, mut corners) = (NEAREST, Vec::with_capacity(polygon.points.len()));
        for (which, &index) in polygon.points.iter().enumerate() {
            let point = self.point(index)?;
            let shade = if filler.is_shaded() { self.lit(polygon, which)? } else { colour };
            depth = depth.max(point.depth);
            corners.push(Corner { at: point.at, shade: shade as u8 });
        }
        Ok(Some((depth, Shape::Polygon { corners, paint: Paint { filler, colour } })))
    }

    fn line(&self, line: &Line) -> Result<(i16, Shape)> {
        let (from, to) = (self.point(line.points[0])?, self.point(line.points[1])?);
        Ok((
            from.depth.max(to.depth),
            Shape::Line { ends: [from.at, to.at], colour: line.colour as u8 },
        ))
    }

    fn sphere(&self, sphere: &Sphere, camera: &Camera) -> Result<(i16, Shape)> {
        let Projected { at: centre, depth } = self.point(sphere.point)?;
        let filler = Filler::ALL.get(usize::from(sphere.material)).copied().unwrap_or(Filler::Flat);
        let paint = Paint { filler, colour: sphere.colour };
        Ok((depth, Shape::Disc { centre, radius: camera.radius(sphere.radius, depth), paint }))
    }
}

fn lacking(what: &str, index: u16) -> Error {
    Error::damaged(format!("a face refers to {what} {index}, which the body lacks"))
}

fn is_anticlockwise([first, second, third]: [[i16; 2]; 3]) -> bool {
    let from_first = |to: [i16; 2]| [0, 1].map(|axis| i64::from(to[axis]) - i64::from(first[axis]));
    let ([x1, y1], [x2, y2]) = (from_first(second), from_first(third));
    x1 * y2 < x2 * y1
}
