//! Shaders with a light at each corner and no texture.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16, u16x8};

use super::lanes::{LANES, Ramp, low_words};
use super::noise::{Noise, Stir};
use super::slope::{Blend, DEPTH, Edge, LIGHT, Values, nudged};
use super::span::{Block, Shader, Span};
use super::tint::Tint;

/// The light changes evenly.
pub(super) struct Smooth<'a, S: Simd> {
    tint: Tint<'a, S>,
    /// In the community engine, a table without depth keeps each row's nudge for the rows below.
    /// Adeline's does not.
    drifts: bool,
    /// The nudges so far down this left edge, and whether it is the second.
    drift: (i32, bool),
    light_step: u32,
    light: Ramp<S>,
    depth: Ramp<S>,
}

impl<'a, S: Simd> Smooth<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, tint: Tint<'a, S>, drifts: bool) -> Self {
        Self {
            tint,
            drifts,
            drift: (0, false),
            light_step: 0,
            light: Ramp::new(simd, 0),
            depth: Ramp::new(simd, 0),
        }
    }
}

impl<S: Simd> Shader<S> for Smooth<'_, S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        Blend::Linear
    }

    #[inline(always)]
    fn enter(&mut self, Values { lanes: steps, .. }: Values<S>) {
        (self.light_step, self.drift) = (steps[LIGHT], (0, false));
        self.light = Ramp::new(steps.simd, steps[LIGHT]);
        self.depth = Ramp::new(steps.simd, steps[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, edge: &Edge<S>) {
        let edge = edge.at(span.row).lanes;
        if self.drifts {
            let nudge = self.light_step.wrapping_mul(span.gap) as i32 >> 16;
            let before = if self.drift.1 == span.has_turned { self.drift.0 } else { 0 };
            self.drift = (before + nudge, span.has_turned);
            self.light.start_at(edge[LIGHT].wrapping_add_signed(before + nudge));
        } else {
            self.light.start_at(nudged(edge[LIGHT], self.light_step, span.gap));
        }
        self.depth.start_at(edge[DEPTH]);
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        Block { lights: low_words(self.light.advance() >> 8), ..Block::at(self.depth.advance()) }
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, _: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        (self.tint.colours(block), block.covered)
    }
}

/// The light has noise in it.
pub(super) struct Dithered<'a, S: Simd> {
    tint: Tint<'a, S>,
    stir: Stir,
    noise: Noise<S>,
    depth: Ramp<S>,
    /// The light without noise, in 256ths: see [`Dithered::light_spills`].
    light: Ramp<S>,
    /// For [`Stir::Twice`], whose filler does not let depths wrap: in 256ths.
    wide_depth: u64,
    depth_step: u32,
}

impl<'a, S: Simd> Dithered<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, tint: Tint<'a, S>, stir: Stir) -> Self {
        let (noise, still) = (Noise::new(simd, 0), Ramp::new(simd, 0));
        Self { tint, stir, noise, depth: still, light: still, wide_depth: 0, depth_step: 0 }
    }

    /// With fog and depth the game keeps the light under the depth in one register.
    #[inline(always)]
    fn light_spills(&self) -> bool {
        self.stir == Stir::WithinPair && self.tint.base().is_some()
    }

    /// The community engine's filler draws no pixel whose depth has passed 16 bits, as one that
    /// comes nearer does at once. Adeline's lets it wrap.
    #[inline(always)]
    fn unwrapped(&mut self, simd: S) -> mask16x8<S> {
        let mut high_bits = [0; LANES];
        for bits in &mut high_bits {
            *bits = (self.wide_depth >> 24) as u16;
            self.wide_depth += u64::from(self.depth_step);
        }
        u16x8::simd_from(simd, high_bits).simd_eq(0)
    }
}

impl<S: Simd> Shader<S> for Dithered<'_, S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        Blend::Dithered
    }

    #[inline(always)]
    fn enter(&mut self, Values { lanes: steps, .. }: Values<S>) {
        (self.noise, self.depth_step) = (Noise::new(steps.simd, steps[LIGHT]), steps[DEPTH]);
        self.light = Ramp::new(steps.simd, steps[LIGHT] >> 8 & 0xFFFF);
        self.depth = Ramp::new(steps.simd, steps[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, edge: &Edge<S>) {
        let edge = edge.at(span.row).lanes;
        self.noise.start_at(self.stir, edge[LIGHT], span.width);
        if let Some(colour) = self.tint.base() {
            self.light.start_at(((edge[LIGHT] >> 8) + (u32::from(colour) << 8)) & 0xFFFF);
        }
        self.depth.start_at(edge[DEPTH]);
        self.wide_depth = edge[DEPTH].into();
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        let mut depths = self.depth.advance();
        if self.light_spills() {
            depths += self.light.advance() >> 24;
        }
        let lights = self.noise.advance(self.stir);
        let mut block = Block { lights, ..Block::at(depths) };
        if self.stir == Stir::Twice {
            block.covered = self.unwrapped(depths.simd);
        }
        block
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, _: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        (self.tint.colours(block), block.covered)
    }

    /// The game's table that only tests depth looks at the first of each pair for both.
    #[inline(always)]
    fn opposed(&self, stored: u16x8<S>) -> u16x8<S> {
        match self.stir {
            Stir::Twice => u16x8::from_fn(stored.simd, |lane| stored[lane & !1]),
            _ => stored,
        }
    }
}
