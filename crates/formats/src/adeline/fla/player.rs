//! Plays the frames in order.

use vestige_asset::{Cursor, Error, Frame, Palette, Player, Result};

use super::block::{self, Block};
use super::decode::Screen;
use super::index::Index;

#[derive(Clone)]
pub(super) struct FlaPlayer<'a> {
    movie: &'a Index,
    frames_shown: usize,
    screen: Screen,
    palette: Palette,
}

impl<'a> FlaPlayer<'a> {
    pub(super) fn new(movie: &'a Index) -> Self {
        Self { movie, frames_shown: 0, screen: Screen::blank(), palette: Palette::BLACK }
    }

    fn apply(&mut self, block: &Block) -> Result<()> {
        let payload = self.movie.file.bytes(block.offset, block.size)?;
        let applied = match block.kind {
            block::PALETTE => set_colours(&mut self.palette, &payload),
            block::KEY_PICTURE => self.screen.key(&payload, self.movie.header.height.into()),
            block::DELTA_PICTURE => self.screen.delta(&payload),
            block::RAW_PICTURE | block::RAW_PICTURE_FLI => self.screen.raw(&payload),
            block::CLEAR_PICTURE => {
                self.screen = Screen::blank();
                Ok(())
            }
            _ => Ok(()),
        };
        applied.map_err(|error| error.shifted(block.offset))
    }
}

impl Player for FlaPlayer<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        let (movie, number) = (self.movie, self.frames_shown);
        let Some(frame) = movie.frames.get(number) else { return Ok(None) };
        self.frames_shown += 1;
        let mut fault = None;
        for block in frame.blocks(&movie.file) {
            fault = fault.or(block.and_then(|block| self.apply(&block)).err());
        }
        let fault = fault.map(|error| error.within(format!("frame {number}")));
        Ok(Some(Frame { pixels: self.screen.pixels(), palette: &self.palette, fault }))
    }

    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }
}

fn set_colours(palette: &mut Palette, payload: &[u8]) -> Result<()> {
    let mut fields = Cursor::new(payload);
    let (count, first) = (usize::from(fields.u16()?), usize::from(fields.u16()?));
    let colours = palette.0.get_mut(first..first + count).ok_or_else(|| {
        Error::damaged(format!("a palette has no room for {count} colours from number {first}"))
    })?;
    colours.as_flattened_mut().copy_from_slice(fields.take(3 * count)?);
    Ok(())
}
