//! What the scenery is like at a point.

use vestige_formats::adeline::grid::{HEIGHT, SIDE};
use vestige_raster::room::{Place, Room};

use super::space::Point;
pub(super) use crate::sim::bricks::{AIR, SOLID, on_slope, top_of};
use crate::sim::bricks::{is_across, is_roofed, is_taken, shape};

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
        shape(self, point.cell())
    }

    fn shape_with_head_room(&self, point: Point, height: i16) -> u8 {
        let place @ [x, y, z] = point.cell();
        if !is_across(x) || y < 0 || !is_across(z) {
            return self.shape_at(point);
        }
        if is_roofed(self, place, height.into()) { SOLID } else { self.shape(as_stored(place)) }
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

/// The cell that the game finds when it does not check a place: above one column comes the next.
fn as_stored([x, y, z]: Place) -> Place {
    let (side, height) = (SIDE as i32, HEIGHT as i32);
    let column = z * side + x + y / height;
    [column % side, y % height, column / side]
}
