//! Puts a shader's pixels on a surface, where they are in front.
//!
//! Whole blocks are read and written, and what lies past a span's end is put back as it was. So
//! there must be room for a block after every span, even one on the last row.

use fearless_simd::prelude::*;
use fearless_simd::{i16x8, mask16x8, u16x8};

use super::Bank;
use super::lanes::{LANES, from_bytes, to_bytes};
use super::span::{Block, Shader, Span};
use crate::{Rect, Surface};

/// Some rows of the picture, and the rule for their depths.
pub(super) struct Target<'a> {
    pixels: &'a mut [u8],
    /// As many as there are pixels, if they are tested.
    depths: &'a mut [u16],
    /// How many of the picture's pixels come before these.
    before: u32,
    /// How many of these are drawn on. Any others are only room.
    count: u32,
    /// Of the picture.
    pub(super) width: u32,
    tests_depth: bool,
    writes_depth: bool,
}

/// Calls `draw` with targets that together are the surface, for a shape within `extent`. There is
/// none if the bank needs depths and the surface has none.
#[inline(always)]
pub(super) fn each(surface: &mut Surface, bank: Bank, extent: Rect, mut draw: impl FnMut(Target)) {
    let width = (surface.bounds().right + 1) as u32;
    let (pixels, depths, first_row) = surface.planes();
    let (tests_depth, writes_depth) = (bank.tests_depth(), bank.writes_depth());
    let Some(depths) = depths.get_mut(..if tests_depth { pixels.len() } else { 0 }) else { return };
    let (before, count) = ((first_row as u32).wrapping_mul(width), pixels.len() as u32);
    let whole = Target { pixels, depths, before, count, width, tests_depth, writes_depth };
    let end = extent.bottom as usize * width as usize + extent.right as usize + LANES;
    if end <= before as usize + count as usize { draw(whole) } else { whole.in_two(&mut draw) }
}

impl Target<'_> {
    /// The last rows serve as room for the others, and are then drawn on in a longer copy.
    #[cold]
    fn in_two(self, draw: &mut dyn FnMut(Target)) {
        let count = self.count.saturating_sub((LANES as u32).next_multiple_of(self.width));
        draw(Target { pixels: self.pixels, depths: self.depths, count, ..self });
        let last_pixels = &mut self.pixels[count as usize..];
        let last_depths = self.depths.get_mut(count as usize..).unwrap_or_default();
        let pixels = &mut [last_pixels, &[0; LANES][..]].concat()[..];
        let depths = &mut [last_depths, &[0; LANES][..]].concat()[..];
        draw(Target {
            pixels,
            depths,
            before: self.before + count,
            count: self.count - count,
            ..self
        });
        last_pixels.copy_from_slice(&pixels[..last_pixels.len()]);
        last_depths.copy_from_slice(&depths[..last_depths.len()]);
    }

    /// The same, for a bank that is known to write depths. It lets the compiler know too.
    #[inline(always)]
    pub(super) fn writing_depth(self) -> Self {
        let depths = &mut self.depths[..self.pixels.len()];
        Self { depths, tests_depth: true, writes_depth: true, ..self }
    }

    /// Draws a span that `shader` has begun, if it is on these rows.
    #[inline(always)]
    pub(super) fn paint<S: Simd>(&mut self, simd: S, shader: &mut impl Shader<S>, span: Span) {
        let start = span.start.wrapping_sub(self.before);
        if start >= self.count {
            return;
        }
        let length = (span.width as usize + LANES - 1) & !(LANES - 1);
        let blocks = start as usize..start as usize + length;
        let Some(pixels) = self.pixels.get_mut(blocks.clone()) else { return };
        let mut depths = match self.tests_depth {
            true => Some(self.depths[blocks].as_chunks_mut().0),
            false => None,
        };
        let mut left =
            i16x8::splat(simd, span.width as i16) - i16x8::from_fn(simd, |lane| lane as i16);
        for (index, pixels) in pixels.as_chunks_mut().0.iter_mut().enumerate() {
            let depths = depths.as_mut().map(|blocks| &mut blocks[index]);
            paint_block(shader, left.simd_gt(0), pixels, depths, self.writes_depth);
            left -= LANES as i16;
        }
    }
}

#[inline(always)]
fn paint_block<S: Simd>(
    shader: &mut impl Shader<S>,
    inside: mask16x8<S>,
    pixels: &mut [u8; LANES],
    depths: Option<&mut [u16; LANES]>,
    writes_depth: bool,
) {
    let block = shader.advance();
    let (simd, mut seen, mut stored) = (block.depths.simd, inside & block.covered, block.depths);
    if let Some(depths) = &depths {
        stored = u16x8::simd_from(simd, **depths);
        seen &= block.depths.simd_le(shader.opposed(stored));
        if !seen.any_true() {
            return;
        }
    }
    let behind = from_bytes(simd, *pixels);
    let (colours, opaque) = shader.colours(Block { covered: seen, ..block }, behind);
    seen &= opaque;
    *pixels = to_bytes(seen.narrow(seen).select(colours, behind));
    if writes_depth && let Some(depths) = depths {
        *depths = seen.select(block.depths, stored).to_array();
    }
}
