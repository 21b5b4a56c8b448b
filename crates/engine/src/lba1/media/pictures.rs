//! Palettes, and the stills that stand in for movies.

use vestige_asset::{Palette, Result, text};

use super::{Media, RESOURCES};
use crate::lba1::Tint;
use crate::show::Still;

const STILLS: &str = "FLA_GIF.HQR";
/// In `RESS.HQR`: a line for each movie, with its name and the numbers of its stills.
const STILL_LISTS: usize = 23;
/// In those lists, the numbers that mean a picture of `RESS.HQR`.
const SHARED_STILLS: [(usize, usize); 3] = [(200, 12), (201, 15), (202, 17)];

/// A picture of `RESS.HQR`.
pub(in crate::lba1) const fn resource(entry: usize) -> Still {
    Still::Raw(RESOURCES, entry)
}

impl Media {
    /// The game's own colours serve for a palette that cannot be read.
    pub(in crate::lba1) fn tint(&self, tint: Tint) -> Palette {
        self.art.palette(tint).as_deref().unwrap_or(&self.skin.palette).clone()
    }

    /// Those that the floppy edition shows for a movie.
    pub(in crate::lba1) fn stills_of(&self, movie: &str) -> Result<Vec<Still>> {
        let lists = self.files.read(RESOURCES, STILL_LISTS, |bytes| Ok(text::dos(bytes)))?;
        let is_meant = |name: &str| name.eq_ignore_ascii_case(movie);
        let mut lines = lists.lines().map(str::split_whitespace);
        let numbers =
            lines.find_map(|mut words| words.next().is_some_and(is_meant).then_some(words));
        let still = |number: usize| match SHARED_STILLS.iter().find(|(own, _)| *own == number) {
            Some(&(_, entry)) => resource(entry),
            None => Still::Gif(STILLS, number),
        };
        Ok(numbers.into_iter().flatten().map_while(|word| word.parse().ok()).map(still).collect())
    }
}
