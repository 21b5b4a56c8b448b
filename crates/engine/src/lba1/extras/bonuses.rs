//! Money, hearts, flasks, keys and clovers: how they are given, and picked up.

use vestige_raster::lba1::Angle;

use super::{Extra, Fate, Flight, Kind, Look, Throw};
use crate::events::Sound;
use crate::lba1::actor::{ActorId, Hoard};
use crate::lba1::bricks::{Scenery, top_of};
use crate::lba1::overlays::Sign;
use crate::lba1::progress::{FULL_LIFE, MOST_MONEY};
use crate::lba1::space::{Extent, Point};
use crate::lba1::world::World;

// The sprite of each kind is one less than its bit in a hoard.
pub(in crate::lba1) const MONEY_SPRITE: i16 = 3;
const LIFE_SPRITE: i16 = 4;
const MAGIC_SPRITE: i16 = 5;
pub(in crate::lba1) const KEY_SPRITE: i16 = 6;
const CLOVER_SPRITE: i16 = 7;

const APPEAR_SAMPLE: i16 = 11;
const COLLECT_SAMPLE: i16 = 97;
/// How long a zone's bonus stays hidden.
const SEARCH_TICKS: i32 = 35;
/// How long a bonus flies before scenery can stop it.
const LEAP_TICKS: i32 = 40;

#[derive(Debug, Clone, Copy)]
pub(super) struct Bonus {
    pub is_hidden: bool,
    amount: i16,
    /// `None` once it has come to rest.
    flight: Option<Flight>,
    is_leaping: bool,
}

impl Extra {
    pub(super) fn amount(&self) -> i16 {
        if let Kind::Bonus(bonus) = self.kind { bonus.amount } else { 0 }
    }
}

impl World {
    /// Throws out an actor's bonus, even if it has given its last.
    pub(in crate::lba1) fn give_bonus(&mut self, id: ActorId) {
        let actor = &self.cast[id];
        let (hoard, from) = (actor.hoard, if actor.is_dead { actor.position } else { actor.top() });
        let (heading, climb) = if actor.is_dead {
            (Angle::ZERO, Angle::QUARTER)
        } else {
            (self.towards_hero(from), Angle::new(200))
        };
        if let Some(sprite) = self.pick_bonus(hoard) {
            self.add_extra(Look::Sprite(sprite), from, leap(hoard, from, [heading, climb], false));
            self.sound_at(Sound::new(APPEAR_SAMPLE), from);
        }
    }

    /// Gives whether a zone has let go of its bonus.
    pub(in crate::lba1) fn search_zone(&mut self, zone: Extent, hoard: Hoard) -> bool {
        let from = Point { y: zone.max.y, ..zone.min.halfway_to(zone.max) };
        let kind = leap(hoard, from, [self.towards_hero(from), Angle::new(180)], true);
        self.pick_bonus(hoard)
            .and_then(|sprite| self.add_extra(Look::Sprite(sprite), from, kind))
            .is_some()
    }

    fn towards_hero(&self, from: Point) -> Angle {
        from.bearing(self.cast.hero().position).angle
    }

    fn pick_bonus(&mut self, hoard: Hoard) -> Option<i16> {
        let mut sprites =
            (MONEY_SPRITE..=CLOVER_SPRITE).filter(|sprite| hoard.kinds >> (sprite + 1) & 1 == 1);
        let count = Some(sprites.clone().count()).filter(|&count| count > 0)?;
        let sprite = sprites.nth(self.random.below(count as i32) as usize)?;
        Some(if sprite == MAGIC_SPRITE && self.progress.magic_level == 0 {
            LIFE_SPRITE
        } else {
            sprite
        })
    }

    /// Lets those that have been hidden long enough start their leap again, in sight.
    pub(in crate::lba1) fn reveal_bonuses(&mut self) {
        for extra in self.extras.iter_mut() {
            if let Kind::Bonus(bonus @ Bonus { is_hidden: true, .. }) = &mut extra.kind
                && self.clock - extra.since > SEARCH_TICKS
            {
                (bonus.is_hidden, extra.since) = (false, self.clock);
                self.outbox.send(self.camera.hear(Sound::new(APPEAR_SAMPLE), extra.position));
            }
        }
    }

    pub(super) fn move_bonus(&mut self, extra: &mut Extra, mut bonus: Bonus) -> Fate {
        let (from, Look::Sprite(sprite)) = (extra.position, extra.look) else { return Fate::Goes };
        if bonus.flight.is_some_and(|flight| !extra.fly(flight, self.clock)) {
            bonus.flight = None;
        } else if bonus.is_leaping {
            bonus.is_leaping = self.clock - extra.since <= LEAP_TICKS;
        } else if bonus.flight.is_some() {
            if let Some(ground) = self.stage.room.obstacle_between(from, extra.position) {
                extra.position.y = top_of::<i16>(ground.cell())
                    .wrapping_sub(self.own.sprite_bounds.extent(sprite).min.y);
                bonus.flight = None;
            }
        } else if self.actor_touched(extra, None) == Some(ActorId::HERO) {
            self.collect(sprite, bonus.amount, extra.position);
            return Fate::Goes;
        }
        extra.kind = Kind::Bonus(bonus);
        Fate::Stays
    }

    /// Gives the hero the bonus that looks like `sprite`.
    pub(super) fn collect(&mut self, sprite: i16, amount: i16, position: Point) {
        self.sound_at(Sound::new(COLLECT_SAMPLE), position);
        if amount > 1 {
            self.overlays.show(Sign::Amount { amount, position }, self.clock);
        }
        self.overlays.show(Sign::Sprite { sprite, pixel: [10, 30] }, self.clock);
        let progress = &mut self.progress;
        let (full_magic, boxes) = (progress.full_magic(), progress.clover_boxes);
        let (store, gain, most) = match sprite {
            MONEY_SPRITE => (&mut progress.money, amount, MOST_MONEY),
            LIFE_SPRITE => (&mut self.cast.hero_mut().life, amount, FULL_LIFE),
            MAGIC_SPRITE if full_magic > 0 => {
                (&mut progress.magic, amount.wrapping_mul(2), full_magic)
            }
            KEY_SPRITE => (&mut progress.keys, amount, i16::MAX),
            CLOVER_SPRITE => (&mut progress.clovers, amount, boxes),
            _ => return,
        };
        *store = store.saturating_add(gain).min(most);
    }
}

fn leap(hoard: Hoard, from: Point, [heading, climb]: [Angle; 2], is_hidden: bool) -> Kind {
    let flight = Some(Flight::of(Throw { from, heading, climb, speed: 40, weight: 15 }));
    Kind::Bonus(Bonus { is_hidden, amount: hoard.amount, flight, is_leaping: true })
}
