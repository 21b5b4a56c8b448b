//! How homing things move.

use vestige_raster::lba1::Angle;

use crate::lba1::space::Point;
use crate::lba1::time::{Ramp, Tick};

/// A straight run at something that may move.
#[derive(Debug, Clone, Copy)]
pub(super) struct Chase {
    first_heading: Angle,
    speed: i16,
    ramp: Ramp,
}

impl Chase {
    pub(super) fn new(from: Point, quarry: Point, speed: i16, now: Tick) -> Self {
        Self { first_heading: from.bearing(quarry).angle, speed, ramp: Ramp::at_speed(speed, now) }
    }

    /// The next position, or `None` if the quarry has been passed.
    pub(super) fn step(&mut self, from: Point, quarry: Point, now: Tick) -> Option<Point> {
        if (401..600).contains(&(from.bearing(quarry).angle - self.first_heading).units()) {
            return None;
        }
        let length = Some(self.ramp.value(now)).filter(|&length| length != 0).unwrap_or(1);
        self.ramp = Ramp::at_speed(self.speed, now);
        Some(from.chasing(quarry, length))
    }
}
