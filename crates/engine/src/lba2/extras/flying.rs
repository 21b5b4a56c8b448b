//! Extras on a parabola, and the scenery that they meet.

use super::{Change, Extra, Flags, Flight, Look, Motion, STEP, Throw};
use crate::lba2::World;
use crate::lba2::space::{Angle, Point};
use crate::sim::bricks::{AIR, on_slope, top_of};
use crate::sim::space::{CELL_HEIGHT, CELL_WIDTH};
use crate::sim::time::Tick;

/// The steps of a flight that began at `since`. One that is still to begin has come a long way.
pub(super) fn steps(since: Tick, now: Tick) -> i32 {
    ((now - since).cast_unsigned() / STEP as u32) as i32
}

impl Extra {
    /// At the start of its flight.
    pub(super) fn thrown(look: Look, throw: Throw, now: Tick) -> Self {
        let mut extra = Self::new(look, throw.from, now);
        extra.launch(throw, now);
        extra
    }

    pub(super) fn launch(&mut self, throw: Throw, now: Tick) {
        self.set_off(Flight::of(Throw { weight: throw.weight & 0xff, ..throw }), now);
    }

    pub(super) fn set_off(&mut self, flight: Flight, now: Tick) {
        (self.motion, self.since) = (Motion::Flight(flight), now);
    }

    pub(super) fn flight(&self) -> Option<Flight> {
        if let Motion::Flight(flight) = self.motion { Some(flight) } else { None }
    }

    /// Goes on from `origin` straight up and down, twice as heavy.
    pub(super) fn plummet(&mut self, origin: Point, now: Tick) {
        if let Some(Flight { velocity, weight, .. }) = self.flight() {
            let velocity = Point::new(0, velocity.y, 0);
            self.set_off(Flight { origin, velocity, weight: (weight << 1) & 0xff }, now);
        }
    }

    /// Goes towards where its flight has come, but never so far that it might miss a cell.
    pub(super) fn fly(&mut self, flight: Flight, now: Tick) {
        let steps = steps(self.since, now);
        let [x, y, z] = self.position.way_to(flight.position(steps));
        let within = |way: i32, cell: i32| way.clamp(1 - cell, cell - 1);
        let way = Point::new(within(x, CELL_WIDTH), within(y, CELL_HEIGHT), within(z, CELL_WIDTH));
        self.position = self.position + way;
        if let (Look::Model { tilt, .. }, Change::Tumble(period)) = (&mut self.look, self.change) {
            *tilt = match period {
                0 => Angle::ZERO,
                1.. => Angle::new(steps.wrapping_mul(Angle::TURN) / i32::from(period)),
                ..0 => tilt_along(flight, steps),
            };
        }
    }
}

/// Roughly the slope of a flight over its next five steps.
fn tilt_along(Flight { velocity, weight, .. }: Flight, steps: i32) -> Angle {
    let way = Point::wrapped(velocity.vector().map(|speed| speed.wrapping_mul(5)));
    let drop = (weight * 10).wrapping_mul(steps).wrapping_add(25) / 16;
    Angle::QUARTER
        - Angle::towards(Point::default().bearing(way).distance, drop.wrapping_sub(way.y))
}

impl World {
    /// The shape of the scenery that stops an extra where it now is, if any does.
    pub(super) fn scenery_met(&self, extra: &mut Extra) -> Option<u8> {
        let shape = self.seen_shape_at(extra.position);
        if shape == AIR {
            extra.flags.remove(Flags::LEAVING_SCENERY);
        }
        Some(shape).filter(|&shape| shape != AIR && !extra.is(Flags::LEAVING_SCENERY))
    }

    /// Extras pass through the cells that have a shape and no block.
    pub(super) fn seen_shape_at(&self, point: Point) -> u8 {
        if self.is_outdoors() {
            return self.outdoor_shape_at(point);
        }
        self.stage.room.piece(point.cell()).map_or(AIR, |piece| piece.shape)
    }

    /// Where something comes to rest that has landed in `shape`, and reaches down to `underside`.
    pub(super) fn resting_place(&self, point: Point, shape: u8, underside: i32) -> Point {
        if self.is_outdoors() {
            let y = self.own.island.terrain.bed(point).wrapping_sub(underside);
            return Point { y: y.max(point.y), ..point };
        }
        let cell = point.cell();
        match on_slope(Point { y: top_of(cell), ..point }, shape, cell) {
            Point { y: 0, .. } => point,
            surface => surface.raised(underside.wrapping_neg()),
        }
    }
}
