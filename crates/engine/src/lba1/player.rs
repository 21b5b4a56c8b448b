//! What the controls make an actor do.

use vestige_raster::lba1::Angle;

use super::actor::ActorId;
use super::animation::{AnimationId, Cue};
use super::figure::BodyId;
use super::hero::Behaviour;
use super::progress::{Item, Weapon};
use super::world::World;
use crate::Button;
use crate::sim::pad::{DIRECTIONS, STEERING, TRIGGERS};

impl World {
    pub(super) fn obey_player(&mut self, id: ActorId) {
        let is_falling = self.cast[id].is_falling;
        if !is_falling {
            if id == ActorId::HERO {
                self.use_action();
                self.use_weapon();
            }
            if !self.pad.holds_any(TRIGGERS) || self.hero.is_acting {
                self.walk(id);
            }
        }
        self.pad.note_obeyed(if is_falling { DIRECTIONS } else { STEERING });
        let (actor, held) = (&mut self.cast[id], self.pad.held);
        let is_free = !is_falling && !actor.playback.is_in_charge && !actor.playback.is_locked();
        if let Some(course) = self.pad.course_indoors::<i16>().filter(|_| is_free) {
            actor.heading.swing_to(course);
        }
        let turn = match (held.has(Button::Left), held.has(Button::Right)) {
            (_, true) => -Angle::QUARTER,
            (true, false) => Angle::QUARTER,
            (false, false) => Angle::ZERO,
        };
        actor.turn_to(actor.heading.angle() + turn, self.clock);
    }

    fn use_action(&mut self) {
        let is_held = self.pad.held.has(Button::Action);
        self.hero.is_acting = is_held && self.hero.behaviour == Behaviour::Normal;
        match self.hero.behaviour {
            Behaviour::Athletic if is_held => self.hero_plays(AnimationId::JUMP, Cue::Once),
            Behaviour::Aggressive if is_held => self.fight(),
            Behaviour::Discreet if is_held => self.hero_plays(AnimationId::HIDE, Cue::Loop),
            _ => {}
        }
    }

    fn fight(&mut self) {
        if self.rules.automatic_blows {
            self.aim();
        }
        for blow in self.choose_blows() {
            self.hero_plays(blow, Cue::Once);
        }
    }

    fn use_weapon(&mut self) {
        if !self.pad.held.has(Button::Throw) {
            return;
        }
        match self.progress.weapon {
            Weapon::Ball if self.progress.can_use(Item::BALL) => {
                if self.own.ball.is_none() {
                    self.hero_plays(AnimationId::THROW, Cue::Once);
                }
            }
            Weapon::Sabre if self.progress.can_use(Item::SABRE) => {
                if self.cast.hero().body != BodyId::SABRE {
                    self.dress(ActorId::HERO, BodyId::SABRE);
                }
                self.hero_plays(AnimationId::SLASH, Cue::Once);
            }
            _ => return,
        }
        self.aim();
    }

    /// The hero may turn while he attacks, and stops when the player lets go.
    fn aim(&mut self) {
        self.pad.stops_on_change = true;
        self.cast.hero_mut().follow_turn(self.clock);
    }

    fn walk(&mut self, id: ActorId) {
        let held = self.pad.held;
        let is_walking = held.has(Button::Up) || held.has(Button::Down);
        if self.pad.has_changed(STEERING) && self.pad.stops_on_change && !is_walking {
            self.animate(id, AnimationId::IDLE, Cue::Loop);
        }
        self.pad.stops_on_change = self.pad.holds_any(DIRECTIONS);
        if held.has(Button::Up) && !self.hero.is_climbing {
            self.animate(id, AnimationId::WALK, Cue::Loop);
        }
        if held.has(Button::Down) {
            self.animate(id, AnimationId::WALK_BACK, Cue::Loop);
        }
        for (button, turn) in
            [(Button::Left, AnimationId::TURN_LEFT), (Button::Right, AnimationId::TURN_RIGHT)]
        {
            let actor = &mut self.cast[id];
            if held.has(button) && actor.playback.id == AnimationId::IDLE {
                self.animate(id, turn, Cue::Loop);
            } else if held.has(button) && !actor.playback.is_in_charge {
                actor.follow_turn(self.clock);
            }
        }
    }
}
