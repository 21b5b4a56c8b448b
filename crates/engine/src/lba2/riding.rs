//! Being taken along by what one stands on.

use super::World;
use super::actor::{Actor, ActorId, Carrier, Steering, Traits};
use super::movement::Stride;
use super::space::{Angle, Point};

impl World {
    /// Adds its carrier's move to an actor's own, and lets go if it has stepped off.
    pub(super) fn ride(&mut self, stride: &mut Stride) {
        let actor = &self.cast[stride.id];
        let stays_on = match actor.carrier {
            None => return,
            Some(Carrier::Scenery(object)) => {
                let piece = self.own.island.scenery.piece(object);
                piece.is_some_and(|piece| piece.touches(actor.extent.at(stride.to.raised(-1))))
            }
            Some(Carrier::Actor(bearer)) => self.ride_actor(stride, bearer),
        };
        if !stays_on {
            self.cast[stride.id].carrier = None;
        }
    }

    /// Gives whether it stays on.
    fn ride_actor(&mut self, stride: &mut Stride, bearer: ActorId) -> bool {
        let (id, own_move) = (stride.id, stride.to);
        if self.is_outdoors() && self.terrain_under(id, own_move) > self.cast[bearer].top().y {
            return false;
        }
        if (own_move.x, own_move.z) != (self.cast[id].position.x, self.cast[id].position.z) {
            self.take_seat(id, bearer, own_move);
        }
        let carrier = &self.cast[bearer];
        stride.to = own_move + (carrier.position - carrier.last_position);
        match carrier.gentle_turn() {
            Some(turn) => self.swing_round(stride, bearer, turn),
            None if self.cast[id].extent.at(stride.to).stands_on(carrier.bounds()) => {}
            None => return false,
        }
        stride.is_safe &= !self.cast[bearer].is(Traits::UNSAFE);
        true
    }

    /// Notes where on its carrier an actor is, so that it can be turned with it.
    pub(super) fn take_seat(&mut self, id: ActorId, bearer: ActorId, position: Point) {
        let carrier = &self.cast[bearer];
        let (seat, heading) = (carrier.position.bearing(position), carrier.heading.angle());
        let actor = &mut self.cast[id];
        if actor.steering != Steering::Wagon {
            actor.own.last_heading = (seat.angle - heading).units();
            actor.own.seat_distance = seat.distance;
        }
    }

    /// The carrier's box does not turn, so the rider is kept just on it.
    fn swing_round(&mut self, stride: &mut Stride, bearer: ActorId, turn: Angle) {
        let carrier = &self.cast[bearer];
        let (middle, heading, deck) = (carrier.position, carrier.heading.angle(), carrier.bounds());
        let actor = &mut self.cast[stride.id];
        let bearing = heading + Angle::new(actor.own.last_heading);
        let seat = middle + Point::new(0, 0, actor.own.seat_distance).turned(bearing);
        let inset = Point::new(1, 0, 1);
        let (least, most) =
            (deck.min - actor.extent.max + inset, deck.max - actor.extent.min - inset);
        stride.to.x = seat.x.max(least.x).min(most.x);
        stride.to.z = seat.z.max(least.z).min(most.z);
        actor.heading = (actor.heading.angle() + turn).into();
        if !matches!(actor.steering, Steering::Player | Steering::Wagon) {
            actor.stop_turning(self.clock);
        }
    }
}

impl Actor {
    /// How far a figure has turned in this tick, unless that is not at all, more than a quarter,
    /// or across 0.
    fn gentle_turn(&self) -> Option<Angle> {
        let turn = i32::from(self.heading.0).wrapping_sub(self.own.last_heading);
        let is_gentle = (1..=Angle::QUARTER.units()).contains(&turn.wrapping_abs());
        (is_gentle && !self.is(Traits::SPRITE)).then(|| Angle::new(turn))
    }
}
