//! LBA2's units: coordinates of 32 bits, cells that start at multiples of their width, and 4,096
//! angles.

use vestige_formats::adeline::grid::SIDE;
pub(crate) use vestige_raster::lba2::Angle;

use crate::sim::space::{self, Unit};
pub(crate) use crate::sim::space::{CELL_HEIGHT, CELL_WIDTH, Heading, Side};

pub(crate) type Point = space::Point<i32>;
pub(crate) type Extent = space::Extent<i32>;
pub(crate) type Facing = Heading<{ Angle::TURN }>;

/// The size of a room, or of a cube of an island, along x and z.
pub(crate) const ROOM_WIDTH: i32 = SIDE as i32 * CELL_WIDTH;

impl Unit for i32 {
    type Angle = Angle;
    type Heading = Facing;

    const CELL_ORIGIN: i32 = 0;

    fn wrapped(value: i32) -> Self {
        value
    }

    fn rotate(angle: Angle, way: [i32; 2]) -> [i32; 2] {
        angle.turn(way)
    }

    fn direction([x, z]: [i32; 2], _: i32) -> Angle {
        Angle::towards(x, z)
    }
}

impl Point {
    pub(super) fn is_over_room(self) -> bool {
        (0..ROOM_WIDTH).contains(&self.x) && (0..ROOM_WIDTH).contains(&self.z)
    }
}

/// A sine in 16,384ths, for the few rules that do not use floats.
pub(super) fn fixed_sine(angle: Angle) -> i32 {
    let radians = f64::from(angle.units()) * std::f64::consts::TAU / f64::from(Angle::TURN);
    (radians.sin() * 16_384.0).round() as i32
}
