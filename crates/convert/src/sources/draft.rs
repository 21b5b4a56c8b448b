//! The entries that the edits give, before they are put into archives.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use vestige_asset::Error;

use super::codec::Slot;
use super::context::Remarks;
use super::names::Id;
use super::station::Encoded;
use super::workshop::{Native, Workshop};

/// Which entries are made from their sources.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    /// The others keep their very bytes.
    #[default]
    Edited,
    /// All of them.
    Everything,
}

/// The entries of one archive that are new, replaced or removed.
pub(super) type Changes = BTreeMap<Id, Slot>;

/// What came of one source.
pub(super) struct Outcome<'a> {
    pub(super) native: &'a Native,
    pub(super) id: Id,
    /// The number of entries that it stands for.
    pub(super) count: usize,
    pub(super) is_change: bool,
}

pub(super) struct Draft<'a> {
    pub(super) workshop: &'a Workshop,
    pub(super) outcomes: Vec<Outcome<'a>>,
    /// By the path of their archive.
    changes: HashMap<&'a str, Changes>,
}

impl<'a> Draft<'a> {
    /// Goes on past mistakes, so that all are found in one run.
    pub(super) fn new(workshop: &'a Workshop, scope: Scope, remarks: &mut Remarks) -> Self {
        let mut sources = Vec::new();
        for native in workshop.natives.iter().filter(|native| !native.edits.is_empty()) {
            match native.archive() {
                Ok(_) => sources.extend(native.edits.keys().map(|&id| (native, id))),
                Err(error) => remarks.mistakes.push(error),
            }
        }
        let encode = |(native, id)| encode(workshop, native, id, scope);
        let results: Vec<_> = sources.into_par_iter().map(encode).collect();
        let mut draft = Self { workshop, outcomes: Vec::new(), changes: HashMap::new() };
        for (outcome, changes, said) in results {
            remarks.add(said);
            match draft.covering(&outcome) {
                // The source before has taken the place of one that is gone.
                Some(_) if outcome.native.edits[&outcome.id].files.is_empty() => continue,
                Some(other) => remarks.mistakes.push(overlap(other, &outcome)),
                None => {}
            }
            changes.into_iter().for_each(|(id, slot)| draft.set(outcome.native, id, slot));
            draft.outcomes.push(outcome);
        }
        draft
    }

    fn covering(&self, outcome: &Outcome) -> Option<&Outcome<'a>> {
        let earlier = self.outcomes.iter().rev();
        let last = (earlier.take_while(|other| std::ptr::eq(other.native, outcome.native)))
            .find(|other| other.id.hidden == 0)?;
        (outcome.id.hidden == 0 && outcome.id.index < last.id.index + last.count).then_some(last)
    }

    pub(super) fn set(&mut self, native: &'a Native, id: Id, slot: Slot) {
        self.changes.entry(&native.path).or_default().insert(id, slot);
    }

    /// `None` if there are none.
    pub(super) fn changes(&self, native: &Native) -> Option<&Changes> {
        self.changes.get(native.path.as_str())
    }

    /// An entry as it will be.
    pub(super) fn entry(&self, native: &Native, index: usize) -> Slot {
        let changed = self.changes(native).and_then(|changes| changes.get(&Id::of(index)));
        changed.cloned().unwrap_or_else(|| native.slot(Id::of(index)).ok().flatten())
    }
}

fn encode<'a>(
    workshop: &Workshop,
    native: &'a Native,
    id: Id,
    scope: Scope,
) -> (Outcome<'a>, Vec<(Id, Slot)>, Remarks) {
    let station = workshop.station(native, id);
    let encoded = station.encode(&native.edits[&id]);
    let is_change =
        !encoded.originals.starts_with(&encoded.slots) && !station.is_unchanged(&encoded);
    let Encoded { slots, originals, remarks } = encoded;
    let count = slots.len();
    let is_new = |((id, slot), original): &((Id, Slot), Slot)| match slot {
        // One that could not be read has no original either.
        None => original.is_some() || native.slot(*id).is_err(),
        Some(_) => scope == Scope::Everything || (is_change && slot != original),
    };
    let changes: Vec<_> =
        id.and_next(count).zip(slots).zip(originals).filter(is_new).map(|(new, _)| new).collect();
    let is_change = is_change || changes.iter().any(|(_, slot)| slot.is_none());
    (Outcome { native, id, count, is_change }, changes, remarks)
}

fn overlap(first: &Outcome, second: &Outcome) -> Error {
    let stem = |outcome: &Outcome| outcome.native.edits[&outcome.id].stem.clone();
    Error::mistake(format!("entry {} is already made from {}", second.id, stem(first)))
        .in_path(stem(second))
        .advise("Remove one of the two sources")
}
