//! Where LBA1 keeps what the simulation needs.

use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::body::lba1::{Body, JOINTED};
use vestige_formats::adeline::entity::Entity;
use vestige_formats::adeline::grid::{Columns, Lba1Grid};
use vestige_formats::adeline::library::Library;
use vestige_formats::typed_text;
use vestige_raster::room::Room;

use super::world::World;
use crate::GameFiles;
use crate::sim::BODIES;
pub(super) use crate::sim::{ANIMATIONS, RESOURCES};

const ENTITIES: &str = "FILE3D.HQR";
const GRIDS: &str = "LBA_GRI.HQR";
const FIRST_FRAGMENT: usize = 120;
/// In `RESS.HQR`.
pub(super) const SPRITE_BOUNDS: usize = 3;

/// What the game's program was built or set up to be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Edition {
    /// Not the floppy edition, which has no speech and no movies.
    pub is_cd: bool,
    /// Sold under its American title.
    pub is_american: bool,
}

impl Edition {
    /// Goes by the files, as the program itself is not read.
    pub(crate) fn of(files: &GameFiles) -> Self {
        let setup = files.typed("SETUP.LST", 1 << 16);
        let denies = |line: &str| {
            line.split_whitespace().collect::<String>().eq_ignore_ascii_case("Version_US:0")
        };
        Self {
            is_cd: !files.has("FLA_GIF.HQR"),
            is_american: !setup.is_ok_and(|setup| typed_text::lines(&setup).any(denies)),
        }
    }
}

pub(super) fn room(files: &GameFiles, scene: usize) -> Result<Room> {
    let grid = files.read(GRIDS, scene, Lba1Grid::read)?;
    Ok(Room::new(&grid.columns, files.read("LBA_BLL.HQR", scene, Library::read)?))
}

pub(super) fn fragment(files: &GameFiles, number: i16) -> Result<Arc<Columns>> {
    let entry = FIRST_FRAGMENT.wrapping_add_signed(number.into());
    files.cached(GRIDS, entry, |bytes| Ok(Lba1Grid::read(bytes)?.columns))
}

pub(super) fn entity(files: &GameFiles, entry: usize) -> Result<Arc<Entity>> {
    files.cached(ENTITIES, entry, |bytes| Ok(Entity::read(Game::Lba1, bytes)))
}

/// What cannot be read is reported, and something harmless stands in for it.
impl World {
    pub(super) fn load_entity(&mut self, entry: i16) -> Arc<Entity> {
        let entry = index(entry);
        let entity = entity(&self.files, entry);
        let entity = self.tolerate(entity).unwrap_or_default();
        if let Some(fault) = entity.fault.clone() {
            self.report(self.files.locate(fault, ENTITIES, entry));
        }
        entity
    }

    pub(super) fn load_body(&mut self, entry: i16) -> Arc<Body> {
        let body = self.files.cached(BODIES, index(entry), Body::read);
        self.tolerate(body).unwrap_or_else(|| Arc::new(Body { flags: JOINTED, ..Body::default() }))
    }
}

fn index(entry: i16) -> usize {
    (entry as u16).into()
}
