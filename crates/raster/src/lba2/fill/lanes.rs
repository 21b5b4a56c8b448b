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

/// Compiles `$work` for AVX2 and for the instructions that every processor has, and runs what
/// `$level` allows. More versions would gain little, and each is a copy of every shader.
#[cfg(target_arch = "x86_64")]
macro_rules! with_best {
    ($level:expr, $simd:ident => $work:expr) => {{
        use fearless_simd::Simd;
        if let Some($simd) = $level.as_avx2() {
            $simd.vectorize(
                #[inline(always)]
                || $work,
            )
        } else if let Some($simd) = $level.as_sse2() {
            $crate::lba2::fill::lanes::apart(
                #[inline(always)]
                || $work,
            )
        }
    }};
}
#[cfg(not(target_arch = "x86_64"))]
pub(super) use fearless_simd::dispatch as with_best;
#[cfg(target_arch = "x86_64")]
pub(super) use with_best;

/// Keeps `work` out of its caller, whose every call would pay for the room that it needs.
#[cfg(target_arch = "x86_64")]
#[inline(never)]
pub(super) fn apart(work: impl FnOnce()) {
    work();
}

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
    u16x8::from_fn(lanes.simd, |lane| lanes[lane] as u16)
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
    look_up_into::<S, 1>(u8x16::splat(places.simd, 0), table, places)
}

/// The same, in place of the low bytes of `words`.
#[inline(always)]
pub(super) fn look_up_under<S: Simd>(words: u16x8<S>, table: &[u8], places: u16x8<S>) -> u16x8<S> {
    look_up_into::<S, 2>(words.bitcast(), table, places).bitcast()
}

/// The same as the one after the other, but faster. Nothing, unless both tables are whole.
#[inline(always)]
pub(super) fn look_up_twice<S: Simd>(
    first: &[u8],
    places: u16x8<S>,
    second: &[u8],
    rows: u16x8<S>,
) -> Option<u8x16<S>> {
    let (first, second) = (first.first_chunk::<WHOLE>()?, second.first_chunk::<WHOLE>()?);
    let mut bytes = u8x16::splat(places.simd, 0);
    let [places, rows] = std::hint::black_box([places.to_array(), rows.to_array()]);
    for lane in 0..LANES {
        bytes[lane] = second[usize::from(rows[lane] | u16::from(first[usize::from(places[lane])]))];
    }
    Some(bytes)
}

/// Replaces the low byte of lanes that are `SIZE` bytes long.
#[inline(always)]
fn look_up_into<S: Simd, const SIZE: usize>(
    mut bytes: u8x16<S>,
    table: &[u8],
    places: u16x8<S>,
) -> u8x16<S> {
    let low = if cfg!(target_endian = "big") { SIZE - 1 } else { 0 };
    // Places are read from memory much faster than they are taken out of a vector.
    let places = std::hint::black_box(places.to_array());
    if let Some(whole) = table.first_chunk::<WHOLE>() {
        for lane in 0..LANES {
            bytes[SIZE * lane + low] = whole[usize::from(places[lane])];
        }
    } else {
        for lane in 0..LANES {
            bytes[SIZE * lane + low] = *table.get(usize::from(places[lane])).unwrap_or(&0);
        }
    }
    bytes
}
