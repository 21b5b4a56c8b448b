//! What is thrown, and flies until it meets something.

use vestige_formats::adeline::effects::Sequence;

use super::{Change, Extra, Flags, Growth, Look, Motion, STEP, Throw};
use crate::lba2::World;
use crate::lba2::hero::BallKey;
use crate::lba2::space::{Angle, Point};
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;

const STAR: Missile = Missile::Shape(0, Growth { scales: [2500; 2], duration: 0, spin: 1000 });
const PUFF: Missile = Missile::Shape(1, Growth { scales: [1000, 4000], duration: 100, spin: 0 });
/// One flies for each so many points of harm.
const HARM_PER_STAR: usize = 5;
const MOST_STARS: usize = 5;

/// Something to throw. Each that does harm has its force last.
#[derive(Debug, Clone, Copy)]
pub(in crate::lba2) enum Missile<'a> {
    Sprite(Look, u8),
    /// An entry of `OBJFIX.HQR`, and the time in which it turns over, or -1 to point ahead.
    Model([i16; 2], u8),
    Sequence(&'a Sequence),
    Shape(i16, Growth),
}

impl Missile<'_> {
    /// Still at rest.
    fn made(self, position: Point, heading: Angle, world: &World) -> Extra {
        let blank = |look| Extra::new(look, position, world.clock);
        let flags = Flags::MEETS_ACTORS | Flags::MEETS_SCENERY;
        match self {
            Self::Sprite(look, force) => Extra { flags, force, ..blank(look) },
            Self::Model([model, period], force) => {
                let change = Change::Tumble(if period > 0 { period / STEP as i16 } else { period });
                let look = Look::Model { model, tilt: Angle::ZERO, heading };
                Extra { flags, force, change, ..blank(look) }
            }
            Self::Sequence(&Sequence {
                sprites: [first, last],
                duration,
                scale,
                transparency,
                force,
            }) => {
                let mut flags =
                    if force > 0 { flags | Flags::LEAVING_SCENERY } else { Flags::empty() };
                flags.set(Flags::TRANSPARENT, transparency != 0);
                let sprites = [first, last.wrapping_add(1)];
                let change = Change::Sequence { sprites, duration: duration as i16 };
                Extra { flags, force, change, ..blank(Look::Sprite { sprite: first, scale }) }
            }
            Self::Shape(shape, growth @ Growth { scales: [scale, last], .. }) => Extra {
                flags: Flags::MEETS_SCENERY | Flags::NO_SHADOW,
                // The game keeps the second size in a word.
                change: Change::Growth(Growth { scales: [scale, (last as i16).into()], ..growth }),
                ..blank(Look::Shape { shape, scale, angle: Angle::ZERO })
            },
        }
    }
}

/// What a keyframe may go on to say of the shot that it has thrown.
impl Extra {
    pub(in crate::lba2) fn set_impact(&mut self, impact: i32) {
        self.impact.get_or_insert(impact);
    }

    pub(in crate::lba2) fn allow_parry(&mut self, force: u8) {
        self.parried_force.get_or_insert(force);
    }

    pub(in crate::lba2) fn make_transparent(&mut self) {
        self.flags.insert(Flags::TRANSPARENT);
    }

    /// The game takes it only in place of a scale of 0, which no sprite is thrown with. A model's
    /// tilt is kept in the same field.
    pub(in crate::lba2) fn set_scale(&mut self, scale: i32) {
        if let Look::Model { tilt: tilt @ Angle::ZERO, .. } = &mut self.look {
            *tilt = Angle::new(scale);
        }
    }
}

impl World {
    /// Gives its slot, if one was free.
    pub(in crate::lba2) fn throw(
        &mut self,
        missile: Missile,
        throw: Throw,
        owner: ActorId,
    ) -> Option<usize> {
        let mut extra =
            Extra { owner: Some(owner), ..missile.made(throw.from, throw.heading, self) };
        extra.launch(throw, self.clock);
        self.add_extra(extra)
    }

    /// Shows sprites on the spot.
    pub(in crate::lba2) fn play_sequence(
        &mut self,
        sequence: &Sequence,
        at: Point,
        owner: ActorId,
    ) {
        self.add_extra(Extra {
            owner: Some(owner),
            ..Missile::Sequence(sequence).made(at, Angle::ZERO, self)
        });
    }

