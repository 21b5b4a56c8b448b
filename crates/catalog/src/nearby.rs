//! Finds a game's other files from one of them.

use std::sync::Arc;

use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::{Folder, Node};

use crate::install::descend;
use crate::{Game, Thing, find_format, unpacked_bytes};

/// Time Commando's `STAGE00/RUN0` is the deepest that any game keeps a file.
const LEVELS_UP: usize = 2;

/// Where re-releases keep the archives, beside the folders of their movies and texts.
const DATA_FOLDERS: [&str; 2] = ["Common", "HQR"];

/// The folder of `node` and those above it, nearest first, each followed by its data folders.
fn folders(node: &Node) -> impl Iterator<Item = Folder> {
    let above = std::iter::successors(node.parent(), |folder| folder.above());
    above.filter(|folder| !folder.is_numbered()).take(1 + LEVELS_UP).flat_map(|folder| {
        let data = DATA_FOLDERS.map(|name| descend(folder, &[name]));
        [folder.clone()].into_iter().chain(data.into_iter().flatten())
    })
}

/// The nearest file of this name.
pub(crate) fn file(node: &Node, name: &str) -> Option<Node> {
    folders(node).find_map(|folder| folder.find(name).ok()?.filter(|found| found.size().is_some()))
}

/// The nearest archive of this name.
pub(crate) fn archive(node: &Node, name: &str) -> Option<Archive> {
    open_archive(&file(node, name)?)
}

/// The same as a folder of the tree.
pub(crate) fn entered(node: &Node, name: &str) -> Option<Folder> {
    enter_archive(&file(node, name)?)
}

/// One of its entries.
pub(crate) fn entry(node: &Node, name: &str, index: usize) -> Option<Node> {
    entered(node, name)?.find(&index.to_string()).ok()?
}

/// The nearest folder at this path.
pub(crate) fn folder(node: &Node, path: &str) -> Option<Folder> {
    let steps: Vec<&str> = path.split('/').collect();
    folders(node).find_map(|folder| descend(&folder, &steps))
}

/// The bytes of an entry of `archive`, unless it is blank or damaged.
pub(crate) fn bytes_in(archive: &Folder, index: usize) -> Option<Vec<u8>> {
    Some(archive.find(&index.to_string()).ok()??.open().ok()?.all().ok()?.into_owned())
}

pub(crate) fn enter_archive(node: &Node) -> Option<Folder> {
    Thing::examine(node, find_format("hqr")).enter().ok()
}

pub(crate) fn open_archive(node: &Node) -> Option<Archive> {
    Archive::read(&unpacked_bytes(node, None).ok()?.0).ok()
}

/// The game whose markers are nearest. `None` if there are none, or those of two games together.
pub(crate) fn game_around(node: &Node) -> Option<Game> {
    struct Marked(Vec<Game>);
    let marked = |folder: Folder| -> Arc<Marked> {
        folder.memo(|| {
            let mut games: Vec<Game> = folder
                .entries()
                .iter()
                .flatten()
                .filter_map(|node| Game::marked_by(node.name()))
                .collect();
            games.sort();
            games.dedup();
            Marked(games)
        })
    };
    let nearest = folders(node).map(marked).find(|marked| !marked.0.is_empty())?;
    if let [game] = nearest.0[..] { Some(game) } else { None }
}
