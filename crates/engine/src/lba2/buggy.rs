//! The hero's car. Parked, it is an actor that each desert scene has; driven, it is his own body.

mod chassis;
mod driving;
mod motor;
#[cfg(test)]
mod tests;

use chassis::{Chassis, Wheel};
use motor::Motor;
use vestige_formats::adeline::save::lba2 as save;

use super::actor::{ActorId, BodyId, State, Traits};
use super::behaviour::Behaviour;
use super::space::{Angle, Point, ROOM_WIDTH};
use super::time::Tick;
use super::{Lba2, World};
use crate::sim;

const ENGINE: i16 = 109;
const ENGINE_VOLUME: i32 = 20;
/// In a second.
const TURN_RATE: i32 = 1024;
/// In a save, with the number of its actor.
const PRESENT: u8 = 0x80;
/// All that it is when it is only seen from the next cube.
const DISTANT: Traits = (Traits::NO_SHADOW.union(Traits::BACKGROUND))
    .union(Traits::UNTOUCHABLE)
    .union(Traits::DEPTH_TESTED);

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Buggy {
    /// The scene that it was left in, and where.
    pub scene: usize,
    pub position: Point,
    pub heading: Angle,
    pub chassis: Chassis,
    pub motor: Motor,
    /// The last actor that stood for it. That is the hero while there is no buggy.
    actor: ActorId,
    /// Whether that actor is one of this scene.
    is_present: bool,
    /// How far it goes in this tick.
    step: i32,
    turn_rate: i32,
    last_driven: Tick,
}

impl Buggy {
    /// Whether the hero has been given it.
    pub(crate) fn exists(&self) -> bool {
        self.actor != ActorId::HERO || self.is_present
    }

    /// A new scene has yet to say which of its actors it is.
    pub(super) fn lose_actor(&mut self) {
        self.is_present = false;
    }

    /// Its byte and its record in a save.
    pub(super) fn saved(&self) -> (u8, save::Buggy) {
        let Chassis { wheels, steering, pitch, .. } = self.chassis;
        let record = save::Buggy {
            position: self.position.vector(),
            scene: self.scene as i32,
            beta: self.heading.units(),
            alpha: pitch.signed(),
            gamma: 0,
            wheels: wheels.map(|Wheel { spin, position: Point { x, y, z } }| [spin, x, y, z]),
            steering,
            acceleration: self.step,
            turn_speed: self.turn_rate,
            speed: self.motor.speed,
            last_time: self.last_driven.0,
        };
        (self.actor.0 | if self.is_present { PRESENT } else { 0 }, record)
    }

    pub(super) fn restored(actor: u8, record: &save::Buggy) -> Self {
        let wheel = |[spin, x, y, z]: [i32; 4]| Wheel { spin, position: Point::new(x, y, z) };
        Self {
            scene: record.scene as usize,
            position: Point::wrapped(record.position),
            heading: Angle::new(record.beta),
            chassis: Chassis {
                wheels: record.wheels.map(wheel),
                steering: record.steering,
                pitch: Angle::new(record.alpha),
            },
            motor: Motor::at(record.speed),
            actor: ActorId(actor & !PRESENT),
            is_present: actor & PRESENT != 0,
            step: record.acceleration,
            turn_rate: record.turn_speed,
            last_driven: Tick(record.last_time),
        }
    }
}

impl World {
    /// The actor of this scene that stands for the buggy.
    pub(crate) fn buggy_actor(&self) -> Option<ActorId> {
        self.own.buggy.is_present.then_some(self.own.buggy.actor)
    }

