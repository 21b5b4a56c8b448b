//! One tick of an actor's movement through the scenery: sliding, slopes, falling and landing.

use vestige_raster::lba1::Angle;
use vestige_raster::room::Room;

use super::actor::{Actor, ActorId, Traits};
use super::animation::{AnimationId, Cue};
use super::bricks::{AIR, SOLID, Scenery, on_slope, top_of};
use super::hero::Behaviour;
use super::space::{CELL_HEIGHT, Point, ROOM_EDGE};
use super::world::World;
use crate::sim::bricks::{Landing, slide};

/// A cell in five ticks.
const FALL_SPEED: i16 = CELL_HEIGHT as i16 / 5;

impl World {
    /// Moves an actor as far as it can go. Gives where it went, or else where it tried to go.
    pub(super) fn move_actor(&mut self, id: ActorId) -> Point {
        if self.cast[id].looks.is_none() {
            return self.cast[id].position;
        }
        let mut to = self.intended_position(id);
        if !self.cast[id].is(Traits::MEETS_BRICKS) {
            to = self.meet_actors(id, to);
        } else {
            to = self.keep_to_surface(id, to);
            to = self.meet_actors(id, to);
            if self.cast[id].carrier.is_some() {
                self.land(id, to);
            }
            to = self.slide_corners(id, to);
            match self.settle(id, to) {
                Some(settled) => to = settled,
                None => return to,
            }
        }
        let actor = &mut self.cast[id];
        actor.is_scraping |= self.was_scraping;
        actor.position =
            Point::new(to.x.clamp(0, ROOM_EDGE), to.y.max(0), to.z.clamp(0, ROOM_EDGE));
        actor.position
    }

    /// Where its own motion, its carrier or its weight takes it.
    fn intended_position(&mut self, id: ActorId) -> Point {
        let mut to = if self.cast[id].is(Traits::SPRITE) {
            self.cast[id].glide(self.clock)
        } else {
            self.play_animation(id) + self.cast[id].position
        };
        if let Some(carrier) = self.cast[id].carrier.map(|carrier| &self.cast[carrier]) {
            to = to + (carrier.position - carrier.last_position);
            if !self.cast[id].extent.at(to).stands_on(carrier.bounds()) {
                self.cast[id].carrier = None;
            }
        }
        let actor = &self.cast[id];
        if actor.is_falling { actor.last_position.raised(-FALL_SPEED) } else { to }
    }

    /// Follows the slope that it set off on, or rises out of a solid cell.
    fn keep_to_surface(&mut self, id: ActorId, to: Point) -> Point {
        let actor = &mut self.cast[id];
        match self.stage.room.shape_at(actor.last_position) {
            SOLID => {
                actor.position.y = top_of([0, i32::from(to.y) / CELL_HEIGHT, 0]);
                Point { y: actor.position.y, ..to }
            }
            shape => on_slope(to, shape, actor.last_position.cell()),
        }
    }

    /// Gives up moving along x or z for each corner of its box that would be in a wall.
    fn slide_corners(&mut self, id: ActorId, mut to: Point) -> Point {
        let (actor, room) = (&self.cast[id], &self.stage.room);
        let from = actor.last_position;
        let needs_head_room = id == ActorId::HERO && !actor.is(Traits::CROUCHES);
        let is_wall = |point| {
            if needs_head_room {
                room.shape_with_head_room(point, actor.extent.max.y) == SOLID
            } else {
                room.shape_at(point) == SOLID
            }
        };
        self.was_scraping = false;
        for foot in actor.extent.feet() {
            let corner = on_slope(to + foot, room.shape_at(to), to.cell());
            if corner.is_within_edges() && is_wall(corner) {
                self.was_scraping = true;
                // Below the room, the game misreads its second test for head room as a pass.
                let is_misread = needs_head_room && corner.y < 0;
                let axis = slide(corner, from + foot, |point| !is_misread && is_wall(point));
                to = axis.map_or(to, |axis| axis.keep(to, from));
            }
        }
        if self.was_scraping
            && !actor.is_falling
            && self.is_sprinting(id)
            && faces_wall(actor, to, room)
        {
            self.run_into_wall();
        }
        to
    }

