//! The hero holds up what he has found.

use vestige_raster::Rect;
use vestige_raster::lba1::Angle;

use super::dialogue::HERO_RAMP;
use super::models::{self, Exhibit, Puppet};
use super::{Backdrop, Context};
use crate::Picture;
use crate::events::Sound;
use crate::lba1::{ActorId, AnimationId, Answer, Dialogue, Item, Lba1, World};
use crate::show::{Screen, SpeechBox};
use crate::sim::talk::Words;
use crate::texts::COMMON_BANK;
use crate::ui::in_the_middle;

const FANFARE: i16 = 41;
/// He faces the player.
const HEADING: Angle = Angle::new(128);
/// From his feet to the middle of the item's frame.
const RAISED: i32 = 150;
const HALF_FRAME: i32 = 65;
const DISTANCE: i32 = 10_000;

pub(super) struct FoundItem {
    hero: Option<Puppet>,
    exhibit: Option<Exhibit>,
    centre: [i32; 2],
    light: [Angle; 2],
    words: Option<SpeechBox>,
}

impl FoundItem {
    pub(super) fn open(item: Item, world: &World, context: &mut Context) -> Self {
        let hero = world.cast.hero();
        let puppet = hero.figure().and_then(|figure| {
            let entity = world.hero.behaviour as usize;
            context.tolerate(models::puppet(
                &world.files,
                entity,
                AnimationId::FIND,
                &figure.pose,
            ))?
        });
        let [x, y] = world.camera.pixel(hero.position);
        let words = Words { bank: COMMON_BANK, text: item.0.into(), ramp: HERO_RAMP };
        context.play_sound(Sound::new(FANFARE));
        Self {
            hero: puppet,
            exhibit: Exhibit::load(item, context),
            centre: [x, y - RAISED],
            light: world.display.light,
            words: SpeechBox::open(&Dialogue::said(words, ActorId::HERO).in_a_box(), context),
        }
    }
}

impl Screen<Lba1> for FoundItem {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.hero.iter_mut().for_each(|puppet| _ = puppet.step(1));
        self.exhibit.iter_mut().for_each(Exhibit::turn);
        let is_over = match &mut self.words {
            Some(words) => words.step(context),
            None => context.goes_on() || context.skips(),
        };
        is_over.then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let Some(world) = backdrop.world else { return backdrop.scene() };
        let hero = self.hero.as_ref().map(|puppet| (puppet.pose(), HEADING));
        let mut picture = backdrop.scene_with_hero(world, hero);
        let frame = Rect::sized(self.centre[0], self.centre[1], 1, 1).inset(-HALF_FRAME);
        in_the_middle(&mut picture.canvas, |screen| {
            backdrop.skin.panel(screen, frame);
            if let Some(exhibit) = &self.exhibit {
                let inside = &mut screen.clipped(frame.inset(1));
                exhibit.draw(
                    inside,
                    self.centre,
                    DISTANCE,
                    models::light(self.light),
                    backdrop.options.detail,
                );
            }
            self.words.iter().for_each(|words| words.draw(screen, backdrop, false));
        });
        picture
    }
}
