//! How a game's menus look.

use std::sync::Arc;

use vestige_asset::Palette;
use vestige_formats::adeline::palette::Shaded;
use vestige_formats::adeline::text::CodePage;
use vestige_raster::sprite::Sprite;
use vestige_raster::text::{Font, Spacing};
use vestige_raster::{Canvas, Rect, Surface};

use super::plain_font;

/// The font, picture and colours of a game's menus.
#[derive(Debug, Clone)]
pub struct Skin {
    /// Without one, our own letters serve.
    pub font: Option<Arc<Font>>,
    /// Behind the main menu, at the original size.
    pub backdrop: Arc<Canvas>,
    /// In ramps of sixteen shades, each from dark to light.
    pub palette: Palette,
    /// Which of them is for what.
    pub colours: Colours,
    /// The row of pixels that the main menu is about.
    pub menu_middle: i32,
    /// Whether boxes have round corners.
    pub is_rounded: bool,
    /// The tables that darken a colour. Without them, it goes down its ramp.
    pub shading: Option<Arc<Shaded>>,
    /// The sign that there is more to read. Without one, a triangle serves.
    pub more: Option<Arc<Sprite>>,
}

/// Indices into a [`Skin`]'s palette.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colours {
    /// Letters.
    pub text: u8,
    /// The top and left of a box.
    pub light_edge: u8,
    /// Its bottom and right.
    pub dark_edge: u8,
    /// The first shade of the fire behind the chosen row.
    pub chosen: u8,
    /// The same for a name.
    pub name: u8,
    /// The same for the full part of a bar.
    pub bar: u8,
    /// Behind the chosen item or behaviour.
    pub selected: u8,
    /// By how many shades the picture is darkened behind a row of a menu.
    pub menu_shade: u8,
    /// The same behind a dialogue.
    pub pane_shade: u8,
}

impl Colours {
    /// The first game's, which our own palette follows.
    pub(crate) const USUAL: Self = Self {
        text: 15,
        light_edge: 79,
        dark_edge: 73,
        chosen: 64,
        name: 112,
        bar: 80,
        selected: 68,
        menu_shade: 4,
        pane_shade: 3,
    };
}

/// Words on a screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Label {
    /// From the game's text, in its font's letters.
    Game(Vec<u8>),
    /// From us or the player.
    Plain(String),
}

impl<T: Into<String>> From<T> for Label {
    fn from(text: T) -> Self {
        Self::Plain(text.into())
    }
}

impl Default for Skin {
    /// Our own: an evening sky over hills.
    fn default() -> Self {
        const TINTS: [[u16; 3]; 8] = [
            [255, 255, 255],
            [150, 140, 235],
            [70, 150, 140],
            [255, 255, 255],
            [110, 200, 255],
            [255, 150, 70],
            [255, 255, 255],
            [150, 235, 130],
        ];
        let shade =
            |index: usize| TINTS[index / 16 % 8].map(|top| (top * (index as u16 % 16) / 15) as u8);
        let mut backdrop = Canvas::original();
        let width = backdrop.width();
        for (index, pixel) in backdrop.pixels_mut().iter_mut().enumerate() {
            *pixel = evening(index % width, index / width);
        }
        let palette = Palette(std::array::from_fn(shade));
        Self::square(backdrop, palette)
    }
}

fn evening(x: usize, y: usize) -> u8 {
    const DITHER: [[usize; 2]; 2] = [[0, 2], [3, 1]];
    let crest = |hill: usize| {
        let along = x as f32 / (90.0 - 15.0 * hill as f32) + 2.0 * hill as f32;
        330.0 + 45.0 * hill as f32 + 22.0 * along.sin() + 9.0 * (2.3 * along).sin()
    };
    match (0..3).rev().find(|&hill| y as f32 > crest(hill)) {
        Some(hill) => 32 + 8 - 2 * hill as u8,
        None => 16 + 3 + ((y / 10 + DITHER[y % 2][x % 2]) / 4) as u8,
    }
}

impl Skin {
    /// From the top of the games' letters to the middle of their line.
    const HALF_LINE: i32 = 18;

    /// In the first game's manner, and with no font.
    pub(crate) fn square(backdrop: Canvas, palette: Palette) -> Self {
        let (backdrop, colours) = (backdrop.into(), Colours::USUAL);
        Self {
            font: None,
            backdrop,
            palette,
            colours,
            menu_middle: 200,
            is_rounded: false,
            shading: None,
            more: None,
        }
    }

    /// By how many columns `label` is too long for `area`.
    pub(crate) fn overflow(&self, label: &Label, area: Rect) -> i32 {
        const MARGINS: i32 = 16;
        match (&self.font, label) {
            (Some(font), Label::Game(letters)) => {
                (font.width(letters, Spacing::MENU) + MARGINS - area.width()).max(0)
            }
            _ => 0,
        }
    }

    /// Writes in the middle of `area`.
    pub(crate) fn write(&self, surface: &mut Surface, area: Rect, label: &Label) {
        // Our own letters are thin, and need an edge against the fire.
        if self.font.is_none() {
            self.write_in(surface, area.moved(1, 1), label, 0);
        }
        self.write_in(surface, area, label, self.colours.text);
    }

    /// The same with a shadow, to stand on a picture.
    pub(crate) fn write_heading(&self, surface: &mut Surface, area: Rect, label: &Label) {
        let depth = if self.font.is_some() { 4 } else { 2 };
        self.write_in(surface, area.moved(depth, depth), label, 0);
        self.write(surface, area, label);
    }

    fn write_in(&self, surface: &mut Surface, area: Rect, label: &Label, colour: u8) {
        let (x, y) = ((area.left + area.right) / 2, (area.top + area.bottom) / 2);
        let page = CodePage::default();
        let (letters, text) = match label {
            Label::Game(letters) => (Some(letters.clone()), page.decode(letters)),
            Label::Plain(text) => (self.spelt(&page, text, area.width()), text.clone()),
        };
        if let Some((font, letters)) = self.font.as_ref().zip(letters) {
            let left = x - font.width(&letters, Spacing::MENU) / 2;
            font.draw(surface, left, y - Self::HALF_LINE, &letters, colour, Spacing::MENU);
        } else {
            let text = plain_font::fitted(&text, area.width() - plain_font::WIDTH);
            let left = x - text.chars().count() as i32 * plain_font::WIDTH / 2;
            plain_font::draw(surface, left, y - plain_font::HEIGHT / 2, &text, colour);
        }
    }

    /// `text` in the game's letters, if the font has them all and they fit.
    fn spelt(&self, page: &CodePage, text: &str, room: i32) -> Option<Vec<u8>> {
        let (font, letters) = (self.font.as_ref()?, page.encode(text).ok()?);
        let is_there = |letter: &u8| font.width(&[*letter], Spacing { gap: 0, space: 1 }) > 0;
        (letters.iter().all(is_there) && font.width(&letters, Spacing::MENU) < room)
            .then_some(letters)
    }
}
