//! What the player has chosen, and the file that keeps it.

mod bindings;
mod table;
#[cfg(test)]
mod tests;
mod value;

use std::fmt::Write;
use std::path::PathBuf;

pub use bindings::{Bindings, Device, Physical};
pub(crate) use table::{SETTINGS, Setting, Topic};
pub use value::{Language, Level, Music, Shadows, Speech, View, Writing};
use vestige_asset::{Error, Result};
use vestige_audio::Levels;
use vestige_formats::typed_text;
pub use vestige_raster::lba1::Detail;

const VERSION: u32 = 1;

/// Every option. The defaults are the original's way wherever it has one, but for saving.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// Of everything.
    pub volume: Level,
    /// Of tunes.
    pub music_volume: Level,
    /// Of samples and movies.
    pub effects_volume: Level,
    /// Of speech.
    pub voice_volume: Level,
    /// From the left to the right.
    pub balance: Level,
    /// Where tunes come from.
    pub music: Music,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether frames wait for the screen.
    pub vertical_sync: bool,
    /// Whether the picture is blurred as it is enlarged.
    pub smooth_scaling: bool,
    /// How much of the room is shown.
    pub view: View,
    /// How finely polygons are shaded.
    pub detail: Detail,
    /// What casts one.
    pub shadows: Shadows,
    /// Whether scripts may zoom in.
    pub scenic_zoom: bool,
    /// Whether all of the fixed cameras are used, or only those that the story needs.
    pub all_cameras: bool,
    /// Whether the camera stays behind the hero outdoors.
    pub follow_camera: bool,
    /// What text is written in.
    pub text: Writing,
    /// What is spoken.
    pub voices: Speech,
    /// Whether lines that are spoken are also written.
    pub subtitles: bool,
    /// Whether the menu offers to save where the hero stands.
    pub save_anywhere: bool,
    /// Whether running into a wall hurts.
    pub wall_damage: bool,
    /// Whether the hero walks where a stick leans.
    pub walk_with_stick: bool,
    /// Whether the game chooses the hero's blows.
    pub automatic_blows: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            volume: Level::FULL,
            music_volume: Level::FULL,
            effects_volume: Level::FULL,
            voice_volume: Level::FULL,
            balance: Level::HALF,
            music: Music::Recorded,
            full_screen: false,
            vertical_sync: true,
            smooth_scaling: false,
            view: View::Original,
            detail: Detail::High,
            shadows: Shadows::All,
            scenic_zoom: true,
            all_cameras: true,
            follow_camera: false,
            text: Writing::Usual,
            voices: Speech::Usual,
            subtitles: true,
            save_anywhere: true,
            wall_damage: true,
            walk_with_stick: false,
            automatic_blows: true,
        }
    }
}

impl Options {
    /// The volumes, for the mixer.
    pub fn levels(&self) -> Levels {
        // The ear hears a square as an even slope.
        let gain = |level: Level| level.share().powi(2);
        let sides = [1.0 - self.balance.share(), self.balance.share()];
        Levels {
            sides: sides.map(|side| (side * 2.0).min(1.0) * gain(self.volume)),
            music: gain(self.music_volume),
            effects: gain(self.effects_volume),
            voices: gain(self.voice_volume),
        }
    }
}

/// The settings file's content.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    /// The options.
    pub options: Options,
    /// The keys and pad buttons.
    pub bindings: Bindings,
    /// Where the player has shown us games.
    pub games: Vec<PathBuf>,
    /// Comments, and lines that were not understood. They are written back.
    pub kept: Vec<String>,
}

impl Settings {
    /// Reads lines of `name = value`. A line with a mistake is listed, and changes nothing. Fails
    /// only for the file of a later vestige, which must not be written over.
    pub fn read(file: &[u8]) -> Result<(Self, Vec<Error>)> {
        let (mut settings, mut mistakes) = (Self::default(), Vec::new());
        for (line, number) in typed_text::lines(&typed_text::decode(file)).zip(1..) {
            let statement = line.split('#').next().unwrap_or_default().trim();
            let outcome = match statement.split_once('=') {
                None if statement.is_empty() => Ok(()),
                None => Err(Error::mistake("expected `name = value`")),
                Some((name, value)) if bare(name) == "version" => {
                    check_version(&bare(value), VERSION).map_err(|error| error.on_line(number))?;
                    Ok(())
                }
                // A path keeps its letter case, and may have a `#` in it.
                Some((name, _)) if bare(name) == "game" => {
                    let path = line.split_once('=').unwrap_or_default().1;
                    settings.games.push(path.trim().trim_matches('"').into());
                    Ok(())
                }
                Some((name, value)) => settings.set(&bare(name), &bare(value)),
            };
            match outcome {
                Ok(()) if statement.is_empty() && !line.trim().is_empty() => {
                    settings.kept.push(line.trim().to_owned());
                }
                Ok(()) => {}
                Err(mistake) => {
                    settings.kept.push(format!("# {}", line.trim()));
                    mistakes.push(mistake.on_line(number));
                }
            }
        }
        Ok((settings, mistakes))
    }

    /// The file.
    pub fn to_text(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        for (name, value) in self.pairs() {
            writeln!(text, "{name} = {value}").ok();
        }
        for path in &self.games {
            writeln!(text, "game = {}", path.display()).ok();
        }
        self.kept.iter().fold(text, |text, line| text + line + "\n")
    }

    /// Every name with its value.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        let option = |setting: &Setting| (setting.name.to_owned(), setting.word(&self.options));
        SETTINGS.iter().map(option).chain(self.bindings.pairs())
    }

    /// Both are in lower case.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let name = name.replace([' ', '-'], "_");
        match SETTINGS.iter().find(|setting| setting.name == name) {
            Some(setting) => (setting.value)(&mut self.options).parse(value),
            None => self.bindings.set(&name, value),
        }
    }
}

/// Refuses what a later vestige has written.
pub(crate) fn check_version(word: &str, latest: u32) -> Result<()> {
    match word.parse::<u32>() {
        Ok(version) if (1..=latest).contains(&version) => Ok(()),
        _ => Err(Error::unsupported(format!("this is version {word}, and the latest is {latest}"))
            .advise("Use the vestige that wrote it, or a later one")),
    }
}

fn bare(word: &str) -> String {
    word.trim().trim_matches(['"', '\'', '“', '”']).to_lowercase()
}
