//! From a folder of sources to a game's files, or to a mod.

use std::fmt;

use vestige_asset::{Error, ErrorKind, Result, Source};
use vestige_vfs::{Folder, Node, nest};

use super::assemble::assemble;
use super::baseline::Baseline;
use super::context::Remarks;
use super::draft::{Draft, Scope};
use super::manifest::{self, Manifest};
use super::names::{BLANK, Id};
use super::tree::{Edit, Edits, Paths, Tree};
use super::workshop::{Native, Workshop};
use super::{mods, sizes};

/// Files that are ready to be written.
pub struct Packed {
    /// By path, with `/` between the steps.
    pub files: Vec<(String, Source)>,
    /// The entries and files that differ from the original's, as in `RESS.HQR/14`.
    pub changed: Vec<String>,
    /// What the user should know.
    pub notes: Vec<String>,
}

/// All that was found wrong in one run. There is at least one mistake.
#[derive(Debug)]
pub struct Failure(pub Remarks);

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.mistakes.iter().try_for_each(|mistake| writeln!(f, "{mistake}"))
    }
}

impl std::error::Error for Failure {}

impl From<Failure> for Error {
    fn from(Failure(Remarks { mistakes, .. }): Failure) -> Self {
        let count = mistakes.len();
        let first = mistakes.into_iter().next().unwrap_or_else(|| Error::mistake("packing failed"));
        if count > 1 { first.within(format!("the first of {count} mistakes")) } else { first }
    }
}

/// A folder of files that are in memory, by paths such as `RESS.HQR/000 palette.png`. Messages
/// call it `name`.
pub fn folder_of<P: AsRef<str>, B: Into<Source>>(
    name: &str,
    files: impl IntoIterator<Item = (P, B)>,
) -> Folder {
    Folder::alone(name, nest(files.into_iter().map(|(path, bytes)| (path, bytes.into()))))
}

/// Makes the game's files. Nothing is written.
///
/// ```
/// use vestige_convert::sources::{Scope, folder_of, pack};
///
/// let files = [("vestige.txt", "version 1\ngame lba1"), ("RESS.HQR/051 plasma.bin", "bytes")];
/// let sources = folder_of("sources", files.map(|(path, text)| (path, Vec::from(text))));
/// assert_eq!(pack(&sources, Scope::Edited).unwrap().files[0].0, "RESS.HQR");
/// ```
pub fn pack(sources: &Folder, scope: Scope) -> std::result::Result<Packed, Failure> {
    gathering(|remarks| {
        let project = Project::read(sources, scope, remarks)?;
        let draft = drafted(&project.workshop, scope, remarks);
        let mut files = assembled(&draft, |native| !native.is_neighbour, remarks);
        files.extend(opened(&project.copies, remarks));
        Ok((files, project.changed(&draft)))
    })
}

/// Makes a mod: the sources that differ from what was unpacked, once they are found to pack.
pub fn pack_mod(sources: &Folder) -> std::result::Result<Packed, Failure> {
    gathering(|remarks| {
        let project = Project::read(sources, Scope::Edited, remarks)?;
        if project.baseline.is_empty() {
            return Err(Error::mistake("these sources were not unpacked from a game")
                .in_path(sources.path())
                .advise("Use the folder as a mod as it is"));
        }
        let draft = drafted(&project.workshop, Scope::Edited, remarks);
        assembled(&draft, |native| draft.changes(native).is_some(), remarks);
        let mut files = opened(&project.changed_copies(), remarks);
        for outcome in draft.outcomes.iter().filter(|outcome| outcome.is_change) {
            let (paths, blank) = project.mod_files(outcome.native, outcome.id, sources);
            files.extend(opened(&paths, remarks));
            files.extend(blank.map(|path| (path, Vec::new().into())));
        }
        files.extend(project.manifest.files()?.into_iter().map(|(path, text)| (path, text.into())));
        Ok((files, project.changed(&draft)))
    })
}

pub(super) type Made = Vec<(String, Source)>;

/// Runs `work`, which may stop at a mistake or go on past it.
pub(super) fn gathering(
    work: impl FnOnce(&mut Remarks) -> Result<(Made, Vec<String>)>,
) -> std::result::Result<Packed, Failure> {
    let mut remarks = Remarks::default();
    match work(&mut remarks) {
        Ok((files, changed)) if remarks.mistakes.is_empty() => {
            Ok(Packed { files, changed, notes: remarks.notes })
        }
        other => {
            remarks.mistakes.extend(other.err());
            Err(Failure(remarks))
        }
    }
}

