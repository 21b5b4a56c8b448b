//! The Track commands that the games have in common, and all those that wait for time to pass.

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;

use super::Performer;
use crate::events::Sound;
use crate::script::{Command, Flow};
use crate::sim::Ruleset;
use crate::sim::actor::{Actor, HeadingOf, Traits};
use crate::sim::space::{Compass, Point, Side};
use crate::sim::time::Tick;

/// How near a walker comes to a point.
const ARRIVAL: i32 = 500;

impl<G: Ruleset> Performer<'_, G> {
    /// Fails for any other command.
    pub(crate) fn obey_common_track(&mut self, command: &mut Command) -> Result<Flow> {
        let (order, now) = (command.order, self.world.clock);
        let actor = self.actor();
        match order.op {
            Op::SetBeta => {
                actor.heading = Compass::new(order.word());
                if !actor.is(Traits::SPRITE) {
                    actor.stop_turning(now);
                }
            }
            Op::SetSampleRepeats => self.world.sample_repeats = Some(order.word()),
            Op::OpenLeft => actor.open_door(Side::Left, order.word(), now),
            Op::OpenRight => actor.open_door(Side::Right, order.word(), now),
            Op::OpenUp => actor.open_door(Side::Up, order.word(), now),
            Op::OpenDown => actor.open_door(Side::Down, order.word(), now),
            Op::Close => actor.close_door(now),
            Op::WaitForDoor => return Ok(command.wait_until(!actor.is_door() || actor.speed == 0)),
            Op::WaitForAnimation | Op::WaitForAnimations => {
                return Ok(wait_for_animation(actor, command, now));
            }
            Op::WaitSeconds | Op::WaitRandomSeconds => return Ok(self.wait(command, G::SECOND)),
            Op::WaitTenths | Op::WaitRandomTenths => return Ok(self.wait(command, G::SECOND / 10)),
            Op::PlaceAt | Op::GoTo | Op::BackTo | Op::FlyTo => return self.travel(command),
            _ => return Err(command.foreign()),
        }
        Ok(Flow::Next)
    }

    /// The sample that a command plays from nowhere, as often as the last one has asked.
    pub(crate) fn centred_sound(&mut self, sample: i16) -> Sound {
        Sound { repeats: self.world.sample_repeats.take().unwrap_or(1), ..Sound::new(sample) }
    }

    fn travel(&mut self, command: &Command) -> Result<Flow> {
        let (point, now) = (self.world.stage.point(command.order.value)?, self.world.clock);
        let actor = self.actor();
        let is_sprite = actor.is(Traits::SPRITE);
        Ok(command.wait_until(match command.order.op {
            Op::PlaceAt => {
                (actor.position, actor.speed) = (point, if is_sprite { 0 } else { actor.speed });
                true
            }
            Op::FlyTo => !is_sprite || fly_to(actor, point),
            op => {
                let bearing = actor.position.bearing(point);
                let turn = if op == Op::BackTo { HeadingOf::<G>::TURN / 2 } else { 0 };
                let ahead = HeadingOf::<G>::from(bearing.angle).units();
                actor.head_for(Compass::new(ahead + turn as i16), now);
                bearing.distance <= ARRIVAL
            }
        }))
    }

    /// The command's operand counts in `unit`s of the clock.
    fn wait(&mut self, command: &mut Command, unit: i32) -> Flow {
        let (order, now) = (command.order, self.world.clock);
        if command.scratch == 0 {
            let is_random = matches!(order.op, Op::WaitRandomSeconds | Op::WaitRandomTenths);
            let amount = if is_random { self.world.random.below(order.value) } else { order.value };
            command.scratch = (now + amount * unit).0 as i32;
        }
        finish_if(now >= Tick(command.scratch as u32), command)
    }
}

/// Aims a sprite at `point`, and gives whether it has arrived.
fn fly_to<G: Ruleset>(sprite: &mut Actor<G>, point: Point<G::Unit>) -> bool {
    let bearing = sprite.position.bearing(point);
    let elevation = sprite.position.elevation(point, bearing.distance);
    (sprite.heading, sprite.climb) = (bearing.angle.into(), elevation.angle);
    let has_arrived = elevation.distance <= G::DIALECT.landing_distance;
    if has_arrived {
        sprite.position = point;
        if G::DIALECT.lands_level {
            sprite.climb = Default::default();
        }
    }
    has_arrived
}

fn wait_for_animation<G: Ruleset>(actor: &mut Actor<G>, command: &mut Command, now: Tick) -> Flow {
    if !actor.playback.has_ended {
        return command.wait_until(false);
    }
    if command.order.op == Op::WaitForAnimation {
        actor.stop_turning(now);
        return Flow::Yield;
    }
    command.scratch = (command.scratch + 1) & 0xff;
    finish_if(command.scratch == command.order.value, command)
}

fn finish_if(is_done: bool, command: &mut Command) -> Flow {
    if is_done {
        command.scratch = 0;
    }
    command.wait_until(is_done)
}
