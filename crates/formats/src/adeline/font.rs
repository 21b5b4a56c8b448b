//! The font of both games: a bank of 256 one-colour glyphs, by character code.

use std::sync::{Arc, LazyLock};

use vestige_asset::{Document, Image, Palette, Result, Source};

use super::sprite::{Bank, Drawing, Frame, drawn_pixels};
use super::wire::{Reader, Wire, Writer};

/// Glyph 32 holds a filler. The games never draw it, and give a space a width of their own.
pub type Font = Bank<Glyph>;

/// The games choose the ink's colour. This grey shows on a light or a dark page.
static INK: LazyLock<Arc<Palette>> = LazyLock::new(|| {
    let mut palette = Palette::BLACK;
    palette.0[1] = [144; 3];
    Arc::new(palette)
});

/// One character's shape.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Glyph {
    frame: Frame,
    /// Lengths of gap, ink, gap and so on.
    rows: Vec<Vec<u8>>,
}

impl Glyph {
    /// Takes as ink every drawn pixel of an indexed picture that is not index 0.
    pub fn new(image: &Image, x: u8, y: u8) -> Result<Self> {
        let (frame, pixels) = drawn_pixels(image, x, y)?;
        let ink: Vec<bool> = pixels.iter().map(|pixel| pixel.unwrap_or(0) != 0).collect();
        let row = |y: usize| {
            let row = &ink[y * image.width..][..image.width];
            let empty_gap = (row.first() != Some(&false)).then_some(0);
            let spans = row.chunk_by(|a, b| a == b).map(|span| span.len() as u8);
            // The count of spans is a byte. Only 255 alternating pixels could pass it.
            empty_gap.into_iter().chain(spans).take(255).collect()
        };
        Ok(Self { frame, rows: (0..image.height).map(row).collect() })
    }

    /// For each pixel, row by row, whether it is inked.
    pub fn ink(&self) -> Vec<bool> {
        let width = usize::from(self.frame.w);
        let rows = self.rows.iter().flat_map(|spans| {
            let spans = spans.iter().zip([false, true].into_iter().cycle());
            let pixels = spans.flat_map(|(&length, ink)| std::iter::repeat_n(ink, length.into()));
            pixels.chain(std::iter::repeat(false)).take(width)
        });
        rows.collect()
    }
}

impl Wire for Glyph {
    fn get(reader: &mut Reader) -> Result<Self> {
        let frame = Frame::get(reader)?;
        let row = |_| {
            let count = reader.cursor.u8()?;
            reader.cursor.take(count.into()).map(<[u8]>::to_vec)
        };
        Ok(Self { frame, rows: (0..frame.h).map(row).collect::<Result<_>>()? })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&self.frame)?;
        for spans in &self.rows {
            writer.bytes.push(spans.len() as u8);
            writer.bytes.extend(spans);
        }
        Ok(())
    }
}

impl Drawing for Glyph {
    fn frame(&self) -> Frame {
        self.frame
    }

    /// Ink is index 1.
    fn to_image(&self) -> Image {
        let ((width, height), ink) = (self.frame.size(), self.ink());
        let indices = ink.iter().copied().map(u8::from).collect();
        Image::indexed(width, height, indices, Some(INK.clone())).masked(ink)
    }

    fn has_ragged_rows(&self) -> bool {
        let length = |spans: &Vec<u8>| spans.iter().copied().map(usize::from).sum::<usize>();
        self.rows.iter().any(|spans| length(spans) != usize::from(self.frame.w))
    }
}

/// Reads a [`Font`].
pub fn read(source: &Source) -> Result<Document> {
    Font::document(source, "glyph")
}

#[cfg(test)]
mod tests {
    use vestige_asset::json;

    use super::*;

    #[test]
    fn every_row_starts_with_a_gap() {
        let image = Image::indexed(3, 2, vec![5, 5, 0, 0, 5, 0], None);
        let font: Font = [Glyph::new(&image, 0, 7).unwrap()].into_iter().collect();
        let bytes = font.to_bytes().unwrap();
        assert_eq!(bytes[8..], [3, 2, 0, 7, 3, 0, 2, 1, 3, 1, 1, 1]);
        let ink = Font::read(&bytes).unwrap().pictures.get(0).unwrap().ink();
        assert_eq!(ink, [true, true, false, false, true, false]);
        let fields = read(&bytes.into()).unwrap().fields();
        assert_eq!(fields, json!({ "glyphs": [{ "w": 3, "h": 2, "x": 0, "y": 7 }] }));
    }
}
