//! The commands of Track scripts.

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;
use vestige_raster::lba1::Angle;

use super::actor::Traits;
use super::agenda::Step;
use super::animation::AnimationId;
use super::figure::BodyId;
use super::host::Performer;
use crate::events::{Event, Sound};
use crate::script::{Address, Command, Flow, Order};

impl Performer<'_> {
    pub(super) fn obey_track(&mut self, command: &mut Command) -> Result<Flow> {
        let (id, now, operand) = (self.id, self.world.clock, command.operand(0));
        match command.instruction.op {
            Op::SetBody => self.world.dress(id, BodyId(operand as u8)),
            Op::RemoveBody => self.world.dress(id, BodyId::NONE),
            Op::SetAnimation => {
                if !self.world.animate_by_script(id, AnimationId((operand as u8).into())) {
                    // The game keeps its place in a byte meanwhile.
                    return Ok(Flow::WaitAt(Address(command.address.0 & 0xff)));
                }
            }
            Op::SetBackground => self.actor().traits.set(Traits::BACKGROUND, operand != 0),
            Op::SetSpeed => self.actor().set_speed(operand as i16, now),
            Op::PlayMovie => {
                self.play_movie(command);
                self.world.agenda.then(Step::Present);
            }
            Op::TurnTo | Op::FaceHero | Op::TurnAtRandom => return Ok(self.turn(command)),
            _ if self.make_sound(command.order) => {}
            _ => return self.obey_common_track(command),
        }
        Ok(Flow::Next)
    }

    /// No turn starts while another is under way.
    fn turn(&mut self, command: &mut Command) -> Flow {
        let (hero, op) = (self.world.cast.hero().position, command.instruction.op);
        let actor = &mut self.world.cast[self.id];
        if actor.is(Traits::SPRITE) {
            return Flow::Next;
        }
        let mut target = command.scratch;
        if actor.ramp.is_over() && (op == Op::TurnTo || target == Command::UNDECIDED) {
            if op == Op::FaceHero {
                target = actor.position.bearing(hero).angle.units();
            } else if op == Op::TurnAtRandom {
                let is_left = self.world.random.below(2) == 1;
                let turn =
                    Angle::QUARTER - Angle::new(self.world.random.around_zero(command.operand(0)));
                target = (actor.heading.angle() + if is_left { turn } else { -turn }).units();
            }
            actor.turn_to(Angle::new(target), self.world.clock);
        }
        let is_done = target == i32::from(actor.heading.0);
        if is_done {
            actor.stop_turning(self.world.clock);
        }
        command.scratch = if is_done && op != Op::TurnTo { Command::UNDECIDED } else { target };
        command.wait_until(is_done)
    }

    /// Gives `false` for any other command.
    fn make_sound(&mut self, order: Order) -> bool {
        let (position, operand) = (self.actor().position, order.word());
        let (world, sound) = (&mut *self.world, Sound::new(operand));
        match order.op {
            Op::PlaySample => world.sound_at(sound, position),
            Op::LoopSample => world.sound_at(Sound { repeats: 0, ..sound }, position),
            Op::PlayVariedSample => {
                let octave = Sound::OWN_PITCH / 2;
                let pitch = octave + world.random.below(octave.into()) as i16;
                world.sound_at(Sound { pitch, ..sound }, position);
            }
            Op::PlayCentredSample => {
                let sound = self.centred_sound(operand);
                self.world.outbox.send(Event::Sound(sound));
            }
            Op::StopSample => world.outbox.send(Event::StopSample(operand)),
            _ => return false,
        }
        true
    }
}
