//! Names for the places that instructions refer to.

use std::collections::{BTreeSet, HashMap};

use super::outline::{Line, Part};
use crate::adeline::script::{Instruction, Kind, Op, Scripts, Target};

enum Label {
    /// The start of a Life script's state, counted from 0.
    State(usize),
    /// A `label` instruction, the first with this number.
    Numbered(i32),
    /// Any other instruction that a line refers to.
    Plain,
}

#[derive(Default)]
pub(super) struct Labels(HashMap<Target, Label>);

impl Labels {
    /// Adds the names that a script's own lines give, and those that they need in any script.
    pub(super) fn add(&mut self, cast: &[&Scripts], actor: usize, kind: Kind, lines: &[Line]) {
        let (mut states, mut numbers) = (0, BTreeSet::new());
        let place = |address| Target { actor, kind, address };
        for line in lines {
            match line.part {
                Part::State(address) => {
                    self.0.insert(place(address), Label::State(states));
                    states += 1;
                }
                Part::Single(Instruction { address, op: Op::Label, operands, .. }) => {
                    let (number, place) = (operands[0].value, place(*address));
                    if numbers.insert(number)
                        && !matches!(self.0.get(&place), Some(Label::State(_)))
                    {
                        self.0.insert(place, Label::Numbered(number));
                    }
                }
                Part::Single(instruction) => {
                    let lands = |target: &Target| {
                        let scripts = cast.get(target.actor);
                        scripts.is_some_and(|it| it.of(target.kind).at(target.address).is_some())
                    };
                    if let Some(target) = instruction.target(actor).filter(lands) {
                        self.0.entry(target).or_insert(Label::Plain);
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether only a label on a line of its own can name this place.
    pub(super) fn needs_line(&self, place: Target) -> bool {
        matches!(self.0.get(&place), Some(Label::Plain))
    }

    pub(super) fn name(&self, place: Target) -> String {
        match self.0.get(&place) {
            Some(Label::State(number)) => format!("state_{number}"),
            Some(Label::Numbered(number)) => format!("label_{number}"),
            Some(Label::Plain) => format!("at_{}", place.address),
            None => format!("@{}", place.address),
        }
    }
}
