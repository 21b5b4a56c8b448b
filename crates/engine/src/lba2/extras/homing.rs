//! Extras that follow something, through the scenery.

use super::ball::returning;
use super::sweep::has_met;
use super::{Extra, Flags, Look, Motion};
use crate::lba2::World;
use crate::lba2::space::{Extent, Point};
use crate::lba2::time::Pace;
use crate::sim::bonuses::Bonus;
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;
use crate::sim::time::Tick;

const FETCH_SPEED: i32 = 4000;

/// On its way to an actor.
#[derive(Debug, Clone, Copy)]
pub(super) struct Homing {
    pub quarry: ActorId,
    pub pace: Pace,
}

/// The ball on its way to a key.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fetch {
    pub key_slot: usize,
    pub pace: Pace,
}

impl Homing {
    /// The game sends it back as if it were on a parabola, whose origin and time are kept in the
    /// same fields as these. It then nearly always follows nobody, and so vanishes.
    pub(super) fn derail(&mut self, Point { x, y, z }: Point, now: Tick) {
        *self = Self { quarry: ActorId(now.0 as u8), pace: Pace::from_saved([x, y, z]) };
    }
}

impl Fetch {
    pub(super) fn new(key_slot: usize, now: Tick) -> Self {
        Self { key_slot, pace: Pace::new(FETCH_SPEED, now) }
    }
}

impl Extra {
    pub(super) fn homing(look: Look, from: Point, quarry: ActorId, speed: i32, now: Tick) -> Self {
        let motion = Motion::Homing(Homing { quarry, pace: Pace::new(speed, now) });
        Self { motion, ..Self::new(look, from, now) }
    }
}

fn centre(bounds: Extent) -> Point {
    bounds.min + Point::wrapped(bounds.size().map(|size| size / 2))
}

impl World {
    /// Gives its slot, if one was free.
    pub(in crate::lba2) fn throw_homing(
        &mut self,
        [owner, quarry]: [ActorId; 2],
        (sprite, force): (i16, u8),
        from: Point,
        speed: i32,
    ) -> Option<usize> {
        let shot = Extra::homing(Look::sprite(sprite), from, quarry, speed, self.clock);
        self.add_extra(Extra { owner: Some(owner), force, ..shot })
    }

    pub(super) fn move_homing(&mut self, extra: &mut Extra, mut homing: Homing) -> Fate {
        // A ball that has only just turned back waits for the next tick.
        if extra.is(Flags::BALL) && extra.since == self.clock {
            return Fate::Stays;
        }
        let (from, quarry) = (extra.position, &self.cast[homing.quarry]);
        extra.position = from.chasing(centre(quarry.bounds()), homing.pace.take(self.clock));
        extra.motion = Motion::Homing(homing);
        if quarry.life > 0 && self.strike_passed(extra, from) != Some(homing.quarry) {
            return Fate::Stays;
        }
        if extra.is(Flags::BALL) {
            self.extras.ball.slot = None;
        } else if extra.is(Flags::INHALED) {
            self.fill_horn(extra.amount.into());
            self.extras.inhaled = None;
        }
        Fate::Goes
    }

    pub(super) fn move_fetch(&mut self, extra: &mut Extra, mut fetch: Fetch) -> Fate {
        let (from, key) = (extra.position, self.extras.table.get(fetch.key_slot).copied());
        let end = self.extras.ends.get(fetch.key_slot).copied().unwrap_or(from);
        let target = key.map_or(end, |key| centre(key.bounds()));
        extra.position = from.chasing(target, fetch.pace.take(self.clock));
        let Some(key) = key else { return self.return_ball(extra, returning(extra.look)) };
        extra.motion = Motion::Fetch(fetch);
        let way = [extra.extent.at(from), extra.bounds()];
        let is_met = |slot, other: &Extra| {
            self.extras.ball.slot != Some(slot) && has_met(way, other.bounds())
        };
        if self.extras.table.find(is_met).is_none_or(|(slot, _)| slot != fetch.key_slot) {
            return Fate::Stays;
        }
        self.announce(&Extra { position: from, ..key }, true);
        self.take_keys(key.amount);
        self.extras.table.set(fetch.key_slot, None);
        self.return_ball(extra, Bonus::Key.sprite())
    }
}
