//! Text and speech, each in a language of its own.

use vestige_asset::{Result, Sound};
use vestige_formats::adeline::speech;
use vestige_formats::typed_text;

use super::Media;
use crate::GameFiles;
use crate::settings::{Language, Options, Speech, Writing};

/// Each with what its voice files start with, and what its name starts with in `LBA.CFG`.
const LANGUAGES: [(Language, &str, &str); 5] = [
    (Language::English, "EN", "eng"),
    (Language::French, "FR", "fra"),
    (Language::German, "DE", "deu"),
    (Language::Spanish, "SP", "esp"),
    (Language::Italian, "IT", "ita"),
];
/// The banks after these are numbered from 0.
const NAMED_BANKS: [&str; 3] = ["SYS", "CRE", "GAM"];

/// The languages that the game's setup has chosen.
#[derive(Default)]
pub(super) struct Installed {
    text: Option<Language>,
    voices: Option<Language>,
}

impl Installed {
    pub(super) fn read(files: &GameFiles) -> Self {
        let config = files.typed("LBA.CFG", 1 << 16).unwrap_or_default().to_lowercase();
        let language = |key: &str| {
            let mut pairs =
                typed_text::lines(&config).filter_map(|line| line.split_once([':', '=']));
            let (_, name) = pairs.find(|(own, _)| own.trim() == key)?;
            LANGUAGES.iter().find(|(.., start)| name.trim().starts_with(start)).map(|row| row.0)
        };
        Self { text: language("language"), voices: language("languagecd") }
    }
}

impl Media {
    pub(in crate::lba1) fn text_languages(&self) -> Vec<Language> {
        languages().filter(|&language| self.art.texts.has(language)).collect()
    }

    pub(in crate::lba1) fn voice_languages(&self) -> Vec<Language> {
        languages().filter(|&language| self.is_spoken(language)).collect()
    }

    /// `None` if the bank lacks it, which the original shrugs at.
    pub(in crate::lba1) fn text(
        &self,
        bank: usize,
        id: i16,
        options: &Options,
    ) -> Result<Option<Vec<u8>>> {
        Ok(self.art.texts.line(self.text_language(options), bank, id)?.map(|line| line.text))
    }

    /// `None` if that line is not spoken.
    pub(in crate::lba1) fn speech(&self, bank: usize, id: i16, options: &Options) -> Option<Sound> {
        let written = self.text_language(options);
        let wanted = match options.voices {
            Speech::Off => return None,
            Speech::In(language) => Some(language),
            Speech::Usual => None,
        };
        let choices = [wanted, self.installed.voices, Some(written)].into_iter().flatten();
        let language = choices.chain(languages()).find(|&one| self.is_spoken(one))?;
        // A voice file is in the order of its own language's texts.
        let order = if self.art.texts.has(language) { language } else { written };
        let place = self.art.texts.place(order, bank, id).ok()??;
        voice_stems(language, bank).find_map(|stem| {
            match self.files.archive(&format!("{stem}.VOX")) {
                Ok(archive) => speech::join(&speech::line(&archive, place)),
                Err(_) => speech::sound(&self.files.file(&loose_line(&stem, place)).ok()?).ok(),
            }
        })
    }

    pub(in crate::lba1) fn text_language(&self, options: &Options) -> Language {
        let wanted = if let Writing::In(language) = options.text { Some(language) } else { None };
        let mut choices = wanted.into_iter().chain(self.installed.text).chain(languages());
        choices.find(|&language| self.art.texts.has(language)).unwrap_or(Language::English)
    }

    fn is_spoken(&self, language: Language) -> bool {
        let is_there = |stem: String| {
            self.files.has(&format!("{stem}.VOX")) || self.files.has(&loose_line(&stem, 0))
        };
        (0..self.art.texts.banks()).flat_map(|bank| voice_stems(language, bank)).any(is_there)
    }
}

fn languages() -> impl Iterator<Item = Language> {
    LANGUAGES.into_iter().map(|(language, ..)| language)
}

/// Where the editions keep a bank's voices, without the extension.
fn voice_stems(language: Language, bank: usize) -> impl Iterator<Item = String> {
    let bank = match NAMED_BANKS.get(bank) {
        Some(name) => (*name).to_owned(),
        None => format!("{:03}", bank - NAMED_BANKS.len()),
    };
    LANGUAGES.get(language as usize).into_iter().flat_map(move |(_, code, _)| {
        ["VOX".to_owned(), format!("VOX/{code}_VOICE"), format!("VOICES/{code}_VOICE")]
            .map(|folder| format!("{folder}/{code}_{bank}"))
    })
}

/// Android has a file for each line.
fn loose_line(stem: &str, place: usize) -> String {
    format!("{stem}_{place:03}.ogg")
}
