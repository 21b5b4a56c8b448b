//! The commands of Life scripts. Those here act on actors, zones and the course of the game.

mod conditions;
mod possessions;
mod presentation;

use vestige_asset::Result;
use vestige_formats::adeline::script::{Op, ZoneKind};

use super::actor::{Actor, ActorId, BodyId, Steering, Traits};
use super::animation::{AnimationId, Cue};
use super::behaviour::Behaviour;
use super::hero::Acting;
use super::hits::Blow;
use super::progress::{FULL_LIFE, Variable};
use super::request::Request;
use super::space::{Angle, Point};
use super::{Lba2, Performer, World};
use crate::script::{Command, Flow, Order};
use crate::sim::Ending;

impl Performer<'_> {
    pub(super) fn obey_life(&mut self, command: &Command) -> Result<Flow> {
        let order = command.order;
        let is_known = self.change_looks(order)
            || self.set_property(order)
            || self.direct(order)?
            || self.switch_zones(order)
            || self.set_off_effect(command)?
            || self.change_possessions(order)
            || self.speak(command)
            || self.change_picture(order)
            || self.make_sound(command);
        if is_known { Ok(Flow::Next) } else { self.change_course(command) }
    }

    /// Carries out the commands that touch one actor and nothing else. Gives `false` for the rest.
    fn set_property(&mut self, order: Order) -> bool {
        let actor = &mut self.world.cast[order.subject];
        match order.op {
            Op::SetShadowOf => actor.traits.set(Traits::NO_SHADOW, !order.is_on()),
            Op::SetSteadfast => actor.traits.set(Traits::UNTOUCHABLE, order.is_on()),
            Op::SetArmour | Op::SetArmourOf => actor.armour = order.byte().into(),
            Op::SetTalkingAnimation => actor.own.talk_animation = order.into(),
            Op::Kill => actor.vanish(),
            _ => return false,
        }
        true
    }

    /// The same for what an actor does in the world.
    fn direct(&mut self, order: Order) -> Result<bool> {
        let (world, id) = (&mut *self.world, order.subject);
        match order.op {
            Op::SetAnimation | Op::SetAnimationOf => {
                world.animate(id, order.into(), Cue::Loop);
            }
            Op::ForceAnimation => world.force_animation(id, order.into()),
            Op::SetFalling => world.let_fall(id, order.value),
            Op::PlaceAt => {
                world.cast[id].position = world.stage.point(order.value)?;
                if world.cast[id].steering == Steering::Wagon {
                    world.cast[id].rerail();
                }
                world.arrive_by_script(id);
            }
            Op::PlaceBeside => world.place_beside(id, ActorId(order.byte())),
            Op::TurnAbout => world.turn_about(id),
            Op::Hit => {
                let turns_to = Some(world.cast[id].heading.angle());
                world.hit(id, Blow { by: Some(self.id), force: order.word(), turns_to });
            }
            Op::SetLifePointsOf => world.revive(id, order.word()),
            Op::AddLifePointsOf => world.revive(id, world.cast[id].life.wrapping_add(order.word())),
            Op::GiveBonus => {
                world.give_bonus(id);
                world.cast[id].hoard.is_spent |= !order.is_on();
            }
            Op::SetBehaviour => {
                world.hero_plays(AnimationId::IDLE, Cue::Loop);
                if let Some(behaviour) = Behaviour::numbered(order.byte()) {
                    world.set_behaviour(behaviour);
                }
                if world.rules.is_attract && !world.camera.is_stale {
                    world.agenda.ask(Request::BehaviourPanel);
                }
            }
            Op::SaveHero => {
                world.progress.remembered_hero = (world.hero.behaviour, world.cast.hero().body);
            }
            Op::RestoreHero => {
                let (behaviour, body) = world.progress.remembered_hero;
                world.set_behaviour(behaviour);
                world.dress(ActorId::HERO, body);
            }
            Op::PressAction => world.hero.acting = Acting::Yes,
            Op::SetUpBuggy => world.park_buggy(id, order.byte()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn switch_zones(&mut self, order: Order) -> bool {
        let kind = match order.op {
            Op::SetExitZone => ZoneKind::Exit,
            Op::SetCameraZone => ZoneKind::Camera,
            Op::SetFragmentZone => ZoneKind::Fragment,
            Op::SetLadderZone => ZoneKind::Ladder,
            Op::SetConveyorZone => ZoneKind::Conveyor,
            Op::SetDamageZone => ZoneKind::Damage,
            Op::SetRailZone => ZoneKind::Rail,
            _ => return false,
        };
        self.world.switch_zones(kind, order.byte(), order.second());
        true
    }

    fn set_off_effect(&mut self, command: &Command) -> Result<bool> {
        let (world, order) = (&mut *self.world, command.order);
        let (id, actor) = (order.subject, &world.cast[order.subject]);
        match order.op {
            Op::ImpactAtActor => {
                world.run_impact(order.value, actor.position.raised(order.second()), id);
            }
            Op::ImpactAtPoint => {
                world.run_impact(order.second(), world.stage.point(order.value)?, id)
            }
            Op::FlowAtActor => {
                let [z, y, x] = [256, 128, 256].map(|spread| world.random.below(spread));
                let place = actor.position + Point::new(x - 128, y, z - 128);
                world.start_flow(order.value, place, actor.heading.angle());
            }
            Op::FlowAtPoint => {
                world.start_flow(order.second(), world.stage.point(order.value)?, Angle::ZERO);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The commands that decide where the game or the script goes next.
    fn change_course(&mut self, command: &Command) -> Result<Flow> {
        let (world, order) = (&mut *self.world, command.order);
        match order.op {
            // The game skips only the mode, and so takes a leader or a point for the next command.
            Op::SetSteeringOf if world.cast[order.subject].life <= 0 => {
                return Ok(Flow::GoTo(command.address.plus(3)));
            }
            Op::SetSteering | Op::SetSteeringOf => {
                let steering = Steering::from_code::<Lba2>(order.value);
                world.set_steering(order.subject, steering, order.second());
            }
            Op::PlayMovie => world.play_movie(command.name()),
            Op::Die => {
                self.actor().vanish();
                return Ok(Flow::Yield);
            }
            Op::GameOver => {
                let hero = world.cast.hero_mut();
                (hero.life, hero.playback.has_ended) = (0, true);
                world.progress[Variable::CLOVERS] = 0;
                return Ok(Flow::Yield);
            }
            Op::WinGame => world.agenda.end(Ending::Won),
            Op::Popcorn | Op::AddFuel | Op::SpendFuel | Op::EndSaying | Op::EndSayingAs => {}
            _ => return self.obey_common_life(command),
        }
        Ok(Flow::Next)
    }
}

impl From<Order> for AnimationId {
    fn from(order: Order) -> Self {
        Self(order.value as u16)
    }
}

impl Actor {
    /// Unlike death, this leaves whoever stands on it where they are.
    fn vanish(&mut self) {
        self.retire();
        self.life = 0;
    }
}

impl World {
    /// With 1 it can fall, and with 0 it cannot. So with 2, which also ends a fall.
    fn let_fall(&mut self, id: ActorId, mode: i32) {
        if mode == 2 && std::mem::take(&mut self.cast[id].is_falling) {
            self.animate(id, AnimationId::IDLE, Cue::Loop);
        }
        if mode <= 2 {
            self.cast[id].traits.set(Traits::FALLS, mode == 1);
        }
    }

    fn turn_about(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        actor.heading = (actor.heading.angle() + Angle::HALF).into();
        if actor.steering == Steering::Wagon {
            self.reverse_wagon(id);
        }
        self.cast.unload(id);
    }

    /// Gives an actor this much life. One that is dead comes back, even with none.
    fn revive(&mut self, id: ActorId, life: i16) {
        if std::mem::take(&mut self.cast[id].is_dead) {
            self.dress(id, BodyId::USUAL);
            self.animate(id, AnimationId::IDLE, Cue::Loop);
        }
        self.cast[id].life = life.min(FULL_LIFE);
    }
}
