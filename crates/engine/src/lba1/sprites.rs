//! How sprites move: by their speed, as doors, and as crates.

use vestige_raster::lba1::Angle;

use super::actor::{Actor, Traits};
use super::space::{Facing, Heading, Point, Side};
use super::time::Tick;

/// A crate that moves in steps rests on multiples of this.
const CRATE_STEP: i16 = 128;

impl Actor {
    /// Where a sprite goes in this tick, if nothing is in the way.
    pub(super) fn glide(&mut self, now: Tick) -> Point {
        self.is_striking |= self.force != 0;
        let mut to = self.position;
        if self.is_falling {
            return to;
        }
        if self.speed != 0 {
            let least = if self.ramp.is_forwards() { 1 } else { -1 };
            let length = Some(self.ramp.value(now)).filter(|&length| length != 0).unwrap_or(least);
            to = to + Point::along(self.heading.angle(), self.climb, length);
            self.set_speed(self.speed, now);
            to = self.stop_door(to);
        }
        if self.is(Traits::PUSHABLE) {
            to = to + std::mem::take(&mut self.step);
            if self.is(Traits::COMPACT) {
                to = to - Point::new(to.x % CRATE_STEP, 0, to.z % CRATE_STEP);
            }
        }
        to
    }

    /// Takes a push from someone who faces `heading`, has it towards `bearing`, and has come `way`.
    pub(super) fn push(&mut self, bearing: Angle, heading: Facing, way: Point) {
        self.step.y = 0;
        let side = Heading::from(bearing).side();
        if !self.is(Traits::COMPACT) {
            self.step = Point { y: 0, ..way };
        } else if side == heading.side() {
            // Either length becomes one step when the crate's position is rounded down.
            let is_rising = matches!(side, Side::Down | Side::Right);
            let length = CRATE_STEP / 2 + if is_rising { CRATE_STEP } else { 0 };
            self.step = side.place(self.step, Point::default(), length);
        }
    }
}
