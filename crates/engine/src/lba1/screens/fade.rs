//! Colours on their way to others.

use vestige_asset::Palette;

use super::{Backdrop, Context, Screen};
use crate::Picture;
use crate::lba1::{Answer, Tint};
use crate::ui::blend;

/// The original takes a step at each refresh of its screen, which has 60 a second.
const fn ticks(refreshes: u32) -> u32 {
    refreshes * 50 / 60
}

/// To or from one colour.
pub(super) const SHORT: u32 = ticks(51);
/// From one palette to another, or from white.
pub(super) const LONG: u32 = ticks(101);
/// From black to white.
pub(super) const DAWN: u32 = ticks(256);

pub(super) struct Fade {
    from: Palette,
    to: Palette,
    done: u32,
    length: u32,
}

impl Fade {
    pub(super) fn new(from: &Palette, to: &Palette, length: u32) -> Self {
        Self { from: from.clone(), to: to.clone(), done: 0, length }
    }

    /// Gives whether it has arrived.
    pub(super) fn step(&mut self) -> bool {
        self.done += 1;
        self.done >= self.length
    }

    pub(super) fn colours(&self) -> Palette {
        blend(&self.from, &self.to, self.done, self.length)
    }
}

pub(super) struct SceneFade(Fade);

impl SceneFade {
    pub(super) fn open(from: Tint, to: Tint, context: &Context) -> Self {
        let length = if from.palette().and(to.palette()).is_some() { LONG } else { SHORT };
        Self(Fade::new(&context.media.tint(from), &context.media.tint(to), length))
    }
}

impl Screen for SceneFade {
    fn step(&mut self, _: &mut Context) -> Option<Answer> {
        self.0.step().then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        Picture { palette: self.0.colours(), ..backdrop.scene() }
    }
}
