//! Dying, clovers and the end of the game.

use super::World;
use super::actor::{ActorId, Steering};
use super::animation::{AnimationId, Cue};
use super::overlays::Sign;
use super::penguin::PENGUIN;
use super::progress::FULL_LIFE;
use super::progress::Variable;
use super::request::Request;
use super::space::Point;
use super::time::Tick;
use crate::events::{Event, Sound};
use crate::sim::Ending;

const DEATH_SAMPLE: i16 = 14;
const DEATH_SPREAD: i32 = 2000;
/// In `OBJFIX.HQR`.
const CLOVER_MODEL: i16 = 60;

impl World {
    /// Starts the turn of an actor that has no life. Its script may yet give it some.
    pub(super) fn start_dying(&mut self, id: ActorId) {
        match id {
            ActorId::HERO if self.progress[Variable::CLOVERS] > 0 => self.spend_clover(),
            ActorId::HERO => {
                self.hero_plays(AnimationId::DIE, Cue::Final);
                self.cast.hero_mut().steering = Steering::None;
            }
            PENGUIN => self.explode_penguin(),
            _ => self.perish(id, self.cast[id].position),
        }
    }

    pub(super) fn perish(&mut self, id: ActorId, position: Point) {
        self.cry_out(position);
        if !self.cast[id].hoard.is_spent {
            self.give_bonus(id);
        }
    }

    pub(super) fn cry_out(&mut self, position: Point) {
        self.sound_at(Sound::new(DEATH_SAMPLE), DEATH_SPREAD, position);
    }

    /// Ends an actor's turn. Gives whether the tick goes on.
    pub(super) fn meet_fate(&mut self, id: ActorId) -> bool {
        if !self.cast.bury(id) {
            return true;
        }
        if self.progress[Variable::CLOVERS] > 0 {
            self.spend_clover();
        } else {
            self.outbox.send(Event::StopSamples);
            self.agenda.ask(Request::GameOver);
            self.agenda.end(Ending::Lost);
        }
        false
    }

    /// On safe ground the hero gets up where he is. Elsewhere the game goes back.
    fn spend_clover(&mut self) {
        let clovers = self.progress[Variable::CLOVERS];
        self.outbox.send(Event::StopSamples);
        if self.hero.safety.is_safe {
            self.overlays.clear_flash();
            self.force_animation(ActorId::HERO, AnimationId::IDLE);
            self.set_behaviour(self.hero.behaviour);
        } else {
            self.return_to_snapshot();
        }
        self.progress[Variable::CLOVERS] = clovers - 1;
        (self.cast.hero_mut().life, self.progress.magic) = (FULL_LIFE, self.progress.full_magic());
        (self.hero.hovers_until, self.hero.waterline, self.hero.fell_from) = (Tick(0), None, 0);
        self.step_back_from_edge();
        self.own.attempted = self.cast.hero().position;
        self.own.buggy.motor.speed = 0;
        self.extras.ball.slot = None;
        self.redraw();
        if self.rules.has_screens {
            self.show(Sign::Model(CLOVER_MODEL));
        }
        self.agenda.ask(Request::Clover);
    }

    /// Once the clover has been shown.
    pub(super) fn go_on_living(&mut self) {
        self.pad.rearm();
        self.skip_paces();
    }
}
