//! What the scenery is like at a point.
//!
//! The questions that every corner asks are always inlined: handing them a point through memory
//! stalls the processor, which took a sixth of an indoor tick.

use vestige_formats::adeline::grid::{HEIGHT, SIDE};
use vestige_raster::lba2::fill::Lineage;
use vestige_raster::room::Place;

use super::World;
use super::actor::{Actor, ActorId, State};
use super::space::Point;
pub(super) use crate::sim::bricks::{AIR, SOLID, top_of};
use crate::sim::bricks::{is_across, is_roofed, on_slope, shape};

impl World {
    pub(crate) fn is_outdoors(&self) -> bool {
        self.stage.settings.outdoors != 0
    }

    /// Whether the scene has floors that are only seen from close by.
    pub(super) fn is_maze(&self) -> bool {
        self.stage.settings.maze != 0
    }

    /// The shape of the scenery at `point`, indoors or out.
    pub(super) fn shape_at(&self, point: Point) -> u8 {
        if self.is_outdoors() { self.outdoor_shape_at(point) } else { self.brick_at(point) }
    }

    /// The shape of the room at `point`.
    #[inline(always)]
    pub(super) fn brick_at(&self, point: Point) -> u8 {
        if point.y < 0 && !self.has_bottom() { AIR } else { shape(&self.stage.room, point.cell()) }
    }

    /// Whether all is solid and deadly below the room. In the port, a fall there never ends.
    pub(super) fn has_bottom(&self) -> bool {
        self.rules.lineage == Lineage::Adeline
    }

    /// The same, but solid if there is anything at all within `height` above.
    #[inline(always)]
    pub(super) fn brick_with_head_room(&self, point: Point, height: i32) -> u8 {
        let (room, place @ [x, _, z]) = (&self.stage.room, point.cell());
        let is_low = is_across(x) && is_across(z) && is_roofed(room, place, height);
        if is_low { SOLID } else { shape(room, place) }
    }

    /// The ground code of the block at `point` of the room, or 0.
    pub(super) fn brick_ground_at(&self, point: Point) -> u8 {
        self.stage.room.ground(point.cell()).unwrap_or_default()
    }

    /// The point of the room's blocks that is straight below `point`, and the shape there.
    pub(super) fn brick_floor_below(&self, point: Point) -> (Point, u8) {
        let (room, [x, top, z]) = (&self.stage.room, point.cell());
        let [x, z] = [x, z].map(|cell| cell.clamp(0, SIDE as i32 - 1));
        let mut column = (1..=top.min(HEIGHT as i32 - 1)).rev();
        let place = [x, column.find(|&y| room.cell([x, y, z]).block != 0).unwrap_or(0), z];
        let shape = room.piece(place).map_or(AIR, |piece| piece.shape);
        (on_slope(Point { y: top_of(place), ..point }, shape, place), shape)
    }

    /// The same, or else the top of an actor in between that was in the last picture.
    pub(super) fn indoor_floor_below(&self, point: Point) -> Point {
        self.on_actors_below(self.brick_floor_below(point).0, point.y)
    }

    /// `floor`, raised on to any actors on the screen that are wholly between it and `height`.
    pub(super) fn on_actors_below(&self, floor: Point, height: i32) -> Point {
        self.actor_below(floor, height, |id| self.was_drawn(id)).0
    }

    /// In a scene's first tick, all count as drawn.
    pub(super) fn was_drawn(&self, id: ActorId) -> bool {
        self.cast[id].is_in(State::ON_SCREEN) || self.own.is_first_tick
    }

    /// The same of any actor that `counts`, and the last that it has been raised on to.
    pub(super) fn actor_below(
        &self,
        mut floor: Point,
        height: i32,
        counts: impl Fn(ActorId) -> bool,
    ) -> (Point, Option<ActorId>) {
        let mut highest = None;
        for (id, actor) in self.cast.iter() {
            let bounds = actor.bounds();
            if counts(id)
                && actor.is_visible()
                && bounds.contains(Point { y: bounds.min.y, ..floor })
                && bounds.min.y >= floor.y
                && bounds.max.y <= height
            {
                (floor.y, highest) = (bounds.max.y, Some(id));
            }
        }
        (floor, highest)
    }
}

impl Actor {
    /// `point`, on the surface of `cell` if its `shape` is a slope. A jump stays above it.
    #[inline(always)]
    pub(super) fn on_slope(&self, point: Point, shape: u8, cell: Place) -> Point {
        let surface = on_slope(point, shape, cell);
        let stays_above = point.y > surface.y && self.is_in(State::WEIGHTLESS);
        if stays_above || surface.y == 0 { point } else { surface }
    }
}
