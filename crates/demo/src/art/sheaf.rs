//! Source files in memory.

use rayon::prelude::*;
use vestige_asset::{Image, Palette, Result};
use vestige_convert::png;
use vestige_convert::sources::{folder_of, pack_in_haste};

use crate::Files;

/// Adds some of a game's sources.
pub(crate) type Maker<'a> = &'a (dyn Fn(&mut Sheaf) -> Result<()> + Sync);

pub(crate) struct Sheaf<'a> {
    /// Each with its path in the folder of sources.
    files: Vec<(String, Vec<u8>)>,
    palette: &'a Palette,
}

impl Sheaf<'_> {
    pub(crate) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.push((path.into(), bytes.into()));
    }

    /// A PNG in the game's palette. `stem` is its path without the extension.
    pub(crate) fn picture(&mut self, stem: impl AsRef<str>, image: &Image) -> Result<()> {
        self.add(format!("{}.png", stem.as_ref()), png(image, Some(self.palette))?);
        Ok(())
    }
}

/// The game that the sources of `makers` pack into.
pub(crate) fn packed(palette: &Palette, makers: &[Maker]) -> Result<Files> {
    let make = |maker: &Maker| {
        let mut sheaf = Sheaf { files: Vec::new(), palette };
        maker(&mut sheaf).map(|()| sheaf.files)
    };
    let sources = makers.par_iter().map(make).collect::<Result<Vec<_>>>()?;
    Ok(pack_in_haste(&folder_of("sources", sources.into_iter().flatten()))?.files)
}
