//! The maps, for an archive that is being made and so is in no tree.

use vestige_asset::Source;
use vestige_vfs::Node;

use super::meaning::{Colours, Map};
use super::{Guide, lba1, lba2, scenario};
use crate::{Game, nearby};

/// All that a map needs to know of its archive. Few maps call the functions.
pub struct Outline<'a> {
    /// The file's name, in lower case.
    pub name: &'a str,
    /// The number of slots.
    pub len: usize,
    /// Gives entry 0.
    pub first: &'a dyn Fn() -> Option<Source>,
    /// Gives an entry of the game's `RESS.HQR`.
    pub resource: &'a dyn Fn(usize) -> Option<Source>,
}

impl Outline<'_> {
    pub(super) fn map(&self, game: Option<Game>) -> Option<Map> {
        scenario::map(self).or_else(|| match game? {
            Game::Lba1 => lba1::map(self.name),
            Game::Lba2 => lba2::map(self),
            _ => None,
        })
    }
}

/// What each entry of one archive is for.
pub struct Chart(Option<Map>);

/// What the game takes an entry for.
#[derive(Debug, Clone, Default)]
pub struct Purpose {
    /// An id of the registry.
    pub format: Option<&'static str>,
    /// Whether the entry has a signature, which may show it to be in another format.
    pub is_signed: bool,
    /// Where its palette is.
    pub colours: Colours,
    /// A few words on it.
    pub title: Option<String>,
}

impl Chart {
    /// That of an archive which nobody has mapped gives no entry a purpose.
    pub fn new(game: Option<Game>, outline: &Outline) -> Self {
        Self(outline.map(game))
    }

    /// Of the entry at `index`.
    pub fn purpose(&self, index: usize) -> Purpose {
        let meaning = self.0.as_ref().map(|map| map(index)).unwrap_or_default();
        Purpose {
            format: meaning.formats.first().copied(),
            is_signed: meaning.is_signed,
            colours: meaning.colours,
            title: meaning.title,
        }
    }
}

/// The game that an archive is from, by its name, by the files around it, or by its first entries.
pub fn game_of_archive(archive: &Node) -> Option<Game> {
    Guide::new(archive)?.game
}

/// The `RESS.HQR` that has the palettes for `archive`.
pub fn resources_near(archive: &Node) -> Option<Node> {
    nearby::file(archive, "RESS.HQR")
}
