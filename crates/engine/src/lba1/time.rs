//! The clock, and values that change with it.

use std::ops::{Add, Sub};

use vestige_raster::lba1::Angle;

use super::space::Heading;

/// Ticks in a second.
pub const SECOND: i32 = 50;

/// A reading of the game's clock, which stands still while the game waits for the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tick(pub u32);

impl Add<i32> for Tick {
    type Output = Self;

    fn add(self, ticks: i32) -> Self {
        Self(self.0.wrapping_add_signed(ticks))
    }
}

impl Sub for Tick {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}

/// The value that is `done` parts in `whole` of the way between two ends, and never past them.
pub(super) fn part_way([from, to]: [i32; 2], done: i32, whole: i32) -> i32 {
    from + (to - from) * done.clamp(0, whole) / whole
}

/// A turn under way, or the way that something covers at a steady speed. An actor has one for
/// both, and a sprite that is struck is jolted by the mix-up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ramp {
    from: i16,
    to: i16,
    /// 0 once it has been seen to be over.
    ticks: u16,
    start: Tick,
}

impl Ramp {
    /// Covers `speed` in the second from now.
    pub(super) fn at_speed(speed: i16, now: Tick) -> Self {
        Self { from: 0, to: speed, ticks: SECOND as u16, start: now }
    }

    /// Stays at this angle.
    pub(super) fn facing(angle: Angle) -> Self {
        let Heading(units) = angle.into();
        Self { from: units, to: units, ..Self::default() }
    }

    /// Turns the shorter way, taking `slowness` ticks for each quarter turn.
    pub(super) fn turning(from: Angle, to: Angle, slowness: i16, now: Tick) -> Self {
        let ticks = ((from.way_to(to).abs() * i32::from(slowness)) >> 8) as u16;
        Self { from: Heading::from(from).0, to: Heading::from(to).0, ticks, start: now }
    }

    pub(super) fn is_over(self) -> bool {
        self.ticks == 0
    }

    pub(super) fn is_forwards(self) -> bool {
        self.to > 0
    }

    pub(super) fn value(&mut self, now: Tick) -> i16 {
        self.read(self.to.wrapping_sub(self.from).into(), now)
    }

    pub(super) fn heading(&mut self, now: Tick) -> Heading {
        // A sprite's speed may be read as a turn, and is then not brought within a circle.
        let way = i32::from(self.to.wrapping_sub(self.from));
        let excess = if way.abs() > Angle::HALF.units() { way.signum() * Angle::TURN } else { 0 };
        Heading(self.read(way - excess, now))
    }

    fn read(&mut self, way: i32, now: Tick) -> i16 {
        let elapsed = (now - self.start) as u16;
        if elapsed >= self.ticks {
            self.ticks = 0;
            return self.to;
        }
        self.from.wrapping_add(share(way as i16, elapsed, self.ticks))
    }
}

/// `elapsed` parts in `ticks` of `way`, in the signed words that the game reckons with.
pub(super) fn share(way: i16, elapsed: u16, ticks: u16) -> i16 {
    let product = i32::from(way) * i32::from(elapsed as i16);
    product.checked_div((ticks as i16).into()).unwrap_or_default() as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_speed_that_is_read_as_a_turn_loses_one_circle_at_most() {
        let headings =
            [500, 1000, 1775].map(|speed| Ramp::at_speed(speed, Tick(1)).heading(Tick(2)));
        assert_eq!(headings, [10, 0, 15].map(Heading));
    }
}
