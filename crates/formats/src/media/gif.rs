//! GIF, in which the floppy edition of Little Big Adventure keeps its stills.

use vestige_asset::{Error, Image, Palette, Result};

/// The first picture, and its colours.
pub fn first_picture(bytes: &[u8]) -> Result<(Image, Palette)> {
    let damaged = |error: gif::DecodingError| Error::damaged(error.to_string()).in_format("gif");
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).map_err(damaged)?;
    let mut palette = Palette::BLACK;
    palette.load(decoder.global_palette().unwrap_or_default());
    let frame = decoder.read_next_frame().map_err(damaged)?;
    let frame = frame.ok_or_else(|| Error::damaged("it holds no picture").in_format("gif"))?;
    palette.load(frame.palette.as_deref().unwrap_or_default());
    let (width, height) = (frame.width.into(), frame.height.into());
    Ok((Image::indexed(width, height, frame.buffer.to_vec(), None), palette))
}
