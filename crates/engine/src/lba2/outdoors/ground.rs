//! What an island is like at a point, and standing on it.

use crate::lba2::World;
use crate::lba2::actor::{ActorId, Carrier, State, Traits};
use crate::lba2::bricks::{AIR, SOLID};
use crate::lba2::movement::Stride;
use crate::lba2::scenery::Piece;
use crate::lba2::space::{CELL_WIDTH, Extent, Point};
use crate::lba2::terrain::{Cut, is_firm};

/// The shape that all walkable ground is given, which is that of one of a room's slopes.
const SLOPE: u8 = 3;

/// What a point is in.
#[derive(Debug, Clone, Copy)]
pub(super) enum Contact {
    Air,
    Scenery(Piece),
    /// Under ground that is too steep to walk on.
    Cliff,
    Ground,
}

impl Contact {
    pub(super) fn shape(self) -> u8 {
        match self {
            Self::Air => AIR,
            Self::Scenery(_) | Self::Cliff => SOLID,
            Self::Ground => SLOPE,
        }
    }
}

impl World {
    /// The height of the ground at `point`, for an actor that may be wading.
    pub(in crate::lba2) fn terrain_under(&self, id: ActorId, point: Point) -> i32 {
        self.own.island.terrain.height_for(point, self.cast[id].ground)
    }

    pub(in crate::lba2) fn outdoor_shape_at(&self, point: Point) -> u8 {
        self.contact_at(point).shape()
    }

    /// Scenery that is wholly under the ground there does not count.
    pub(super) fn contact_at(&self, point: Point) -> Contact {
        let island = &self.own.island;
        let ground = self.terrain_under(island.roaming.last_mover, point);
        let holds = |piece: &&Piece| piece.bounds.contains(point) && ground <= piece.bounds.max.y;
        match island.scenery.pieces().iter().find(holds) {
            Some(&piece) => Contact::Scenery(piece),
            None if point.y >= ground => Contact::Air,
            None if island.terrain.is_steep(point) => Contact::Cliff,
            None => Contact::Ground,
        }
    }

    /// The ground code that an actor feels at `point`.
    pub(in crate::lba2) fn outdoor_ground_at(&self, id: ActorId, point: Point) -> u8 {
        let (actor, terrain) = (&self.cast[id], &self.own.island.terrain);
        match actor.carrier {
            Some(Carrier::Scenery(number)) => {
                terrain.objects().get(number).map_or(0, |object| object.ground as u8)
            }
            None if actor.is(Traits::FALLS) && !actor.is_falling => terrain.code_at(point),
            _ => 0,
        }
    }

    /// Where the hero stands if he comes into a scene at `point`.
    pub(in crate::lba2) fn set_on_terrain(&self, point: Point) -> Point {
        self.lifted_out(Point { y: self.own.island.terrain.surface(point), ..point })
    }

    /// Where he is brought back to life in the cell of `point`: away from any bad triangle.
    pub(in crate::lba2) fn firm_ground_near(&self, point: Point) -> Point {
        let terrain = &self.own.island.terrain;
        let Some(spot) = terrain.spot(point) else { return point };
        let quarters = match (spot.triangles.map(is_firm), spot.cut) {
            ([true, true], _) => [2, 2],
            ([false, _], Cut::Along) => [3, 1],
            ([true, false], Cut::Along) => [1, 3],
            ([false, _], Cut::Across) => [3, 3],
            ([true, false], Cut::Across) => [1, 1],
        };
        let place = |value: i32, quarters| value - value % CELL_WIDTH + quarters * CELL_WIDTH / 4;
        let point = Point::new(place(point.x, quarters[0]), 0, place(point.z, quarters[1]));
        self.lifted_out(Point { y: terrain.bed(point), ..point })
    }

    fn lifted_out(&self, point: Point) -> Point {
        match self.contact_at(point) {
            Contact::Air => point,
            Contact::Scenery(piece) => Point { y: piece.top(), ..point },
            _ => {
                Point { y: self.terrain_under(self.own.island.roaming.last_mover, point), ..point }
            }
        }
    }

    /// Whether an actor is clear of the island where it is, with firm ground or scenery below.
    pub(in crate::lba2) fn has_room_outdoors(&mut self, id: ActorId) -> bool {
        let (position, bounds) = (self.cast[id].position, self.cast[id].bounds());
        let mut points = [position].into_iter().chain(bounds.feet());
        if points.any(|point| self.outdoor_shape_at(point) == SOLID) {
            return false;
        }
        let island = &mut self.own.island;
        if island.scenery.meet(bounds).is_some() {
            return false;
        }
        island.scenery.forget();
        island.scenery.come_down(bounds, [island.terrain.surface(position), bounds.min.y]);
        island.scenery.has_met_any()
            || island.terrain.spot(position).is_some_and(|spot| is_firm(spot.triangle()))
    }

    pub(in crate::lba2) fn touches_scenery(&mut self, bounds: Extent) -> bool {
        self.own.island.scenery.forget();
        self.own.island.scenery.meet(bounds).is_some()
    }

    pub(super) fn stand_if_touching(&mut self, stride: &mut Stride, contact: Contact) {
        if !matches!(contact, Contact::Air) {
            self.stand(stride, contact);
        }
    }

    /// Puts an actor on the scenery that it is in `contact` with, or else on what is below it.
    pub(super) fn stand(&mut self, stride: &mut Stride, contact: Contact) {
        let (id, ground) = (stride.id, self.terrain_under(stride.id, stride.to));
        let actor = &mut self.cast[id];
        match contact {
            Contact::Scenery(piece) if ground <= piece.bounds.max.y => stride.to.y = piece.top(),
            Contact::Scenery(_) => (stride.to.y, actor.carrier) = (ground, None),
            _ if stride.to.y < ground => {
                if id == ActorId::HERO && actor.carrier.is_none() {
                    let is_jumping = actor.is_in(State::WEIGHTLESS);
                    self.slide_if_steep(
                        stride.to,
                        if is_jumping { stride.to } else { stride.from },
                    );
                }
                stride.to.y = ground;
            }
            _ if actor.carrier.is_none() => self.come_down(stride, ground),
            _ => {}
        }
    }

    /// Lowers an actor on to the `ground`, or on to any scenery or actor in between.
    fn come_down(&mut self, stride: &mut Stride, ground: i32) {
        let Stride { id, from, to, .. } = *stride;
        if self.cast[id].steering.is_seated() {
            self.slide_if_steep(to, to);
        }
        let (on_actor, bearer) = self.actor_below(Point { y: ground, ..to }, to.y, |_| true);
        let scenery = &mut self.own.island.scenery;
        let on_scenery = scenery.come_down(self.cast[id].extent.at(to), [ground, to.y]);
        if bearer != Some(id) {
            stride.to.y = on_scenery.max(on_actor.y);
            self.cast[id].carrier = bearer.map(Carrier::Actor);
        } else {
            // A flat actor finds itself below itself.
            stride.to = if scenery.has_met_any() { from } else { Point { y: ground, ..to } };
        }
    }
}
