//! What turns and starts an actor before it moves.

use vestige_raster::lba1::Angle;

use super::actor::{ActorId, Steering, Traits};
use super::animation::{AnimationId, Cue};
use super::world::World;

/// A wanderer keeps its heading for between this many ticks and twice as many.
const WHIM: i32 = 300;

impl World {
    pub(super) fn steer(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        if actor.looks.is_none() {
            return;
        }
        if actor.steering == Steering::Player {
            return self.obey_player(id);
        }
        if actor.is_falling {
            return;
        }
        if !actor.is(Traits::SPRITE) {
            actor.follow_turn(self.clock);
        }
        match actor.steering {
            Steering::Wander if !actor.playback.is_in_charge => self.wander(id),
            _ => self.steer_plainly(id),
        }
    }

    fn wander(&mut self, id: ActorId) {
        if self.cast[id].is_scraping {
            self.veer(id, Angle::HALF);
            self.animate(id, AnimationId::IDLE, Cue::Loop);
        }
        if self.cast[id].ramp.is_over() {
            self.animate(id, AnimationId::WALK, Cue::Loop);
            if self.clock > self.cast[id].own.next_whim {
                self.veer(id, Angle::ZERO);
            }
        }
    }

    /// Turns by `turn`, give or take a quarter.
    fn veer(&mut self, id: ActorId, turn: Angle) {
        let actor = &mut self.cast[id];
        let spread = Angle::new(self.random.around_zero(Angle::HALF.units()));
        actor.turn_to(actor.heading.angle() + turn + spread, self.clock);
        actor.own.next_whim = self.clock + WHIM + self.random.below(WHIM);
    }
}
