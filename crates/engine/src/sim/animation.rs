//! An actor's animations, as far as the games agree on them.

use std::sync::Arc;

use vestige_formats::adeline::animation::{Animation, Keyframe};
use vestige_formats::adeline::entity::{Action, Entity, Record};

use super::cast::ActorId;
use super::{Ruleset, World};

/// The number that scripts know one of an entity's animations by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct AnimationId(pub u16);

impl AnimationId {
    /// Standing. It stands in for any that an entity lacks.
    pub(crate) const IDLE: Self = Self(0);
    /// The hero holds up what he has found.
    pub(crate) const FIND: Self = Self(20);
    pub(crate) const WALK: Self = Self(1);
    pub(crate) const WALK_BACK: Self = Self(2);
    pub(crate) const TURN_LEFT: Self = Self(3);
    pub(crate) const TURN_RIGHT: Self = Self(4);
    pub(crate) const SHRUG_OFF: Self = Self(5);
    pub(crate) const REEL: [Self; 2] = [Self(6), Self(22)];
    pub(crate) const FALL: Self = Self(7);
    pub(crate) const LAND: Self = Self(8);
    pub(crate) const LAND_HARD: Self = Self(9);
    pub(crate) const DIE: Self = Self(10);
    pub(crate) const SEARCH: Self = Self(11);
    pub(crate) const CLIMB: Self = Self(12);
    pub(crate) const CLIMB_OFF: Self = Self(13);
    pub(crate) const JUMP: Self = Self(14);
    pub(crate) const THROW: Self = Self(15);
    pub(crate) const HIDE: Self = Self(16);
    /// Ahead, to the right and to the left.
    pub(crate) const BLOWS: [Self; 3] = [Self(17), Self(18), Self(19)];
    pub(crate) const DROWN: Self = Self(21);
    pub(crate) const SLASH: Self = Self(23);
    pub(crate) const DRAW_SABRE: Self = Self(24);
    pub(crate) const NONE: Self = Self(255);
}

/// What happens at an animation's end, and whether another may cut it short.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Looping,
    Once,
    /// Once, and others must wait for it.
    Locked,
    /// Once, and nothing at all cuts it short.
    Final,
}

/// An animation as one entity has it.
#[derive(Debug, Clone)]
pub(crate) struct Clip {
    /// In `ANIM.HQR`.
    pub entry: i16,
    /// It has at least one keyframe.
    pub animation: Arc<Animation>,
    entity: Arc<Entity>,
    /// Which of the entity's records names it.
    record: usize,
}

impl Clip {
    /// The last stands in for any that it lacks.
    pub(crate) fn keyframe(&self, frame: usize) -> &Keyframe {
        let keyframes = &self.animation.keyframes;
        &keyframes[frame.min(keyframes.len() - 1)]
    }

    pub(crate) fn actions(&self) -> &[Action] {
        match &self.entity.records[self.record] {
            Record::Animation(link) => &link.actions,
            _ => &[],
        }
    }
}

/// How far an actor has come in its animation.
#[derive(Debug, Clone, Default)]
pub(crate) struct Playback {
    /// What scripts know to be playing.
    pub id: AnimationId,
    /// The keyframe that is being approached.
    pub frame: usize,
    pub clip: Option<Clip>,
    pub mode: Mode,
    /// What follows, unless it loops.
    pub next: AnimationId,
    /// Whether an animation has reached its end in this tick.
    pub has_ended: bool,
    /// Whether the keyframe turns the actor. In LBA1 that also holds it in the air.
    pub is_in_charge: bool,
}

impl Playback {
    pub(crate) fn is_loaded(&self) -> bool {
        self.clip.is_some()
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.mode == Mode::Locked
    }

    /// Whether starting this animation would change nothing.
    pub(crate) fn plays(&self, animation: AnimationId) -> bool {
        self.id == animation && self.is_loaded()
    }

    /// Lets any animation be started, even the one that is playing.
    pub(crate) fn release(&mut self) {
        (self.id, self.mode) = (AnimationId::NONE, Mode::Looping);
    }
}

impl<G: Ruleset> World<G> {
    /// One of an actor's animations. Idling stands in for any that it lacks, and is then given too.
    pub(crate) fn clip_of(
        &mut self,
        id: ActorId,
        wanted: AnimationId,
    ) -> (AnimationId, Option<Clip>) {
        match self.find_clip(id, wanted) {
            None => (AnimationId::IDLE, self.find_clip(id, AnimationId::IDLE)),
            found => (wanted, found),
        }
    }

    fn find_clip(&mut self, id: ActorId, AnimationId(number): AnimationId) -> Option<Clip> {
        let entity = self.cast[id].entity.1.clone();
        let (record, entry) = entity.records.iter().enumerate().find_map(|found| match found {
            (record, Record::Animation(link)) if link.id == number => Some((record, link.entry)),
            _ => None,
        })?;
        Some(Clip { entry, animation: self.load_animation(entry), entity, record })
    }
}
