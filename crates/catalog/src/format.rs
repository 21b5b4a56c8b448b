//! What the registry says about each format.

use vestige_asset::{Document, Likeness, Result, Sample, Source};
use vestige_vfs::Node;

use crate::Settings;

/// One row of the registry.
pub struct Format {
    /// For `--as` and for JSON. It never changes.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// What it is for.
    pub role: Role,
    /// Patterns of names, with one `*`, that claim a file: if it cannot be read, that is an error.
    pub claims: &'static [&'static str],
    /// Patterns of names that only make it worth trying.
    pub hints: &'static [&'static str],
    /// How far the reader has been verified.
    pub grade: Grade,
    /// Against what.
    pub evidence: &'static str,
    pub(crate) probe: fn(&Sample) -> Likeness,
    pub(crate) read: fn(&Input) -> Result<Document>,
}

impl Format {
    /// How much `bytes` look like this format.
    pub fn likeness(&self, bytes: &Source) -> Result<Likeness> {
        Ok((self.probe)(&Sample { head: &bytes.head(Sample::HEAD)?, source: bytes }))
    }
}

/// The probe of a format that nothing in its bytes gives away: only the catalog or `--as` can
/// name it.
pub(crate) fn never(_: &Sample) -> Likeness {
    Likeness::No
}

/// What a reader is given.
pub(crate) struct Input<'a> {
    /// Unpacked, if the file was packed.
    pub(crate) bytes: &'a Source,
    /// For the few formats that look at the files beside them.
    pub(crate) node: &'a Node,
    pub(crate) settings: &'a Settings,
}

/// What a format is for, which decides what `extract` does with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Holds files, and becomes a folder.
    Container,
    /// Holds one file, and is undone on the way to it.
    Packing,
    /// Is converted.
    Content,
    /// Is an open format already, and is copied.
    Open,
    /// Is only recognised, and is copied.
    Foreign,
}

impl Role {
    /// The stable name used in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Container => "container",
            Self::Packing => "packing",
            Self::Content => "content",
            Self::Open => "open",
            Self::Foreign => "foreign",
        }
    }
}

/// How far a reader has been verified. No grade involves the retail games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    /// On files that other people's tools wrote, with other people's decoders for the results.
    RealFiles,
    /// On generated files, against another decoder.
    OtherDecoder,
    /// Written from source code or documents, and tested only on our own files.
    SourceOnly,
}

impl Grade {
    /// The stable name used in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::RealFiles => "real-files",
            Self::OtherDecoder => "other-decoder",
            Self::SourceOnly => "source-only",
        }
    }
}
