//! The hero turns to the player, and holds up what he has found.

use std::sync::Arc;

use vestige_raster::Rect;
use vestige_raster::lba2::{Angle, Model};

use super::dialogue;
use super::models::{self, Puppet, Studio};
use super::{Backdrop, Context, middle, part_way_between};
use crate::Picture;
use crate::events::Sound;
use crate::lba2::actor::ActorId;
use crate::lba2::animation::AnimationId;
use crate::lba2::progress::Item;
use crate::lba2::talk::HERO_RAMP;
use crate::lba2::time::{TICK, part_way};
use crate::lba2::view::StandIn;
use crate::lba2::{Answer, Lba2, World};
use crate::show::{Screen, SpeechBox};
use crate::sim::talk::Words;
use crate::texts::COMMON_BANK;
use crate::ui::in_the_middle;

const FANFARE: i16 = 6;
/// The heading in which he faces the player indoors.
const OUTWARDS: Angle = Angle::new(512);
const FRAME: Rect = Rect::new(256, 48, 384, 178);
/// Where the frame grows from, and where it shrinks to.
const SOURCE: Rect = Rect::new(320, 113, 320, 113);
const POCKET: Rect = Rect::new(16, 16, 16, 16);
/// A narrower one has no room for its corners.
const LEAST_FRAME: i32 = 12;
const FOCAL: i32 = 200;
const DISTANCE: i32 = 10_000;

// In milliseconds.
const TURNING: i32 = 500;
const GROWING: i32 = 400;
const SHRINKING: i32 = 300;
const TURNING_BACK: i32 = 400;

pub(super) struct FoundItem {
    model: Option<Arc<Model>>,
    words: Option<SpeechBox>,
    /// The hero's own, and the one towards the player, the short way round from it.
    headings: [i32; 2],
    hero: Option<Puppet>,
    /// What he does once he has turned, and then as he turns back.
    gestures: [Option<Puppet>; 2],
    age: i32,
    /// The age at which he started to put it away.
    dismissed: Option<i32>,
}

impl FoundItem {
    pub(super) fn open(item: Item, world: &World, context: &mut Context) -> Self {
        let (hero, number) = (world.cast.hero(), world.progress.model_of(item));
        let (heading, [x, _, z]) = (hero.heading.angle(), hero.position.way_to(world.eye()));
        let turn =
            (if world.is_outdoors() { Angle::towards(x, z) } else { OUTWARDS } - heading).signed();
        let first = if turn < 0 { AnimationId::TURN_RIGHT } else { AnimationId::TURN_LEFT };
        let [hero, gestures @ ..] = [first, AnimationId::FIND, AnimationId::IDLE]
            .map(|id| models::puppet(&hero.entity.1, id, hero.pose(), context));
        let words = Words { bank: COMMON_BANK, text: number.into(), ramp: HERO_RAMP };
        context.play_sound(Sound::new(FANFARE));
        let words =
            dialogue::line(words, world, context).and_then(|it| SpeechBox::open(&it, context));
        Self {
            model: context.tolerate(context.media.art.model(number.into())),
            words: words
                .map(|it| if context.options.subtitles { it } else { it.without_subtitles() }),
            headings: [heading.units(), heading.units() + turn],
            hero,
            gestures,
            age: 0,
            dismissed: None,
        }
    }

    fn take_up(&mut self, gesture: usize) {
        if let Some((last, next)) = self.hero.as_ref().zip(self.gestures[gesture].take()) {
            self.hero = Some(next.setting_off_from(last.pose()));
        }
    }

    /// The hero's heading, the item's frame and the lens that it is seen through.
    fn progress(&self) -> (i32, Rect, i32) {
        let ([own, outwards], age) = (self.headings, self.age);
        match self.dismissed.map(|start| age - start) {
            None => (
                part_way([own, outwards], age, TURNING),
                part_way_between([SOURCE, FRAME], age, GROWING),
                part_way([1, FOCAL], age, GROWING),
            ),
            Some(since) => (
                part_way([outwards, own], since, TURNING_BACK),
                part_way_between([FRAME, POCKET], since, SHRINKING),
                part_way([FOCAL, 1], since, SHRINKING),
            ),
        }
    }
}

impl Screen<Lba2> for FoundItem {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age = self.age.saturating_add(TICK);
        self.hero.iter_mut().for_each(|puppet| _ = puppet.step(TICK));
        if let Some(start) = self.dismissed {
            return (self.age - start >= TURNING_BACK).then_some(Answer::Done);
        }
        if self.age >= TURNING {
            self.take_up(0);
        }
        let is_over = match &mut self.words {
            Some(words) => words.step(context),
            None => context.goes_on() || context.skips() || (context.is_attract && self.age > 4000),
        };
        if is_over {
            (self.words, self.dismissed) = (None, Some(self.age));
            self.take_up(1);
        }
        None
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let Some(world) = backdrop.world else { return backdrop.scene() };
        let (heading, frame, focal) = self.progress();
        let (actor, heading) = (ActorId::HERO, Angle::new(heading));
        let stand_in = self.hero.as_ref().map(|it| StandIn { actor, pose: it.pose(), heading });
        let mut picture: Picture =
            backdrop.frame(world, backdrop.framing(), &backdrop.staging(stand_in)).into();
        in_the_middle(&mut picture.canvas, |screen| {
            if frame.width() >= LEAST_FRAME {
                backdrop.skin.pane(screen, frame);
            }
            if let Some(model) = &self.model {
                let (inside, lens) =
                    (&mut screen.clipped(frame.inset(1)), models::lens(middle(frame), focal));
                Studio::new(backdrop).draw_item(
                    inside,
                    model,
                    lens,
                    DISTANCE,
                    self.age.wrapping_mul(2),
                );
            }
            self.words.iter().for_each(|words| words.draw(screen, backdrop, false));
        });
        picture
    }
}
