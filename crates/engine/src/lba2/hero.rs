//! What only the hero has, how he is dressed, and how he starts a scene.

#[cfg(test)]
mod tests;

use super::World;
use super::actor::{ActorId, BodyId, State, Steering, Traits};
use super::animation::AnimationId;
use super::behaviour::Behaviour;
use super::contact::Pushing;
use super::progress::Item;
use super::safety::Safety;
use super::space::Point;
use super::time::{Pace, Tick};
use crate::Buttons;

/// The hero's bodies that LBA2 adds.
impl BodyId {
    const BLOWGUN: Self = Self(3);
    const BLOWTRON: Self = Self(4);
    const GLOVE: Self = Self(5);
    const LASER: Self = Self(6);
    const WIZARD: Self = Self(7);
    const WIZARD_WITH_BLOWGUN: Self = Self(8);
    pub(super) const ABLAZE: Self = Self(9);
    pub(super) const LEAVING_MAZE: Self = Self(12);
}

/// What the action and talk buttons come to, numbered as scripts read it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Acting {
    #[default]
    No,
    /// He talks or searches.
    Yes,
    /// He wants to get out of the buggy.
    Alighting,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Jump {
    #[default]
    None,
    /// He has come up to speed, and a jump would be a running one.
    RunUp,
    /// He is in the air, with this animation.
    Made(AnimationId),
}

/// Numbered as in a save.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Climb {
    #[default]
    None,
    Up,
    Down,
}

/// What the throw button has done since the ball was last thrown, numbered as in a save.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum BallKey {
    #[default]
    Idle,
    Thrown,
    Released,
    /// It has been pressed again, which calls the ball back.
    Recalled = 4,
}

/// What the game knows of the hero besides his actor and his progress.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hero {
    /// How he moves and acts.
    pub behaviour: Behaviour,
    /// While he drowns, a point of the surface.
    pub waterline: Option<Point>,
    pub acting: Acting,
    pub jump: Jump,
    pub pushing: Pushing,
    pub climb: Climb,
    /// Whether he is in a ladder's zone.
    pub is_at_ladder: bool,
    /// The height at which his fall began, or 0.
    pub fell_from: i32,
    /// The height of his shadow in the last picture.
    pub ground_below: i32,
    /// After a screen, his pack flies on by itself until then.
    pub hovers_until: Tick,
    /// What he has picked from the inventory in this tick.
    pub item_in_hand: Option<Item>,
    pub ball_key: BallKey,
    pub is_shielded: bool,
    pub has_penguin_out: bool,
    /// The items' keys that have been obeyed, and are still down.
    pub spent_keys: Buttons,
    pub safety: Safety,
}

impl Hero {
    pub(crate) fn is_climbing(&self) -> bool {
        self.climb != Climb::None
    }

    pub(super) fn is_jumping(&self) -> bool {
        matches!(self.jump, Jump::Made(_))
    }
}

impl World {
    /// The body that the hero gets when he is given `body`. The tunic stands for whatever he wears
    /// and holds.
    pub(super) fn hero_body(&self, body: BodyId) -> BodyId {
        let progress = &self.progress;
        let is_wizard = self.wears_robe();
        match progress.weapon {
            _ if body != BodyId::TUNIC => body,
            _ if !progress.has(Item::TUNIC) => BodyId::USUAL,
            Item::BLOWGUN if is_wizard => BodyId::WIZARD_WITH_BLOWGUN,
            _ if is_wizard => BodyId::WIZARD,
            Item::BLOWGUN if progress.slot(Item::BLOWGUN).variant != 0 => BodyId::BLOWTRON,
            Item::BLOWGUN => BodyId::BLOWGUN,
            Item::LASER => BodyId::LASER,
            Item::GLOVE => BodyId::GLOVE,
            Item::SWORD => BodyId::SABRE,
            _ => BodyId::TUNIC,
        }
    }

    pub(super) fn wears_robe(&self) -> bool {
        self.progress.slot(Item::TUNIC).variant != 0
    }

    /// Whether the pack is carrying him forwards.
    pub(super) fn is_hovering(&self) -> bool {
        self.hero.behaviour.hovers() && self.cast.hero().playback.id == AnimationId::WALK
    }

    /// Readies him for a scene, in which he has been placed. He has come with this `steering`.
    pub(super) fn restart_hero(&mut self, steering: Steering) {
        let hero = &mut self.hero;
        (hero.fell_from, hero.climb, hero.is_at_ladder) = (0, Climb::None, false);
        (hero.waterline, hero.pushing, hero.hovers_until) = (None, Pushing::Nothing, Tick(0));
        let hero = self.cast.hero_mut();
        if self.own.carried_animation.is_none() {
            (hero.own.state, hero.is_dead, hero.is_falling) = (State::empty(), false, false);
            (hero.playback.has_ended, hero.playback.is_in_charge) = (false, false);
        }
        hero.traits = Traits::OF_HERO;
        (hero.steering, hero.armour, hero.zone, hero.carrier) = (Steering::Player, 0, -1, None);
        hero.bookmarks.rewind();
        hero.forget_pose();
        hero.ramp.pace = Pace::new(0, self.clock);
        self.set_behaviour(self.hero.behaviour);
        let hero = self.cast.hero_mut();
        (hero.playback.next, hero.own.talk_animation) = (AnimationId::IDLE, AnimationId::TALK);
        if !self.stay_seated(steering) {
            self.stop_humming(ActorId::HERO);
        }
    }

    /// What is left to do for him once the scene is whole.
    pub(super) fn settle_hero(&mut self, steering: Steering) {
        self.pad.stops_on_change = true;
        if std::mem::take(&mut self.hero.is_shielded) {
            self.toggle_shield();
        }
        self.stay_seated(steering);
        (self.hero.safety.is_safe, self.hero.safety.was_safe) = (false, false);
    }

    /// Gives whether he has come in the buggy.
    fn stay_seated(&mut self, steering: Steering) -> bool {
        if steering.is_seated() {
            self.cast.hero_mut().steering = steering;
            self.set_behaviour(Behaviour::Buggy);
        }
        if steering == Steering::Driver {
            self.cast.hero_mut().own.state.insert(State::POSES_ITSELF);
        }
        steering.is_seated()
    }
}
