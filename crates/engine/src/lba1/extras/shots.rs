//! What is thrown at actors, the hero's magic ball above all.

use super::{CHEST_HEIGHT, Chase, Extra, Fate, Flight, KEY_SPRITE, Kind, Look, Throw};
use crate::lba1::actor::ActorId;
use crate::lba1::bricks::Scenery;
use crate::lba1::contact::Blow;
use crate::lba1::space::Point;
use crate::lba1::world::World;
use crate::sim::bonuses::Bonus;
use crate::sim::bricks::AIR;

/// The ball's sprite and force at each magic level.
const BALLS: [(i16, i16); 5] = [(1, 4), (1, 4), (42, 6), (43, 8), (13, 10)];
const BOUNCES: u8 = 4;
const BOUNCE_SAMPLE: i16 = 86;
const RETURN_SPEED: i16 = 10_000;
/// On the way to a key, and back.
const FETCH_SPEEDS: [i16; 2] = [4000, 8000];

/// Flies until it meets something.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shot {
    flight: Flight,
    blow: Blow,
    /// Scenery does not stop it until it has once been clear of it.
    has_been_clear: bool,
    bounces: u8,
}

/// Follows an actor, through scenery.
#[derive(Debug, Clone, Copy)]
pub(super) struct Homing {
    chase: Chase,
    quarry: ActorId,
    blow: Blow,
}

/// The ball on its way to a key.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fetch {
    chase: Chase,
    key_slot: usize,
    /// The position and the amount of what was last in that slot.
    last_seen: (Point, i16),
}

fn blow(by: Option<ActorId>, force: i16) -> Blow {
    Blow { by, force, turns_to: None }
}

impl Shot {
    fn new(owner: ActorId, throw: Throw, force: i16) -> Self {
        Self {
            flight: Flight::of(throw),
            blow: blow(Some(owner), force),
            has_been_clear: false,
            bounces: 0,
        }
    }
}

impl World {
    pub(in crate::lba1) fn throw_shot(
        &mut self,
        owner: ActorId,
        throw: Throw,
        sprite: i16,
        force: i16,
    ) {
        self.add_extra(
            Look::Sprite(sprite),
            throw.from,
            Kind::Shot(Shot::new(owner, throw, force)),
        );
    }

    pub(in crate::lba1) fn throw_homing(
        &mut self,
        owner: ActorId,
        quarry: ActorId,
        throw: Throw,
        sprite: i16,
        force: i16,
    ) {
        let chase = Chase::new(throw.from, self.cast[quarry].position, throw.speed, self.clock);
        let homing = Homing { chase, quarry, blow: blow(Some(owner), force) };
        self.add_extra(Look::Sprite(sprite), throw.from, Kind::Homing(homing));
    }

    /// Nothing happens while the ball is out.
    pub(in crate::lba1) fn throw_ball(&mut self, throw: Throw) {
        if self.own.ball.is_some() {
            return;
        }
        let (sprite, force) = self.progress.by_magic_level(BALLS);
        let kind = match self.extras.find(|_, extra| extra.look == Look::Sprite(KEY_SPRITE)) {
            Some((key_slot, key)) => {
                let chase = Chase::new(throw.from, key.position, FETCH_SPEEDS[0], self.clock);
                Kind::Fetch(Fetch { chase, key_slot, last_seen: (key.position, key.amount()) })
            }
            None => {
                let bounces = if self.progress.magic > 0 { BOUNCES } else { 0 };
                Kind::Shot(Shot { bounces, ..Shot::new(ActorId::HERO, throw, force) })
            }
        };
        self.own.ball = self.add_extra(Look::Sprite(sprite), throw.from, kind);
        self.progress.magic = self.progress.magic.saturating_sub(1).max(0);
    }

