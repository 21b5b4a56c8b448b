//! The shadow under an actor: a rounded patch that darkens what is there.

use std::array::from_fn;

use super::fill::Filler;
use super::matrix::plus;
use super::{Angle, Camera, Pixel, Vector};
use crate::{Rect, Surface};

/// How far above or below its middle a shadow follows the ground.
const STEEPEST: i32 = 200;
/// Straight pieces in the outline.
const PIECES: usize = 16;

/// A shadow on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shadow {
    corners: [Pixel; 4],
}

impl Shadow {
    /// The curve that touches the middle of each side of a quad.
    pub(crate) fn within(corners: [Pixel; 4]) -> Self {
        Self { corners }
    }

    /// Under a box that stands at `position` and faces `heading`. `sides` has its least and its
    /// greatest x and z, from there; `ground` gives the height at an x and z of the world.
    /// There is none if part of it is too near.
    pub fn cast(
        camera: &Camera,
        position: Vector,
        heading: Angle,
        sides: [[i32; 2]; 2],
        mut ground: impl FnMut(i32, i32) -> i32,
    ) -> Option<Self> {
        let [[x0, z0], [x1, z1]] = sides;
        let (x, z) = (x0.midpoint(x1), z0.midpoint(z1));
        let [a, b, c, d] = [[x, z0], [x0, z], [x, z1], [x1, z]].map(|tip| {
            let [x, z] = heading.turn(tip);
            let [x, y, z] = plus(position, [x, 0, z]);
            let y = ground(x, z).clamp(y.saturating_sub(STEEPEST), y.saturating_add(STEEPEST));
            camera.pixel([x, y, z])
        });
        Some(Self::within([a?, b?, c?, d?]))
    }

    /// The box around it.
    pub fn area(&self) -> Rect {
        Rect::around(self.corners)
    }

    /// Darkens through the filler's shading: by nothing at `darkness` 0, and most at 15.
    pub fn draw(&self, surface: &mut Surface, filler: &Filler, darkness: u8) {
        let rows = filler.shading.as_chunks::<256>().0;
        let Some(remap) = rows.get(usize::from(15u8.wrapping_sub(darkness))) else { return };
        let (outline, area) = (self.outline(), self.area().intersection(surface.visible()));
        for y in area.top..=area.bottom {
            for [a, b] in spans(&outline, y) {
                let span = Rect::new(a.min(b), y, a.max(b), y).intersection(area);
                surface
                    .change(span, |row| row.iter_mut().for_each(|p| *p = remap[usize::from(*p)]));
            }
        }
    }

    /// A quadratic curve round each corner, halved twice. The first point comes again at the end.
    fn outline(&self) -> [Pixel; PIECES + 1] {
        let along = |axis: usize| {
            let corner = |at: usize| self.corners[at % 4][axis] << 16;
            let halve = |[from, pull, to]: [i32; 3]| {
                let (first, second) = (between(from, pull), between(pull, to));
                [[from, first, between(first, second)], [between(first, second), second, to]]
            };
            let curves: [_; 4] = from_fn(|at| {
                let [before, pull, after] = [at, at + 1, at + 2].map(corner);
                halve([between(before, pull), pull, between(pull, after)]).map(halve)
            });
            let pieces = curves.as_flattened().as_flattened();
            from_fn(|at| whole(at.checked_sub(1).map_or(pieces[0][0], |piece| pieces[piece][2])))
        };
        let [columns, rows]: [[i32; PIECES + 1]; 2] = [0, 1].map(along);
        from_fn(|at| [columns[at], rows[at]])
    }
}

fn between(a: i32, b: i32) -> i32 {
    a.wrapping_add(b) >> 1
}

/// From 65536ths, with a half going down.
fn whole(fixed: i32) -> i32 {
    fixed.wrapping_add(0x7FFF) >> 16
}

/// The ends of the shadow on one row. A twisted quad has two spans, which the game lets overlap.
fn spans(outline: &[Pixel], y: i32) -> impl Iterator<Item = [i32; 2]> + use<> {
    let crossings = outline.windows(2).filter_map(|piece| {
        let downwards = usize::from(piece[0][1] <= piece[1][1]);
        let ([x0, y0], [x1, y1]) = (piece[1 - downwards], piece[downwards]);
        (y0 < y && y <= y1).then(|| {
            let slope = ((x1 - x0) << 16) / (y1 - y0 + 1);
            whole((x0 << 16).wrapping_add(slope.wrapping_mul(y - y0)))
        })
    });
    let (mut ends, mut count) = ([0; 4], 0);
    for (end, x) in ends.iter_mut().zip(crossings) {
        (*end, count) = (x, count + 1);
    }
    if count == 4 {
        for (least, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)] {
            if ends[other] < ends[least] {
                ends.swap(least, other);
            }
        }
        ends.swap(1, 2);
    }
    let spans = if count % 2 == 0 { count / 2 } else { 0 };
    [[ends[0], ends[1]], [ends[2], ends[3]]].into_iter().take(spans)
}
