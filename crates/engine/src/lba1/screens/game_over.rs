//! The words "game over" spin towards the player.

use std::sync::Arc;

use vestige_audio::Cue;
use vestige_formats::adeline::body::lba1::Body;
use vestige_raster::Rect;
use vestige_raster::lba1::{Angle, Placement, Pose};

use super::{Backdrop, Context, models};
use crate::Picture;
use crate::events::Sound;
use crate::lba1::media::RESOURCES;
use crate::lba1::time::SECOND;
use crate::lba1::{Answer, Lba1, Tint};
use crate::show::Screen;
use crate::ui::in_the_middle;

const MODEL: usize = 21;
const CRASH: i16 = 37;
const WINDOW: Rect = Rect::new(120, 120, 519, 359);
const DISTANCES: [i32; 2] = [40_000, 3200];
// In ticks.
const ONE_TURN: i32 = 2 * SECOND;
const FLIGHT: i32 = 5 * ONE_TURN;
const WHOLE: i32 = FLIGHT + 3 * SECOND;

pub(super) struct GameOver {
    words: Arc<Body>,
    age: i32,
}

impl GameOver {
    pub(super) fn open(context: &mut Context) -> Option<Self> {
        let words = context.tolerate(context.media.files.cached(RESOURCES, MODEL, Body::read))?;
        context.stop_sounds();
        context.output.cues.extend((!context.media.is_disc_playing()).then_some(Cue::FadeMusic));
        Some(Self { words, age: 0 })
    }
}

impl Screen<Lba1> for GameOver {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age += 1;
        if self.age == FLIGHT {
            context.play_sound(Sound::new(CRASH));
        }
        (self.age >= WHOLE || context.pressed.goes_back()).then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut canvas = backdrop.scene().canvas;
        let (flown, [far, near]) = (self.age.min(FLIGHT), DISTANCES);
        let angles = [0, -flown * Angle::TURN / ONE_TURN, 0].map(Angle::new);
        let camera =
            models::lens([320, 240]).aimed([0; 3], angles, far + (near - far) * flown / FLIGHT);
        let light =
            models::light(backdrop.world.map(|world| world.display.light).unwrap_or_default());
        in_the_middle(&mut canvas, |screen| {
            let model = (&*self.words, &Pose::rest(&self.words));
            models::draw(
                &mut screen.clipped(WINDOW),
                model,
                Placement::default(),
                &camera,
                light,
                backdrop.options.detail,
            );
        });
        Picture { canvas, palette: backdrop.media.tint(Tint::Normal) }
    }
}
