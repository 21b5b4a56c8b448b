//! Dithering: what rounding takes from one pixel's light is given to the next.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::lanes::LANES;

/// How the remainder is stirred on its way, which every family of fillers does differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stir {
    /// It is not, and starts at 0.
    Never,
    /// Its bits are rotated after each pair of pixels, by the number of pairs that were left.
    AfterPair,
    /// The same, a pixel later.
    WithinPair,
    /// The community engine's, for a table without depth: they are shifted by the span's width,
    /// and an odd pixel at the end has the light of the one before. Adeline's is much like
    /// [`Stir::AfterPair`].
    ByWidth,
    /// The community engine's, for a table that only tests depth: each light is counted twice.
    /// Adeline's is [`Stir::WithinPair`].
    Twice,
}

/// The lights of one span, in 256ths.
#[derive(Clone, Copy, Default)]
pub(super) struct Noise {
    light: u16,
    step: u16,
    remainder: u16,
    width: u32,
    /// Whole pairs of pixels to come.
    pairs: u32,
    /// For [`Stir::WithinPair`].
    rotation: u32,
}

impl Noise {
    /// The light and its step are in 65536ths.
    #[inline(always)]
    pub(super) fn new(stir: Stir, light: u32, step: u32, width: u32) -> Self {
        let (light, step, pairs) = ((light >> 8) as u16, (step >> 8) as u16, width / 2);
        let rotation = pairs * (width % 2);
        let remainder = match stir {
            Stir::Never => 0,
            Stir::AfterPair => rotated(light, rotation),
            Stir::ByWidth => shifted(light, width),
            Stir::WithinPair | Stir::Twice => light,
        };
        Self { light, step, remainder, width, pairs, rotation }
    }

    #[inline(always)]
    pub(super) fn advance<S: Simd>(&mut self, simd: S, stir: Stir) -> u16x8<S> {
        let mut lights = [0; LANES];
        for pair in lights.as_chunks_mut().0 {
            *pair = self.pair(stir);
        }
        u16x8::simd_from(simd, lights)
    }

    #[inline(always)]
    fn pair(&mut self, stir: Stir) -> [u16; 2] {
        let (light, next_light) = (self.light, self.light.wrapping_add(self.step));
        self.light = next_light.wrapping_add(self.step);
        let first = match stir {
            Stir::ByWidth if self.pairs == 0 => self.remainder,
            _ => light.wrapping_add(self.remainder & 0xFF),
        };
        let between = match stir {
            Stir::WithinPair => rotated(first, self.rotation),
            Stir::Twice => self.remainder.wrapping_add(next_light) & 0xFF,
            _ => first & 0xFF,
        };
        let second = next_light.wrapping_add(between);
        self.remainder = match stir {
            Stir::Never | Stir::WithinPair => second,
            Stir::AfterPair => rotated(second, self.pairs),
            Stir::ByWidth => shifted(first, self.width).wrapping_add(next_light),
            Stir::Twice => between.wrapping_add(self.light),
        };
        (self.rotation, self.pairs) = (self.pairs, self.pairs.wrapping_sub(1));
        [first, second]
    }
}

#[inline(always)]
fn rotated(light: u16, bits: u32) -> u16 {
    (light as u8).rotate_left(bits).into()
}

#[inline(always)]
fn shifted(light: u16, bits: u32) -> u16 {
    u32::from(light as u8).rotate_left(bits) as u16 & 0xFF
}
