//! What a player keeps from one day to the next: settings, saves, and where their games are.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use vestige_asset::{Error, ErrorKind, Result};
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
    /// The file of each save that the running game has begun, by the game's name for it. Another
    /// window may have taken that name. `None` until it has been written.
    begun: HashMap<String, Option<String>>,
}

impl Belongings {
    /// Reads the settings. What is wrong with them is listed, and costs no more than it must.
    pub fn open(folder: DataFolder) -> (Self, Vec<Error>) {
        let read = folder.read(SETTINGS).and_then(|file| Settings::read(&file.unwrap_or_default()));
        let may_write_settings = read.is_ok();
        let (settings, faults) = read.unwrap_or_else(|error| (Settings::default(), vec![error]));
        let path = folder.path(SETTINGS);
        let faults = faults.into_iter().map(|fault| fault.in_path(path.display())).collect();
        (Self { folder, settings, may_write_settings, begun: HashMap::new() }, faults)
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

    /// A save that is new never lands on a file, even after a failure to write it.
    pub(crate) fn store(&mut self, game: &str, save: &Save, is_new: bool) -> Result<()> {
        let folder = self.folder.below(game);
        if is_new {
            self.begun.insert(save.file.clone(), None);
        }
        if let Some(file) = self.file_of(&save.file) {
            return folder.write(file, &save.bytes, Existing::Replace);
        }
        let mut file = save.file.clone();
        while let Err(error) = folder.write(&file, &save.bytes, Existing::Refuse) {
            file = next_name(&file).filter(|_| error.kind() == ErrorKind::Exists).ok_or(error)?;
        }
        self.begun.insert(save.file.clone(), Some(file));
        Ok(())
    }

    pub(crate) fn delete(&self, game: &str, save: &str) -> Result<()> {
        self.file_of(save).map_or(Ok(()), |file| self.folder.below(game).remove(file))
    }

    /// The next game to start will know every save by its file.
    pub(crate) fn forget_begun(&mut self) {
        self.begun.clear();
    }

    fn file_of<'a>(&'a self, save: &'a str) -> Option<&'a str> {
        self.begun.get(save).map_or(Some(save), Option::as_deref)
    }

    fn write_settings(&self) -> Result<()> {
        if !self.may_write_settings {
            return Ok(());
        }
        self.folder.write(SETTINGS, self.settings.to_text().as_bytes(), Existing::Replace)
    }
}

/// `S0008.LBA` after `S0007.LBA`.
fn next_name(file: &str) -> Option<String> {
    let digits = file.trim_matches(|c: char| !c.is_ascii_digit());
    let next = digits.parse::<u64>().ok()?.checked_add(1)?;
    Some(file.replacen(digits, &format!("{next:0width$}", width = digits.len()), 1))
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
    fn two_windows_that_choose_one_name_keep_both_saves() {
        let scratch = tempfile::tempdir().unwrap();
        let [mut first, mut second] =
            [(); 2].map(|()| Belongings::open(DataFolder::at(scratch.path())).0);
        let save = |text: &str| Save::own("S0009.LBA".to_owned(), text.into());
        let read = |file: &str| fs::read_to_string(scratch.path().join("game").join(file)).ok();
        // Nothing can be written while a file has the folder's name.
        fs::write(scratch.path().join("game"), "").unwrap();
        assert!(second.store("game", &save("lost"), true).is_err());
        fs::remove_file(scratch.path().join("game")).unwrap();

        first.store("game", &save("first"), true).unwrap();
        second.store("game", &save("second"), false).unwrap();
        second.store("game", &save("later"), false).unwrap();
        assert_eq!(read("S0010.LBA").unwrap(), "later");
        second.delete("game", "S0009.LBA").unwrap();
        assert_eq!([read("S0009.LBA"), read("S0010.LBA")], [Some("first".to_owned()), None]);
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
