//! LBA1, as the shell sees it.

use std::rc::Rc;
use std::time::Duration;

use vestige_asset::{Result, text};
use vestige_audio::Cue;
use vestige_catalog::Install;
use vestige_formats::adeline::save::lba1::Save as SaveFile;
use vestige_formats::adeline::text::CodePage;

use vestige_vfs::Node;

use super::Lba1;
use super::media::{Media, SoundFont};
use super::playing::{MENU_TUNE, Playing};
use super::screens::SYSTEM_BANK;
use super::time::SECOND;
use crate::headless::{Unattended, trace};
use crate::settings::{Language, Options};
use crate::shell::{Entry, Save};
use crate::ui::Skin;
use crate::{Button, Buttons, Game, GameFiles, GameProfile, Start};

/// Far more than a save has.
const LARGEST_SAVE: u64 = 1 << 16;
/// Where the original keeps its saves, and where its Windows ports do.
const SAVE_FOLDERS: [&str; 3] = ["", "Save", "saves"];

/// Names another story that is told in the game's files, whose saves must not meet the game's own.
const STORY_NAME: &str = "STORY.TXT";

/// One copy of Little Big Adventure.
pub struct Profile(Rc<Media>);

impl Profile {
    /// See [`GameProfile::id`].
    pub const ID: &str = "lba1";

    /// `install` has the recorded music, and `files` all else.
    pub fn new(files: GameFiles, install: Option<Install>, soundfont: SoundFont) -> Self {
        Self(Rc::new(Media::new(files, install, soundfont)))
    }
}

impl GameProfile for Profile {
    fn id(&self) -> &'static str {
        Self::ID
    }

    fn save_folder(&self) -> String {
        let word = self.0.files.typed(STORY_NAME, 128);
        let is_safe = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '-';
        match word.unwrap_or_default().to_lowercase().chars().filter(is_safe).collect::<String>() {
            story if story.is_empty() => Self::ID.to_owned(),
            story => format!("{}-{story}", Self::ID),
        }
    }

    fn tick(&self) -> Duration {
        Duration::from_secs(1) / SECOND as u32
    }

    fn skin(&self) -> Skin {
        self.0.skin.clone()
    }

    fn main_menu(&self) -> &'static [Entry] {
        &[Entry::NewGame, Entry::Load, Entry::Options, Entry::OtherGames, Entry::Quit]
    }

    fn idle_buttons(&self) -> Buttons {
        Button::all()
            .filter(|button| (Button::Talk..=Button::LowerCamera).contains(button))
            .collect()
    }

    fn idle_options(&self) -> &'static [&'static str] {
        &["all_cameras", "follow_camera"]
    }

    fn label(&self, entry: Entry, options: &Options) -> Option<Vec<u8>> {
        let id = match entry {
            Entry::NewGame => 20,
            Entry::Load => 21,
            Entry::Quit => 22,
            Entry::Options => 23,
            Entry::Cancel => 24,
            Entry::Back => 26,
            Entry::GiveUp => 27,
            Entry::Resume => 28,
            Entry::Sound => 30,
            Entry::Copy => 41,
            Entry::EnterName => 42,
            Entry::NameTaken => 43,
            Entry::Delete => 45,
            Entry::SavedGames => 46,
            Entry::ConfirmDelete => 48,
            Entry::OtherGames | Entry::Save => return None,
        };
        self.0.text(SYSTEM_BANK, id, options).ok()?
    }

    fn menu_music(&self, options: &Options) -> Option<Cue> {
        Some(self.0.music(MENU_TUNE, false, options).ok().flatten().unwrap_or(Cue::StopMusic))
    }

    /// The length of the menu's tune.
    fn patience(&self) -> u32 {
        233 * SECOND as u32
    }

    fn text_languages(&self) -> Vec<Language> {
        self.0.text_languages()
    }

    fn voice_languages(&self) -> Vec<Language> {
        self.0.voice_languages()
    }

    fn original_saves(&self) -> Vec<Save> {
        let folders = SAVE_FOLDERS.iter().filter_map(|path| self.0.files.subfolder(path).ok()?);
        let save = |node: Node| {
            let is_save =
                text::split_extension(node.name()).1.eq_ignore_ascii_case(Save::EXTENSION);
            let file = is_save.then(|| node.open().ok()).flatten()?;
            Some(Save::original(node.name().to_owned(), file.head(LARGEST_SAVE).ok()?.into_owned()))
        };
        folders.flat_map(|folder| folder.entries().unwrap_or_default()).filter_map(save).collect()
    }

    fn player_of(&self, save: &[u8]) -> Result<String> {
        let save = SaveFile::read(save).map_err(|error| error.in_format("lba1-save"))?;
        Ok(CodePage::default().decode(&save.name))
    }

    fn start(&self, start: &Start, seed: u32, _: &Options) -> Result<Box<dyn Game>> {
        Ok(Box::new(Playing::start(self.0.clone(), start, seed)?))
    }

    fn start_unattended(&self, start: &Start, seed: u32) -> Result<Box<dyn Unattended>> {
        trace::start::<Lba1>(&self.0.files, start, seed)
    }
}
