//! Actors against actors: blocking, pushing, riding and striking.

use super::Lba1;
use super::actor::{ActorId, Traits};
use super::animation::{AnimationId, Cue};
use super::bricks::{AIR, Scenery};
use super::space::{Heading, Point, Side};
use super::world::World;
use crate::sim::contact;
use crate::sim::time::Turning;

pub(super) type Blow = contact::Blow<Lba1>;

impl World {
    /// Gives how far towards `to` other actors let this one come.
    pub(super) fn meet_actors(&mut self, id: ActorId, mut to: Point) -> Point {
        let actor = &mut self.cast[id];
        if !actor.is(Traits::MEETS_ACTORS) {
            return to;
        }
        actor.touching = None;
        if actor.is(Traits::INVISIBLE) {
            return to;
        }
        let bounds = actor.extent.at(to);
        for other in self.cast.ids() {
            if self.cast.obstructs(other, id, bounds) {
                to = self.run_into(id, other, to);
            }
        }
        if self.cast[id].is_striking {
            self.strike_ahead(id, to);
        }
        to
    }

    fn run_into(&mut self, id: ActorId, other: ActorId, to: Point) -> Point {
        let (obstacle, is_carrier) =
            (self.cast[other].bounds(), self.cast[other].is(Traits::CARRIER));
        let actor = &mut self.cast[id];
        actor.touching = Some(other);
        let (extent, from, heading) = (actor.extent, actor.last_position, actor.heading);
        let (is_on_top, is_falling) = (extent.at(to).stands_on(obstacle), actor.is_falling);
        if is_carrier && (is_on_top || is_falling) {
            actor.carrier = Some(other);
            return actor.on_top_of(obstacle, to);
        }
        if is_on_top {
            self.hit(other, Blow { by: Some(id), force: 1, turns_to: None });
        }
        let bearing = to.bearing(self.cast[other].position).angle;
        if self.cast[other].is(Traits::PUSHABLE) && !self.cast[id].is(Traits::PUSHABLE) {
            self.cast[other].push(bearing, heading, to - from);
        }
        if !(extent.is_square() && self.cast[other].extent.is_square()) {
            return if is_falling { to } else { from };
        }
        match Heading::from(bearing).side() {
            side @ (Side::Down | Side::Right) => side.place(to, obstacle.min - extent.max, 0),
            side @ (Side::Up | Side::Left) => side.place(to, obstacle.max - extent.min, 0),
        }
    }

    fn strike_ahead(&mut self, id: ActorId, position: Point) {
        let actor = &self.cast[id];
        let (bounds, blow) = (actor.reach(actor.extent.at(position)), self.cast.blow_of(id));
        for other in self.cast.ids() {
            if self.cast.obstructs(other, id, bounds) {
                self.hit(other, blow);
                self.cast[id].is_striking = false;
            }
        }
    }

    pub(super) fn hit(&mut self, id: ActorId, blow: Blow) {
        let victim = &mut self.cast[id];
        if victim.life <= 0 {
            return;
        }
        victim.hit_by = blow.by;
        if blow.force < victim.armour {
            self.animate(id, AnimationId::SHRUG_OFF, Cue::Interrupt);
            return;
        }
        victim.life = victim.life.saturating_sub(blow.force).max(0);
        if AnimationId::REEL.contains(&victim.playback.id) {
            // It cries out again.
            self.act_on_keyframe(id, 1);
        } else {
            victim.ramp = blow.turns_to.map_or(victim.ramp, |to| Turning::hold(to, self.clock));
            let reel = AnimationId::REEL[self.random.below(2) as usize];
            self.animate(id, reel, Cue::Interrupt);
        }
        self.see_stars(id);
        self.pad.stops_on_change |= id == ActorId::HERO;
    }

    /// Whether an actor is clear of the scenery, of other actors and of the room's edges.
    pub(super) fn has_room(&self, id: ActorId) -> bool {
        let (bounds, height) = (self.cast[id].bounds(), self.cast[id].extent.max.y);
        let is_free = |foot: Point| {
            foot.is_within_edges() && self.stage.room.shape_with_head_room(foot, height) == AIR
        };
        bounds.feet().into_iter().all(is_free)
            && (self.cast[id].is(Traits::INVISIBLE) || !self.cast.is_obstructed(id, bounds))
    }
}
