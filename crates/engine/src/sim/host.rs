//! The simulation's side of the script interpreter.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::{Kind, Question};

use super::actor::Actor;
use super::cast::ActorId;
use super::{Ruleset, World};
use crate::script::{Bookmarks, Command, Flow, Host};

/// The world, as the scripts of the actor `id` act on it.
pub(crate) struct Performer<'a, G: Ruleset> {
    pub world: &'a mut World<G>,
    pub id: ActorId,
}

impl<G: Ruleset> Performer<'_, G> {
    pub(crate) fn actor(&mut self) -> &mut Actor<G> {
        &mut self.world.cast[self.id]
    }
}

impl<G: Ruleset> Host for Performer<'_, G> {
    fn bookmarks(&mut self, actor: usize) -> &mut Bookmarks {
        &mut self.world.cast[ActorId(actor as u8)].bookmarks
    }

    fn answer(&mut self, question: Question) -> i32 {
        G::find_out(self, question)
    }

    fn obey(&mut self, kind: Kind, command: &mut Command) -> Result<Flow> {
        let flow = G::obey(self, kind, command)?;
        // What a command has put on the agenda comes before the rest of its script.
        Ok(if flow == Flow::Next && self.world.agenda.has_grown() { Flow::Interlude } else { flow })
    }

    fn report(&mut self, fault: Error) {
        self.world.report(fault);
    }
}

/// For a command that the script's language does not have.
pub(crate) fn foreign(command: &Command) -> Error {
    Error::unsupported(format!("{} cannot be done here", command.instruction.op))
}
