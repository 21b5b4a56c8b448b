//! Money, hearts, flasks, keys and clovers: how they leap out, and how long they stay.

use super::Ruleset;
use super::actor::{AngleOf, HeadingOf, Hoard};
use super::cast::{ActorId, Cast};
use super::flight::Throw;
use super::space::{Compass, Extent, Point};
use super::time::Tick;

/// How long any bonus but a key stays.
pub(crate) const LIFETIME_SECONDS: i32 = 20;
/// How many steps of a flight a zone's bonus stays hidden for.
pub(crate) const SEARCH_STEPS: i32 = 35;

/// In the order of their bits in a [`Hoard`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bonus {
    Money,
    Life,
    Magic,
    Key,
    Clover,
}

impl Bonus {
    pub(crate) const ALL: [Self; 5] =
        [Self::Money, Self::Life, Self::Magic, Self::Key, Self::Clover];

    /// The same in both games, but for LBA2's coins.
    pub(crate) const fn sprite(self) -> i16 {
        3 + self as i16
    }
}

impl Hoard {
    /// What it may give.
    pub(crate) fn bonuses(self) -> impl Iterator<Item = Bonus> + Clone {
        Bonus::ALL.into_iter().filter(move |&bonus| self.kinds >> (4 + bonus as u16) & 1 == 1)
    }
}

/// Whether a bonus that has lain since then is out of sight, as it blinks before it vanishes.
pub(crate) fn has_blinked<G: Ruleset>(since: Tick, now: Tick) -> bool {
    let steps = now.0.wrapping_add(since.0) / (G::SECOND / 50) as u32;
    now - since >= (LIFETIME_SECONDS - 3) * G::SECOND && steps & 8 != 0
}

impl<G: Ruleset> Cast<G> {
    /// How a bonus leaves an actor: straight up from its remains, or else from its head.
    pub(crate) fn leap_from(&self, id: ActorId, is_dead: bool) -> Throw<G::Unit> {
        if is_dead {
            Throw { heading: AngleOf::<G>::default(), ..self.leap(self[id].position, 256) }
        } else {
            self.leap(self[id].top(), 200)
        }
    }

    /// How a bonus leaves a zone.
    pub(crate) fn leap_out_of(&self, zone: Extent<G::Unit>) -> Throw<G::Unit> {
        self.leap(Point { y: zone.max.y, ..zone.min.halfway_to(zone.max) }, 180)
    }

    /// Towards the hero. `climb` is in 1,024ths of a turn.
    fn leap(&self, from: Point<G::Unit>, climb: i16) -> Throw<G::Unit> {
        let heading = from.bearing(self.hero().position).angle;
        let climb = HeadingOf::<G>::new(climb * (HeadingOf::<G>::TURN / 1024) as i16).angle();
        Throw { from, heading, climb, speed: 40.into(), weight: 15.into() }
    }
}
