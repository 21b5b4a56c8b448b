//! How a Life script sends a Track elsewhere.

use vestige_formats::adeline::script::{Kind, Op};

use super::program::Decoded;
use super::{Address, Bookmarks, Program};
use crate::sim::ActorId;

/// Where a Track is sent.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Address(Address),
    /// Nowhere, until it is resumed.
    Pause,
    /// The last label before the pause.
    Resume,
    /// The label of this number, or failing that label 0.
    Label(u8),
}

/// The Track of one actor.
pub(super) struct Track<'a> {
    pub program: &'a mut Program,
    pub actor: ActorId,
    pub bookmarks: &'a mut Bookmarks,
}

impl Track<'_> {
    pub(super) fn send(&mut self, destination: Destination) {
        self.bookmarks.track = match destination {
            Destination::Address(address) => address.unless_nowhere(),
            Destination::Pause => {
                self.bookmarks.paused_at = self.bookmarks.label_address;
                None
            }
            Destination::Resume => self.bookmarks.paused_at.unless_nowhere(),
            Destination::Label(label) => self.find(label).or_else(|| self.find(0)),
        };
    }

    /// See [`Host::TIDIES_TRACKS`](super::Host::TIDIES_TRACKS).
    pub(super) fn send_tidily(&mut self, destination: Destination) {
        self.break_off();
        self.send(destination);
        self.take_label();
    }

    /// Lets the command that it is waiting at start afresh when it is next reached.
    fn break_off(&mut self) {
        let Some(address) = self.bookmarks.track else { return };
        self.bookmarks.track_turns = false;
        if let Some(scratch) = self.at(address).and_then(|command| command.scratch) {
            self.program.set_scratch(scratch, scratch.at_rest);
        }
    }

    /// Counts a label that it stands at as passed.
    fn take_label(&mut self) {
        let Some(address) = self.bookmarks.track else { return };
        if let Some(label) = self.at(address).and_then(label_of) {
            self.bookmarks.pass_label(label, address);
        }
    }

    fn find(&mut self, label: u8) -> Option<Address> {
        let mut address = Address::START;
        loop {
            let command = self.at(address).filter(|it| it.instruction.op != Op::End)?;
            if label_of(command) == Some(label) {
                return Some(address);
            }
            address = Some(address.plus(command.size)).filter(|next| next.0 > address.0)?;
        }
    }

    /// What cannot be decoded is reported when the Track runs into it.
    fn at(&mut self, address: Address) -> Option<&Decoded> {
        self.program.fetch((self.actor, Kind::Track), address, self.bookmarks.switch.query).ok()
    }
}

fn label_of(Decoded { instruction, .. }: &Decoded) -> Option<u8> {
    let number = instruction.operands.first().filter(|_| instruction.op == Op::Label)?;
    Some(number.value as u8)
}
