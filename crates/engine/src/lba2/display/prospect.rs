//! All that it takes to draw the scene's island.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use vestige_asset::limits;
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::island::Island;
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::lba2::{Land, Model};

use crate::lba2::World;
use crate::sim::RESOURCES;

/// How many times the room of its entry a model can take.
const MODEL_GROWTH: u64 = 8;

/// An island as it stood when the game last drew it all.
pub(crate) struct Prospect {
    pub land: Rc<Land>,
    /// Of the scene's cube.
    pub square: [usize; 2],
    /// The game's, which show and hide scenery.
    pub variables: Vec<i16>,
}

impl World {
    /// Goes to the scene's cube, and loads its island if that is another.
    pub(super) fn open_prospect(&mut self) {
        let last = self.display.prospect.take().map(|prospect| prospect.land.clone());
        let Some(island) = self.own.island.land.clone() else { return };
        let known = last.filter(|land| std::ptr::eq(land.island(), &*island));
        let land = known.or_else(|| self.load_land(island).map(Rc::new));
        self.display.prospect = land.map(|land| self.prospect_of(land));
    }

    /// Shows and hides scenery as the variables now say.
    pub(super) fn renew_prospect(&mut self) {
        self.own.island.apply(&self.progress.variables);
        self.display.prospect =
            self.display.prospect.take().map(|it| self.prospect_of(it.land.clone()));
    }

    fn prospect_of(&self, land: Rc<Land>) -> Rc<Prospect> {
        let square = self.square().map(isize::cast_unsigned);
        Rc::new(Prospect { land, square, variables: self.progress.variables.to_vec() })
    }

    fn load_land(&mut self, island: Arc<Island>) -> Option<Land> {
        let [sky, palette] = self.own.island.sky_and_palette()?;
        let sky = self.tolerate(self.files.read(RESOURCES, sky, Bitmap::texture))?;
        let palette = self.tolerate(self.files.read(RESOURCES, palette, Shaded::read))?;
        let scenery = self.load_scenery(&island)?;
        let land = Land::new(island, scenery, sky, palette);
        self.tolerate(land.map_err(|fault| fault.in_path(self.own.island.file("ILE"))))
    }

    /// A model that cannot be read is reported, and left out. `None` if they are too large
    /// together, as they can be in a small file whose entries all repeat one.
    fn load_scenery(&mut self, island: &Island) -> Option<Vec<Option<Model>>> {
        let objects = island.placed().flat_map(|(_, cube)| cube.placed_objects());
        let used = BTreeSet::from_iter(objects.map(|object| usize::from(object.body)));
        let (file, count) = (self.own.island.file("OBL"), used.last().map_or(0, |last| last + 1));
        let archive = self.files.archive(&file).ok();
        let bytes: u64 = used.iter().filter_map(|&entry| archive.as_ref()?.size_of(entry)).sum();
        let room = limits::UNPACKED.check(bytes * MODEL_GROWTH);
        self.tolerate(room.map_err(|fault| fault.in_path(&file)))?;
        let mut load = |entry| self.tolerate(self.files.read(&file, entry, Model::read));
        Some((0..count).map(|entry| used.get(&entry).and_then(|&entry| load(entry))).collect())
    }
}
