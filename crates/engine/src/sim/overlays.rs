//! What is shown over the scene for a few seconds. Each game has its own signs.

use super::Ruleset;
use super::time::{Tick, part_way};
use crate::table::Table;

/// A sign that is up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Overlay<S> {
    pub sign: S,
    /// Its last tick.
    pub until: Tick,
}

impl<S> Overlay<S> {
    /// Where a number has come to that runs for two seconds, and then stands for its last.
    pub(crate) fn count<G: Ruleset>(&self, [from, to]: [i16; 2], now: Tick) -> i16 {
        let left = self.until - (now + G::SECOND);
        part_way([to.into(), from.into()], left, 2 * G::SECOND) as i16
    }
}

/// All the signs that are up.
#[derive(Debug, Clone)]
pub(crate) struct Overlays<S>(Table<Overlay<S>, 10>);

impl<S> Default for Overlays<S> {
    fn default() -> Self {
        Self(Table::default())
    }
}

impl<S> Overlays<S> {
    /// In the order in which they are drawn.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Overlay<S>> {
        self.0.iter()
    }

    pub(crate) fn signs(&self) -> impl Iterator<Item = &S> {
        self.iter().map(|overlay| &overlay.sign)
    }

    /// Does nothing if there is no room.
    pub(crate) fn add(&mut self, sign: S, until: Tick) {
        self.0.add(|| Overlay { sign, until });
    }

    /// The same, but in the place of the first that `is_old`, if there is one.
    pub(crate) fn replace(&mut self, is_old: impl Fn(&S) -> bool, sign: S, until: Tick) {
        match self.0.find(|_, overlay| is_old(&overlay.sign)) {
            Some((slot, _)) => self.0.set(slot, Some(Overlay { sign, until })),
            None => self.add(sign, until),
        }
    }

    pub(crate) fn take_down(&mut self, is_unwanted: impl Fn(&S) -> bool) {
        self.0.retain(|overlay| !is_unwanted(&overlay.sign));
    }

    /// Takes down those whose time is up.
    pub(crate) fn age(&mut self, now: Tick) {
        self.0.retain(|overlay| now <= overlay.until);
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }
}
