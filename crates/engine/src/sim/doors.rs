//! Sprites that slide open and shut.

use super::Ruleset;
use super::actor::{Actor, HeadingOf, Traits};
use super::space::{Compass, Point, Side};
use super::time::Tick;

const DOOR_SPEED: i16 = 1000;

impl<G: Ruleset> Actor<G> {
    pub(crate) fn is_door(&self) -> bool {
        self.is(Traits::SPRITE | Traits::DOOR)
    }

    /// For a door, its position when it is shut.
    pub(crate) fn shut_position(&self) -> Point<G::Unit> {
        self.step
    }

    /// For a door: the left, top, right and bottom of what shows, in pixels from the world's origin.
    pub(crate) fn clip(&self) -> [i32; 4] {
        self.notes
    }

    pub(crate) fn open_door(&mut self, side: Side, width: i16, now: Tick) {
        if self.is_door() {
            (self.heading, self.sliding_to) = (side.into(), Some(width));
            self.set_speed(DOOR_SPEED, now);
        }
    }

    pub(crate) fn close_door(&mut self, now: Tick) {
        if self.is_door() {
            self.sliding_to = Some(0);
            self.set_speed(-DOOR_SPEED, now);
        }
    }

    /// Stands a door this far open, at once.
    pub(crate) fn place_door(&mut self, side: Side, width: i16) {
        self.position = side.place(self.position, self.shut_position(), width);
        (self.heading, self.sliding_to, self.speed) = (side.into(), None, 0);
    }

    /// `to`, unless a sliding door is not to go so far. Then it comes to rest, and this is where.
    pub(crate) fn stop_door(&mut self, to: Point<G::Unit>) -> Point<G::Unit> {
        let Some(stop) = self.door_stop(to) else { return to };
        (self.sliding_to, self.speed) = (None, 0);
        stop
    }

    fn door_stop(&self, to: Point<G::Unit>) -> Option<Point<G::Unit>> {
        let shut = self.shut_position();
        let is_faced = |&side: &Side| HeadingOf::<G>::from(side) == self.heading;
        let side = Some(self.heading.side()).filter(is_faced);
        match self.sliding_to? {
            0 => (!side?.is_beyond(to, shut)).then_some(shut),
            width if to.bearing(shut).distance < width.into() => None,
            width => Some(side.map_or(to, |side| side.place(to, shut, width))),
        }
    }
}
