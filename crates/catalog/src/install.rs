//! A game's files as one tree, however a store or a disc has spread them.

mod medium;
mod music;
mod places;
mod sheets;

use std::sync::{Arc, OnceLock};

pub(crate) use medium::{Kind, Medium};
pub use music::Music;
pub use places::Machine;
use vestige_asset::{Container, Content, Entry, Listing, Result, text};
use vestige_vfs::{Folder, Node, lift};

use crate::{Budget, Game};

/// The folders in which re-releases keep their data, each from the uppermost layer down.
const STORE_LAYOUTS: [&[&[&str]]; 3] = [
    &[&["CommonClassic"], &["Common"]],
    &[&["resources", "LBA_FILES", "HQR"], &["resources", "LBA_FILES"]],
    &[&["LBA_FILES", "HQR"], &["LBA_FILES"]],
];

/// Where the discs of both Little Big Adventures keep their data.
const DISC_FOLDERS: [&str; 3] = ["LBA", "LBA2", "TWINSEN"];

/// One copy of a game, with its archives at the top of one folder.
#[derive(Clone)]
pub struct Install {
    game: Game,
    folder: Folder,
    /// The entries of the stored folder whose contents have been moved to the top.
    sources: Vec<String>,
    medium: Option<Medium>,
}

impl Install {
    /// The one tree of a store's install. `None` if `stored` is any other folder.
    pub(crate) fn of_store(stored: &Folder) -> Option<Self> {
        let loose = markers(stored);
        // Data at the top belongs to another copy than data in a re-release's folders.
        let in_folders = || STORE_LAYOUTS.iter().find_map(|paths| Self::in_folders(stored, paths));
        loose.is_empty().then(in_folders).flatten().or_else(|| Self::beside_disc(stored, &loose))
    }

    /// A folder that has the game's files as they are.
    pub(crate) fn plain(game: Game, folder: &Folder, medium: Option<&Medium>) -> Self {
        Self { game, folder: folder.clone(), sources: Vec::new(), medium: medium.cloned() }
    }

    /// A disc, or a copy of its files, whose data is in a folder of its own.
    pub(crate) fn of_disc(root: &Folder, medium: Option<&Medium>) -> Option<Self> {
        let (game, name) = data_folder(root)?;
        let folder = root.showing(lift(root.listing().ok()?.clone(), &[name]));
        Some(Self { game, folder, sources: vec![name.to_owned()], medium: medium.cloned() })
    }

    fn in_folders(stored: &Folder, paths: &[&[&str]]) -> Option<Self> {
        let game = paths.iter().find_map(|path| first_game(&descend(stored, path)?))?;
        let listing = paths.iter().fold(stored.listing().ok()?.clone(), |top, at| lift(top, at));
        let sources = paths.iter().filter_map(|path| stored.find(path[0]).ok()?);
        let sources = sources.map(|node| node.name().to_owned()).collect();
        Some(Self { game, folder: stored.showing(listing), sources, medium: None })
    }

    fn beside_disc(stored: &Folder, loose: &[(Game, Node)]) -> Option<Self> {
        let is_from_store = |entry: &Entry| {
            ["gog", "dot"].contains(&text::fold(text::split_extension(&entry.name).1).as_str())
        };
        if loose.is_empty() && !stored.listing().ok()?.entries.iter().any(is_from_store) {
            return None;
        }
        sheets::possible_discs(stored).iter().find_map(|node| Self::over_disc(stored, loose, node))
    }

