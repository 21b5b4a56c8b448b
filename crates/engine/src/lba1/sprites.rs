//! How sprites move: by their speed, as doors, and as crates.

use vestige_raster::lba1::Angle;

use super::actor::{Actor, Traits};
use super::space::{Heading, Point, Side};
use super::time::{Ramp, Tick};

const DOOR_SPEED: i16 = 1000;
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
            if let Some(stop) = self.door_stop(to) {
                (to, self.sliding_to, self.speed) = (stop, None, 0);
            }
        }
        if self.is(Traits::PUSHABLE) {
            to = to + std::mem::take(&mut self.step);
            if self.is(Traits::COMPACT) {
                to = to - Point::new(to.x % CRATE_STEP, 0, to.z % CRATE_STEP);
            }
        }
        to
    }

    /// Where a sliding door comes to rest, if `to` is as far as it is to go.
    fn door_stop(&self, to: Point) -> Option<Point> {
        let shut = self.shut_position();
        let side = Some(self.heading.side()).filter(|side| side.heading() == self.heading);
        match self.sliding_to? {
            0 => (!side?.is_beyond(to, shut)).then_some(shut),
            width if to.bearing(shut).distance < width.into() => None,
            width => Some(side.map_or(to, |side| side.place(to, shut, width))),
        }
    }

    pub(super) fn set_speed(&mut self, speed: i16, now: Tick) {
        self.speed = speed;
        if self.is(Traits::SPRITE) {
            self.ramp = Ramp::at_speed(speed, now);
        }
    }

    pub(super) fn is_door(&self) -> bool {
        self.is(Traits::SPRITE | Traits::DOOR)
    }

    pub(super) fn open_door(&mut self, side: Side, width: i16, now: Tick) {
        if self.is_door() {
            (self.heading, self.sliding_to) = (side.heading(), Some(width));
            self.set_speed(DOOR_SPEED, now);
        }
    }

    pub(super) fn close_door(&mut self, now: Tick) {
        if self.is_door() {
            self.sliding_to = Some(0);
            self.set_speed(-DOOR_SPEED, now);
        }
    }

    /// Stands a door this far open, at once.
    pub(super) fn place_door(&mut self, side: Side, width: i16) {
        self.position = side.place(self.position, self.shut_position(), width);
        (self.heading, self.sliding_to, self.speed) = (side.heading(), None, 0);
    }

    /// Takes a push from someone who faces `heading`, has it towards `bearing`, and has come `way`.
    pub(super) fn push(&mut self, bearing: Angle, heading: Heading, way: Point) {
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
