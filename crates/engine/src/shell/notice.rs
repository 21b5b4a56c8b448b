//! Words laid over any picture: the console's, and short messages to the player.

use vestige_asset::Palette;
use vestige_raster::{Canvas, Rect};

use crate::Picture;
use crate::ui::plain_font;

const MARGIN: i32 = 6;

/// A message that goes away by itself. It has no effect on the game.
#[derive(Debug, Clone, Default)]
pub(super) struct Notice {
    text: String,
    ticks_left: usize,
}

impl Notice {
    /// It stays for as long as it takes to read.
    pub(super) fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { ticks_left: 75 + 3 * text.len(), text }
    }

    pub(super) fn step(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    pub(super) fn draw(&self, picture: &mut Picture) {
        if self.ticks_left > 0 {
            write_band(picture, Edge::Bottom, std::slice::from_ref(&self.text));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Edge {
    Top,
    Bottom,
}

/// Writes across the picture, in the lightest colour that it has on the darkest.
pub(super) fn write_band(picture: &mut Picture, edge: Edge, paragraphs: &[String]) {
    make_square(picture);
    let bounds = picture.canvas.bounds();
    let wrapped = |text: &String| plain_font::wrapped(text, bounds.width() - 2 * MARGIN);
    let lines: Vec<String> = paragraphs.iter().flat_map(wrapped).collect();
    let height = lines.len() as i32 * plain_font::HEIGHT + 2 * MARGIN;
    let top = match edge {
        Edge::Top => 0,
        Edge::Bottom => bounds.height() - height,
    };
    let (dark, light) = extremes(&picture.palette);
    let mut surface = picture.canvas.surface();
    surface.fill(Rect::sized(0, top, bounds.width(), height), dark);
    for (line, y) in lines.iter().zip((top + MARGIN..).step_by(plain_font::HEIGHT as usize)) {
        plain_font::draw(&mut surface, MARGIN, y, line, light);
    }
}

/// Brings a stretched picture to the original size, so that it can be written on.
pub(super) fn make_square(picture: &mut Picture) {
    if !picture.is_stretched() || picture.canvas.pixels().is_empty() {
        return;
    }
    let small = std::mem::replace(&mut picture.canvas, Canvas::original());
    let (width, height) = (picture.canvas.width(), picture.canvas.height());
    for (index, pixel) in picture.canvas.pixels_mut().iter_mut().enumerate() {
        let (x, y) =
            (index % width * small.width() / width, index / width * small.height() / height);
        *pixel = small.pixels()[y * small.width() + x];
    }
}

fn extremes(palette: &Palette) -> (u8, u8) {
    let brightness = |index: &u8| {
        palette.0[usize::from(*index)].iter().map(|&part| u32::from(part)).sum::<u32>()
    };
    let all = || 0..=u8::MAX;
    (all().min_by_key(brightness).unwrap_or(0), all().max_by_key(brightness).unwrap_or(0))
}
