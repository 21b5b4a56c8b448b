//! What both of LBA1's kinds of script can do.

use super::Lba1;
use super::agenda::Step;
use super::request::Request;
use crate::script::Command;
use crate::sim::host;

pub(super) type Performer<'a> = host::Performer<'a, Lba1>;

impl Performer<'_> {
    pub(super) fn play_movie(&mut self, command: &Command) {
        self.world.fade_out();
        self.world.agenda.ask(Request::Movie(command.name()));
        // A movie leaves the original on its full screen, and the floppy edition's stills do not.
        self.world.agenda.extend(self.world.own.edition.is_cd.then_some(Step::Zoom(false)));
        self.world.agenda.then(Step::Blackout);
    }
}
