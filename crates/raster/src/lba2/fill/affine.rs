//! The shader for textures that are stretched evenly over the screen.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16, u16x8, u32x4, u32x8};

use super::lanes::{LANES, Ramp, low_words};
use super::noise::{Noise, Stir};
use super::slope::{Blend, DEPTH, Edge, LIGHT, Nudge, U, V, Values};
use super::span::{Block, Shader, Span};
use super::texture::Texture;

/// The game packs several values into a register. When a lower one overflows, as a falling one
/// does at almost every pixel, it adds 1 to the last bit of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    /// Unlit, and nothing is packed.
    Apart,
    /// Unlit, and the depth is under `u`. See [`lost_carries`].
    DepthU { loses_carries: bool },
    /// The light is under `v`.
    LightV,
    /// The same, and the light has noise.
    NoisyLightV,
    /// The light is under the depth, which is under `v`.
    LightDepthV,
}

pub(super) struct Affine<'a, S: Simd> {
    texture: Texture<'a>,
    packing: Packing,
    blend: Blend,
    nudge: Nudge<S>,
    u: Ramp<S>,
    v: Ramp<S>,
    /// In 256ths.
    light: Ramp<S>,
    depth: Ramp<S>,
    /// See [`lost_carries`].
    lost: Ramp<S>,
    noise: Noise<S>,
    walk: Option<MaskedWalk>,
}

impl<'a, S: Simd> Affine<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, texture: Texture<'a>, packing: Packing, blend: Blend) -> Self {
        let (nudge, still) = (Nudge::new(u32x4::splat(simd, 0), false), Ramp::new(simd, 0));
        let (noise, walk) =
            (Noise::new(simd, 0), texture.has_gaps.then(|| MaskedWalk::new(texture.repeat_mask)));
        let [u, v, light, depth, lost] = [still; 5];
        Self { texture, packing, blend, nudge, u, v, light, depth, lost, noise, walk }
    }
}

/// How often a depth has overflowed its 24 bits, besides once a pixel if it is falling.
#[inline(always)]
fn overflows<S: Simd>(depths: u32x8<S>) -> u32x8<S> {
    (depths.cast_signed() >> 24).cast_unsigned()
}

/// Where `u` and the depth make a packed step of all ones, the community engine drops a whole texel
/// each time the depth's fraction overflows, in 256ths a pixel. Adeline's does not.
#[inline(always)]
fn lost_carries(u_step: u32, depth_step: u32) -> u32 {
    let is_all_ones = u_step as u16 == u16::MAX && (depth_step >> 8) as u16 == u16::MAX;
    if is_all_ones { depth_step & 0xFF } else { 0 }
}

impl<S: Simd> Shader<S> for Affine<'_, S> {
    #[inline(always)]
    fn blend(&self) -> Blend {
        self.blend
    }

    #[inline(always)]
    fn enter(&mut self, Values { lanes: steps, .. }: Values<S>) {
        let depth = (steps[DEPTH] << 8) as i32 >> 8;
        let falls = u32::from(depth < 0);
        let (u, v) = match self.packing {
            Packing::DepthU { .. } => (steps[U].wrapping_add(falls), steps[V]),
            // The game does not clear the top of the depth's step before it packs it.
            Packing::LightDepthV => (steps[U], (steps[V] | steps[DEPTH] >> 24).wrapping_add(falls)),
            _ => (steps[U], steps[V]),
        };
        self.u = Ramp::new(steps.simd, u);
        self.v = Ramp::new(steps.simd, v);
        self.light = Ramp::new(steps.simd, steps[LIGHT] >> 8 & 0xFFFF);
        self.depth = Ramp::new(steps.simd, depth as u32);
        let loses = self.packing == Packing::DepthU { loses_carries: true };
        self.lost = Ramp::new(steps.simd, u32::from(loses) * lost_carries(steps[U], steps[DEPTH]));
        self.noise = Noise::new(steps.simd, steps[LIGHT]);
        self.nudge = Nudge::new(steps, self.packing != Packing::NoisyLightV);
    }

    #[inline(always)]
    fn begin(&mut self, span: Span, edge: &Edge<S>) {
        let first = self.nudge.apply(edge.at(span.row).lanes, span.gap);
        self.u.start_at(first[U]);
        self.v.start_at(first[V]);
        self.depth.start_at(first[DEPTH]);
        self.lost.start_at(first[DEPTH] & 0xFF);
        let lights = first >> 8;
        self.light.start_at(match self.packing {
            Packing::LightDepthV => lights[LIGHT],
            _ => lights[LIGHT] & 0xFFFF,
        });
        self.noise.start_at(Stir::Never, first[LIGHT], span.width);
        if let Some(walk) = &mut self.walk {
            walk.restart();
        }
    }

    #[inline(always)]
    fn advance(&mut self) -> Block<S> {
        let (mut u, mut v) = (self.u.advance(), self.v.advance());
        let (lights, mut depths) = (self.light.advance(), self.depth.advance());
        match self.packing {
            Packing::Apart => {}
            Packing::DepthU { .. } => u += overflows(depths) - (self.lost.advance() >> 8 << 16),
            Packing::LightV | Packing::NoisyLightV => v += lights >> 16,
            Packing::LightDepthV => {
                depths += lights >> 24;
                v += overflows(depths);
            }
        }
        let lights = match self.packing {
            Packing::Apart | Packing::DepthU { .. } => u16x8::splat(u.simd, 0),
            Packing::NoisyLightV => self.noise.advance(Stir::Never),
            Packing::LightV | Packing::LightDepthV => low_words(lights),
        };
        let mut places = low_words((v >> 8) & 0xFF00 | (u >> 16) & 0xFF);
        if let Some(walk) = &mut self.walk {
            let masked;
            (*walk, masked) = walk.follow(places.to_array());
            places = u16x8::simd_from(u.simd, masked);
        }
        Block { lights, places, ..Block::at(depths) }
    }

    #[inline(always)]
    fn colours(&mut self, block: Block<S>, behind: u8x16<S>) -> (u8x16<S>, mask16x8<S>) {
        self.texture.colours(block, behind)
    }
}

/// The game masks a place and then steps on from the result. That is the same as masking at the
/// end, unless the mask has gaps.
#[derive(Clone, Copy)]
struct MaskedWalk {
    mask: [u8; 2],
    /// What masking has taken from the column and the row so far.
    lost: [u8; 2],
}

impl MaskedWalk {
    #[inline(always)]
    fn new(mask: u16) -> Self {
        Self { mask: mask.to_le_bytes(), lost: [0; 2] }
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.lost = [0; 2];
    }

    #[cold]
    fn follow(mut self, places: [u16; LANES]) -> (Self, [u16; LANES]) {
        let masked = places.map(|place| {
            let free = place.to_le_bytes();
            let masked =
                [0, 1].map(|axis| free[axis].wrapping_sub(self.lost[axis]) & self.mask[axis]);
            self.lost = [0, 1].map(|axis| free[axis].wrapping_sub(masked[axis]));
            u16::from_le_bytes(masked)
        });
        (self, masked)
    }
}
