//! The picture of a scene. It is made from the [`World`] alone, and never changes it.
//!
//! The room is drawn first. Actors, extras and shadows follow from back to front, and after each
//! the bricks that stand before it are brought back. Overlays come last.

mod art;
mod order;
mod outlines;
mod signs;
#[cfg(test)]
mod tests;
mod things;

pub(super) use art::Art;
pub(super) use order::Leftovers;
use vestige_asset::{Error, Result};
use vestige_raster::lba1::{self as raster, Angle, Light};
use vestige_raster::room::{Style, View};
use vestige_raster::{Canvas, Rect};

use super::{Point, World};
use crate::settings::{Detail, Language, Shadows};

const WHITE: u8 = 15;
/// What the close view shows, from the feet of the camera's subject.
const CLOSE_UP: Rect = Rect::sized(-160, -140, 320, 200);

/// What a picture is to show. The default is the original's screen at its best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Framing {
    /// Width and height. A larger picture shows more of the room around the original's view.
    pub size: (usize, usize),
    /// How finely polygons are shaded.
    pub detail: Detail,
    /// What casts a shadow.
    pub shadows: Shadows,
    /// Of asides and credits.
    pub language: Language,
    /// Whether the hero is in it, with his shadow.
    pub has_hero: bool,
    /// Whether the overlays are.
    pub has_overlays: bool,
    /// Whether zones, the actors' boxes and the points of Tracks are outlined.
    pub has_outlines: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            size: (Canvas::ORIGINAL.width() as usize, Canvas::ORIGINAL.height() as usize),
            detail: Detail::High,
            shadows: Shadows::All,
            language: Language::English,
            has_hero: true,
            has_overlays: true,
            has_outlines: false,
        }
    }
}

/// A picture of a scene.
pub(crate) struct Frame<'a> {
    /// Its pixels.
    pub canvas: Canvas,
    /// Why things were left out of it. They come again with every frame.
    pub faults: Vec<Error>,
    world: &'a World,
    art: &'a Art,
    framing: Framing,
    bricks: View,
    /// What shows through a brick that is brought back.
    background: Canvas,
}

impl<'a> Frame<'a> {
    /// Draws the whole scene.
    pub(crate) fn new(world: &'a World, art: &'a Art, framing: Framing) -> Self {
        let mut canvas = Canvas::new(framing.size.0, framing.size.1);
        let bricks = View::new(&world.stage.room, world.camera.cell, canvas.bounds(), Style::LBA1);
        let faults = art.load_bricks(&bricks).err().into_iter().collect();
        if !world.display.hides_room {
            canvas.draw_in_bands(|band| bricks.draw(band, &art.bricks));
        }
        let background = canvas.clone();
        let mut frame = Self { canvas, faults, world, art, framing, bricks, background };
        frame.draw_credits();
        frame.draw_things();
        if framing.has_outlines {
            frame.draw_outlines();
        }
        if framing.has_overlays {
            frame.draw_overlays();
        }
        frame
    }

    /// Where a point of the world is in this picture.
    pub(crate) fn pixel(&self, point: Point) -> [i32; 2] {
        self.enlarged(self.world.camera.pixel(point))
    }

    /// The 320 by 200 pixels that are shown while the game is zoomed.
    pub(crate) fn close_up(&self) -> Canvas {
        let [x, y] = self.pixel(self.world.cast[self.world.camera.subject].position);
        let part = kept_within(CLOSE_UP.moved(x, y), self.canvas.bounds());
        let mut close_up = Canvas::new(part.width() as usize, part.height() as usize);
        close_up.surface().copy(&self.canvas, part, 0, 0);
        close_up
    }

    fn enlarged(&self, pixel: [i32; 2]) -> [i32; 2] {
        enlarged(pixel, self.canvas.bounds())
    }

    fn camera(&self) -> raster::Camera {
        let camera = self.world.camera.projection();
        raster::Camera { centre: self.enlarged(camera.centre), ..camera }
    }

    fn light(&self) -> Light {
        let [elevation, direction] = self.world.display.light;
        self.camera().light([elevation, direction, Angle::ZERO])
    }

    fn note(&mut self, outcome: Result<()>) {
        self.faults.extend(outcome.err());
    }
}

/// Where a pixel of the original's screen is in a picture with these `bounds`.
fn enlarged([x, y]: [i32; 2], bounds: Rect) -> [i32; 2] {
    let original = Canvas::ORIGINAL;
    [x + bounds.width() / 2 - original.width() / 2, y + bounds.height() / 2 - original.height() / 2]
}

/// `area` moved no further than it takes to lie in `bounds`. If it is too large, its top left does.
fn kept_within(area: Rect, bounds: Rect) -> Rect {
    let area = area.moved((bounds.right - area.right).min(0), (bounds.bottom - area.bottom).min(0));
    area.moved((bounds.left - area.left).max(0), (bounds.top - area.top).max(0))
}
