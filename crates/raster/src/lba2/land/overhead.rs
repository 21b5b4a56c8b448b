//! A whole island from straight above.

use vestige_asset::{Bearings, Drawn, Error, Result};
use vestige_formats::adeline::island::{CELLS, Cube, Island};
use vestige_formats::adeline::palette::Shaded;

use super::expanse::{EVERYWHERE, LAST_TEXEL, PATCHES, SEA, SEA_LEVEL};
use super::ground::{AROUND, Half};
use super::{CELL, check_scenery, scenery};
use crate::lba2::fill::{Bank, Fog, Kind, Vertex};
use crate::lba2::studio::Colours;
use crate::lba2::{Angle, Camera, Light, Model, Pages, Projection, Sketch, Stage};
use crate::{Canvas, Rect};

/// The longest side of the picture, and the most pixels along a cell.
const LONGEST_SIDE: i32 = 4096;
const FINEST_CELL: i32 = 8;
/// The eye is above the highest ground, and the greatest depth below the lowest.
const EYE: i32 = 60_000;
const DEEPEST: i32 = 100_000;
const SEA_BLUE: [u8; 3] = [40, 90, 140];

/// Every cube in its place, with x to the right and z down, as a new game finds it.
///
/// `scenery` is the island's `.OBL`, and may be empty. Without `sea_and_sky` the sea is one colour,
/// and without `palette` the colours are made up.
pub fn overhead(
    island: &Island,
    scenery: &[Option<Model>],
    sea_and_sky: Option<&[u8]>,
    palette: Option<&Shaded>,
) -> Result<Drawn> {
    check_scenery(island, scenery)?;
    let square = |([x, y], _): ([usize; 2], _)| Rect::sized(x as i32, y as i32, 1, 1);
    let squares = island.placed().map(square).fold(Rect::EMPTY, Rect::union);
    if squares.is_empty() {
        return Err(Error::damaged("the island has no land"));
    }
    let cells = squares.width().max(squares.height()) * CELLS as i32;
    let cell = (LONGEST_SIDE / cells).min(FINEST_CELL);
    let side = cell * CELLS as i32;
    let mut canvas =
        Canvas::new((squares.width() * side) as usize, (squares.height() * side) as usize);
    canvas.clear_depths();

    let colours = Colours::new(palette);
    let plain_sea = vec![colours.nearest(SEA_BLUE); 1 << 16];
    let pages = Pages {
        models: island.object_texture.as_bytes(),
        ground: island.ground_texture.as_bytes(),
        sea_and_sky: sea_and_sky.unwrap_or(&plain_sea),
    };
    let (fog, clip) = (Fog::new(0, DEEPEST), canvas.bounds());
    let mut plan = Plan { sketch: Sketch::default(), origin: [0; 2], cell, fog, clip };
    for y in squares.top..=squares.bottom {
        for x in squares.left..=squares.right {
            plan.origin = [(x - squares.left) * side, (y - squares.top) * side];
            let cube = island.placed().find(|(square, _)| *square == [x as usize, y as usize]);
            plan.square(cube.map(|(_, cube)| cube), scenery);
            plan.sketch.draw(&mut canvas.surface(), colours.filler(), pages);
        }
    }
    let (origin, unit) = ([squares.left, squares.top], cell as f32 / CELL as f32);
    let bearings = Bearings {
        origin: origin.map(|square| (-square * side) as f32),
        axes: [[unit, 0.0], [0.0; 2], [0.0, unit]],
    };
    Ok(Drawn { bearings: Some(bearings), ..canvas.into_image(Some(colours.palette())).into() })
}

struct Plan {
    sketch: Sketch,
    /// The pixel of the least corner of the square at hand.
    origin: [i32; 2],
    /// Pixels along a cell.
    cell: i32,
    fog: Fog,
    clip: Rect,
}

impl Plan {
    fn square(&mut self, cube: Option<&Cube>, scenery: &[Option<Model>]) {
        self.sketch.clear();
        self.sketch.begin_pass(Bank::Depth, self.fog);
        self.sea(cube.map_or(EVERYWHERE, |cube| cube.info.value.sea_patches));
        if let Some(cube) = cube {
            self.ground(cube);
            self.scenery(cube, scenery);
        }
    }

    /// Where the game has no patch of sea, it is put below all ground so as to leave no hole.
    fn sea(&mut self, patches: u16) {
        let cells = CELLS / PATCHES as usize;
        self.sketch.choose_texture(SEA);
        for at in 0..(PATCHES * PATCHES) as usize {
            let level = if patches >> at & 1 != 0 { SEA_LEVEL } else { i32::from(i16::MIN) };
            let (column, row) = (at % PATCHES as usize, at / PATCHES as usize);
            let corners = AROUND.map(|[x, z]| {
                let [u, v] = [x, z].map(|end| end as u16 * LAST_TEXEL);
                Vertex { u, v, ..self.vertex([(column + x) * cells, (row + z) * cells], level) }
            });
            self.sketch.polygon(Kind::Texture, 0, &corners);
        }
    }

    fn ground(&mut self, cube: &Cube) {
        for (x, z) in (0..CELLS * CELLS).map(|at| (at % CELLS, at / CELLS)) {
            let corners = AROUND
                .map(|[across, along]| [x + across, z + along])
                .map(|[x, z]| self.vertex([x, z], cube.heights.value[z][x].into()));
            for half in Half::both(cube, [x, z], corners) {
                half.paint(&mut self.sketch);
                half.texture(cube, self.clip, &mut self.sketch);
            }
        }
    }

    /// Each object has a distant camera of its own, so that none leans.
    fn scenery(&mut self, cube: &Cube, scenery: &[Option<Model>]) {
        let info = &cube.info.value;
        let light = Light::new(Angle::new(info.light_alpha.into()), Angle::new(info.light_beta));
        let stage = Stage { light, bank: Bank::Depth, fog: self.fog, clip: self.clip };
        for object in cube.placed_objects().iter().filter(|object| !object.is_hidden(&[])) {
            let Some(model) = scenery::model_of(object, scenery) else { continue };
            let pixels =
                |units: i32| (i64::from(units) * i64::from(self.cell) / CELL as i64) as i32;
            let centre = [self.origin[0] + pixels(object.x), self.origin[1] + pixels(object.z)];
            let focal = [pixels(EYE.saturating_sub(object.y)).clamp(1, DEEPEST); 2];
            let projection = Projection::Perspective { centre, near: CELL, focal };
            let down = [Angle::QUARTER, Angle::ZERO, Angle::ZERO];
            let camera = Camera::new(projection, [object.x, EYE, object.z], down);
            model.rigid(&camera, scenery::placement(object)).sketch(&stage, &mut self.sketch);
        }
    }

    fn vertex(&self, corner: [usize; 2], height: i32) -> Vertex {
        let [x, y] =
            [0, 1].map(|axis| (self.origin[axis] + corner[axis] as i32 * self.cell) as i16);
        Vertex { x, y, depth: self.fog.depth(EYE - height), ..Vertex::default() }
    }
}
