//! Money, hearts, flasks, keys and clovers: how they are given, and picked up.

use super::{Extra, Fate, Flight, Kind, Look, Throw};
use crate::events::Sound;
use crate::lba1::actor::{ActorId, Hoard};
use crate::lba1::bricks::{Scenery, top_of};
use crate::lba1::overlays::Sign;
use crate::lba1::progress::{FULL_LIFE, MOST_MONEY};
use crate::lba1::space::{Extent, Point};
use crate::lba1::world::World;
use crate::sim::bonuses::{Bonus, SEARCH_STEPS};

pub(in crate::lba1) const MONEY_SPRITE: i16 = Bonus::Money.sprite();
pub(in crate::lba1) const KEY_SPRITE: i16 = Bonus::Key.sprite();

const APPEAR_SAMPLE: i16 = 11;
const COLLECT_SAMPLE: i16 = 97;
/// How long a bonus flies before scenery can stop it.
const LEAP_TICKS: i32 = 40;

/// A bonus that has been given.
#[derive(Debug, Clone, Copy)]
pub(super) struct Prize {
    kind: Bonus,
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
        let throw = self.cast.leap_from(id, self.cast[id].is_dead);
        if let Some(prize) = self.pick_bonus(self.cast[id].hoard, throw) {
            self.add_extra(Look::Sprite(prize.kind.sprite()), throw.from, Kind::Bonus(prize));
            self.sound_at(Sound::new(APPEAR_SAMPLE), throw.from);
        }
    }

    /// Gives whether a zone has let go of its bonus.
    pub(in crate::lba1) fn search_zone(&mut self, zone: Extent, hoard: Hoard) -> bool {
        let throw = self.cast.leap_out_of(zone);
        let Some(prize) = self.pick_bonus(hoard, throw) else { return false };
        let hidden = Kind::Bonus(Prize { is_hidden: true, ..prize });
        self.add_extra(Look::Sprite(prize.kind.sprite()), throw.from, hidden).is_some()
    }

    fn pick_bonus(&mut self, hoard: Hoard, throw: Throw) -> Option<Prize> {
        let count = Some(hoard.bonuses().count()).filter(|&count| count > 0)?;
        let kind = match hoard.bonuses().nth(self.random.below(count as i32) as usize)? {
            Bonus::Magic if self.progress.magic_level == 0 => Bonus::Life,
            kind => kind,
        };
        let flight = Some(Flight::of(throw));
        Some(Prize { kind, is_hidden: false, amount: hoard.amount, flight, is_leaping: true })
    }

    /// Lets those that have been hidden long enough start their leap again, in sight.
    pub(in crate::lba1) fn reveal_bonuses(&mut self) {
        for extra in self.extras.iter_mut() {
            if let Kind::Bonus(bonus @ Prize { is_hidden: true, .. }) = &mut extra.kind
                && self.clock - extra.since > SEARCH_STEPS
            {
                (bonus.is_hidden, extra.since) = (false, self.clock);
                self.outbox.send(self.camera.hear(Sound::new(APPEAR_SAMPLE), extra.position));
            }
        }
    }

    pub(super) fn move_bonus(&mut self, extra: &mut Extra, mut bonus: Prize) -> Fate {
        let (from, sprite) = (extra.position, bonus.kind.sprite());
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
            self.collect(bonus.kind, bonus.amount, extra.position);
            return Fate::Goes;
        }
        extra.kind = Kind::Bonus(bonus);
        Fate::Stays
    }

    pub(super) fn collect(&mut self, bonus: Bonus, amount: i16, position: Point) {
        self.sound_at(Sound::new(COLLECT_SAMPLE), position);
        if amount > 1 {
            self.overlays.show(Sign::Amount { amount, position }, self.clock);
        }
        self.overlays.show(Sign::Sprite { sprite: bonus.sprite(), pixel: [10, 30] }, self.clock);
        let progress = &mut self.progress;
        let (full_magic, boxes) = (progress.full_magic(), progress.clover_boxes);
        let (store, gain, most) = match bonus {
            Bonus::Money => (&mut progress.money, amount, MOST_MONEY),
            Bonus::Life => (&mut self.cast.hero_mut().life, amount, FULL_LIFE),
            Bonus::Magic if full_magic <= 0 => return,
            Bonus::Magic => (&mut progress.magic, amount.wrapping_mul(2), full_magic),
            Bonus::Key => (&mut progress.keys, amount, i16::MAX),
            Bonus::Clover => (&mut progress.clovers, amount, boxes),
        };
        *store = store.saturating_add(gain).min(most);
    }
}
