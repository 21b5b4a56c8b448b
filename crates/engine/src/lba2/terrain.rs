//! The ground of one cube of an island: a field of heights, with each cell cut into two triangles.

use vestige_formats::adeline::island::{CELLS, CORNERS, Cube, Info, Object, Property, Triangle};
use vestige_formats::adeline::padded::Padded;

use super::space::{Angle, CELL_WIDTH, Point};

/// Kinds of ground, which are the high half of a ground code.
const WATER: u8 = 1;
const SHALLOWS: u8 = 12;
/// The step in which the depth of water is given.
const FATHOM: i32 = 200;
/// The height of all that is beside the cube.
const BESIDE: i32 = -1;
/// The greatest x or z within a cell.
const FAR_SIDE: i32 = CELL_WIDTH - 1;

/// The diagonal that parts a cell's triangles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// From its least x and z to its greatest.
    Along,
    Across,
}

impl Cut {
    /// Which triangle a point of the cell is in. The first has the side of least x.
    fn half(self, [x, z]: [i32; 2]) -> usize {
        usize::from(if self == Self::Along { x >= z } else { x + z >= FAR_SIDE })
    }
}

/// A point of the ground, with the cell that it is in.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    /// The x and z of the cell.
    cell: [usize; 2],
    /// From the cell's least corner.
    offset: [i32; 2],
    pub cut: Cut,
    pub triangles: [Triangle; 2],
    /// Which of those the point is in.
    pub half: usize,
}

impl Spot {
    pub(super) fn triangle(&self) -> Triangle {
        self.triangles[self.half]
    }
}

pub(super) fn is_steep(triangle: Triangle) -> bool {
    triangle.get(Property::BLOCKED) != 0
}

/// Whether one can stand on it for as long as one likes.
pub(super) fn is_firm(triangle: Triangle) -> bool {
    matches!(triangle.get(Property::GROUND) as u8, 0 | SHALLOWS) && !is_steep(triangle)
}

/// The ground that the scene is played on.
#[derive(Debug, Clone)]
pub(crate) struct Terrain(Box<Cube>);

impl Default for Terrain {
    fn default() -> Self {
        Self::new(level_cube(Triangle::default()))
    }
}

impl Terrain {
    pub(super) fn new(cube: Cube) -> Self {
        Self(Box::new(cube))
    }

    pub(super) fn open_sea() -> Self {
        Self::new(level_cube(Triangle::default().with(Property::GROUND, WATER.into())))
    }

    /// The models that stand on it, hidden or not.
    pub(super) fn objects(&self) -> &[Object] {
        self.0.placed_objects()
    }

    /// `None` beside the cube.
    pub(super) fn spot(&self, point: Point) -> Option<Spot> {
        let place = point.is_over_room().then_some([point.x, point.z])?;
        let cell = place.map(|value| (value / CELL_WIDTH) as usize);
        let offset = place.map(|value| value % CELL_WIDTH);
        let triangles = self.0.polygons.value[cell[1]][cell[0]];
        let cut = if triangles[0].get(Property::DIAGONAL) == 0 { Cut::Along } else { Cut::Across };
        Some(Spot { cell, offset, cut, triangles, half: cut.half(offset) })
    }

    /// Whether the ground at a point's x and z is too steep to walk on.
    pub(crate) fn is_steep(&self, point: Point) -> bool {
        self.spot(point).is_some_and(|spot| is_steep(spot.triangle()))
    }

    /// The height of the ground, or of the water that covers it.
    pub(crate) fn surface(&self, point: Point) -> i32 {
        self.height_for(point, 0)
    }

    /// The height of the ground, even under water.
    pub(crate) fn bed(&self, point: Point) -> i32 {
        self.spot(point).map_or(BESIDE, |spot| self.height(&spot, code_of(spot.triangle())))
    }

    /// The height for one who last felt the ground code `felt`: only those in water sink into it.
    pub(crate) fn height_for(&self, point: Point, felt: u8) -> i32 {
        self.spot(point).map_or(BESIDE, |spot| self.height(&spot, felt))
    }

    /// The ground code at a point, or 0 if it is in the air.
    pub(super) fn code_at(&self, point: Point) -> u8 {
        let spot = self.spot(point).filter(|spot| point.y <= self.height(spot, 0) + 1);
        spot.map_or(0, |spot| code_of(spot.triangle()))
    }

    /// The way down a plane of the cell at `cell_at`. The game takes the cell's cut from `cut_at`
    /// and which triangle is meant from `half_at`, though these may be in the next cell.
    pub(super) fn downhill(&self, [cell_at, cut_at, half_at]: [Point; 3]) -> Angle {
        let spots = [cell_at, cut_at, half_at].map(|point| self.spot(point));
        let [Some(cell), Some(Spot { cut, .. }), Some(Spot { half, .. })] = spots else {
            return Angle::ZERO;
        };
        let [x, z] = gradient(self.corners(&cell, 0), cut, half);
        Angle::towards(-x, -z)
    }

    fn height(&self, spot: &Spot, felt: u8) -> i32 {
        let corners = self.corners(spot, felt);
        let ([x, z], [per_x, per_z]) = (spot.offset, gradient(corners, spot.cut, spot.half));
        match (spot.cut, spot.half) {
            (Cut::Across, 1) => corners[1][0] + (per_x * x + per_z * (z - FAR_SIDE)) / CELL_WIDTH,
            _ => corners[0][0] + (per_x * x + per_z * z) / CELL_WIDTH,
        }
    }

    /// The heights of a cell's corners, by z and then x.
    fn corners(&self, spot: &Spot, felt: u8) -> [[i32; 2]; 2] {
        let sinks = matches!(felt >> 4, WATER | SHALLOWS);
        let corner = |x: usize, z: usize| {
            let depth = if sinks { self.0.light.value[z][x] >> 4 } else { 0 };
            i32::from(self.0.heights.value[z][x]) - i32::from(depth) * FATHOM
        };
        let [x, z] = spot.cell;
        [[corner(x, z), corner(x + 1, z)], [corner(x, z + 1), corner(x + 1, z + 1)]]
    }
}

/// Bare and at height 0, with this for every triangle.
pub(super) fn level_cube(triangle: Triangle) -> Cube {
    Cube {
        info: Info::default().into(),
        objects: Padded::default(),
        polygons: [[[triangle; 2]; CELLS]; CELLS].into(),
        uvs: Padded::default(),
        heights: [[0; CORNERS]; CORNERS].into(),
        light: [[0; CORNERS]; CORNERS].into(),
    }
}

/// Its kind, over the sound of steps on it.
fn code_of(triangle: Triangle) -> u8 {
    (triangle.get(Property::GROUND) << 4 | triangle.get(Property::STEP_SOUND)) as u8
}

/// How far a triangle rises along x and along z, in the width of its cell.
fn gradient(corners: [[i32; 2]; 2], cut: Cut, half: usize) -> [i32; 2] {
    let row = if cut == Cut::Along { 1 - half } else { half };
    [corners[row][1] - corners[row][0], corners[1][half] - corners[0][half]]
}
