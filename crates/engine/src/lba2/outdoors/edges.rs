//! The edges of a cube. Exit zones lead over those with land beyond, and the rest lead to sea.

use crate::lba2::World;
use crate::lba2::actor::ActorId;
use crate::lba2::island::OPEN_SEA;
use crate::lba2::movement::{MARGIN, Stride};
use crate::lba2::space::{CELL_WIDTH, Point, ROOM_WIDTH};
use crate::lba2::stage::Departure;

/// A hero who has been struck is kept this much further in, and takes no exit.
const REELING_MARGIN: i32 = 10;
/// How far into the open sea he starts.
const OFFING: i32 = 3 * CELL_WIDTH / 2;

impl World {
    /// Gives the sides that have stopped it, along x and along z: -1, 0 or 1.
    pub(super) fn keep_within_cube(&mut self, stride: &mut Stride) -> [i8; 2] {
        let (id, to) = (stride.id, stride.to);
        // It may be parked in the next cube.
        if self.buggy_actor() == Some(id) {
            self.own.island.roaming.at_edge = [false; 2];
            return [0; 2];
        }
        let (is_hero, playing) = (id == ActorId::HERO, self.cast[id].playback.id);
        let reels = is_hero && playing.is_smarting();
        let margin = MARGIN + if reels { REELING_MARGIN } else { 0 };
        let within = |value: i32| value.clamp(margin, ROOM_WIDTH - margin);
        stride.to = Point::new(within(to.x), to.y, within(to.z));
        let sides = [to.x, to.z].map(|value| value.cmp(&within(value)) as i8);
        self.own.island.roaming.at_edge = sides.map(|side| side != 0 && is_hero && !reels);
        sides
    }

    /// Takes the hero off the map, if no land lies beyond the `sides` that have stopped him.
    pub(super) fn put_to_sea(&mut self, stride: &mut Stride, sides: [i8; 2]) {
        if sides == [0; 2] || stride.id != ActorId::HERO {
            return;
        }
        let (hero, settings) = (self.cast.hero(), &self.stage.settings);
        let square = [0, 1].map(|axis| settings.cube[axis].wrapping_add_signed(sides[axis]));
        if self.is_hovering()
            || hero.bearer().is_some()
            || self.own.island.cube_at(square).is_some()
        {
            return;
        }
        let place = |side: i8, value: i32| match side {
            ..0 => ROOM_WIDTH - OFFING,
            0 => value,
            1.. => OFFING,
        };
        let Point { x, y, z } = stride.to;
        let position = Some(Point::new(place(sides[0], x), y, place(sides[1], z)));
        self.own.island.roaming.adrift = (settings.island, square);
        self.departure = Some(Departure { scene: OPEN_SEA, position });
        (self.own.keeps_height, stride.is_safe) = (false, false);
    }
}
