//! Names for the places that instructions refer to.

use std::collections::{BTreeMap, BTreeSet};

use crate::adeline::script::{Kind, Op, Script, Scripts, Target};

/// An actor, one of its scripts and an address there.
type Place = (usize, Kind, usize);

enum Label {
    /// The start of a Life script's state, counted from 0.
    State(usize),
    /// A Track's `label` instruction, the first with this number.
    Numbered(i32),
    /// Any other place that something goes to.
    Plain,
}

pub(super) struct Labels<'a> {
    cast: &'a [&'a Scripts],
    labels: BTreeMap<Place, Label>,
}

impl<'a> Labels<'a> {
    pub(super) fn new(cast: &'a [&'a Scripts]) -> Self {
        let mut labels = BTreeMap::new();
        for (actor, scripts) in cast.iter().enumerate() {
            for (number, address) in states(&scripts.life).enumerate() {
                labels.insert((actor, Kind::Life, address), Label::State(number));
            }
            for (number, address) in track_labels(&scripts.track) {
                labels.insert((actor, Kind::Track, address), Label::Numbered(number));
            }
            let instructions = scripts.life.instructions.iter().chain(&scripts.track.instructions);
            for target in instructions.filter_map(|instruction| instruction.target(actor)) {
                labels.entry((target.actor, target.kind, target.address)).or_insert(Label::Plain);
            }
        }
        Self { cast, labels }
    }

    /// The line that goes before an instruction, if any, and what stands to its left.
    pub(super) fn margin(
        &self,
        actor: usize,
        kind: Kind,
        address: usize,
    ) -> (Option<String>, String) {
        match self.labels.get(&(actor, kind, address)) {
            Some(Label::State(number)) => (Some(format!("state_{number}")), format!("{address} ")),
            Some(Label::Plain) => (None, format!("L{address}:")),
            Some(Label::Numbered(_)) | None => (None, format!("{address} ")),
        }
    }

    /// What a script of `owner` calls `target`.
    pub(super) fn name(&self, owner: usize, Target { actor, kind, address }: Target) -> String {
        let lands = self.cast.get(actor).is_some_and(|both| both.of(kind).at(address).is_some());
        let name = match self.labels.get(&(actor, kind, address)) {
            Some(Label::State(number)) => format!("state_{number}"),
            Some(Label::Numbered(number)) => format!("label_{number}"),
            _ if lands => format!("L{address}"),
            _ => format!("?{address}"),
        };
        if actor == owner { name } else { format!("actor_{actor}.{name}") }
    }
}

/// States are not stored as such: one starts the script, and one follows each `end_state`.
fn states(life: &Script) -> impl Iterator<Item = usize> {
    let previous = life.instructions.iter().map(|instruction| instruction.op);
    (std::iter::once(Op::EndState).chain(previous).zip(&life.instructions))
        .filter(|(previous, next)| *previous == Op::EndState && next.op != Op::End)
        .map(|(_, next)| next.address)
}

fn track_labels(track: &Script) -> impl Iterator<Item = (i32, usize)> {
    let mut seen = BTreeSet::new();
    (track.instructions.iter().filter(|instruction| instruction.op == Op::Label))
        .filter_map(|label| Some((label.operands.first()?.value, label.address)))
        .filter(move |&(number, _)| seen.insert(number))
}
