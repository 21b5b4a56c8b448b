//! One row of a triangle, and what a shader says of it.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16, u16x8, u32x8};

use super::lanes::low_words;
use super::slope::{Blend, Edge, Values};

/// The pixels between two edges, on one row.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// Where the first is among the whole picture's.
    pub(super) start: u32,
    /// At least 1.
    pub(super) width: u32,
    /// From the left edge to the next whole pixel, in 65536ths, or 0 if the span is short.
    pub(super) gap: u32,
    /// From the top of the triangle.
    pub(super) row: u32,
    /// Whether it is under the middle corner, in a triangle whose top is not flat.
    pub(super) is_lower: bool,
    /// Whether its left edge is the triangle's second.
    pub(super) has_turned: bool,
}

/// What a shader knows of some pixels before it reads any table.
#[derive(Clone, Copy)]
pub(super) struct Block<S: Simd> {
    pub(super) depths: u16x8<S>,
    /// Those that it draws at all, and for [`Shader::colours`] those of them that are in front.
    pub(super) covered: mask16x8<S>,
    /// In 256ths.
    pub(super) lights: u16x8<S>,
    /// A texel's row and column.
    pub(super) places: u16x8<S>,
}

impl<S: Simd> Block<S> {
    /// From depths in 256ths.
    #[inline(always)]
    pub(super) fn at(depths: u32x8<S>) -> Self {
        let (zeros, covered) = (u16x8::splat(depths.simd, 0), mask16x8::splat(depths.simd, true));
        Self { depths: low_words(depths >> 8), covered, lights: zeros, places: zeros }
    }
}

/// Gives the pixels of one polygon.
pub(super) trait Shader<S: Simd> {
    /// How its values are drawn from the corners.
    fn blend(&self) -> Blend;

    /// The longest span whose [`Span::gap`] is ignored.
    #[inline(always)]
    fn longest_unnudged(&self) -> i32 {
        16
    }

    /// Starts on a triangle, whose values change by `steps` from each pixel to the next.
    fn enter(&mut self, steps: Values<S>);

    /// Starts on a span, even one on another surface's rows. `edge` is its left one.
    fn begin(&mut self, span: Span, edge: &Edge<S>);

    /// The span's next pixels.
    fn advance(&mut self) -> Block<S>;

    /// The colours of a block of which something is in front, and which of them are opaque.
    fn colours(&mut self, block: Block<S>, behind: u8x16<S>) -> (u8x16<S>, mask16x8<S>);

    /// What a block's depths are tested against.
    #[inline(always)]
    fn opposed(&self, stored: u16x8<S>) -> u16x8<S> {
        stored
    }

    /// Ends a triangle.
    #[inline(always)]
    fn leave(&mut self, _had_lower_part: bool) {}
}
