//! From places in a texture to colours.

use fearless_simd::prelude::*;
use fearless_simd::{mask16x8, u8x16};

use super::lanes::{look_up, look_up_twice, look_up_under};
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
    /// Whether the mask has a clear bit under a set one, in either byte. No known texture's has.
    pub(super) has_gaps: bool,
    pub(super) key: Key,
    /// Rows of 256 colours, of which a block's light picks one. Without it, texels are colours.
    pub(super) table: Option<&'a [u8]>,
}

impl Texture<'_> {
    /// Whether it goes through a table and has no gaps, like all that are in a fog.
    #[inline(always)]
    pub(super) fn is_usual(&self) -> bool {
        self.table.is_some() && !self.has_gaps
    }

    /// The same, if it [is usual](Self::is_usual). It lets the compiler know too.
    #[inline(always)]
    pub(super) fn usual(self, key: Key) -> Self {
        Self { table: Some(self.table.unwrap_or_default()), key, has_gaps: false, ..self }
    }

    /// For [`Shader::colours`](super::span::Shader::colours).
    #[inline(always)]
    pub(super) fn colours<S: Simd>(
        &self,
        block: Block<S>,
        behind: u8x16<S>,
    ) -> (u8x16<S>, mask16x8<S>) {
        let places = block.places & self.repeat_mask;
        if let (Key::None, Some(table)) = (self.key, self.table)
            && let Some(colours) = look_up_twice(self.texels, places, table, block.lights & 0xFF00)
        {
            return (colours, block.covered);
        }
        let lit = look_up_under(block.lights, self.texels, places);
        let colours = match self.table {
            Some(table) => look_up(table, lit),
            None => lit.narrow(lit),
        };
        let is_set = (lit & 0xFF).simd_ne(0);
        match self.key {
            Key::None => (colours, block.covered),
            Key::Hole => (colours, is_set),
            Key::Glass => (is_set.narrow(is_set).select(colours, behind), block.covered),
        }
    }
}
