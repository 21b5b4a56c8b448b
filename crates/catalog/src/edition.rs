//! Which games something holds, in which editions, and how that is known.

mod clues;
mod exhibits;
mod identities;
mod known;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

pub use identities::Fingerprint;
pub use known::Edition;
pub(crate) use search::Search;

use crate::{Game, Install, Thing};

/// How many files and folders a search looks at. The largest of the games has about a thousand.
const ENTRIES: usize = 100_000;

/// Finds every game in a folder, disc, floppy or archive, and in those that it holds.
pub fn find_games(thing: &Thing) -> Survey {
    Search::new(ENTRIES).run(thing)
}

/// What a search has found.
#[derive(Default)]
pub struct Survey {
    /// In the order of the tree.
    pub copies: Vec<GameCopy>,
    /// Whether there was more than a search looks at.
    pub is_cut_short: bool,
}

/// One copy of a game.
pub struct GameCopy {
    /// The game.
    pub game: Game,
    /// Where it is, below what was searched, which is itself `.`.
    pub path: String,
    /// The editions that fit the evidence best: none if it is unrecorded, several if it is open.
    pub candidates: Vec<&'static Edition>,
    /// What was found that agrees with them.
    pub evidence: Vec<Evidence>,
    /// What was found that does not.
    pub conflicts: Vec<Evidence>,
    /// What it should have and lacks. `*` stands for any part of a name.
    pub missing: Vec<String>,
    /// Those of its key files that no table has.
    pub unrecorded: Vec<Fingerprint>,
    /// Its files: one tree, or one for each floppy.
    pub installs: Vec<Install>,
}

impl GameCopy {
    /// The edition, if the evidence leaves only one.
    pub fn edition(&self) -> Option<&'static Edition> {
        if let [only] = self.candidates[..] { Some(only) } else { None }
    }
}

/// Something that was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Evidence {
    /// A clause that names files, and quotes nothing from them.
    pub fact: String,
    /// The ids of the editions that it points to. Empty if it does not tell them apart.
    pub editions: Vec<&'static str>,
}
