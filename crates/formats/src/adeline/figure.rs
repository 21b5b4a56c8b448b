//! A body of either game with its limbs put together: the step between its bytes and a
//! [`Model`](vestige_asset::Model).

mod colours;
mod encode;
pub mod keyframes;
mod lba1;
mod lba2;
mod mesh;
pub mod motion;
mod outline;
mod paint;
mod simplify;
mod survey;

use std::collections::HashMap;

use glam::Vec3;
pub use mesh::{Look, Purpose};
pub(super) use mesh::{Studio, page_tile};
pub use outline::{from_source, to_source};
pub use paint::{Form, Lighting, Paint};
use vestige_asset::{Error, Result};

use super::{Game, body};

/// This makes the hero a little over a metre and a half tall.
pub const UNITS_A_METRE: f32 = 800.0;

/// The entry of LBA2's `RESS.HQR` that is the page of textures for bodies.
pub const BODY_PAGE: usize = 6;
/// The entry of an `.ILE` that is the page for the bodies of its `.OBL`.
pub const SCENERY_PAGE: usize = 2;

/// World units as metres.
pub fn metres(units: [i32; 3]) -> [f32; 3] {
    units.map(|value| value as f32 / UNITS_A_METRE)
}

/// Metres as world units.
pub fn units(metres: [f32; 3]) -> [i32; 3] {
    metres.map(|value| (value * UNITS_A_METRE).round() as i32)
}

/// A body at rest. Every index in it is in range.
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    /// Whose numbers the materials have.
    pub game: Game,
    /// Parents come before their children. None in a body that cannot be animated.
    pub groups: Vec<Group>,
    /// In the order of their groups.
    pub points: Vec<Point>,
    /// What is drawn.
    pub elements: Vec<Element>,
    /// The least and the greatest x, y and z, for collisions.
    pub bounds: [[i32; 2]; 3],
}

/// Points that move together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Group {
    /// The group whose turns it shares. The first is its own.
    pub parent: usize,
    /// The point, in an earlier group, that it turns about. Without one, the origin.
    pub pivot: Option<usize>,
}

/// A place in a body.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// What it moves with.
    pub group: usize,
    /// From the body's origin.
    pub position: [i32; 3],
}

/// A face, a line or a sphere.
#[derive(Debug, Clone, PartialEq)]
pub struct Element {
    /// Which of these it is, and how it looks.
    pub paint: Paint,
    /// A face's corners, anticlockwise; a line's ends; a sphere's centre.
    pub corners: Vec<Corner>,
    /// Of a sphere.
    pub radius: u16,
}

/// A point, as one element uses it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Corner {
    /// One of the figure's.
    pub point: usize,
    /// Its length is the number of shades that full light adds.
    pub normal: Vec3,
    /// In 256ths of a texel.
    pub uv: [i32; 2],
}

impl Figure {
    /// Reads a body of `game`.
    pub fn read(game: Game, bytes: &[u8]) -> Result<Self> {
        Ok(match game {
            Game::Lba1 => Self::from(&body::lba1::Body::read(bytes)?),
            Game::Lba2 => Self::from(&body::lba2::Body::read(bytes)?),
        })
    }

    /// Where a group turns, at rest.
    pub fn pivot(&self, group: usize) -> [i32; 3] {
        let pivot = self.groups.get(group).and_then(|group| group.pivot);
        pivot.map_or([0; 3], |point| self.points[point].position)
    }

    /// Each point from its group's pivot, as the games store it.
    fn stored_points(&self) -> Result<Vec<[i16; 3]>> {
        let store = |&Point { group, position }: &Point| {
            narrow(position)?;
            narrow([0, 1, 2].map(|axis| position[axis].saturating_sub(self.pivot(group)[axis])))
        };
        self.points.iter().map(store).collect()
    }

