//! Source files in memory.

use vestige_asset::{Image, Result};
use vestige_convert::png;

use super::palette::palette;

/// Each file with its path in the folder of sources.
#[derive(Default)]
pub(super) struct Sheaf(pub Vec<(String, Vec<u8>)>);

impl Sheaf {
    pub(super) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.push((path.into(), bytes.into()));
    }

    /// A PNG in the game's palette. `stem` is its path without the extension.
    pub(super) fn picture(&mut self, stem: impl AsRef<str>, image: &Image) -> Result<()> {
        self.add(format!("{}.png", stem.as_ref()), png(image, Some(&palette()))?);
        Ok(())
    }
}
