//! Where LBA1 keeps what its pictures are made of.

use std::sync::Arc;

use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::{Game, font, palette, sprite, text};
use vestige_raster::room::{Bricks, View};
use vestige_raster::sprite::Sprite;
use vestige_raster::text::Font;

use crate::GameFiles;
use crate::lba1::{Item, Tint};
use crate::settings::Language;

const BRICKS: &str = "LBA_BRK.HQR";
const RESOURCES: &str = "RESS.HQR";
const FONT: usize = 1;
const SHADOWS: usize = 4;
const TEXTS: &str = "TEXT.HQR";
const BANKS_A_LANGUAGE: usize = 14;

/// One game's palettes, bricks, sprites, font, texts and items. Each is decoded when it is first needed.
pub struct Art {
    files: GameFiles,
    pub(super) bricks: Bricks,
}

impl Art {
    /// Keep it for as long as the game is played.
    pub fn new(files: &GameFiles) -> Self {
        let count = files.archive(BRICKS).map_or(0, |archive| archive.len());
        Self { files: files.clone(), bricks: Bricks::new(count) }
    }

    /// The colours of a tint.
    pub fn palette(&self, tint: Tint) -> Result<Arc<Palette>> {
        match tint.palette() {
            Some(entry) => self.files.cached(RESOURCES, entry, palette::from_bytes),
            None if tint == Tint::Red => Ok(Palette([[u8::MAX, 0, 0]; 256]).into()),
            None => Ok(Palette::BLACK.into()),
        }
    }

    /// An entry of `SPRITES.HQR`.
    pub fn sprite(&self, sprite: i16) -> Result<Arc<Sprite>> {
        self.picture("SPRITES.HQR", (sprite as u16).into(), 0)
    }

    /// The game's only font.
    pub fn font(&self) -> Result<Arc<Font>> {
        self.files.cached(RESOURCES, FONT, |bytes| Ok(Font::new(&font::Font::read(bytes)?)))
    }

    /// The model of an item.
    pub fn item(&self, item: Item) -> Result<Arc<Body>> {
        self.files.cached("INVOBJ.HQR", item.0.into(), Body::read)
    }

    /// The letters of a text. One that the bank lacks has none, as in the game.
    pub fn text(&self, language: Language, bank: usize, id: i16) -> Result<Vec<u8>> {
        let entry = 2 * (language as usize * BANKS_A_LANGUAGE + bank);
        let ids = self.files.cached(TEXTS, entry, text::read_ids)?;
        let salvage = |bytes: &[u8]| Ok(text::Bank::salvage(bytes, Game::Lba1)?.0);
        let bank = self.files.cached(TEXTS, entry + 1, salvage)?;
        let line = ids.iter().zip(&bank.lines).find(|(own, _)| **own == id as u16);
        Ok(line.map(|(_, line)| line.text.clone()).unwrap_or_default())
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
