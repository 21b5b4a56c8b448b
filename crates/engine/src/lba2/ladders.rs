//! Climbing up and down. A ladder is a zone in front of a wall.

use super::World;
use super::actor::{Actor, State};
use super::animation::{AnimationId, Cue};
use super::bricks::AIR;
use super::hero::Climb;
use super::space::{Angle, CELL_HEIGHT, Point};
use super::zones::{Survey, Zone};
use crate::Button;

/// How far below a ladder's top the hero starts to climb off it.
const LAST_RUNGS: i32 = 1178;
/// Swings the back corner of a box round to its front.
const TO_FRONT: Angle = Angle::new(3 * Angle::TURN / 8);
/// How far down he feels for the next rung.
const RUNG: i32 = CELL_HEIGHT / 2;

impl Actor {
    /// The way to the point that it feels for walls with, if its box were smaller by `slack`.
    pub(super) fn arm(&self, slack: i32) -> Point {
        let corner = Point { y: 0, ..self.extent.min } + Point::new(slack, 0, slack);
        corner.turned(self.heading.angle() + TO_FRONT)
    }
}

impl World {
    pub(super) fn climb(&mut self, ladder: Zone, survey: Survey) {
        const UP: [AnimationId; 3] =
            [AnimationId::WALK, AnimationId::CLIMB, AnimationId::CLIMB_OFF];
        const DOWN: [AnimationId; 3] =
            [AnimationId::WALK_BACK, AnimationId::CLIMB_DOWN, AnimationId::CLIMB_ON];
        if !self.hero.behaviour.is_plain() {
            return;
        }
        self.hero.is_at_ladder = true;
        let (playback, held) = (&self.cast.hero().playback, self.pad.held);
        if (held.has(Button::Up) || UP.contains(&playback.id)) && !playback.is_locked() {
            self.climb_up(ladder.extent.max.y, survey);
        } else if held.has(Button::Down) || DOWN.contains(&playback.id) {
            self.climb_down(ladder.extent.max.y, survey);
        }
    }

    fn climb_up(&mut self, top: i32, Survey { position, attempted, .. }: Survey) {
        let (hero, below_top) = (self.cast.hero(), top.saturating_sub(position.y));
        let wall = Point { y: position.y, ..attempted + hero.arm(0) }.raised(CELL_HEIGHT);
        let is_held = hero.is_in(State::WEIGHTLESS) || hero.carrier.is_some();
        if below_top < CELL_HEIGHT || !wall.is_over_room() || self.shape_at(wall) == AIR {
            if !is_held && self.shape_at(position.raised(-2)) == AIR {
                self.fall_off(attempted);
            }
        } else if below_top <= LAST_RUNGS {
            // The animation is kept from lifting him higher.
            self.cast.hero_mut().notes[3] = top;
            self.hold_on(Climb::Up, AnimationId::CLIMB_OFF, Cue::Through);
        } else {
            self.hold_on(Climb::Up, AnimationId::CLIMB, Cue::Loop);
        }
    }

    fn climb_down(&mut self, top: i32, Survey { position, attempted, .. }: Survey) {
        let (hero, foot) = (self.cast.hero(), Point { y: position.y, ..attempted });
        let (playing, wall) = (hero.playback.id, (foot + hero.arm(1)).raised(-RUNG));
        let heels = foot + Point::new(10, 0, 10).turned(hero.heading.angle() + TO_FRONT);
        if !heels.is_over_room() {
            return;
        }
        let goes_by_heels = self.is_outdoors() && self.shape_at(heels) == AIR;
        if self.shape_at(if goes_by_heels { heels } else { position }.raised(-RUNG)) != AIR {
            if matches!(playing, AnimationId::CLIMB_DOWN | AnimationId::CLIMB_ON) {
                self.fall_off(attempted);
            }
        } else if self.is_outdoors() || self.brick_at(wall) != AIR {
            if top.saturating_sub(position.y) >= LAST_RUNGS {
                self.hold_on(Climb::Down, AnimationId::CLIMB_DOWN, Cue::Loop);
            } else {
                self.hold_on(Climb::Down, AnimationId::CLIMB_ON, Cue::Through);
            }
        }
    }

    fn hold_on(&mut self, climb: Climb, animation: AnimationId, cue: Cue) {
        (self.hero.climb, self.hero.fell_from) = (climb, 0);
        self.cast.hero_mut().is_falling = false;
        self.hero_plays(animation, cue);
    }

    fn fall_off(&mut self, from: Point) {
        self.hero_plays(AnimationId::FALL, Cue::Meanwhile);
        self.cast.hero_mut().is_falling = true;
        if self.hero.fell_from == 0 {
            self.hero.fell_from = from.y;
        }
    }
}
