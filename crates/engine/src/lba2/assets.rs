//! Where LBA2 keeps what the simulation needs.

use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::entity::Entity;
use vestige_formats::adeline::entity::table::{self, EntityTable};
use vestige_formats::adeline::grid::{Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::sprite::{Bounds, Sequence};
use vestige_raster::lba2::Model;
use vestige_raster::room::Room;

use super::World;
use crate::GameFiles;
use crate::sim::{BODIES, RESOURCES, SpriteBounds};

pub(super) const BACKGROUNDS: &str = "LBA_BKG.HQR";
pub(super) const SEQUENCES: &str = "ANIM3DS.HQR";
/// The models of items, and of what is thrown.
pub(super) const OBJECTS: &str = "OBJFIX.HQR";

// Entries of `RESS.HQR`.
const PACKED_BOUNDS: usize = 5;
const SCALABLE_BOUNDS: usize = 8;
const SEQUENCE_BOUNDS: usize = 43;

/// Sprites before this one are in `SPRIRAW.HQR`, and can be scaled.
pub(super) const FIRST_PACKED_SPRITE: i16 = 100;

/// Where sprites are drawn, and the room that they take up.
#[derive(Debug, Clone, Default)]
pub(crate) struct SpriteTables {
    pub packed: SpriteBounds,
    /// Those of all extras.
    pub scalable: SpriteBounds,
    sequences: SpriteBounds,
}

impl SpriteTables {
    /// The table that has this sprite, which is either a picture of a sequence or one by itself.
    pub(crate) fn table(&self, sprite: i16, is_of_sequence: bool) -> &SpriteBounds {
        match sprite {
            _ if is_of_sequence => &self.sequences,
            FIRST_PACKED_SPRITE.. => &self.packed,
            _ => &self.scalable,
        }
    }

    pub(crate) fn get(&self, sprite: i16, is_of_sequence: bool) -> Option<&Bounds> {
        self.table(sprite, is_of_sequence).get(sprite)
    }
}

pub(super) fn background_header(files: &GameFiles) -> Result<Arc<Header>> {
    files.cached(BACKGROUNDS, 0, Header::read)
}

/// An entry of `BODY.HQR`, made ready to draw.
pub(super) fn body_model(files: &GameFiles, entry: i16) -> Result<Arc<Model>> {
    files.cached(BODIES, entry.cast_unsigned().into(), Model::read)
}

/// An interior, and the entry of its first fragment.
pub(super) fn room(files: &GameFiles, scene: usize) -> Result<(Room, usize)> {
    let header = background_header(files)?;
    let settings = files.cached(BACKGROUNDS, header.scene_table(), Table::<Setting>::read)?;
    let setting = settings.value.get(scene).ok_or_else(|| {
        let fault = Error::damaged("the scene has no room in this table");
        files.locate(fault, BACKGROUNDS, header.scene_table())
    })?;
    let grid = files.read(
        BACKGROUNDS,
        header.grids().start + usize::from(setting.grid),
        Lba2Grid::read,
    )?;
    let library = header.libraries().start + usize::from(grid.library);
    let room = Room::new(&grid.columns, files.cached(BACKGROUNDS, library, Library::read)?);
    Ok((room, header.fragments().start + usize::from(grid.first_fragment)))
}

/// Each of the table's entities, or `None` for a number that has none.
fn entities(files: &GameFiles) -> Result<Arc<Vec<Option<Arc<Entity>>>>> {
    files.cached(RESOURCES, table::ENTRY, |bytes| {
        let EntityTable { slots, entities } = EntityTable::read(bytes)?;
        let entities: Vec<_> = entities.into_iter().map(Arc::new).collect();
        let find = |slot| match slot {
            table::Slot::Entity(index) => entities.get(index).cloned(),
            _ => None,
        };
        Ok(slots.into_iter().map(find).collect())
    })
}

pub(super) fn entity(files: &GameFiles, number: i16) -> Result<Arc<Entity>> {
    let entity = entities(files)?.get(usize::from(number.cast_unsigned())).cloned().flatten();
    entity.ok_or_else(|| {
        let fault = Error::damaged(format!("there is no entity {number}"));
        files.locate(fault, RESOURCES, table::ENTRY)
    })
}

fn sequence(files: &GameFiles, number: i32) -> Result<[i16; 2]> {
    let index = files.archive(SEQUENCES)?.len().saturating_sub(1);
    let sequences = files.cached(SEQUENCES, index, Table::<Sequence>::read)?;
    let ends = sequences.value.get(number as usize).map(|it| [it.first, it.last]);
    let missing = || Error::damaged(format!("there is no sequence {number}"));
    ends.ok_or_else(|| files.locate(missing(), SEQUENCES, index))
}

/// What cannot be read is reported, and something harmless stands in for it.
impl World {
    pub(super) fn load_sprite_tables(&mut self) -> SpriteTables {
        let [packed, scalable] =
            [PACKED_BOUNDS, SCALABLE_BOUNDS].map(|entry| self.load_sprite_bounds(entry));
        // The demo has no sequences.
        let sequences = self.files.has(SEQUENCES).then(|| self.load_sprite_bounds(SEQUENCE_BOUNDS));
        SpriteTables { packed, scalable, sequences: sequences.unwrap_or_default() }
    }

    pub(super) fn load_entity(&mut self, number: i16) -> Arc<Entity> {
        let entity = entity(&self.files, number);
        let entity = self.tolerate(entity).unwrap_or_default();
        if let Some(fault) = entity.fault.clone() {
            let fault = fault.within(format_args!("entity {number}"));
            self.report(self.files.locate(fault, RESOURCES, table::ENTRY));
        }
        entity
    }

    pub(super) fn load_body(&mut self, entry: i16) -> Arc<Body> {
        let body = self.files.cached(BODIES, entry.cast_unsigned().into(), Body::read);
        self.tolerate(body).unwrap_or_default()
    }

    /// The first and the last picture of a sequence.
    pub(super) fn load_sequence(&mut self, number: i32) -> [i16; 2] {
        let ends = sequence(&self.files, number);
        self.tolerate(ends).unwrap_or_default()
    }

    /// One of the room's fragments.
    pub(super) fn load_fragment(&mut self, number: i32) -> Option<Arc<Lba2Fragment>> {
        let entry = self.stage.own.first_fragment.wrapping_add_signed(number as isize);
        let fragment = self.files.cached(BACKGROUNDS, entry, Lba2Fragment::read);
        self.tolerate(fragment)
    }
}
