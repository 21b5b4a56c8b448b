//! Finds the spans of a polygon's triangles, eight rows at a time.

use std::hint::select_unpredictable as pick;

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, i32x8, u32x8};

use super::Vertex;
use super::lanes::LANES;
use super::slope::{reciprocal, truncate};
use super::span::{Shader, Span};
use super::target::Target;

/// Draws a polygon that lies inside the clip box, as a fan around its first corner.
#[inline(always)]
pub(super) fn fan<S: Simd>(
    simd: S,
    mut target: Target,
    mut shader: impl Shader<S>,
    corners: &[Vertex],
) {
    let Some((first, others)) = corners.split_first() else { return };
    for [second, third] in others.array_windows() {
        triangle(simd, &mut target, &mut shader, from_the_top([first, second, third]));
    }
}

/// The same corners in the same order, from the last of the highest.
#[inline(always)]
fn from_the_top([a, b, c]: [&Vertex; 3]) -> [&Vertex; 3] {
    let (from_c, from_b) = (c.y <= a.y.min(b.y), b.y <= a.y);
    let turned = |a, b, c| pick(from_c, c, pick(from_b, b, a));
    [turned(a, b, c), turned(b, c, a), turned(c, a, b)]
}

/// `a` is highest. The left side goes down by way of `b`, and the right by way of `c`. The edge
/// between those two takes over from the side that ends first.
#[inline(always)]
fn triangle<S: Simd>(
    simd: S,
    target: &mut Target,
    shader: &mut impl Shader<S>,
    [a, b, c]: [&Vertex; 3],
) {
    let from_a = |corner: &Vertex| {
        (i32::from(corner.x) - i32::from(a.x), i32::from(corner.y) - i32::from(a.y))
    };
    let ((b_x, b_y), (c_x, c_y)) = (from_a(b), from_a(c));
    let area = b_y * c_x - c_y * b_x;
    if area == 0 {
        return;
    }
    let floats = |values: [i32; 4]| f64x4::simd_from(simd, values.map(f64::from));
    let per = reciprocal(floats([b_y, c_y, c_y - b_y, area]));
    let slopes = truncate(floats([b_x, c_x, c_x - b_x, 0]) * 65536.0 * per) + 1;
    let outline = Outline::new([a, b, c], [b_y, c_y], slopes.to_array());

    let blend = shader.blend();
    shader.enter(blend.across(simd, [a, b, c], per[3]));
    let edges = [blend.down(simd, [a, b], 0, per[0]), blend.down(simd, [b, c], b_y as u32, per[2])];
    // In memory, an edge is picked without a branch.
    let edges = std::hint::black_box(&edges);
    for first in (0..outline.rows).step_by(LANES) {
        let rows = i32x8::from_fn(simd, |lane| lane as i32) + first;
        let (left, right) = (outline.left.columns(rows), outline.right.columns(rows));
        let widths = (right >> 16).cast_signed() - (left >> 16).cast_signed();
        let starts = (rows + i32::from(a.y)).cast_unsigned() * target.width + (left >> 16);
        let mut to_draw = (widths.simd_gt(0) & rows.simd_lt(outline.rows)).to_bitmask();
        // The game moves values to the first whole pixel only on long spans.
        let gaps =
            widths.simd_gt(shader.longest_unnudged()).select(!left & 0xFFFF, u32x8::splat(simd, 0));
        let turns = rows.simd_ge(outline.left.turn).to_vector().cast_unsigned() & 1;
        let [starts, widths, gaps, rows, turns] =
            [starts, widths.cast_unsigned(), gaps, rows.cast_unsigned(), turns]
                .map(u32x8::to_array);
        while to_draw != 0 {
            let lane = to_draw.trailing_zeros() as usize % LANES;
            to_draw &= to_draw - 1;
            let span = Span {
                start: starts[lane],
                width: widths[lane],
                gap: gaps[lane],
                row: rows[lane],
                is_lower: rows[lane] as i32 >= outline.lower_part,
                has_turned: turns[lane] != 0,
            };
            shader.begin(span, &edges[turns[lane] as usize % 2]);
            target.paint(simd, shader, span);
        }
    }
    shader.leave(outline.lower_part < outline.rows);
}

/// A triangle's sides. Rows count from its top.
struct Outline {
    left: Side,
    right: Side,
    rows: i32,
    /// The first row under the middle corner. One with a flat top has only an upper part.
    lower_part: i32,
}

impl Outline {
    /// `drops` are the rows of `b` and `c`, and `slopes` those of `ab`, `ac` and `bc`.
    #[inline(always)]
    fn new([a, b, c]: [&Vertex; 3], drops: [i32; 2], slopes: [u32; 4]) -> Self {
        let (middle, bottom) = (drops[0].min(drops[1]), drops[0].max(drops[1]));
        let (turns_left, has_peak) = (drops[0] < drops[1], middle > 0);
        let column = |corner: &Vertex| (corner.x as u32) << 16 | 0x8000;
        let third =
            column(pick(turns_left, b, c)).wrapping_sub(slopes[2].wrapping_mul(middle as u32));
        let side = |slope, turns| Side {
            tops: [column(a), third],
            slopes: [slope, slopes[2]],
            turn: pick(turns, middle + i32::from(has_peak), i32::MAX),
        };
        Self {
            left: side(slopes[0], turns_left),
            right: side(slopes[1], !turns_left),
            // The game leaves out a lower part that is one row high.
            rows: bottom + 1 - i32::from(has_peak & (bottom == middle + 1)),
            lower_part: pick(has_peak, middle + 1, i32::MAX),
        }
    }
}

/// One edge, and from some row on another. Columns are in 65536ths.
struct Side {
    /// Where each would cross the top row.
    tops: [u32; 2],
    slopes: [u32; 2],
    turn: i32,
}

impl Side {
    #[inline(always)]
    fn columns<S: Simd>(&self, rows: i32x8<S>) -> u32x8<S> {
        let (is_early, rows) = (rows.simd_lt(self.turn), rows.cast_unsigned());
        let [early, late] =
            [rows * self.slopes[0] + self.tops[0], rows * self.slopes[1] + self.tops[1]];
        is_early.select(early, late)
    }
}
