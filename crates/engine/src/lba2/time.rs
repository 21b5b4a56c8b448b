//! LBA2's clock, which counts milliseconds, and what goes at a steady speed.

use super::space::{Angle, Facing, Heading};
use crate::sim::time::Turning;
pub(crate) use crate::sim::time::{Tick, part_way};

pub(crate) const SECOND: i32 = 1000;
/// The fixed step.
pub(crate) const TICK: i32 = 16;

/// A speed, and the way that it has covered but not yet given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pace {
    /// In a second.
    pub speed: i32,
    /// In thousandths.
    pub covered: i32,
    pub since: Tick,
}

impl Pace {
    /// Half a unit's start makes the way round to the nearest.
    pub(crate) fn new(speed: i32, now: Tick) -> Self {
        Self { speed, covered: SECOND / 2, since: now }
    }

    /// From the three numbers that a save has of it.
    pub(crate) fn from_saved([speed, covered, since]: [i32; 3]) -> Self {
        Self { speed, covered, since: Tick(since.cast_unsigned()) }
    }

    pub(crate) fn to_saved(self) -> [i32; 3] {
        [self.speed, self.covered, self.since.0.cast_signed()]
    }

    /// Drops what it has covered.
    pub(crate) fn restart(&mut self, now: Tick) {
        *self = Self::new(self.speed, now);
    }

    /// Keeps what it has covered at the old speed.
    pub(crate) fn change(&mut self, speed: i32, now: Tick) {
        self.covered = self.covered.wrapping_add((now - self.since).wrapping_mul(self.speed));
        (self.speed, self.since) = (speed, now);
    }

    /// The whole units covered since they were last taken.
    pub(crate) fn take(&mut self, now: Tick) -> i32 {
        if now == self.since && self.speed == 0 {
            return 0;
        }
        self.change(self.speed, now);
        let way = self.covered / SECOND;
        self.covered %= SECOND;
        way
    }
}

/// An angle on its way to another.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ramp {
    pub pace: Pace,
    pub current: Angle,
    pub target: Angle,
}

impl Ramp {
    /// Turns the shorter way, from a standstill.
    pub(crate) fn new(from: Angle, to: Angle, speed: i32, now: Tick) -> Self {
        Self { pace: Pace::new(signed(speed, from, to), now), current: from, target: to }
    }

    pub(crate) fn is_over(self) -> bool {
        self.pace.speed == 0
    }
}

impl Turning<i32> for Ramp {
    fn hold(angle: Angle, now: Tick) -> Self {
        Self::new(angle, angle, 0, now)
    }

    /// Goes on from where the last turn has come, at `speed` units in a second.
    fn aim(&mut self, _: Angle, to: Angle, speed: i16, now: Tick) {
        self.pace.change(signed(speed.into(), self.current, to), now);
        self.target = to;
    }

    fn pace(&mut self, speed: i16, now: Tick) {
        self.pace = Pace::new(speed.into(), now);
    }

    fn heading(&mut self, now: Tick) -> Facing {
        let way = self.pace.take(now);
        let has_arrived = match self.pace.speed > 0 {
            true => way >= (self.target - self.current).units(),
            false => way <= -(self.current - self.target).units(),
        };
        if way != 0 && has_arrived {
            (self.current, self.pace.speed) = (self.target, 0);
        } else {
            self.current = self.current + Angle::new(way);
        }
        Heading::from(self.current)
    }
}

/// `speed`, in the direction of the shorter way round. Half a turn is made across 0.
fn signed(speed: i32, from: Angle, to: Angle) -> i32 {
    let way = to.units() - from.units();
    speed * way.signum() * if way.abs() < Angle::HALF.units() { 1 } else { -1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pace_carries_what_is_less_than_a_unit() {
        let mut fall = Pace::new(-2560, Tick(0));
        assert_eq!([16, 32, 48].map(|time| fall.take(Tick(time))), [-40, -41, -41]);
    }

    #[test]
    fn a_turn_goes_the_short_way_and_stops_at_its_target() {
        let mut ramp = Ramp::new(Angle::new(4000), Angle::new(100), 1000, Tick(0));
        let headings = [100, 190, 300].map(|time| ramp.heading(Tick(time)).0);
        assert_eq!((headings, ramp.is_over()), ([4, 94, 100], true));
    }
}
