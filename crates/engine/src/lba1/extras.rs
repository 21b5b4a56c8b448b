//! The short-lived things in a scene: shots, the ball, bonuses, stars and puffs.

mod bonuses;
mod chase;
mod shots;

use bonuses::Prize;
pub(super) use bonuses::{KEY_SPRITE, MONEY_SPRITE};
use chase::Chase;
use shots::{Fetch, Homing, Shot};
use vestige_raster::lba1::Angle;

use super::Lba1;
use super::actor::ActorId;
use super::bricks::Scenery;
use super::space::{Extent, Point};
use super::time::{SECOND, Tick, part_way};
use super::world::World;
use crate::sim::bonuses::{LIFETIME_SECONDS, has_blinked};
use crate::sim::flight::{self, Fate};
use crate::table::Table;

/// All the extras of a scene.
pub(crate) type Extras = Table<Extra, 50>;

type Throw = flight::Throw<i16>;
type Flight = flight::Flight<i16>;

/// How far above its feet an actor is struck, and aimed at.
const CHEST_HEIGHT: i16 = 1000;
const EXPLOSION_SPRITES: [i32; 2] = [97, 100];

/// What an extra is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    /// An entry of `SPRITES.HQR`.
    Sprite(i16),
    /// The outline of a star, which spins with the clock.
    Star,
    /// The outline of a cloud, which grows from [`Extra::since`].
    Puff,
}

/// Something short-lived.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Extra {
    /// What it is drawn as.
    pub look: Look,
    /// Where it is.
    pub position: Point,
    /// When it appeared, or last bounced.
    pub since: Tick,
    kind: Kind,
}

#[derive(Debug, Clone, Copy)]
enum Kind {
    Star(Flight),
    Puff,
    Explosion,
    Bonus(Prize),
    Shot(Shot),
    Homing(Homing),
    Fetch(Fetch),
}

impl Extra {
    /// A bonus is hidden for a while after its zone is searched, and blinks before it vanishes.
    pub(crate) fn is_visible(&self, now: Tick) -> bool {
        let Kind::Bonus(bonus) = self.kind else { return true };
        !(bonus.is_hidden || self.lifetime().is_some() && has_blinked::<Lba1>(self.since, now))
    }

    fn lifetime(&self) -> Option<i32> {
        match self.kind {
            Kind::Star(_) => Some(2 * SECOND),
            Kind::Puff => Some(5),
            Kind::Explosion => Some(40),
            Kind::Bonus(_) if self.look != Look::Sprite(KEY_SPRITE) => {
                Some(LIFETIME_SECONDS * SECOND)
            }
            _ => None,
        }
    }

    /// Goes to where `flight` has brought it. Gives `false` if that is outside the room.
    fn fly(&mut self, flight: Flight, now: Tick) -> bool {
        self.position = flight.position(now - self.since);
        self.position.is_in_range()
    }
}

impl World {
    pub(super) fn move_extras(&mut self) {
        for slot in 0..Extras::SIZE {
            if let Some(mut extra) = self.extras.get(slot).copied() {
                let fate = self.move_extra(slot, &mut extra);
                self.extras.set(slot, (fate == Fate::Stays).then_some(extra));
            }
        }
    }

    fn move_extra(&mut self, slot: usize, extra: &mut Extra) -> Fate {
        let (from, age) = (extra.position, self.clock - extra.since);
        if extra.lifetime().is_some_and(|ticks| age >= ticks) {
            return Fate::Goes;
        }
        match extra.kind {
            Kind::Puff => Fate::Stays,
            Kind::Explosion => {
                extra.look = Look::Sprite(part_way(EXPLOSION_SPRITES, age, 30) as i16);
                Fate::Stays
            }
            Kind::Star(flight) => {
                let is_free = extra.fly(flight, self.clock)
                    && self.stage.room.obstacle_between(from, extra.position).is_none();
                if is_free { Fate::Stays } else { Fate::Goes }
            }
            Kind::Bonus(bonus) => self.move_bonus(extra, bonus),
            Kind::Shot(shot) => self.move_shot(slot, extra, shot),
            Kind::Homing(homing) => self.move_homing(slot, extra, homing),
            Kind::Fetch(fetch) => self.move_fetch(slot, extra, fetch),
        }
    }

    /// Gives its slot, if one was free.
    fn add_extra(&mut self, look: Look, position: Point, kind: Kind) -> Option<usize> {
        self.extras.add(|| Extra { look, position, since: self.clock, kind })
    }

    /// Sends a star flying from an actor that is hurt.
    pub(super) fn see_stars(&mut self, id: ActorId) {
        let from = self.cast[id].position.raised(CHEST_HEIGHT);
        self.extras.add(|| {
            let heading = Angle::new(self.random.below(Angle::TURN));
            let climb = Angle::new(128 + self.random.below(256));
            let flight = Flight::of(Throw { from, heading, climb, speed: 50, weight: 20 });
            Extra { look: Look::Star, position: from, since: self.clock, kind: Kind::Star(flight) }
        });
    }

    pub(super) fn explode(&mut self, position: Point) {
        self.add_extra(Look::Sprite(EXPLOSION_SPRITES[0] as i16), position, Kind::Explosion);
    }

    /// The room that an extra takes up. Outlines have none.
    fn extra_bounds(&self, extra: &Extra) -> Option<Extent> {
        let Look::Sprite(sprite) = extra.look else { return None };
        Some(self.own.sprite_bounds.extent(sprite).at(extra.position))
    }

    /// The first actor that an extra is in, but for `owner`.
    fn actor_touched(&self, extra: &Extra, owner: Option<ActorId>) -> Option<ActorId> {
        let bounds = self.extra_bounds(extra)?;
        let mut others =
            self.cast.iter().filter(|&(id, actor)| actor.looks.is_some() && Some(id) != owner);
        others.find(|(_, actor)| bounds.overlaps(actor.bounds())).map(|(id, _)| id)
    }
}
