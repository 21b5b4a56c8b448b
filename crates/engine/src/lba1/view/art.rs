//! Where LBA1 keeps what its pictures are made of.

use std::sync::Arc;

use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::{Game, palette, sprite};
use vestige_raster::room::{Bricks, View};
use vestige_raster::sprite::Sprite;

use crate::GameFiles;
use crate::lba1::assets::RESOURCES;
use crate::lba1::{Item, Tint};
use crate::texts::Texts;

const BRICKS: &str = "LBA_BRK.HQR";
const SHADOWS: usize = 4;

/// One game's palettes, bricks, sprites, font, texts and items. Each is decoded when it is first needed.
pub(crate) struct Art {
    files: GameFiles,
    pub(super) bricks: Bricks,
    pub(in crate::lba1) texts: Texts,
}

impl Art {
    /// Keep it for as long as the game is played.
    pub(crate) fn new(files: &GameFiles) -> Self {
        let count = files.archive(BRICKS).map_or(0, |archive| archive.len());
        Self {
            files: files.clone(),
            bricks: Bricks::new(count),
            texts: Texts::new(files, Game::Lba1),
        }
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

    /// The model of an item.
    pub(crate) fn item(&self, item: Item) -> Result<Arc<Body>> {
        self.files.cached("INVOBJ.HQR", item.0.into(), Body::read)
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
