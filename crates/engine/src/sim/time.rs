//! The clock, and values that change with it.

use std::fmt::Debug;
use std::ops::{Add, Sub};

use super::space::Unit;

/// A reading of the game's clock, which stands still while the game waits for the player. It goes
/// up by [`Ruleset::SECOND`](super::Ruleset::SECOND) in a second.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tick(pub u32);

impl Add<i32> for Tick {
    type Output = Self;

    fn add(self, time: i32) -> Self {
        Self(self.0.wrapping_add_signed(time))
    }
}

impl Sub for Tick {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}

/// The value that is `done` parts in `whole` of the way between two ends, and never past them.
pub(crate) fn part_way([from, to]: [i32; 2], done: i32, whole: i32) -> i32 {
    match done {
        ..=0 => from,
        _ if done >= whole => to,
        _ => {
            let way = (i64::from(to) - i64::from(from)) * i64::from(done) / i64::from(whole);
            (i64::from(from) + way) as i32
        }
    }
}

/// An actor's turn under way, or the way that it covers at a steady speed. The games have one
/// record for both, and a sprite that is struck is jolted by the mix-up.
pub(crate) trait Turning<U: Unit>: Debug + Copy + Default {
    /// Stays at this angle.
    fn hold(angle: U::Angle, now: Tick) -> Self;

    /// Turns the shorter way. `rate` is an actor's [`speed`](super::actor::Actor::speed).
    fn aim(&mut self, from: U::Angle, to: U::Angle, rate: i16, now: Tick);

    /// Covers `speed` in each second from now.
    fn pace(&mut self, speed: i16, now: Tick);

    /// As far round as the turn has come.
    fn heading(&mut self, now: Tick) -> U::Heading;
}
