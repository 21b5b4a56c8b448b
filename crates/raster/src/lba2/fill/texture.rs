//! From places in a texture to colours.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16};

use super::lanes::look_up;
use super::span::Block;

/// What a texel of 0 does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    /// It is a colour like any other.
    None,
    /// It is not drawn.
    Hole,
    /// It leaves its depth, and the colour behind.
    Glass,
}

/// A texture, and what is done to its texels.
#[derive(Clone, Copy)]
pub(super) struct Texture<'a> {
    pub(super) texels: &'a [u8],
    pub(super) repeat_mask: u16,
    pub(super) key: Key,
    /// Rows of 256 colours, of which a block's light picks one. Without it, texels are colours.
    pub(super) table: Option<&'a [u8]>,
}

impl Texture<'_> {
    /// For [`Shader::colours`](super::span::Shader::colours).
    #[inline(always)]
    pub(super) fn colours<S: Simd>(
        &self,
        block: Block<S>,
        behind: u8x16<S>,
    ) -> (u8x16<S>, mask16x8<S>) {
        let texels = look_up(self.texels, block.places & self.repeat_mask);
        let wide = texels.widen().0;
        let colours = match self.table {
            Some(table) => look_up(table, block.lights & 0xFF00 | wide),
            None => texels,
        };
        match self.key {
            Key::None => (colours, block.covered),
            Key::Hole => (colours, wide.simd_ne(0)),
            Key::Glass => (texels.simd_eq(0).select(behind, colours), block.covered),
        }
    }
}
