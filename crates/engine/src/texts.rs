//! A game's texts, in all of its languages, and the font that they are written in.

use std::sync::Arc;

use vestige_asset::Result;
use vestige_asset::text::until_nul;
use vestige_formats::adeline::text::{self, Line};
use vestige_formats::adeline::{Game, font};
use vestige_raster::text::Font;

use crate::GameFiles;
use crate::settings::Language;

/// The bank of the menus' texts.
pub(crate) const SYSTEM_BANK: usize = 0;
/// The bank of texts that belong to no island. Each island's own follow it.
pub(crate) const COMMON_BANK: usize = 2;

const TEXTS: &str = "TEXT.HQR";
const FONT: (&str, usize) = ("RESS.HQR", 1);

/// Each bank is decoded when it is first needed.
#[derive(Clone)]
pub(crate) struct Texts {
    files: GameFiles,
    game: Game,
}

impl Texts {
    pub(crate) fn new(files: &GameFiles, game: Game) -> Self {
        Self { files: files.clone(), game }
    }

    /// The game's only font.
    pub(crate) fn font(&self) -> Result<Arc<Font>> {
        self.files.cached(FONT.0, FONT.1, |bytes| Ok(Font::new(&font::Font::read(bytes)?)))
    }

    /// `None` if the bank lacks it, which the games shrug at.
    pub(crate) fn line(&self, language: Language, bank: usize, id: i16) -> Result<Option<Line>> {
        let Some(place) = self.place(language, bank, id)? else { return Ok(None) };
        let salvage = |bytes: &[u8]| Ok(text::Bank::salvage(bytes, self.game)?.0);
        let texts = self.files.cached(TEXTS, self.ids_entry(language, bank) + 1, salvage)?;
        let cut = |line: &Line| Line { style: line.style, text: until_nul(&line.text).to_vec() };
        Ok(texts.lines.get(place).map(cut))
    }

    /// Where a text is in its bank, and so where its voice is.
    pub(crate) fn place(&self, language: Language, bank: usize, id: i16) -> Result<Option<usize>> {
        let ids = self.files.cached(TEXTS, self.ids_entry(language, bank), text::read_ids)?;
        Ok(ids.iter().position(|&own| own == id.cast_unsigned()))
    }

    /// Those that any bank has a text in.
    pub(crate) fn languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| self.has(language))
    }

    /// Whether any bank has a text in this language.
    pub(crate) fn has(&self, language: Language) -> bool {
        let Ok(archive) = self.files.archive(TEXTS) else { return false };
        let size = |bank: usize| archive.size_of(self.ids_entry(language, bank));
        (0..text::banks_a_language(self.game)).any(|bank| size(bank).is_some_and(|size| size > 0))
    }

    /// The texts themselves are in the next entry.
    fn ids_entry(&self, language: Language, bank: usize) -> usize {
        2 * (language as usize * text::banks_a_language(self.game) + bank)
    }
}
