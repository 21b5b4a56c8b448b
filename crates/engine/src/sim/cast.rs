//! The actors of a scene.

use std::ops::{Index, IndexMut};

use super::Ruleset;
use super::actor::{Actor, Traits};
use crate::script::Bookmarks;

/// An actor's number in its scene.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ActorId(pub u8);

impl ActorId {
    /// The first actor of every scene.
    pub(crate) const HERO: Self = Self(0);
    /// How many numbers there are.
    pub(crate) const COUNT: usize = 256;
}

/// The actors of a scene. Any number gives an actor: as in the game, one that the scene lacks is
/// whoever had it last, and takes no part.
#[derive(Debug, Clone)]
pub(crate) struct Cast<G: Ruleset> {
    slots: Box<[Actor<G>; ActorId::COUNT]>,
    count: usize,
}

impl<G: Ruleset> Default for Cast<G> {
    fn default() -> Self {
        // A number that no scene has used yet reads as all zeros.
        let bookmarks = Bookmarks { label: Some(0), ..Bookmarks::default() };
        let slots = std::array::from_fn(|_| Actor { bookmarks, ..Actor::default() });
        Self { slots: Box::new(slots), count: 0 }
    }
}

impl<G: Ruleset> Cast<G> {
    /// Those of the scene, dead or not, from the hero on.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (ActorId, &Actor<G>)> {
        self.ids().zip(&*self.slots)
    }

    /// The first.
    pub(crate) fn hero(&self) -> &Actor<G> {
        &self[ActorId::HERO]
    }

    pub(crate) fn hero_mut(&mut self) -> &mut Actor<G> {
        &mut self[ActorId::HERO]
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ActorId> + use<G> {
        (0..self.count).map(|number| ActorId(number as u8))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Actor<G>> {
        self.slots[..self.count].iter_mut()
    }

    pub(crate) fn after(&self, ActorId(number): ActorId) -> Option<ActorId> {
        number.checked_add(1).filter(|&next| usize::from(next) < self.count).map(ActorId)
    }

    pub(crate) fn set_count(&mut self, count: usize) {
        self.count = count.min(ActorId::COUNT);
    }

    /// Takes an actor out of the scene, and drops those that it carries.
    pub(crate) fn remove(&mut self, id: ActorId) {
        self.unload(id);
        self[id].retire();
    }

    /// Removes an actor that has no life at the end of its turn. The hero stays, and it is given
    /// whether his last animation is over.
    pub(crate) fn bury(&mut self, id: ActorId) -> bool {
        let is_lifeless = self[id].life <= 0;
        if is_lifeless && id != ActorId::HERO {
            self.remove(id);
        }
        is_lifeless && id == ActorId::HERO && self[id].playback.has_ended
    }

    /// Drops those that an actor carries.
    pub(crate) fn unload(&mut self, id: ActorId) {
        if self[id].is(Traits::CARRIER) {
            for rider in self.iter_mut() {
                rider.carrier.take_if(|carrier| *carrier == id.into());
            }
        }
    }
}

impl<G: Ruleset> Index<ActorId> for Cast<G> {
    type Output = Actor<G>;

    fn index(&self, ActorId(number): ActorId) -> &Actor<G> {
        &self.slots[usize::from(number)]
    }
}

impl<G: Ruleset> IndexMut<ActorId> for Cast<G> {
    fn index_mut(&mut self, ActorId(number): ActorId) -> &mut Actor<G> {
        &mut self.slots[usize::from(number)]
    }
}
