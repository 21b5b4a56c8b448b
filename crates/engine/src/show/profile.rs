//! One copy of a game, as the shell sees it.

use std::rc::Rc;
use std::time::Duration;

use vestige_asset::{Result, text};
use vestige_audio::Cue;
use vestige_formats::adeline::text::CodePage;
use vestige_vfs::Node;

use super::playing::Playing;
use super::{Media, Show, tick_length, ticks};
use crate::headless::{Unattended, trace};
use crate::settings::{Language, Options};
use crate::shell::{Entry, Save};
use crate::texts::SYSTEM_BANK;
use crate::ui::Skin;
use crate::{Buttons, Game, GameProfile, Start};

/// Far more than a save has.
const LARGEST_SAVE: u64 = 1 << 19;
/// Where the originals keep their saves, and where their ports do.
const SAVE_FOLDERS: [&str; 3] = ["", "Save", "saves"];

/// Names another story that is told in the game's files, whose saves must not meet the game's own.
const STORY_NAME: &str = "STORY.TXT";

/// What the shell must know of a game, whatever the copy.
pub(crate) struct Particulars {
    /// See [`GameProfile::id`].
    pub id: &'static str,
    /// The file in which its setup names the languages.
    pub config: &'static str,
    /// How long its main menu waits, in seconds.
    pub patience: u32,
    pub idle_buttons: Buttons,
    pub idle_options: &'static [&'static str],
}

pub(crate) struct Profile<G: Show>(Rc<Media<G>>);

impl<G: Show> Profile<G> {
    pub(crate) fn new(media: Media<G>) -> Self {
        Self(media.into())
    }
}

impl<G: Show> GameProfile for Profile<G> {
    fn id(&self) -> &'static str {
        G::PARTICULARS.id
    }

    fn save_folder(&self) -> String {
        let word = self.0.files.typed(STORY_NAME, 128);
        let is_safe = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '-';
        match word.unwrap_or_default().to_lowercase().chars().filter(is_safe).collect::<String>() {
            story if story.is_empty() => self.id().to_owned(),
            story => format!("{}-{story}", self.id()),
        }
    }

    fn tick(&self) -> Duration {
        Duration::from_millis(tick_length::<G>().into())
    }

    fn skin(&self) -> Skin {
        self.0.skin.clone()
    }

    fn idle_buttons(&self) -> Buttons {
        G::PARTICULARS.idle_buttons
    }

    fn idle_options(&self) -> &'static [&'static str] {
        G::PARTICULARS.idle_options
    }

    fn label(&self, entry: Entry, options: &Options) -> Option<Vec<u8>> {
        Some(self.0.line(SYSTEM_BANK, G::label(entry)?, options).ok()??.text)
    }

    fn menu_music(&self, options: &Options) -> Option<Cue> {
        Some(G::menu_music(&self.0, options).unwrap_or(Cue::StopMusic))
    }

    fn patience(&self) -> u32 {
        ticks::<G>(1000 * G::PARTICULARS.patience)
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
        Ok(CodePage::default().decode(&G::player_of(save)?))
    }

    fn start(&self, start: &Start, seed: u32) -> Result<Box<dyn Game>> {
        Ok(Box::new(Playing::start(self.0.clone(), start, seed)?))
    }

    fn start_unattended(&self, start: &Start, seed: u32) -> Result<Box<dyn Unattended>> {
        trace::start::<G>(&self.0.files, start, seed)
    }
}
