//! Lines of text in the games' font. A byte is the number of a glyph.

use vestige_formats::adeline::font;

use crate::Surface;
use crate::sprite::Sprite;

/// The room left between letters and between words, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spacing {
    /// After every glyph, the last included.
    pub gap: i32,
    /// The width of a space, which has no gap after it.
    pub space: i32,
}

impl Spacing {
    /// Both games' menus and captions.
    pub const MENU: Self = Self { gap: 2, space: 8 };
    /// Both games' dialogue, before its lines are justified.
    pub const DIALOGUE: Self = Self { gap: 2, space: 7 };
}

/// A font made ready to draw.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Font {
    glyphs: Vec<Sprite>,
}

impl Font {
    /// A byte that `font` has no glyph for draws nothing.
    pub fn new(font: &font::Font) -> Self {
        Self { glyphs: font.pictures.iter().take(256).map(Sprite::new).collect() }
    }

    /// How far `text` moves the pen. A zero byte ends it.
    pub fn width(&self, text: &[u8], spacing: Spacing) -> i32 {
        letters(text).map(|letter| self.advance(letter, spacing)).fold(0, i32::saturating_add)
    }

    /// Draws `text` with its top left corner at `x`, `y`, and gives the column after it.
    pub fn draw(
        &self,
        surface: &mut Surface,
        x: i32,
        y: i32,
        text: &[u8],
        colour: u8,
        spacing: Spacing,
    ) -> i32 {
        letters(text).fold(x, |x, letter| {
            if let Some(glyph) = self.glyph(letter) {
                glyph.draw_shape(surface, x, y, colour);
            }
            x.saturating_add(self.advance(letter, spacing))
        })
    }

    /// The font has a filler where the space would be.
    fn glyph(&self, letter: u8) -> Option<&Sprite> {
        self.glyphs.get(usize::from(letter)).filter(|_| letter != b' ')
    }

    fn advance(&self, letter: u8, spacing: Spacing) -> i32 {
        match letter {
            b' ' => spacing.space,
            _ => self.glyph(letter).map_or(0, |glyph| glyph.frame().width()) + spacing.gap,
        }
    }
}

fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().copied().take_while(|&letter| letter != 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sprite::tests::{drawn, sketch};

    const TIGHT: Spacing = Spacing { gap: 1, space: 3 };

    /// `!` is a bar, set one to the right and one down. All before it are a corner.
    fn font() -> Font {
        let corner = font::Glyph::new(&sketch(&["11", "1."]), 0, 0).unwrap();
        let bar = font::Glyph::new(&sketch(&["1"]), 1, 1).unwrap();
        Font::new(&std::iter::repeat_n(corner, 33).chain([bar]).collect())
    }

    #[test]
    fn an_offset_moves_a_glyph_but_not_the_pen_and_a_space_is_not_drawn() {
        let line =
            drawn(11, 2, |on| assert_eq!(font().draw(on, 0, 0, b"\x01! \x01", 7, TIGHT), 11));
        assert_eq!(line, ["77......77.", "7...7...7.."]);
    }

    #[test]
    fn a_width_counts_the_last_gap_and_stops_at_a_zero() {
        assert_eq!(font().width(b"\x01! \x01\0!!", TIGHT), 11);
        assert_eq!(font().width(b"z", TIGHT), 1);
    }
}