    /// Has an actor stand for the buggy. With a `claim` of 2 the buggy is now where that actor is;
    /// with any other but 0, only if there was no buggy yet.
    pub(super) fn park_buggy(&mut self, id: ActorId, claim: u8) {
        // Others push it aside, so that it cannot hold up their Tracks.
        self.cast[id].traits.insert(Traits::PUSHABLE | Traits::FEELS_GROUND);
        let is_seen = match (claim, self.own.buggy.exists()) {
            (0, false) => return self.dress(id, BodyId::NONE),
            (2, _) | (_, false) => {
                self.note_parking(id);
                true
            }
            _ => !self.cast.hero().steering.is_seated() && self.show_parked(id),
        };
        self.dress(id, if is_seen { BodyId::USUAL } else { BodyId::NONE });
        (self.own.buggy.actor, self.own.buggy.is_present) = (id, true);
    }

    fn note_parking(&mut self, id: ActorId) {
        let (buggy, actor) = (&mut self.own.buggy, &self.cast[id]);
        (buggy.position, buggy.heading) = (actor.position, actor.heading.angle());
        buggy.scene = self.stage.number.unwrap_or_default();
    }

    /// Puts an actor where the buggy was left. Gives whether that can be seen from this scene.
    fn show_parked(&mut self, id: ActorId) -> bool {
        let Buggy { scene, position, heading, .. } = self.own.buggy;
        let is_here = self.stage.number == Some(scene);
        let offset = if is_here { Some(Point::default()) } else { self.offset_of(scene) };
        let actor = &mut self.cast[id];
        if let Some(offset) = offset {
            (actor.position, actor.heading) = (position + offset, heading.into());
            actor.traits = if is_here { actor.traits } else { DISTANT };
        }
        actor.stop_turning(self.clock);
        offset.is_some()
    }

    /// Where another scene's origin is, if it is outdoors and on the horizon.
    fn offset_of(&mut self, scene: usize) -> Option<Point> {
        let there = self.tolerate(sim::scene::<Lba2>(&self.files, scene))?.0.settings;
        let here = &self.stage.settings;
        let [x, z] =
            [0, 1].map(|axis| there.cube[axis].wrapping_sub(here.cube[axis]).cast_signed());
        let is_near = [x, z].iter().all(|step| (-1..=1).contains(step));
        (there.outdoors != 0 && there.island == here.island && is_near)
            .then(|| Point::new(i32::from(x) * ROOM_WIDTH, 0, i32::from(z) * ROOM_WIDTH))
    }

    /// The hero gets in. Its actor may have been pushed since it was parked.
    pub(super) fn take_buggy(&mut self) {
        let buggy = &mut self.own.buggy;
        let parked = buggy.actor;
        (buggy.turn_rate, buggy.last_driven) = (TURN_RATE, self.clock);
        (buggy.position, buggy.motor) = (self.cast[parked].position, Motor::at(buggy.motor.speed));
        let hero = self.cast.hero_mut();
        hero.clear_figure();
        (hero.position, hero.heading) = (buggy.position, buggy.heading.into());
        hero.stop_turning(self.clock);
        hero.own.state.insert(State::POSES_ITSELF);
        hero.traits.insert(Traits::DEPTH_TESTED);
        self.set_behaviour(Behaviour::Buggy);
        self.dress(parked, BodyId::NONE);
        self.own.soundscape.tuning.volume = ENGINE_VOLUME;
        self.start_humming(ActorId::HERO, ENGINE);
    }

    /// He gets out, on whichever side there is room.
    pub(super) fn leave_buggy(&mut self, behaviour: Behaviour) {
        self.stop_sample(ActorId::HERO, ENGINE);
        self.note_parking(ActorId::HERO);
        let hero = self.cast.hero_mut();
        hero.clear_figure();
        hero.own.state.remove(State::POSES_ITSELF);
        hero.traits.remove(Traits::DEPTH_TESTED);
        self.dress(ActorId::HERO, BodyId::TUNIC);
        self.set_behaviour(behaviour);
        let parked = self.own.buggy.actor;
        self.show_parked(parked);
        self.cast[parked].ground = self.cast.hero().ground;
        self.dress(parked, BodyId::USUAL);
        self.place_beside(ActorId::HERO, parked);
    }
}