    /// Deals with the cell that its middle ends up in. `None` if there is no way in.
    fn settle(&mut self, id: ActorId, mut to: Point) -> Option<Point> {
        let shape = self.stage.room.shape_at(to);
        let actor = &mut self.cast[id];
        (actor.footing, actor.is_scraping) = (shape, false);
        let mut felt = to;
        if shape == SOLID && !actor.is_falling {
            let from = actor.last_position;
            if self.is_sprinting(id) {
                self.run_into_wall();
            }
            to = slide(to, from, |point| self.stage.room.shape_at(point) != AIR)?.keep(to, from);
        } else if shape != AIR {
            self.land(id, to);
            to = if shape == SOLID {
                Point { y: top_of(to.cell()), ..to }
            } else {
                on_slope(to, shape, to.cell())
            };
        } else if actor.is(Traits::FALLS) && actor.carrier.is_none() {
            felt = to.raised(-1);
            match self.stage.room.shape_at(felt) {
                AIR => self.fall(id, to),
                below => {
                    self.land(id, to);
                    to = on_slope(to, below, felt.cell());
                }
            }
        }
        let has_left_the_room = felt.cell()[1] == -1;
        if has_left_the_room {
            self.cast[id].life = 0;
        }
        Some(to)
    }

    fn fall(&mut self, id: ActorId, from: Point) {
        if self.cast[id].playback.is_in_charge {
            return;
        }
        self.cast[id].is_falling = true;
        if id == ActorId::HERO && self.hero.fell_from == 0 {
            self.hero.fell_from = from.y;
        }
        self.animate(id, AnimationId::FALL, Cue::Loop);
    }

    /// Ends a fall, if the actor is falling.
    fn land(&mut self, id: ActorId, at: Point) {
        if !std::mem::take(&mut self.cast[id].is_falling) {
            return;
        }
        if id != ActorId::HERO {
            self.animate(id, AnimationId::LAND, Cue::Through(self.cast[id].playback.next));
            return;
        }
        let height = i32::from(std::mem::take(&mut self.hero.fell_from)) - i32::from(at.y);
        let then_idle = Cue::Through(AnimationId::IDLE);
        match Landing::after(height) {
            Landing::Unfelt => self.hero_plays(AnimationId::IDLE, Cue::Loop),
            Landing::Soft => self.hero_plays(AnimationId::LAND, then_idle),
            landing => {
                self.see_stars(id);
                let hero = self.cast.hero_mut();
                hero.life = if landing == Landing::Fatal { 0 } else { hero.life.saturating_sub(1) };
                self.hero_plays(AnimationId::LAND_HARD, then_idle);
            }
        }
    }

    /// Whether this is the hero, and fast enough for a wall to hurt him.
    fn is_sprinting(&self, id: ActorId) -> bool {
        id == ActorId::HERO
            && self.rules.walls_hurt
            && self.hero.behaviour == Behaviour::Athletic
            && self.cast.hero().playback.id == AnimationId::WALK
    }

    fn run_into_wall(&mut self) {
        self.see_stars(ActorId::HERO);
        self.animate(ActorId::HERO, AnimationId::REEL[0], Cue::Through(AnimationId::IDLE));
        self.pad.stops_on_change = true;
        let hero = self.cast.hero_mut();
        hero.life = hero.life.saturating_sub(1);
    }
}

/// Whether there is scenery just ahead of an actor at `position`, a cell up from its feet.
pub(super) fn faces_wall(actor: &Actor, position: Point, room: &Room) -> bool {
    // The box's back corner, swung round to the front.
    let reach = actor.extent.min.turned(actor.heading.angle() + Angle::new(384));
    let ahead = position + Point { y: CELL_HEIGHT as i16, ..reach };
    ahead.is_within_edges() && room.shape_at(ahead) != AIR
}
