//! The Life commands that are the same in both games.

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;

use super::Performer;
use crate::script::{Command, Flow};
use crate::sim::actor::Traits;
use crate::sim::space::{Compass, Side};
use crate::sim::stage::Departure;
use crate::sim::{Ending, Ruleset};

impl<G: Ruleset> Performer<'_, G> {
    /// Fails for any other command.
    pub(crate) fn obey_common_life(&mut self, command: &Command) -> Result<Flow> {
        let (world, order) = (&mut *self.world, command.order);
        let actor = &mut world.cast[order.subject];
        match order.op {
            Op::SetActorCollision => actor.traits.set(Traits::MEETS_ACTORS, order.is_on()),
            Op::SetBrickCollision => {
                actor.traits.set(Traits::MEETS_BRICKS, matches!(order.value, 1 | 2));
                actor.traits.set(Traits::CROUCHES, order.value == 2);
            }
            Op::SetInvisible => actor.traits.set(Traits::INVISIBLE, order.is_on()),
            Op::SetBeta => {
                actor.heading = Compass::new(order.word());
                actor.stop_turning(world.clock);
            }
            Op::PlaceDoorLeft => actor.place_door(Side::Left, order.word()),
            Op::PlaceDoorRight => actor.place_door(Side::Right, order.word()),
            Op::PlaceDoorUp => actor.place_door(Side::Up, order.word()),
            Op::PlaceDoorDown => actor.place_door(Side::Down, order.word()),
            Op::SubtractLifePointsOf => actor.life = actor.life.saturating_sub(order.word()).max(0),
            Op::SetSceneVar => world.stage.flags[usize::from(order.byte())] = order.second() as u8,
            Op::AddChoice => world.talk.choices.offer(order.word()),
            Op::ChangeScene => {
                world.departure = Some(Departure { scene: order.value as usize, position: None });
            }
            Op::Quit => world.agenda.end(Ending::Closed),
            _ => return Err(command.foreign()),
        }
        Ok(Flow::Next)
    }
}
