//! The commands of Life scripts. Those here act on actors.

mod conditions;
mod possessions;
mod presentation;

use vestige_asset::Result;
use vestige_formats::adeline::script::Op;

use super::Lba1;
use super::actor::{Steering, Traits};
use super::animation::{AnimationId, Cue};
use super::contact::Blow;
use super::figure::BodyId;
use super::hero::Behaviour;
use super::host::Performer;
use super::space::Point;
use super::story;
use crate::events::Event;
use crate::script::{Command, Flow, Order};

impl Performer<'_> {
    pub(super) fn obey_life(&mut self, command: &Command) -> Result<Flow> {
        let order = command.order;
        let is_known = self.set_property(order)
            || self.direct(order)?
            || self.change_possessions(order)
            || self.speak(order)
            || self.change_picture(order)
            || self.change_music(order);
        if is_known { Ok(Flow::Next) } else { self.change_course(order, command) }
    }

    /// Carries out the commands that touch one actor and nothing else. Gives `false` for the rest.
    fn set_property(&mut self, order: Order) -> bool {
        let actor = &mut self.world.cast[order.subject];
        match order.op {
            Op::SetSteering | Op::SetSteeringOf => {
                actor.steering = Steering::from_code::<Lba1>(order.value);
                actor.notes[3] = order.extra.unwrap_or(actor.notes[3]);
            }
            Op::SetFalling => {
                // The game multiplies, so a value above 1 sets other traits.
                actor.traits.remove(Traits::FALLS);
                actor.traits |= Traits::from_bits_retain(
                    (Traits::FALLS.bits() * u32::from(order.byte())) & 0xffff,
                );
            }
            Op::SetLifePointsOf => actor.life = order.word(),
            _ => return false,
        }
        true
    }

    /// The same for what an actor does in the world.
    fn direct(&mut self, order: Order) -> Result<bool> {
        let (world, id) = (&mut *self.world, order.subject);
        match order.op {
            Op::SetBody | Op::SetBodyOf => world.dress(id, BodyId(order.byte())),
            Op::SetAnimation | Op::SetAnimationOf | Op::ForceAnimation => {
                if order.op == Op::ForceAnimation {
                    let playback = &mut world.cast[id].playback;
                    (playback.id, playback.clip) = (AnimationId::NONE, None);
                }
                world.animate_by_script(id, AnimationId(order.byte().into()));
            }
            Op::SetBehaviour => {
                world.hero_plays(AnimationId::IDLE, Cue::Loop);
                let behaviour = Behaviour::ALL.get(order.value as usize);
                world.set_behaviour(behaviour.copied().unwrap_or(world.hero.behaviour));
            }
            Op::PlaceAt => world.cast[id].position = world.stage.point(order.value)?,
            Op::Hit => {
                let turns_to = Some(world.cast[id].heading.angle());
                world.hit(id, Blow { by: Some(self.id), force: order.word(), turns_to });
            }
            Op::Kill | Op::Die => {
                world.cast.remove(id);
                world.cast[id].life = 0;
            }
            Op::SetPenguin => {
                world.own.penguin = Some(id);
                world.cast[id].retire();
            }
            Op::GiveBonus => {
                world.give_bonus(id);
                world.cast[id].hoard.is_spent |= order.is_on();
            }
            Op::Explode => {
                let [z, y, x] = [512, 256, 512].map(|spread| world.random.around_zero(spread));
                world.explode(world.cast[id].position + Point::wrapped([x, y, z]));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The commands that decide where the game or the script goes next.
    fn change_course(&mut self, order: Order, command: &Command) -> Result<Flow> {
        let world = &mut *self.world;
        match order.op {
            Op::ShowJourney => world.own.journey = Some(order.byte()),
            Op::PlayMovie => {
                world.outbox.send(Event::StopSamples);
                self.play_movie(command);
            }
            Op::PrintCredit => {
                if !world.display.print_credit(story::credit(order.word(), world.own.edition)) {
                    // With the screen full, the game takes the operand for the next command.
                    return Ok(Flow::GoTo(command.address.plus(1)));
                }
            }
            Op::GameOver => {
                let hero = world.cast.hero_mut();
                (hero.life, hero.playback.has_ended, world.progress.clovers) = (0, true, 0);
                return Ok(Flow::Yield);
            }
            Op::WinGame => world.win(),
            _ => return self.obey_common_life(command),
        }
        Ok(Flow::Next)
    }
}
