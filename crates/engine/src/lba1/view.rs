//! The picture of a scene. It is made from the [`World`] alone, and never changes it.
//!
//! The room is drawn first. Actors, extras and shadows follow from back to front, and after each
//! the bricks that stand before it are brought back. Overlays come last.

mod art;
mod order;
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
use crate::picture::{Framing, Outliner, kept_within};

/// What the close view shows, from the feet of the camera's subject.
const CLOSE_UP: Rect = Rect::sized(-160, -140, 320, 200);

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

    fn draw_outlines(&mut self) {
        let (world, bounds) = (self.world, self.canvas.bounds());
        let pixel = &|point| Some(enlarged(world.camera.pixel(point), bounds));
        Outliner { surface: self.canvas.surface(), pixel }.draw(world);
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
