//! Where LBA1 keeps what its pictures are made of.

use std::sync::Arc;

use vestige_asset::text::until_nul;
use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::{Game, font, palette, sprite, text};
use vestige_raster::room::{Bricks, View};
use vestige_raster::sprite::Sprite;
use vestige_raster::text::Font;

use crate::GameFiles;
use crate::lba1::assets::{BANKS_A_LANGUAGE, RESOURCES};
use crate::lba1::{Item, Tint};
use crate::settings::Language;

const BRICKS: &str = "LBA_BRK.HQR";
const FONT: usize = 1;
const SHADOWS: usize = 4;
const TEXTS: &str = "TEXT.HQR";

/// One game's palettes, bricks, sprites, font, texts and items. Each is decoded when it is first needed.
pub(crate) struct Art {
    files: GameFiles,
    pub(super) bricks: Bricks,
}

impl Art {
    /// Keep it for as long as the game is played.
    pub(crate) fn new(files: &GameFiles) -> Self {
        let count = files.archive(BRICKS).map_or(0, |archive| archive.len());
        Self { files: files.clone(), bricks: Bricks::new(count) }
    }

    /// The colours of a tint.
    pub(crate) fn palette(&self, tint: Tint) -> Result<Arc<Palette>> {
        match tint.palette() {
            Some(entry) => self.files.cached(RESOURCES, entry, palette::from_bytes),
            None if tint == Tint::Red => Ok(Palette([[u8::MAX, 0, 0]; 256]).into()),
            None => Ok(Palette::BLACK.into()),
        }
    }

    /// An entry of `SPRITES.HQR`.
    pub(crate) fn sprite(&self, sprite: i16) -> Result<Arc<Sprite>> {
        self.picture("SPRITES.HQR", (sprite as u16).into(), 0)
    }

    /// The game's only font.
    pub(crate) fn font(&self) -> Result<Arc<Font>> {
        self.files.cached(RESOURCES, FONT, |bytes| Ok(Font::new(&font::Font::read(bytes)?)))
    }

    /// The model of an item.
    pub(crate) fn item(&self, item: Item) -> Result<Arc<Body>> {
        self.files.cached("INVOBJ.HQR", item.0.into(), Body::read)
    }

    /// The letters of a text. `None` if the bank lacks it, which the game shrugs at.
    pub(crate) fn text(&self, language: Language, bank: usize, id: i16) -> Result<Option<Vec<u8>>> {
        let Some(place) = self.place_of_text(language, bank, id)? else { return Ok(None) };
        let salvage = |bytes: &[u8]| Ok(text::Bank::salvage(bytes, Game::Lba1)?.0);
        let texts = self.files.cached(TEXTS, ids_entry(language, bank) + 1, salvage)?;
        Ok(texts.lines.get(place).map(|line| until_nul(&line.text).to_vec()))
    }

    /// Where a text is in its bank, and so where its voice is.
    pub(in crate::lba1) fn place_of_text(
        &self,
        language: Language,
        bank: usize,
        id: i16,
    ) -> Result<Option<usize>> {
        let ids = self.files.cached(TEXTS, ids_entry(language, bank), text::read_ids)?;
        Ok(ids.iter().position(|&own| own == id as u16))
    }

    /// Whether any bank has a text in this language.
    pub(in crate::lba1) fn has_texts(&self, language: Language) -> bool {
        let size = |bank: usize| self.files.archive(TEXTS).ok()?.size_of(ids_entry(language, bank));
        (0..BANKS_A_LANGUAGE).any(|bank| size(bank).is_some_and(|size| size > 0))
    }

    /// They are numbered from the smallest.
    pub(super) fn shadow(&self, size: usize) -> Result<Arc<Sprite>> {
        self.picture(RESOURCES, SHADOWS, size)
    }

    pub(super) fn load_bricks(&self, view: &View) -> Result<()> {
        self.files.archive(BRICKS)?;
        self.bricks
            .load(view.bricks(), |brick| self.files.read(BRICKS, brick, |bytes| Ok(bytes.to_vec())))
    }

    fn picture(&self, archive: &'static str, entry: usize, number: usize) -> Result<Arc<Sprite>> {
        let pictures: Arc<Vec<_>> = self.files.cached(archive, entry, |bytes| {
            let bank = sprite::Bank::<sprite::Sprite>::read(bytes)?;
            Ok(bank.pictures.iter().map(|picture| Arc::new(Sprite::new(picture))).collect())
        })?;
        let lacking = || Error::damaged(format!("there is no picture {number}"));
        pictures.get(number).cloned().ok_or_else(|| self.files.locate(lacking(), archive, entry))
    }
}

/// The texts themselves are in the next entry.
fn ids_entry(language: Language, bank: usize) -> usize {
    2 * (language as usize * BANKS_A_LANGUAGE + bank)
}
