//! A cube's ground: 64 by 64 cells, of two triangles each.

use std::array::from_fn;
use std::ops::Range;

use vestige_formats::adeline::island::{CELLS, CORNERS, Cube, Property, Triangle};

use super::CELL;
use super::landscape::{Surveyor, View};
use super::sight::{Bounds, bounds_of_scenery};
use crate::Rect;
use crate::lba2::fill::{Kind, Vertex};
use crate::lba2::projection::faces_camera;
use crate::lba2::sketch::{Page, Tile};
use crate::lba2::{Model, Sketch, Vector};

/// Cells along each side of a block: the unit in which unseen ground is skipped.
const BLOCK: usize = 8;
const BLOCKS: usize = CELLS / BLOCK;

/// From a cell's least corner to each of its four, along x and z: anticlockwise from above.
pub(super) const AROUND: [[usize; 2]; 4] = [[0, 0], [0, 1], [1, 1], [1, 0]];
/// The corners of the two halves, for each way of cutting a cell.
const HALVES: [[[usize; 3]; 2]; 2] = [[[0, 1, 2], [2, 3, 0]], [[3, 0, 1], [1, 2, 3]]];
const WHOLE_PAGE: Tile = Tile { page: Page::Ground, start: 0, repeat_mask: u16::MAX };
const DITHERED: u32 = 3;
/// Shallows, and moving lava and gas, have this ground code or a greater one.
const FIRST_MOVING: u32 = 12;

/// The low bits of a corner's state are the edges of the clip box that it is beyond.
const IN_RANGE: u8 = 16;
const TOO_NEAR: u8 = 32;
const SIDES: u8 = 0b11;

/// The rough shape of a cube.
#[derive(Debug, Clone)]
pub(super) struct Relief {
    /// The lowest and the highest corner of each, by z and then x.
    blocks: [[[i16; 2]; BLOCKS]; BLOCKS],
    /// The box around each object that has a model.
    pub(super) scenery: Vec<Option<Bounds>>,
}

impl Relief {
    pub(super) const LEVEL: Self = Self { blocks: [[[0; 2]; BLOCKS]; BLOCKS], scenery: Vec::new() };

    pub(super) fn new(cube: &Cube, scenery: &[Option<Model>]) -> Self {
        let range = |x: usize, z: usize| {
            let rows = &cube.heights.value[z * BLOCK..][..=BLOCK];
            let heights = rows.iter().flat_map(|row| &row[x * BLOCK..][..=BLOCK]);
            heights.fold([i16::MAX, i16::MIN], |[low, high], &y| [low.min(y), high.max(y)])
        };
        let blocks = from_fn(|z| from_fn(|x| range(x, z)));
        Self { blocks, scenery: bounds_of_scenery(cube, scenery) }
    }
}

/// A corner of a cell, on the screen. One that is too far has no state at all.
#[derive(Clone, Copy, Default)]
struct Corner {
    pixel: [i16; 2],
    distance: i32,
    state: u8,
}

