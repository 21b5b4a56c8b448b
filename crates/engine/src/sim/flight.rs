//! How thrown things move.

use super::space::{Point, Unit};

/// How something is sent on its way.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Throw<U: Unit> {
    pub from: Point<U>,
    pub heading: U::Angle,
    pub climb: U::Angle,
    /// A flight's way in a step, or a chase's in a second.
    pub speed: U,
    pub weight: U,
}

/// A parabola, reckoned in steps of a fiftieth of a second.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Flight<U> {
    pub origin: Point<U>,
    pub velocity: Point<U>,
    pub weight: U,
}

/// What becomes of a short-lived thing in a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Stays,
    Goes,
}

impl<U: Unit> Flight<U> {
    pub(crate) fn of(Throw { from, heading, climb, speed, weight }: Throw<U>) -> Self {
        Self { origin: from, velocity: Point::along(heading, climb, speed), weight }
    }

    pub(crate) fn position(self, steps: i32) -> Point<U> {
        self.position_with(steps, 16)
    }

    /// The more `buoyancy`, the less its weight tells.
    pub(crate) fn position_with(self, steps: i32, buoyancy: i32) -> Point<U> {
        let drop = self.weight.into().wrapping_mul(steps).wrapping_mul(steps) / buoyancy;
        let way = self.velocity.vector().map(|speed| speed.wrapping_mul(steps));
        self.origin + Point::wrapped(way) - Point::wrapped([0, drop, 0])
    }

    /// Starts again at `from`, turned back along each axis on which the way to `to` is blocked.
    pub(crate) fn bounced(
        self,
        [from, to]: [Point<U>; 2],
        is_blocked: impl Fn(Point<U>) -> bool,
    ) -> Self {
        let (ahead, back) = (self.velocity, Point::default() - self.velocity);
        let velocity = Point {
            x: if is_blocked(Point { x: to.x, ..from }) { back.x } else { ahead.x },
            y: if is_blocked(Point { y: to.y, ..from }) { back.y } else { ahead.y },
            z: if is_blocked(Point { z: to.z, ..from }) { back.z } else { ahead.z },
        };
        Self { origin: from, velocity, ..self }
    }
}

impl<U: Unit> Point<U> {
    /// Whether a flight can go on from here.
    pub(crate) fn is_in_range(self) -> bool {
        self.y >= U::default() && self.is_within_edges()
    }

    /// `length` further on the straight way to `quarry`, or beyond it.
    pub(crate) fn chasing(self, quarry: Self, length: U) -> Self {
        let bearing = self.bearing(quarry);
        self + Self::along(bearing.angle, self.elevation(quarry, bearing.distance).angle, length)
    }
}
