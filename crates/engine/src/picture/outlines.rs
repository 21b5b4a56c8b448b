//! What a scene's scripts and collisions see, for those who make or debug one.

use vestige_formats::adeline::script::ZoneKind;
use vestige_raster::Surface;
use vestige_raster::lba2::fill::{self, Filler};

use super::WHITE;
use crate::sim::space::{Extent, Point, Unit};
use crate::sim::time::part_way;
use crate::sim::{Ruleset, World};
use crate::ui::plain_font;

/// Half the width of the cross on a point of a Track.
const CROSS: i32 = 4;
/// An edge that comes too near is drawn in so many pieces, so that only some are lost.
const PIECES: i32 = 16;

pub(crate) struct Outliner<'a, U> {
    pub surface: Surface<'a>,
    /// Where a point falls, unless it is too near.
    pub pixel: &'a dyn Fn(Point<U>) -> Option<[i32; 2]>,
}

impl<U: Unit> Outliner<'_, U> {
    pub(crate) fn draw<G: Ruleset<Unit = U>>(&mut self, world: &World<G>) {
        for zone in &world.stage.zones {
            self.frame(zone.extent, colour_of(zone.kind));
            self.label(zone.extent.max, zone.number, colour_of(zone.kind));
        }
        for (id, actor) in world.cast.iter().filter(|(_, actor)| !actor.is_dead) {
            self.frame(actor.bounds(), WHITE);
            self.label(actor.top(), id.0, WHITE);
        }
        for (number, &point) in world.stage.points.iter().enumerate() {
            let Some([x, y]) = self.near_picture(point) else { continue };
            self.line([[x - CROSS, y], [x + CROSS, y]], WHITE);
            self.line([[x, y - CROSS], [x, y + CROSS]], WHITE);
            self.label(point, number, WHITE);
        }
    }

    fn label(&mut self, point: Point<U>, number: impl ToString, colour: u8) {
        if let Some([x, y]) = self.near_picture(point) {
            let (x, y) = (x + CROSS, y - plain_font::HEIGHT);
            plain_font::draw(&mut self.surface, x, y, &number.to_string(), colour);
        }
    }

    fn near_picture(&self, point: Point<U>) -> Option<[i32; 2]> {
        (self.pixel)(point).filter(|&[x, y]| self.surface.bounds().inset(-100).contains(x, y))
    }

    fn frame(&mut self, extent: Extent<U>, colour: u8) {
        let corners = extent.corners();
        for (number, &corner) in corners.iter().enumerate() {
            for bit in [1, 2, 4].into_iter().filter(|bit| number & bit == 0) {
                self.edge([corner, corners[number | bit]], colour);
            }
        }
    }

    fn edge(&mut self, ends: [Point<U>; 2], colour: u8) {
        let (pixel, [from, to]) = (self.pixel, ends.map(Point::vector));
        let pieces = if ends.into_iter().all(|end| pixel(end).is_some()) { 1 } else { PIECES };
        let joint =
            |at| pixel(Point::wrapped([0, 1, 2].map(|i| part_way([from[i], to[i]], at, pieces))));
        for ends in (0..pieces).filter_map(|at| joint(at).zip(joint(at + 1))) {
            self.line(ends.into(), colour);
        }
    }

    fn line(&mut self, ends: [[i32; 2]; 2], colour: u8) {
        let [from, to] = ends.map(|[x, y]| fill::Point { x, y, depth: 0 });
        Filler::new(&[]).line(&mut self.surface, colour, from, to);
    }
}

/// A bright shade, in a ramp of its own for each kind.
fn colour_of(kind: Option<ZoneKind>) -> u8 {
    kind.map_or(WHITE, |kind| (kind as u8 + 4) * 16 + 12)
}
