//! A folder of sources, and what in it has been edited.

use vestige_asset::{Error, ErrorKind, Result};
use vestige_vfs::{Folder, Node};

use super::baseline::Baseline;
use super::context::Remarks;
use super::draft::{Draft, Scope};
use super::manifest::{self, Manifest};
use super::names::is_same_path;
use super::native::Native;
use super::tree::{Edit, Edits, Paths, Tree};
use super::workshop::Workshop;

pub(super) struct Project {
    pub(super) manifest: Manifest,
    pub(super) baseline: Baseline,
    pub(super) workshop: Workshop,
    pub(super) copies: Paths,
}

impl Project {
    pub(super) fn read(sources: &Folder, scope: Scope, remarks: &mut Remarks) -> Result<Self> {
        let manifest = Manifest::of(sources, remarks)?.ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("there is no {} in it", manifest::NAME))
                .in_path(sources.path())
                .advise("Name a folder that `vestige unpack` has written")
        })?;
        let baseline = Baseline::of(sources)?;
        if manifest.is_mod && baseline.is_empty() {
            return Err(Error::mistake("this is a mod, which lacks the rest of the game")
                .in_path(sources.path())
                .advise("Play it with --mod, or copy its files over the game's unpacked sources"));
        }
        let Tree { natives, others: mut copies } =
            Tree::read(sources, &|path| baseline.knows(path), remarks);
        copies.retain(|(path, _)| !manifest.owns(path));
        let native = |(path, edits): (String, Edits)| edited(&path, edits, &baseline, scope);
        let mut natives: Vec<Native> = natives.into_iter().map(native).collect();
        for (path, original) in &baseline.originals {
            let mut paths = natives
                .iter()
                .map(|native| &native.path)
                .chain(copies.iter().map(|(path, _)| path));
            match baseline.written(path) {
                _ if paths.any(|other| is_same_path(path, other)) => {}
                // It had no entries, and so never had a folder.
                None => natives.push(Native::new(path, Some(original.clone()), Edits::new())),
                Some(_) => remarks.notes.push(format!("{path} is left out, as its folder is gone")),
            }
        }
        natives.extend(baseline.neighbours.iter().map(|(_, file)| Native::neighbour(file)));
        let workshop = Workshop::new(manifest.game, manifest.letters.code_page()?, natives);
        Ok(Self { manifest, baseline, workshop, copies })
    }

    pub(super) fn changed_copies(&self) -> Paths {
        let is_changed = |(path, file): &&(String, Node)| !self.baseline.has_copy(path, file);
        self.copies.iter().filter(is_changed).cloned().collect()
    }

    pub(super) fn changed(&self, draft: &Draft) -> Vec<String> {
        let copies = self.changed_copies().into_iter().map(|(path, _)| path);
        draft.changed().into_iter().chain(copies).collect()
    }
}

/// An archive or movie with those of its sources that are to be encoded.
fn edited(path: &str, edits: Edits, baseline: &Baseline, scope: Scope) -> Native {
    let original = baseline.original(path).cloned();
    let removed = baseline.removed(path, &edits);
    let mut edits = match scope {
        Scope::Edited if original.is_some() => baseline.touched(path, edits),
        _ => edits,
    };
    edits.extend(removed.into_iter().map(|id| (id, Edit::default())));
    edits.values_mut().for_each(|edit| edit.is_whole = true);
    Native::new(path, original, edits)
}
