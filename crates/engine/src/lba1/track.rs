//! The commands of Track scripts.

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;
use vestige_raster::lba1::Angle;

use super::actor::{Actor, Traits};
use super::agenda::Step;
use super::animation::AnimationId;
use super::figure::BodyId;
use super::host::{Performer, foreign};
use super::space::{Heading, Point, Side};
use super::time::{SECOND, Tick};
use crate::events::{Event, Sound};
use crate::script::{Address, Command, Flow};

/// How near a walker comes to a point, and how near a flyer.
const ARRIVAL: [i32; 2] = [500, 100];
/// In a turn's scratch operand, until its heading has been chosen.
const UNDECIDED: i32 = -1;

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
            Op::SetBeta => {
                let actor = self.actor();
                actor.heading = Heading(operand as i16);
                if !actor.is(Traits::SPRITE) {
                    actor.stop_turning(now);
                }
            }
            Op::OpenLeft => self.actor().open_door(Side::Left, operand as i16, now),
            Op::OpenRight => self.actor().open_door(Side::Right, operand as i16, now),
            Op::OpenUp => self.actor().open_door(Side::Up, operand as i16, now),
            Op::OpenDown => self.actor().open_door(Side::Down, operand as i16, now),
            Op::Close => self.actor().close_door(now),
            Op::PlayMovie => {
                self.play_movie(command);
                self.world.agenda.then(Step::Present);
            }
            Op::PlaceAt | Op::GoTo | Op::BackTo | Op::FlyTo => return self.travel(command),
            Op::TurnTo | Op::FaceHero | Op::TurnAtRandom => return Ok(self.turn(command)),
            Op::WaitForAnimation | Op::WaitForAnimations | Op::WaitSeconds | Op::WaitForDoor => {
                return Ok(wait(self.actor(), command, now));
            }
            _ => self.make_sound(command)?,
        }
        Ok(Flow::Next)
    }

    fn travel(&mut self, command: &Command) -> Result<Flow> {
        let (point, now) = (self.world.stage.point(command.operand(0))?, self.world.clock);
        let actor = self.actor();
        let (bearing, is_sprite) = (actor.position.bearing(point), actor.is(Traits::SPRITE));
        let Heading(ahead) = bearing.angle.into();
        Ok(command.wait_until(match command.instruction.op {
            Op::PlaceAt => {
                (actor.position, actor.speed) = (point, if is_sprite { 0 } else { actor.speed });
                true
            }
            Op::FlyTo => !is_sprite || fly_to(actor, point),
            op => {
                let turn = if op == Op::BackTo { Angle::HALF.units() as i16 } else { 0 };
                actor.head_for(Heading(ahead + turn), now);
                bearing.distance <= ARRIVAL[0]
            }
        }))
    }

    /// No turn starts while another is under way.
    fn turn(&mut self, command: &mut Command) -> Flow {
        let (hero, op) = (self.world.cast.hero().position, command.instruction.op);
        let actor = &mut self.world.cast[self.id];
        if actor.is(Traits::SPRITE) {
            return Flow::Next;
        }
        let mut target = if op == Op::TurnTo { command.operand(0) } else { command.scratch };
        if actor.ramp.is_over() && (op == Op::TurnTo || target == UNDECIDED) {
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
        command.scratch = if is_done { UNDECIDED } else { target };
        command.wait_until(is_done)
    }

    fn make_sound(&mut self, command: &Command) -> Result<()> {
        let (position, operand) = (self.actor().position, command.operand(0) as i16);
        let (world, sound) = (&mut *self.world, Sound::new(operand));
        match command.instruction.op {
            Op::PlaySample => world.sound_at(sound, position),
            Op::LoopSample => world.sound_at(Sound { repeats: 0, ..sound }, position),
            Op::PlayVariedSample => {
                let octave = Sound::OWN_PITCH / 2;
                let pitch = octave + world.random.below(octave.into()) as i16;
                world.sound_at(Sound { pitch, ..sound }, position);
            }
            Op::SetSampleRepeats => world.own.sample_repeats = Some(operand),
            Op::PlayCentredSample => {
                let repeats = world.own.sample_repeats.take().unwrap_or(1);
                world.outbox.send(Event::Sound(Sound { repeats, ..sound }));
            }
            Op::StopSample => world.outbox.send(Event::StopSample(operand)),
            _ => return Err(foreign(command)),
        }
        Ok(())
    }
}

/// Aims a sprite at `point`, and gives whether it has arrived.
fn fly_to(sprite: &mut Actor, point: Point) -> bool {
    let bearing = sprite.position.bearing(point);
    let elevation = sprite.position.elevation(point, bearing.distance);
    (sprite.heading, sprite.climb) = (bearing.angle.into(), elevation.angle);
    let has_arrived = elevation.distance <= ARRIVAL[1];
    if has_arrived {
        sprite.position = point;
    }
    has_arrived
}

fn wait(actor: &mut Actor, command: &mut Command, now: Tick) -> Flow {
    let (amount, has_ended) = (command.operand(0), actor.playback.has_ended);
    let is_done = match command.instruction.op {
        Op::WaitForAnimation if has_ended => {
            actor.stop_turning(now);
            return Flow::Yield;
        }
        Op::WaitForAnimations if has_ended => {
            command.scratch = (command.scratch + 1) & 0xff;
            command.scratch == amount
        }
        Op::WaitSeconds => {
            if command.scratch == 0 {
                command.scratch = (now + amount * SECOND).0 as i32;
            }
            now >= Tick(command.scratch as u32)
        }
        Op::WaitForDoor => !actor.is_door() || actor.speed == 0,
        _ => false,
    };
    if is_done {
        command.scratch = 0;
    }
    command.wait_until(is_done)
}