    pub(super) fn move_shot(&mut self, slot: usize, extra: &mut Extra, mut shot: Shot) -> Fate {
        let (from, is_ball) = (extra.position, self.own.ball == Some(slot));
        let is_spent =
            !extra.fly(shot.flight, self.clock) || self.strike_with(extra, shot.blow).is_some();
        let is_clear = self.stage.room.obstacle_between(from, extra.position).is_none();
        let has_met_brick = !is_spent && !is_clear && shot.has_been_clear;
        shot.has_been_clear |= is_clear;
        if has_met_brick {
            self.add_extra(Look::Puff, from, Kind::Puff);
            if is_ball {
                self.varied_sound_at(BOUNCE_SAMPLE, 300, extra.position);
            }
        }
        if has_met_brick && is_ball && shot.bounces > 0 {
            let is_blocked = |point| self.stage.room.shape_at(point) != AIR;
            shot.flight = shot.flight.bounced([from, extra.position], is_blocked);
            (extra.position, extra.since, shot.bounces) = (from, self.clock, shot.bounces - 1);
        } else if has_met_brick || is_spent {
            if is_ball {
                self.return_ball(extra.position, returning(extra.look), RETURN_SPEED);
            }
            return Fate::Goes;
        }
        extra.kind = Kind::Shot(shot);
        Fate::Stays
    }

    pub(super) fn move_homing(
        &mut self,
        slot: usize,
        extra: &mut Extra,
        mut homing: Homing,
    ) -> Fate {
        let target = self.cast[homing.quarry].position.raised(CHEST_HEIGHT);
        if let Some(position) = homing.chase.step(extra.position, target, self.clock) {
            (extra.position, extra.kind) = (position, Kind::Homing(homing));
            if self.strike_with(extra, homing.blow) != Some(homing.quarry) {
                return Fate::Stays;
            }
        } else if homing.blow.force != 0 {
            self.hit(homing.quarry, homing.blow);
        }
        self.own.ball.take_if(|ball| *ball == slot);
        Fate::Goes
    }

    pub(super) fn move_fetch(&mut self, slot: usize, extra: &mut Extra, mut fetch: Fetch) -> Fate {
        let key = self.extras.get(fetch.key_slot).copied();
        fetch.last_seen = key.map_or(fetch.last_seen, |key| (key.position, key.amount()));
        let (target, amount) = fetch.last_seen;
        let next = fetch.chase.step(extra.position, target, self.clock);
        (extra.position, extra.kind) = (next.unwrap_or(extra.position), Kind::Fetch(fetch));
        let look = if next.is_none() || self.extra_touched(slot, extra) == Some(fetch.key_slot) {
            self.collect(Bonus::Key, amount, extra.position);
            self.extras.set(fetch.key_slot, None);
            Look::Sprite(KEY_SPRITE)
        } else if key.is_none() {
            returning(extra.look)
        } else {
            return Fate::Stays;
        };
        self.return_ball(extra.position, look, FETCH_SPEEDS[1]);
        Fate::Goes
    }

    fn return_ball(&mut self, from: Point, look: Look, speed: i16) {
        let chase = Chase::new(from, self.cast.hero().position, speed, self.clock);
        let homing = Homing { chase, quarry: ActorId::HERO, blow: blow(None, 0) };
        self.own.ball = self.add_extra(look, from, Kind::Homing(homing));
    }

    /// Strikes the first actor that an extra is in, and says who that was.
    fn strike_with(&mut self, extra: &Extra, blow: Blow) -> Option<ActorId> {
        let victim = self.actor_touched(extra, blow.by)?;
        if blow.force != 0 {
            self.hit(victim, blow);
        }
        Some(victim)
    }

    /// The slot of the first other extra that this one is in.
    fn extra_touched(&self, slot: usize, extra: &Extra) -> Option<usize> {
        let bounds = self.extra_bounds(extra)?;
        let touches =
            |other: &Extra| self.extra_bounds(other).is_some_and(|it| it.overlaps(bounds));
        self.extras
            .find(|other_slot, other| other_slot != slot && touches(other))
            .map(|found| found.0)
    }
}

/// How a ball of this colour looks on its way back.
fn returning(look: Look) -> Look {
    Look::Sprite(match look {
        Look::Sprite(42) => 109,
        Look::Sprite(43) => 110,
        _ => 44,
    })
}
