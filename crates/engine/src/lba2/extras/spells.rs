//! The sparks of the lightning spell, and those that circle the hero as a shield.

use super::{Extra, Flags, Look, Motion};
use crate::events::{Event, Sound};
use crate::lba2::World;
use crate::lba2::actor::State;
use crate::lba2::hits::IMMUNITY;
use crate::lba2::space::{Angle, Point};
use crate::lba2::time::Pace;
use crate::sim::actor::Traits;
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;

/// Each spell has two rings of so many sparks. They are numbered, and number 0 leads.
const RING: u8 = 8;
/// The time from one spark of a ring to the next.
const GAP: i32 = 40;

const LIGHTNING_SPRITE: i16 = 21;
const BOLT_SPEED: i32 = 15_000;
const RISE_SAMPLE: i16 = 102;
const THUNDER_SAMPLE: i16 = 100;

const SHIELD_SPRITE: i16 = 30;
/// The magic that the shield uses up in a second.
const DRAIN: i32 = 2;
/// With no more magic than this, it blinks and beeps.
const LOW_MAGIC: u8 = 15;
const HUM_SAMPLE: i16 = 90;
const ALARM_SAMPLE: i16 = 91;
const SHIELD_VOLUME: u8 = 50;

/// A spark of the lightning.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spark {
    pub number: u8,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// In a spiral, up to above the caster's head.
    Winding,
    Crackling,
    /// Into the sky.
    Rising,
}

/// A spark of the shield.
#[derive(Debug, Clone, Copy)]
pub(super) struct Orbit {
    pub number: u8,
    /// Only the leader's is used.
    pub drain: Pace,
}

fn place_in_ring(number: u8) -> i32 {
    (number % RING).into()
}

impl Spark {
    /// From the caster's feet.
    fn winding(self, age: i32) -> Point {
        let side = if self.number < RING { Angle::ZERO } else { Angle::HALF };
        Point::new(0, 1000 + age, 600 - age / 2).turned(Angle::new(age.wrapping_mul(8)) + side)
    }
}

impl Orbit {
    /// From the hero's feet.
    fn offset(self, age: i32) -> Point {
        let (height, speed) = if self.number < RING { (900, 5) } else { (400, -5) };
        let sine = (Angle::new(age.wrapping_mul(13)).sin_cos().0 * 16_384.0).round() as i32;
        Point::new(0, height + (sine >> 6), 500).turned(Angle::new(age.wrapping_mul(speed)))
    }
}

impl Extra {
    /// Whether lightning strikes as it goes.
    pub(super) fn calls_lightning(&self) -> bool {
        matches!(self.motion, Motion::Spark(Spark { number: 0, .. }))
    }
}

impl World {
    /// It takes all the magic that there is.
    pub(in crate::lba2) fn cast_lightning(&mut self, caster: ActorId) {
        for number in 0..2 * RING {
            let (spark, place) = (Spark { number, stage: Stage::Winding }, place_in_ring(number));
            let look = Look::Sprite { sprite: LIGHTNING_SPRITE, scale: 106 - 7 * place };
            let position = self.cast[caster].position + spark.winding(place * GAP);
            self.add_spark(
                Extra::new(look, position, self.clock + -place * GAP),
                Motion::Spark(spark),
                caster,
            );
        }
        self.progress.magic = 0;
    }

    fn add_spark(&mut self, spark: Extra, motion: Motion, caster: ActorId) {
        self.add_extra(Extra { motion, flags: Flags::TRANSPARENT, owner: Some(caster), ..spark });
    }

