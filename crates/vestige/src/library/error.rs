//! What can go wrong.

use std::fmt;

use vestige_asset as asset;

/// The result of anything that reads or writes.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure, with its place. It displays as a sentence for the user, with what to do next.
///
/// ```
/// let error = vestige::open("no such disc.cue").unwrap_err();
/// assert_eq!(error.kind(), vestige::ErrorKind::NotFound);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(pub(super) asset::Error);

/// The sorts of failure, which differ in what the user can do about them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes break their format's rules.
    Damaged,
    /// The bytes may be sound, but this cannot be done with them.
    Unsupported,
    /// A size or a count is far beyond that of any real disc.
    OverLimit,
    /// No format recognises the bytes.
    Unknown,
    /// A path leads nowhere.
    NotFound,
    /// Writing would replace a file.
    Exists,
    /// The system refused a read or a write.
    Io,
    /// An argument, or a file that someone edited, has a mistake in it.
    Mistake,
}

impl Error {
    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        use asset::ErrorKind as Inner;
        match self.0.kind() {
            Inner::Damaged => ErrorKind::Damaged,
            Inner::Unsupported => ErrorKind::Unsupported,
            Inner::OverLimit => ErrorKind::OverLimit,
            Inner::Unknown => ErrorKind::Unknown,
            Inner::NotFound => ErrorKind::NotFound,
            Inner::Exists => ErrorKind::Exists,
            Inner::Read | Inner::Write | Inner::Interrupted => ErrorKind::Io,
            Inner::Mistake => ErrorKind::Mistake,
        }
    }

    /// The full path of what failed, through any containers.
    pub fn path(&self) -> Option<&str> {
        self.0.path()
    }

    /// The id of the format that was being read.
    pub fn format(&self) -> Option<&str> {
        self.0.format()
    }

    /// Where in the file, in bytes.
    pub fn offset(&self) -> Option<u64> {
        self.0.offset()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}
