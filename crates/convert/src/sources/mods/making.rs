//! From edited sources to a mod.

use std::collections::HashSet;

use vestige_asset::text::fold;
use vestige_asset::{Error, Result};
use vestige_vfs::{Folder, Node};

use super::is_paperwork;
use crate::sources::codec::Slot;
use crate::sources::draft::{Draft, Outcome, Scope};
use crate::sources::manifest::Manifest;
use crate::sources::names::{BLANK, is_dropping};
use crate::sources::pack::{Failure, Made, Packed, assembled, drafted, gathering, opened};
use crate::sources::project::Project;
use crate::sources::tree::walk;

/// Makes a mod: the sources that differ from what was unpacked, once they are found to pack.
pub fn pack_mod(sources: &Folder) -> std::result::Result<Packed, Failure> {
    let ((files, changed), notes) = gathering(|remarks| {
        let project = Project::read(sources, Scope::Edited, remarks)?;
        if project.baseline.is_empty() {
            return Err(Error::mistake("these sources were not unpacked from a game")
                .in_path(sources.path())
                .advise("Use the folder as a mod as it is"));
        }
        let draft = drafted(&project.workshop, Scope::Edited, remarks);
        assembled(&draft, |native| draft.changes(native).is_some(), remarks);
        let mut files = opened(&project.changed_copies(), remarks);
        for outcome in draft.outcomes.iter().filter(|outcome| outcome.is_change()) {
            let own = abridged(&draft, outcome, sources);
            files.extend(own.unwrap_or_else(|| changed_files(&project, outcome, sources))?);
        }
        let manifest = Manifest { is_mod: true, ..project.manifest.clone() };
        files.extend(manifest.files()?.into_iter().map(|(path, text)| (path, text.into())));
        Ok((files, project.changed(&draft)))
    })?;
    Ok(Packed { files, changed, notes })
}

/// Notes on the files of a mod's folder that were not just `written`. They would still count, so
/// an edit that has been undone would stay in the mod.
pub fn leftovers<'a>(folder: &Folder, written: impl Iterator<Item = &'a str>) -> Vec<String> {
    let written: HashSet<String> = written.map(fold).collect();
    let is_left = |(path, _): &(String, Node)| {
        !written.contains(&fold(path)) && !is_paperwork(path) && !path.split('/').any(is_dropping)
    };
    let note = |(_, file): (String, Node)| {
        format!("{}: this is from before, and is part of the mod until you delete it", file.path())
    };
    walk(Ok(folder.clone()), &mut Vec::new()).into_iter().filter(is_left).map(note).collect()
}

fn below(top: &Folder, path: &str) -> String {
    let path = path.strip_prefix(top.path()).unwrap_or(path);
    path.trim_start_matches(std::path::is_separator).to_owned()
}

fn abridged(draft: &Draft, outcome: &Outcome, top: &Folder) -> Option<Result<Made>> {
    let &Outcome { native, id, count, .. } = outcome;
    let slots: Vec<Slot> = id.and_next(count).map(|id| draft.entry(native, id.index)).collect();
    let files = draft.workshop.station(native, id).abridge(&slots)?;
    let stem = below(top, &native.edits[&id].stem);
    Some(files.map(|files| {
        files
            .into_iter()
            .map(|file| (format!("{stem}{}", file.ending), file.bytes.into()))
            .collect()
    }))
}

/// A source that has lost a file is given whole, with the mark that it needs no others.
fn changed_files(project: &Project, outcome: &Outcome, top: &Folder) -> Result<Made> {
    let &Outcome { native, id, .. } = outcome;
    let edit = &native.edits[&id];
    let written = project.baseline.written(&native.path).and_then(|written| written.get(&id));
    let lacks_files = written.is_some_and(|written| !written.is_within(edit));
    // A movie's cues say how many of its frames count.
    let is_whole = edit.files.is_empty() || (lacks_files && !native.is_movie());
    let is_needed = |(ending, file): &(&String, &Node)| {
        is_whole || !written.is_some_and(|written| written.has(ending, file))
    };
    let files = edit.files.iter().filter(is_needed);
    let files = files.map(|(_, file)| Ok((below(top, file.path()), file.open()?)));
    let mark =
        format!("{}/{}{BLANK}", native.path, id.stem(native.original_len().max(id.index + 1), ""));
    files.chain(is_whole.then(|| Ok((mark, Vec::new().into())))).collect()
}
