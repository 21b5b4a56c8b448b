//! From lights to colours, where there is no texture.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::span::Block;

/// Where a light's colour is found.
#[derive(Clone, Copy)]
pub(super) enum Colours<'a> {
    /// It is added to this colour, and the sum goes through the palette if there is one.
    Added(u8, Option<&'a [u8]>),
    /// It picks a row of the shading table, which here starts at the polygon's colour.
    Shaded(&'a [u8]),
}

/// [`Colours`], with those of the sixteen proper lights at hand.
#[derive(Clone, Copy)]
pub(super) struct Tint<'a, S: Simd> {
    colours: Colours<'a>,
    proper: u8x16<S>,
}

impl<'a, S: Simd> Tint<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, colours: Colours<'a>) -> Self {
        let rising = u8x16::from_fn(simd, |light| light as u8);
        let proper = match colours {
            Colours::Added(colour, None) => Some((rising + colour).to_array()),
            Colours::Added(colour, Some(palette)) => {
                let ramp = palette.get(usize::from(colour)..palette.len().min(256));
                ramp.and_then(<[u8]>::first_chunk).copied()
            }
            Colours::Shaded(table) => table
                .first_chunk::<0xF01>()
                .map(|rows| std::array::from_fn(|light| rows[light << 8])),
        };
        let proper = proper.unwrap_or_else(|| colours.of_each(rising.to_array()));
        Self { colours, proper: u8x16::simd_from(simd, proper) }
    }

    /// The colour that lights are added to, if they are.
    #[inline(always)]
    pub(super) fn base(&self) -> Option<u8> {
        match self.colours {
            Colours::Added(colour, _) => Some(colour),
            Colours::Shaded(_) => None,
        }
    }

    #[inline(always)]
    pub(super) fn colours(&self, block: Block<S>) -> u8x16<S> {
        let lights = block.lights >> 8;
        let bytes = lights.narrow(lights);
        // A light can leave its range at the end of a span.
        match (block.covered & lights.cast_signed().simd_gt(15)).any_true() {
            true => u8x16::simd_from(bytes.simd, self.colours.of_each(bytes.to_array())),
            false => self.proper.swizzle_dyn(bytes),
        }
    }
}

impl Colours<'_> {
    #[inline(always)]
    fn of_each(self, mut lights: [u8; 16]) -> [u8; 16] {
        std::hint::cold_path();
        let read = |table: &[u8], at: usize| table.get(at).copied().unwrap_or(0);
        for slot in std::hint::black_box(&mut lights[..]) {
            let light = *slot;
            *slot = match self {
                Self::Added(colour, None) => colour.wrapping_add(light),
                Self::Added(colour, Some(palette)) => {
                    read(palette, colour.wrapping_add(light).into())
                }
                Self::Shaded(table) => read(table, usize::from(light) << 8),
            };
        }
        lights
    }
}
