//! Shaders with a light at each corner and no texture.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16, u16x8};

use super::lanes::{LANES, Ramp, look_up, low_words};
use super::noise::{Noise, Stir};
use super::slope::{Blend, DEPTH, LIGHT, Values, nudged};
use super::span::{Block, Shader, Span};

/// How a light becomes a colour.
#[derive(Clone, Copy)]
pub(super) enum Tint<'a> {
    /// It is added to this colour, and the sum goes through the palette if there is one.
    Added(u8, Option<&'a [u8]>),
    /// It picks a row of the shading table, which here starts at the polygon's colour.
    Shaded(&'a [u8]),
}

impl Tint<'_> {
    #[inline(always)]
    fn colours<S: Simd>(self, block: Block<S>) -> (u8x16<S>, mask16x8<S>) {
        let colours = match self {
            Self::Shaded(table) => look_up(table, block.lights & 0xFF00),
            Self::Added(colour, palette) => {
                let sums = ((block.lights >> 8) + u16::from(colour)) & 0xFF;
                match palette {
                    Some(palette) => look_up(palette, sums),
                    None => sums.narrow(sums),
                }
            }
        };
        (colours, block.covered)
    }
}

/// The light changes evenly.
pub(super) struct Smooth<'a, S: Simd> {
    tint: Tint<'a>,
    /// In the community engine, a table without depth keeps each row's nudge for the rows below.
    /// Adeline's does not.
    drifts: bool,
    light_step: u32,
    light: Ramp<S>,
    depth: Ramp<S>,
}

impl<'a, S: Simd> Smooth<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, tint: Tint<'a>, drifts: bool) -> Self {
        Self { tint, drifts, light_step: 0, light: Ramp::new(simd, 0), depth: Ramp::new(simd, 0) }
    }
}

impl<S: Simd> Shader<S> for Smooth<'_, S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        Blend::Linear
    }

    #[inline(always)]
    fn enter(&mut self, Values { lanes: steps, .. }: Values<S>) {
        self.light_step = steps[LIGHT];
        self.light = Ramp::new(steps.simd, steps[LIGHT]);
        self.depth = Ramp::new(steps.simd, steps[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, Values { lanes: edge, .. }: &mut Values<S>) {
        let gap = span.gap_if_wider_than(16);
        if self.drifts {
            let nudge = self.light_step.wrapping_mul(gap) as i32 >> 16;
            edge[LIGHT] = edge[LIGHT].wrapping_add_signed(nudge);
            self.light.start_at(edge[LIGHT]);
        } else {
            self.light.start_at(nudged(edge[LIGHT], self.light_step, gap));
        }
        self.depth.start_at(edge[DEPTH]);
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        Block { lights: low_words(self.light.advance() >> 8), ..Block::at(self.depth.advance()) }
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, _: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        self.tint.colours(block)
    }
}

/// The light has noise in it.
pub(super) struct Dithered<'a, S: Simd> {
    tint: Tint<'a>,
    stir: Stir,
    steps: [u32; 2],
    noise: Noise,
    depth: Ramp<S>,
    /// The light without noise, in 256ths: see [`Dithered::light_spills`].
    light: Ramp<S>,
    /// For [`Stir::Twice`], whose filler does not let depths wrap: in 256ths.
    wide_depth: u64,
}

impl<'a, S: Simd> Dithered<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, tint: Tint<'a>, stir: Stir) -> Self {
        let (noise, still) = (Noise::default(), Ramp::new(simd, 0));
        Self { tint, stir, steps: [0; 2], noise, depth: still, light: still, wide_depth: 0 }
    }

    /// With fog and depth the game keeps the light under the depth in one register.
    #[inline(always)]
    fn light_spills(&self) -> bool {
        self.stir == Stir::WithinPair && matches!(self.tint, Tint::Added(..))
    }

    /// The community engine's filler draws no pixel whose depth has passed 16 bits, as one that
    /// comes nearer does at once. Adeline's lets it wrap.
    #[inline(always)]
    fn unwrapped(&mut self, simd: S) -> mask16x8<S> {
        let mut high_bits = [0; LANES];
        for bits in &mut high_bits {
            *bits = (self.wide_depth >> 24) as u16;
            self.wide_depth += u64::from(self.steps[1]);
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
        self.steps = [steps[LIGHT], steps[DEPTH]];
        self.light = Ramp::new(steps.simd, steps[LIGHT] >> 8 & 0xFFFF);
        self.depth = Ramp::new(steps.simd, steps[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, Values { lanes: edge, .. }: &mut Values<S>) {
        self.noise = Noise::new(self.stir, edge[LIGHT], self.steps[0], span.width);
        if let Tint::Added(colour, _) = self.tint {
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
        let lights = self.noise.advance(depths.simd, self.stir);
        let mut block = Block { lights, ..Block::at(depths) };
        if self.stir == Stir::Twice {
            block.covered = self.unwrapped(depths.simd);
        }
        block
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, _: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        self.tint.colours(block)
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
