//! The archives of one copy of LBA1, by their usual names.

use std::cell::Cell;

use vestige_asset::{Error, ErrorKind, Result, limits};
use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::{Folder, Node};

use super::{Log, Site, Transcoded};

pub(super) const ANIMATIONS: &str = "ANIM.HQR";
pub(super) const BRICKS: &str = "LBA_BRK.HQR";
pub(super) const GRIDS: &str = "LBA_GRI.HQR";
pub(super) const LIBRARIES: &str = "LBA_BLL.HQR";
pub(super) const SCENES: &str = "SCENE.HQR";

pub(super) struct Shelf {
    folder: Option<Folder>,
    /// The archive that the user named, which may have been renamed, and its usual name.
    chosen: Option<(&'static str, Node)>,
}

impl Shelf {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        Self { folder, chosen: None }
    }

    pub(super) fn around(archive: &Node, name: &'static str) -> Self {
        Self { folder: archive.parent().cloned(), chosen: Some((name, archive.clone())) }
    }

    pub(super) fn open(&self, name: &str) -> Result<Volume> {
        let node = match (&self.chosen, &self.folder) {
            (Some((usual, node)), _) if *usual == name => Some(node.clone()),
            (_, Some(folder)) => folder.find(name)?,
            (_, None) => None,
        };
        let node = node.ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("{name} is needed, and is not there"))
                .in_path(self.folder.as_ref().map_or(name, Folder::path))
                .advise("Put it beside the other archives")
        })?;
        let archive = node.open().and_then(|bytes| Archive::read(&bytes));
        let archive = archive.map_err(|error| node.explain(error.in_format("hqr")))?;
        Ok(Volume { node, archive, unpacked: Cell::new(0) })
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.open(name).is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }
}

/// An archive that has been opened.
pub(super) struct Volume {
    node: Node,
    archive: Archive,
    /// Many slots may lead to one large entry, and each is given a copy.
    unpacked: Cell<u64>,
}

impl Volume {
    pub(super) fn len(&self) -> usize {
        self.archive.len()
    }

    /// `None` if the slot is blank or empty.
    fn entry(&self, index: usize) -> Result<Option<Vec<u8>>> {
        self.unpacked.set(self.unpacked.get() + self.archive.size_of(index).unwrap_or(0));
        limits::UNPACKED.check(self.unpacked.get())?;
        let entry = self.archive.entry(index)?.filter(|entry| !entry.is_empty());
        entry.map(|entry| Ok(entry.all()?.to_vec())).transpose()
    }

    /// An entry that is only consulted. Its damage is reported where it is transcoded.
    pub(super) fn consult<T>(&self, index: usize, read: fn(&[u8]) -> Result<T>) -> Option<T> {
        read(&self.entry(index).ok()??).ok()
    }

    /// What `work` makes of an entry. `None` if there is none, or if an error has been reported.
    pub(super) fn convert<T>(
        &self,
        index: usize,
        report: &mut Transcoded,
        work: impl FnOnce(&[u8], &mut Log) -> Result<T>,
    ) -> Option<T> {
        let path = format!("{}/{index}", self.node.path());
        let converted = report.attempt(self.site(index), &path, |log| {
            if self.archive.owner(index) == index && self.archive.chain_sizes(index).len() > 1 {
                log.lost("hidden entries, which the game never reads, are left out");
            }
            self.entry(index)?.map(|bytes| work(&bytes, log)).transpose()
        });
        converted.flatten()
    }

    pub(super) fn site(&self, index: usize) -> Site {
        Site::new(self.node.name(), Some(index))
    }
}
