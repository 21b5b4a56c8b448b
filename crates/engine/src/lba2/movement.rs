//! One tick of an actor's movement through a room: slopes, falling and landing.

use super::World;
use super::actor::{Actor, ActorId, State, Steering, Traits};
use super::animation::{AnimationId, Cue};
use super::bricks::{AIR, SOLID, top_of};
use super::space::{CELL_HEIGHT, CELL_WIDTH, Point, ROOM_WIDTH};
use crate::sim::bricks::{Landing, slide};

/// A drop that is stepped down, and not fallen.
pub(super) const KERB: i32 = CELL_HEIGHT / 2;
/// How near to the room's edges anyone may come.
pub(super) const MARGIN: i32 = CELL_WIDTH / 2;
const HARD_LANDING_HARM: i16 = 5;

/// An actor's move in the making.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stride {
    pub id: ActorId,
    pub from: Point,
    /// Where it has been found to go so far.
    pub to: Point,
    /// Whether the hero could be brought back to life where he sets off from.
    pub is_safe: bool,
}

impl World {
    /// Moves an actor as far as it can go.
    pub(super) fn move_actor(&mut self, id: ActorId) {
        self.own.island.roaming.last_mover = id;
        let actor = &self.cast[id];
        if actor.looks.is_none() {
            return;
        }
        let mut stride =
            Stride { id, from: actor.last_position, to: actor.position, is_safe: true };
        if self.is_outdoors() {
            self.move_outdoors(&mut stride);
        } else {
            self.move_indoors(&mut stride);
        }
        self.own.attempted = stride.to;
        if id == ActorId::HERO {
            self.note_safety(&stride);
        }
    }

    fn move_indoors(&mut self, stride: &mut Stride) {
        let id = stride.id;
        let is_sprite = self.cast[id].is(Traits::SPRITE);
        stride.to = if is_sprite { self.play_sprite(id) } else { self.play_animation(id) };
        if self.cast[id].steering == Steering::Wagon {
            self.roll_wagon(stride);
        }
        self.ride_or_fall(stride);
        self.feel_ground(stride);
        if !self.cast[id].is(Traits::MEETS_BRICKS) {
            self.meet_actors_if_solid(stride);
        } else if !self.meet_bricks(stride) {
            stride.is_safe = false;
            return;
        }
        let actor = &mut self.cast[id];
        let within = |value: i32| value.clamp(MARGIN, ROOM_WIDTH - MARGIN);
        let y = if actor.is(Traits::DEPTH_TESTED) { stride.to.y } else { stride.to.y.max(0) };
        stride.to = Point::new(within(stride.to.x), y, within(stride.to.z));
        actor.position = stride.to;
        actor.is_scraping |= self.was_scraping;
    }

    /// Adds its carrier's move to its own. One that falls goes straight down instead.
    pub(super) fn ride_or_fall(&mut self, stride: &mut Stride) {
        self.ride(stride);
        if self.cast[stride.id].is_falling {
            (stride.to, stride.is_safe) = (stride.from.raised(self.own.fall_step), false);
        }
    }

    pub(super) fn meet_actors_if_solid(&mut self, stride: &mut Stride) {
        if self.cast[stride.id].is(Traits::MEETS_ACTORS) {
            self.meet_actors(stride);
        }
    }

    /// Gives whether there is a way in.
    fn meet_bricks(&mut self, stride: &mut Stride) -> bool {
        let (shape, actor) = (self.brick_at(stride.from), &mut self.cast[stride.id]);
        if shape == SOLID {
            stride.to.y = top_of([0, stride.to.y / CELL_HEIGHT, 0]);
            actor.position.y = stride.to.y;
        } else if !actor.is_in_bend() {
            stride.to = actor.on_slope(stride.to, shape, stride.from.cell());
        }
        self.meet_actors_if_solid(stride);
        if self.cast[stride.id].carrier.is_some() {
            self.land(stride);
        }
        let unhindered = stride.to;
        self.keep_from_walls(stride);
        if stride.to != unhindered && self.overlaps_actor(stride) {
            stride.to = stride.from;
        }
        self.settle(stride)
    }

    /// Whether the actor would be inside another.
    pub(super) fn overlaps_actor(&self, &Stride { id, to, .. }: &Stride) -> bool {
        self.cast.is_obstructed(id, self.cast[id].extent.at(to))
    }

    /// Deals with the cell that its middle ends up in. Gives whether there is a way in.
    fn settle(&mut self, stride: &mut Stride) -> bool {
        let Stride { id, from, to, .. } = *stride;
        let (shape, mut felt) = (self.brick_at(to), to);
        let way_out =
            (shape == SOLID).then(|| slide(to, from, |point| self.brick_at(point) != AIR));
        let actor = &mut self.cast[id];
        (actor.footing, actor.is_scraping) = (shape, false);
        match way_out {
            Some(Some(axis)) if !actor.is_falling => stride.to = axis.keep(to, from),
            Some(_) if actor.is_falling || actor.is_diving() => {
                self.land(stride);
                stride.to.y = top_of(to.cell());
            }
            Some(_) => return false,
            None if shape != AIR => {
                self.land(stride);
                let actor = &self.cast[id];
                if actor.carrier.is_none() && !actor.is_in_bend() {
                    stride.to = actor.on_slope(to, shape, to.cell());
                }
            }
            None if actor.is(Traits::FALLS) && actor.carrier.is_none() => {
                felt = self.find_footing(stride)
            }
            None => {}
        }
        let has_left_the_room = felt.cell()[1] == -1 && self.has_bottom();
        if has_left_the_room {
            (self.cast[id].life, stride.is_safe) = (0, false);
        }
        true
    }

