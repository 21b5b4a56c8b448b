//! Finding a place where an actor can be put down.

use vestige_formats::adeline::script::ZoneKind;

use super::World;
use super::actor::{Actor, ActorId, Traits};
use super::bricks::AIR;
use super::ground::Ground;
use super::movement::MARGIN;
use super::space::{Angle, CELL_HEIGHT, Point, ROOM_WIDTH};

/// How many places round an actor are tried.
const TRIES: i32 = 32;

impl World {
    /// Whether an actor is clear of all but `neighbour`, and would come to no harm where it is.
    pub(super) fn has_room(&mut self, id: ActorId, neighbour: ActorId) -> bool {
        let (position, bounds) = (self.cast[id].position, self.cast[id].bounds());
        let within = MARGIN..ROOM_WIDTH - MARGIN;
        if !within.contains(&position.x) || !within.contains(&position.z) {
            return false;
        }
        let is_clear =
            if self.is_outdoors() { self.has_room_outdoors(id) } else { self.fits_room(id) };
        let is_in_the_way = |other| {
            other != neighbour
                && !self.cast[other].is(Traits::INVISIBLE)
                && self.cast.obstructs(other, id, bounds)
        };
        is_clear && !self.cast.ids().any(is_in_the_way) && self.is_harmless(id)
    }

    fn fits_room(&self, id: ActorId) -> bool {
        let actor = &self.cast[id];
        let mut points = actor.bounds().feet().into_iter().chain([actor.position]);
        points.all(|point| self.brick_with_head_room(point, actor.extent.max.y) == AIR)
    }

    fn is_harmless(&self, id: ActorId) -> bool {
        let position = self.cast[id].position;
        let floor = self.floor_below(position, None).y;
        let code = self.ground_code(id, Point { y: floor.wrapping_sub(1), ..position });
        let is_firm = match Ground::of(code) {
            // The game overlooks water that moves.
            Ground::Water => code >> 4 == Ground::MOVING_WATER,
            Ground::Lava | Ground::Gas | Ground::Live | Ground::Unsafe => false,
            _ => true,
        };
        let mut zones = self.stage.zones.iter().filter(|zone| zone.holds(position));
        let is_trap = zones.any(|zone| match zone.kind {
            Some(ZoneKind::Exit) => id == ActorId::HERO,
            kind => kind == Some(ZoneKind::Damage),
        });
        is_firm && !is_trap && floor.wrapping_sub(position.y) <= CELL_HEIGHT
    }

    /// Puts an actor by the side of another, facing away. With no room there, it tries all round.
    pub(super) fn place_beside(&mut self, id: ActorId, other: ActorId) {
        let (middle, heading) = (self.cast[other].position, self.cast[other].heading.angle());
        let reach = Point::new(0, 0, self.cast[id].elbow_room() + self.cast[other].elbow_room());
        for turn in (0..TRIES).map(|turn| Angle::new(turn * Angle::TURN / TRIES)) {
            self.cast[id].position = middle + reach.turned(heading + Angle::QUARTER + turn);
            if self.has_room(id, other) {
                break;
            }
        }
        let actor = &mut self.cast[id];
        actor.heading = middle.bearing(actor.position).angle.into();
    }
}

impl Actor {
    fn elbow_room(&self) -> i32 {
        let (min, max) = (self.extent.min, self.extent.max);
        let half_width = i32::from(min.x.max(max.x).max(min.z).max(max.z) as i16);
        half_width + half_width / 2
    }
}
