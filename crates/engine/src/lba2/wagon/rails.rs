//! The pieces that a wagon's track is laid with.

use crate::sim::space::CELL_WIDTH;
use crate::sim::space::Side::{self, Down, Left, Right, Up};

/// A quarter circle, by the direction of travel before it and after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bend(pub Side, pub Side);

/// What a block of the room is to a wagon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rail {
    /// Runs this way, and the other.
    Straight(Side),
    /// Rises this way.
    Slope(Side),
    /// A wagon that faces one of the sides takes the bend, and any other takes it backwards.
    Curve(Bend, &'static [Side]),
    /// A straight, with a bend that may be taken off it.
    Points(Bend),
}

/// Each piece, with its block on Twinsun and its block on Zeelich.
const PIECES: [([u8; 2], Rail); 18] = [
    ([55, 15], Rail::Straight(Down)),
    ([54, 16], Rail::Straight(Right)),
    ([64, 59], Rail::Slope(Up)),
    ([66, 60], Rail::Slope(Down)),
    ([67, 53], Rail::Slope(Right)),
    ([65, 58], Rail::Slope(Left)),
    ([52, 17], Rail::Curve(Bend(Left, Down), &[Left])),
    ([51, 19], Rail::Curve(Bend(Up, Left), &[Up, Left])),
    ([50, 20], Rail::Curve(Bend(Left, Up), &[Up, Left])),
    ([53, 18], Rail::Curve(Bend(Right, Up), &[Right, Up])),
    ([57, 67], Rail::Points(Bend(Up, Right))),
    ([56, 68], Rail::Points(Bend(Up, Left))),
    ([58, 51], Rail::Points(Bend(Down, Right))),
    ([59, 61], Rail::Points(Bend(Down, Left))),
    ([60, 22], Rail::Points(Bend(Left, Down))),
    ([61, 21], Rail::Points(Bend(Left, Up))),
    ([62, 63], Rail::Points(Bend(Right, Down))),
    ([63, 65], Rail::Points(Bend(Right, Up))),
];

/// The block that stands on Twinsun for what this one is on Zeelich. Others are left as they are.
pub(super) fn as_on_twinsun(block: u8) -> u8 {
    PIECES.iter().find(|piece| piece.0[1] == block).map_or(block, |piece| piece.0[0])
}

impl Rail {
    /// What a block of Twinsun is.
    pub(super) fn of(block: u8) -> Option<Self> {
        PIECES.iter().find(|piece| piece.0[0] == block).map(|piece| piece.1)
    }
}

impl Bend {
    /// From its other end.
    pub(super) fn reversed(self) -> Self {
        Self(self.1.opposite(), self.0.opposite())
    }

    /// The quarter turns that it adds to a heading.
    pub(super) fn turn(self) -> i32 {
        if (self.0 as u8 + 1) % 4 == self.1 as u8 { 1 } else { -1 }
    }

    /// The x and z of its centre, from the corner of the cell in which it starts.
    pub(super) fn pivot(self) -> [i32; 2] {
        let along = if matches!(self.0, Down | Right) { 1 } else { CELL_WIDTH - 1 };
        let across = if matches!(self.1, Down | Right) { 2 * CELL_WIDTH } else { -CELL_WIDTH - 1 };
        if matches!(self.0, Right | Left) { [along, across] } else { [across, along] }
    }
}