    /// Stands it on what is just below, or lets it fall. Gives the last point that it has felt for.
    fn find_footing(&mut self, stride: &mut Stride) -> Point {
        let (id, below) = (stride.id, stride.to.raised(-1));
        let shape = self.brick_at(below);
        if shape != AIR {
            self.land(stride);
            stride.to = self.cast[id].on_slope(stride.to, shape, below.cell());
            return below;
        }
        if self.hangs_or_tips(stride) {
            return below;
        }
        let (actor, kerb) = (&self.cast[id], stride.to.raised(-KERB));
        if self.brick_at(kerb) == AIR {
            if actor.playback.id != AnimationId::SINK {
                self.start_falling(stride);
            }
        } else {
            stride.to.y = top_of(kerb.cell());
            self.meet_actors(stride);
            return kerb;
        }
        below
    }

    /// For an actor with nothing under its middle. Gives `false` only for a figure that nothing
    /// holds up, which may yet step down.
    pub(super) fn hangs_or_tips(&mut self, stride: &mut Stride) -> bool {
        let id = stride.id;
        stride.is_safe = false;
        if self.cast[id].is_in(State::WEIGHTLESS) || self.steps_on_actor(stride) {
            return true;
        }
        let actor = &self.cast[id];
        let tips = if actor.steering == Steering::Wagon && !self.is_outdoors() {
            !actor.is_in_bend()
        } else if actor.is(Traits::SPRITE) {
            let feet = actor.extent.feet().map(|foot| stride.to + Point { y: -1, ..foot });
            feet.into_iter().all(|foot| self.shape_at(foot) != SOLID)
        } else {
            return false;
        };
        self.cast[id].is_falling |= tips;
        true
    }

    /// Whether an actor in the air touches another, at most a step below it. It then stays there.
    fn steps_on_actor(&mut self, stride: &mut Stride) -> bool {
        let id = stride.id;
        if !self.cast[id].is_falling {
            stride.to = stride.to.raised(-KERB);
            self.meet_actors(stride);
            if self.cast[id].touching.is_none() {
                stride.to = stride.to.raised(KERB);
            }
        }
        let is_touching = self.cast[id].touching.is_some();
        if is_touching {
            self.land(stride);
        }
        is_touching
    }

    /// For a figure with nothing under it, unless it holds on to a ladder.
    pub(super) fn start_falling(&mut self, &Stride { id, to, .. }: &Stride) {
        let is_hero = id == ActorId::HERO;
        if is_hero && self.hero.is_climbing() {
            return;
        }
        self.animate(id, AnimationId::FALL, Cue::Meanwhile);
        self.cast[id].is_falling = true;
        self.hero.is_at_ladder = false;
        if is_hero && self.hero.fell_from == 0 {
            self.hero.fell_from = to.y;
        }
    }

    /// Ends a fall, if the actor is falling.
    pub(super) fn land(&mut self, stride: &Stride) {
        let (id, actor) = (stride.id, &self.cast[stride.id]);
        if !actor.is_falling || (id == ActorId::HERO && actor.is_in(State::SLIDES)) {
            return;
        }
        if id != ActorId::HERO {
            self.animate(id, AnimationId::LAND, Cue::Through);
        } else {
            let height = std::mem::take(&mut self.hero.fell_from).wrapping_sub(stride.to.y);
            if !self.lands_sliding(stride.to) {
                self.break_fall(Landing::after(height));
            }
        }
        self.cast[id].is_falling = false;
    }

    fn break_fall(&mut self, landing: Landing) {
        let hero = self.cast.hero();
        let (animation, cue) = match landing {
            Landing::Unfelt => (AnimationId::IDLE, Cue::Loop),
            Landing::Soft => (AnimationId::LAND, Cue::Through),
            Landing::Harmful | Landing::Fatal => {
                let harm = if landing == Landing::Fatal { hero.life } else { HARD_LANDING_HARM };
                self.see_stars(hero.top().raised(1), harm.into());
                self.cast.hero_mut().life = self.cast.hero().life.wrapping_sub(harm);
                (AnimationId::LAND_HARD, Cue::Through)
            }
        };
        self.hero_plays(animation, cue);
    }
}

impl Actor {
    /// Whether only its animation takes it up and down.
    pub(super) fn is_diving(&self) -> bool {
        !self.is(Traits::FALLS) && self.is_in(State::WEIGHTLESS)
    }
}