    pub(super) fn move_spark(&mut self, extra: &mut Extra, spark: Spark) -> Fate {
        let (now, feet) = (self.clock, self.cast[extra.thrower()].position);
        let (age, place) = ((now - extra.since).max(0), place_in_ring(spark.number));
        let next = |stage| Motion::Spark(Spark { stage, ..spark });
        match (spark.stage, age) {
            (Stage::Winding, ..=1000) => extra.position = feet + spark.winding(age),
            (Stage::Winding, _) => {
                (extra.motion, extra.since) =
                    (next(Stage::Crackling), now + (place - i32::from(RING)) * GAP);
            }
            (Stage::Crackling, ..=500) => {
                let [x, z] = [(); 2].map(|()| self.random.around_zero(300));
                extra.position = feet + Point::new(x, 2000, z);
            }
            (Stage::Crackling, _) => {
                (extra.motion, extra.since) = (next(Stage::Rising), now);
                if spark.number == 0 {
                    self.sound_at(Sound::new(RISE_SAMPLE), 500, extra.position);
                }
            }
            (Stage::Rising, ..=500) => extra.position = feet.raised(2000 + 15 * age + 100 * place),
            (Stage::Rising, _) => return Fate::Goes,
        }
        Fate::Stays
    }

    /// Sends a bolt down on everyone in sight, from as high as the leading spark has risen.
    pub(super) fn strike_with_lightning(&mut self, leader: &Extra) {
        let (caster, power) = (leader.thrower(), self.ball_force());
        self.extras.table.retain(|extra| !matches!(extra.motion, Motion::Spark(_)));
        let chest = self.cast[caster].position.raised(1000);
        self.sound_at(Sound::new(THUNDER_SAMPLE), 500, Point { y: chest.y, ..leader.position });
        self.flash(500);
        for id in self.cast.ids().filter(|&id| id != caster) {
            let actor = &mut self.cast[id];
            if !actor.is_in(State::ON_SCREEN) || !actor.is_visible() || actor.armour >= IMMUNITY {
                continue;
            }
            // It kills whoever the ball could harm, even if the greatest force would not.
            let is_fatal = actor.armour <= power.into();
            let harm = i16::from(u8::MAX).saturating_sub(actor.armour);
            if is_fatal && harm < actor.life {
                actor.life -= harm;
            }
            let from = Point { y: leader.position.y, ..actor.position };
            let bolt =
                Extra::homing(Look::sprite(LIGHTNING_SPRITE), from, id, BOLT_SPEED, self.clock);
            self.add_spark(
                Extra { force: if is_fatal { u8::MAX } else { power }, ..bolt },
                bolt.motion,
                caster,
            );
        }
    }

    pub(in crate::lba2) fn raise_shield(&mut self) {
        for number in 0..2 * RING {
            let (orbit, place) =
                (Orbit { number, drain: Pace::new(DRAIN, self.clock) }, place_in_ring(number));
            let look = Look::Sprite { sprite: SHIELD_SPRITE, scale: 70 + 7 * place };
            let spark = Extra::new(look, self.cast.hero().position, self.clock + place * GAP);
            self.add_spark(spark, Motion::Orbit(orbit), ActorId::HERO);
        }
    }

    pub(in crate::lba2) fn drop_shield(&mut self) {
        self.extras.table.retain(|extra| !matches!(extra.motion, Motion::Orbit(_)));
        for sample in [HUM_SAMPLE, ALARM_SAMPLE] {
            self.outbox.send(Event::StopSample(sample));
        }
    }

    pub(super) fn move_orbit(&mut self, extra: &mut Extra, mut orbit: Orbit) -> Fate {
        if orbit.number == 0 {
            self.progress.magic =
                self.progress.magic.wrapping_sub(orbit.drain.take(self.clock) as u8);
            if self.progress.magic == 0 {
                self.toggle_shield();
                return Fate::Goes;
            }
            self.cast[extra.thrower()].traits.insert(Traits::UNTOUCHABLE);
            self.sound_shield(extra);
        }
        extra.flags.set(Flags::BLINKS, self.progress.magic <= LOW_MAGIC);
        extra.position =
            self.cast[extra.thrower()].position + orbit.offset(self.clock - extra.since);
        extra.motion = Motion::Orbit(orbit);
        Fate::Stays
    }

    fn sound_shield(&mut self, leader: &Extra) {
        self.keep_playing(HUM_SAMPLE, SHIELD_VOLUME, leader.position);
        if self.progress.magic <= LOW_MAGIC {
            self.keep_playing(ALARM_SAMPLE, SHIELD_VOLUME, leader.position);
        } else if leader.is(Flags::BLINKS) {
            self.outbox.send(Event::StopSample(ALARM_SAMPLE));
        }
    }
}