    /// The loose files over those of `disc`, if both are of one game.
    fn over_disc(stored: &Folder, loose: &[(Game, Node)], disc: &Node) -> Option<Self> {
        let (thing, medium) = Medium::open(disc, |kind| kind == Kind::Disc)?;
        // In the tree its files are no longer known as one disc's, so they are counted now.
        Budget::default().admit(&thing).ok()?;
        let root = thing.enter().ok()?;
        let (game, inner) = match data_folder(&root) {
            Some((game, name)) => (game, Some(name)),
            None => (first_game(&root)?, None),
        };
        let data = descend(&root, inner.as_slice())?.entries().ok()?;
        let is_also_loose = |node: &Node| has(stored, node.name());
        let belong_together = match loose {
            [] => data.iter().any(is_also_loose),
            _ => loose.iter().any(|(other, _)| *other == game),
        };
        if !belong_together {
            return None;
        }
        let sources = sheets::names_taken_by(disc, stored);
        let mut top = stored.listing().ok()?.clone();
        top.entries.retain(|entry| !sources.contains(&entry.name));
        top.faults.extend(thing.faults.iter().cloned().chain(root.faults()));
        let is_free_track = |entry: &Entry| is_track(&entry.name) && !has(stored, &entry.name);
        let (tracks, files): (Vec<Entry>, Vec<Entry>) =
            root.listing().ok()?.entries.iter().cloned().partition(is_free_track);
        top.entries.extend(tracks);
        top.entries.push(Entry::new(disc.name(), Listing::from(files)));
        let path: Vec<&str> = [disc.name()].into_iter().chain(inner).collect();
        Some(Self { game, folder: stored.showing(lift(top, &path)), sources, medium: Some(medium) })
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The top of the tree.
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Whether the stored folder's entry of this name has been taken apart to make the tree.
    pub(crate) fn is_made_of(&self, name: &str) -> bool {
        self.sources.iter().any(|source| text::fold(source) == text::fold(name))
    }

    pub(crate) fn sources(&self) -> &[String] {
        &self.sources
    }

    pub(crate) fn medium(&self) -> Option<&Medium> {
        self.medium.as_ref()
    }
}

/// `node`, with every store's install in it, or in its folders, as one tree.
pub(crate) fn with_installs_merged(node: &Node) -> Node {
    match node.content() {
        Content::Folder(container) => node.showing(Arc::new(Merged {
            node: node.clone(),
            stored: container.clone(),
            listing: OnceLock::new(),
        })),
        _ => node.clone(),
    }
}

struct Merged {
    node: Node,
    stored: Arc<dyn Container>,
    /// Kept because making it compares files.
    listing: OnceLock<Result<Listing>>,
}

impl Container for Merged {
    fn list(&self) -> Result<Listing> {
        let list = || {
            let stored = self.node.enter(self.stored.clone(), None)?;
            let folder = Install::of_store(&stored).map_or(stored, |install| install.folder);
            let mut listing = folder.listing()?.clone();
            for (entry, node) in listing.entries.iter_mut().zip(folder.entries()?) {
                entry.content = with_installs_merged(&node).content().clone();
            }
            Ok(listing)
        };
        self.listing.get_or_init(list).clone()
    }
}

/// The entries of `folder` that give a game away.
pub(crate) fn markers(folder: &Folder) -> Vec<(Game, Node)> {
    let marked = |node: Node| {
        let game = Game::marked_by(node.name()).or_else(|| marked_by_port(node.name()))?;
        // `extract` turns archives into folders, and people name folders after games.
        let should_be_folder = ["stage00", "capics"].contains(&text::fold(node.name()).as_str());
        (should_be_folder == matches!(node.content(), Content::Folder(_))).then_some((game, node))
    };
    folder.entries().unwrap_or_default().into_iter().filter_map(marked).collect()
}

/// The editions that have none of their game's usual files.
fn marked_by_port(name: &str) -> Option<Game> {
    match text::fold(name).as_str() {
        "sles_006.98" | "lba_show.exe" => Some(Game::Lba1),
        "fed_mapgen" | "fed7-e" => Some(Game::Captive),
        _ => None,
    }
}

fn first_game(folder: &Folder) -> Option<Game> {
    markers(folder).first().map(|(game, _)| *game)
}

fn data_folder(root: &Folder) -> Option<(Game, &'static str)> {
    DISC_FOLDERS.into_iter().find_map(|name| Some((first_game(&descend(root, &[name])?)?, name)))
}

pub(crate) fn has(folder: &Folder, name: &str) -> bool {
    matches!(folder.find(name), Ok(Some(_)))
}

/// The inside of `node`, if it is a folder.
pub(crate) fn as_folder(node: &Node) -> Option<Folder> {
    let Content::Folder(container) = node.content() else { return None };
    node.enter(container.clone(), None).ok()
}

pub(crate) fn descend(top: &Folder, path: &[&str]) -> Option<Folder> {
    path.iter().try_fold(top.clone(), |folder, step| as_folder(&folder.find(step).ok()??))
}

/// Whether a disc would give this name to an audio track.
fn is_track(name: &str) -> bool {
    let number = name.strip_prefix("Track ").and_then(|rest| rest.strip_suffix(".wav"));
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}