pub(super) fn drafted<'a>(
    workshop: &'a Workshop,
    scope: Scope,
    remarks: &mut Remarks,
) -> Draft<'a> {
    let mut draft = Draft::new(workshop, scope, remarks);
    sizes::fit(&mut draft, remarks);
    draft
}

pub(super) fn assembled(
    draft: &Draft,
    wanted: impl Fn(&Native) -> bool,
    remarks: &mut Remarks,
) -> Made {
    // An entry with a mistake is missing from the draft, and its absence would be reported too.
    let is_sound = |native: &Native| {
        !draft.outcomes.iter().any(|one| one.count == 0 && one.native.path == native.path)
    };
    let natives = draft.workshop.natives.iter().filter(|native| wanted(native) && is_sound(native));
    let made = natives.filter_map(|native| {
        let bytes = assemble(draft, native).map_err(|errors| remarks.mistakes.extend(errors));
        Some((native.path.clone(), bytes.ok()?))
    });
    made.collect()
}

pub(super) fn opened(files: &[(String, Node)], remarks: &mut Remarks) -> Made {
    let open = |(path, file): &(String, Node)| {
        Some((path.clone(), file.open().map_err(|error| remarks.mistakes.push(error)).ok()?))
    };
    files.iter().filter_map(open).collect()
}

/// A folder of sources, read and compared with what was unpacked.
struct Project {
    manifest: Manifest,
    baseline: Baseline,
    workshop: Workshop,
    copies: Paths,
}

impl Project {
    fn read(sources: &Folder, scope: Scope, remarks: &mut Remarks) -> Result<Self> {
        let manifest = Manifest::of(sources, remarks)?.ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("there is no {} in it", manifest::NAME))
                .in_path(sources.path())
                .advise("Name a folder that `vestige unpack` has written")
        })?;
        let baseline = Baseline::of(sources)?;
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
                _ if paths.any(|other| mods::is_same_path(path, other)) => {}
                // It had no entries, and so never had a folder.
                None => natives.push(Native::new(path, Some(original.clone()), Edits::new())),
                Some(_) => remarks.notes.push(format!("{path} is left out, as its folder is gone")),
            }
        }
        natives.extend(baseline.neighbours.iter().map(|(_, file)| Native::neighbour(file)));
        let workshop = Workshop::new(manifest.game, manifest.letters.code_page()?, natives);
        Ok(Self { manifest, baseline, workshop, copies })
    }

    fn changed_copies(&self) -> Paths {
        let is_changed = |(path, file): &&(String, Node)| !self.baseline.has_copy(path, file);
        self.copies.iter().filter(is_changed).cloned().collect()
    }

    fn changed(&self, draft: &Draft) -> Vec<String> {
        let entries = draft.outcomes.iter().filter(|outcome| outcome.is_change);
        let copies = self.changed_copies().into_iter().map(|(path, _)| path);
        entries.map(|outcome| outcome.native.address(outcome.id)).chain(copies).collect()
    }

    /// The files of one source that a mod needs, and the mark that it needs no others.
    fn mod_files(&self, native: &Native, id: Id, top: &Folder) -> (Paths, Option<String>) {
        let edit = &native.edits[&id];
        let written = self.baseline.written(&native.path).and_then(|written| written.get(&id));
        let lacks_files = written.is_some_and(|written| !written.is_within(edit));
        // A movie's cues say how many of its frames count.
        let is_whole = edit.files.is_empty() || (lacks_files && !native.is_movie());
        let is_needed = |(ending, file): &(&String, &Node)| {
            is_whole || !written.is_some_and(|written| written.has(ending, file))
        };
        let below = |file: &Node| {
            let path = file.path().strip_prefix(top.path()).unwrap_or(file.path());
            path.trim_start_matches(std::path::is_separator).to_owned()
        };
        let files =
            edit.files.iter().filter(is_needed).map(|(_, file)| (below(file), file.clone()));
        let blank = || format!("{}/{}{BLANK}", native.path, id.stem(id.index + 1, ""));
        (files.collect(), is_whole.then(blank))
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
