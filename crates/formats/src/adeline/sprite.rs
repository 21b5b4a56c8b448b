//! Small pictures with holes in them: bricks, and banks of sprites.

mod bank;
mod tables;

pub use bank::{Bank, Drawing, Frame};
pub use tables::{Bounds, Sequence, read_boxes, read_index};
use vestige_asset::{Asset, Document, Error, Image, Pixels, Result, Source, json};

use super::oddity::left_over;
use super::padded::Padded;
use super::runs::Line;
use super::wire::{Reader, Wire, Writer};

/// A run-length coded picture, in which any index may be drawn.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Sprite {
    frame: Frame,
    rows: Vec<Line<u8>>,
}

/// One bare sprite, placed inside a cell of 48 by 38.
pub type Brick = Padded<Sprite>;

impl Sprite {
    /// Encodes an indexed picture of at most 255 by 255, to be drawn at `x`, `y`.
    pub fn new(image: &Image, x: u8, y: u8) -> Result<Self> {
        let (frame, pixels) = drawn_pixels(image, x, y)?;
        let row = |y: usize| Line::new(&pixels[y * image.width..][..image.width]);
        Ok(Self { frame, rows: (0..image.height).map(row).collect() })
    }
}

impl Wire for Sprite {
    fn get(reader: &mut Reader) -> Result<Self> {
        let frame = Frame::get(reader)?;
        Ok(Self { frame, rows: (0..frame.h).map(|_| Line::get(reader)).collect::<Result<_>>()? })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&self.frame)?;
        writer.list(&self.rows)
    }
}

impl Drawing for Sprite {
    fn frame(&self) -> Frame {
        self.frame
    }

    fn to_image(&self) -> Image {
        let (width, height) = self.frame.size();
        let (mut indices, mut opaque) = (vec![0; width * height], vec![false; width * height]);
        for (y, row) in self.rows.iter().enumerate() {
            row.paint(width, |x, index| {
                (indices[y * width + x], opaque[y * width + x]) = (index, true);
            });
        }
        Image::indexed(width, height, indices, None).masked(opaque)
    }

    fn has_ragged_rows(&self) -> bool {
        self.rows.iter().any(|row| row.len() != usize::from(self.frame.w))
    }
}

/// An uncoded picture, which LBA2 can scale. Index 0 is not drawn.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct RawSprite {
    frame: Frame,
    pixels: Vec<u8>,
}

impl RawSprite {
    /// Takes an indexed picture of at most 255 by 255, to be drawn at `x`, `y`.
    pub fn new(image: &Image, x: u8, y: u8) -> Result<Self> {
        let (frame, pixels) = drawn_pixels(image, x, y)?;
        Ok(Self { frame, pixels: pixels.into_iter().map(Option::unwrap_or_default).collect() })
    }
}

impl Wire for RawSprite {
    fn get(reader: &mut Reader) -> Result<Self> {
        let frame = Frame::get(reader)?;
        Ok(Self { frame, pixels: reader.cursor.take(frame.area())?.to_vec() })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&self.frame)?;
        writer.bytes.extend(&self.pixels);
        Ok(())
    }
}

impl Drawing for RawSprite {
    fn frame(&self) -> Frame {
        self.frame
    }

    fn to_image(&self) -> Image {
        let (width, height) = self.frame.size();
        let opaque = self.pixels.iter().map(|&index| index != 0).collect();
        Image::indexed(width, height, self.pixels.clone(), None).masked(opaque)
    }

    fn has_ragged_rows(&self) -> bool {
        false
    }
}

/// The header for `image`, and its indices where they are drawn.
pub(super) fn drawn_pixels(image: &Image, x: u8, y: u8) -> Result<(Frame, Vec<Option<u8>>)> {
    let (Ok(w), Ok(h)) = (image.width.try_into(), image.height.try_into()) else {
        return Err(Error::unsupported("a sprite cannot pass 255 by 255 pixels")
            .advise("Make the picture smaller"));
    };
    let Pixels::Indexed { indices, .. } = &image.pixels else {
        return Err(Error::unsupported("a sprite cannot have true colours")
            .advise("Save the picture with the game's palette"));
    };
    let is_drawn = |at: usize| image.opaque.as_ref().is_none_or(|opaque| opaque[at]);
    let pixels = indices.iter().enumerate().map(|(at, &index)| is_drawn(at).then_some(index));
    Ok((Frame { w, h, x, y }, pixels.collect()))
}

