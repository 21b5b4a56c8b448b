//! The two ways in which extras move.

use vestige_raster::lba1::Angle;
use vestige_raster::room::Room;

use crate::lba1::bricks::{AIR, Scenery};
use crate::lba1::space::Point;
use crate::lba1::time::{Ramp, Tick};

/// How something is sent on its way.
#[derive(Debug, Clone, Copy)]
pub(in crate::lba1) struct Throw {
    pub from: Point,
    pub heading: Angle,
    pub climb: Angle,
    /// A flight's way in a tick, or a chase's in a second.
    pub speed: i16,
    pub weight: i16,
}

/// A parabola.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flight {
    origin: Point,
    velocity: Point,
    weight: i16,
}

impl Flight {
    pub(super) fn of(Throw { from, heading, climb, speed, weight }: Throw) -> Self {
        Self { origin: from, velocity: Point::along(heading, climb, speed), weight }
    }

    pub(super) fn position(self, ticks: i32) -> Point {
        let drop = i32::from(self.weight).wrapping_mul(ticks).wrapping_mul(ticks) / 16;
        let way = self.velocity.vector().map(|speed| speed.wrapping_mul(ticks));
        self.origin + Point::wrapped(way) - Point::wrapped([0, drop, 0])
    }

    /// Starts again at `from`, turned back along each axis on which the way to `to` is blocked.
    pub(super) fn bounced(self, from: Point, to: Point, room: &Room) -> Self {
        let rebound = |speed: i16, tried| {
            if room.shape_at(tried) == AIR { speed } else { speed.wrapping_neg() }
        };
        let velocity = Point {
            x: rebound(self.velocity.x, Point { x: to.x, ..from }),
            y: rebound(self.velocity.y, Point { y: to.y, ..from }),
            z: rebound(self.velocity.z, Point { z: to.z, ..from }),
        };
        Self { origin: from, velocity, ..self }
    }
}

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
        let bearing = from.bearing(quarry);
        if (401..600).contains(&(bearing.angle - self.first_heading).units()) {
            return None;
        }
        let length = Some(self.ramp.value(now)).filter(|&length| length != 0).unwrap_or(1);
        self.ramp = Ramp::at_speed(self.speed, now);
        Some(
            from + Point::along(
                bearing.angle,
                from.elevation(quarry, bearing.distance).angle,
                length,
            ),
        )
    }
}
