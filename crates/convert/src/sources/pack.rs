//! From a folder of sources to a game's files.

use std::fmt;

use vestige_asset::{Error, Result, Source};
use vestige_vfs::{Folder, Node, nest};

use super::assemble::assemble;
use super::context::Remarks;
use super::draft::{Draft, Scope};
use super::native::Native;
use super::project::Project;
use super::workshop::Workshop;
use super::{fragments, sizes};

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
    pack_with(sources, scope, false)
}

/// The same, but new entries are not compressed, which is where most of the time goes.
pub fn pack_in_haste(sources: &Folder) -> std::result::Result<Packed, Failure> {
    pack_with(sources, Scope::Edited, true)
}

fn pack_with(
    sources: &Folder,
    scope: Scope,
    is_hasty: bool,
) -> std::result::Result<Packed, Failure> {
    let ((files, changed), notes) = gathering(|remarks| {
        let mut project = Project::read(sources, scope, remarks)?;
        project.workshop.is_hasty = is_hasty;
        let draft = drafted(&project.workshop, scope, remarks);
        let mut files = assembled(&draft, |native| !native.is_neighbour, remarks);
        files.extend(opened(&project.copies, remarks));
        Ok((files, project.changed(&draft)))
    })?;
    Ok(Packed { files, changed, notes })
}

pub(super) type Made = Vec<(String, Source)>;

/// Runs `work`, which may stop at a mistake or go on past it. Gives its value and its notes.
pub(super) fn gathering<T>(
    work: impl FnOnce(&mut Remarks) -> Result<T>,
) -> std::result::Result<(T, Vec<String>), Failure> {
    let mut remarks = Remarks::default();
    match work(&mut remarks) {
        Ok(value) if remarks.mistakes.is_empty() => Ok((value, remarks.notes)),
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
    remarks.mistakes.extend(fragments::mark_blocks(&mut draft).err());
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
