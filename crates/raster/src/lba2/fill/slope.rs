//! How values change down an edge and along a row, rounded as the game rounds them.
//!
//! The game multiplies by reciprocals, in 80-bit floats that round toward zero. So a quotient that
//! should be whole comes out one short, unless its divisor is a power of two. A reciprocal that is
//! made a hair too small does the same in 64-bit floats, for any dividend below 2⁴⁹.

use fearless_simd::prelude::*;
use fearless_simd::{f64x4, u32x4, u64x4};

use super::Vertex;

/// The lanes of a vector of values. Depths are in 256ths and the rest in 65536ths, but those that
/// are in perspective have been multiplied by `w`.
pub(super) const U: usize = 0;
pub(super) const V: usize = 1;
pub(super) const LIGHT: usize = 2;
pub(super) const DEPTH: usize = 3;

/// The game's constant for 1/65536 is too great by this factor.
const PERSPECTIVE_EXCESS: f64 = 0.000_015_258_8_f32 as f64 * 65536.0;

/// See the module's description.
#[inline(always)]
pub(super) fn reciprocal<S: Simd>(divisors: f64x4<S>) -> f64x4<S> {
    let splat = |value| f64x4::splat(divisors.simd, value);
    let is_power_of_two = (divisors.to_bits() << 12).simd_eq(0);
    is_power_of_two.select(splat(1.0), splat(1.0 - 4.0 * f64::EPSILON)) / divisors
}

/// Rounds toward zero, and keeps the low 32 bits.
#[inline(always)]
pub(super) fn truncate<S: Simd>(values: f64x4<S>) -> u32x4<S> {
    // Adding this leaves a whole number in the last bits of the float.
    const SHIFT: f64 = (3u64 << 51) as f64;
    let bits: u64x4<S> = (values.trunc() + SHIFT).to_bits();
    let (first, second) = bits.split();
    first.narrow(second)
}

/// What changes across a polygon, or the rate at which it does.
#[derive(Clone, Copy)]
pub(super) struct Values<S: Simd> {
    /// See [`U`].
    pub(super) lanes: u32x4<S>,
    /// Only in perspective.
    pub(super) w: u32,
}

impl<S: Simd> Values<S> {
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { lanes: self.lanes + other.lanes, w: self.w.wrapping_add(other.w) }
    }

    #[inline(always)]
    pub(super) fn times(self, count: u32) -> Self {
        Self { lanes: self.lanes * count, w: self.w.wrapping_mul(count) }
    }
}

/// The values down a triangle's left edge.
pub(super) struct Edge<S: Simd> {
    /// As they would be on the triangle's top row.
    top: Values<S>,
    step: Values<S>,
}

impl<S: Simd> Edge<S> {
    #[inline(always)]
    pub(super) fn at(&self, row: u32) -> Values<S> {
        self.top.plus(self.step.times(row))
    }
}

/// How a triangle's values are drawn from its corners.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blend {
    Linear,
    /// The light keeps clear of both ends of its range, to leave room for noise.
    Dithered,
    /// Only the texture is in perspective.
    Perspective,
    /// The same, and the light runs up each edge instead of down it.
    PerspectiveLitBackwards,
    /// The depth is in perspective too.
    PerspectiveDepth,
}

