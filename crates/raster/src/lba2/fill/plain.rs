//! Shaders with one colour.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16, u32x8};

use super::lanes::{LANES, Ramp, low_words};
use super::slope::{Blend, DEPTH, Edge, Values};
use super::span::{Block, Shader, Span};

/// Has nothing that changes but its depth.
pub(super) struct Plain<S: Simd> {
    depth: Ramp<S>,
    /// The bits that each pixel keeps. It takes the others from `colour`.
    kept: u8,
    colour: u8,
}

impl<S: Simd> Plain<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, kept: u8, colour: u8) -> Self {
        Self { depth: Ramp::new(simd, 0), kept, colour }
    }
}

impl<S: Simd> Shader<S> for Plain<S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        Blend::Linear
    }

    #[inline(always)]
    fn enter(&mut self, steps: Values<S>) {
        self.depth = Ramp::new(steps.lanes.simd, steps.lanes[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, edge: &Edge<S>) {
        self.depth.start_at(edge.at(span.row).lanes[DEPTH]);
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        Block::at(self.depth.advance())
    }

    #[inline(always)]
    fn colours(&mut self, _: Block<S>, behind: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        (behind & self.kept | self.colour, mask16x8::splat(behind.simd, true))
    }
}

/// One colour on every other pixel.
pub(super) struct Mesh<S: Simd> {
    colour: u8x16<S>,
    /// Changes with each span that has a dot, and after each of a triangle's two parts.
    parity: bool,
    depth: u32,
    depth_step: u32,
    /// How far each pixel is past the span's first dot.
    distance: u32x8<S>,
    dots: u32,
}

impl<S: Simd> Mesh<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, colour: u8) -> Self {
        let (colour, distance) = (u8x16::splat(simd, colour), u32x8::splat(simd, 0));
        Self { colour, parity: false, depth: 0, depth_step: 0, distance, dots: 0 }
    }
}

impl<S: Simd> Shader<S> for Mesh<S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        Blend::Linear
    }

    #[inline(always)]
    fn enter(&mut self, steps: Values<S>) {
        self.depth_step = steps.lanes[DEPTH];
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, edge: &Edge<S>) {
        (self.depth, self.dots) = (edge.at(span.row).lanes[DEPTH], span.width / 2);
        self.parity ^= self.dots > 0;
        let first_dot = u32::from(self.parity ^ span.is_lower ^ (span.start % 2 == 1));
        self.distance = u32x8::from_fn(self.distance.simd, |lane| lane as u32) - first_dot;
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        let dot = self.distance >> 1;
        let is_dot = (self.distance & 1).simd_eq(0) & dot.simd_lt(self.dots);
        self.distance += LANES as u32;
        // The game steps the depth at every other dot only, counting back from the last.
        let pixels = (dot + (!self.dots & 1)) & !1;
        let covered = low_words(is_dot.to_vector().cast_unsigned()).simd_ne(0);
        Block { covered, ..Block::at(pixels * self.depth_step + self.depth) }
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, _: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        (self.colour, block.covered)
    }

    #[inline(always)]
    fn leave(&mut self, had_lower_part: bool) {
        self.parity ^= !had_lower_part;
    }
}
