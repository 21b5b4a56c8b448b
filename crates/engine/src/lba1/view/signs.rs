//! Words, numbers and small pictures over the scene. Those with a fixed place keep to the top left
//! corner, however large the picture is.

use vestige_asset::Result;
use vestige_raster::Rect;
use vestige_raster::lba1::{Angle, Camera, Figure, Placement, Pose};
use vestige_raster::text::Spacing;

use super::Frame;
use crate::lba1::{Item, Lba1, Overlay, Sign};
use crate::picture::{
    AMOUNT_COLOUR, COUNT_COLOUR, WHITE, aside_colour, kept_within, line_about, line_from,
};

const CREDIT_HEIGHT: usize = 40;
/// The middle of the left end of the purse's number.
const PURSE: [i32; 2] = [30, 20];
const ITEM_BOX: Rect = Rect::new(10, 10, 69, 69);
/// The light sides and the dark.
const ITEM_BORDER: [u8; 2] = [79, 73];

impl Frame<'_> {
    pub(super) fn draw_credits(&mut self) {
        for (&text, y) in self.world.display.credits.iter().zip((0..).step_by(CREDIT_HEIGHT)) {
            let ([x, y], bounds) = (self.enlarged([0, y]), self.canvas.bounds());
            let area = Rect { left: x, top: y, ..bounds };
            let outcome = self.text(text).and_then(|text| self.write(&text, WHITE, |_| area));
            self.note(outcome.map(drop));
        }
    }

    pub(super) fn draw_overlays(&mut self) {
        let mut last_area = self.canvas.bounds();
        for overlay in self.world.overlays.iter() {
            let drawn = self.draw_overlay(overlay, last_area);
            self.note(drawn.map(|area| last_area = area));
        }
    }

    /// Gives the box that it was cut to.
    fn draw_overlay(&mut self, overlay: &Overlay, last_area: Rect) -> Result<Rect> {
        let (world, bounds) = (self.world, self.canvas.bounds());
        match overlay.sign {
            Sign::Sprite { sprite, pixel } => self.draw_sprite(sprite, pixel),
            Sign::SpriteOverHero(sprite) => {
                self.draw_sprite(sprite, self.pixel(world.cast.hero().top()))
            }
            Sign::Amount { amount, position } => {
                let (text, middle) = (amount.to_string(), self.pixel(position));
                self.write(text.as_bytes(), AMOUNT_COLOUR, |width| line_about(middle, width))
            }
            Sign::Purse { from, to } => {
                let count = overlay.count::<Lba1>([from, to], world.clock).to_string();
                self.write(count.as_bytes(), COUNT_COLOUR, |width| line_from(PURSE, width))
            }
            Sign::Aside { text, speaker } => {
                let speaker = &world.cast[speaker];
                let (head, colour) = (self.pixel(speaker.top()), aside_colour(speaker.text_colour));
                let place = |width: i32| kept_within(line_about(head, width + 1), bounds);
                self.write(&self.text(text)?, colour, place)
            }
            Sign::Item(item) => {
                // The original blanks the box while it still cuts all to the last overlay's.
                self.canvas.surface().fill(ITEM_BOX.intersection(last_area), 0);
                self.draw_item(item).map(|()| ITEM_BOX)
            }
        }
    }

    fn draw_sprite(&mut self, number: i16, at: [i32; 2]) -> Result<Rect> {
        let (sprite, area) = self.place_sprite(number, at)?;
        sprite.draw(&mut self.canvas.surface().clipped(area), area.left, area.top);
        Ok(area)
    }

    fn draw_item(&mut self, item: Item) -> Result<()> {
        let camera = Camera::perspective([40, 40], 128, [200; 2]).aimed(
            [0; 3],
            [60, 0, 0].map(Angle::new),
            16_000,
        );
        let angles = [Angle::ZERO, self.world.display.item_angle, Angle::ZERO];
        let (model, placement) = (self.art.item(item)?, Placement { position: [0; 3], angles });
        let (figure, detail) = (
            Figure::new(&model, &Pose::rest(&model), placement, &camera, self.light())?,
            self.framing.detail,
        );
        let mut surface = self.canvas.surface();
        figure.draw(&mut surface.clipped(ITEM_BOX), detail);
        surface.outline(ITEM_BOX, ITEM_BORDER[0], ITEM_BORDER[1]);
        Ok(())
    }

    fn text(&self, id: i16) -> Result<Vec<u8>> {
        let line = self.art.texts.line(self.framing.language, self.world.display.text_bank, id)?;
        Ok(line.unwrap_or_default().text)
    }

    /// Writes in the box that `place` gives for the text's width, and gives that box.
    fn write(&mut self, text: &[u8], colour: u8, place: impl FnOnce(i32) -> Rect) -> Result<Rect> {
        let font = self.art.texts.font()?;
        let area = place(font.width(text, Spacing::MENU));
        font.draw(
            &mut self.canvas.surface().clipped(area),
            area.left,
            area.top,
            text,
            colour,
            Spacing::MENU,
        );
        Ok(area)
    }
}
