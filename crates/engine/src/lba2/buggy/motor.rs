//! The buggy's speed, and the note of its engine.

use crate::lba2::time::{Tick, part_way};

/// In a second.
const TOP_SPEED: i32 = 3800;
const TOP_SPEED_IN_REVERSE: i32 = 2000;
/// The time spent in a gear.
const GEAR_TIME: i32 = 1200;

/// Pitches of the engine's sample.
const IDLING: i32 = 3000;
const AFTER_A_CHANGE: i32 = 5000;
const CRUISING: i32 = 8500;
const RACING: i32 = 11_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pedal {
    Throttle,
    Brake,
    Neither,
}

/// Gears change only the sound.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Gear {
    Reverse,
    #[default]
    First,
    Second,
    Top,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Motor {
    /// Forwards, in a second.
    pub speed: i32,
    gear: Gear,
    /// When the next gear is due.
    change_at: Option<Tick>,
}

impl Motor {
    /// In first gear.
    pub(crate) fn at(speed: i32) -> Self {
        Self { speed, ..Self::default() }
    }

    /// Runs for the `time` that ends `now`.
    pub(super) fn run(&mut self, pedal: Pedal, time: i32, now: Tick) {
        let speed = match pedal {
            Pedal::Throttle => {
                self.change_up(now);
                self.speed.saturating_add(time.saturating_mul(4))
            }
            Pedal::Brake => {
                (self.gear, self.change_at) = (Gear::Reverse, None);
                self.speed.saturating_sub(time.saturating_mul(12))
            }
            Pedal::Neither => {
                (self.gear, self.change_at) = (Gear::First, None);
                let left = self.speed.saturating_abs().saturating_sub(time.saturating_mul(7));
                left.max(0) * self.speed.signum()
            }
        };
        self.speed = speed.clamp(-TOP_SPEED_IN_REVERSE, TOP_SPEED);
    }

    fn change_up(&mut self, now: Tick) {
        let Some(due) = self.change_at else {
            self.change_at = Some(now + GEAR_TIME);
            return;
        };
        let is_due = now > due || (self.gear == Gear::First && self.speed == TOP_SPEED);
        (self.gear, self.change_at) = match self.gear {
            Gear::Reverse | Gear::First if is_due => (Gear::Second, Some(now + GEAR_TIME)),
            Gear::Reverse => (Gear::First, Some(due)),
            Gear::Second if is_due => (Gear::Top, Some(due)),
            gear => (gear, Some(due)),
        };
    }

    pub(super) fn pitch(&self, now: Tick) -> i16 {
        let by_speed = |top| part_way([IDLING, top], self.speed.saturating_abs(), TOP_SPEED);
        let time_left = self.change_at.map_or(0, |due| due - now);
        (match self.gear {
            Gear::Reverse => by_speed(CRUISING),
            Gear::First => by_speed(RACING),
            Gear::Second => part_way([CRUISING, AFTER_A_CHANGE], time_left, GEAR_TIME),
            Gear::Top => CRUISING,
        }) as i16
    }
}
