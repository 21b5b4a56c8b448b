//! The parts of a programme, and screens that follow one another.

use std::collections::VecDeque;

use vestige_asset::Result;

use super::{Backdrop, Context, Opened, Screen, Show, Slide, Slides};
use crate::Picture;
use crate::sim::{Answer, Opening, Simulation};

/// Opens a screen when its turn has come.
pub(crate) type Opener<G> = Box<dyn FnOnce(&mut Context<G>) -> Opened<G>>;

/// One part of a programme.
pub(crate) enum Act<G: Show> {
    Screen(Opener<G>),
    Game(Box<Simulation<G>>),
    /// A game that the programme can do without, and that is started only when its turn has come.
    Interlude(fn(&mut Context<G>) -> Result<Simulation<G>>),
}

impl<G: Show> Act<G> {
    pub(crate) fn screen(open: impl FnOnce(&mut Context<G>) -> Opened<G> + 'static) -> Self {
        Self::Screen(Box::new(open))
    }

    pub(crate) fn slides(slides: Vec<Slide>) -> Self {
        Self::screen(|context| Slides::open(slides, context))
    }

    /// One that takes no time.
    pub(crate) fn cue(give: impl FnOnce(&mut Context<G>) + 'static) -> Self {
        Self::screen(|context| {
            give(context);
            None
        })
    }
}

impl<G: Show> Context<'_, G> {
    pub(crate) fn start_game(&self, opening: Opening) -> Result<Simulation<G>> {
        Simulation::start(&self.media.files, opening, self.seed)
    }
}

/// Several screens as one. Its answer is the last that was more than [`Answer::Done`].
pub(crate) struct Series<G: Show> {
    screen: Box<dyn Screen<G>>,
    rest: VecDeque<Opener<G>>,
    answer: Answer<G>,
}

impl<G: Show> Series<G> {
    pub(crate) fn open(openers: Vec<Opener<G>>, context: &mut Context<G>) -> Opened<G> {
        let mut rest = openers.into();
        let screen = first_of(&mut rest, context)?;
        Some(Box::new(Self { screen, rest, answer: Answer::Done }))
    }
}

fn first_of<G: Show>(openers: &mut VecDeque<Opener<G>>, context: &mut Context<G>) -> Opened<G> {
    std::iter::from_fn(|| openers.pop_front()).find_map(|open| open(context))
}

impl<G: Show> Screen<G> for Series<G> {
    fn step(&mut self, context: &mut Context<G>) -> Option<Answer<G>> {
        match self.screen.step(context)? {
            Answer::Done => {}
            answer => self.answer = answer,
        }
        let Some(next) = first_of(&mut self.rest, context) else { return Some(self.answer) };
        self.screen = next;
        None
    }

    fn draw(&self, backdrop: &Backdrop<G>) -> Picture {
        self.screen.draw(backdrop)
    }
}
