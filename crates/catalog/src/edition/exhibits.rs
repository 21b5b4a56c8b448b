//! All that can be seen of one copy of a game, as a flat list.

use vestige_asset::text;
use vestige_vfs::{Folder, Node};

use crate::Install;
use crate::install::as_folder;

/// No edition keeps a file further below its top.
const DEPTH: u32 = 4;
const ENTRIES: usize = 20_000;

#[derive(Default)]
pub(super) struct Exhibits {
    /// Facts that are not files, such as `a CD`, `volume LBA2` and `data in Common`.
    labels: Vec<String>,
    /// By their paths in the tree, nearest the top first, with the medium's own.
    files: Vec<(String, Node)>,
}

impl Exhibits {
    pub(super) fn of(installs: &[Install]) -> Self {
        let mut exhibits = Self::default();
        for install in installs {
            exhibits.labels.extend(install.sources().iter().map(|name| format!("data in {name}")));
            exhibits.add_files(install.folder());
            let Some(medium) = install.medium() else { continue };
            exhibits.labels.push(medium.kind.name().to_owned());
            exhibits.labels.extend(medium.volume.iter().map(|name| format!("volume {name}")));
            let files = medium.files.iter().chain(&medium.data_track);
            exhibits.files.extend(files.map(|node| (node.name().to_owned(), node.clone())));
        }
        exhibits
    }

    /// A level at a time, so that a crowded folder cannot push out what is above it.
    fn add_files(&mut self, top: &Folder) {
        let (mut level, mut room) = (vec![(String::new(), top.clone())], ENTRIES);
        for _ in 0..DEPTH {
            for (above, folder) in std::mem::take(&mut level) {
                let nodes =
                    if room > 0 { folder.entries().unwrap_or_default() } else { Vec::new() };
                for node in nodes.into_iter().take(room) {
                    room -= 1;
                    let path = format!("{above}{}", node.name());
                    match as_folder(&node) {
                        Some(inner) => level.push((path + "/", inner)),
                        None => self.files.push((path, node)),
                    }
                }
            }
        }
    }

    /// The first label or path that fits `pattern`.
    pub(super) fn find(&self, pattern: &str) -> Option<&str> {
        let paths = self.files.iter().map(|(path, _)| path);
        self.labels.iter().chain(paths).map(String::as_str).find(|name| fits(name, pattern))
    }

    pub(super) fn files_like(&self, pattern: &str) -> impl Iterator<Item = &(String, Node)> {
        self.files.iter().filter(move |(path, _)| fits(path, pattern))
    }
}

/// In any letter case. One `*` may stand for anything, slashes included.
pub(super) fn fits(name: &str, pattern: &str) -> bool {
    let (name, pattern) = (text::fold(name), text::fold(pattern));
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => name == pattern,
    }
}
