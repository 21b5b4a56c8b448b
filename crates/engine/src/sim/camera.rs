//! How both games frame a scene: on a cell, which jumps when their subject nears the screen's edge.

use std::ops::RangeInclusive;

use vestige_formats::adeline::grid::SIDE;
use vestige_raster::room::Place;

use super::space::{CELL_HEIGHT, CELL_WIDTH, Point, Unit, Vector};

/// The first and the last row of the original's screen.
pub(crate) const ALL_ROWS: [i32; 2] = [0, 479];
/// Where on that screen the subject may be before the view jumps.
const COLUMNS: RangeInclusive<i32> = 80..=539;
const TOP_MARGIN: i32 = 80;
const BOTTOM_MARGIN: i32 = 50;

/// Whether the view is to jump, if the subject is at `pixel` and the picture has these rows.
pub(crate) fn is_near_edge([x, y]: [i32; 2], [top, bottom]: [i32; 2]) -> bool {
    let rows = top.saturating_add(TOP_MARGIN)..=bottom.saturating_sub(BOTTOM_MARGIN);
    !(COLUMNS.contains(&x) && rows.contains(&y))
}

/// Unlike [`Point::cell`], this rounds towards the origin.
pub(crate) fn cell_at<U: Unit>(point: Point<U>) -> Place {
    let [x, y, z] = point.vector();
    let across = |value: i32| value.wrapping_sub(U::CELL_ORIGIN) / CELL_WIDTH;
    [across(x), y / CELL_HEIGHT, across(z)]
}

/// The cell that has a subject at `position` in the middle of the picture.
pub(crate) fn cell_over<U: Unit>(position: Point<U>) -> Place {
    cell_at(position.raised(U::wrapped(CELL_HEIGHT)))
}

/// In a room, the view jumps past its subject by half of the way from its `last` cell.
pub(crate) fn cell_beyond<U: Unit>(position: Point<U>, last: Place) -> Place {
    let cell = cell_at(position);
    let ahead = |axis: usize| cell[axis] + cell[axis].wrapping_sub(last[axis]) / 2;
    short_of_far_sides([ahead(0), cell[1], ahead(2)])
}

pub(crate) fn short_of_far_sides([x, y, z]: Place) -> Place {
    let last = SIDE as i32 - 1;
    [x.min(last), y, z.min(last)]
}

/// The point that is looked at, when the view is on `cell`.
pub(crate) fn focus([x, y, z]: Place) -> Vector {
    [x.wrapping_mul(CELL_WIDTH), y.wrapping_mul(CELL_HEIGHT), z.wrapping_mul(CELL_WIDTH)]
}
