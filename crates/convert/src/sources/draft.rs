//! The entries that the edits give, before they are put into archives.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use vestige_asset::Error;

use super::codec::Slot;
use super::context::Remarks;
use super::names::Id;
use super::native::Native;
use super::station::Encoded;
use super::workshop::Workshop;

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
    /// Those of them that mean something new.
    changed: Vec<Id>,
}

impl Outcome<'_> {
    pub(super) fn is_change(&self) -> bool {
        !self.changed.is_empty()
    }
}

pub(super) struct Draft<'a> {
    pub(super) workshop: &'a Workshop,
    pub(super) outcomes: Vec<Outcome<'a>>,
    /// By the path of their archive.
    changes: HashMap<&'a str, Changes>,
    /// The entries that have had to follow an edit of another.
    amended: Vec<(&'a Native, Id)>,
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
        let (outcomes, changes, amended) = Default::default();
        let mut draft = Self { workshop, outcomes, changes, amended };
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
        (outcome.id.hidden == 0).then_some(())?;
        let earlier = self.outcomes.iter().rev();
        let last = (earlier.take_while(|other| std::ptr::eq(other.native, outcome.native)))
            .find(|other| other.id.hidden == 0)?;
        (outcome.id.index < last.id.index + last.count).then_some(last)
    }

    fn set(&mut self, native: &'a Native, id: Id, slot: Slot) {
        self.changes.entry(&native.path).or_default().insert(id, slot);
    }

    /// Changes an entry for the sake of an edit elsewhere.
    pub(super) fn amend(&mut self, native: &'a Native, id: Id, slot: Slot) {
        self.set(native, id, slot);
        self.amended.push((native, id));
    }

    /// The addresses of the entries that mean something new, each once.
    pub(super) fn changed(&self) -> Vec<String> {
        let edited = (self.outcomes.iter())
            .flat_map(|outcome| outcome.changed.iter().map(|&id| (outcome.native, id)));
        let mut entries: Vec<_> = edited.chain(self.amended.iter().copied()).collect();
        entries.sort_by_key(|&(native, id)| (&native.path, id));
        entries.dedup_by_key(|&mut (native, id)| (&native.path, id));
        entries.into_iter().map(|(native, id)| native.address(id)).collect()
    }

    /// `None` if there are none.
    pub(super) fn changes(&self, native: &Native) -> Option<&Changes> {
        self.changes.get(native.path.as_str())
    }

    /// An entry as it will be.
    pub(super) fn entry(&self, native: &Native, index: usize) -> Slot {
        let changed = self.changes(native).and_then(|changes| changes.get(&Id::of(index)));
        changed.cloned().unwrap_or_else(|| native.entry(index))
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
    let (mut changes, mut changed) = (Vec::new(), Vec::new());
    for ((id, slot), original) in id.and_next(count).zip(slots).zip(originals) {
        let is_new = match slot {
            // One that could not be read has no original either.
            None => original.is_some() || native.slot(id).is_err(),
            Some(_) => is_change && slot != original,
        };
        changed.extend(is_new.then_some(id));
        if is_new || (scope == Scope::Everything && slot.is_some()) {
            changes.push((id, slot));
        }
    }
    (Outcome { native, id, count, changed }, changes, remarks)
}

fn overlap(first: &Outcome, second: &Outcome) -> Error {
    let stem = |outcome: &Outcome| outcome.native.edits[&outcome.id].stem.clone();
    Error::mistake(format!("entry {} is already made from {}", second.id, stem(first)))
        .in_path(stem(second))
        .advise("Remove one of the two sources")
}
