//! The single files that `play` reads and writes.

use std::path::{Path, PathBuf};

use vestige_asset::Result;
use vestige_engine::Picture;
use vestige_store::SingleFile;

use crate::arguments::Play;
use crate::input::node_at;

/// What the flags ask to have written.
pub(super) struct Outputs {
    pub(super) record: Option<SingleFile>,
    pub(super) trace: Option<SingleFile>,
    pub(super) screenshot: Option<SingleFile>,
}

impl Outputs {
    /// What is written at the end is refused now, and not after an hour's play.
    pub(super) fn claim(play: &Play) -> Result<Self> {
        let claim = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| SingleFile::claim(path, play.force)).transpose()
        };
        Ok(Self {
            record: claim(&play.record)?,
            trace: claim(&play.trace)?,
            screenshot: claim(&play.screenshot)?,
        })
    }
}

/// Reads the file at `path`, and names it in any error.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let file = node_at(path)?.open()?;
    file.all().and_then(|bytes| parse(&bytes)).map_err(|error| error.in_path(path.display()))
}

pub(super) fn png(Picture { canvas, palette }: Picture) -> Result<Vec<u8>> {
    vestige_convert::png(&canvas.into_image(Some(palette.into())), None)
}
