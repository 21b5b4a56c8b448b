//! Walks a polygon's triangles, a row at a time.

use std::hint::select_unpredictable as pick;

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use super::Vertex;
use super::slope::{Values, reciprocal, truncate};
use super::span::{Shader, Span, Target};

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

/// An edge's column in 65536ths, and its step from row to row.
#[derive(Clone, Copy)]
struct Column {
    x: u32,
    step: u32,
}

impl Column {
    #[inline(always)]
    fn new(top: &Vertex, slope: u32) -> Self {
        Self { x: (top.x as u32) << 16 | 0x8000, step: slope.wrapping_add(1) }
    }

    #[inline(always)]
    fn lower(self) -> Self {
        Self { x: self.x.wrapping_add(self.step), ..self }
    }

    #[inline(always)]
    fn or(self, other: Self, takes_other: bool) -> Self {
        Self {
            x: pick(takes_other, other.x, self.x),
            step: pick(takes_other, other.step, self.step),
        }
    }
}

/// `a` is highest. The left side goes down by way of `b`, and the right by way of `c`.
#[inline(always)]
fn triangle<S: Simd>(
    simd: S,
    target: &mut Target,
    shader: &mut impl Shader<S>,
    [a, b, c]: [&Vertex; 3],
) {
    let width = |[from, to]: [&Vertex; 2]| i32::from(to.x) - i32::from(from.x);
    let height = |[from, to]: [&Vertex; 2]| i32::from(to.y) - i32::from(from.y);
    let area = height([a, b]) * width([a, c]) - height([a, c]) * width([a, b]);
    if area == 0 {
        return;
    }
    let left = [pick(a.y == b.y, b, a), pick(a.y == b.y, c, b)];
    let right = [pick(a.y == c.y, c, a), pick(a.y == c.y, b, c)];
    // The third edge takes over from whichever ends first.
    let turns_left = left[1].y < right[1].y;
    let lower = [pick(turns_left, left[1], right[1]), pick(turns_left, right[1], left[1])];
    let divisors = [height(left), height(right), height(lower), area];
    let per = reciprocal(f64x4::from_fn(simd, |lane| divisors[lane].into()));
    let widths = [width(left), width(right), width(lower), 0];
    let slopes = truncate(f64x4::from_fn(simd, |lane| widths[lane].into()) * 65536.0 * per);

    let blend = shader.blend();
    shader.enter(blend.across(simd, [a, b, c], per[3]));
    let [mut values, mut steps] = blend.down(simd, left, per[0]);
    let mut columns = [Column::new(left[0], slopes[0]), Column::new(right[0], slopes[1])];
    let mut row = target.start_of_row(a.y);
    // The game leaves out a lower part that is one row high.
    let (mut rows, mut lower_rows) = (height([a, lower[0]]) + 1, height(lower));
    loop {
        for _ in 0..rows {
            if let Some(span) = Span::between(row, columns[0].x, columns[1].x) {
                shader.begin(span, &mut values);
                target.paint(simd, shader, span);
            }
            row = target.row_after(row);
            columns = [columns[0].lower(), columns[1].lower()];
            values = values.plus(steps);
        }
        if lower_rows < 2 {
            return shader.end_part(&mut values, steps);
        }
        (rows, lower_rows) = (lower_rows, 0);
        let column = Column::new(lower[0], slopes[2]).lower();
        columns = [columns[0].or(column, turns_left), columns[1].or(column, !turns_left)];
        let [top, step]: [Values<S>; 2] = blend.down(simd, lower, per[2]);
        (values, steps) = (pick(turns_left, top.plus(step), values), pick(turns_left, step, steps));
        shader.end_part(&mut values, steps);
    }
}
