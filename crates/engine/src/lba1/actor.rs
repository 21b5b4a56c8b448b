//! What only LBA1's actors have.

use vestige_formats::adeline::scene;

use super::Lba1;
use super::figure::Figure;
use super::time::Tick;
use crate::sim;
pub(crate) use crate::sim::actor::{Hoard, Looks, Steering, Traits};
use crate::sim::animation::{AnimationId, Playback};
pub(crate) use crate::sim::cast::ActorId;

pub(crate) type Actor = sim::actor::Actor<Lba1>;

#[derive(Debug, Clone, Default)]
pub(crate) struct OwnActor {
    /// Each body that it has had in this scene, as it was left. Its looks name one.
    pub wardrobe: Vec<Figure>,
    /// When a wanderer next changes its mind.
    pub next_whim: Tick,
    /// How far the keyframe has turned it.
    pub turned: i16,
}

impl Actor {
    /// What it is drawn as, if that is a model.
    pub(crate) fn figure(&self) -> Option<&Figure> {
        let Some(Looks::Figure(worn)) = self.looks else { return None };
        self.own.wardrobe.get(worn)
    }

    pub(super) fn figure_mut(&mut self) -> Option<&mut Figure> {
        let Some(Looks::Figure(worn)) = self.looks else { return None };
        self.own.wardrobe.get_mut(worn)
    }

    /// Becomes the actor of a scene's record, still without looks. The game leaves a few things as
    /// the last actor with this number had them.
    pub(super) fn recast(&mut self, record: &scene::Actor) {
        let [whim_low, whim_high, ..] = record.info.map(|value| u32::from(value as u16));
        let id = AnimationId(record.animation);
        *self = Self {
            playback: Playback { id, next: self.playback.next, ..Playback::default() },
            bookmarks: self.bookmarks,
            ground: self.ground,
            own: OwnActor { next_whim: Tick(whim_high << 16 | whim_low), ..OwnActor::default() },
            ..Self::of(record)
        };
    }
}
