//! What the directions make an actor do.

use super::World;
use super::actor::{ActorId, State, Steering};
use super::animation::{AnimationId, Cue};
use super::contact::Pushing;
use super::hero::{Acting, Climb, Jump};
use super::space::Angle;
use crate::sim::pad::{DIRECTIONS, STEERING, TRIGGERS};
use crate::{Button, Buttons, Controls};

const ALONG: Buttons = Buttons::of(&[Button::Up, Button::Down]);
const ACROSS: Buttons = Buttons::of(&[Button::Left, Button::Right]);
/// In a second.
const TURNING_SPEED: i32 = Angle::QUARTER.units();

impl World {
    pub(super) fn read_controls(&mut self, controls: Controls) {
        let is_driving = self.cast.hero().steering == Steering::Driver;
        // A press asks for the inventory once, whether or not it can be opened.
        self.pad.spend(Button::Inventory);
        self.read_pad(controls, is_driving || controls.held.has(Button::Dodge));
    }

    pub(super) fn obey_player(&mut self, id: ActorId) {
        self.use_buttons(id);
        let actor = &self.cast[id];
        if actor.playback.id == AnimationId::SINK || actor.is_in(State::SLIDES) {
            return;
        }
        let is_down = matches!(actor.playback.id, AnimationId::IDLE | AnimationId::LAND);
        if is_down || actor.playback.is_in_charge {
            self.hero.jump = Jump::None;
        }
        // A dodge to the side cuts an attack short.
        if self.pad.held.has(Button::Dodge) && self.pad.holds_any(ACROSS) {
            self.pad.held = self.pad.held.without(TRIGGERS);
        }
        let is_free = !self.pad.holds_any(TRIGGERS) || self.hero.acting != Acting::No;
        if is_free && !self.keeps_jumping() {
            self.stop_if_let_go(id);
            self.walk(id);
            self.turn(id);
        }
        self.follow_stick(id);
        self.set_turning(id);
        self.note_steering();
    }

    pub(super) fn note_steering(&mut self) {
        self.pad.note_obeyed(STEERING);
        self.pad.was_held = self.pad.held;
    }

    /// Only the turn is heeded, and that not until the actor has landed.
    pub(super) fn obey_player_falling(&mut self, id: ActorId) {
        self.set_turning(id);
        self.pad.note_obeyed(DIRECTIONS);
    }

    /// A jump is only cut short by a walk that has begun in the air.
    fn keeps_jumping(&self) -> bool {
        self.hero.is_jumping()
            && self.pad.holds_any(ALONG)
            && !self.pad.obeyed.intersection(ALONG).is_empty()
            && !self.hero.is_climbing()
    }

    fn stop_if_let_go(&mut self, id: ActorId) {
        if self.pad.holds_any(ALONG) {
            self.pad.stops_on_change = false;
            if self.hero.is_jumping() {
                self.hero.jump = Jump::None;
            }
        }
        self.come_to_rest(id);
    }

    /// Ends what the controls have started, if they have changed or a crate has stuck.
    fn come_to_rest(&mut self, id: ActorId) {
        if (std::mem::take(&mut self.pad.stops_on_change) && self.pad.has_changed(STEERING))
            || (self.hero.is_climbing() && self.pad.has_changed(DIRECTIONS))
            || self.hero.pushing == Pushing::Over
        {
            self.animate(id, AnimationId::IDLE, Cue::Loop);
            self.hero.pushing = Pushing::Nothing;
        }
    }

    fn walk(&mut self, id: ActorId) {
        let [_, _, ahead, back] = AnimationId::DODGES;
        let mut may_go_back = !self.pad.held.has(Button::Up);
        if !may_go_back && self.hero.pushing != Pushing::Nothing {
            self.animate(id, AnimationId::PUSH, Cue::Meanwhile);
            self.pad.stops_on_change = true;
        } else if !may_go_back && self.hero.climb != Climb::Up {
            self.set_off(id, AnimationId::WALK, ahead);
            may_go_back = self.take_ladder(Climb::Up);
        }
        if may_go_back
            && self.pad.held.has(Button::Down)
            && self.hero.climb != Climb::Down
            && self.cast[id].playback.id != AnimationId::CLIMB_ON
        {
            self.set_off(id, AnimationId::WALK_BACK, back);
            self.take_ladder(Climb::Down);
        }
    }

