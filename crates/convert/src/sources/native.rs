//! One of a game's archives or movies: its original, and the edits to it.

use std::sync::OnceLock;

use vestige_asset::{Result, Source};
use vestige_catalog::Chart;
use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::Node;

use super::codec::Slot;
use super::context::Version;
use super::names::{Id, Kind, file_name};
use super::tree::{Edits, bytes_of};

/// An archive or a movie.
pub(super) struct Native {
    /// Below the top of the game.
    pub(super) path: String,
    /// Its file name, in capitals.
    pub(super) name: String,
    pub(super) original: Option<Node>,
    pub(super) edits: Edits,
    /// It is only looked into, and is no part of the result.
    pub(super) is_neighbour: bool,
    archive: OnceLock<Option<Result<Archive>>>,
    /// What its entries are, in each [`Version`].
    pub(super) charts: [OnceLock<Chart>; 2],
}

impl Native {
    pub(super) fn new(path: &str, original: Option<Node>, edits: Edits) -> Self {
        let (name, (archive, charts)) = (file_name(path).to_uppercase(), Default::default());
        Self { path: path.to_owned(), name, original, edits, is_neighbour: false, archive, charts }
    }

    pub(super) fn neighbour(file: &Node) -> Self {
        Self { is_neighbour: true, ..Self::new(file.name(), Some(file.clone()), Edits::new()) }
    }

    /// What messages call one of its entries.
    pub(super) fn address(&self, id: Id) -> String {
        if self.is_movie() { self.path.clone() } else { format!("{}/{id}", self.path) }
    }

    pub(super) fn is_movie(&self) -> bool {
        Kind::of(&self.name) == Some(Kind::Movie)
    }

    pub(super) fn holds_voices(&self) -> bool {
        self.name.ends_with(".VOX")
    }

    /// The original, if there is one and it is an archive.
    pub(super) fn archive(&self) -> Result<Option<&Archive>> {
        let read = |file: &Node| {
            Archive::read(&file.open()?)
                .map_err(|error| error.in_format("hqr").in_path(file.path()))
        };
        let read = || self.original.as_ref().filter(|_| !self.is_movie()).map(read);
        self.archive
            .get_or_init(read)
            .as_ref()
            .map(|read| read.as_ref().map_err(Clone::clone))
            .transpose()
    }

    /// The number of slots that the original has.
    pub(super) fn original_len(&self) -> usize {
        self.archive().ok().flatten().map_or(0, Archive::len)
    }

    /// An entry as it was.
    pub(super) fn slot(&self, id: Id) -> Result<Slot> {
        let Some(file) = &self.original else { return Ok(None) };
        let Some(archive) = self.archive()? else { return bytes_of(file).map(Some) };
        let read = |bytes: Result<Source>| Ok(bytes?.all()?.into_owned());
        let slot: Result<Slot> = archive.link(id.index, id.hidden).map(read).transpose();
        slot.map_err(|error| error.in_format("hqr").in_path(format!("{}/{id}", file.path())))
    }

    /// The same, but one that is damaged counts as blank.
    pub(super) fn entry(&self, index: usize) -> Slot {
        self.slot(Id::of(index)).ok().flatten()
    }

    pub(super) fn len(&self, version: Version) -> usize {
        let added = self.edits.iter().rev().find(|(_, edit)| !edit.files.is_empty());
        let added = added.filter(|_| version == Version::Edited).map_or(0, |(id, _)| id.index + 1);
        self.original_len().max(added)
    }
}
