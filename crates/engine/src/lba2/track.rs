//! The commands of Track scripts.

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;

use super::Performer;
use super::actor::{Steering, Traits, turning_speed};
use super::animation::Cue;
use super::space::Angle;
use super::time::Ramp;
use crate::script::{Command, Flow};

impl Performer<'_> {
    pub(super) fn obey_track(&mut self, command: &mut Command) -> Result<Flow> {
        let (order, id) = (command.order, self.id);
        match order.op {
            Op::SetAnimation => {
                let has_started = self.world.animate(id, order.into(), Cue::Loop);
                return Ok(command.wait_until(has_started));
            }
            Op::SetSpeed => self.set_speed(order.word()),
            Op::PlayMovie => self.world.play_movie(command.name()),
            Op::PlaceAt | Op::GoTo | Op::BackTo | Op::FlyTo => {
                return self.travel_and_note(command);
            }
            Op::TurnTo | Op::FaceHero | Op::TurnAtRandom => return Ok(self.turn(command)),
            Op::SetSequenceStart
            | Op::SetSequenceEnd
            | Op::PlaySequence
            | Op::StopSequence
            | Op::WaitForSequence
            | Op::WaitForSequenceFrame => return Ok(self.run_sequence(command)),
            _ if self.change_looks(order) || self.make_sound(command) => {}
            _ => return self.obey_common_track(command),
        }
        Ok(Flow::Next)
    }

    fn set_speed(&mut self, speed: i16) {
        let (now, actor) = (self.world.clock, self.actor());
        actor.speed = speed;
        if actor.is(Traits::SPRITE) {
            actor.ramp.pace.change(speed.into(), now);
        } else if actor.steering == Steering::Wagon {
            actor.restart_wagon();
        } else {
            actor.speed = turning_speed(speed);
        }
    }

    fn travel_and_note(&mut self, command: &mut Command) -> Result<Flow> {
        let flow = self.obey_common_track(command)?;
        self.world.own.leftover = command.order.value;
        if command.order.op == Op::PlaceAt {
            self.world.arrive_by_script(self.id);
        }
        Ok(flow)
    }

    /// It sets the turn going once, and then only waits.
    fn turn(&mut self, command: &mut Command) -> Flow {
        if self.actor().is(Traits::SPRITE) {
            return Flow::Next;
        }
        let is_fixed = command.order.op == Op::TurnTo;
        let has_begun =
            if is_fixed { command.scratch < 0 } else { command.scratch != Command::UNDECIDED };
        let target = match is_fixed {
            true => command.scratch & !Command::BEGUN,
            false if has_begun => command.scratch,
            false => self.choose_heading(command).units(),
        };
        self.world.own.leftover = target;
        let (now, actor) = (self.world.clock, self.actor());
        if !has_begun {
            actor.ramp =
                Ramp::new(actor.heading.angle(), Angle::new(target), actor.speed.into(), now);
        }
        let is_done = target == i32::from(actor.heading.0);
        actor.bookmarks.track_turns = !is_done;
        command.scratch = match (is_fixed, is_done) {
            (true, false) => target | Command::BEGUN,
            (false, true) => Command::UNDECIDED,
            _ => target,
        };
        command.wait_until(is_done)
    }

    fn choose_heading(&mut self, command: &Command) -> Angle {
        let (cast, random) = (&self.world.cast, &mut self.world.random);
        if command.order.op == Op::FaceHero {
            return cast[self.id].position.bearing(cast.hero().position).angle;
        }
        let is_left = random.below(2) == 1;
        let turn = Angle::new(random.below(command.order.value));
        cast[self.id].heading.angle() + if is_left { turn } else { -turn }
    }

    fn run_sequence(&mut self, command: &Command) -> Flow {
        let (world, order, id) = (&mut *self.world, command.order, self.id);
        if !world.cast[id].is(Traits::SEQUENCE) {
            return Flow::Next;
        }
        let picture = world.picture_in_sequence(id, order.value);
        let own = &mut world.cast[id].own;
        let (shown, sequence) = (i32::from(own.sprite), &mut own.sequence);
        match order.op {
            Op::SetSequenceStart => sequence.first = picture,
            Op::SetSequenceEnd => sequence.last = picture,
            Op::PlaySequence => {
                (sequence.rate, sequence.since) = (order.word(), world.clock);
                let first = sequence.first as i16;
                world.set_sprite(id, first);
            }
            Op::StopSequence => sequence.rate = 0,
            Op::WaitForSequence => {
                return command.wait_until(shown == sequence.last || sequence.rate == 0);
            }
            _ => return command.wait_until(shown == picture),
        }
        Flow::Next
    }
}
