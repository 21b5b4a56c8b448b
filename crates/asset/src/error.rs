//! The one error type: what went wrong, where, and what to do next.

use std::{fmt, io};

/// The result of anything that reads or writes.
pub type Result<T> = std::result::Result<T, Error>;

/// The kinds differ in what the user should do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The bytes break their format's rules.
    Damaged,
    /// The bytes may be sound, but vestige cannot do this with them.
    Unsupported,
    /// A size or count is past one of the [`limits`](crate::limits).
    OverLimit,
    /// No format recognises the bytes.
    Unknown,
    /// A path leads nowhere.
    NotFound,
    /// Writing would replace a file.
    Exists,
    /// The system refused a read.
    Read,
    /// The system refused a write.
    Write,
    /// The user asked to stop.
    Interrupted,
    /// A file that someone edited has a mistake in it.
    Mistake,
}

impl ErrorKind {
    /// The stable name used in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Unsupported => "unsupported",
            Self::OverLimit => "over-limit",
            Self::Unknown => "unknown",
            Self::NotFound => "not-found",
            Self::Exists => "exists",
            Self::Read => "read",
            Self::Write => "write",
            Self::Interrupted => "interrupted",
            Self::Mistake => "mistake",
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::OverLimit => "over a limit",
            Self::Unknown => "unknown format",
            Self::NotFound => "not found",
            Self::Exists => "not overwritten",
            Self::Read => "cannot read",
            Self::Write => "cannot write",
            other => other.id(),
        }
    }

    fn usual_advice(self) -> &'static str {
        match self {
            Self::Damaged => "Try another copy or a new dump of the original",
            Self::Unsupported => "If this comes from one of the games, please report it",
            Self::OverLimit => {
                "Real media stay far below this limit, so the file is probably damaged: try another copy"
            }
            Self::Unknown => {
                "If you know its format, name it with --as; `vestige formats` lists them"
            }
            Self::NotFound => "Check the spelling; `vestige ls` shows what is there",
            Self::Exists => "Choose another folder with -o, or add --force to overwrite",
            Self::Read => "Check that the file is there and that you may read it",
            Self::Write => "Check the free space and that you may write there",
            Self::Interrupted => "The files written so far are whole",
            Self::Mistake => "Correct it, and try again",
        }
    }
}

/// A failure. Each layer adds what it knows on the way up, and the innermost word stands.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Details {
    kind: ErrorKind,
    message: String,
    path: Option<String>,
    format: Option<&'static str>,
    offset: Option<u64>,
    line: Option<usize>,
    advice: Option<String>,
}

impl Error {
    /// An error of any kind. The message is a clause: lower case, no full stop.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            path: None,
            format: None,
            offset: None,
            line: None,
            advice: None,
        }))
    }

    /// See [`ErrorKind::Damaged`].
    pub fn damaged(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Damaged, message)
    }

    /// See [`ErrorKind::Unsupported`].
    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    /// See [`ErrorKind::Mistake`]. The message says what was expected.
    pub fn mistake(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Mistake, message)
    }

    /// A failed write, unless `error` carries one of our own errors.
    pub fn writing(error: io::Error) -> Self {
        Self::from_io(error, ErrorKind::Write)
    }

    /// What another crate's decoder says of its input, unless `error` carries one of our own.
    pub fn decoding(error: io::Error) -> Self {
        Self::from_io(error, ErrorKind::Damaged)
    }

    fn from_io(error: io::Error, kind: ErrorKind) -> Self {
        error.downcast().unwrap_or_else(|error| Self::new(kind, error.to_string()))
    }

    /// Adds the byte offset, counted in the file that has the error's format.
    pub fn at(mut self, offset: impl TryInto<u64>) -> Self {
        self.0.offset = self.0.offset.or(offset.try_into().ok());
        self
    }

    /// Adds the line of a text, counted from 1.
    pub fn on_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Rebases the offset of an error met in a part that starts at `start`.
    pub fn shifted(mut self, start: u64) -> Self {
        if self.0.format.is_none() {
            self.0.offset = Some(start.saturating_add(self.0.offset.unwrap_or(0)));
        }
        self
    }

    /// Says which part of the file the message is about, such as `frame 12`.
    pub fn within(mut self, part: impl fmt::Display) -> Self {
        self.0.message = format!("{part}: {}", self.0.message);
        self
    }

    /// Adds the id of the format being read.
    pub fn in_format(mut self, id: &'static str) -> Self {
        self.0.format.get_or_insert(id);
        self
    }

    /// Adds the full nested path.
    pub fn in_path(mut self, path: impl fmt::Display) -> Self {
        self.0.path.get_or_insert_with(|| path.to_string());
        self
    }

    /// Replaces the kind's usual advice with a sentence that fits better (no full stop).
    pub fn advise(mut self, advice: impl Into<String>) -> Self {
        self.0.advice.get_or_insert_with(|| advice.into());
        self
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The full nested path, once known.
    pub fn path(&self) -> Option<&str> {
        self.0.path.as_deref()
    }

    /// The id of the format being read, once known.
    pub fn format(&self) -> Option<&'static str> {
        self.0.format
    }

    /// The byte offset, where there is one.
    pub fn offset(&self) -> Option<u64> {
        self.0.offset
    }

    /// The line of a text, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What to do next.
    pub fn advice(&self) -> &str {
        self.0.advice.as_deref().unwrap_or(self.0.kind.usual_advice())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.path(), self.line()) {
            (Some(path), Some(line)) => write!(f, "{path}:{line}: ")?,
            (Some(path), None) => write!(f, "{path}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(self.kind().label())?;
        match (self.format(), self.offset()) {
            (Some(format), Some(offset)) => write!(f, " ({format}, byte {offset})")?,
            (Some(format), None) => write!(f, " ({format})")?,
            (None, Some(offset)) => write!(f, " (byte {offset})")?,
            (None, None) => {}
        }
        let stop = if self.advice().ends_with('?') { "" } else { "." };
        write!(f, ": {}. {}{stop}", self.message(), self.advice())
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::from_io(error, ErrorKind::Read)
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_names_path_format_offset_and_next_step() {
        let error = Error::damaged("no such method").at(2).shifted(8).in_format("hqr");
        assert_eq!(
            error.shifted(100).in_format("iso").in_path("CD/A.HQR/3").in_path("CD").to_string(),
            "CD/A.HQR/3: damaged (hqr, byte 10): no such method. \
             Try another copy or a new dump of the original."
        );
    }

    #[test]
    fn no_offset_is_too_great_to_be_shifted() {
        assert_eq!(Error::damaged("far").at(u64::MAX).shifted(8).offset(), Some(u64::MAX));
    }

    #[test]
    fn an_error_survives_a_trip_through_std_io() {
        let error = Error::unsupported("enciphered").in_format("rnc");
        assert_eq!(Error::writing(error.clone().into()), error);
        assert_eq!(Error::writing(io::Error::other("full")).kind(), ErrorKind::Write);
    }
}
