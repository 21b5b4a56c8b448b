//! What the action, talk and throw buttons make the hero do.

use super::World;
use super::actor::{ActorId, BodyId, State};
use super::animation::{AnimationId, Cue};
use super::behaviour::Behaviour;
use super::contact::Pushing;
use super::hero::{Acting, BallKey, Jump};
use super::progress::Item;
use crate::{Button, Buttons};

impl World {
    pub(super) fn use_buttons(&mut self, id: ActorId) {
        let (actor, held) = (&self.cast[id], self.pad.held);
        let is_grounded = !actor.is_in(State::WEIGHTLESS);
        let can_talk = is_grounded && !actor.playback.is_locked();
        let action_talks = match self.hero.behaviour {
            _ if id != ActorId::HERO => is_grounded,
            Behaviour::Aggressive | Behaviour::Discreet => false,
            behaviour => can_talk && !behaviour.jumps(),
        };
        let talks =
            (held.has(Button::Talk) && can_talk) || (held.has(Button::Action) && action_talks);
        let talks = talks || (self.rules.is_attract && self.hero.acting == Acting::Yes);
        self.hero.acting = if talks { Acting::Yes } else { Acting::No };
        if id == ActorId::HERO {
            self.use_action();
            self.use_weapon();
        }
    }

    /// The same in the buggy.
    pub(super) fn use_buttons_driving(&mut self, id: ActorId) {
        let (held, is_grounded) = (self.pad.held, !self.cast[id].is_in(State::WEIGHTLESS));
        self.hero.acting = if is_grounded && held.has(Button::Action) {
            self.pad.let_go(Buttons::of(&[Button::Action, Button::Talk]));
            Acting::Alighting
        } else if is_grounded && held.has(Button::Talk) && self.hero.acting != Acting::Alighting {
            Acting::Yes
        } else {
            Acting::No
        };
    }

    fn use_action(&mut self) {
        let is_held = self.pad.held.has(Button::Action);
        match self.hero.behaviour {
            Behaviour::Aggressive if is_held => self.fight(),
            Behaviour::Discreet if is_held => {
                self.hero_plays(AnimationId::HIDE, Cue::Meanwhile);
            }
            behaviour if behaviour.jumps() => self.run_and_jump(is_held),
            behaviour if behaviour.hovers() => self.fly(),
            _ => {}
        }
    }

    fn fight(&mut self) {
        if self.rules.automatic_blows {
            self.turn_by_hand(ActorId::HERO);
        }
        self.pad.stops_on_change = true;
        for blow in self.choose_blows() {
            self.hero_plays(blow, Cue::Once);
        }
    }

    fn run_and_jump(&mut self, wants_to_jump: bool) {
        let hero = self.cast.hero();
        let is_running = hero.playback.id == AnimationId::WALK;
        if self.hero.jump == Jump::None && is_running && hero.own.blend.last_frame() == Some(0) {
            self.hero.jump = Jump::RunUp;
        }
        if !wants_to_jump || self.hero.pushing != Pushing::Nothing || self.hero.is_climbing() {
            return;
        }
        self.pad.stops_on_change = false;
        let [from_left, from_right] = AnimationId::RUNNING_JUMPS;
        let jump = match self.hero.jump {
            Jump::Made(jump) => jump,
            Jump::RunUp if !is_running => return,
            Jump::RunUp if hero.is_in(State::ON_LEFT_FOOT) => from_left,
            Jump::RunUp if hero.is_in(State::ON_RIGHT_FOOT) => from_right,
            Jump::RunUp | Jump::None => AnimationId::JUMP,
        };
        self.hero.jump = Jump::Made(jump);
        self.hero_plays(jump, Cue::Once);
    }

    fn use_weapon(&mut self) {
        if self.is_hovering() {
            return;
        }
        let stops = if self.pad.held.has(Button::Throw) && self.hero.behaviour.is_armed() {
            let is_attacking = self.attack();
            if is_attacking {
                self.turn_unless_animated(ActorId::HERO);
            }
            !is_attacking
        } else {
            if self.hero.ball_key == BallKey::Thrown {
                self.hero.ball_key = BallKey::Released;
            }
            self.pad.was_held.has(Button::Throw)
        };
        if stops {
            self.hero_plays(AnimationId::IDLE, Cue::Loop);
        }
    }

    /// Gives whether he has anything to attack with. The keyframes let the shots fly.
    fn attack(&mut self) -> bool {
        let weapon = self.progress.weapon;
        let (animation, cue) = match weapon {
            Item::BALL => return self.aim_ball(),
            Item::DARTS if self.progress[weapon] <= 0 => {
                let is_idle = self.cast.hero().playback.id == AnimationId::IDLE;
                if is_idle && self.progress.has(Item::BALL) {
                    self.progress.weapon = Item::BALL;
                }
                return false;
            }
            Item::DARTS => (AnimationId::THROW_DART, Cue::Once),
            Item::SWORD => {
                if self.cast.hero().body != BodyId::SABRE {
                    self.dress(ActorId::HERO, BodyId::SABRE);
                }
                (AnimationId::SLASH, Cue::Once)
            }
            Item::HORN => (AnimationId::THROW, Cue::Loop),
            Item::BLOWGUN if self.progress.slot(weapon).variant == 0 => {
                (AnimationId::BLOWGUN, Cue::Loop)
            }
            Item::BLOWGUN => (AnimationId::BLOWTRON, Cue::Loop),
            Item::GLOVE => (self.glove_animation(), Cue::Once),
            Item::LASER => (AnimationId::LASER, Cue::Once),
            Item::SUIT => (AnimationId::THROW, Cue::Once),
            _ => return false,
        };
        self.hero_plays(animation, cue);
        self.pad.stops_on_change |= matches!(weapon, Item::DARTS | Item::SWORD);
        true
    }

    /// A second press calls it back.
    fn aim_ball(&mut self) -> bool {
        if self.hero.ball_key == BallKey::Released {
            self.hero.ball_key = BallKey::Recalled;
            return false;
        }
        if self.progress[Item::BALL] != 1 {
            return false;
        }
        if self.extras.ball.slot.is_none() {
            self.hero_plays(AnimationId::THROW, Cue::Once);
            self.hero.ball_key = BallKey::Thrown;
        }
        self.pad.stops_on_change = true;
        true
    }
}
