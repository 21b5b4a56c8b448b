//! Where shadows fall.

use super::World;
use super::actor::{Actor, ActorId};
use super::ground::Ground;
use super::space::{CELL_HEIGHT, Point};

impl Actor {
    /// Whether the game puts its shadow at its feet without looking for the floor.
    pub(super) fn has_shadow_underfoot(&self) -> bool {
        self.carrier.is_some() || Ground::of(self.ground) == Ground::Shallows
    }
}

impl World {
    /// Where the shadow of something at `point` lies. Only an actor's, the `caster`'s, can lie on
    /// other actors, and only on later ones: the game has by then forgotten the rest.
    pub(super) fn floor_below(&self, point: Point, caster: Option<ActorId>) -> Point {
        let floor = match self.is_outdoors() {
            true => self.on_scenery_below(self.terrain_below(point), point.y),
            false => self.brick_floor_below(point).0,
        };
        let counts =
            |id: ActorId| caster.is_some_and(|caster| id.0 > caster.0) && self.was_drawn(id);
        self.actor_below(floor, point.y, counts).0
    }

    /// Where the middle of a shadow that is thought to be at `point` is, if it is below `ceiling`.
    pub(super) fn middle_of_shadow(&self, point: Point, ceiling: i32) -> Point {
        match self.is_outdoors() {
            true => self.on_actors_below(self.on_scenery_below(point, ceiling), ceiling),
            false => point,
        }
    }

    /// The height of a shadow's edge. `point` is level with its middle.
    pub(super) fn edge_of_shadow(&self, point: Point) -> i32 {
        match self.is_outdoors() {
            true => {
                self.middle_of_shadow(
                    Point { y: self.own.island.terrain.bed(point), ..point },
                    point.y,
                )
                .y
            }
            false => self.indoor_floor_below(point.raised(CELL_HEIGHT)).y,
        }
    }

    /// Shadows lie on water, but for those of what is under it.
    fn terrain_below(&self, point: Point) -> Point {
        let terrain = &self.own.island.terrain;
        Point { y: if point.y >= 0 { terrain.surface(point) } else { terrain.bed(point) }, ..point }
    }

    /// `floor`, raised on to any scenery that reaches down to `height`.
    fn on_scenery_below(&self, floor: Point, height: i32) -> Point {
        let boxes = self.own.island.scenery.pieces().iter().map(|piece| piece.bounds);
        let below =
            boxes.filter(|it| it.min.y <= height && it.contains(Point { y: it.min.y, ..floor }));
        Point { y: below.map(|it| it.max.y).fold(floor.y, i32::max), ..floor }
    }
}
