//! The kinds of steering that both games have.

use super::actor::Steering;
use super::cast::ActorId;
use super::space::Point;
use super::{Ruleset, World};
use crate::script::Address;

impl<G: Ruleset> World<G> {
    /// Does nothing for any other kind.
    pub(crate) fn steer_plainly(&mut self, id: ActorId) {
        let leader = self.cast[self.cast[id].leader()].position;
        let actor = &mut self.cast[id];
        match actor.steering {
            Steering::Follow => {
                actor.head_for(actor.position.bearing(leader).angle.into(), self.clock)
            }
            Steering::Track => {
                actor.bookmarks.track = actor.bookmarks.track.or(Some(Address::START))
            }
            Steering::SamePlace | Steering::SamePlaceAndHeading => {
                actor.position = Point { y: actor.position.y, ..leader }
            }
            _ => {}
        }
    }
}
