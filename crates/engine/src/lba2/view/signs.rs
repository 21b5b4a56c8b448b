//! Words, numbers and small pictures over the scene. Those with a fixed place keep to a corner,
//! however large the picture is.

use vestige_asset::Result;
use vestige_raster::Rect;
use vestige_raster::lba2::fill::{Bank, Fog};
use vestige_raster::lba2::{Camera, Light, Pages, Pixel, Placement, Projection, Stage};
use vestige_raster::sprite::Scale;
use vestige_raster::text::Spacing;

use super::Painter;
use crate::lba2::Lba2;
use crate::lba2::assets::FIRST_PACKED_SPRITE;
use crate::lba2::overlays::{Overlay, Sign};
use crate::lba2::space::{Angle, Point};
use crate::picture::{
    AMOUNT_COLOUR, COUNT_COLOUR, WHITE, aside_colour, kept_within, line_about, line_from,
};
use crate::texts::SYSTEM_BANK;

/// The middle of the left end of a count.
pub(in crate::lba2) const COUNT_PLACE: Pixel = [32, 20];
/// The name of the first behaviour.
pub(in crate::lba2) const BEHAVIOUR_TEXTS: i16 = 80;
/// Of the first model. Others stand to its right.
const MODEL_BOX: Rect = Rect::sized(10, 10, 60, 60);
const MODEL_STRIDE: i32 = 70;
/// From words to their shadow.
const DROP: Pixel = [2, 4];

/// Wherever an item is shown by itself, it is seen from a little above.
pub(in crate::lba2) fn item_camera(lens: Projection, distance: i32) -> Camera {
    Camera::following(lens, [0; 3], [240, 0, 0].map(Angle::new), distance)
}

pub(in crate::lba2) fn item_light() -> Light {
    Light::new(Angle::new(414), Angle::new(136))
}

impl Painter<'_> {
    pub(super) fn draw_overlays(&mut self) {
        let mut models = 0;
        for overlay in self.world.overlays.iter() {
            let outcome = self.draw_overlay(overlay, models);
            self.note(outcome);
            models += i32::from(matches!(overlay.sign, Sign::Model(_)));
        }
    }

    /// `models` have been drawn before it.
    fn draw_overlay(&mut self, overlay: &Overlay, models: i32) -> Result<()> {
        let (world, window) = (self.world, self.frame.window);
        match overlay.sign {
            Sign::Sprite { sprite, pixel, .. } => self.draw_icon(sprite, pixel.map(i32::from)),
            Sign::Amount { amount, position } => self.draw_number(amount.into(), position),
            Sign::Fuse(actor) => {
                self.draw_number(overlay.seconds_left(world.clock), world.cast[actor].top())
            }
            Sign::Count { ends, .. } => {
                let count = overlay.count::<Lba2>(ends, world.clock).to_string();
                let place = |width| line_from(COUNT_PLACE, width).moved(0, window.top);
                self.write(count.as_bytes(), COUNT_COLOUR, false, place)
            }
            Sign::Model(model) => {
                self.draw_item(model, MODEL_BOX.moved(models * MODEL_STRIDE, window.top))
            }
            Sign::Aside { .. } if self.staging.hides_asides => Ok(()),
            Sign::Aside { text, speaker } => {
                let speaker = &world.cast[speaker];
                let Some(head) = self.frame.pixel(speaker.top()) else { return Ok(()) };
                let place = |width| kept_within(line_about(head, width + 1), window);
                self.write(
                    &self.text(world.text_bank(), text)?,
                    aside_colour(speaker.text_colour),
                    true,
                    place,
                )
            }
            Sign::Behaviour(number) => {
                let name = self.text(SYSTEM_BANK, BEHAVIOUR_TEXTS + i16::from(number))?;
                self.write(&name, WHITE, true, |width| {
                    line_from([10, window.bottom - 16], width + 1)
                })
            }
            Sign::Lightning | Sign::Shower => Ok(()),
        }
    }

    fn draw_icon(&mut self, sprite: i16, [x, y]: Pixel) -> Result<()> {
        let ([right, down], window) = (self.offset_of(sprite, false), self.frame.window);
        let at = [x + right, window.top + y + down];
        if sprite >= FIRST_PACKED_SPRITE {
            self.draw_packed(&*self.art.sprite(sprite)?, at, window);
            return Ok(());
        }
        self.draw_scalable(sprite, at, Scale::ONE, false, window).map(drop)
    }

    fn draw_number(&mut self, number: i32, position: Point) -> Result<()> {
        let Some(middle) = self.frame.pixel(position) else { return Ok(()) };
        self.write(number.to_string().as_bytes(), AMOUNT_COLOUR, false, |width| {
            line_about(middle, width)
        })
    }

    /// It turns about once a second.
    fn draw_item(&mut self, model: i16, area: Rect) -> Result<()> {
        let (centre, level) = ([area.left + 30, area.top + 30], Angle::ZERO);
        let projection = Projection::Perspective { centre, near: 128, focal: [200; 2] };
        let camera = item_camera(projection, 16_000);
        let time = self.world.clock.0.wrapping_add(self.staging.delay);
        let angles = [level, Angle::new(time.wrapping_mul(4).cast_signed()), level];
        let stage =
            Stage { light: item_light(), bank: Bank::Plain, fog: Fog::new(0, 0), clip: area };
        self.art
            .model(model)?
            .rigid(&camera, Placement { position: [0; 3], angles })
            .sketch(&stage, &mut self.sketch);
        self.art.frames.framed(&mut self.frame.canvas.surface(), area, |surface| {
            surface.fill(area, 0);
            let pages = Pages { models: self.texture, ..Pages::default() };
            self.sketch.draw(&mut surface.clipped(area), self.filler, pages);
        });
        self.sketch.clear();
        Ok(())
    }

    fn text(&self, bank: usize, id: i16) -> Result<Vec<u8>> {
        let line = self.art.texts.line(self.framing.language, bank, id)?;
        Ok(line.map(|line| line.text).unwrap_or_default())
    }

    /// Writes in the box that `place` gives for the text's width.
    fn write(
        &mut self,
        text: &[u8],
        colour: u8,
        has_shadow: bool,
        place: impl FnOnce(i32) -> Rect,
    ) -> Result<()> {
        let font = self.art.texts.font()?;
        let (area, mut surface) =
            (place(font.width(text, Spacing::MENU)), self.frame.canvas.surface());
        surface.set_clip(area.intersection(self.frame.window));
        let shadow = has_shadow.then_some((area.moved(DROP[0], DROP[1]), 0));
        for (Rect { left, top, .. }, colour) in shadow.into_iter().chain([(area, colour)]) {
            font.draw(&mut surface, left, top, text, colour, Spacing::MENU);
        }
        Ok(())
    }
}
