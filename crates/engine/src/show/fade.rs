//! Colours on their way to others.

use vestige_asset::Palette;

use super::{Backdrop, Context, Screen, Show};
use crate::Picture;
use crate::sim::Answer;
use crate::ui::blend;

/// How many ticks a game's fades take.
pub(crate) struct Fades {
    /// To or from one colour.
    pub short: u32,
    /// From one palette to another, or from white.
    pub long: u32,
    /// From black to white.
    pub dawn: u32,
}

pub(crate) struct Fade {
    from: Palette,
    to: Palette,
    done: u32,
    length: u32,
}

impl Fade {
    pub(crate) fn new(from: &Palette, to: &Palette, length: u32) -> Self {
        Self { from: from.clone(), to: to.clone(), done: 0, length }
    }

    /// Gives whether it has arrived.
    pub(crate) fn step(&mut self) -> bool {
        self.done += 1;
        self.done >= self.length
    }

    pub(crate) fn colours(&self) -> Palette {
        blend(&self.from, &self.to, self.done, self.length)
    }
}

/// By itself, it is the scene's.
impl<G: Show> Screen<G> for Fade {
    fn step(&mut self, _: &mut Context<G>) -> Option<Answer<G>> {
        Fade::step(self).then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop<G>) -> Picture {
        Picture { palette: self.colours(), ..backdrop.scene() }
    }
}
