//! Extras against actors.

use super::ball::BURST_SAMPLE;
use super::sweep::has_met;
use super::{Extra, Flags, Flight, Motion};
use crate::events::Sound;
use crate::lba2::World;
use crate::lba2::actor::{Actor, State};
use crate::lba2::space::{Angle, Point};
use crate::sim::actor::Traits;
use crate::sim::animation::AnimationId;
use crate::sim::cast::ActorId;
use crate::sim::contact::Blow;
use crate::sim::time::Tick;

impl Actor {
    /// How far round from `point` it faces.
    pub(super) fn angle_from(&self, point: Point) -> Angle {
        self.heading.angle() - self.position.bearing(point).angle
    }
}

impl Extra {
    fn send_back(&mut self, by: ActorId, force: u8, now: Tick) {
        (self.owner, self.force, self.impact) = (Some(by), force, None);
        match &mut self.motion {
            Motion::Flight(Flight { velocity, .. }) => {
                let velocity = Point { y: 10, ..Point::default() - *velocity };
                self.set_off(Flight { origin: self.position, velocity, weight: 2 }, now);
            }
            Motion::Homing(homing) => homing.derail(self.position, now),
            _ => {}
        }
    }
}

impl World {
    /// Strikes the first actor that an extra is in, and says who that was.
    pub(super) fn strike_touched(&mut self, extra: &mut Extra) -> Option<ActorId> {
        let bounds = extra.bounds();
        let victim = self.first_met(extra, |actor| Some(bounds.overlaps(actor.bounds())))?;
        self.land_on(extra, victim)
    }

    /// The same for any actor in sight that it has passed through, on its way from `from`.
    pub(super) fn strike_passed(&mut self, extra: &mut Extra, from: Point) -> Option<ActorId> {
        let way = [extra.extent.at(from), extra.bounds()];
        let victim = self
            .first_met(extra, |actor| actor.is_visible().then(|| has_met(way, actor.bounds())))?;
        self.land_on(extra, victim)
    }

    /// `meets` gives `None` for an actor that does not count.
    fn first_met(
        &self,
        extra: &mut Extra,
        meets: impl Fn(&Actor) -> Option<bool>,
    ) -> Option<ActorId> {
        for (id, actor) in self.cast.iter().filter(|(_, actor)| actor.looks.is_some()) {
            let is_owner = extra.owner == Some(id);
            match meets(actor) {
                _ if is_owner && !extra.is(Flags::STRIKES_OWNER) => {}
                Some(true) if !(is_owner && extra.is(Flags::LEAVING_OWNER)) => return Some(id),
                Some(false) if is_owner => extra.flags.remove(Flags::LEAVING_OWNER),
                _ => {}
            }
        }
        None
    }

    /// Gives the victim, unless it has sent the shot back. What has no owner does no harm.
    fn land_on(&mut self, extra: &mut Extra, victim: ActorId) -> Option<ActorId> {
        let Some(owner) = extra.owner else { return Some(victim) };
        let actor = &mut self.cast[victim];
        if extra.force == 0 {
            actor.hit_by = Some(owner);
        } else if let Some(force) = extra.parried_force
            && actor.is_in(State::PARRIES)
            && actor.angle_from(extra.position).signed().abs() <= Angle::QUARTER.units()
        {
            extra.send_back(victim, force, self.clock);
            return None;
        } else {
            self.hit(victim, Blow { by: Some(owner), force: extra.force.into(), turns_to: None });
        }
        // Figures have sounds of their own.
        if extra.is(Flags::BALL) && self.cast[victim].is(Traits::SPRITE) {
            self.sound_at(Sound::new(BURST_SAMPLE), 300, extra.position);
        }
        Some(victim)
    }

    /// The blow of the glove that meets the nearest shot that can be sent back.
    pub(in crate::lba2) fn glove_animation(&self) -> AnimationId {
        let hero = self.cast.hero();
        let shots = self.extras.iter().filter(|extra| extra.parried_force.is_some());
        let ranges =
            shots.map(|shot| (hero.position.bearing(shot.position).distance, shot.position));
        let nearest = ranges.filter(|range| range.0 < 1 << 15).min_by_key(|range| range.0);
        let is_left =
            nearest.is_some_and(|(_, shot)| hero.angle_from(shot).units() <= Angle::HALF.units());
        AnimationId::GLOVES[usize::from(is_left)]
    }
}
