//! Chooses among the cue sheets that describe one image.

use std::cmp::Reverse;

use vestige_formats::media::cue;
use vestige_vfs::{Folder, Node};

/// What in `folder` may be a disc: the sheets, from the best down, and then the other things.
pub(super) fn possible_discs(folder: &Folder) -> Vec<Node> {
    let mut discs: Vec<Node> = sheets(folder).collect();
    discs.sort_by_cached_key(|sheet| Reverse(merit(sheet)));
    discs.extend(folder.things().into_iter().flatten().filter(|node| node.parts().is_empty()));
    discs
}

/// The names of `disc`, of its files, and of every other sheet that needs one of them.
pub(super) fn names_taken_by(disc: &Node, folder: &Folder) -> Vec<String> {
    let name = |node: &Node| node.name().to_owned();
    let mut names: Vec<String> = disc.parts().iter().chain([disc]).map(name).collect();
    let is_rival = |sheet: &Node| {
        sheet.name() != disc.name() && sheet.parts().iter().any(|part| names.contains(&name(part)))
    };
    let rivals: Vec<Node> = sheets(folder).filter(is_rival).collect();
    names.extend(rivals.iter().map(name));
    names.dedup();
    names
}

fn sheets(folder: &Folder) -> impl Iterator<Item = Node> {
    folder.entries().into_iter().flatten().filter(|node| !node.parts().is_empty())
}

/// Its count of tracks, then whether it names its files to the letter.
fn merit(node: &Node) -> Option<(usize, bool)> {
    let (sheet, parts) = (cue::read(&node.open().ok()?).ok()?, node.parts());
    let is_exact = sheet.files.iter().all(|file| parts.iter().any(|part| part.name() == file.name));
    Some((sheet.tracks.len(), is_exact))
}
