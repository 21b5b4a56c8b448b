//! A movie's frames in batches: decoded in order, to be encoded side by side.

use vestige_asset::{Error, FrameDamage, Movie, MovieShape, Palette, Player, Result};

/// The pixels of one batch, however many cores there are and however large a frame is.
const BATCH_BYTES: usize = 16 << 20;

/// The most frames that a batch should have: at least one.
pub(crate) fn room(shape: MovieShape) -> usize {
    (BATCH_BYTES / (shape.width * shape.height).max(1)).max(1)
}

/// A frame that outlives its decoder's next step.
pub(crate) struct Picture {
    pub(crate) number: usize,
    pub(crate) pixels: Vec<u8>,
    pub(crate) palette: Palette,
}

pub(crate) struct Batches<'a> {
    player: Option<Box<dyn Player + 'a>>,
    next_number: usize,
    damage: FrameDamage,
    /// What ended the movie before its time.
    failure: Option<Error>,
}

impl<'a> Batches<'a> {
    pub(crate) fn new(movie: &'a dyn Movie) -> Self {
        Self {
            player: Some(movie.play()),
            next_number: 0,
            damage: FrameDamage::default(),
            failure: None,
        }
    }

    /// Up to `count` more frames: none at the end.
    pub(crate) fn next(&mut self, count: usize) -> Vec<Picture> {
        let mut batch = Vec::new();
        while batch.len() < count {
            match self.next_picture() {
                Ok(Some(picture)) => batch.push(picture),
                ended => {
                    (self.player, self.failure) = (None, self.failure.take().or(ended.err()));
                    break;
                }
            }
        }
        batch
    }

    fn next_picture(&mut self) -> Result<Option<Picture>> {
        let Some(frame) = self.player.as_mut().map_or(Ok(None), |player| player.next_frame())?
        else {
            return Ok(None);
        };
        self.damage.add(frame.fault)?;
        self.next_number += 1;
        Ok(Some(Picture {
            number: self.next_number - 1,
            pixels: frame.pixels.to_vec(),
            palette: frame.palette.clone(),
        }))
    }

    /// The damage met on the way, in at most two messages.
    pub(crate) fn faults(self) -> impl Iterator<Item = Error> {
        self.damage.summary().into_iter().chain(self.failure)
    }
}
