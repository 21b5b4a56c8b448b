//! LBA1's side of the script interpreter.

use vestige_asset::{Error, Result, text};
use vestige_formats::adeline::script::{Kind, Question};

use super::actor::{Actor, ActorId};
use super::agenda::Step;
use super::request::Request;
use super::world::World;
use crate::script::{Bookmarks, Command, Flow, Host};

/// The world, as the scripts of the actor `id` act on it.
pub(super) struct Performer<'a> {
    pub world: &'a mut World,
    pub id: ActorId,
}

impl Performer<'_> {
    pub(super) fn actor(&mut self) -> &mut Actor {
        &mut self.world.cast[self.id]
    }

    pub(super) fn play_movie(&mut self, command: &Command) {
        let name = text::dos(command.instruction.name.as_deref().unwrap_or_default());
        self.world.fade_out();
        self.world.agenda.ask(Request::Movie(name));
        // A movie leaves the original on its full screen, and the floppy edition's stills do not.
        self.world.agenda.extend(self.world.edition.is_cd.then_some(Step::Zoom(false)));
        self.world.agenda.then(Step::Blackout);
    }
}

impl Host for Performer<'_> {
    fn bookmarks(&mut self, actor: usize) -> &mut Bookmarks {
        &mut self.world.cast[ActorId(actor as u8)].bookmarks
    }

    fn answer(&mut self, question: Question) -> i32 {
        self.find_out(question)
    }

    fn obey(&mut self, kind: Kind, command: &mut Command) -> Result<Flow> {
        let flow = match kind {
            Kind::Life => self.obey_life(command),
            Kind::Track => self.obey_track(command),
        }?;
        // What a command has put on the agenda comes before the rest of its script.
        Ok(if flow == Flow::Next && self.world.agenda.has_grown() { Flow::Interlude } else { flow })
    }

    fn report(&mut self, fault: Error) {
        self.world.report(fault);
    }
}

/// For a command that the script's language does not have.
pub(super) fn foreign(command: &Command) -> Error {
    Error::unsupported(format!("{} cannot be done here", command.instruction.op))
}
