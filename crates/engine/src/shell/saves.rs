//! The saved games of one game.
//!
//! Each player has a file `S1234.LBA`, which the game writes as it goes. What the player saves or
//! copies becomes `K1234.LBA`, and is kept as it is for good. Loading another of a player's
//! saves first sets their `S` file aside as `B1234.LBA`, since the game is about to write over it.

use vestige_asset::text::fold;
use vestige_asset::{ErrorKind, Result};

use super::Effect;
use crate::GameProfile;

const RUNNING: char = 'S';
const KEPT: char = 'K';
const SET_ASIDE: char = 'B';

/// A file in the game's own format.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    /// Its name, without a folder.
    pub file: String,
    /// All of it.
    pub bytes: Vec<u8>,
    /// Whether it lies among the game's files, where nothing is ever written.
    pub is_original: bool,
}

impl Save {
    /// What the names of saves end in, in any letter case.
    pub const EXTENSION: &str = "LBA";

    /// One in the user's data folder.
    pub fn own(file: String, bytes: Vec<u8>) -> Self {
        Self { file, bytes, is_original: false }
    }

    /// One among the game's files.
    pub fn original(file: String, bytes: Vec<u8>) -> Self {
        Self { file, bytes, is_original: true }
    }

    /// Its number, if it is one of ours of this kind.
    fn number(&self, kind: char) -> Option<u32> {
        let name = self.file.to_ascii_uppercase();
        let digits = name.strip_prefix(kind)?.strip_suffix(Self::EXTENSION)?.strip_suffix('.')?;
        digits.parse().ok().filter(|_| !self.is_original)
    }
}

pub(super) struct Listed {
    pub(super) save: Save,
    pub(super) player: Result<String>,
}

impl Listed {
    pub(super) fn label(&self) -> String {
        match (&self.player, self.save.number(KEPT)) {
            (Err(error), _) if error.kind() == ErrorKind::Unsupported => {
                format!("{} (unknown version)", self.save.file)
            }
            (Err(_), _) => format!("{} (damaged)", self.save.file),
            (Ok(player), Some(number)) => format!("{player} ({number})"),
            (Ok(player), None) if self.save.is_original => format!("{player} (original)"),
            (Ok(player), None) if self.save.number(SET_ASIDE).is_some() => {
                format!("{player} (before loading)")
            }
            (Ok(player), None) => player.clone(),
        }
    }

    fn is_of(&self, player: &str) -> bool {
        self.player.as_ref().is_ok_and(|own| fold(own) == fold(player))
    }
}

/// The latest first.
pub(super) struct Saves(Vec<Listed>);

impl Saves {
    pub(super) fn new(saves: Vec<Save>, profile: &dyn GameProfile) -> Self {
        let listed = |save: Save| {
            let player = profile.player_of(&save.bytes).map_err(|error| error.in_path(&save.file));
            Listed { save, player }
        };
        Self(saves.into_iter().map(listed).collect())
    }

    pub(super) fn list(&self) -> &[Listed] {
        &self.0
    }

    pub(super) fn has_player(&self, player: &str) -> bool {
        self.0.iter().any(|listed| listed.is_of(player))
    }

    /// Replaces the player's running save.
    pub(super) fn autosave(&mut self, player: String, bytes: Vec<u8>) -> Effect {
        self.replace(RUNNING, player, bytes)
    }

    /// Copies the player's running save if going on from `loaded` would be the end of it.
    pub(super) fn set_aside(&mut self, player: String, loaded: &[u8]) -> Option<Effect> {
        let running = self.0[self.place_of(RUNNING, &player)?].save.bytes.clone();
        let copies = self.0.iter().filter(|listed| listed.save.bytes == running).count();
        (running != loaded && copies == 1).then(|| self.replace(SET_ASIDE, player, running))
    }

    /// Adds a save that nothing will write over.
    pub(super) fn keep(&mut self, player: String, bytes: Vec<u8>) -> Effect {
        self.store(self.free_name(KEPT), true, player, bytes)
    }

    pub(super) fn delete(&mut self, place: usize) -> Effect {
        Effect::Delete(self.0.remove(place).save.file)
    }

    fn place_of(&self, kind: char, player: &str) -> Option<usize> {
        self.0.iter().position(|listed| listed.is_of(player) && listed.save.number(kind).is_some())
    }

    /// A player has one file of this kind.
    fn replace(&mut self, kind: char, player: String, bytes: Vec<u8>) -> Effect {
        match self.place_of(kind, &player).map(|place| self.0.remove(place)) {
            Some(old) => self.store(old.save.file, false, player, bytes),
            None => self.store(self.free_name(kind), true, player, bytes),
        }
    }

    fn store(&mut self, file: String, is_new: bool, player: String, bytes: Vec<u8>) -> Effect {
        let save = Save::own(file, bytes);
        self.0.insert(0, Listed { save: save.clone(), player: Ok(player) });
        Effect::Store { save, is_new }
    }

    fn free_name(&self, kind: char) -> String {
        let last = self.0.iter().filter_map(|listed| listed.save.number(kind)).max();
        format!("{kind}{:04}.{}", u64::from(last.unwrap_or(0)) + 1, Save::EXTENSION)
    }
}
