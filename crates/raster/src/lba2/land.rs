//! Islands: ground, scenery, sea and sky.

mod expanse;
mod ground;
mod landscape;
mod overhead;
mod scenery;
mod sight;

use std::sync::Arc;

use ground::Relief;
pub use landscape::{Landscape, View};
pub use overhead::overhead;
use vestige_asset::{Result, limits};
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::island::{CELLS, Cube, Info, Island};
use vestige_formats::adeline::palette::Shaded;

use super::fill::{Filler, Fog, padded};
use super::{Model, Pages, Sketch};
use crate::{Canvas, Surface};

/// The side of a cell, in world units.
const CELL: i32 = 512;
/// The side of a cube.
const CUBE: i32 = CELL * CELLS as i32;
/// The side of a page of textures.
const PAGE: usize = 256;

/// An island with all that it takes to draw it.
#[derive(Debug, Clone)]
pub struct Land {
    island: Arc<Island>,
    /// One for each of the island's cubes.
    reliefs: Vec<Option<Relief>>,
    scenery: Vec<Option<Model>>,
    /// These three are [`padded`], as most pixels of a view go through them.
    sea_and_sky: Vec<u8>,
    object_page: Vec<u8>,
    fog_table: Vec<u8>,
    palette: Shaded,
}

impl Land {
    /// `scenery` has the entries of the island's `.OBL`. An object whose model is not there is
    /// left out. Fails if there is more scenery than could be drawn.
    pub fn new(
        island: impl Into<Arc<Island>>,
        scenery: Vec<Option<Model>>,
        sea_and_sky: Bitmap,
        palette: Shaded,
    ) -> Result<Self> {
        let island = island.into();
        check_scenery(&island, &scenery)?;
        let relief = |cube: &Option<Cube>| Some(Relief::new(cube.as_ref()?, &scenery));
        let reliefs = island.cubes.iter().map(relief).collect();
        let [sea_and_sky, object_page, fog_table] = [
            sea_and_sky.as_bytes(),
            island.object_texture.as_bytes(),
            palette.fog().as_flattened(),
        ]
        .map(padded);
        Ok(Self { island, reliefs, scenery, sea_and_sky, object_page, fog_table, palette })
    }

    /// What it was made from.
    pub fn island(&self) -> &Island {
        &self.island
    }

    /// The row of the fog table for something at `distance`: see [`Filler::choose_palette_row`].
    pub fn palette_row(&self, fog: Fog, distance: i32) -> u8 {
        Haze { fog, normal_shade: self.palette.settings.normal_shade as u8 }.palette_row(distance)
    }

    /// Moves the water, lava and gas of a view to a phase of their cycles. The game
    /// counts a phase every quarter of a second, from 1, while any of them is in sight.
    pub fn set_phase(&self, landscape: &mut Landscape, phase: u32) {
        const SIDE: usize = 32;
        let Some((cube, _)) = self.cube(landscape.square) else { return };
        let page =
            landscape.page.get_or_insert_with(|| self.island.ground_texture.as_bytes().into());
        for (strip, start) in cube.info.value.animated_patches.into_iter().enumerate() {
            // The last two strips are shorter, and came later: older islands leave them 0.
            let (frames, least_start) = if strip < 2 { (8, 0) } else { (6, 1) };
            if start < least_start {
                continue;
            }
            let frame = (8 - frames + phase % frames) as usize;
            let first = (PAGE / 2 + strip * SIDE) * PAGE + frame * SIDE;
            for row in (0..SIDE).map(|row| row * PAGE) {
                let from = self.sea_and_sky.get(first + row..first + row + SIDE);
                let to = page.get_mut(start as usize + row..start as usize + row + SIDE);
                if let Some((from, to)) = from.zip(to) {
                    to.copy_from_slice(from);
                }
            }
        }
    }

    /// Replaces the whole picture and its depths, on every core if it is a large one.
    pub fn draw(&self, landscape: &Landscape, canvas: &mut Canvas) {
        let fog_colour = self.palette.settings.fog_colour as u8;
        canvas.redraw_in_bands(fog_colour, |band| self.fill(landscape, &landscape.still, band));
    }

    /// Draws only what [`Land::set_phase`] changes, over what [`Land::draw`] left.
    pub fn draw_moving(&self, landscape: &Landscape, surface: &mut Surface) {
        self.fill(landscape, &landscape.moving, surface);
    }

    fn fill(&self, landscape: &Landscape, sketch: &Sketch, surface: &mut Surface) {
        let pages = Pages {
            models: &self.object_page,
            ground: landscape.page.as_deref().unwrap_or(self.island.ground_texture.as_bytes()),
            sea_and_sky: &self.sea_and_sky,
        };
        let mut filler = self.filler();
        filler.lineage = landscape.lineage;
        sketch.draw(&mut surface.clipped(landscape.clip), filler, pages);
    }

    /// With the island's tables, in clear air.
    pub fn filler(&self) -> Filler<'_> {
        let mut filler = Filler::new(&self.fog_table);
        filler.choose_palette_row(self.palette.settings.normal_shade as u8);
        filler
    }

    fn cube(&self, [x, y]: [usize; 2]) -> Option<(&Cube, &Relief)> {
        let index = usize::from(self.island.map.value.get(y)?.get(x)? & 127).checked_sub(1)?;
        self.island.cubes.get(index)?.as_ref().zip(self.reliefs[index].as_ref())
    }
}

/// A small file can stand one large model in a great many places.
fn check_scenery(island: &Island, scenery: &[Option<Model>]) -> Result<()> {
    let objects = island.placed().flat_map(|(_, cube)| cube.placed_objects());
    let models = objects.filter_map(|object| scenery::model_of(object, scenery));
    limits::ENTRIES.check(models.map(|model| model.size() as u64).sum::<u64>() / 8)
}

/// How colours fade with distance.
#[derive(Debug, Clone, Copy)]
struct Haze {
    fog: Fog,
    /// The row of the fog table that changes no colour.
    normal_shade: u8,
}

impl Haze {
    fn fog_of(info: Option<&Info>) -> Fog {
        let (start, end) = info.map_or((0, 0), |info| (info.fog_start, info.fog_end));
        Fog::new(if start == 0 { 12_000 } else { start }, if end == 0 { 48_000 } else { end })
    }

    #[inline]
    fn palette_row(self, distance: i32) -> u8 {
        let [into, span] =
            [distance, self.fog.far()].map(|end| i64::from(end) - i64::from(self.fog.near()));
        let level = match into {
            ..=0 => 0,
            _ if into >= span => 15,
            _ => 15 * into / span,
        };
        self.normal_shade.wrapping_add(16 * level as u8)
    }
}
