//! Keeping the corners of an actor's box out of a room's walls.

use super::World;
use super::actor::{ActorId, Traits};
use super::bricks::SOLID;
use super::movement::Stride;
use super::space::{CELL_WIDTH, Point};

/// Which other places of a corner are in a wall, when the one that it is going to is.
struct Blocked {
    /// If it only moves along x.
    along_x: bool,
    along_z: bool,
    /// Where it is.
    at_rest: bool,
}

impl Blocked {
    /// Whether the hero is stopped along x, and along z.
    fn stops_hero(&self) -> [bool; 2] {
        match (self.along_x, self.along_z) {
            (true, true) => [!self.at_rest; 2],
            (along_x, _) => [along_x, !along_x],
        }
    }

    /// The same for anyone else, who may cut a corner.
    fn stops_others(&self) -> [bool; 2] {
        match (self.along_x, self.along_z) {
            (true, true) => [!self.at_rest; 2],
            (false, false) => [self.at_rest; 2],
            (along_x, along_z) => [along_x, along_z],
        }
    }
}

impl World {
    /// Stands it flush against each wall that a corner would be in.
    pub(super) fn keep_from_walls(&mut self, stride: &mut Stride) {
        self.was_scraping = false;
        let actor = &self.cast[stride.id];
        let needs_head_room = stride.id == ActorId::HERO && !actor.is(Traits::CROUCHES);
        if !needs_head_room && actor.is(Traits::HUGS_FLOOR) {
            return;
        }
        let mut footing = self.brick_at(stride.to);
        for foot in actor.extent.feet() {
            if self.keep_corner_from_walls(stride, foot, footing, needs_head_room) {
                (self.was_scraping, footing) = (true, self.brick_at(stride.to));
            }
        }
    }

    /// `footing` is the shape where the stride ends. Gives whether the corner has met a wall.
    fn keep_corner_from_walls(
        &self,
        stride: &mut Stride,
        foot: Point,
        footing: u8,
        needs_head_room: bool,
    ) -> bool {
        let (actor, Stride { from, to, .. }) = (&self.cast[stride.id], *stride);
        let is_wall = |point| match needs_head_room {
            true => self.brick_with_head_room(point, actor.extent.max.y) == SOLID,
            false => self.brick_at(point) == SOLID,
        };
        let (corner, old) = (actor.on_slope(to + foot, footing, to.cell()), from + foot);
        if !corner.is_over_room() || !is_wall(corner) {
            return false;
        }
        let blocked = Blocked {
            along_x: is_wall(Point { z: old.z, ..corner }),
            along_z: is_wall(Point { x: old.x, ..corner }),
            at_rest: is_wall(Point { y: corner.y, ..old }),
        };
        let stops = if needs_head_room { blocked.stops_hero() } else { blocked.stops_others() };
        // The hero is kept in his own cell, and others are only kept out of the wall's.
        let flush = |from: i32, corner: i32, [least, most]: [i32; 2]| {
            let is_receding = from > corner;
            let cell = if needs_head_room { from } else { corner } / CELL_WIDTH;
            let side = (cell + i32::from(is_receding != needs_head_room)).wrapping_mul(CELL_WIDTH);
            side.wrapping_sub(if is_receding { least } else { most + 1 })
        };
        let (min, max) = (actor.extent.min, actor.extent.max);
        if stops[0] {
            stride.to.x = flush(from.x, corner.x, [min.x, max.x]);
        }
        if stops[1] {
            stride.to.z = flush(from.z, corner.z, [min.z, max.z]);
        }
        stride.is_safe &= !needs_head_room || stops != [false; 2];
        true
    }
}
