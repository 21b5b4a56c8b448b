//! Whole screens and texture pages, as PNG.

use vestige_asset::Result;
use vestige_formats::adeline::bitmap::Bitmap;

use crate::picture::indexed_png;
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::png::Picture;

pub(super) const CODECS: &[Codec] = &[
    Codec::single("lba-screen", |bytes, context| unpack(&Bitmap::screen(bytes)?, context), screen),
    Codec::single(
        "lba-texture",
        |bytes, context| unpack(&Bitmap::texture(bytes)?, context),
        texture,
    ),
];

fn unpack(bitmap: &Bitmap, context: &Context) -> Result<Vec<File>> {
    Ok(vec![File::new(".png", indexed_png(bitmap.as_bytes(), bitmap.width(), &context.palette())?)])
}

fn screen(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let known = context.original().and_then(|bytes| Bitmap::screen(bytes).ok());
    Ok(pixels(&Picture::read(files.need(".png")?)?.sized(640, 480)?, known, context))
}

/// The games load a page into a buffer of a fixed size.
fn texture(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let known = context.original().and_then(|bytes| Bitmap::texture(bytes).ok());
    let tallest = known.as_ref().map_or(0, Bitmap::height).max(256);
    let picture = Picture::read(files.need(".png")?)?;
    if picture.width != 256 || picture.height > tallest {
        return Err(picture.wrong_size(&format!("256 by at most {tallest} pixels")));
    }
    Ok(pixels(&picture, known, context))
}

fn pixels(picture: &Picture, known: Option<Bitmap>, context: &Context) -> Vec<u8> {
    if picture.mask().contains(&false) {
        context.note(picture.path(), "it cannot have holes, so they were filled with colour 0");
    }
    picture.indices(0..=255, context, known.map(Bitmap::into_image).as_ref())
}

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::Game;

    use crate::sources::testing::Bench;

    #[test]
    fn a_texture_comes_back_and_is_no_screen() {
        let page: Vec<u8> = (0..=255).cycle().take(256 * 3).collect();
        let bench = Bench::new("lba-texture", Game::Lba1);
        let files = bench.unpack(&[&page]);
        let packed = bench.pack(files.clone());
        assert_eq!((packed.bytes(), packed.notes.len()), (&page[..], 0));
        assert_eq!(
            Bench::new("lba-screen", Game::Lba1).pack(files).mistakes,
            [
                "0.png: mistake: expected 640 by 480 pixels, not 256 by 3. Scale or crop the picture."
            ]
        );
    }
}
