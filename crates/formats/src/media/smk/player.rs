//! Plays the frames in order.

use vestige_asset::{Frame, Palette, Player, Result};

use super::index::{Index, StoredFrame};
use super::palette;
use super::track::Piece;

#[derive(Clone)]
pub(super) struct SmackerPlayer<'a> {
    movie: &'a Index,
    frames_shown: usize,
    screen: Vec<u8>,
    palette: Palette,
}

impl<'a> SmackerPlayer<'a> {
    pub(super) fn new(movie: &'a Index) -> Self {
        let screen = vec![0; movie.header.width * movie.header.height];
        Self { movie, frames_shown: 0, screen, palette: Palette::BLACK }
    }

    /// Damage to one part does not keep the others from being used.
    fn advance(&mut self, frame: &StoredFrame) -> Result<()> {
        let Index { file, header, codes, .. } = self.movie;
        let parts = frame.parts(file)?;
        let colours = parts.palette.map_or(Ok(()), |span| {
            span.read(file, |commands| palette::change(&mut self.palette, commands))
        });
        let picture = parts.picture.read(file, |coded| codes.draw(coded, header, &mut self.screen));
        // A track plays on through its damage, so this is where that is reported.
        let sounds = self.movie.tracks().try_for_each(|format| {
            let Some(span) = parts.sounds[format.number] else { return Ok(()) };
            let checked =
                Piece::read(file, span, format).and_then(|piece| piece.check(file, format));
            checked.map_err(|error| error.within(format!("sound track {}", format.number)))
        });
        colours.and(picture).and(sounds)
    }
}

impl Player for SmackerPlayer<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        let number = self.frames_shown;
        let Some(frame) = self.movie.frames.get(number) else { return Ok(None) };
        self.frames_shown += 1;
        let fault = self.advance(frame).err().map(|error| error.within(format!("frame {number}")));
        Ok(Some(Frame { pixels: &self.screen, palette: &self.palette, fault }))
    }

    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }
}
