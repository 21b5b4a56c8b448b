//! What both games make of the actions on a keyframe.

use vestige_formats::adeline::entity::{Action, Effect};

use super::Ruleset;
use super::actor::{Actor, HeadingOf};
use super::cast::{ActorId, Cast};
use super::flight::Throw;
use super::space::{Compass, Point, Unit};

/// 0 if the action has no such operand.
pub(crate) fn operand(action: &Action, name: &str) -> i16 {
    action.get(name).unwrap_or_default() as i16
}

/// The keyframe that an action names, which is its first operand.
pub(crate) fn due_frame(action: &Action) -> Option<usize> {
    action.operands.first().map(|frame| frame.value as usize)
}

impl<G: Ruleset> Actor<G> {
    /// Makes its touch a blow.
    pub(crate) fn strike_with(&mut self, force: i16) {
        (self.force, self.is_striking) = (force, true);
    }

    /// Where an action of its own takes place.
    pub(crate) fn spot(&self, action: &Action) -> Point<G::Unit> {
        let offset = Point::from(["x", "y", "z"].map(|name| operand(action, name)));
        self.position + offset.turned(self.heading.angle())
    }
}

impl<G: Ruleset> Cast<G> {
    /// How an action makes the actor `id` throw, whatever it is that is thrown.
    pub(crate) fn throw_of(&self, id: ActorId, action: &Action) -> Throw<G::Unit> {
        let (actor, hero) = (&self[id], self.hero().position);
        let angle = |name| HeadingOf::<G>::new(operand(action, name)).angle();
        let mut climb = angle("alpha");
        if matches!(action.effect, Effect::ThrowAtHero | Effect::ThrowAtHeroFrom) {
            let distance = G::Unit::wrapped(actor.position.bearing(hero).distance);
            climb = climb + actor.position.elevation(hero, distance.into()).angle;
        }
        Throw {
            from: actor.spot(action),
            heading: actor.heading.angle() + angle("beta"),
            climb,
            speed: operand(action, "speed").into(),
            weight: operand(action, "weight").into(),
        }
    }
}
