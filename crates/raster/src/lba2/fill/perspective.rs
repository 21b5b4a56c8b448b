//! The shader for textures in perspective. It divides at the ends of short runs, and steps evenly
//! between them.

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, mask16x8, u8x16, u16x8, u32x4};

use super::Fog;
use super::lanes::{LANES, Ramp, low_words};
use super::slope::{Blend, DEPTH, Edge, LIGHT, Nudge, U, V, Values, nudged, reciprocal, truncate};
use super::span::{Block, Shader, Span};
use super::texture::Texture;

/// What picks the row of the texture's table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lighting {
    /// Nothing: it is the first.
    None,
    /// The corners' lights. The game keeps `u` under `v` in one register, but the community
    /// engine's lit fillers do not.
    Smooth { backwards: bool, is_packed: bool },
    /// The depth at the start of each run.
    Fog { fog: Fog, has_depths: bool },
}

pub(super) struct Perspective<'a, S: Simd> {
    texture: Texture<'a>,
    lighting: Lighting,
    steps: Values<S>,
    nudge: Nudge<S>,
    /// At the end of this run.
    undivided: Values<S>,
    /// The same divided, in 256ths.
    divided: u32x4<S>,
    /// Pixels of this run that are still to come.
    left: u32,
    u: Ramp<S>,
    v: Ramp<S>,
    light: Ramp<S>,
    depth: Ramp<S>,
    fog_offset: u16,
}

impl<'a, S: Simd> Perspective<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, texture: Texture<'a>, lighting: Lighting) -> Self {
        let (zeros, [u, v, light, depth]) = (u32x4::splat(simd, 0), [Ramp::new(simd, 0); 4]);
        let ([steps, undivided], nudge) =
            ([Values { lanes: zeros, w: 0 }; 2], Nudge::new(zeros, false));
        let (divided, left, fog_offset) = (zeros, 0, 0);
        Self {
            texture,
            lighting,
            steps,
            nudge,
            undivided,
            divided,
            left,
            u,
            v,
            light,
            depth,
            fog_offset,
        }
    }

    /// In pixels.
    #[inline(always)]
    fn run_length(&self) -> u32 {
        if matches!(self.lighting, Lighting::Fog { .. }) { 32 } else { 16 }
    }

    #[inline(always)]
    fn divide_at(&mut self, Values { lanes, w }: Values<S>) {
        let w = if (-1..=1).contains(&(w as i32)) { 2 } else { w };
        let dividends = f64x4::from_fn(lanes.simd, |lane| (lanes[lane] as i32).into());
        let scales = f64x4::simd_from(lanes.simd, [256.0, 256.0, 0.0, 65536.0]);
        let per_w = reciprocal(f64x4::splat(lanes.simd, (w as i32).into()));
        (self.undivided, self.divided) =
            (Values { lanes, w }, truncate(dividends * scales * per_w));
    }

    #[inline(always)]
    fn begin_run(&mut self) {
        let (first, length) = (self.divided, self.run_length());
        self.divide_at(self.undivided.plus(self.steps.times(length)));
        let steps = ((self.divided - first).cast_signed() >> length.ilog2()).cast_unsigned();
        self.left = length;
        self.u = Ramp::new(first.simd, steps[U] & 0xFFFF);
        self.v = Ramp::new(first.simd, steps[V]);
        self.u.start_at(first[U] & 0xFFFF);
        self.v.start_at(first[V]);
        if let Lighting::Fog { fog, .. } = self.lighting {
            self.fog_offset = fog.table_offset(first[DEPTH] >> 8);
            self.depth.start_at(first[DEPTH]);
        }
    }
}

impl<S: Simd> Shader<S> for Perspective<'_, S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        match self.lighting {
            Lighting::Smooth { backwards: true, .. } => Blend::PerspectiveLitBackwards,
            Lighting::Fog { .. } => Blend::PerspectiveDepth,
            _ => Blend::Perspective,
        }
    }

    #[inline(always)]
    fn longest_unnudged(&self) -> i32 {
        self.run_length() as i32
    }

    #[inline(always)]
    fn enter(&mut self, steps: Values<S>) {
        (self.steps, self.nudge) = (steps, Nudge::new(steps.lanes, false));
        self.light = Ramp::new(steps.lanes.simd, steps.lanes[LIGHT]);
        self.depth = Ramp::new(steps.lanes.simd, steps.lanes[DEPTH]);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, left: &Edge<S>) {
        let mut edge = left.at(span.row);
        // Without depths, the fog's filler misses one step between a triangle's parts.
        if matches!(self.lighting, Lighting::Fog { has_depths: false, .. }) && span.is_lower {
            edge.lanes[DEPTH] = left.at(span.row - 1).lanes[DEPTH];
        }
        let w = nudged(edge.w, self.steps.w, span.gap);
        self.divide_at(Values { lanes: self.nudge.apply(edge.lanes, span.gap), w });
        self.left = 0;
        self.light.start_at(edge.lanes[LIGHT]);
        self.depth.start_at(edge.lanes[DEPTH]);
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        if self.left == 0 {
            self.begin_run();
        }
        self.left -= LANES as u32;
        let (u, v) = (self.u.advance(), self.v.advance());
        let (v, lights) = match self.lighting {
            Lighting::None => (v + (u >> 16), u16x8::splat(u.simd, 0)),
            Lighting::Smooth { is_packed, .. } => {
                (if is_packed { v + (u >> 16) } else { v }, low_words(self.light.advance() >> 8))
            }
            Lighting::Fog { .. } => (v + (u >> 16), u16x8::splat(u.simd, self.fog_offset)),
        };
        let places = low_words(v & 0xFF00 | (u >> 8) & 0xFF);
        Block { lights, places, ..Block::at(self.depth.advance()) }
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, behind: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        self.texture.colours(block, behind)
    }
}
