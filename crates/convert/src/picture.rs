//! PNG.

use vestige_asset::{Error, Palette, Result};

/// An indexed PNG, so that the palette indices survive.
pub(crate) fn indexed_png(pixels: &[u8], width: usize, palette: &Palette) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, width as u32, (pixels.len() / width.max(1)) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_bytes());
    // Filters predict brightness, which an index is not.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(pixels)?;
        writer.finish()
    });
    written
        .map_err(|error| Error::unsupported(format!("the picture does not fit a PNG: {error}")))?;
    Ok(file)
}
