//! Things that hold files.

use std::sync::Arc;

use crate::{Error, Result, Source, Timestamp};

/// A folder, or the top of a disc, floppy or archive.
pub trait Container: Send + Sync {
    /// What is directly inside.
    fn list(&self) -> Result<Listing>;

    /// The folder that this one is in, for the machine's own folders, which a path may start in.
    fn above(&self) -> Option<Arc<dyn Container>> {
        None
    }
}

/// One level of a container.
#[derive(Clone, Default)]
pub struct Listing {
    /// In the order in which they are shown.
    pub entries: Vec<Entry>,
    /// Damage that hides entries. What could be reached is still listed.
    pub faults: Vec<Error>,
    /// Whether the names are only indices, as in an HQR.
    pub numbered: bool,
}

impl Container for Listing {
    fn list(&self) -> Result<Listing> {
        Ok(self.clone())
    }
}

impl From<Vec<Entry>> for Listing {
    fn from(entries: Vec<Entry>) -> Self {
        Self { entries, ..Self::default() }
    }
}

/// A name in a container.
#[derive(Clone)]
pub struct Entry {
    /// As the medium has it, so not to be trusted.
    pub name: String,
    /// The date that the medium records.
    pub modified: Option<Timestamp>,
    /// What the name leads to.
    pub content: Content,
}

impl Entry {
    /// An entry with no date.
    pub fn new(name: impl Into<String>, content: impl Into<Content>) -> Self {
        Self { name: name.into(), modified: None, content: content.into() }
    }

    /// The same entry with its recorded date.
    pub fn dated(self, modified: Option<Timestamp>) -> Self {
        Self { modified, ..self }
    }
}

/// What an [`Entry`] leads to.
#[derive(Clone)]
pub enum Content {
    /// Bytes.
    File(File),
    /// More entries.
    Folder(Arc<dyn Container>),
    /// A link that is shown but not followed, with its target.
    Link(String),
    /// An entry that cannot be read.
    Broken(Error),
}

impl From<File> for Content {
    fn from(file: File) -> Self {
        Self::File(file)
    }
}

impl From<Source> for Content {
    fn from(source: Source) -> Self {
        File::lazy(source.len(), move || Ok(source.clone())).into()
    }
}

impl From<Listing> for Content {
    fn from(listing: Listing) -> Self {
        Self::Folder(Arc::new(listing))
    }
}

impl<T: Into<Content>> From<Result<T>> for Content {
    fn from(result: Result<T>) -> Self {
        result.map_or_else(Self::Broken, Into::into)
    }
}

/// A file that costs nothing until it is opened, and keeps nothing afterwards.
#[derive(Clone)]
pub struct File {
    size: u64,
    open: Arc<dyn Fn() -> Result<Source> + Send + Sync>,
}

impl File {
    /// A file of `size` bytes, which `open` will give.
    pub fn lazy(size: u64, open: impl Fn() -> Result<Source> + Send + Sync + 'static) -> Self {
        Self { size, open: Arc::new(open) }
    }

    /// The size that the container states.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// The bytes, with the container's own compression undone.
    pub fn open(&self) -> Result<Source> {
        (self.open)()
    }
}
