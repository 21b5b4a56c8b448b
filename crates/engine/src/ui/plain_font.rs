//! Letters of our own, for when no game is open or its font will not do.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_10X20;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use vestige_raster::Surface;

pub(crate) const WIDTH: i32 = FONT_10X20.character_size.width as i32;
pub(crate) const HEIGHT: i32 = FONT_10X20.character_size.height as i32;

/// Draws one line with its top left corner at `x`, `y`.
pub(crate) fn draw(surface: &mut Surface, x: i32, y: i32, text: &str, colour: u8) {
    let style = MonoTextStyle::new(&FONT_10X20, BinaryColor::On);
    let line = Text::with_baseline(text, Point::new(x, y), style, Baseline::Top);
    let Ok(_) = line.draw(&mut Pen { surface, colour });
}

/// As much of `text` as fits in `width` pixels, keeping both ends.
pub(crate) fn fitted(text: &str, width: i32) -> String {
    const GAP: [char; 3] = ['.'; 3];
    let (mut letters, room) = (text.chars().collect::<Vec<_>>(), (width / WIDTH).max(5) as usize);
    if letters.len() > room {
        let kept = (room - GAP.len()) / 2;
        letters.splice(kept..letters.len() - kept, GAP);
    }
    letters.into_iter().collect()
}

/// `text` broken into lines of at most `width` pixels.
pub(crate) fn wrapped(text: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| fitted(word, width)) {
        match lines.last_mut() {
            Some(line) if (line.len() + 1 + word.len()) as i32 * WIDTH <= width => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word),
        }
    }
    lines
}

struct Pen<'a, 'b> {
    surface: &'a mut Surface<'b>,
    colour: u8,
}

impl OriginDimensions for Pen<'_, '_> {
    fn size(&self) -> Size {
        let bounds = self.surface.bounds();
        Size::new(bounds.width() as u32, bounds.height() as u32)
    }
}

impl DrawTarget for Pen<'_, '_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        pixels.into_iter().for_each(|Pixel(at, _)| self.surface.plot(at.x, at.y, self.colour));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_or_broken() {
        assert_eq!(fitted("/home/someone/games/lba", 11 * WIDTH), "/hom.../lba");
        assert_eq!(wrapped("one two  three", 7 * WIDTH), ["one two", "three"]);
    }
}
