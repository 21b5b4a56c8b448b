//! Checks that what one of LBA's archives names in another is there.
//!
//! An archive that is missing and an entry that is damaged are passed over: both are reported on
//! their own account.

mod cast;
mod scenery;
#[cfg(test)]
mod tests;

use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::{Folder, Node};

use super::{Tally, path_below};
use crate::Game;
use crate::companions::entry;
use crate::install::markers;
use crate::nearby::open_archive;

/// The oddities of the game whose archives are in `folder`, with their paths as seen from `top`.
pub(super) fn check(folder: &Folder, top: &str) -> Tally {
    let mut audit = Audit { folder, top, tally: Tally::default() };
    let mut games: Vec<Game> = markers(folder).into_iter().map(|(game, _)| game).collect();
    games.dedup();
    match games[..] {
        [Game::Lba1] => {
            scenery::lba1(&mut audit);
            cast::lba1(&mut audit);
        }
        [Game::Lba2] => {
            scenery::lba2(&mut audit);
            cast::lba2(&mut audit);
        }
        _ => {}
    }
    audit.tally
}

struct Audit<'a> {
    folder: &'a Folder,
    top: &'a str,
    tally: Tally,
}

impl Audit<'_> {
    fn open(&self, name: &str) -> Option<Hqr> {
        let node = self.folder.find(name).ok()??;
        Some(Hqr { archive: open_archive(&node)?, node })
    }

    /// Records the first of an entry's `oddities`, which are all of one kind.
    fn note(
        &mut self,
        format: &'static str,
        (hqr, index): (&Hqr, usize),
        oddities: impl IntoIterator<Item = String>,
    ) {
        if let Some(first) = oddities.into_iter().next() {
            let path = format!("{}/{index}", path_below(self.top, hqr.node.path()));
            self.tally.add_oddity(format, &path, &first);
        }
    }
}

struct Hqr {
    node: Node,
    archive: Archive,
}

impl Hqr {
    fn bytes(&self, index: usize) -> Option<Vec<u8>> {
        entry(&self.archive, index)
    }

    /// Those of `indices` that can be read, with their bytes.
    fn among(
        &self,
        indices: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = (usize, Vec<u8>)> {
        let present = indices.take_while(|&index| index < self.archive.len());
        present.filter_map(|index| Some((index, self.bytes(index)?)))
    }

    /// Whether there is no such slot, or it is blank.
    fn lacks(&self, index: impl TryInto<usize>) -> bool {
        index.try_into().ok().is_none_or(|index| {
            self.archive.size_of(index).is_none() && self.archive.entry(index).is_ok()
        })
    }

    /// Says that `what` should be here.
    fn without(&self, what: String) -> String {
        format!("{what} is not in {}", self.node.name())
    }
}
