//! LBA1's numbers in LBA2's units.

use std::f64::consts::TAU;

use vestige_raster::lba1::{Angle, Matrix};

/// A turn in LBA2. It is 1,024 in LBA1.
pub(super) const TURN: i32 = 4096;
/// LBA2's units of angle in one of LBA1's.
pub(super) const FINER: i32 = TURN / 1024;
/// LBA1 centres its cells on multiples of their width, and LBA2 starts them there.
pub(super) const CELL_OFFSET: [i32; 3] = [256, 0, 256];
/// The pitch of a sample as it was recorded.
pub(super) const OWN_PITCH: i16 = 4096;
/// The actor that LBA2 takes for its mechanical penguin.
pub(super) const PENGUIN: usize = 1;

/// From 0 to just under a turn.
pub(super) fn angle(angle: i32) -> i16 {
    (angle * FINER).rem_euclid(TURN) as i16
}

pub(super) fn position(position: [i32; 3]) -> [i32; 3] {
    [0, 1, 2].map(|axis| position[axis] + CELL_OFFSET[axis])
}

/// All but the hero make room for the penguin. Less than 0 is nobody.
pub(super) fn actor(number: i32) -> i32 {
    number + i32::from(number >= PENGUIN as i32)
}

/// The elevation and direction that give the same light. The games apply them in opposite orders.
pub(super) fn light(elevation: i16, direction: i16) -> [i16; 2] {
    let turn = Matrix::from_angles([elevation.into(), direction.into(), Angle::ZERO]);
    let [x, y, z] = turn.apply([0, 0, Matrix::ONE]).map(f64::from);
    let in_units = |radians: f64| (radians / TAU * f64::from(TURN)).round() as i32;
    [y.atan2(x.hypot(z)), (-x).atan2(z)].map(|it| in_units(it).rem_euclid(TURN) as i16)
}
