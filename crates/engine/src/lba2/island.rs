//! The island that an outdoor scene is on, and the weather there.

use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_catalog::{ISLANDS, island_palette, island_sky};
use vestige_formats::adeline::island;
use vestige_raster::lba2::fill::Lineage;

use super::World;
use super::actor::ActorId;
use super::outdoors::Roaming;
use super::progress::Variable;
use super::scenery::Scenery;
use super::terrain::Terrain;

/// The scene that lies beyond every shore. It is placed anew each time that the hero reaches it.
pub(crate) const OPEN_SEA: usize = 94;

// Islands, by their numbers.
pub(super) const CITADEL: u8 = 0;
pub(super) const DESERT: u8 = 2;
pub(super) const CELEBRATION: u8 = 5;

/// The first chapter in which the weather is fine.
const AFTER_THE_STORM: i16 = 2;

/// What is kept of the last outdoor scene. As in the original, it stays while the hero is indoors.
#[derive(Default)]
pub(crate) struct Island {
    /// The stem of its files' names. Empty before any has been loaded.
    name: &'static str,
    /// `None` if it cannot be read.
    pub land: Option<Arc<island::Island>>,
    /// The ground of the scene's own cube.
    pub terrain: Terrain,
    pub scenery: Scenery,
    pub roaming: Roaming,
}

impl Island {
    /// The name of its file with this extension: `ILE` for its land, `OBL` for its models.
    pub(crate) fn file(&self, extension: &str) -> String {
        format!("{}.{extension}", self.name.to_ascii_uppercase())
    }

    /// The entries of `RESS.HQR` that are its sky and sea, and its palette.
    pub(crate) fn sky_and_palette(&self) -> Option<[usize; 2]> {
        let file = format!("{}.ile", self.name);
        Some([island_sky(&file)?, island_palette(&file)])
    }

    pub(super) fn cube_at(&self, square: [u8; 2]) -> Option<&island::Cube> {
        let mut cubes = self.land.as_ref()?.placed();
        cubes.find_map(|(place, cube)| (place == square.map(usize::from)).then_some(cube))
    }

    /// Shows and hides its scenery as the game's variables say.
    pub(super) fn apply(&mut self, variables: &[i16]) {
        self.scenery.show(self.terrain.objects(), variables);
    }
}

impl World {
    /// The scene's x and y on its island's map. Open sea may be off the map, at -1.
    pub(crate) fn square(&self) -> [isize; 2] {
        self.stage.settings.cube.map(|value| value.cast_signed().into())
    }

    /// Land that cannot be read is reported, and level ground stands in for it.
    pub(super) fn load_island(&mut self) {
        self.own.island.roaming.last_mover = ActorId::HERO;
        let is_at_sea = self.stage.number == Some(OPEN_SEA);
        if is_at_sea {
            let settings = &mut self.stage.settings;
            (settings.island, settings.cube) = self.own.island.roaming.adrift;
        }
        let name = self.island_name();
        let name = self.tolerate(name).unwrap_or_default();
        if std::mem::replace(&mut self.own.island.name, name) != name {
            self.own.island.land = self.read_land().map(Arc::new);
        }
        self.own.island.terrain = if is_at_sea { Terrain::open_sea() } else { self.own_terrain() };
        self.own.island.apply(&self.progress.variables);
    }

    /// Two islands change with the story.
    fn island_name(&self) -> Result<&'static str> {
        match self.stage.settings.island {
            CITADEL if !self.is_stormy() => Ok("citabau"),
            CELEBRATION if self.progress[Variable::CELEBRATION] != 0 => Ok("celebra2"),
            number => (ISLANDS.get(usize::from(number)).copied())
                .ok_or_else(|| Error::damaged(format!("there is no island {number}"))),
        }
    }

    fn read_land(&mut self) -> Option<island::Island> {
        let file = (!self.own.island.name.is_empty()).then(|| self.own.island.file("ILE"))?;
        let land = self.files.file(&file).and_then(|source| island::Island::salvage(&source));
        let (land, faults) = self.tolerate(land.map_err(|fault| fault.in_path(&file)))?;
        faults.into_iter().for_each(|fault| self.report(fault.in_path(&file)));
        Some(land)
    }

    fn own_terrain(&mut self) -> Terrain {
        let (island, square @ [x, y]) = (&self.own.island, self.stage.settings.cube);
        if let Some(cube) = island.cube_at(square) {
            return Terrain::new(cube.clone());
        }
        if island.land.is_some() {
            self.report(Error::damaged(format!("{} has no land at {x}, {y}", island.file("ILE"))));
        }
        Terrain::default()
    }

    /// The storm lasts through the first chapters, and a script can bring it back for a while.
    pub(crate) fn is_stormy(&self) -> bool {
        self.progress.chapter() < AFTER_THE_STORM || self.overlays.has_rain()
    }

    /// The storm is over Citadel Island. A script's rain falls on any, except in the port.
    pub(crate) fn is_raining(&self) -> bool {
        let is_in_storm = self.stage.settings.island == CITADEL && self.is_stormy();
        let is_conjured = self.overlays.has_rain() && self.rules.lineage == Lineage::Adeline;
        self.is_outdoors() && (is_in_storm || is_conjured)
    }
}