    /// `groups` gives each one's parent, pivot and number of points. `stored` are from the pivots.
    fn assemble(
        game: Game,
        groups: impl Iterator<Item = [u16; 3]>,
        mut stored: impl Iterator<Item = [i16; 3]>,
        bounds: [[i32; 2]; 3],
    ) -> Self {
        let mut figure =
            Self { game, groups: Vec::new(), points: Vec::new(), elements: Vec::new(), bounds };
        let place = |group: usize, pivot: [i32; 3], stored: [i16; 3]| {
            let position = [0, 1, 2].map(|axis| pivot[axis].saturating_add(stored[axis].into()));
            Point { group, position }
        };
        for (index, group) in groups.enumerate() {
            let [parent, pivot, count] = group.map(usize::from);
            let hangs = parent < index;
            let pivot = Some(pivot).filter(|&pivot| hangs && pivot < figure.points.len());
            figure.groups.push(Group { parent: if hangs { parent } else { 0 }, pivot });
            let pivot = figure.pivot(index);
            figure.points.extend(stored.by_ref().take(count).map(|it| place(index, pivot, it)));
        }
        figure.points.extend(stored.map(|point| place(0, [0; 3], point)));
        figure
    }

    /// Leaves out what the body does not have the points for.
    fn with_elements(mut self, elements: impl Iterator<Item = Element>) -> Self {
        let is_whole = |element: &Element| {
            (element.paint.form != Form::Face || element.corners.len() >= 3)
                && element.corners.iter().all(|corner| corner.point < self.points.len())
        };
        self.elements = elements.filter(is_whole).collect();
        // Faces that differ only in how far their normals reach should be one material.
        let mut reaches = HashMap::<Paint, (f32, f32)>::new();
        for Element { paint, corners, .. } in &self.elements {
            for reach in corners.iter().map(|it| it.normal.length()).filter(|&reach| reach > 0.0) {
                let (sum, count) = reaches.entry(*paint).or_default();
                (*sum, *count) = (*sum + reach, *count + 1.0);
            }
        }
        for Element { paint, .. } in &mut self.elements {
            let mean = reaches.get(paint).filter(|_| paint.lighting(self.game) != Lighting::None);
            paint.shades = mean.map_or(0, |(sum, count)| (sum / count).round().min(15.0) as u8);
        }
        self
    }
}

impl Element {
    fn line(material: u8, colour: u16, ends: [u16; 2]) -> Self {
        let paint = Paint::plain(Form::Line, material, colour);
        Self { paint, corners: ends.map(Corner::at).to_vec(), radius: 0 }
    }

    fn sphere(material: u8, colour: u16, centre: u16, radius: u16) -> Self {
        let paint = Paint::plain(Form::Sphere, material, colour);
        Self { paint, corners: vec![Corner::at(centre)], radius }
    }
}

impl Corner {
    fn at(point: u16) -> Self {
        Self { point: point.into(), ..Self::default() }
    }
}

/// Square to a face, and twice as long as its area.
pub fn face_normal(corners: impl IntoIterator<Item = Vec3>) -> Vec3 {
    let corners: Vec<Vec3> = corners.into_iter().collect();
    corners.windows(2).map(|edge| (edge[0] - corners[0]).cross(edge[1] - corners[0])).sum()
}

fn narrow<const N: usize>(distances: [i32; N]) -> Result<[i16; N]> {
    match distances.into_iter().find(|&distance| i16::try_from(distance).is_err()) {
        None => Ok(distances.map(|distance| distance as i16)),
        Some(distance) => {
            let [found, most, _] = metres([distance.saturating_abs(), i16::MAX.into(), 0]);
            Err(Error::mistake(format!("expected no distance above {most:.1} m, not {found:.1} m"))
                .advise("Scale it down: the hero is about 1.6 m tall"))
        }
    }
}

/// The number in a joint's name, which settles its place among the groups.
pub fn group_number(name: &str) -> Option<usize> {
    name.trim().to_lowercase().strip_prefix("group ")?.parse::<u8>().ok().map(usize::from)
}

fn vector(xyz: [i16; 3]) -> Vec3 {
    xyz.map(f32::from).into()
}
