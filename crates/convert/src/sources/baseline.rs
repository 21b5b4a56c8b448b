//! What `unpack` keeps out of sight in `.vestige`: the game's own files, and a sum of each source
//! as it was written. A source whose sums still agree is untouched, whatever its date says.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use sha2::{Digest, Sha256};
use vestige_asset::text::{fold, hex};
use vestige_asset::{Error, Result, Source};
use vestige_vfs::{Folder, Node};

use super::names::Id;
use super::tree::{Edit, Edits, Paths, bytes_of, inside, walk};

pub(super) const FOLDER: &str = ".vestige";
pub(super) const SUMS: &str = "sums";
/// The archives and movies, under their paths in the game.
pub(super) const ORIGINALS: &str = "original";
/// What an archive on its own took its palettes from.
pub(super) const NEIGHBOURS: &str = "neighbour";
/// The path of the game on this machine, so that packing can keep out of it.
pub(super) const ORIGIN: &str = "origin";

pub(super) fn sum(bytes: &Source) -> Result<String> {
    let mut hasher = Sha256::new();
    bytes.copy_to(&mut hasher)?;
    Ok(hex(&hasher.finalize()[..16]))
}

/// The line of [`SUMS`] for a file that is copied.
pub(super) fn copy_line(sum: &str, path: &str) -> String {
    format!("{sum}\t{path}\n")
}

/// The line for one file of a source that covers `count` entries.
pub(super) fn source_line(sum: &str, path: &str, id: Id, count: usize, ending: &str) -> String {
    format!("{sum}\t{path}\t{id}\t{count}\t{ending}\n")
}

/// One source as it was written.
#[derive(Default)]
pub(super) struct Written {
    count: usize,
    /// By ending.
    sums: BTreeMap<String, String>,
}

impl Written {
    pub(super) fn has(&self, ending: &str, file: &Node) -> bool {
        agrees(self.sums.get(ending), file)
    }

    /// Whether `edit` still has a file for each of its endings.
    pub(super) fn is_within(&self, edit: &Edit) -> bool {
        self.sums.keys().all(|ending| edit.files.contains_key(ending))
    }

    fn is_same(&self, edit: &Edit) -> bool {
        self.is_within(edit) && edit.files.iter().all(|(ending, file)| self.has(ending, file))
    }
}

/// A file that cannot be read counts as changed, and is reported when it is packed.
fn agrees(recorded: Option<&String>, file: &Node) -> bool {
    recorded
        .is_some_and(|recorded| file.open().and_then(|bytes| sum(&bytes)).as_ref() == Ok(recorded))
}

/// Empty for sources that were written from scratch. The maps are keyed by folded paths.
#[derive(Default)]
pub(super) struct Baseline {
    pub(super) originals: Paths,
    pub(super) neighbours: Paths,
    copies: HashMap<String, String>,
    sources: HashMap<String, BTreeMap<Id, Written>>,
}

impl Baseline {
    pub(super) fn of(top: &Folder) -> Result<Self> {
        let Some(folder) = folder_in(top)? else { return Ok(Self::default()) };
        let mut faults = Vec::new();
        let mut files_in = |name| -> Result<Paths> {
            let folder = folder.find(name)?.as_ref().and_then(inside);
            Ok(folder.map(|folder| walk(folder, &mut faults)).unwrap_or_default())
        };
        let (originals, neighbours) = (files_in(ORIGINALS)?, files_in(NEIGHBOURS)?);
        let mut baseline = Self { originals, neighbours, ..Self::default() };
        faults.into_iter().try_for_each(Err)?;
        let advice = "Unpack the game into another folder, and take its .vestige";
        let damage = |what: &str| Error::damaged(what).advise(advice);
        let sums =
            folder.find(SUMS)?.ok_or_else(|| damage("it has no sums").in_path(folder.path()))?;
        for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes_of(&sums)?).lines()) {
            let unreadable = || damage("this is no sum").on_line(number).in_path(sums.path());
            baseline.add(line).ok_or_else(unreadable)?;
        }
        Ok(baseline)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [sum, path] => drop(self.copies.insert(fold(path), sum.to_owned())),
            [sum, path, id, count, ending] => {
                let sources = self.sources.entry(fold(path)).or_default();
                let written = sources.entry(Id::in_name(id)?.0).or_default();
                written.count = count.parse::<u16>().ok()?.into();
                written.sums.insert(ending.to_owned(), sum.to_owned());
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.originals.is_empty() && self.copies.is_empty()
    }

    pub(super) fn original(&self, path: &str) -> Option<&Node> {
        let path = fold(path);
        self.originals.iter().find(|(own, _)| fold(own) == path).map(|(_, file)| file)
    }

    /// Whether the game had a file at this path.
    pub(super) fn knows(&self, path: &str) -> bool {
        self.copies.contains_key(&fold(path)) || self.original(path).is_some()
    }

    pub(super) fn has_copy(&self, path: &str, file: &Node) -> bool {
        agrees(self.copies.get(&fold(path)), file)
    }

    /// The sources that were written for the archive or movie at `path`.
    pub(super) fn written(&self, path: &str) -> Option<&BTreeMap<Id, Written>> {
        self.sources.get(&fold(path))
    }

    /// Those of `edits` that are not as they were written.
    pub(super) fn touched(&self, path: &str, edits: Edits) -> Edits {
        let Some(written) = self.written(path) else { return edits };
        let is_touched =
            |(id, edit): &(Id, Edit)| !written.get(id).is_some_and(|w| w.is_same(edit));
        edits.into_par_iter().filter(is_touched).collect()
    }

    /// The entries that had a source, and for which `edits` has none in its place. One that only
    /// followed another is among them if that source is gone or has changed its kind.
    pub(super) fn removed(&self, path: &str, edits: &Edits) -> Vec<Id> {
        let is_there = |id: &Id, written: &Written| {
            let is_own = |ending: &String| written.sums.contains_key(ending);
            edits.get(id).is_some_and(|edit| edit.files.keys().any(is_own))
        };
        let gone = self.written(path).into_iter().flatten().filter(|(id, w)| !is_there(id, w));
        let covered = gone.flat_map(|(id, written)| id.and_next(written.count));
        covered.filter(|id| !edits.contains_key(id)).collect()
    }
}

fn folder_in(top: &Folder) -> Result<Option<Folder>> {
    top.find(FOLDER)?.as_ref().and_then(inside).transpose()
}

/// Where on this machine the game was from which `sources` were unpacked.
pub fn origin(sources: &Folder) -> Option<std::path::PathBuf> {
    let file = folder_in(sources).ok()??.find(ORIGIN).ok()??;
    Some(String::from_utf8(bytes_of(&file).ok()?).ok()?.into())
}
