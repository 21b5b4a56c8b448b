//! The bricks that one camera sees.

use vestige_formats::adeline::grid::{HEIGHT, SIDE};

use super::cells::places;
use super::{Bricks, Place, Room};
use crate::{Canvas, Rect, Surface};

/// The box that a brick's picture is made to fit.
const CELL: Rect = Rect::sized(0, 0, 48, 38);
/// On the screen, a step along x or z goes this far sideways,
const ACROSS: i32 = 24;
/// and this far down.
const DOWN: i32 = 12;
/// A step along y goes this far up.
const UP: i32 = 15;
/// The upper half of the ground code of a maze's unseen blocks.
const MAZE: u8 = 7;

/// What differs between the games' rooms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    /// From the middle of the screen to the corner of the camera's own cell.
    pub offset: (i32, i32),
    /// A brick that is never drawn, counted from 1.
    pub hidden_brick: Option<u16>,
    /// Whether a maze's blocks are left to [`View::reveal`].
    pub hides_maze: bool,
    /// At 640 by 480, only this many bricks of each upright strip can cover actors.
    pub strip_capacity: usize,
}

impl Style {
    /// Every room of LBA1.
    pub const LBA1: Self =
        Self { offset: (-32, -25), hidden_brick: None, hides_maze: false, strip_capacity: 150 };

    /// An interior of LBA2. `hidden_brick` counts from 0, as the archive's header gives it.
    pub const fn lba2(hidden_brick: u16) -> Self {
        Self {
            offset: (-32, -14),
            hidden_brick: hidden_brick.checked_add(1),
            hides_maze: false,
            strip_capacity: 256,
        }
    }

    /// The brick that is drawn at `place`, if any.
    #[inline]
    pub(super) fn brick(self, room: &Room, place: Place) -> Option<u16> {
        let brick = room.piece(place)?.brick;
        (brick != 0 && Some(brick) != self.hidden_brick).then_some(brick)
    }
}

/// A brick on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) place: Place,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) brick: u16,
}

/// The corner of a cell's box, from that of cell 0, 0, 0.
#[inline]
pub(super) fn project([x, y, z]: Place) -> (i32, i32) {
    (ACROSS * (x - z), DOWN * (x + z) - UP * y)
}

/// It holds until the camera moves or the room changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    style: Style,
    /// Where cell 0, 0, 0 is on the screen.
    origin: (i32, i32),
    /// From back to front.
    bricks: Vec<Placed>,
    /// The same by their left edges, in upright strips half a brick wide.
    strips: Vec<Vec<Placed>>,
}

impl View {
    /// What a canvas with these `bounds` shows of `room`, with the cell `camera` in its middle.
    pub fn new(room: &Room, camera: Place, bounds: Rect, style: Style) -> Self {
        let (x, y) = project(camera.map(|at| at.clamp(-0x1_0000, 0x1_0000)));
        let origin =
            (bounds.width() / 2 + style.offset.0 - x, bounds.height() / 2 + style.offset.1 - y);
        let strips = vec![Vec::new(); strip_at(bounds.right) + 1];
        let mut view = Self { style, origin, bricks: Vec::new(), strips };
        for [x, _, z] in places([0; 3], [SIDE as i32, 0, SIDE as i32]) {
            view.add_column(room, x, z, bounds);
        }
        if bounds == Canvas::ORIGINAL {
            view.strips.iter_mut().for_each(|strip| strip.truncate(style.strip_capacity));
        }
        view
    }

    fn add_column(&mut self, room: &Room, x: i32, z: i32, bounds: Rect) {
        let (left, floor) = self.corner([x, 0, z]);
        if left + CELL.right < 0 || left > bounds.right {
            return;
        }
        let lowest = (floor - bounds.height()).div_euclid(UP) + 1;
        let highest = (floor + CELL.height()).div_euclid(UP);
        for y in lowest.max(0)..=highest.min(HEIGHT as i32 - 1) {
            let place = [x, y, z];
            if let Some(brick) = self.style.brick(room, place)
                && !(self.style.hides_maze && is_maze(room, place))
            {
                let placed = Placed { place, x: left, y: floor - UP * y, brick };
                self.bricks.push(placed);
                self.strips[strip_at(left)].push(placed);
            }
        }
    }

    fn corner(&self, place: Place) -> (i32, i32) {
        let (x, y) = project(place);
        (self.origin.0 + x, self.origin.1 + y)
    }

    /// The numbers of the bricks that it shows, some many times.
    pub fn bricks(&self) -> impl Iterator<Item = u16> {
        self.bricks.iter().map(|placed| placed.brick)
    }

    /// Draws the room over what is there.
    pub fn draw(&self, surface: &mut Surface, bricks: &Bricks) {
        for placed in &self.bricks {
            if let Some(brick) = bricks.get(placed.brick) {
                brick.draw(surface, placed.x, placed.y);
            }
        }
    }

    /// Draws a maze's unseen blocks within one cell of `centre`, and gives the box around them.
    pub fn reveal(
        &self,
        surface: &mut Surface,
        room: &Room,
        bricks: &Bricks,
        centre: Place,
    ) -> Rect {
        let around =
            places(centre.map(|at| at.saturating_sub(1)), centre.map(|at| at.saturating_add(1)));
        let mut drawn = Rect::EMPTY;
        for place in around.filter(|&place| is_maze(room, place)) {
            if let Some(brick) = self.style.brick(room, place).and_then(|brick| bricks.get(brick)) {
                let (x, y) = self.corner(place);
                brick.draw(surface, x, y);
                drawn = drawn.union(brick.frame().moved(x, y));
            }
        }
        drawn
    }

    /// The bricks whose boxes meet `area`, which lies on the screen.
    pub(super) fn within(&self, area: Rect) -> impl Iterator<Item = &Placed> {
        let strips = self.strips.iter().take(strip_at(area.right) + 1);
        let bricks = strips.skip(strip_at(area.left - CELL.right)).flatten();
        bricks.filter(move |placed| !CELL.moved(placed.x, placed.y).intersection(area).is_empty())
    }
}

fn strip_at(left: i32) -> usize {
    ((left + CELL.width()).max(0) / ACROSS) as usize
}

fn is_maze(room: &Room, place: Place) -> bool {
    room.ground(place).is_some_and(|ground| ground >> 4 == MAZE)
}
