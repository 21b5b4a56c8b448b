//! Pictures that fill the screen, one after another: logos, stills and pages of the story.

use std::collections::VecDeque;

use vestige_asset::Palette;
use vestige_raster::Canvas;

use super::fade::{DAWN, Fade, LONG, SHORT};
use super::speech_box::SpeechBox;
use super::{Backdrop, Context, Screen};
use crate::Picture;
use crate::lba1::media::Still;
use crate::lba1::{Answer, Dialogue};

#[derive(Debug, Clone, Copy)]
pub(in crate::lba1) struct Slide {
    pub(in crate::lba1) still: Still,
    /// With words, it stays until they have been read, and the next slide follows with no fade.
    pub(in crate::lba1) words: Option<Dialogue>,
    /// Without, it stays for so many ticks.
    pub(in crate::lba1) ticks: u32,
    pub(in crate::lba1) is_from_white: bool,
}

impl Slide {
    pub(in crate::lba1) fn timed(still: Still, ticks: u32) -> Self {
        Self { still, words: None, ticks, is_from_white: false }
    }

    pub(in crate::lba1) fn read(still: Still, words: Dialogue) -> Self {
        Self { words: Some(words), ..Self::timed(still, 0) }
    }
}

enum Phase {
    /// The fades that are still to come, the last first.
    Appearing(Vec<Fade>),
    Waiting(u32),
    Reading(SpeechBox),
    Leaving(Box<Fade>),
}

/// Skipping one skips the rest.
pub(in crate::lba1) struct Slides {
    slide: Slide,
    picture: Picture,
    phase: Phase,
    rest: VecDeque<Slide>,
}

impl Slides {
    /// A picture that cannot be read is left out, unless it has words.
    pub(in crate::lba1) fn open(
        slides: Vec<Slide>,
        context: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self::first_of(slides.into(), context)?))
    }

    fn first_of(mut rest: VecDeque<Slide>, context: &mut Context) -> Option<Self> {
        let (slide, picture) = std::iter::from_fn(|| rest.pop_front()).find_map(|slide| {
            let blank = || Picture {
                canvas: Canvas::original(),
                palette: context.media.skin.palette.clone(),
            };
            let has_words = |words: Dialogue| {
                context
                    .media
                    .text(words.bank, words.text, context.options)
                    .is_ok_and(|text| text.is_some())
            };
            let blank = slide.words.is_some_and(has_words).then(blank);
            Some((slide, context.tolerate(context.media.still(slide.still)).or(blank)?))
        })?;
        let (black, white) = (&Palette::BLACK, &Palette([[255; 3]; 256]));
        let fades = if slide.is_from_white {
            vec![Fade::new(white, &picture.palette, LONG), Fade::new(black, white, DAWN)]
        } else {
            vec![Fade::new(black, &picture.palette, SHORT)]
        };
        Some(Self { slide, picture, phase: Phase::Appearing(fades), rest })
    }

    fn stay(&mut self, context: &mut Context) {
        let words = self.slide.words.and_then(|words| SpeechBox::open(&words, context));
        self.phase = words.map_or(Phase::Waiting(self.slide.ticks), Phase::Reading);
    }

    fn leave(&mut self) {
        self.phase = Phase::Leaving(Box::new(Fade::new(&self.colours(), &Palette::BLACK, SHORT)));
    }

    /// Gives whether there is another.
    fn turn(&mut self, context: &mut Context) -> bool {
        let next = Self::first_of(std::mem::take(&mut self.rest), context);
        next.map(|next| *self = next).is_some()
    }

    fn colours(&self) -> Palette {
        match &self.phase {
            Phase::Appearing(fades) => fades.last().map(Fade::colours),
            Phase::Leaving(fade) => Some(fade.colours()),
            Phase::Waiting(_) | Phase::Reading(_) => None,
        }
        .unwrap_or_else(|| self.picture.palette.clone())
    }
}

impl Screen for Slides {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let is_cut_short = context.skips() || (context.goes_on() && self.slide.words.is_none());
        if context.skips() {
            self.rest.clear();
        }
        match &mut self.phase {
            Phase::Appearing(_) | Phase::Waiting(_) if is_cut_short => self.leave(),
            Phase::Appearing(fades) => {
                fades.pop_if(Fade::step);
                if fades.is_empty() {
                    self.stay(context);
                }
            }
            Phase::Waiting(0) => self.leave(),
            Phase::Waiting(ticks) => *ticks -= 1,
            Phase::Reading(words) => match words.step(context) {
                true if self.turn(context) => self.stay(context),
                true => self.leave(),
                false => {}
            },
            Phase::Leaving(fade) => {
                return ((fade.step() || is_cut_short) && !self.turn(context))
                    .then_some(Answer::Done);
            }
        }
        None
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut canvas = self.picture.canvas.clone();
        if let Phase::Reading(words) = &self.phase {
            words.draw_bare(&mut canvas.surface(), backdrop.media, !self.rest.is_empty());
        }
        Picture { canvas, palette: self.colours() }
    }
}
