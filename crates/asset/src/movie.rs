//! Movies, decoded a frame at a time so that their length costs no memory.

mod seeker;

use std::ops::RangeInclusive;

pub use seeker::{Seeker, Still};

use crate::{Error, Fields, Palette, Result, Sound, Source, limits};

/// So many frames in so many seconds. Neither is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FrameRate {
    /// The numerator.
    pub frames: u32,
    /// The denominator.
    pub seconds: u32,
}

/// What is known of a movie before any frame is decoded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MovieShape {
    /// The width of every frame.
    pub width: usize,
    /// The height of the tallest frame.
    pub height: usize,
    /// The number of frames.
    pub frames: usize,
    /// The speed.
    pub rate: FrameRate,
}

impl MovieShape {
    /// Refuses more pixels than a file of `size` bytes may give: a frame can be coded in no bytes.
    pub fn check(self, size: u64) -> Result<()> {
        limits::total_output(size).check((self.width * self.height).saturating_mul(self.frames))
    }
}

/// One picture, lent until the next is decoded.
pub struct Frame<'a> {
    /// Palette indices, in whole rows from the top.
    pub pixels: &'a [u8],
    /// The colours in force.
    pub palette: &'a Palette,
    /// Damage that spoilt this picture. The movie goes on, so that its sound stays in step.
    pub fault: Option<Error>,
}

/// How a frame was coded, for those who study its format.
#[derive(Debug, Clone, PartialEq)]
pub struct Anatomy {
    /// The width and height of a tile.
    pub side: usize,
    /// The names of the ways in which a tile can be coded.
    pub families: &'static [&'static str],
    /// Row by row: each tile's family, and its opcode.
    pub tiles: Vec<(usize, u8)>,
    /// What else is stored with the frame, such as a camera.
    pub facts: Fields,
}

/// Data for a game's engine that travels in a movie, and whose meaning is unknown.
pub struct Attachment {
    /// What the format calls it.
    pub kind: String,
    /// The number of the frame that follows it.
    pub frame: usize,
    /// As stored.
    pub bytes: Source,
}

/// A movie that any number of players can decode at once.
pub trait Movie: Send + Sync {
    /// Size, length and speed.
    fn shape(&self) -> MovieShape;

    /// The sound tracks, each starting with the first frame.
    fn sounds(&self) -> Vec<Sound>;

    /// The number that the format gives each of [`Movie::sounds`].
    fn track_numbers(&self) -> Vec<usize> {
        (0..self.sounds().len()).collect()
    }

    /// How tall its frames are meant to be shown.
    fn display_height(&self) -> usize {
        self.shape().height
    }

    /// A decoder standing before the first frame.
    fn play(&self) -> Box<dyn Player + '_>;

    /// A frame among these that needs no earlier one, and a decoder standing before it.
    fn play_from_key(&self, _: RangeInclusive<usize>) -> Option<(usize, Box<dyn Player + '_>)> {
        None
    }

    /// What is timed to the frames but is neither picture nor sound, such as a camera's path.
    fn timeline(&self) -> Option<Fields> {
        None
    }

    /// The engine's data, in file order.
    fn attachments(&self) -> Vec<Attachment> {
        Vec::new()
    }
}

/// Decodes a movie's frames in order.
pub trait Player: Send {
    /// The next picture, or `None` after the last.
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>>;

    /// An independent decoder at the same frame.
    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a;

    /// Of the frame that was given last.
    fn anatomy(&self) -> Option<Anatomy> {
        None
    }
}

/// Counts the damaged frames of one playing.
#[derive(Default)]
pub struct FrameDamage {
    first: Option<Error>,
    count: u64,
}

impl FrameDamage {
    /// Takes a frame's [`Frame::fault`]. Fails when the movie should be given up.
    pub fn add(&mut self, fault: Option<Error>) -> Result<()> {
        let Some(fault) = fault else { return Ok(()) };
        limits::DAMAGED_FRAMES.check(self.count + 1)?;
        self.first.get_or_insert(fault);
        self.count += 1;
        Ok(())
    }

    /// All of it in one message.
    pub fn summary(self) -> Option<Error> {
        self.first.map(|first| match self.count {
            1 => first,
            count => first.within(format!("the first of {count} damaged frames")),
        })
    }
}
