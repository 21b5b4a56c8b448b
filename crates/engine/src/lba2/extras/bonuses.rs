//! How bonuses are picked and given, and how they come to rest.

use super::{Extra, Flags, Look, Motion, Throw};
use crate::events::Sound;
use crate::lba2::World;
use crate::lba2::progress::{FULL_CHARGE, FULL_LIFE, Item, Variable};
use crate::lba2::space::{Angle, Extent, Point};
use crate::sim::actor::Hoard;
use crate::sim::bonuses::{Bonus, LIFETIME_SECONDS};
use crate::sim::bricks::AIR;
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;
use crate::sim::space::{CELL_HEIGHT, ROOM_EDGE};
use crate::sim::time::Tick;

pub(super) const APPEAR_SAMPLE: i16 = 3;
const EMPTY_HORN_SAMPLE: i16 = 10;
/// How far a bonus may miss the hero, from side to side.
const HEADING_SPREAD: i32 = 300;
/// The need of a hero who has just enough of something.
const ENOUGH: i32 = 256;

impl Extra {
    fn bonus(sprite: i16, amount: i16, throw: Throw, now: Tick) -> Self {
        Self {
            flags: Flags::BONUS | Flags::LEAVING_SCENERY,
            lifetime: (sprite != Bonus::Key.sprite()).then_some(LIFETIME_SECONDS as i16 * 1000),
            amount: if amount == 0 { 1 } else { amount },
            ..Self::thrown(Look::sprite(sprite), throw, now)
        }
    }
}

impl World {
    /// Throws out an actor's bonus, even if it has given its last.
    pub(in crate::lba2) fn give_bonus(&mut self, id: ActorId) {
        let (hoard, is_dead) =
            (self.cast[id].hoard, self.cast[id].is_dead || self.cast[id].life <= 0);
        let Some(sprite) = self.pick_bonus(hoard) else { return };
        let throw = self.cast.leap_from(id, is_dead);
        let throw = if is_dead { throw } else { self.gone_astray(throw) };
        self.add_bonus(Extra::bonus(sprite, hoard.amount, throw, self.clock));
        self.sound_at(Sound::new(APPEAR_SAMPLE), 0, throw.from);
    }

    /// Gives whether a zone has let go of its bonus.
    pub(in crate::lba2) fn search_zone(&mut self, zone: Extent, hoard: Hoard) -> bool {
        let Some(sprite) = self.pick_bonus(hoard) else { return false };
        let throw = self.gone_astray(self.cast.leap_out_of(zone));
        let bonus = Extra::bonus(sprite, hoard.amount, throw, self.clock);
        self.add_bonus(Extra { flags: bonus.flags | Flags::HIDDEN, ..bonus })
    }

    /// Lets up to `most` hearts out of the horn.
    pub(in crate::lba2) fn blow_horn(&mut self, from: Point, heading: Angle, most: i16) {
        let charge = self.horn_charge() as i16;
        if charge <= 0 {
            return self.sound_at(Sound::new(EMPTY_HORN_SAMPLE), 0, from);
        }
        let throw = Throw { from, heading, climb: Angle::new(400), speed: 50, weight: 16 };
        let hearts = charge.min(most);
        if self.add_bonus(Extra::bonus(Bonus::Life.sprite(), hearts, throw, self.clock)) {
            self.fill_horn(-i32::from(hearts));
            self.sound_at(Sound::new(APPEAR_SAMPLE), 0, from);
        }
    }

    fn gone_astray(&mut self, throw: Throw) -> Throw {
        Throw {
            heading: throw.heading + Angle::new(self.random.around_zero(HEADING_SPREAD)),
            ..throw
        }
    }

    /// Gives whether there was room. A key must not be lost, and so may take another sprite's.
    fn add_bonus(&mut self, bonus: Extra) -> bool {
        let is_key = |extra: &Extra| extra.look.is_sprite(Bonus::Key.sprite());
        let can_yield =
            |_, extra: &Extra| matches!(extra.look, Look::Sprite { .. }) && !is_key(extra);
        if is_key(&bonus)
            && self.extras.is_full()
            && let Some((slot, _)) = self.extras.table.find(can_yield)
        {
            self.extras.table.set(slot, None);
        }
        self.add_extra(bonus).is_some()
    }

    /// The sprite of what the hero needs most, or of anything if he lacks nothing.
    fn pick_bonus(&mut self, hoard: Hoard) -> Option<i16> {
        let neediest = hoard.bonuses().min_by_key(|&bonus| -self.need_of(bonus))?;
        let bonus = match self.need_of(neediest) > ENOUGH {
            true => neediest,
            false => {
                hoard.bonuses().nth(self.random.below(hoard.bonuses().count() as i32) as usize)?
            }
        };
        Some(match bonus {
            Bonus::Money => self.progress.coin_sprite(),
            _ => bonus.sprite(),
        })
    }

    /// What the hero should have against what he has. See [`ENOUGH`].
    fn need_of(&self, bonus: Bonus) -> i32 {
        let (progress, life) = (&self.progress, i32::from(self.cast.hero().life));
        // Up to `little`, he might as well have none.
        let (wanted, had, little) = match bonus {
            Bonus::Money => (
                if progress[Variable::CHAPTER] == 4 { 150 } else { 50 },
                progress.money().into(),
                0,
            ),
            Bonus::Life if progress.has(Item::HORN) => {
                (i32::from(FULL_LIFE) + FULL_CHARGE, life.saturating_add(self.horn_charge()), 15)
            }
            Bonus::Life => (FULL_LIFE.into(), life, 10),
            Bonus::Magic => (progress.full_magic().into(), progress.magic.into(), 0),
            Bonus::Key | Bonus::Clover => return 0,
        };
        wanted * ENOUGH / if had > little { had } else { 1 }
    }

    pub(super) fn move_bonus(&mut self, extra: &mut Extra) -> Fate {
        let (from, Some(flight)) = (extra.position, extra.flight()) else {
            return self.offer(extra);
        };
        extra.fly(flight, self.clock);
        let Point { x, y, z } = extra.position;
        if !extra.position.is_in_range() {
            let within = |value: i32| value.clamp(0, ROOM_EDGE.into());
            extra.lie_at(Point::new(within(x), y.max(0), within(z)));
            return self.offer(extra);
        }
        let Some(shape) = self.scenery_met(extra) else { return Fate::Stays };
        if extra.is(Flags::DROPPING)
            || self.seen_shape_at(extra.position.raised(CELL_HEIGHT)) == AIR
        {
            extra.lie_at(self.resting_place(extra.position, shape, extra.extent.min.y));
        } else {
            extra.plummet(from, self.clock);
            extra.flags.insert(Flags::DROPPING);
            self.sound_at(Sound { pitch: 6000, ..Sound::new(APPEAR_SAMPLE) }, 500, from);
        }
        Fate::Stays
    }
}

impl Extra {
    fn lie_at(&mut self, position: Point) {
        (self.position, self.motion) = (position, Motion::Still);
        self.flags.remove(Flags::DROPPING);
    }
}
