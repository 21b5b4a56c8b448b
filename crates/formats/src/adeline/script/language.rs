//! The four instruction sets, and how to look things up in them.

use std::fmt;

use super::{Field, Number, Op, Query, Role, lba1, lba2};
use crate::adeline::Game;

/// Which of an actor's two scripts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Runs from the start of its current state on every tick.
    Life,
    /// Runs until a command has to wait, and goes on from there.
    Track,
}

impl Kind {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Life, Self::Track];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Life { "Life" } else { "Track" })
    }
}

/// What follows an opcode, in order. It is the same in both games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// The operands.
    Plain,
    /// A name ended by a zero.
    Named,
    /// A question, a test, then the operands.
    Branch,
    /// A question.
    Switch,
    /// The operands, then a test of the answer to the switch.
    Case,
}

impl Op {
    /// How it is laid out.
    pub fn shape(self) -> Shape {
        use Op::*;
        match self {
            If | IfBecomes | IfStill | IfOnce | IfNever | OrIf | AndIf => Shape::Branch,
            Switch => Shape::Switch,
            Case | OrCase => Shape::Case,
            PlayMovie => Shape::Named,
            _ => Shape::Plain,
        }
    }
}

/// A code, its meaning and its fields. A query's fields are its subject, if any, then its answer.
pub type Row<T> = (u8, T, &'static [Field]);

/// One game's Life or Track bytecode.
#[derive(Debug)]
pub struct Language {
    /// The rows that both games have, then the game's own.
    pub(super) commands: [&'static [Row<Op>]; 2],
    pub(super) queries: [&'static [Row<Query>]; 2],
    /// The ways in which an actor can be moved, by number: a name, and what must follow it.
    pub steering: &'static [(&'static str, Option<Field>)],
    /// The names of the hero's behaviours, by number.
    pub behaviours: &'static [&'static str],
}

impl Language {
    /// The language of a script.
    pub fn of(game: Game, kind: Kind) -> &'static Self {
        match (game, kind) {
            (Game::Lba1, Kind::Life) => &lba1::LIFE,
            (Game::Lba1, Kind::Track) => &lba1::TRACK,
            (Game::Lba2, Kind::Life) => &lba2::LIFE,
            (Game::Lba2, Kind::Track) => &lba2::TRACK,
        }
    }

    /// Every opcode.
    pub fn commands(&self) -> impl Iterator<Item = Row<Op>> {
        self.commands.into_iter().flatten().copied()
    }

    /// The operands of a command, if the language has it.
    pub fn fields(&self, op: Op) -> Option<&'static [Field]> {
        self.commands().find(|row| row.1 == op).map(|row| row.2)
    }

    /// The operand that must follow `number`, which some ways of steering call for.
    pub(crate) fn extra_operand(&self, number: Number) -> Option<&'static Field> {
        let mode = self.steering.get(number.value as usize);
        mode.filter(|_| number.field.role == Role::Steering)?.1.as_ref()
    }

    /// The names of the values that a field with this role takes, by number.
    pub(crate) fn choices(&self, role: Role) -> Vec<&'static str> {
        match role {
            Role::Behaviour => self.behaviours.to_vec(),
            Role::Steering => self.steering.iter().map(|mode| mode.0).collect(),
            _ => Vec::new(),
        }
    }

    /// The test that comes before an `and`. LBA1 has none of its own, and a plain `if` does as well.
    pub(super) fn conjunction(&self) -> Op {
        if self.fields(Op::AndIf).is_some() { Op::AndIf } else { Op::If }
    }

    /// Every condition.
    pub fn queries(&self) -> impl Iterator<Item = Row<Query>> {
        self.queries.into_iter().flatten().copied()
    }
}
