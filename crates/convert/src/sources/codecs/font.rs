//! A font as one PNG of 16 by 16 cells. In each, a black box gives a glyph's size and offset, and
//! its ink is white.

use vestige_asset::{Error, Image, Palette, Result};
use vestige_formats::adeline::font::{Font, Glyph};
use vestige_formats::adeline::sprite::{Drawing, Frame};

use super::sprite::bounds;
use crate::picture::indexed_png;
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::png::{Colour, LONGEST_SIDE, Picture, is_drawn};

const SIDE: usize = 16;
/// Left free in each cell, for a glyph to grow into.
const SPARE: usize = 8;
/// The box, the ink, and the two shades of the chequered ground.
const COLOURS: [[u8; 3]; 4] = [[0; 3], [255; 3], [40, 90, 200], [60, 120, 230]];

pub(super) const CODECS: &[Codec] = &[Codec::single("lba-font", unpack, pack)];

fn unpack(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let glyphs = Font::read(bytes)?.pictures;
    if glyphs.len() != SIDE * SIDE {
        return Err(Error::unsupported(format!("the font has {} glyphs, not 256", glyphs.len())));
    }
    let reach = |edge: fn(Frame) -> [u8; 2]| {
        let reaches = glyphs.iter().map(|glyph| edge(glyph.frame()).map(usize::from).iter().sum());
        reaches.max().unwrap_or(0_usize) + SPARE
    };
    let (across, down) = (reach(|frame| [frame.x, frame.w]), reach(|frame| [frame.y, frame.h]));
    if SIDE * across.max(down) > LONGEST_SIDE {
        return Err(Error::unsupported("its glyphs are too large for one picture"));
    }
    let width = SIDE * across;
    let ground = |at: usize| 2 + ((at % width / across + at / width / down) % 2) as u8;
    let mut sheet: Vec<u8> = (0..width * SIDE * down).map(ground).collect();
    for (code, glyph) in glyphs.iter().enumerate() {
        let Frame { w, x, y, .. } = glyph.frame();
        let (left, top) =
            (code % SIDE * across + usize::from(x), code / SIDE * down + usize::from(y));
        for (at, is_ink) in glyph.ink().into_iter().enumerate() {
            sheet[(top + at / usize::from(w)) * width + left + at % usize::from(w)] = is_ink.into();
        }
    }
    let mut palette = Palette::BLACK;
    palette.load(COLOURS.as_flattened());
    Ok(vec![File::new(".png", indexed_png(&sheet, width, &palette)?)])
}

/// Whether a pixel is ink, or `None` if it is outside the box. Any grey counts as black or white.
fn ink(colour: Colour) -> Option<bool> {
    let [r, g, b, _] = colour;
    (is_drawn(colour) && r.max(g).max(b) - r.min(g).min(b) < 64).then_some(g >= 128)
}

fn pack(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let picture = Picture::read(files.need(".png")?)?;
    if !picture.width.is_multiple_of(SIDE) || !picture.height.is_multiple_of(SIDE) {
        return Err(picture.wrong_size("16 by 16 cells of one size"));
    }
    let original = context.original().and_then(|bytes| Font::read(bytes).ok());
    let (pixels, across, down) = (picture.colours(), picture.width / SIDE, picture.height / SIDE);
    let glyph = |code: usize| {
        let corner = code / SIDE * down * picture.width + code % SIDE * across;
        let pixel = |at: usize| ink(pixels[corner + at / across * picture.width + at % across]);
        let cell: Vec<Option<bool>> = (0..across * down).map(pixel).collect();
        if cell.iter().all(Option::is_none) {
            // A glyph without rows may still have a width, which no box can show.
            let before = original.as_ref().and_then(|font| font.pictures.get(code));
            return before
                .filter(|glyph| glyph.frame().area() == 0)
                .cloned()
                .unwrap_or_else(nothing);
        }
        glyph_in(&cell, across).unwrap_or_else(|| {
            let message =
                "expected a box of at most 255 by 255 pixels, near the corner of its cell";
            context.mistake(Error::mistake(message).within(format!("glyph {code}")));
            nothing()
        })
    };
    (0..SIDE * SIDE).map(glyph).collect::<Font>().to_bytes()
}

/// The games cannot draw a glyph without rows.
fn nothing() -> Glyph {
    Glyph::new(&Image::indexed(1, 1, vec![0], None), 0, 0).unwrap_or_default()
}

fn glyph_in(cell: &[Option<bool>], across: usize) -> Option<Glyph> {
    let marks: Vec<bool> = cell.iter().map(Option::is_some).collect();
    let ((x, y), (width, height)) = bounds(&marks, across);
    let pixel =
        |at: usize| u8::from(cell[(y + at / width) * across + x + at % width] == Some(true));
    let image = Image::indexed(width, height, (0..width * height).map(pixel).collect(), None);
    Glyph::new(&image, x.try_into().ok()?, y.try_into().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::Game;

    use super::*;
    use crate::sources::testing::Bench;

    #[test]
    fn the_sheet_alone_gives_every_size_and_offset() {
        let glyph = |code: usize| {
            let (width, height) = (1 + code % 13, 1 + code % 7);
            let ink = (0..width * height).map(|at| u8::from(at * code % 5 == 1)).collect();
            Glyph::new(&Image::indexed(width, height, ink, None), code as u8 % 3, code as u8 % 11)
                .unwrap()
        };
        let font = (0..256).map(glyph).collect::<Font>().to_bytes().unwrap();
        let bench = Bench::new("lba-font", Game::Lba1);
        assert_eq!(bench.pack(bench.unpack(&[&font])).bytes(), font);
    }
}
