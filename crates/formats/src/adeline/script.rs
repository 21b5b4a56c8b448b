//! Life and Track scripts: the bytecode that gives each actor its decisions and its movements.
//!
//! Each of the four [`Language`]s is a table, and all decode into the one [`Instruction`] type.
//! Addresses are the original byte offsets, because jumps, other actors' scripts and LBA2's saves
//! all refer to them.

mod assemble;
mod audit;
mod common;
mod decode;
mod encode;
mod field;
mod language;
mod lba1;
mod lba2;
mod listing;
mod op;
mod query;
mod spelling;
#[cfg(test)]
mod tests;
mod vocabulary;

use vestige_asset::Error;

pub use assemble::assemble;
pub(crate) use assemble::{BLOCKS, Draft, link};
pub(crate) use audit::{Surroundings, audit};
pub(crate) use field::plain;
pub use field::{Field, Number, Role, Width, ZoneKind};
pub use language::{Kind, Language, Row, Shape};
pub use listing::list;
pub(crate) use listing::list_in_scene;
pub use op::Op;
pub use query::{Comparison, Query};
pub(crate) use spelling::{Census, usual_name};
use spelling::{MANNERS, raw_case_field};
pub use vocabulary::snake_case;
pub(crate) use vocabulary::vocabulary;

/// One command, with whichever parts its [`Shape`] gives it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instruction {
    /// Its offset from the start of its script.
    pub address: usize,
    /// What it does.
    pub op: Op,
    /// What a branch or a switch asks about the world.
    pub question: Option<Question>,
    /// What a branch or a case holds the answer against.
    pub test: Option<Test>,
    /// Its numbers, in stored order.
    pub operands: Vec<Number>,
    /// A movie's name, without the zero that ends it.
    pub name: Option<Vec<u8>>,
}

/// Something that a Life script can find out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    /// What is asked.
    pub query: Query,
    /// The actor, variable, item or zone that it is asked about.
    pub subject: Option<Number>,
}

/// The right-hand side of a condition.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test {
    /// The operator.
    pub comparison: Comparison,
    /// The constant. The question decides its width and its sign.
    pub value: Number,
}

/// A place that an instruction refers to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target {
    /// Whose script it is in.
    pub actor: usize,
    /// Which of the two.
    pub kind: Kind,
    /// Its offset there.
    pub address: usize,
}

impl Instruction {
    fn bare(address: usize, op: Op) -> Self {
        Self { address, op, question: None, test: None, operands: Vec::new(), name: None }
    }

    /// How many bytes it takes.
    pub fn size(&self) -> usize {
        // An unassigned opcode is kept as its own operand.
        let codes = [self.op != Op::Unassigned, self.question.is_some(), self.test.is_some()];
        let subject = self.question.and_then(|question| question.subject);
        let value = self.test.map(|test| test.value);
        let numbers = self.operands.iter().chain(&subject).chain(&value);
        codes.into_iter().map(usize::from).sum::<usize>()
            + numbers.map(|number| number.field.width.size()).sum::<usize>()
            + self.name.as_ref().map_or(0, |name| name.len() + 1)
    }

    /// The address of the instruction that follows.
    pub fn end(&self) -> usize {
        self.address + self.size()
    }

    /// Its first operand with this role.
    pub fn operand(&self, role: Role) -> Option<i32> {
        self.operands.iter().find(|number| number.field.role == role).map(|number| number.value)
    }

    /// The bytes of it that LBA2 rewrites as it runs, as their address and how many they are.
    pub fn rewritten(&self) -> Option<(usize, usize)> {
        if MANNERS.iter().any(|manner| manner.1 == self.op) {
            return Some((self.address, 1));
        }
        let mut address = self.address + 1;
        for Number { field, .. } in &self.operands {
            // A turn marks its own angle once it has begun.
            if field.at_rest(&self.operands).is_some() || self.op == Op::TurnTo {
                return Some((address, field.width.size()));
            }
            address += field.width.size();
        }
        None
    }

    /// Where a branch, a case, an `else` or a `break` goes in its own Life script.
    pub fn jump(&self) -> Option<usize> {
        self.operand(Role::Jump).map(|address| address as usize)
    }

    /// The place that it refers to when it stands in a script of the actor `owner`.
    pub fn target(&self, owner: usize) -> Option<Target> {
        let actor = self.operand(Role::Actor).map_or(owner, |actor| actor as usize);
        self.operands.iter().find_map(|&Number { field, value }| {
            let kind = match field.role {
                Role::Jump => Kind::Life,
                Role::Start(kind) if value != Role::STOPPED => kind,
                _ => return None,
            };
            Some(Target { actor, kind, address: value as usize })
        })
    }
}

/// A script, decoded as far as it can be.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    /// In the order of their addresses.
    pub instructions: Vec<Instruction>,
    /// The bytes from the first instruction that could not be decoded.
    pub tail: Vec<u8>,
    /// Why there is a tail.
    pub fault: Option<Error>,
}

impl Script {
    /// The instruction that starts at `address`.
    pub fn at(&self, address: usize) -> Option<&Instruction> {
        self.holding(address).filter(|instruction| instruction.address == address)
    }

    /// The instruction that the byte at `offset` belongs to.
    pub fn holding(&self, offset: usize) -> Option<&Instruction> {
        let after = self.instructions.partition_point(|instruction| instruction.address <= offset);
        self.instructions[..after].last().filter(|instruction| offset < instruction.end())
    }

    /// Where the instructions end and the tail, if any, starts.
    pub fn decoded_size(&self) -> usize {
        self.instructions.last().map_or(0, Instruction::end)
    }

    /// Whether the byte at `offset` is in the tail.
    pub fn is_in_tail(&self, offset: usize) -> bool {
        offset.checked_sub(self.decoded_size()).is_some_and(|into| into < self.tail.len())
    }
}

/// The two scripts of an actor.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scripts {
    /// Its decisions.
    pub life: Script,
    /// Its movements.
    pub track: Script,
}

impl Scripts {
    /// One of the two.
    pub fn of(&self, kind: Kind) -> &Script {
        match kind {
            Kind::Life => &self.life,
            Kind::Track => &self.track,
        }
    }
}
