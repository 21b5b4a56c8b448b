//! The words "game over" fly towards the player.

use std::sync::Arc;

use vestige_raster::lba2::{Angle, Camera, Light, Model, Placement};

use super::curtain::Curtain;
use super::models::{self, Studio};
use super::{Backdrop, Context};
use crate::Picture;
use crate::events::Sound;
use crate::lba2::time::{TICK, part_way};
use crate::lba2::{Answer, Lba2};
use crate::show::{Opened, Screen};
use crate::sim::RESOURCES;
use crate::ui::in_the_middle;

const MODEL: usize = 7;
const CRASH: i16 = 15;
const DISTANCES: [i32; 2] = [5000, 200];
// In milliseconds.
const FLIGHT: i32 = 1000;
const WHOLE: i32 = FLIGHT + 3000;

pub(super) fn open(context: &mut Context) -> Opened<Lba2> {
    let words = context.tolerate(models::load(&context.media.files, RESOURCES, MODEL))?;
    Some(Box::new(GameOver { words, age: 0, curtain: Curtain::raised() }))
}

struct GameOver {
    words: Arc<Model>,
    age: i32,
    curtain: Curtain,
}

impl Screen<Lba2> for GameOver {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age += TICK;
        if (FLIGHT..FLIGHT + TICK).contains(&self.age) {
            context.play_sound(Sound::new(CRASH));
        }
        if self.age >= WHOLE || context.pressed.goes_back() {
            self.curtain.lower();
        }
        self.curtain.step().then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut canvas, level) = (backdrop.scene().canvas, Angle::ZERO);
        let distance = part_way(DISTANCES, self.age, FLIGHT);
        let camera = Camera::following(models::lens([320, 240], 200), [0; 3], [level; 3], distance);
        let studio = Studio { light: Light::new(level, level), ..Studio::new(backdrop) };
        in_the_middle(&mut canvas, |screen| {
            studio.draw(screen, &self.words.rigid(&camera, Placement::default()))
        });
        Picture { canvas, palette: self.curtain.dim(&backdrop.skin.palette) }
    }
}
