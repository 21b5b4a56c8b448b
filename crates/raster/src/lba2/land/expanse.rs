//! The sea and the sky: level sheets of large patches, cut to the distances that are seen.

use std::array::from_fn;

use super::CUBE;
use super::ground::AROUND;
use super::landscape::Surveyor;
use crate::lba2::Vector;
use crate::lba2::fill::{Kind, Vertex};
use crate::lba2::sketch::{Page, Tile};

/// Patches along each side of a cube.
pub(super) const PATCHES: i32 = 4;
/// A bit for every patch of a cube.
pub(super) const EVERYWHERE: u16 = u16::MAX;
pub(super) const SEA_LEVEL: i32 = -50;
pub(super) const SEA: Tile = Tile { page: Page::SeaAndSky, start: 0, repeat_mask: 0x7F7F };
const SKY: Tile = Tile { start: 128, ..SEA };
/// The u or v of a patch's far edges.
pub(super) const LAST_TEXEL: u16 = 0x7FFF;
const PATCH: i32 = CUBE / PATCHES;

/// x and y in the camera's space, the distance, u and v.
type Corner = [i32; 5];
const DISTANCE: usize = 2;

/// A quad, and the corner that each of two cuts may add, with room for rounding to bend it.
#[derive(Default)]
struct Outline {
    corners: [Corner; 10],
    count: usize,
}

impl Surveyor<'_> {
    /// `patches` has a bit for each, by z and then x.
    pub(super) fn sea(&mut self, patches: u16) {
        self.still.choose_palette_row(self.haze.normal_shade);
        self.still.choose_texture(SEA);
        for at in (0..PATCHES * PATCHES).filter(|at| patches >> at & 1 != 0) {
            let corner = |[x, z]: [usize; 2]| [at % PATCHES + x as i32, at / PATCHES + z as i32];
            self.patch(AROUND.map(corner).map(|[x, z]| [x * PATCH, SEA_LEVEL, z * PATCH]));
        }
    }

    /// Over this cube and the eight around it. It faces down, so its corners run the other way.
    pub(super) fn sky(&mut self, height: i32) {
        self.still.choose_texture(SKY);
        for row in -PATCHES..2 * PATCHES {
            for column in -PATCHES..2 * PATCHES {
                let corner = |[z, x]: [usize; 2]| [column + x as i32, row + z as i32];
                self.patch(AROUND.map(corner).map(|[x, z]| [x * PATCH, height, z * PATCH]));
            }
        }
    }

    fn patch(&mut self, points: [Vector; 4]) {
        let (camera, fog) = (&self.view.camera, self.haze.fog);
        let corners: [Corner; 4] = from_fn(|at| {
            let [x, y, z] = camera.relative(points[at]);
            let [u, v] = AROUND[at].map(|end| end as i32 * i32::from(LAST_TEXEL));
            [x, y, z.wrapping_neg(), u, v]
        });
        let near = camera.projection().near().saturating_add(1);
        let outline = Outline::cut(&corners, near, |distance| distance >= near);
        let outline = Outline::cut(outline.corners(), fog.far(), |distance| distance <= fog.far());
        let vertex = |&[x, y, distance, u, v]: &Corner| {
            let [x, y] = camera.projection().pixel([x, y, distance.wrapping_neg()])?;
            let (x, y) = (x.try_into().ok()?, y.try_into().ok()?);
            let (depth, w) = (fog.depth(distance), (1i64 << 32).checked_div(distance.into())?);
            Some(Vertex { x, y, u: u as u16, v: v as u16, light: 0, depth, w: w as i32 })
        };
        let mut vertices = [Vertex::default(); 10];
        for (to, corner) in vertices.iter_mut().zip(outline.corners()) {
            let Some(vertex) = vertex(corner) else { return };
            *to = vertex;
        }
        if outline.count >= 3 {
            self.still.polygon(Kind::PerspectiveFog, 0, &vertices[..outline.count]);
        }
    }
}

impl Outline {
    /// What is left of a polygon on one side of the plane at `distance`.
    fn cut(corners: &[Corner], distance: i32, keeps: impl Fn(i32) -> bool) -> Self {
        let mut outline = Self::default();
        for (at, to) in corners.iter().enumerate() {
            let from = &corners[at.checked_sub(1).unwrap_or(corners.len() - 1)];
            if keeps(from[DISTANCE]) != keeps(to[DISTANCE]) {
                outline.push(crossing(from, to, distance));
            }
            if keeps(to[DISTANCE]) {
                outline.push(*to);
            }
        }
        outline
    }

    fn push(&mut self, corner: Corner) {
        self.corners[self.count] = corner;
        self.count += 1;
    }

    fn corners(&self) -> &[Corner] {
        &self.corners[..self.count]
    }
}

/// Where an edge meets the plane at `distance`.
///
/// The game rounds each step towards zero. Unless the share of the edge is a binary fraction it
/// therefore stops just short, which shows where the exact answer is a whole number.
fn crossing(from: &Corner, to: &Corner, distance: i32) -> Corner {
    let gap = |a: i32, b: i32| i128::from(a) - i128::from(b);
    let part = gap(distance, from[DISTANCE]).abs();
    let whole = gap(to[DISTANCE], from[DISTANCE]).abs();
    let is_short = part % (whole >> whole.trailing_zeros()) != 0;
    let mut corner = from_fn(|at| {
        let change = gap(to[at], from[at]);
        let exact = i128::from(from[at]) * whole + change * part;
        ((2 * exact - i128::from(is_short) * change.signum()) / (2 * whole)) as i32
    });
    corner[DISTANCE] = distance;
    corner
}