impl Surveyor<'_> {
    /// Row by row. With no cube, it is the unseen floor of the open sea.
    pub(super) fn ground(&mut self, cube: Option<&Cube>, relief: &Relief) {
        let mut rows = [[Corner::default(); CORNERS]; 2];
        for (strip, blocks) in relief.blocks.iter().enumerate() {
            let Some(columns) = self.columns_in_sight(strip, blocks) else { continue };
            self.project_row(cube, strip * BLOCK, &columns, &mut rows[0]);
            for z in strip * BLOCK..(strip + 1) * BLOCK {
                self.project_row(cube, z + 1, &columns, &mut rows[(z + 1) % 2]);
                for x in columns.clone() {
                    let corners = AROUND.map(|[across, along]| rows[(z + along) % 2][x + across]);
                    let [a, b, c, d] = corners.map(|corner| corner.state);
                    match (a & b & c & d, cube) {
                        (IN_RANGE, Some(cube)) => self.cell(cube, [x, z], corners),
                        (0, _) if (a | b | c | d) & TOO_NEAR != 0 => self.curtain(corners),
                        _ => {}
                    }
                }
            }
        }
    }

    /// The cells from the first block of a strip that may show to the last.
    fn columns_in_sight(&self, strip: usize, blocks: &[[i16; 2]]) -> Option<Range<usize>> {
        let side = BLOCK as i32 * CELL;
        let may_show = |&block: &usize| {
            let ([low, high], x, z) = (blocks[block], block as i32 * side, strip as i32 * side);
            self.may_show_box([x, low.into(), z], [x + side, high.into(), z + side])
        };
        let first = (0..BLOCKS).find(may_show)?;
        let last = (first..BLOCKS).rfind(may_show)?;
        Some(first * BLOCK..(last + 1) * BLOCK)
    }

    fn may_show_box(&self, least: Vector, greatest: Vector) -> bool {
        /// World units that cover all rounding.
        const MARGIN: i64 = 4;
        let View { camera, clip, .. } = &self.view;
        let (mut shared, mut nearest, mut furthest) = (u8::MAX, i64::MAX, i64::MIN);
        for corner in corners_of(least, greatest).map(|corner| camera.relative(corner)) {
            shared &= camera.projection().edges_beyond(corner, *clip);
            nearest = nearest.min(-i64::from(corner[2]) - MARGIN);
            furthest = furthest.max(-i64::from(corner[2]) + MARGIN);
        }
        let (near, far) = (camera.projection().near().into(), self.haze.fog.far().into());
        // A curtain can reach the screen from above it or below it.
        let edges = if nearest <= near { SIDES } else { u8::MAX };
        shared & edges == 0 && furthest > near && nearest < far
    }

    fn project_row(&self, cube: Option<&Cube>, z: usize, cells: &Range<usize>, row: &mut [Corner]) {
        let View { camera, clip, .. } = &self.view;
        let heights = cube.map_or(&[0; CORNERS], |cube| &cube.heights.value[z]);
        for x in cells.start..=cells.end {
            let point = camera.relative([x as i32 * CELL, heights[x].into(), z as i32 * CELL]);
            let distance = point[2].wrapping_neg();
            row[x] = if distance <= camera.projection().near() {
                Corner { state: TOO_NEAR, ..Corner::default() }
            } else if distance < self.haze.fog.far()
                && let Some([column, line]) = camera.projection().pixel(point)
            {
                let state = IN_RANGE
                    | u8::from(column < clip.left)
                    | u8::from(column > clip.right) << 1
                    | u8::from(line < clip.top) << 2
                    | u8::from(line > clip.bottom) << 3;
                let fit = |part: i32| part.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                Corner { pixel: [fit(column), fit(line)], distance, state }
            } else {
                Corner::default()
            };
        }
    }

    /// A whole cell is in the fog of its first corner.
    fn cell(&mut self, cube: &Cube, [x, z]: [usize; 2], corners: [Corner; 4]) {
        let is_bare = |half: &Triangle| {
            half.get(Property::PAINT_MODE) == 0 && half.get(Property::TEXTURE_MODE) == 0
        };
        if cube.polygons.value[z][x].iter().all(is_bare) {
            return;
        }
        let row = self.haze.palette_row(corners[0].distance);
        self.still.choose_palette_row(row);
        let vertices = corners.map(|Corner { pixel: [x, y], distance, .. }| Vertex {
            x,
            y,
            depth: self.haze.fog.depth(distance),
            ..Vertex::default()
        });
        for half in Half::both(cube, [x, z], vertices).iter().filter(|half| half.faces_camera()) {
            half.paint(&mut self.still);
            half.texture(cube, self.view.clip, &mut self.still);
            if half.triangle.get(Property::GROUND) >= FIRST_MOVING {
                self.moving.choose_palette_row(row);
                half.texture(cube, self.view.clip, &mut self.moving);
            }
        }
    }

    /// Ground is not cut where it comes too near. Instead, black hangs from the last edges that
    /// are seen to the foot of the picture, so that nothing shows from beneath.
    fn curtain(&mut self, corners: [Corner; 4]) {
        let foot = self.view.picture.bottom.min(i16::MAX.into()) as i16;
        for (at, from) in corners.iter().enumerate() {
            let to = corners[(at + 1) % corners.len()];
            if from.state & to.state & IN_RANGE != 0 {
                let outline = [from.pixel, to.pixel, [to.pixel[0], foot], [from.pixel[0], foot]];
                let outline = outline.map(|[x, y]| Vertex { x, y, ..Vertex::default() });
                self.still.polygon(Kind::Solid, 0, &outline);
            }
        }
    }
}

