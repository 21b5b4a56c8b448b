//! Lays mods over a game that is never written to.

mod making;

use std::collections::HashSet;
use std::sync::Arc;

pub use making::{leftovers, pack_mod};
use vestige_asset::text::fold;
use vestige_asset::{Container, Error, Result};
use vestige_catalog::Game;
use vestige_vfs::{Folder, Layers, Node, nest};

use super::baseline::Baseline;
use super::context::Remarks;
use super::draft::Scope;
use super::manifest::{self, Manifest};
use super::names::{Kind, file_name, is_dropping, is_same_path};
use super::native::Native;
use super::pack::{Failure, Made, assembled, drafted, gathering, opened};
use super::tree::{Edits, Paths, Tree, inside, walk};
use super::workshop::Workshop;

/// A game with mods over it.
pub struct Modded {
    /// In place of the game's own folder.
    pub folder: Folder,
    /// What the user should know, such as where one mod overrides another.
    pub notes: Vec<String>,
}

/// Compiles each mod over `folder` and the mods before it. Nothing is written.
pub fn with_mods(
    game: Game,
    folder: &Folder,
    mods: &[Folder],
) -> std::result::Result<Modded, Failure> {
    let (folder, notes) = gathering(|remarks| {
        let (mut folder, mut claims) = (folder.clone(), Vec::new());
        for one in mods {
            // The mods after one that fails may have mistakes too.
            let compiled = compile(game, &folder, &unwrapped(one), remarks);
            let (files, touched) =
                compiled.map_err(|error| remarks.mistakes.push(error)).unwrap_or_default();
            if touched.is_empty() && remarks.mistakes.is_empty() {
                remarks.notes.push(format!("{}: this mod changes nothing", one.path()));
            }
            remarks
                .notes
                .extend(claims.iter().filter_map(|earlier| clash(earlier, one.path(), &touched)));
            claims.push((one.path(), touched));
            folder = cover(&folder, files)?;
        }
        Ok(folder)
    })?;
    Ok(Modded { folder, notes })
}

/// People zip a mod's folder as often as they zip what is in it.
fn unwrapped(one: &Folder) -> Folder {
    let only_folder = || {
        let mut entries = one.entries().ok()?;
        entries.retain(|node| !is_dropping(node.name()) && !is_paperwork(node.name()));
        let [only] = &entries[..] else { return None };
        let inner = inside(only)?.ok()?;
        inner.find(manifest::NAME).ok()?.map(|_| inner)
    };
    only_folder().unwrap_or_else(|| one.clone())
}

fn cover(folder: &Folder, files: Made) -> Result<Folder> {
    let layers = Layers::new(vec![Arc::new(nest(files)), Arc::new(folder.listing()?.clone())]);
    Ok(folder.showing(layers.list()?))
}

/// A mod that replaces a whole file touches each of its entries.
fn clash(
    (earlier, claimed): &(&str, Vec<String>),
    later: &str,
    touched: &[String],
) -> Option<String> {
    const LISTED: usize = 10;
    let claimed: HashSet<&str> = claimed.iter().map(String::as_str).collect();
    let file_of = |address: &str| address.rsplit_once('/').map(|(file, _)| file.to_owned());
    let files: HashSet<String> = claimed.iter().copied().filter_map(file_of).collect();
    let is_shared = |address: &&str| {
        claimed.contains(address)
            || files.contains(*address)
            || file_of(address).is_some_and(|file| claimed.contains(file.as_str()))
    };
    let shared: Vec<&str> = touched.iter().map(String::as_str).filter(is_shared).collect();
    let mut list = shared[..shared.len().min(LISTED)].join(", ");
    if shared.len() > LISTED {
        list += &format!(" and {} more", shared.len() - LISTED);
    }
    (!shared.is_empty()).then(|| format!("{earlier} and {later} both change {list}; {later} wins"))
}

