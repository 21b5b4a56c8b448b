//! Palettes, as a PNG of 16 by 16 squares.

use std::sync::Arc;

use vestige_asset::{Palette, Result};
use vestige_formats::adeline::palette::{self, Shaded};

use crate::picture::{png, swatch};
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::png::Picture;

/// The rest of an LBA2 palette's entry.
const TABLES: &str = ".tables.bin";

pub(super) const CODECS: &[Codec] = &[
    Codec::single(
        "palette",
        |bytes, _| Ok(vec![squares(palette::from_bytes(bytes)?)?]),
        |files, _| Ok(colours(files)?.as_bytes().to_vec()),
    ),
    Codec::single("lba2-palette", unpack_shaded, pack_shaded),
];

fn squares(palette: Palette) -> Result<File> {
    Ok(File::new(".png", png(&swatch(&Arc::new(palette)), None)?))
}

/// The middle of each square counts, so its colour may be painted or set in the PNG's palette.
fn colours(files: &Files) -> Result<Palette> {
    let picture = Picture::read(files.need(".png")?)?;
    if !picture.width.is_multiple_of(16) || !picture.height.is_multiple_of(16) {
        return Err(picture.wrong_size("16 by 16 squares of one size"));
    }
    let (pixels, width, height) = (picture.colours(), picture.width / 16, picture.height / 16);
    Ok(Palette(std::array::from_fn(|index| {
        let (x, y) = (index % 16 * width + width / 2, index / 16 * height + height / 2);
        let [r, g, b, _] = pixels[y * picture.width + x];
        [r, g, b]
    })))
}

fn unpack_shaded(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let mut shaded = Shaded::read(bytes)?;
    let colours = squares(shaded.colours())?;
    shaded.set_colours(&Palette::BLACK);
    Ok(vec![colours, File::new(TABLES, shaded.to_bytes()?)])
}

fn pack_shaded(files: &Files, _: &Context) -> Result<Vec<u8>> {
    let (colours, tables) = (colours(files)?, files.need(TABLES)?);
    let mut shaded = Shaded::read(&tables.bytes).map_err(|error| tables.explain(error))?;
    shaded.set_colours(&colours);
    shaded.to_bytes()
}
