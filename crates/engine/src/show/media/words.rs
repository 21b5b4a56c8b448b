//! Text and speech, each in a language of its own.

use vestige_asset::{Result, Sound};
use vestige_formats::adeline::speech::{self, loose_line, voice_stems};
use vestige_formats::adeline::text::{self, Line};

use super::Media;
use crate::GameFiles;
use crate::settings::{Language, Options, Speech, Writing};
use crate::show::Show;

/// Each with what its name starts with in the game's setup.
const LANGUAGES: [(Language, &str); 6] = [
    (Language::English, "eng"),
    (Language::French, "fra"),
    (Language::German, "deu"),
    (Language::Spanish, "esp"),
    (Language::Italian, "ita"),
    (Language::Portuguese, "por"),
];

/// The languages that the game's setup has chosen.
#[derive(Default)]
pub(super) struct Installed {
    text: Option<Language>,
    voices: Option<Language>,
}

impl Installed {
    pub(super) fn read(files: &GameFiles, config: &str) -> Self {
        let language = |key: &str| {
            let name = files.setting(config, key)?;
            LANGUAGES.iter().find(|(_, start)| name.starts_with(start)).map(|row| row.0)
        };
        Self { text: language("language"), voices: language("languagecd") }
    }
}

impl<G: Show> Media<G> {
    pub(crate) fn text_languages(&self) -> Vec<Language> {
        self.texts.languages().collect()
    }

    pub(crate) fn voice_languages(&self) -> Vec<Language> {
        Language::all().filter(|&language| self.is_spoken(language)).collect()
    }

    /// `None` if the bank lacks it, which the original shrugs at.
    pub(crate) fn line(&self, bank: usize, id: i16, options: &Options) -> Result<Option<Line>> {
        self.texts.line(self.text_language(options), bank, id)
    }

    /// `None` if that line is not spoken.
    pub(crate) fn speech(&self, bank: usize, id: i16, options: &Options) -> Option<Sound> {
        let (written, language) = (self.text_language(options), self.voice_language(options)?);
        // A voice file is in the order of its own language's texts.
        let order = if self.texts.has(language) { language } else { written };
        let place = self.texts.place(order, bank, id).ok()??;
        voice_stems(language as usize, bank).find_map(|stem| {
            match self.files.archive(&format!("{stem}.VOX")) {
                Ok(archive) => speech::join(&speech::line(&archive, place)),
                Err(_) => speech::sound(&self.files.file(&loose_line(&stem, place)).ok()?).ok(),
            }
        })
    }

    pub(crate) fn text_language(&self, options: &Options) -> Language {
        let wanted = if let Writing::In(language) = options.text { Some(language) } else { None };
        let mut choices = wanted.into_iter().chain(self.installed.text).chain(Language::all());
        choices.find(|&language| self.texts.has(language)).unwrap_or(Language::English)
    }

    /// `None` if nothing is to be spoken, or nothing can be.
    fn voice_language(&self, options: &Options) -> Option<Language> {
        self.preferred_voices(options)?.chain(Language::all()).find(|&one| self.is_spoken(one))
    }

    /// The first is the most wanted. `None` if nothing is to be spoken.
    pub(crate) fn preferred_voices(
        &self,
        options: &Options,
    ) -> Option<impl Iterator<Item = Language>> {
        let wanted = match options.voices {
            Speech::Off => return None,
            Speech::In(language) => Some(language),
            Speech::Usual => None,
        };
        Some(
            [wanted, self.installed.voices, Some(self.text_language(options))]
                .into_iter()
                .flatten(),
        )
    }

    fn is_spoken(&self, language: Language) -> bool {
        let is_there = |stem: String| {
            self.files.has(&format!("{stem}.VOX")) || self.files.has(&loose_line(&stem, 0))
        };
        (0..text::banks_a_language(G::GAME))
            .flat_map(|bank| voice_stems(language as usize, bank))
            .any(is_there)
    }
}
