//! One tick of an actor's movement over an island.

mod cliffs;
mod edges;
mod ground;
mod obstacles;
mod sliding;
#[cfg(test)]
mod tests;

use ground::Contact;
use sliding::Slide;

use super::World;
use super::actor::{Actor, ActorId, State, Steering, Traits};
use super::bricks::SOLID;
use super::movement::{KERB, Stride};
use super::space::Point;
use crate::sim::bricks::slide;

/// What one move outdoors leaves for the next, and for the zones.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Roaming {
    /// Whether the hero has just pressed on the cube's edge along x, and along z.
    pub at_edge: [bool; 2],
    /// The island that he last left for the open sea, and the square that he reached.
    pub adrift: (u8, [u8; 2]),
    /// Whatever asks for the shape of the ground finds water as deep as it is for this actor.
    pub last_mover: ActorId,
    slide: Slide,
}

/// How an actor was before it moved.
#[derive(Clone, Copy)]
struct Outset {
    was_carried: bool,
    was_weightless: bool,
}

impl World {
    pub(super) fn move_outdoors(&mut self, stride: &mut Stride) {
        let (id, actor) = (stride.id, &self.cast[stride.id]);
        let outset = Outset {
            was_carried: actor.carrier.is_some(),
            was_weightless: actor.is_in(State::WEIGHTLESS),
        };
        if id != ActorId::HERO {
            self.own.island.roaming.at_edge = [false; 2];
        }
        stride.to = self.own_move(id) + self.cast[id].take_push();
        self.ride_or_fall(stride);
        self.keep_sliding(stride);
        if !self.cast[id].is(Traits::MEETS_BRICKS) {
            self.meet_actors_if_solid(stride);
        } else if !self.meet_island(stride, outset) {
            stride.is_safe = false;
            return;
        }
        self.cast[id].is_scraping |= self.was_scraping;
        let side = self.keep_within_cube(stride);
        self.feel_ground(stride);
        self.put_to_sea(stride, side);
        self.give_up_sliding(stride);
        self.cast[id].position = stride.to;
    }

    /// Doors do not stop outdoors, and sequences do not play.
    fn own_move(&mut self, id: ActorId) -> Point {
        if self.cast[id].is(Traits::SPRITE) {
            return self.cast[id].glide(self.clock);
        }
        let to = self.play_animation(id);
        if self.cast[id].steering == Steering::Driver { self.roll_buggy(id, to) } else { to }
    }

    /// Gives whether there is a way in.
    fn meet_island(&mut self, stride: &mut Stride, outset: Outset) -> bool {
        if self.cast[stride.id].carrier.is_none() {
            self.stand_if_touching(stride, self.contact_at(stride.from));
        }
        self.meet_actors_if_solid(stride);
        if self.cast[stride.id].carrier.is_some() {
            self.land(stride);
        }
        let unhindered = stride.to;
        self.keep_from_obstacles(stride, outset.was_carried);
        if stride.to != unhindered && self.overlaps_actor(stride) {
            stride.to = stride.from;
        }
        self.settle_outdoors(stride, outset)
    }

    /// Deals with what its middle ends up in. Gives whether there is a way in.
    fn settle_outdoors(&mut self, stride: &mut Stride, outset: Outset) -> bool {
        let (id, contact) = (stride.id, self.contact_at(stride.to));
        let actor = &mut self.cast[id];
        (actor.footing, actor.is_scraping) = (contact.shape(), false);
        if matches!(contact, Contact::Air) {
            if actor.is(Traits::FALLS) && actor.carrier.is_none() {
                self.find_ground(stride, outset);
            }
            return true;
        }
        if actor.footing == SOLID && !actor.is_falling {
            return !actor.keeps_to_ground() || self.back_out(stride);
        }
        self.land(stride);
        if contact.shape() == SOLID || self.cast[id].carrier.is_none() {
            self.stand(stride, contact);
        }
        self.cast[id].is_falling = false;
        true
    }

    /// Gives up its move along x or z. Gives whether that is enough.
    fn back_out(&mut self, stride: &mut Stride) -> bool {
        let Stride { id, from, to, .. } = *stride;
        match slide(to, from, |point| !matches!(self.contact_at(point), Contact::Air)) {
            Some(axis) => stride.to = axis.keep(to, from),
            None if self.cast[id].is_diving() => {
                self.stand(stride, self.contact_at(Point { x: from.x, ..to }));
            }
            None => return false,
        }
        true
    }

    /// For one that is in the air. A walker follows the ground down any slope that it can walk on.
    fn find_ground(&mut self, stride: &mut Stride, outset: Outset) {
        let below = self.contact_at(stride.to.raised(-1));
        if !matches!(below, Contact::Air) {
            self.land(stride);
            return self.stand(stride, below);
        }
        if self.hangs_or_tips(stride) {
            return;
        }
        let (actor, kerb) = (&self.cast[stride.id], self.contact_at(stride.to.raised(-KERB)));
        let has_left_the_ground = outset.was_carried
            || outset.was_weightless
            || actor.is_falling
            || actor.own.state.intersects(State::FLIES | State::MAY_FALL)
            || self.own.island.terrain.is_steep(stride.to);
        let is_held_down = actor.is_in(State::SLIDES) || actor.ground >> 4 != 0;
        if matches!(kerb, Contact::Air) && has_left_the_ground && !is_held_down {
            self.start_falling(stride);
        } else {
            self.stand(stride, kerb);
            self.meet_actors(stride);
        }
    }
}

impl Actor {
    /// Whether steep ground stops it: it is not jumping, nor standing on something else.
    fn keeps_to_ground(&self) -> bool {
        (!self.is_in(State::WEIGHTLESS) || self.is_in(State::FLIES)) && self.carrier.is_none()
    }
}
