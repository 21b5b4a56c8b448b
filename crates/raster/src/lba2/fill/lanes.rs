//! Eight pixels side by side.
//!
//! Whatever takes a vector is always inlined, here and in the shaders. Only so is it compiled for
//! the instructions that were chosen.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u32x8, u64x2};

/// How many pixels are worked on at once.
pub(super) const LANES: usize = 8;

/// A table so long that no 16-bit place in it needs a check.
const WHOLE: usize = 1 << 16;

/// A copy of a table or a texture, with enough zeros after it to be read without checks.
pub fn padded(bytes: &[u8]) -> Vec<u8> {
    [bytes, &[0; WHOLE + 256]].concat()
}

/// A value that changes by the same step from each pixel to the next, and wraps.
#[derive(Clone, Copy)]
pub(super) struct Ramp<S: Simd> {
    lanes: u32x8<S>,
    offsets: u32x8<S>,
    stride: u32x8<S>,
}

impl<S: Simd> Ramp<S> {
    /// Starts at 0.
    #[inline(always)]
    pub(super) fn new(simd: S, step: u32) -> Self {
        let step = u32x8::splat(simd, step);
        let offsets = step * u32x8::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7]);
        Self { lanes: offsets, offsets, stride: step << LANES.ilog2() }
    }

    #[inline(always)]
    pub(super) fn start_at(&mut self, value: u32) {
        self.lanes = self.offsets + value;
    }

    /// The values of the next pixels.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> u32x8<S> {
        let lanes = self.lanes;
        self.lanes += self.stride;
        lanes
    }
}

/// The low half of each lane.
#[inline(always)]
pub(super) fn low_words<S: Simd>(lanes: u32x8<S>) -> u16x8<S> {
    let (first, second) = lanes.split();
    first.narrow(second)
}

/// Eight bytes, in the first half of a vector.
#[inline(always)]
pub(super) fn from_bytes<S: Simd>(simd: S, bytes: [u8; LANES]) -> u8x16<S> {
    u64x2::splat(simd, u64::from_ne_bytes(bytes)).bitcast()
}

/// The first half of a vector.
#[inline(always)]
pub(super) fn to_bytes<S: Simd>(bytes: u8x16<S>) -> [u8; LANES] {
    bytes.bitcast::<u64x2<S>>()[0].to_ne_bytes()
}

/// The byte at each of `places`, or 0 past the end.
#[inline(always)]
pub(super) fn look_up<S: Simd>(table: &[u8], places: u16x8<S>) -> u8x16<S> {
    let mut found = u8x16::splat(places.simd, 0);
    match table.first_chunk::<WHOLE>() {
        Some(whole) => {
            for lane in 0..LANES {
                found[lane] = whole[usize::from(places[lane])];
            }
        }
        None => found = from_bytes(places.simd, look_up_with_checks(table, places.to_array())),
    }
    found
}

#[inline(never)]
fn look_up_with_checks(table: &[u8], places: [u16; LANES]) -> [u8; LANES] {
    places.map(|place| table.get(usize::from(place)).copied().unwrap_or(0))
}
