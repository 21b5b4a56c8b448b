//! The hero blinks where a clover has brought him back, until the player is ready.

use super::{Backdrop, Context};
use crate::Picture;
use crate::events::Sound;
use crate::lba2::time::TICK;
use crate::lba2::{Answer, Lba2};
use crate::picture::Framing;
use crate::show::Screen;

const CHIME: i16 = 99;
// In milliseconds.
const LONGEST: i32 = 5000;
const BLINK: i32 = 256;

#[derive(Default)]
pub(super) struct Respite {
    age: i32,
}

impl Respite {
    fn shows_hero(&self) -> bool {
        self.age % BLINK >= BLINK / 3
    }
}

impl Screen<Lba2> for Respite {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age += TICK;
        if self.shows_hero() {
            context.sustain(Sound::new(CHIME), None);
        }
        (context.pressed.any() || self.age > LONGEST).then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let Some(world) = backdrop.world else { return backdrop.scene() };
        let framing = Framing { has_hero: self.shows_hero(), ..backdrop.framing() };
        backdrop.frame(world, framing, &backdrop.staging(None)).into()
    }
}
