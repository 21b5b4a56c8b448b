//! What a room of bricks is like at a point.

use vestige_formats::adeline::grid::{HEIGHT, SIDE};
use vestige_raster::room::{Place, Room};

use super::space::{CELL_HEIGHT, CELL_WIDTH, Point, Unit};
use super::time::part_way;

/// The shape of an empty cell. Those after [`SOLID`] are slopes.
pub(crate) const AIR: u8 = 0;
pub(crate) const SOLID: u8 = 1;

/// All is solid below the room, and empty beside it and above it.
#[inline(always)]
pub(crate) fn shape(room: &Room, place: Place) -> u8 {
    match place {
        [x, ..0, _] if is_across(x) => SOLID,
        _ => room.shape(place),
    }
}

/// Whether there is anything at all within `height` above a place in the room.
#[inline]
pub(crate) fn is_roofed(room: &Room, [x, y, z]: Place, height: i32) -> bool {
    // A box with no height has the whole column looked at.
    let cells = Some(height.saturating_add(CELL_HEIGHT - 1) / CELL_HEIGHT).filter(|&it| it > 0);
    let Some([_, above @ ..]) = room.column(x, z).get(y as usize..) else { return false };
    let count = cells.map_or(HEIGHT, |cells| cells as usize).min(above.len());
    above[..count].iter().any(|cell| (cell.block, cell.piece) != (0, 0))
}

pub(crate) fn is_across(cell: i32) -> bool {
    (0..SIDE as i32).contains(&cell)
}

pub(crate) fn is_taken(room: &Room, place: Place) -> bool {
    let cell = room.cell(place);
    (cell.block, cell.piece) != (0, 0)
}

/// The height at which one stands on a solid cell.
pub(crate) fn top_of<U: Unit>([_, y, _]: Place) -> U {
    U::wrapped((y + 1).wrapping_mul(CELL_HEIGHT))
}

/// `point`, raised or lowered on to the surface of `cell` if its `shape` is a slope.
#[inline]
pub(crate) fn on_slope<U: Unit>(point: Point<U>, shape: u8, cell: Place) -> Point<U> {
    if shape <= SOLID {
        return point;
    }
    let within =
        |value: U, cell: i32| value.into().wrapping_sub(cell * CELL_WIDTH + U::CELL_ORIGIN);
    let (x, z) = (within(point.x, cell[0]), within(point.z, cell[2]));
    let rising = |along| part_way([0, CELL_HEIGHT], along, CELL_WIDTH);
    let falling = |along| part_way([CELL_HEIGHT, 0], along, CELL_WIDTH);
    // From 6 on, a cell has two faces, which meet along a diagonal.
    let (is_first, is_near) = (x < z, x.wrapping_add(z) < CELL_WIDTH);
    let height = match (shape, is_first, is_near) {
        (2, ..) | (6, false, _) | (10, true, _) | (8, _, false) | (12, _, true) => rising(x),
        (3, ..) | (6, true, _) | (10, false, _) | (9, _, false) | (13, _, true) => rising(z),
        (4, ..) | (7, false, _) | (11, true, _) | (8, _, true) | (12, _, false) => falling(z),
        (5, ..) | (7, true, _) | (11, false, _) | (9, _, true) | (13, _, false) => falling(x),
        _ => return point,
    };
    Point { y: U::wrapped(cell[1] * CELL_HEIGHT + height), ..point }
}

#[derive(Clone, Copy)]
pub(crate) enum Axis {
    X,
    Z,
}

impl Axis {
    /// `to`, without the move from `from` along this axis.
    pub(crate) fn keep<U: Unit>(self, to: Point<U>, from: Point<U>) -> Point<U> {
        match self {
            Self::X => Point { x: from.x, ..to },
            Self::Z => Point { z: from.z, ..to },
        }
    }
}

/// The axis along which a move must be given up for the rest of it to be free.
pub(crate) fn slide<U: Unit>(
    to: Point<U>,
    from: Point<U>,
    is_blocked: impl Fn(Point<U>) -> bool,
) -> Option<Axis> {
    [Axis::Z, Axis::X].into_iter().find(|axis| !is_blocked(axis.keep(to, from)))
}

/// What a fall does to the hero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landing {
    Unfelt,
    Soft,
    Harmful,
    Fatal,
}

impl Landing {
    pub(crate) fn after(height: i32) -> Self {
        match height / CELL_HEIGHT {
            16.. => Self::Fatal,
            8.. => Self::Harmful,
            _ if height > 1 => Self::Soft,
            _ => Self::Unfelt,
        }
    }
}
