//! Actors that are sprites: their pictures, and how they move.

use super::World;
use super::actor::{Actor, ActorId, Looks, Traits};
use super::space::Point;
use super::time::{SECOND, Tick, part_way};

/// The pictures that a sprite runs through, again and again.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sequence {
    /// In the index of `ANIM3DS.HQR`.
    pub number: i32,
    /// Entries there. They are played backwards if the last comes before the first.
    pub first: i32,
    pub last: i32,
    /// Pictures in a second. With 0 it stands still.
    pub rate: i16,
    pub since: Tick,
}

impl Sequence {
    fn picture(&mut self, now: Tick) -> i16 {
        let [first, last] = [self.first, self.last].map(|end| i32::from(end as i16));
        let beyond = if last >= first { last + 1 } else { last - 1 };
        let duration = (beyond - first).abs() * SECOND / i32::from(self.rate);
        let picture = part_way([first, beyond], now - self.since, duration);
        if picture == beyond {
            self.since = now;
        }
        (if picture == beyond { first } else { picture }) as i16
    }
}

impl Actor {
    /// Where a sprite's own speed takes it in this tick.
    pub(super) fn glide(&mut self, now: Tick) -> Point {
        self.is_striking |= self.force != 0;
        if self.is_falling || self.speed == 0 {
            return self.position;
        }
        self.position + Point::along(self.heading.angle(), self.climb, self.ramp.pace.take(now))
    }

    /// The way that it has been pushed since it last moved.
    pub(super) fn take_push(&mut self) -> Point {
        let gives_way = self.is(Traits::PUSHABLE) && !self.is_falling;
        if gives_way { std::mem::take(&mut self.own.push) } else { Point::default() }
    }
}

impl World {
    /// Changes a sprite's picture, and with it its box.
    pub(super) fn set_sprite(&mut self, id: ActorId, sprite: i16) {
        let actor = &mut self.cast[id];
        actor.own.sprite = sprite;
        if actor.is(Traits::SPRITE) && sprite != -1 && actor.sprite() != Some(sprite) {
            actor.looks = Some(Looks::Sprite(sprite));
            actor.extent =
                self.own.sprites.table(sprite, actor.is(Traits::SEQUENCE)).extent(sprite);
        }
    }

    /// Where a sprite goes in this tick indoors, if nothing is in the way.
    pub(super) fn play_sprite(&mut self, id: ActorId) -> Point {
        let actor = &mut self.cast[id];
        let mut to = actor.glide(self.clock);
        if !actor.is_falling && actor.speed != 0 {
            to = actor.stop_door(to);
        }
        to = to + actor.take_push();
        if actor.is(Traits::SEQUENCE) && actor.own.sequence.rate > 0 {
            let picture = actor.own.sequence.picture(self.clock);
            self.set_sprite(id, picture);
        }
        to
    }
}
