//! What a scene's scripts and collisions see, for those who make or debug one.

use vestige_formats::adeline::script::ZoneKind;

use super::{Frame, WHITE};
use crate::lba1::{Extent, Point};
use crate::ui::plain_font;

/// Half the width of the cross on a point of a Track.
const CROSS: i32 = 4;

impl Frame<'_> {
    pub(super) fn draw_outlines(&mut self) {
        let world = self.world;
        for zone in &world.stage.zones {
            self.draw_box(zone.extent, colour_of(zone.kind));
            self.label(zone.extent.max, zone.number, colour_of(zone.kind));
        }
        for (id, actor) in world.cast.iter().filter(|(_, actor)| !actor.is_dead) {
            self.draw_box(actor.bounds(), WHITE);
            self.label(actor.top(), id.0, WHITE);
        }
        for (number, &point) in world.stage.points.iter().enumerate() {
            let [x, y] = self.pixel(point);
            self.draw_line([[x - CROSS, y], [x + CROSS, y]], WHITE);
            self.draw_line([[x, y - CROSS], [x, y + CROSS]], WHITE);
            self.label(point, number, WHITE);
        }
    }

    fn label(&mut self, point: Point, number: impl ToString, colour: u8) {
        let [x, y] = self.pixel(point);
        plain_font::draw(
            &mut self.canvas.surface(),
            x + CROSS,
            y - plain_font::HEIGHT,
            &number.to_string(),
            colour,
        );
    }

    fn draw_box(&mut self, Extent { min, max }: Extent, colour: u8) {
        // Each bit of a corner's number picks the far side along one axis.
        let corners: [_; 8] = std::array::from_fn(|number| {
            let side = |bit: usize| if number & bit == 0 { min } else { max };
            self.pixel(Point::new(side(1).x, side(2).y, side(4).z))
        });
        for (number, &corner) in corners.iter().enumerate() {
            for bit in [1, 2, 4].into_iter().filter(|bit| number & bit == 0) {
                self.draw_line([corner, corners[number | bit]], colour);
            }
        }
    }
}

/// A bright shade, in a ramp of its own for each kind.
fn colour_of(kind: Option<ZoneKind>) -> u8 {
    kind.map_or(WHITE, |kind| (kind as u8 + 4) * 16 + 12)
}
