//! Actors against actors.

use super::Ruleset;
use super::actor::{Actor, AngleOf, HeadingOf};
use super::cast::{ActorId, Cast};
use super::space::{Compass, Extent, Point, Side};

/// How far ahead of its box an actor's blow lands.
const REACH: i16 = 200;

/// One actor striking another.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow<G: Ruleset> {
    pub by: Option<ActorId>,
    pub force: i16,
    /// The way that it leaves the victim facing.
    pub turns_to: Option<AngleOf<G>>,
}

impl<G: Ruleset> Cast<G> {
    /// Whether `other` is in the way of the actor `id`, if that takes up `bounds`.
    pub(crate) fn obstructs(&self, other: ActorId, id: ActorId, bounds: Extent<G::Unit>) -> bool {
        let obstacle = &self[other];
        obstacle.looks.is_some()
            && bounds.overlaps(obstacle.bounds())
            && other != id
            && obstacle.carrier != Some(id.into())
    }

    /// The same, of anyone.
    pub(crate) fn is_obstructed(&self, id: ActorId, bounds: Extent<G::Unit>) -> bool {
        self.ids().any(|other| self.obstructs(other, id, bounds))
    }

    /// The blow that an actor deals to whoever is ahead of it, who is left facing it.
    pub(crate) fn blow_of(&self, id: ActorId) -> Blow<G> {
        let half_turn = HeadingOf::<G>::from(Side::Up).angle();
        let turns_to = Some(self[id].heading.angle() + half_turn);
        Blow { by: Some(id), force: self[id].force, turns_to }
    }
}

impl<G: Ruleset> Actor<G> {
    /// What its blow covers, if it takes up `bounds`.
    pub(crate) fn reach(&self, bounds: Extent<G::Unit>) -> Extent<G::Unit> {
        bounds.at(Point::from([0, 0, REACH]).turned(self.heading.angle()))
    }

    /// `position`, at the height at which it rides on something that takes up `bounds`.
    pub(crate) fn on_top_of(
        &self,
        bounds: Extent<G::Unit>,
        position: Point<G::Unit>,
    ) -> Point<G::Unit> {
        Point { y: (bounds.max - self.extent.min).raised(1.into()).y, ..position }
    }
}
