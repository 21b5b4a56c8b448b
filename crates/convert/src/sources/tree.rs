//! Finds the files of a game, and sorts those of a folder of sources by what they stand for.

use std::collections::BTreeMap;

use vestige_asset::text::fold;
use vestige_asset::{Content, Error, Result};
use vestige_vfs::{Folder, Node};

use super::context::Remarks;
use super::names::{BLANK, Id, Kind, is_dropping};

/// Files by their paths below some folder, with `/` between the steps.
pub(super) type Paths = Vec<(String, Node)>;

pub(super) fn bytes_of(file: &Node) -> Result<Vec<u8>> {
    Ok(file.open()?.all().map_err(|error| file.explain(error))?.into_owned())
}

/// `None` unless `node` is a folder.
pub(super) fn inside(node: &Node) -> Option<Result<Folder>> {
    let Content::Folder(container) = node.content() else { return None };
    Some(node.enter(container.clone(), None))
}

/// What is in `folder`. What cannot be listed is added to `faults`.
fn listed(folder: Result<Folder>, faults: &mut Vec<Error>) -> Vec<Node> {
    faults.extend(folder.iter().flat_map(Folder::faults));
    folder
        .and_then(|folder| folder.entries())
        .map_err(|error| faults.push(error))
        .unwrap_or_default()
}

/// Every file below `folder`.
pub(super) fn walk(folder: Result<Folder>, faults: &mut Vec<Error>) -> Paths {
    let mut files = Vec::new();
    for node in listed(folder, faults) {
        let name = node.name().to_owned();
        match inside(&node) {
            Some(folder) => {
                let below = walk(folder, faults).into_iter();
                files.extend(below.map(|(path, file)| (format!("{name}/{path}"), file)));
            }
            None => files.push((name, node)),
        }
    }
    files
}

/// The source of one entry, or of a few in a row.
#[derive(Clone, Default)]
pub(super) struct Edit {
    /// The full path that the endings follow.
    pub(super) stem: String,
    /// By ending. With none, the entry is removed.
    pub(super) files: BTreeMap<String, Node>,
    /// If not, the files that it lacks are those of the entry that it replaces.
    pub(super) is_whole: bool,
}

impl Edit {
    fn add(&mut self, ending: &str, file: Node) -> Result<()> {
        let ending = fold(ending);
        if let Some(other) = self.files.get(&ending) {
            return Err(Error::mistake(format!("`{}` is for the same entry", other.name()))
                .in_path(file.path())
                .advise("Remove one of them, or give it another number"));
        }
        if ending == BLANK {
            self.is_whole = true;
        } else {
            self.files.insert(ending, file);
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: Result<Folder>, faults: &mut Vec<Error>) {
        for (path, file) in walk(folder, faults) {
            if !path.split('/').any(is_dropping) {
                faults.extend(self.add(&format!("/{path}"), file).err());
            }
        }
    }
}

pub(super) type Edits = BTreeMap<Id, Edit>;

/// A folder of sources, or a mod.
#[derive(Default)]
pub(super) struct Tree {
    /// The folders that stand for archives and movies, by path.
    pub(super) natives: Vec<(String, Edits)>,
    /// The files that are copied.
    pub(super) others: Paths,
}

impl Tree {
    /// `is_known` says whether the game has a file at some path. Such a file is no dropping,
    /// whatever its name, and a folder in its place holds its sources.
    pub(super) fn read(
        top: &Folder,
        is_known: &dyn Fn(&str) -> bool,
        remarks: &mut Remarks,
    ) -> Self {
        let mut tree = Self::default();
        tree.add(Ok(top.clone()), "", is_known, &mut remarks.mistakes);
        tree
    }

    fn add(
        &mut self,
        folder: Result<Folder>,
        prefix: &str,
        is_known: &dyn Fn(&str) -> bool,
        faults: &mut Vec<Error>,
    ) {
        for node in listed(folder, faults) {
            let path = format!("{prefix}{}", node.name());
            if is_dropping(node.name()) && !is_known(&path) {
                continue;
            }
            let Some(folder) = inside(&node) else {
                self.others.push((path, node));
                continue;
            };
            match Kind::of(&path).or_else(|| is_known(&path).then_some(Kind::Archive)) {
                Some(Kind::Archive) => self.natives.push((path, entries(folder, faults))),
                Some(Kind::Movie) => {
                    let mut edit = Edit { stem: node.path().to_owned(), ..Edit::default() };
                    edit.add_folder(folder, faults);
                    self.natives.push((path, [(Id::default(), edit)].into()));
                }
                None => self.add(folder, &format!("{path}/"), is_known, faults),
            }
        }
    }
}

fn entries(folder: Result<Folder>, faults: &mut Vec<Error>) -> Edits {
    let mut edits = Edits::new();
    for node in listed(folder, faults).into_iter().filter(|node| !is_dropping(node.name())) {
        let Some((id, ending)) = Id::in_name(node.name()) else {
            let error = Error::mistake("expected a name that starts with the number of an entry");
            faults.push(error.in_path(node.path()).advise("Name it like `012 title.png`"));
            continue;
        };
        let stem = node.path().strip_suffix(ending).unwrap_or(node.path()).to_owned();
        let edit = edits.entry(id).or_insert_with(|| Edit { stem, ..Edit::default() });
        match inside(&node) {
            Some(folder) => edit.add_folder(folder, faults),
            None => faults.extend(edit.add(ending, node.clone()).err()),
        }
    }
    edits
}
