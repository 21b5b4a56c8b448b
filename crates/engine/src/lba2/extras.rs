//! The short-lived things in a scene: shots, the ball, bonuses, stars, puffs and sparks.

mod ball;
mod bonuses;
mod darts;
mod flying;
mod homing;
mod looks;
mod pickups;
mod saved;
mod shots;
mod spells;
mod strikes;
mod sweep;

use std::ops::Range;

pub(crate) use ball::Ball;
use ball::Trail;
use bitflags::bitflags;
pub(crate) use darts::Dart;
use homing::{Fetch, Homing};
use looks::Change;
pub(super) use looks::Growth;
pub(crate) use looks::Look;
pub(super) use shots::Missile;
use spells::{Orbit, Spark};

use super::World;
use super::flows::Flows;
use super::space::{Extent, Point};
use crate::sim::cast::ActorId;
use crate::sim::flight::{self, Fate};
use crate::sim::time::Tick;
use crate::table::Table;

pub(super) type Throw = flight::Throw<i32>;
pub(super) type Flight = flight::Flight<i32>;

const SLOTS: usize = 50;
/// The milliseconds in a step of a flight.
pub(super) const STEP: i32 = 20;

/// All that is thrown or dropped.
#[derive(Debug, Clone, Default)]
pub(crate) struct Extras {
    table: Table<Extra, SLOTS>,
    /// Where the last extra of each slot was as it went.
    ends: Table<Point, SLOTS>,
    pub flows: Flows,
    /// They stay where they have landed, from scene to scene.
    darts: [Dart; 3],
    /// The room that one of them takes up, once any has landed.
    dart_extent: Extent,
    pub ball: Ball,
    /// The slot of the heart that the horn is sucking in.
    inhaled: Option<usize>,
}

/// Something short-lived.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Extra {
    pub look: Look,
    pub position: Point,
    /// Whether it is in the picture of this tick.
    pub is_shown: bool,
    /// The room that it takes up around its position.
    extent: Extent,
    change: Change,
    motion: Motion,
    flags: Flags,
    /// When it appeared or last bounced, or when it is to start.
    since: Tick,
    lifetime: Option<i16>,
    /// What a bonus is worth.
    amount: i16,
    owner: Option<ActorId>,
    force: u8,
    /// Its force once it has been sent back, if it can be.
    parried_force: Option<u8>,
    /// What is run where it lands, in place of a puff.
    impact: Option<i32>,
}

#[derive(Debug, Clone, Copy)]
enum Motion {
    Still,
    Flight(Flight),
    Homing(Homing),
    Fetch(Fetch),
    Trail(Trail),
    Spark(Spark),
    Orbit(Orbit),
}

bitflags! {
    /// The bits are those of a save.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    struct Flags: u32 {
        /// Strikes the first actor that it meets.
        const MEETS_ACTORS = 1 << 2;
        /// Is stopped by scenery.
        const MEETS_SCENERY = 1 << 3;
        const BONUS = 1 << 5;
        /// A zone's bonus, while the hero searches.
        const HIDDEN = 1 << 10;
        const BLINKS = 1 << 12;
        /// Scenery does not stop it until it has once been clear of it.
        const LEAVING_SCENERY = 1 << 13;
        const BALL = 1 << 15;
        const DART = 1 << 16;
        /// A heart on its way into the horn.
        const INHALED = 1 << 17;
        /// Starts after [`Extra::since`].
        const WAITING = 1 << 18;
        const TRANSPARENT = 1 << 23;
        const STRIKES_OWNER = 1 << 24;
        /// Spares its owner until it has once been clear of him.
        const LEAVING_OWNER = 1 << 25;
        /// A bonus that has met a wall, and drops.
        const DROPPING = 1 << 26;
        const NO_SHADOW = 1 << 31;
    }
}

impl Extras {
    /// Those to go through for each extra's turn. One may fill a later slot as it has its own.
    fn slots(&self) -> Range<usize> {
        0..if self.table.is_empty() { 0 } else { SLOTS }
    }

    /// In the order of their slots.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Extra> {
        self.table.iter()
    }

    pub(super) fn get_mut(&mut self, slot: usize) -> Option<&mut Extra> {
        self.table.get_mut(slot)
    }

    pub(super) fn is_full(&self) -> bool {
        self.table.is_full()
    }

    /// Leaves only the darts that lie about.
    pub(super) fn clear(&mut self) {
        (self.table, self.flows, self.ball.slot) = Default::default();
    }
}

impl Extra {
    /// It does nothing yet, and stays for ever.
    fn new(look: Look, position: Point, now: Tick) -> Self {
        Self {
            look,
            position,
            is_shown: false,
            extent: Extent::default(),
            change: Change::None,
            motion: Motion::Still,
            flags: Flags::empty(),
            since: now,
            lifetime: None,
            amount: 0,
            owner: None,
            force: 0,
            parried_force: None,
            impact: None,
        }
    }

    /// The room that it takes up in the world.
    pub(crate) fn bounds(&self) -> Extent {
        self.extent.at(self.position)
    }

    fn thrower(&self) -> ActorId {
        self.owner.unwrap_or(ActorId::HERO)
    }

    /// Whether it has any of these.
    fn is(&self, flags: Flags) -> bool {
        self.flags.intersects(flags)
    }
}

impl World {
    pub(super) fn move_extras(&mut self) {
        for slot in self.extras.slots() {
            let Some(&(mut extra)) = self.extras.table.get(slot) else { continue };
            let fate = self.move_extra(&mut extra);
            self.extras.table.set(slot, (fate == Fate::Stays).then_some(extra));
            if fate == Fate::Goes {
                self.extras.ends.set(slot, Some(extra.position));
                if extra.calls_lightning() {
                    self.strike_with_lightning(&extra);
                }
            }
        }
    }

    fn move_extra(&mut self, extra: &mut Extra) -> Fate {
        if extra.is(Flags::HIDDEN.union(Flags::WAITING)) {
            return Fate::Stays;
        }
        if extra.lifetime.is_some_and(|lifetime| self.clock - extra.since >= lifetime.into()) {
            return Fate::Goes;
        }
        match extra.motion {
            Motion::Still | Motion::Flight(_) if extra.is(Flags::BONUS) => self.move_bonus(extra),
            Motion::Still | Motion::Flight(_) => self.move_shot(extra),
            Motion::Homing(homing) => self.move_homing(extra, homing),
            Motion::Fetch(fetch) => self.move_fetch(extra, fetch),
            Motion::Trail(trail) => self.move_trail(extra, trail),
            Motion::Spark(spark) => self.move_spark(extra, spark),
            Motion::Orbit(orbit) => self.move_orbit(extra, orbit),
        }
    }

    /// Gives its slot, if one was free.
    fn add_extra(&mut self, extra: Extra) -> Option<usize> {
        let extent = self.extent_of(extra.look);
        self.extras.table.add(|| Extra { extent, ..extra })
    }
}
