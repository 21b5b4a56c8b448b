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
/// A picture of another shape, such as a new screen, lends its own palette.
fn colours(files: &Files) -> Result<Palette> {
    let picture = Picture::read(files.need(".png")?)?;
    if picture.width != picture.height || !picture.width.is_multiple_of(16) {
        let wanted = "16 by 16 squares of one size, or a picture with a palette of 256 colours";
        return Ok(picture.own_palette().ok_or_else(|| picture.wrong_size(wanted))?.0);
    }
    let (pixels, side) = (picture.colours(), picture.width / 16);
    Ok(Palette(std::array::from_fn(|index| {
        let (x, y) = (index % 16 * side + side / 2, index / 16 * side + side / 2);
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

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::Game;
    use vestige_formats::adeline::palette::Settings;

    use super::*;
    use crate::picture::indexed_png;
    use crate::sources::testing::Bench;

    #[test]
    fn new_colours_leave_the_tables_as_they_are() {
        let shaded = |colours| {
            Shaded::new(Settings::default(), &colours, &[[3; 256]; 256], &[[4; 256]; 256])
                .to_bytes()
                .unwrap()
        };
        let bench = Bench::new("lba2-palette", Game::Lba2);
        let mut files = bench.unpack(&[&shaded(Palette::grey())]);
        assert_eq!(bench.pack(files.clone()).bytes(), shaded(Palette::grey()));
        files[0].bytes = indexed_png(&[0; 32 * 16], 32, &Palette::ramp(2)).unwrap();
        assert_eq!(bench.pack(files).bytes(), shaded(Palette::ramp(2)));
    }
}
