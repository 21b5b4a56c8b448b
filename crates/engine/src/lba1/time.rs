//! LBA1's clock, and turns that take time.

use vestige_raster::lba1::Angle;

use super::space::{Facing, Heading};
use crate::sim::time::Turning;
pub(crate) use crate::sim::time::{Tick, part_way};

/// Ticks in a second.
pub(crate) const SECOND: i32 = 50;

/// A value that goes from one number to another in a set time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ramp {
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

    pub(super) fn is_over(self) -> bool {
        self.ticks == 0
    }

    pub(super) fn is_forwards(self) -> bool {
        self.to > 0
    }

    pub(super) fn value(&mut self, now: Tick) -> i16 {
        self.read(self.to.wrapping_sub(self.from).into(), now)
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

impl Turning<i16> for Ramp {
    fn hold(angle: Angle, _: Tick) -> Self {
        let Heading(units) = angle.into();
        Self { from: units, to: units, ..Self::default() }
    }

    /// Takes `slowness` ticks for each quarter turn.
    fn aim(&mut self, from: Angle, to: Angle, slowness: i16, now: Tick) {
        let ticks = ((from.way_to(to).abs() * i32::from(slowness)) >> 8) as u16;
        *self = Self { from: Heading::from(from).0, to: Heading::from(to).0, ticks, start: now };
    }

    fn pace(&mut self, speed: i16, now: Tick) {
        *self = Self::at_speed(speed, now);
    }

    fn heading(&mut self, now: Tick) -> Facing {
        // A sprite's speed may be read as a turn, and is then not brought within a circle.
        let way = i32::from(self.to.wrapping_sub(self.from));
        let excess = if way.abs() > Angle::HALF.units() { way.signum() * Angle::TURN } else { 0 };
        Heading(self.read(way - excess, now))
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