    /// The buggy's driver has the animations of one who walks.
    pub(super) fn animate_driver(&mut self) {
        self.come_to_rest(ActorId::HERO);
        let (animation, cue) = match (self.pad.held.has(Button::Up), self.hero.pushing) {
            (true, Pushing::Nothing) => (AnimationId::WALK, Cue::Loop),
            (true, _) => (AnimationId::PUSH, Cue::Meanwhile),
            _ if self.pad.held.has(Button::Down) => (AnimationId::WALK_BACK, Cue::Loop),
            _ => return,
        };
        self.hero_plays(animation, cue);
        self.pad.stops_on_change = true;
    }

    /// Gives whether there is one.
    fn take_ladder(&mut self, climb: Climb) -> bool {
        if self.hero.is_at_ladder {
            self.hero.climb = climb;
        }
        self.hero.is_at_ladder
    }

    /// One who stands is turned by an animation.
    fn turn(&mut self, id: ActorId) {
        let [to_right, to_left, ..] = AnimationId::DODGES;
        if self.hero.is_jumping() || !self.pad.holds_any(ACROSS) {
            return;
        }
        if self.cast[id].playback.id != AnimationId::IDLE {
            self.pad.stops_on_change = true;
            self.turn_unless_animated(id);
        } else if self.pad.held.has(Button::Left) {
            self.set_off(id, AnimationId::TURN_LEFT, to_left);
        } else {
            self.set_off(id, AnimationId::TURN_RIGHT, to_right);
        }
    }

    fn set_off(&mut self, id: ActorId, plain: AnimationId, dodge: AnimationId) {
        self.pad.stops_on_change = true;
        if !self.pad.held.has(Button::Dodge) {
            self.animate(id, plain, Cue::Loop);
        } else if !self.cast[id].playback.is_locked() {
            self.animate(id, dodge, Cue::Through);
        }
    }

    /// Turns an actor as far as the directions have asked since it was last turned.
    pub(super) fn turn_by_hand(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        let turn = Angle::new(actor.ramp.pace.take(self.clock));
        actor.heading = (actor.heading.angle() + turn).into();
    }

    pub(super) fn turn_unless_animated(&mut self, id: ActorId) {
        if !self.cast[id].playback.is_in_charge {
            self.turn_by_hand(id);
        }
    }

    /// For the buggy's gun.
    pub(super) fn aim_by_hand(&mut self, id: ActorId) {
        if !self.cast[id].playback.is_in_charge {
            self.turn_by_hand(id);
            self.set_turning(id);
        }
    }

    /// Notes the way that the directions turn an actor from now on.
    fn set_turning(&mut self, id: ActorId) {
        let speed = match (self.pad.held.has(Button::Left), self.pad.held.has(Button::Right)) {
            (true, _) => TURNING_SPEED,
            (false, true) => -TURNING_SPEED,
            (false, false) => 0,
        };
        let actor = &mut self.cast[id];
        actor.ramp.pace.change(speed, self.clock);
        if self.hero.is_jumping() || actor.playback.is_in_charge {
            actor.ramp.pace.restart(self.clock);
        }
    }

    fn follow_stick(&mut self, id: ActorId) {
        let playback = &self.cast[id].playback;
        let is_bound = playback.is_in_charge || playback.is_locked() || self.hero.is_jumping();
        if let Some(course) = self.course().filter(|_| !is_bound && !self.hero.is_climbing()) {
            self.cast[id].heading.swing_to(course);
        }
    }

    /// The heading that is seen as the stick's direction.
    fn course(&self) -> Option<Angle> {
        if !self.is_outdoors() {
            return self.pad.course_indoors::<i32>();
        }
        let lean = Angle::new(i32::from(self.pad.stick?) * Angle::TURN / 256);
        Some(Angle::HALF - self.camera.shot.yaw - lean)
    }
}
