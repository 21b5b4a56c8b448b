//! Any frame of a movie, in any order, and just as playing from the start would give it.

use std::collections::BTreeMap;

use super::{Anatomy, Movie, Player};
use crate::{Error, Palette, Result};

/// What the checkpoints of one movie may take together.
const MEMORY: usize = 64 << 20;
/// Roughly what a decoder keeps for each pixel.
const BYTES_A_PIXEL: usize = 6;
const CLOSEST_CHECKPOINTS: usize = 16;

/// A frame that can be kept.
#[derive(Debug, Clone, PartialEq)]
pub struct Still {
    /// From 0.
    pub number: usize,
    /// See [`Frame::pixels`](super::Frame::pixels).
    pub pixels: Vec<u8>,
    /// The colours in force.
    pub palette: Palette,
    /// Damage that spoilt it.
    pub fault: Option<Error>,
    /// How it was coded, where its format can say.
    pub anatomy: Option<Anatomy>,
}

/// A decoder, and the number of the frame that it would give next.
type Standing<'a> = (usize, Box<dyn Player + 'a>);

/// Starts from the nearest key frame, or from a copy of a decoder that has passed that way.
pub struct Seeker<'a> {
    movie: &'a dyn Movie,
    spacing: usize,
    checkpoints: BTreeMap<usize, Box<dyn Player + 'a>>,
    current: Option<Standing<'a>>,
    /// Goes through the movie once, to leave all its checkpoints.
    surveyor: Option<Standing<'a>>,
}

impl<'a> Seeker<'a> {
    /// Decodes nothing yet.
    pub fn new(movie: &'a dyn Movie) -> Self {
        let shape = movie.shape();
        let room = MEMORY / (shape.width * shape.height * BYTES_A_PIXEL).max(1);
        let spacing = shape.frames.div_ceil(room.max(1)).max(CLOSEST_CHECKPOINTS);
        let surveyor = Some((0, movie.play()));
        Self { movie, spacing, checkpoints: BTreeMap::new(), current: None, surveyor }
    }

    /// `None` past the last, and if `is_wanted` says no on the way there.
    pub fn frame(&mut self, number: usize, is_wanted: impl Fn() -> bool) -> Result<Option<Still>> {
        let mut standing = self.nearest(number);
        while standing.0 < number {
            if !is_wanted() || !self.pass(&mut standing)? {
                self.current = Some(standing);
                return Ok(None);
            }
        }
        let (_, mut player) = standing;
        let Some(frame) = player.next_frame()? else { return Ok(None) };
        let (pixels, palette, fault) = (frame.pixels.to_vec(), frame.palette.clone(), frame.fault);
        let anatomy = player.anatomy();
        self.current = Some((number + 1, player));
        Ok(Some(Still { number, pixels, palette, fault, anatomy }))
    }

    /// Decodes one frame for the sake of later seeking. False once every frame is within reach.
    pub fn survey(&mut self) -> bool {
        let Some(mut surveyor) = self.surveyor.take() else { return false };
        // Damage is reported to whoever asks for the frame.
        let goes_on = self.pass(&mut surveyor).unwrap_or(false);
        self.surveyor = goes_on.then_some(surveyor);
        goes_on
    }

    fn nearest(&mut self, number: usize) -> Standing<'a> {
        let checkpoint = self.checkpoints.range(..=number).next_back();
        let least = checkpoint.map_or(0, |(next, _)| *next);
        let current = self.current.take().filter(|(next, _)| (least..=number).contains(next));
        let known = current.or_else(|| checkpoint.map(|(next, it)| (*next, it.duplicate())));
        let from = known.as_ref().map_or(0, |(next, _)| *next);
        let is_far = number - from > self.spacing;
        let key = is_far.then(|| self.movie.play_from_key(from + 1..=number)).flatten();
        key.or(known).unwrap_or_else(|| (0, self.movie.play()))
    }

    /// False at the end.
    fn pass(&mut self, (next, player): &mut Standing<'a>) -> Result<bool> {
        if next.is_multiple_of(self.spacing) {
            self.checkpoints.entry(*next).or_insert_with(|| player.duplicate());
        }
        let goes_on = player.next_frame()?.is_some();
        *next += usize::from(goes_on);
        Ok(goes_on)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;
    use crate::{Frame, FrameRate, MovieShape, Sound};

    const FRAMES: usize = 1000;

    /// Each frame is the one before it, plus 1. It counts the frames that are decoded.
    #[derive(Default)]
    struct Counting(AtomicUsize);

    #[derive(Clone)]
    struct Counter<'a>(&'a Counting, [u8; 2]);

    impl Movie for Counting {
        fn shape(&self) -> MovieShape {
            let rate = FrameRate { frames: 1, seconds: 1 };
            MovieShape { width: 2, height: 1, frames: FRAMES, rate }
        }

        fn sounds(&self) -> Vec<Sound> {
            Vec::new()
        }

        fn play(&self) -> Box<dyn Player + '_> {
            Box::new(Counter(self, [0; 2]))
        }
    }

    impl Player for Counter<'_> {
        fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
            let shown = u16::from_le_bytes(self.1) + 1;
            self.0.0.fetch_add(1, Relaxed);
            self.1 = shown.to_le_bytes();
            let frame = Frame { pixels: &self.1, palette: &Palette::BLACK, fault: None };
            Ok((usize::from(shown) <= FRAMES).then_some(frame))
        }

        fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
        where
            Self: 'a,
        {
            Box::new(self.clone())
        }
    }

    #[test]
    fn after_the_survey_no_frame_is_further_than_one_checkpoint() {
        let movie = Counting::default();
        let mut seeker = Seeker::new(&movie);
        while seeker.survey() {}
        for number in (0..FRAMES).rev().chain((0..FRAMES).step_by(37)) {
            movie.0.store(0, Relaxed);
            let still = seeker.frame(number, || true).unwrap().unwrap();
            assert_eq!(still.pixels, (number as u16 + 1).to_le_bytes());
            assert!(movie.0.load(Relaxed) <= CLOSEST_CHECKPOINTS);
        }
        assert_eq!(seeker.frame(FRAMES + 5, || true), Ok(None));
    }

    #[test]
    fn a_search_that_is_given_up_loses_no_work() {
        let movie = Counting::default();
        let mut seeker = Seeker::new(&movie);
        assert_eq!(seeker.frame(900, || movie.0.load(Relaxed) < 100), Ok(None));
        assert!(seeker.frame(200, || true).unwrap().is_some());
        assert_eq!(movie.0.load(Relaxed), 201);
    }
}
