//! What the scenery is like at a point.

use vestige_formats::adeline::grid::{HEIGHT, SIDE};
use vestige_raster::room::{Place, Room};

use super::space::{CELL_HEIGHT, CELL_WIDTH, Point};
use super::time::part_way;

/// The shape of an empty cell. Those after [`SOLID`] are slopes.
pub(super) const AIR: u8 = 0;
pub(super) const SOLID: u8 = 1;
/// The ground code of a cell without a block.
const NO_GROUND: u8 = 0xf0;

/// The questions that LBA1 asks of a room.
pub(super) trait Scenery {
    /// The shape at `point`. All is solid below the room, and empty beside it and above it.
    fn shape_at(&self, point: Point) -> u8;

    /// The same, but solid if there is anything at all within `height` above.
    fn shape_with_head_room(&self, point: Point, height: i16) -> u8;

    /// The ground code of the block at `point`.
    fn ground_at(&self, point: Point) -> u8;

    /// The point of the scenery that is straight below `point`. Above the room, the next column is
    /// taken for more of this one.
    fn floor_below(&self, point: Point) -> Point;

    /// A point of the way between two others that is not in the air, if one of four tried is not.
    fn obstacle_between(&self, from: Point, to: Point) -> Option<Point> {
        let middle = from.halfway_to(to);
        let tried = [to, middle, middle.halfway_to(to), middle.halfway_to(from)];
        tried.into_iter().find(|&point| self.shape_at(point) != AIR)
    }
}

impl Scenery for Room {
    fn shape_at(&self, point: Point) -> u8 {
        match point.cell() {
            [x, ..0, _] if is_across(x) => SOLID,
            place => self.shape(place),
        }
    }

    fn shape_with_head_room(&self, point: Point, height: i16) -> u8 {
        let place @ [x, y, z] = point.cell();
        if !is_across(x) || y < 0 || !is_across(z) {
            return self.shape_at(point);
        }
        // A box with no height has the whole column looked at.
        let cells =
            Some((i32::from(height) + CELL_HEIGHT - 1) / CELL_HEIGHT).filter(|&cells| cells > 0);
        let mut above = (y + 1..HEIGHT as i32).take(cells.map_or(HEIGHT, |cells| cells as usize));
        if above.any(|y| is_taken(self, [x, y, z])) { SOLID } else { self.shape(as_stored(place)) }
    }

    fn ground_at(&self, point: Point) -> u8 {
        (point.y >= 0).then(|| self.ground(as_stored(point.cell()))).flatten().unwrap_or(NO_GROUND)
    }

    fn floor_below(&self, point: Point) -> Point {
        let [x, top, z] = point.cell();
        let y = (1..=top).rev().find(|&y| is_taken(self, as_stored([x, y, z]))).unwrap_or(0);
        let shape = self.piece(as_stored([x, y, z])).map_or(AIR, |piece| piece.shape);
        on_slope(Point { y: top_of([x, y, z]), ..point }, shape, [x, y, z])
    }
}

fn is_across(cell: i32) -> bool {
    (0..SIDE as i32).contains(&cell)
}

fn is_taken(room: &Room, place: Place) -> bool {
    let cell = room.cell(place);
    (cell.block, cell.piece) != (0, 0)
}

/// The cell that the game finds when it does not check a place: above one column comes the next.
fn as_stored([x, y, z]: Place) -> Place {
    let (side, height) = (SIDE as i32, HEIGHT as i32);
    let column = z * side + x + y / height;
    [column % side, y % height, column / side]
}

/// The height at which one stands on a solid cell.
pub(super) fn top_of([_, y, _]: Place) -> i16 {
    ((y + 1) * CELL_HEIGHT) as i16
}

/// `point`, raised or lowered on to the surface of `cell` if its `shape` is a slope.
pub(super) fn on_slope(point: Point, shape: u8, cell: Place) -> Point {
    let within = |value: i16, cell: i32| i32::from(value) - (cell * CELL_WIDTH - CELL_WIDTH / 2);
    let (x, z) = (within(point.x, cell[0]), within(point.z, cell[2]));
    let rising = |along| part_way([0, CELL_HEIGHT], along, CELL_WIDTH);
    let falling = |along| part_way([CELL_HEIGHT, 0], along, CELL_WIDTH);
    // From 6 on, a cell has two faces, which meet along a diagonal.
    let (is_first, is_near) = (x < z, x + z < CELL_WIDTH);
    let height = match (shape, is_first, is_near) {
        (2, ..) | (6, false, _) | (10, true, _) | (8, _, false) | (12, _, true) => rising(x),
        (3, ..) | (6, true, _) | (10, false, _) | (9, _, false) | (13, _, true) => rising(z),
        (4, ..) | (7, false, _) | (11, true, _) | (8, _, true) | (12, _, false) => falling(z),
        (5, ..) | (7, true, _) | (11, false, _) | (9, _, true) | (13, _, false) => falling(x),
        _ => return point,
    };
    Point { y: (cell[1] * CELL_HEIGHT + height) as i16, ..point }
}
