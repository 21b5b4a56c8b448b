//! Pictures that fill the screen, one after another: logos, stills and pages of the story.

use std::collections::VecDeque;

use vestige_asset::Palette;
use vestige_raster::{Canvas, Rect};

use super::{Backdrop, Context, Fade, Fades, Line, Opened, Screen, Show, SpeechBox, Still};
use crate::Picture;
use crate::sim::Answer;
use crate::ui::brightest;

/// The rows that a dripping picture gains in a tick.
const DRIP: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entrance {
    FromBlack,
    /// After a dawn.
    FromWhite,
    /// From the top, with its last row smeared over the rest of the screen.
    Dripping,
}

#[derive(Debug, Clone)]
pub(crate) struct Slide {
    pub still: Still,
    /// With words, it stays until they have been read, and the next slide follows with no fade.
    pub words: Option<Line>,
    /// Without, it stays for so many ticks.
    pub ticks: u32,
    /// Written on it in white from the start.
    pub caption: Option<Line>,
    pub entrance: Entrance,
}

impl Slide {
    pub(crate) fn timed(still: Still, ticks: u32) -> Self {
        Self { still, words: None, ticks, caption: None, entrance: Entrance::FromBlack }
    }

    pub(crate) fn read(still: Still, words: Line) -> Self {
        Self { words: Some(words), ..Self::timed(still, 0) }
    }
}

enum Phase {
    /// The fades that are still to come, the last first.
    Appearing(Vec<Fade>),
    /// As far as this row.
    Dripping(i32),
    Waiting(u32),
    Reading(SpeechBox),
    Leaving(Box<Fade>),
}

/// Skipping one skips the rest.
pub(crate) struct Slides {
    slide: Slide,
    picture: Picture,
    caption: Option<SpeechBox>,
    phase: Phase,
    rest: VecDeque<Slide>,
}

impl Slides {
    /// A picture that cannot be read is left out, unless it has words.
    pub(crate) fn open<G: Show>(slides: Vec<Slide>, context: &mut Context<G>) -> Opened<G> {
        Some(Box::new(Self::first_of(slides.into(), context)?))
    }

    fn first_of<G: Show>(mut rest: VecDeque<Slide>, context: &mut Context<G>) -> Option<Self> {
        let mut slides = std::iter::from_fn(|| rest.pop_front());
        let (mut picture, slide) =
            slides.find_map(|slide| Some((picture_of(&slide, context)?, slide)))?;
        let caption = slide.caption.as_ref().and_then(|caption| {
            picture.palette.0[usize::from(brightest(caption.words.ramp))] = [u8::MAX; 3];
            SpeechBox::open(caption, context).map(SpeechBox::at_once)
        });
        let (black, white) = (&Palette::BLACK, &Palette([[u8::MAX; 3]; 256]));
        let (colours, Fades { short, long, dawn }) = (&picture.palette, G::FADES);
        let phase = match slide.entrance {
            Entrance::FromBlack => Phase::Appearing(vec![Fade::new(black, colours, short)]),
            Entrance::FromWhite => Phase::Appearing(vec![
                Fade::new(white, colours, long),
                Fade::new(black, white, dawn),
            ]),
            Entrance::Dripping => Phase::Dripping(0),
        };
        Some(Self { slide, picture, caption, phase, rest })
    }

    fn stay<G: Show>(&mut self, context: &mut Context<G>) {
        let words = self.slide.words.as_ref().and_then(|words| SpeechBox::open(words, context));
        self.phase = words.map_or(Phase::Waiting(self.slide.ticks), Phase::Reading);
    }

    fn leave<G: Show>(&mut self) {
        self.phase =
            Phase::Leaving(Box::new(Fade::new(&self.colours(), &Palette::BLACK, G::FADES.short)));
    }

    /// Gives whether there is another.
    fn turn<G: Show>(&mut self, context: &mut Context<G>) -> bool {
        let next = Self::first_of(std::mem::take(&mut self.rest), context);
        next.map(|next| *self = next).is_some()
    }

    fn colours(&self) -> Palette {
        match &self.phase {
            Phase::Appearing(fades) => fades.last().map(Fade::colours),
            Phase::Leaving(fade) => Some(fade.colours()),
            Phase::Dripping(_) | Phase::Waiting(_) | Phase::Reading(_) => None,
        }
        .unwrap_or_else(|| self.picture.palette.clone())
    }
}

fn picture_of<G: Show>(slide: &Slide, context: &mut Context<G>) -> Option<Picture> {
    let (media, options) = (context.media, context.options);
    let is_there = |Line { words, .. }: &Line| {
        matches!(media.line(words.bank, words.text, options), Ok(Some(_)))
    };
    let blank = || Picture { canvas: Canvas::original(), palette: media.skin.palette.clone() };
    let picture = context.tolerate(slide.still.read(&media.files));
    picture.or_else(|| slide.words.as_ref().is_some_and(is_there).then(blank))
}

impl<G: Show> Screen<G> for Slides {
    fn step(&mut self, context: &mut Context<G>) -> Option<Answer<G>> {
        let is_cut_short = context.skips() || (context.goes_on() && self.slide.words.is_none());
        if context.skips() {
            self.rest.clear();
        }
        match &mut self.phase {
            Phase::Appearing(_) | Phase::Waiting(_) if is_cut_short => self.leave::<G>(),
            Phase::Appearing(fades) => {
                fades.pop_if(Fade::step);
                if fades.is_empty() {
                    self.stay(context);
                }
            }
            Phase::Dripping(row) if *row + DRIP > Canvas::ORIGINAL.bottom => self.stay(context),
            Phase::Dripping(row) => *row += DRIP,
            Phase::Waiting(0) => self.leave::<G>(),
            Phase::Waiting(ticks) => *ticks -= 1,
            Phase::Reading(words) => match words.step(context) {
                true if self.turn(context) => self.stay(context),
                true => self.leave::<G>(),
                false => {}
            },
            Phase::Leaving(fade) => {
                return ((Fade::step(fade) || is_cut_short) && !self.turn(context))
                    .then_some(Answer::Done);
            }
        }
        None
    }

    fn draw(&self, backdrop: &Backdrop<G>) -> Picture {
        let mut canvas = self.picture.canvas.clone();
        let screen = &mut canvas.surface();
        match &self.phase {
            Phase::Reading(words) => words.draw(screen, backdrop, !self.rest.is_empty()),
            &Phase::Dripping(row) => {
                let last = Rect { top: row, bottom: row, ..Canvas::ORIGINAL };
                (row..=Canvas::ORIGINAL.bottom)
                    .for_each(|y| screen.copy(&self.picture.canvas, last, 0, y));
            }
            _ => {}
        }
        self.caption.iter().for_each(|caption| caption.draw(screen, backdrop, false));
        Picture { canvas, palette: self.colours() }
    }
}
