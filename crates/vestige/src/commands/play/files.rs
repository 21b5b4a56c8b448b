//! The single files that `play` reads and writes.

use std::path::Path;

use vestige_asset::Result;
use vestige_engine::Picture;

use crate::input::node_at;

/// Reads the file at `path`, and names it in any error.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let file = node_at(path)?.open()?;
    file.all().and_then(|bytes| parse(&bytes)).map_err(|error| error.in_path(path.display()))
}

pub(super) fn png(Picture { canvas, palette }: Picture) -> Result<Vec<u8>> {
    vestige_convert::png(&canvas.into_image(Some(palette.into())), None)
}
