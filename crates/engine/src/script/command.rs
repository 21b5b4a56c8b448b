//! A command, as a game is given it.

use vestige_asset::{Error, text};
use vestige_formats::adeline::script::{Instruction, Op, Role};

use super::Address;
use crate::sim::ActorId;

/// What a script does after a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    /// Goes on with the next instruction.
    Next,
    /// Goes on from there.
    GoTo(Address),
    /// Goes on with the next instruction, once the game has shown the player something.
    Interlude,
    /// Ends this tick's run. A Track comes back to the next instruction.
    Yield,
    /// Ends this tick's run. A Track comes back to this address.
    WaitAt(Address),
    /// Ends the script.
    Stop,
}

/// An instruction that is being run.
pub(crate) struct Command<'a> {
    pub instruction: &'a Instruction,
    pub address: Address,
    /// What it is about.
    pub order: Order,
    /// The operand that it keeps its progress in. A change is written into the script.
    pub scratch: i32,
}

impl Command<'_> {
    /// The sign bit, which one of LBA2's turns sets in its own angle once it has begun.
    pub(crate) const BEGUN: i32 = i16::MIN as i32;
    /// In a turn's scratch operand, until its heading has been chosen.
    pub(crate) const UNDECIDED: i32 = -1;

    /// The operand at this place, or 0.
    pub(crate) fn operand(&self, place: usize) -> i32 {
        self.instruction.operands.get(place).map_or(0, |number| number.value)
    }

    /// That of a movie.
    pub(crate) fn name(&self) -> String {
        text::dos(self.instruction.name.as_deref().unwrap_or_default())
    }

    /// Runs this command again on the next tick, unless it `is_done`.
    pub(crate) fn wait_until(&self, is_done: bool) -> Flow {
        if is_done { Flow::Next } else { Flow::WaitAt(self.address) }
    }

    /// The fault of a command that its script's language does not have.
    pub(crate) fn foreign(&self) -> Error {
        Error::unsupported(format!("{} cannot be done here", self.order.op))
    }
}

/// A command, with the actor that it is about set apart from its other operands.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub op: Op,
    /// The actor that it names, or else the script's own.
    pub subject: ActorId,
    pub names_subject: bool,
    pub value: i32,
    pub extra: Option<i32>,
}

impl Order {
    pub(super) fn new(instruction: &Instruction, own: ActorId) -> Self {
        let operands = instruction.operands.iter();
        // An actor that comes after a way of steering is its leader.
        let named = (operands.clone().take_while(|number| number.field.role != Role::Steering))
            .position(|number| number.field.role == Role::Actor);
        let others = operands.enumerate().filter(|&(place, _)| Some(place) != named);
        let mut values = others.map(|(_, number)| number.value);
        Self {
            op: instruction.op,
            subject: named.map_or(own, |place| ActorId(instruction.operands[place].value as u8)),
            names_subject: named.is_some(),
            value: values.next().unwrap_or_default(),
            extra: values.next(),
        }
    }

    pub(crate) fn byte(self) -> u8 {
        self.value as u8
    }

    pub(crate) fn word(self) -> i16 {
        self.value as i16
    }

    pub(crate) fn is_on(self) -> bool {
        self.value != 0
    }

    /// The second of its values, or 0.
    pub(crate) fn second(self) -> i32 {
        self.extra.unwrap_or_default()
    }

    pub(super) fn address(self) -> Address {
        Address(self.word())
    }
}
