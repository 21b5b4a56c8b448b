//! One row of a triangle: what a shader says of it, and which of its pixels are kept.

use fearless_simd::prelude::*;
use fearless_simd::{i16x8, mask16x8, u8x16, u16x8, u32x8};

use super::Bank;
use super::lanes::{LANES, from_bytes, low_words, to_bytes};
use super::slope::{Blend, Values};
use crate::Surface;

/// The pixels between two edges, on one row.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// Where the first is among the whole picture's.
    pub(super) start: usize,
    /// At least 1.
    pub(super) width: u32,
    /// The left edge's column, in 65536ths.
    edge: u32,
}

impl Span {
    #[inline(always)]
    pub(super) fn between(row: usize, left: u32, right: u32) -> Option<Self> {
        let (first, end) = (left >> 16, right >> 16);
        (first < end).then(|| Self { start: row + first as usize, width: end - first, edge: left })
    }

    /// From the edge to the next whole pixel, in 65536ths. The game ignores it on short spans.
    #[inline(always)]
    pub(super) fn gap_if_wider_than(self, width: u32) -> u32 {
        std::hint::select_unpredictable(self.width > width, !self.edge & 0xFFFF, 0)
    }
}

/// What a shader knows of some pixels before it reads any table.
#[derive(Clone, Copy)]
pub(super) struct Block<S: Simd> {
    pub(super) depths: u16x8<S>,
    /// Those that it draws at all.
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

    /// Starts on a triangle, whose values change by `steps` from each pixel to the next.
    fn enter(&mut self, steps: Values<S>);

    /// Starts on a span, even one on another surface's rows. `edge` has the values at its left.
    fn begin(&mut self, span: Span, edge: &mut Values<S>);

    /// The span's next pixels.
    fn advance(&mut self) -> Block<S>;

    /// The colours of a block of which something is in front, and which of them are opaque.
    fn colours(&mut self, block: Block<S>, behind: u8x16<S>) -> (u8x16<S>, mask16x8<S>);

    /// What a block's depths are tested against.
    #[inline(always)]
    fn opposed(&self, stored: u16x8<S>) -> u16x8<S> {
        stored
    }

    /// Follows the upper and the lower part of a triangle. The left edge is ready for the next row.
    #[inline(always)]
    fn end_part(&mut self, _edge: &mut Values<S>, _steps: Values<S>) {}
}

/// A surface, and the rule for its depths.
pub(super) struct Target<'a> {
    pixels: &'a mut [u8],
    depths: &'a mut [u16],
    /// How many of the picture's pixels are on earlier surfaces.
    before: usize,
    width: usize,
    tests_depth: bool,
    writes_depth: bool,
}

impl<'a> Target<'a> {
    /// Nothing, if the bank needs depths and the surface has none.
    #[inline(always)]
    pub(super) fn new(surface: &'a mut Surface, bank: Bank) -> Option<Self> {
        let width = (surface.bounds().right + 1) as usize;
        let (pixels, depths, first_row) = surface.planes();
        let (tests_depth, writes_depth) = (bank.tests_depth(), bank.writes_depth());
        let depths = if tests_depth { depths.get_mut(..pixels.len())? } else { depths };
        let before = first_row as usize * width;
        Some(Self { pixels, depths, before, width, tests_depth, writes_depth })
    }

    #[inline(always)]
    pub(super) fn start_of_row(&self, y: i16) -> usize {
        y as usize * self.width
    }

    #[inline(always)]
    pub(super) fn row_after(&self, row: usize) -> usize {
        row + self.width
    }

    /// Draws a span that `shader` has begun, if it is on this surface.
    #[inline(always)]
    pub(super) fn paint<S: Simd>(&mut self, simd: S, shader: &mut impl Shader<S>, span: Span) {
        let mut at = span.start.wrapping_sub(self.before);
        if at >= self.pixels.len() {
            return;
        }
        let end = at + span.width as usize;
        let mut left =
            i16x8::splat(simd, span.width as i16) - i16x8::from_fn(simd, |lane| lane as i16);
        while at < end {
            self.paint_block(simd, shader, at, left.simd_gt(0));
            left -= LANES as i16;
            at += LANES;
        }
    }

    /// Pixels that are not `inside` the span are written back as they were.
    #[inline(always)]
    fn paint_block<S: Simd>(
        &mut self,
        simd: S,
        shader: &mut impl Shader<S>,
        at: usize,
        inside: mask16x8<S>,
    ) {
        let block = shader.advance();
        let (mut seen, mut stored) = (inside & block.covered, block.depths);
        if self.tests_depth {
            stored = u16x8::simd_from(simd, read(self.depths, at));
            seen &= block.depths.simd_le(shader.opposed(stored));
            if !seen.any_true() {
                return;
            }
        }
        let behind = from_bytes(simd, read(self.pixels, at));
        let (colours, opaque) = shader.colours(block, behind);
        seen &= opaque;
        write(self.pixels, at, to_bytes(seen.narrow(seen).select(colours, behind)));
        if self.writes_depth {
            write(self.depths, at, seen.select(block.depths, stored).to_array());
        }
    }
}

/// A block, which may hang over the end of the last row.
#[inline(always)]
fn read<T: Copy + Default>(plane: &[T], at: usize) -> [T; LANES] {
    #[cold]
    fn overhanging<T: Copy + Default>(plane: &[T], at: usize) -> [T; LANES] {
        std::array::from_fn(|lane| plane.get(at + lane).copied().unwrap_or_default())
    }
    match plane.get(at..at + LANES).and_then(<[T]>::first_chunk) {
        Some(block) => *block,
        None => overhanging(plane, at),
    }
}

/// See [`read`].
#[inline(always)]
fn write<T: Copy>(plane: &mut [T], at: usize, block: [T; LANES]) {
    #[cold]
    fn overhanging<T>(plane: &mut [T], at: usize, block: [T; LANES]) {
        plane.iter_mut().skip(at).zip(block).for_each(|(old, new)| *old = new);
    }
    match plane.get_mut(at..at + LANES) {
        Some(room) => room.copy_from_slice(&block),
        None => overhanging(plane, at, block),
    }
}
