//! Keeping an actor out of scenery, and off ground that is too steep.

use super::cliffs::Misstep;
use crate::lba2::World;
use crate::lba2::actor::{Carrier, State};
use crate::lba2::movement::{KERB, Stride};
use crate::lba2::scenery::Piece;
use crate::lba2::space::{Extent, Point};

impl Stride {
    /// It keeps the height that it has come to.
    fn give_up(&mut self) {
        self.to = Point { y: self.to.y, ..self.from };
    }
}

impl World {
    /// One that has just been carried may step off on to any ground.
    pub(super) fn keep_from_obstacles(&mut self, stride: &mut Stride, was_carried: bool) {
        let id = stride.id;
        self.was_scraping = false;
        self.own.island.scenery.forget();
        if self.meet_scenery(stride) {
            // One piece may have pushed it into another, and that one into a third.
            if self.meet_scenery(stride) && self.is_in_scenery(stride) {
                stride.give_up();
            }
            let actor = &self.cast[id];
            let is_on_foot = actor.carrier.is_none() && !actor.is_in(State::WEIGHTLESS);
            if is_on_foot && !was_carried && self.own.island.terrain.is_steep(stride.to) {
                stride.give_up();
            }
        }
        let actor = &self.cast[id];
        let may_cross = was_carried || (actor.is_in(State::SLIDES) && !actor.is_in(State::FLIES));
        if actor.keeps_to_ground() && !may_cross {
            self.keep_off_cliffs(stride);
        }
    }

    /// Standing on it is not being in it.
    fn is_in_scenery(&mut self, stride: &Stride) -> bool {
        let bounds = without_soles(self.cast[stride.id].extent.at(stride.to));
        self.own.island.scenery.meet(bounds).is_some()
    }

    /// Steps on to, ducks under or slides along the next piece in its way. Gives whether there is one.
    fn meet_scenery(&mut self, stride: &mut Stride) -> bool {
        let (Stride { id, from, to, .. }, extent) = (*stride, self.cast[stride.id].extent);
        if !to.is_over_room() {
            return false;
        }
        let Some(piece) = self.own.island.scenery.meet(extent.at(to)) else { return false };
        let Extent { min, max } = piece.bounds;
        if from.y >= max.y.wrapping_sub(KERB) {
            stride.to.y = self.terrain_under(id, to);
            if stride.to.y <= max.y {
                stride.to.y = piece.top();
                self.cast[id].carrier = Some(Carrier::Scenery(piece.number));
            }
        } else if !piece.touches(extent.at(Point { y: from.y, ..to })) {
            stride.to.y = (min - extent.max).raised(-1).y.max(from.raised(-KERB).y);
        } else {
            self.was_scraping = true;
            stride.to = beside(piece, extent, from, to);
        }
        true
    }

    fn keep_off_cliffs(&mut self, stride: &mut Stride) {
        let Stride { id, from, to, .. } = *stride;
        if !self.own.island.terrain.is_steep(to) {
            return;
        }
        let (ground, island) = (self.terrain_under(id, to), &mut self.own.island);
        if island.scenery.come_down(self.cast[id].extent.at(to), [ground, to.y]) != ground {
            // It is over a bridge.
            return;
        }
        let (terrain, lineage) = (&island.terrain, self.rules.lineage);
        stride.to = Misstep { terrain, from, to, lineage }.turned_aside();
        if stride.to != to
            && (self.is_in_scenery(stride) || self.own.island.terrain.is_steep(stride.to))
        {
            stride.give_up();
        }
    }
}

fn without_soles(bounds: Extent) -> Extent {
    Extent { min: bounds.min.raised(1), ..bounds }
}

/// `to`, put back against the side or sides of `piece` that a box has come through.
fn beside(piece: Piece, extent: Extent, from: Point, to: Point) -> Point {
    let margin = Point::new(1, 0, 1);
    let before = piece.bounds.min - extent.max - margin;
    let beyond = piece.bounds.max - extent.min + margin;
    let x = if from.x > to.x { beyond.x } else { before.x };
    let z = if from.z > to.z { beyond.z } else { before.z };
    let is_met_along_x = piece.touches(without_soles(extent.at(Point { z: from.z, ..to })));
    let is_met_along_z = piece.touches(extent.at(Point { x: from.x, ..to }));
    match (is_met_along_x, is_met_along_z) {
        (true, false) => Point { x, ..to },
        (false, true) => Point { z, ..to },
        (true, true) if !piece.touches(extent.at(Point { y: to.y, ..from })) => {
            Point { x, z, ..to }
        }
        _ => to,
    }
}
