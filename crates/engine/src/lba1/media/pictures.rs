//! Palettes, whole-screen pictures, and the stills that stand in for movies.

use vestige_asset::{Error, Image, Palette, Result, text};
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::palette;
use vestige_formats::media::gif;
use vestige_raster::Canvas;

use super::{Media, RESOURCES};
use crate::lba1::Tint;
use crate::{GameFiles, Picture};

const STILLS: &str = "FLA_GIF.HQR";
/// In `RESS.HQR`: a line for each movie, with its name and the numbers of its stills.
const STILL_LISTS: usize = 23;
/// In those lists, the numbers that mean a picture of `RESS.HQR`.
const SHARED_STILLS: [(usize, usize); 3] = [(200, 12), (201, 15), (202, 17)];

/// Where a picture with colours of its own is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::lba1) enum Still {
    /// In `RESS.HQR`, with its palette after it.
    Resource(usize),
    /// In the floppy edition's archive.
    Gif(usize),
}

pub(super) fn screen(files: &GameFiles, entry: usize) -> Result<Canvas> {
    files.read(RESOURCES, entry, |bytes| canvas(&Bitmap::screen(bytes)?.into_image()))
}

fn canvas(image: &Image) -> Result<Canvas> {
    Canvas::from_image(image).ok_or_else(|| Error::unsupported("the picture has no palette"))
}

impl Media {
    /// The game's own colours serve for a palette that cannot be read.
    pub(in crate::lba1) fn tint(&self, tint: Tint) -> Palette {
        self.art.palette(tint).as_deref().unwrap_or(&self.skin.palette).clone()
    }

    /// At the size of the original's screen.
    pub(in crate::lba1) fn still(&self, still: Still) -> Result<Picture> {
        match still {
            Still::Resource(entry) => {
                let palette = self.files.read(RESOURCES, entry + 1, palette::from_bytes)?;
                Ok(Picture { canvas: screen(&self.files, entry)?, palette })
            }
            Still::Gif(entry) => self.files.read(STILLS, entry, |bytes| {
                let ((image, palette), mut whole) =
                    (gif::first_picture(bytes)?, Canvas::original());
                whole.surface().copy(&canvas(&image)?, Canvas::ORIGINAL, 0, 0);
                Ok(Picture { canvas: whole, palette })
            }),
        }
    }

    /// Those that the floppy edition shows for a movie.
    pub(in crate::lba1) fn stills_of(&self, movie: &str) -> Result<Vec<Still>> {
        let lists = self.files.read(RESOURCES, STILL_LISTS, |bytes| Ok(text::dos(bytes)))?;
        let is_meant = |name: &str| name.eq_ignore_ascii_case(movie);
        let mut lines = lists.lines().map(str::split_whitespace);
        let numbers =
            lines.find_map(|mut words| words.next().is_some_and(is_meant).then_some(words));
        let still = |number: usize| match SHARED_STILLS.iter().find(|(own, _)| *own == number) {
            Some(&(_, entry)) => Still::Resource(entry),
            None => Still::Gif(number),
        };
        Ok(numbers.into_iter().flatten().map_while(|word| word.parse().ok()).map(still).collect())
    }
}