/// Editions keep some files in different folders, so a name that the game has once will do.
fn counterpart<'a>(game: &'a Paths, path: &str) -> Option<&'a (String, Node)> {
    game.iter().find(|(own, _)| is_same_path(own, path)).or_else(|| {
        let mut namesakes =
            game.iter().filter(|(own, _)| is_same_path(file_name(own), file_name(path)));
        namesakes.next().filter(|_| namesakes.next().is_none())
    })
}

/// What comes with a mod, and is not for the game.
fn is_paperwork(path: &str) -> bool {
    let name = fold(path);
    let starts = ["readme", "licen", "copying", "changelog"];
    !name.contains('/')
        && (name.ends_with(".md") || starts.iter().any(|start| name.starts_with(start)))
}

/// The files that `one` replaces, and the entries and files that it touches.
fn compile(
    game: Game,
    folder: &Folder,
    one: &Folder,
    remarks: &mut Remarks,
) -> Result<(Made, Vec<String>)> {
    let manifest = Manifest::of(one, remarks)?.unwrap_or_default();
    if let Some(other) = manifest.game.filter(|other| *other != game) {
        let message = format!("this is a mod for {}, not for {}", other.name(), game.name());
        return Err(Error::mistake(message).in_path(one.path()).advise("Leave it out"));
    }
    // What the game has lost is for the game to report.
    let mut files = walk(Ok(folder.clone()), &mut Vec::new());
    let (edited, copies) = changes(one, &manifest, &files, remarks)?;
    files.retain(|(path, _)| !copies.iter().any(|(copy, _)| copy == path));
    let is_edited = |path: &str| edited.iter().any(|native| native.path == path);
    let others = files
        .iter()
        .chain(&copies)
        .filter(|(path, _)| Kind::of(path).is_some() && !is_edited(path));
    let others: Vec<Native> =
        others.map(|(path, file)| Native::new(path, Some(file.clone()), Edits::new())).collect();
    let natives = edited.into_iter().chain(others).collect();
    let workshop = Workshop::new(Some(game), manifest.letters.code_page()?, natives);
    let draft = drafted(&workshop, Scope::Edited, remarks);
    let mut made = assembled(&draft, |native| draft.changes(native).is_some(), remarks);
    let copied: Paths = copies
        .iter()
        .filter(|(path, _)| made.iter().all(|(own, _)| own != path))
        .cloned()
        .collect();
    made.extend(opened(&copied, remarks));
    let entries = draft.outcomes.iter().flat_map(|outcome| {
        outcome.id.and_next(outcome.count).map(|id| outcome.native.address(id))
    });
    Ok((made, entries.chain(copies.into_iter().map(|(path, _)| path)).collect()))
}

/// The mod's sources and its whole files, under the paths that the game has for them. A whole
/// folder of unpacked sources is a mod of those that have been edited.
fn changes(
    one: &Folder,
    manifest: &Manifest,
    game: &Paths,
    remarks: &mut Remarks,
) -> Result<(Vec<Native>, Paths)> {
    let baseline = Baseline::of(one)?;
    let is_known = |path: &str| game.iter().any(|(own, _)| is_same_path(own, path));
    let Tree { natives, others } = Tree::read(one, &is_known, remarks);
    let mut place = |path: String| match counterpart(game, &path) {
        Some((own, file)) => (own.clone(), Some(file.clone())),
        None => {
            remarks.notes.push(format!("{}: the game has no {path}, so it is added", one.path()));
            (path, None)
        }
    };
    let is_change = |(path, file): &(String, Node)| {
        !manifest.owns(path) && !is_paperwork(path) && !baseline.has_copy(path, file)
    };
    let copies =
        others.into_iter().filter(is_change).map(|(path, file)| (place(path).0, file)).collect();
    let touched = natives.into_iter().map(|(path, edits)| (baseline.touched(&path, edits), path));
    let natives = touched.filter(|(edits, _)| !edits.is_empty()).map(|(edits, path)| {
        let (path, original) = place(path);
        Native::new(&path, original, edits)
    });
    Ok((natives.collect(), copies))
}