/// One triangle of a cell, on the screen.
pub(super) struct Half {
    triangle: Triangle,
    corners: [Vertex; 3],
}

impl Half {
    /// From a cell's corners, in the order of [`AROUND`].
    #[inline]
    pub(super) fn both(cube: &Cube, [x, z]: [usize; 2], mut corners: [Vertex; 4]) -> [Self; 2] {
        for (corner, [across, along]) in corners.iter_mut().zip(AROUND) {
            let shade = u16::from(cube.light.value[z + along][x + across] & 15);
            corner.light = (shade << 8).saturating_sub(255);
        }
        let triangles = cube.polygons.value[z][x];
        let halves = HALVES[triangles[0].get(Property::DIAGONAL) as usize];
        from_fn(|at| Self { triangle: triangles[at], corners: halves[at].map(|of| corners[of]) })
    }

    fn faces_camera(&self) -> bool {
        faces_camera(self.corners.map(|corner| [corner.x, corner.y]))
    }

    /// The mean of its corners' shades, by the game's own way of taking a third.
    fn shade(&self) -> u8 {
        let sum: u32 = self.corners.iter().map(|corner| u32::from(corner.light)).sum();
        ((sum * 21845) >> 24) as u8
    }

    #[inline]
    pub(super) fn paint(&self, sketch: &mut Sketch) {
        let colour = self.triangle.get(Property::BANK) as u8 * 16 + 11;
        let (kind, colour) = match self.triangle.get(Property::PAINT_MODE) {
            0 => return,
            1 => (Kind::Solid, colour.wrapping_add(self.shade())),
            DITHERED => (Kind::DitheredTable, colour),
            _ => (Kind::GouraudTable, colour),
        };
        sketch.polygon(kind, colour, &self.corners);
    }

    /// The game's dithering narrows the lights in place, unless it works on a clipped copy.
    fn corners_after_paint(&self, clip: Rect) -> [Vertex; 3] {
        let uncut = Rect { right: clip.right.saturating_add(1), ..clip };
        let is_narrowed = self.triangle.get(Property::PAINT_MODE) == DITHERED
            && self.corners.iter().all(|corner| uncut.contains(corner.x.into(), corner.y.into()));
        self.corners.map(|corner| match is_narrowed {
            true => Vertex { light: corner.light.clamp(0x100, 0xDFF), ..corner },
            false => corner,
        })
    }

    /// Over paint, a texture lets the paint show through its zeros.
    #[inline]
    pub(super) fn texture(&self, cube: &Cube, clip: Rect, sketch: &mut Sketch) {
        let kinds = match self.triangle.get(Property::PAINT_MODE) {
            0 => [Kind::Texture, Kind::TextureFlat, Kind::TextureGouraud],
            _ => [Kind::Keyed, Kind::KeyedFlat, Kind::KeyedGouraud],
        };
        let Some(mode) = self.triangle.get(Property::TEXTURE_MODE).checked_sub(1) else { return };
        let Some(uvs) = cube.uvs.value.get(self.triangle.get(Property::UVS) as usize) else {
            return;
        };
        let mut corners = self.corners_after_paint(clip);
        for (corner, uv) in corners.iter_mut().zip(uvs) {
            [corner.u, corner.v] = *uv;
        }
        sketch.choose_texture(WHOLE_PAGE);
        sketch.polygon(kinds[mode as usize], self.shade(), &corners);
    }
}

/// The eight corners of a box.
pub(super) fn corners_of(least: Vector, greatest: Vector) -> [Vector; 8] {
    from_fn(|at| from_fn(|axis| if at >> axis & 1 == 0 { least[axis] } else { greatest[axis] }))
}
