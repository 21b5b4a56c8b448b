//! What a tiny game is painted with. Each kind of thing has a colour of its own.

use vestige_asset::Image;
use vestige_formats::adeline::font::{Font, Glyph};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::sprite::{Bank, Brick, Sprite};
use vestige_raster::{Canvas, Rect};

pub(crate) const BRICK: u8 = 1;
pub(crate) const SHADOW: u8 = 2;
pub(crate) const BODY: u8 = 3;
pub(crate) const SPRITE: u8 = 4;

pub(crate) fn patch(width: usize, height: usize, colour: u8) -> Image {
    Image::indexed(width, height, vec![colour; width * height], None)
        .masked(vec![true; width * height])
}

pub(crate) fn bank(pictures: &[Image]) -> Vec<u8> {
    let sprites = pictures.iter().map(|image| Sprite::new(image, 0, 0).unwrap());
    sprites.collect::<Bank<_>>().to_bytes().unwrap()
}

/// Its one block is solid, has this ground code, and is made of [`brick`].
pub(crate) fn one_block(ground: u8) -> Vec<u8> {
    let block = Block::new([1; 3], vec![Piece { shape: 1, ground, brick: 1 }]).unwrap();
    Library { blocks: [block].into_iter().collect(), has_end_offset: false }.to_bytes().unwrap()
}

/// It fills the whole box of a cell.
pub(crate) fn brick() -> Vec<u8> {
    let value = Sprite::new(&patch(48, 38, BRICK), 0, 0).unwrap();
    Brick { value, spare: Vec::new() }.to_bytes().unwrap()
}

/// Each letter is 8 pixels square.
pub(crate) fn font() -> Vec<u8> {
    let font: Font = (0..256).map(|_| Glyph::new(&patch(8, 8, 1), 0, 0).unwrap()).collect();
    font.to_bytes().unwrap()
}

/// The box around all pixels of a colour.
pub(crate) fn area_of(canvas: &Canvas, colour: u8) -> Rect {
    let places = (0..).zip(canvas.pixels()).filter(|(_, pixel)| **pixel == colour);
    let width = canvas.width() as i32;
    Rect::around(places.map(|(at, _)| [at % width, at / width]))
}
