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
    /// The same, but the first pixel is not stirred.
    AfterFirst,
    /// As [`Stir::AfterPair`], a pixel later.
    WithinPair,
    /// The community engine's, for a table without depth: they are shifted by the span's width,
    /// and an odd pixel at the end has the light of the one before. Adeline's is
    /// [`Stir::AfterFirst`].
    ByWidth,
    /// The community engine's, for a table that only tests depth: each light is counted twice.
    /// Adeline's is [`Stir::WithinPair`].
    Twice,
}

/// The lights along a span, in 256ths.
#[derive(Clone, Copy)]
pub(super) struct Noise<S: Simd> {
    light: u16,
    step: u16,
    /// From a block's first light to each of the others.
    offsets: u16x8<S>,
    remainder: u16,
    width: u32,
    /// Whole pairs of pixels to come.
    pairs: u32,
    /// The next one of [`Stir::WithinPair`].
    rotation: u32,
}

impl<S: Simd> Noise<S> {
    /// The step is in 65536ths.
    #[inline(always)]
    pub(super) fn new(simd: S, step: u32) -> Self {
        let step = (step >> 8) as u16;
        let offsets = u16x8::from_fn(simd, |lane| lane as u16) * step;
        Self { light: 0, step, offsets, remainder: 0, width: 0, pairs: 0, rotation: 0 }
    }

    /// So is the light.
    #[inline(always)]
    pub(super) fn start_at(&mut self, stir: Stir, light: u32, width: u32) {
        (self.light, self.width, self.pairs) = ((light >> 8) as u16, width, width / 2);
        self.rotation = self.pairs * (width % 2);
        self.remainder = match stir {
            Stir::Never => 0,
            Stir::AfterPair => rotated(self.light, self.rotation),
            Stir::AfterFirst => {
                let first = self.light.wrapping_add(self.light & 0xFF);
                first & 0xFF00 | rotated(first, self.rotation)
            }
            Stir::ByWidth => shifted(self.light, width),
            Stir::WithinPair | Stir::Twice => self.light,
        };
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, stir: Stir) -> u16x8<S> {
        if stir == Stir::WithinPair {
            return self.advance_within_pairs();
        }
        let mut lights = [0; LANES];
        for pair in lights.as_chunks_mut().0 {
            *pair = self.pair(stir);
        }
        u16x8::simd_from(self.offsets.simd, lights)
    }

    /// Most noise is of this kind, so only the rotations are worked out one by one.
    #[inline(always)]
    fn advance_within_pairs(&mut self) -> u16x8<S> {
        let (lights, entering) = (self.offsets + self.light, self.remainder & 0xFF);
        let (light, step) = (self.light as u8, self.step as u8);
        let mut odd = [(entering as u8).wrapping_add(light).rotate_left(self.rotation); LANES / 2];
        for pair in 1..LANES / 2 {
            let two_lights =
                light.wrapping_mul(2).wrapping_add(step.wrapping_mul(4 * pair as u8 - 1));
            let rotation = self.pairs.wrapping_sub(pair as u32 - 1);
            odd[pair] = odd[pair - 1].wrapping_add(two_lights).rotate_left(rotation);
        }
        self.light = self.light.wrapping_add(self.step.wrapping_mul(LANES as u16));
        self.remainder = self.light.wrapping_sub(self.step).wrapping_add(odd[3].into());
        (self.rotation, self.pairs) = (self.pairs.wrapping_sub(3), self.pairs.wrapping_sub(4));
        // The odd pixels are now known, and each gives its remainder to the next.
        let known = lights
            + u16x8::from_fn(
                lights.simd,
                |lane| if lane % 2 == 1 { odd[lane / 2].into() } else { 0 },
            );
        let is_even = u16x8::from_fn(lights.simd, |lane| if lane % 2 == 0 { 0xFF } else { 0 });
        known + (known.shift_elements_right::<1>(entering) & is_even)
    }

    #[inline(always)]
    fn pair(&mut self, stir: Stir) -> [u16; 2] {
        let (light, next_light) = (self.light, self.light.wrapping_add(self.step));
        self.light = next_light.wrapping_add(self.step);
        let first = match stir {
            Stir::AfterFirst => self.remainder,
            Stir::ByWidth if self.pairs == 0 => self.remainder,
            _ => light.wrapping_add(self.remainder & 0xFF),
        };
        let between =
            if stir == Stir::Twice { self.remainder.wrapping_add(next_light) } else { first };
        let second = next_light.wrapping_add(between & 0xFF);
        self.remainder = match stir {
            Stir::AfterPair => rotated(second, self.pairs),
            Stir::AfterFirst => rotated(second, self.pairs).wrapping_add(self.light),
            Stir::ByWidth => shifted(first, self.width).wrapping_add(next_light),
            Stir::Twice => between.wrapping_add(self.light),
            _ => second,
        };
        self.pairs = self.pairs.wrapping_sub(1);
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
