//! What a player keeps from one day to the next: settings, saves, and where their games are.

use std::path::{Path, PathBuf};

use vestige_asset::{Error, Result};
use vestige_engine::GameProfile;
use vestige_engine::settings::Settings;
use vestige_engine::shell::Save;
use vestige_store::{DataFolder, Existing};

const SETTINGS: &str = "settings.txt";

/// The player's files.
pub struct Belongings {
    folder: DataFolder,
    settings: Settings,
    /// False if the file could not be read, since writing would then lose it.
    may_write_settings: bool,
}

impl Belongings {
    /// Reads the settings. What is wrong with them is listed, and costs no more than it must.
    pub fn open(folder: DataFolder) -> (Self, Vec<Error>) {
        let read = folder.read(SETTINGS).and_then(|file| Settings::read(&file.unwrap_or_default()));
        let may_write_settings = read.is_ok();
        let (settings, faults) = read.unwrap_or_else(|error| (Settings::default(), vec![error]));
        let path = folder.path(SETTINGS);
        let faults = faults.into_iter().map(|fault| fault.in_path(path.display())).collect();
        (Self { folder, settings, may_write_settings }, faults)
    }

    /// As they were last kept.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The player's saves of a game, the latest first, and then the original's. One that cannot be
    /// read is empty, and so shows as damaged.
    pub fn saves(&self, game: &dyn GameProfile) -> Vec<Save> {
        let folder = self.folder.below(&game.save_folder());
        let read = |name: String| {
            let bytes = folder.read(&name).ok().flatten().unwrap_or_default();
            Save::own(name, bytes)
        };
        folder.names(Save::EXTENSION).into_iter().map(read).chain(game.original_saves()).collect()
    }

    pub(crate) fn keep(&mut self, settings: Settings) -> Result<()> {
        self.settings = Settings { games: std::mem::take(&mut self.settings.games), ..settings };
        self.write_settings()
    }

    /// Adds a path to those that are searched for games.
    pub(crate) fn remember(&mut self, path: &Path) -> Result<()> {
        let path: PathBuf = std::path::absolute(path)?;
        if self.settings.games.contains(&path) {
            return Ok(());
        }
        self.settings.games.push(path);
        self.write_settings()
    }

    pub(crate) fn store(&self, game: &str, save: &Save, is_new: bool) -> Result<()> {
        let existing = if is_new { Existing::Refuse } else { Existing::Replace };
        self.folder.below(game).write(&save.file, &save.bytes, existing)
    }

    pub(crate) fn delete(&self, game: &str, file: &str) -> Result<()> {
        self.folder.below(game).remove(file)
    }

    fn write_settings(&self) -> Result<()> {
        if !self.may_write_settings {
            return Ok(());
        }
        self.folder.write(SETTINGS, self.settings.to_text().as_bytes(), Existing::Replace)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn settings_and_games_are_there_the_next_day() {
        let scratch = tempfile::tempdir().unwrap();
        let open = || Belongings::open(DataFolder::at(scratch.path().join("new")));
        let (mut first, mut settings) = (open().0, Settings::default());
        let game = scratch.path().join("Disc #1 = Été");
        settings.options.wall_damage = false;
        first.remember(&game).unwrap();
        first.keep(settings).unwrap();
        let (second, faults) = open();
        assert_eq!((faults, &second.settings().games), (vec![], &vec![game]));
        assert!(!second.settings().options.wall_damage);
    }

    #[test]
    fn the_settings_of_a_later_version_are_left_alone() {
        let scratch = tempfile::tempdir().unwrap();
        fs::write(scratch.path().join(SETTINGS), "version = 9").unwrap();
        let (mut belongings, faults) = Belongings::open(DataFolder::at(scratch.path()));
        belongings.keep(Settings::default()).unwrap();
        assert!(faults[0].to_string().contains("settings.txt:1: unsupported"));
        assert_eq!(fs::read(scratch.path().join(SETTINGS)).unwrap(), b"version = 9");
    }
}