impl Blend {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, corner: &Vertex) -> f64x4<S> {
        let light = match self {
            Self::Dithered => corner.light.clamp(0x100, 0xDFF),
            _ => corner.light,
        };
        let values = [corner.u.into(), corner.v.into(), light.into(), corner.depth.into()];
        let w = f64::from(corner.w) / 256.0;
        let scales = match self {
            Self::Linear | Self::Dithered => [256.0; 4],
            Self::Perspective | Self::PerspectiveLitBackwards => [w, w, 256.0, 256.0],
            Self::PerspectiveDepth => [w, w, 256.0, w],
        };
        f64x4::simd_from(simd, values) * f64x4::simd_from(simd, scales)
    }

    /// An edge that starts at `row` of its triangle. `per_row` is its height's [`reciprocal`].
    #[inline(always)]
    pub(super) fn down<S: Simd>(
        self,
        simd: S,
        ends: [&Vertex; 2],
        row: u32,
        per_row: f64,
    ) -> Edge<S> {
        let (mut top, mut bottom) = (self.at(simd, ends[0]), self.at(simd, ends[1]));
        if self == Self::PerspectiveLitBackwards {
            (top[LIGHT], bottom[LIGHT]) = (bottom[LIGHT], top[LIGHT]);
        }
        let half_a_light = u32x4::simd_from(simd, [0, 0, 0x8000, 0]);
        let mut first = Values { lanes: truncate(top) + half_a_light, w: 0 };
        let mut step = Values { lanes: truncate((bottom - top) * per_row), w: 0 };
        if !matches!(self, Self::Linear | Self::Dithered) {
            first.w = ends[0].w as u32;
            step.w = ((f64::from(ends[1].w) - f64::from(ends[0].w)) * per_row) as i64 as u32;
        }
        Edge { top: first.plus(step.times(row.wrapping_neg())), step }
    }

    /// The step along a row. `per_area` is the [`reciprocal`] of twice the triangle's area.
    #[inline(always)]
    pub(super) fn across<S: Simd>(
        self,
        simd: S,
        [a, b, c]: [&Vertex; 3],
        per_area: f64,
    ) -> Values<S> {
        let drop = |corner: &Vertex| f64::from(i32::from(corner.y) - i32::from(a.y));
        let first = self.at(simd, a);
        let change = (self.at(simd, c) - first) * drop(b) - (self.at(simd, b) - first) * drop(c);
        let w_from_a = |corner: &Vertex| f64::from(corner.w) - f64::from(a.w);
        let w_change = w_from_a(c) * drop(b) - w_from_a(b) * drop(c);
        let excess = PERSPECTIVE_EXCESS;
        let factors = match self {
            Self::Linear | Self::Dithered => [1.0; 4],
            Self::Perspective | Self::PerspectiveLitBackwards => [excess, excess, excess, 1.0],
            // The sign is the game's.
            Self::PerspectiveDepth => [excess, excess, excess, -excess],
        };
        Values {
            lanes: truncate(change * f64x4::simd_from(simd, factors) * per_area),
            w: (w_change * excess * per_area) as i64 as u32,
        }
    }
}

/// Moves values from an edge to the first whole pixel of a row.
#[derive(Clone, Copy)]
pub(super) struct Nudge<S: Simd> {
    high: u32x4<S>,
    low: u32x4<S>,
}

impl<S: Simd> Nudge<S> {
    /// From the steps along a row. The game never moves a depth, and only sometimes a light.
    #[inline(always)]
    pub(super) fn new(steps: u32x4<S>, moves_light: bool) -> Self {
        let steps = steps * u32x4::simd_from(steps.simd, [1, 1, moves_light.into(), 0]);
        Self { high: (steps.cast_signed() >> 16).cast_unsigned(), low: steps & 0xFFFF }
    }

    /// `gap` is in 65536ths of a pixel.
    #[inline(always)]
    pub(super) fn apply(self, values: u32x4<S>, gap: u32) -> u32x4<S> {
        values + self.high * gap + ((self.low * gap) >> 16)
    }
}

/// What [`Nudge`] adds to one value.
#[inline(always)]
pub(super) fn nudged(value: u32, step: u32, gap: u32) -> u32 {
    value.wrapping_add(((i64::from(step as i32) * i64::from(gap)) >> 16) as u32)
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn a_whole_quotient_is_one_short_unless_the_divisor_is_a_power_of_two() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let (bits, quotient) = (random.u32(1..18), random.i64(2..1 << 31));
            let divisor = random.i64(1..1 << bits);
            let dividends = [-1, 0, 1, 0].map(|more| quotient * divisor + more);
            let signs = [1, 1, 1, -1];
            let ours = dispatch!(Level::new(), simd => {
                let lanes = f64x4::from_fn(simd, |lane| (dividends[lane] * signs[lane]) as f64);
                truncate(lanes * reciprocal(f64x4::splat(simd, divisor as f64))).to_array()
            });
            let short = i64::from(divisor.count_ones() > 1);
            let exact = |lane: usize| ((dividends[lane] - short) / divisor * signs[lane]) as u32;
            assert_eq!(ours, [0, 1, 2, 3].map(exact), "{quotient} times {divisor}");
        }
    }
}