    /// Throws a piece of something that bursts, after `delay`. It can strike even its owner.
    pub(in crate::lba2) fn scatter(
        &mut self,
        missile: Missile,
        throw: Throw,
        owner: ActorId,
        delay: i32,
    ) {
        let since = self.clock + delay;
        if let Some(piece) =
            self.throw(missile, throw, owner).and_then(|slot| self.extras.get_mut(slot))
        {
            piece.since = since;
            piece.flags.insert(Flags::STRIKES_OWNER | Flags::LEAVING_OWNER);
            piece.flags.set(Flags::WAITING, delay != 0);
        }
    }

    /// Sends stars flying from someone who has been hurt this much.
    pub(in crate::lba2) fn see_stars(&mut self, from: Point, harm: i32) {
        for _ in (0..harm).step_by(HARM_PER_STAR).take(MOST_STARS) {
            let heading = Angle::new(self.random.below(Angle::TURN));
            let climb = Angle::new(512 + self.random.below(1024));
            self.throw_for_a_time(
                STAR,
                Throw { from, heading, climb, speed: 50, weight: 20 },
                2000,
            );
        }
    }

    fn puff(&mut self, from: Point) {
        let (heading, climb) = (Angle::ZERO, Angle::ZERO);
        self.throw_for_a_time(PUFF, Throw { from, heading, climb, speed: 0, weight: 0 }, 100);
    }

    fn throw_for_a_time(&mut self, missile: Missile, throw: Throw, lifetime: i16) {
        if let Some(extra) =
            self.throw(missile, throw, ActorId::HERO).and_then(|slot| self.extras.get_mut(slot))
        {
            extra.lifetime = Some(lifetime);
        }
    }

    pub(super) fn move_shot(&mut self, extra: &mut Extra) -> Fate {
        let from = extra.position;
        let is_shape = matches!(extra.look, Look::Shape { .. });
        if let Some(flight) = extra.flight() {
            extra.fly(flight, self.clock);
            let is_lost =
                if is_shape { extra.position.y < 0 } else { !extra.position.is_in_range() };
            if extra.is(Flags::BALL) && (is_lost || self.hero.ball_key == BallKey::Recalled) {
                return self.burst_ball_aloud(extra);
            } else if is_lost {
                return Fate::Goes;
            }
        }
        if extra.is(Flags::MEETS_ACTORS) && self.meet_actor(extra, from) == Fate::Goes {
            return Fate::Goes;
        }
        let shape = extra.is(Flags::MEETS_SCENERY).then(|| self.scenery_met(extra)).flatten();
        let Some(shape) = shape else { return Fate::Stays };
        match extra.impact {
            Some(impact) => self.run_impact(impact, from, extra.thrower()),
            None if is_shape => {}
            None => self.puff(from),
        }
        if extra.is(Flags::BALL) {
            self.bounce_ball(extra, from)
        } else if extra.is(Flags::DART) {
            self.land_dart(extra, from, shape)
        } else {
            Fate::Goes
        }
    }

    fn meet_actor(&mut self, extra: &mut Extra, from: Point) -> Fate {
        let Some(victim) = self.strike_touched(extra) else { return Fate::Stays };
        if let Some(impact) = extra.impact {
            self.run_impact(impact, from, extra.thrower());
        }
        if extra.is(Flags::BALL) {
            return self.burst_ball(extra);
        } else if !extra.is(Flags::DART) {
            return Fate::Goes;
        }
        if self.cast[victim].is_visible() {
            extra.drop_dart(self.clock);
        }
        Fate::Stays
    }

    /// The point of its model from which an actor has fired, if the shot is yet to be put there.
    pub(in crate::lba2) fn muzzle_point(&self, id: ActorId) -> Option<usize> {
        let shot = self.extras.table.get(self.cast[id].own.muzzle_shot?)?;
        usize::try_from(shot.position.x).ok()
    }

    /// See [`Self::muzzle_point`].
    pub(in crate::lba2) fn place_muzzle_shot(&mut self, id: ActorId, muzzle: Point) {
        let shot = self.cast[id].own.muzzle_shot.take().and_then(|slot| self.extras.get_mut(slot));
        if let Some(Extra { position, motion: Motion::Flight(flight), .. }) = shot {
            (*position, flight.origin) = (muzzle, muzzle);
        }
    }
}
