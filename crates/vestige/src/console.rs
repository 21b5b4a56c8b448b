//! Results go to standard output and messages to standard error. Errors set the exit status.

use std::io::{self, Write};

pub(crate) use vestige_asset::text::counted;
use vestige_asset::{Error, ErrorKind, Fields, Result, text};
use vestige_convert::json_text;
use vestige_convert::sources::Remarks;

#[derive(Default)]
pub(crate) struct Console {
    has_failed: bool,
    is_pipe_closed: bool,
}

impl Console {
    pub(crate) fn print(&mut self, text: &str) -> Result<()> {
        self.write_all(text.as_bytes()).map_err(Error::writing)
    }

    pub(crate) fn print_json(&mut self, value: &Fields) -> Result<()> {
        self.print(&json_text(value))
    }

    pub(crate) fn say(&self, message: &str) {
        // With standard error closed there is nobody left to tell.
        writeln!(io::stderr(), "{}", printable(message)).ok();
    }

    pub(crate) fn error(&mut self, error: &Error) {
        // Whoever closed the pipe has read all that they wanted.
        if self.is_pipe_closed && error.kind() == ErrorKind::Write {
            return;
        }
        self.say(&format!("error: {error}"));
        self.has_failed = true;
    }

    /// Tells of a fault that does not set the status.
    pub(crate) fn warn(&self, fault: &Error) {
        self.say(&format!("warning: {fault}"));
    }

    pub(crate) fn errors<'a>(&mut self, errors: impl IntoIterator<Item = &'a Error>) {
        errors.into_iter().for_each(|error| self.error(error));
    }

    pub(crate) fn notes(&self, notes: &[String]) {
        notes.iter().for_each(|note| self.say(&format!("note: {note}.")));
    }

    pub(crate) fn remarks(&mut self, remarks: &Remarks) {
        self.notes(&remarks.notes);
        self.errors(&remarks.mistakes);
    }

    /// Gives the exit status.
    pub(crate) fn finish(mut self) -> u8 {
        if let Err(error) = self.flush() {
            self.error(&Error::writing(error));
        }
        self.has_failed.into()
    }

    fn explain(&mut self, error: io::Error) -> io::Error {
        self.is_pipe_closed |= error.kind() == io::ErrorKind::BrokenPipe;
        Error::writing(error).in_path("standard output").into()
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write_all(bytes).map(|()| bytes.len()).map_err(|error| self.explain(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(|error| self.explain(error))
    }
}

/// Text from media, with whatever could steer a terminal spelt out.
pub(crate) fn printable(untrusted: &str) -> String {
    let mut safe = String::with_capacity(untrusted.len());
    for c in untrusted.chars() {
        if text::is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}
