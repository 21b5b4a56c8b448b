//! Where LBA2 keeps what its pictures are made of.

use std::cell::{LazyCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::effects::{self, Shape};
use vestige_formats::adeline::palette::{self, Shaded};
use vestige_formats::adeline::sprite::{Bank, Drawing, RawSprite};
use vestige_formats::adeline::{Game, sprite};
use vestige_raster::lba2::fill::padded;
use vestige_raster::lba2::{Model, Skins};
use vestige_raster::room::Bricks;
use vestige_raster::sprite::{Scalable, Sprite};

use super::backdrop::Kept;
use crate::GameFiles;
use crate::lba2::World;
use crate::lba2::assets::{self, BACKGROUNDS, OBJECTS, SEQUENCES};
use crate::lba2::request::Tint;
use crate::sim::RESOURCES;
use crate::texts::Texts;
use crate::ui::{Colours, Skin};

// Entries of `RESS.HQR`.
const PLAIN_PALETTE: usize = 0;
const SKINS: usize = 6;
const LIGHTNING_PALETTE: usize = 10;
const SHAPES: usize = 46;

/// Of boxes and menus.
pub(in crate::lba2) const COLOURS: Colours = Colours {
    text: 15,
    light_edge: 175,
    dark_edge: 169,
    chosen: 192,
    name: 192,
    bar: 64,
    selected: 166,
    menu_shade: 11,
    pane_shade: 8,
};

/// The game's palettes, bricks, sprites, models and texts. Each is decoded when it is first needed.
pub(crate) struct Art {
    files: GameFiles,
    pub texts: Texts,
    pub(super) bricks: Bricks,
    /// For the boxes of overlays.
    pub(super) frames: LazyCell<Skin>,
    pub(super) kept: RefCell<Kept>,
    /// The last page of textures, with the step of its movement.
    page: RefCell<Option<(u32, Rc<[u8]>)>>,
}

impl Art {
    /// Keep it for as long as the game is played.
    pub(crate) fn new(files: &GameFiles) -> Self {
        let count = assets::background_header(files).map_or(0, |header| header.bricks().len());
        Self {
            files: files.clone(),
            texts: Texts::new(files, Game::Lba2),
            bricks: Bricks::new(count),
            frames: LazyCell::new(|| Skin {
                is_rounded: true,
                colours: COLOURS,
                ..Skin::default()
            }),
            kept: RefCell::default(),
            page: RefCell::default(),
        }
    }

    /// The colours of a tint in this world's scene.
    pub(crate) fn palette(&self, world: &World, tint: Tint) -> Result<Palette> {
        let plain = |entry| {
            Ok(Palette::clone(&*self.files.cached(RESOURCES, entry, palette::from_bytes)?))
        };
        match tint {
            Tint::Plain => plain(PLAIN_PALETTE),
            Tint::Scene => Ok(self.tables(world.display.palette)?.colours()),
            Tint::Lightning => plain(LIGHTNING_PALETTE),
            Tint::Black => Ok(Palette::BLACK),
        }
    }

    /// Colours with their shades, from an entry of `RESS.HQR`.
    pub(crate) fn tables(&self, entry: usize) -> Result<Arc<Shaded>> {
        self.files.cached(RESOURCES, entry, Shaded::read)
    }

    /// The page of textures for bodies, when it has moved for so many milliseconds.
    pub(crate) fn skins(&self, time: u32) -> Result<Rc<[u8]>> {
        let skins = self.files.cached(RESOURCES, SKINS, |bytes| Ok(Skins::new(bytes)))?;
        let (step, mut page) = (time / Skins::STEP, self.page.borrow_mut());
        page.take_if(|(kept, _)| *kept != step);
        Ok(page.get_or_insert_with(|| (step, padded(&skins.at(time)).into())).1.clone())
    }

    /// An entry of `OBJFIX.HQR`.
    pub(crate) fn model(&self, entry: i16) -> Result<Arc<Model>> {
        self.files.cached(OBJECTS, entry.cast_unsigned().into(), Model::read)
    }

    /// An entry of `SPRITES.HQR`.
    pub(crate) fn sprite(&self, entry: i16) -> Result<Arc<Sprite>> {
        self.picture::<sprite::Sprite, _>("SPRITES.HQR", entry, Sprite::signed)
    }

    /// An entry of `SPRIRAW.HQR`.
    pub(crate) fn scalable(&self, entry: i16) -> Result<Arc<Scalable>> {
        self.picture::<RawSprite, _>("SPRIRAW.HQR", entry, Scalable::new)
    }

    pub(super) fn picture_of_sequence(&self, entry: i16) -> Result<Arc<Sprite>> {
        self.picture::<sprite::Sprite, _>(SEQUENCES, entry, Sprite::signed)
    }

    pub(super) fn shape(&self, number: i16) -> Result<Shape> {
        let shapes = self.files.cached(RESOURCES, SHAPES, effects::read_shapes)?;
        let lacking = || Error::damaged(format!("there is no shape {number}"));
        let shape = shapes.get(usize::from(number.cast_unsigned())).cloned();
        shape.ok_or_else(|| self.files.locate(lacking(), RESOURCES, SHAPES))
    }

    pub(super) fn load_bricks(&self, numbers: impl IntoIterator<Item = u16>) -> Result<()> {
        let first = assets::background_header(&self.files)?.bricks().start;
        self.bricks.load(numbers, |brick| {
            self.files.read(BACKGROUNDS, first + brick, |it| Ok(it.to_vec()))
        })
    }

    fn picture<D: Drawing, T: Send + Sync + 'static>(
        &self,
        archive: &'static str,
        entry: i16,
        prepare: fn(&D) -> T,
    ) -> Result<Arc<T>> {
        self.files.cached(archive, entry.cast_unsigned().into(), |bytes| {
            let first = Bank::<D>::read(bytes)?.pictures.iter().next().map(prepare);
            first.ok_or_else(|| Error::damaged("there is no picture"))
        })
    }
}
