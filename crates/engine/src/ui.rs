//! The parts that menus and the games' own screens are made of.

mod frames;
mod menu;
mod passage;
pub(crate) mod plain_font;
mod plasma;
mod presses;
mod skin;

pub(crate) use menu::{Menu, Place, Row};
pub(crate) use passage::{Passage, brightest};
pub(crate) use plasma::Plasma;
pub(crate) use presses::{Pressed, Presses};
pub(crate) use skin::Label;
pub use skin::{Colours, Skin};
use vestige_asset::Palette;
use vestige_raster::{Canvas, Surface};

/// Lets `draw` work in the coordinates of the original screen, in the middle of a larger one.
pub(crate) fn in_the_middle(canvas: &mut Canvas, draw: impl FnOnce(&mut Surface)) {
    let (screen, whole) = (Canvas::ORIGINAL, canvas.bounds());
    if screen == whole {
        return draw(&mut canvas.surface());
    }
    let (x, y) = ((whole.width() - screen.width()) / 2, (whole.height() - screen.height()) / 2);
    let mut middle = Canvas::original();
    middle.surface().copy(canvas, screen.moved(x, y), 0, 0);
    draw(&mut middle.surface());
    canvas.surface().copy(&middle, screen, x, y);
}

/// The colours of a fade, `done` steps out of `steps` on the way.
pub(crate) fn blend(from: &Palette, to: &Palette, done: u32, steps: u32) -> Palette {
    let (steps, done) = (i64::from(steps.max(1)), i64::from(done.min(steps)));
    Palette(std::array::from_fn(|index| {
        std::array::from_fn(|part| {
            let (from, to) = (i64::from(from.0[index][part]), i64::from(to.0[index][part]));
            (from + (to - from) * done / steps) as u8
        })
    }))
}