/// Reads a [`Brick`].
pub fn read_brick(source: &Source) -> Result<Document> {
    let Brick { value: brick, spare } = Brick::read(&source.all()?)?;
    let Frame { w, h, x, y } = brick.frame;
    let ragged = brick.has_ragged_rows().then(|| "the rows do not all fit the width".to_owned());
    let fields = move || json!({ "w": w, "h": h, "x": x, "y": y });
    Ok(Document::new(Asset::Images(vec![brick.to_image()]), fields)
        .with_oddities(ragged.into_iter().chain(left_over(spare.len()))))
}

/// Reads a bank of [`Sprite`]s.
pub fn read(source: &Source) -> Result<Document> {
    Bank::<Sprite>::document(source, "sprite")
}

/// Reads a bank of [`RawSprite`]s.
pub fn read_raw(source: &Source) -> Result<Document> {
    Bank::<RawSprite>::document(source, "sprite")
}

#[cfg(test)]
mod tests {
    use super::*;

    const BRICK: [u8; 13] = [3, 2, 5, 6, 2, 0x00, 0x81, 0, 2, 0x41, 8, 9, 0x00];

    fn picture() -> Image {
        Image::indexed(3, 2, vec![0, 0, 0, 8, 9, 0], None)
            .masked(vec![false, true, true, true, true, false])
    }

    #[test]
    fn a_painted_index_0_is_not_a_hole() {
        let brick = Brick::read(&BRICK).unwrap();
        assert_eq!(brick.value.to_image(), picture());
        assert_eq!(Brick::from(Sprite::new(&picture(), 5, 6).unwrap()).to_bytes().unwrap(), BRICK);
    }

    #[test]
    fn a_row_that_is_too_long_is_clipped_and_reported() {
        let document = read_brick(&vec![1, 2, 0, 0, 1, 0x82, 7, 1, 0x00].into()).unwrap();
        let Asset::Images(images) = document.asset else { panic!("no picture") };
        assert_eq!(images, [Image::indexed(1, 2, vec![7, 0], None).masked(vec![true, false])]);
        assert_eq!(document.oddities.len(), 1);
    }

    #[test]
    fn the_end_offset_need_not_be_the_length() {
        let bytes = [&[8, 0, 0, 0, 21, 0, 0, 0][..], &BRICK, &[1, 2, 3]].concat();
        let bank = Bank::<Sprite>::read(&bytes).unwrap();
        assert_eq!(bank.pictures.len(), 1);
        assert_eq!(bank.to_bytes().unwrap(), bytes);
    }

    #[test]
    fn index_0_is_a_hole_in_a_raw_sprite() {
        let bank: Bank<RawSprite> =
            [RawSprite::new(&picture(), 0xff, 2).unwrap()].into_iter().collect();
        let bytes = bank.to_bytes().unwrap();
        assert_eq!(bytes, [8, 0, 0, 0, 18, 0, 0, 0, 3, 2, 0xff, 2, 0, 0, 0, 8, 9, 0]);
        let bank = Bank::<RawSprite>::read(&bytes).unwrap();
        let sprite = bank.pictures.get(0).unwrap();
        assert_eq!(sprite.to_image().opaque.unwrap(), [false, false, false, true, true, false]);
        assert_eq!(sprite.frame().signed_offset(), (-1, 2));
    }

    #[test]
    fn one_sprite_in_many_slots_cannot_fill_memory() {
        let large = Sprite::new(&Image::indexed(255, 255, vec![1; 255 * 255], None), 0, 0).unwrap();
        let bank: Bank<Sprite> = vec![large; 1100].into_iter().collect();
        let error = read(&bank.to_bytes().unwrap().into()).err().unwrap();
        assert_eq!(error.kind(), vestige_asset::ErrorKind::OverLimit);
    }
}
