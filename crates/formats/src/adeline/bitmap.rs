//! Pictures that are nothing but their pixels: whole screens and texture pages.

use std::sync::Arc;

use vestige_asset::{Asset, Document, Error, Image, Palette, Result, Source, json};

/// Palette indices, row by row from the top.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    pixels: Vec<u8>,
}

impl Bitmap {
    /// Reads a picture of 640 by 480.
    pub fn screen(bytes: &[u8]) -> Result<Self> {
        const SIZE: usize = 640 * 480;
        if bytes.len() != SIZE {
            let message = format!("a screen has {SIZE} bytes, not {}", bytes.len());
            return Err(Error::damaged(message).at(bytes.len().min(SIZE)));
        }
        Ok(Self { width: 640, pixels: bytes.to_vec() })
    }

    /// Reads a page that is 256 wide, and usually as high.
    pub fn texture(bytes: &[u8]) -> Result<Self> {
        let rows = bytes.len() / 256;
        if rows == 0 || bytes.len() != 256 * rows {
            let message = format!("{} bytes are not whole rows of 256 pixels", bytes.len());
            return Err(Error::damaged(message).at(256 * rows));
        }
        Image::area(256, rows)?;
        Ok(Self { width: 256, pixels: bytes.to_vec() })
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The pixels, which are also the entry's bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.pixels
    }

    /// The picture, without a palette.
    pub fn into_image(self) -> Image {
        Image::indexed(self.width, self.height(), self.pixels, None)
    }

    fn into_document(self) -> Document {
        let fields = json!({ "width": self.width, "height": self.height() });
        Document::with_fields(Asset::Images(vec![self.into_image()]), fields)
    }
}

/// Reads a whole screen.
pub fn read_screen(source: &Source) -> Result<Document> {
    Bitmap::screen(&source.all()?).map(Bitmap::into_document)
}

/// Reads a texture page.
pub fn read_texture(source: &Source) -> Result<Document> {
    Bitmap::texture(&source.all()?).map(Bitmap::into_document)
}

/// Shows quantities as greys: black for 0 and below, white for `greatest`.
pub(super) fn chart(width: usize, levels: &[i32], greatest: i32) -> Image {
    let greatest = greatest.max(1);
    let greys = levels.iter().map(|level| (level.clamp(&0, &greatest) * 255 / greatest) as u8);
    Image::indexed(width, levels.len() / width, greys.collect(), Some(Arc::new(Palette::grey())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_alone_gives_the_shape() {
        assert_eq!(Bitmap::screen(&vec![0; 307_200]).unwrap().height(), 480);
        assert_eq!(Bitmap::texture(&[0; 768]).unwrap().height(), 3);
        assert!(Bitmap::screen(&[0; 640]).is_err() && Bitmap::texture(&[]).is_err());
        assert_eq!(Bitmap::texture(&[0; 300]).unwrap_err().offset(), Some(256));
    }
}
