//! A grid of numbers as a grey picture, from black for 0 to white for the greatest that fits.

use vestige_asset::Result;

use crate::picture::grey_png;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::png::Picture;

/// One picture of a source.
pub(super) struct Layer {
    pub(super) ending: String,
    pub(super) size: [usize; 2],
    /// Of each number. With more than 8, the picture has 16.
    pub(super) bits: u32,
}

impl Layer {
    pub(super) fn write(&self, levels: &[u16]) -> Result<File> {
        let greys: Vec<u16> = levels.iter().map(|&level| self.grey(level)).collect();
        Ok(File::new(&self.ending, grey_png(&greys, self.size[0], self.bits > 8)?))
    }

    /// `known` are the numbers that it replaces. Where an editor has cut 16 bits down to 8, they
    /// stand for the pixels that have not been painted.
    pub(super) fn read(
        &self,
        files: &Files,
        context: &Context,
        known: Option<Vec<u16>>,
    ) -> Result<Vec<u16>> {
        let file = files.need(&self.ending)?;
        let greys = Picture::read(file)?.sized(self.size[0], self.size[1])?.greys();
        let level = |grey: u16| ((u32::from(grey) * self.greatest() + 32767) / 65535) as u16;
        let mut levels: Vec<u16> = greys.iter().copied().map(level).collect();
        let is_coarse = self.bits > 8 && greys.iter().all(|grey| grey % 257 == 0);
        if let Some(known) = known.filter(|known| is_coarse && *known != levels) {
            for ((level, grey), known) in levels.iter_mut().zip(greys).zip(known) {
                // Editors differ in how they round.
                if grey.abs_diff(self.grey(known)) < 257 {
                    *level = known;
                }
            }
            let step = (self.greatest() + 1) / 256;
            context.note(&file.path, format!("it was saved with 8 bits and not 16, so what was painted goes in steps of {step}"));
        }
        Ok(levels)
    }

    fn greatest(&self) -> u32 {
        (1 << self.bits) - 1
    }

    fn grey(&self, level: u16) -> u16 {
        ((u32::from(level) * 65535 + self.greatest() / 2) / self.greatest()) as u16
    }
}
