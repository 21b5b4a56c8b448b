// OWNER: screens
use std::time::Duration;

use vestige_asset::{Error, Result};
use vestige_audio::Cue;
use vestige_catalog::Install;

use crate::headless::{Unattended, trace};
use crate::settings::{Language, Options};
use crate::shell::{Entry, Save};
use crate::ui::Skin;
use crate::{Buttons, Game, GameFiles, GameProfile, Start};

/// One copy of Little Big Adventure 2.
pub fn profile(files: GameFiles, _: Option<Install>) -> impl GameProfile {
    Profile(files)
}
struct Profile(GameFiles);
impl GameProfile for Profile {
    fn id(&self) -> &'static str {
        "lba2"
    }
    fn tick(&self) -> Duration {
        Duration::from_millis(16)
    }
    fn skin(&self) -> Skin {
        unimplemented!()
    }
    fn main_menu(&self) -> &'static [Entry] {
        &[]
    }
    fn idle_buttons(&self) -> Buttons {
        Buttons::NONE
    }
    fn idle_options(&self) -> &'static [&'static str] {
        &[]
    }
    fn label(&self, _: Entry, _: &Options) -> Option<Vec<u8>> {
        None
    }
    fn menu_music(&self, _: &Options) -> Option<Cue> {
        None
    }
    fn patience(&self) -> u32 {
        0
    }
    fn text_languages(&self) -> Vec<Language> {
        Vec::new()
    }
    fn voice_languages(&self) -> Vec<Language> {
        Vec::new()
    }
    fn original_saves(&self) -> Vec<Save> {
        Vec::new()
    }
    fn player_of(&self, _: &[u8]) -> Result<String> {
        Ok(String::new())
    }
    fn start(&self, _: &Start, _: u32, _: &Options) -> Result<Box<dyn Game>> {
        Err(Error::unsupported("no screens yet"))
    }
    fn start_unattended(&self, start: &Start, seed: u32) -> Result<Box<dyn Unattended>> {
        trace::start::<super::Lba2>(&self.0, start, seed)
    }
}
