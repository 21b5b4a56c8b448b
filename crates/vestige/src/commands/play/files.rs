//! The single files that `play` reads and writes.

use std::io::Write;
use std::path::Path;

use vestige_asset::{Error, Result};
use vestige_engine::Picture;
use vestige_store::{Existing, Output, Place, Sink, Stop};

use crate::settings;

/// Reads the file at `path`, and names it in any error.
pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let file = settings::node(path)?.open()?;
    file.all().and_then(|bytes| parse(&bytes)).map_err(|error| error.in_path(path.display()))
}

pub(super) fn write<T>(
    path: &Path,
    may_replace: bool,
    fill: impl FnOnce(&mut Sink) -> Result<T>,
) -> Result<T> {
    let name = path.file_name().and_then(|name| name.to_str());
    let name = name
        .ok_or_else(|| Error::mistake("this is not the name of a file").in_path(path.display()))?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let existing = if may_replace { Existing::Replace } else { Existing::Refuse };
    let output = Output::new(folder.unwrap_or(Path::new(".")), existing, Stop::default());
    output.folder(&Place::root())?;
    output.write(&Place::root().join(name), None, fill)
}

pub(super) fn write_bytes(path: &Path, may_replace: bool, bytes: &[u8]) -> Result<()> {
    write(path, may_replace, |sink| sink.write_all(bytes).map_err(Error::writing))
}

pub(super) fn write_picture(path: &Path, may_replace: bool, picture: Picture) -> Result<()> {
    write_bytes(path, may_replace, &png(picture)?)
}

pub(super) fn png(Picture { canvas, palette }: Picture) -> Result<Vec<u8>> {
    vestige_convert::png(&canvas.into_image(Some(palette.into())), None)
}
