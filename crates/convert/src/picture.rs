//! PNG. Pictures stay indexed wherever they can, so that their palette indices survive.

use std::sync::Arc;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};
use vestige_asset::{Error, Image, Palette, Pixels, Result};

/// `fallback` colours a picture that has no palette of its own. Without it, indices show as greys.
pub fn png(image: &Image, fallback: Option<&Palette>) -> Result<Vec<u8>> {
    let opaque = image.opaque.as_ref().filter(|opaque| opaque.contains(&false));
    let (indices, own) = match &image.pixels {
        Pixels::Rgb(colours) => return true_colour_png(colours, image.width, opaque),
        Pixels::Indexed { indices, palette } => (indices, palette),
    };
    let grey;
    let palette = match own.as_deref().or(fallback) {
        Some(palette) => palette,
        None => {
            grey = Palette::grey();
            &grey
        }
    };
    let Some(opaque) = opaque else { return indexed_png(indices, image.width, palette) };
    let Some(clear) = unused_index(indices, opaque) else {
        let colours: Vec<[u8; 3]> =
            indices.iter().map(|&index| palette.0[usize::from(index)]).collect();
        return true_colour_png(&colours, image.width, Some(opaque));
    };
    let keyed: Vec<u8> = indices
        .iter()
        .zip(opaque)
        .map(|(&index, &opaque)| if opaque { index } else { clear })
        .collect();
    encode(&keyed, image.width, ColorType::Indexed, |encoder| {
        encoder.set_palette(palette.as_bytes().to_vec());
        encoder.set_trns(
            (0..=clear).map(|index| if index == clear { 0 } else { 255 }).collect::<Vec<u8>>(),
        );
    })
}

/// The first that no drawn pixel has.
fn unused_index(indices: &[u8], opaque: &[bool]) -> Option<u8> {
    // A row for the clear pixels and one for the drawn, so that no pixel waits for the last.
    let mut is_met = [[false; 256]; 2];
    for (&index, &opaque) in indices.iter().zip(opaque) {
        is_met[usize::from(opaque)][usize::from(index)] = true;
    }
    (0..=255).find(|&index| !is_met[1][usize::from(index)])
}

pub(crate) fn indexed_png(pixels: &[u8], width: usize, palette: &Palette) -> Result<Vec<u8>> {
    encode(pixels, width, ColorType::Indexed, |encoder| {
        encoder.set_palette(palette.as_bytes().to_vec())
    })
}

/// Levels of 65,535, which are cut down to 8 bits unless it `is_deep`.
pub(crate) fn grey_png(greys: &[u16], width: usize, is_deep: bool) -> Result<Vec<u8>> {
    let size = 1 + usize::from(is_deep);
    let samples: Vec<u8> =
        greys.iter().flat_map(|grey| grey.to_be_bytes().into_iter().take(size)).collect();
    let depth = if is_deep { BitDepth::Sixteen } else { BitDepth::Eight };
    encode_deep(&samples, width, (ColorType::Grayscale, depth), |_| {})
}

/// The 256 colours as a grid of squares, in rows of 16.
pub fn swatch(palette: &Arc<Palette>) -> Image {
    const SIDE: usize = 16 * 8;
    let indices = (0..SIDE * SIDE).map(|at| (at / SIDE / 8 * 16 + at % SIDE / 8) as u8).collect();
    Image::indexed(SIDE, SIDE, indices, Some(palette.clone()))
}

fn true_colour_png(
    colours: &[[u8; 3]],
    width: usize,
    opaque: Option<&Vec<bool>>,
) -> Result<Vec<u8>> {
    let Some(opaque) = opaque else {
        return encode(colours.as_flattened(), width, ColorType::Rgb, |_| {});
    };
    let with_alpha = colours
        .iter()
        .zip(opaque)
        .flat_map(|(&[r, g, b], &opaque)| [r, g, b, 255 * u8::from(opaque)]);
    encode(&with_alpha.collect::<Vec<u8>>(), width, ColorType::Rgba, |_| {})
}

fn encode(
    samples: &[u8],
    width: usize,
    kind: ColorType,
    prepare: impl FnOnce(&mut Encoder<&mut Vec<u8>>),
) -> Result<Vec<u8>> {
    encode_deep(samples, width, (kind, BitDepth::Eight), prepare)
}

fn encode_deep(
    samples: &[u8],
    width: usize,
    (kind, depth): (ColorType, BitDepth),
    prepare: impl FnOnce(&mut Encoder<&mut Vec<u8>>),
) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(
        &mut file,
        width as u32,
        (samples.len() / (kind.samples() * depth as usize / 8) / width.max(1)) as u32,
    );
    encoder.set_color(kind);
    encoder.set_depth(depth);
    // Filters predict brightness, which an index is not.
    encoder.set_filter(if kind == ColorType::Indexed {
        Filter::NoFilter
    } else {
        Filter::Adaptive
    });
    // For a brick or a glyph, setting up zlib would take longer than all the rest.
    let is_small = samples.len() <= 2048;
    encoder.set_deflate_compression(if is_small {
        DeflateCompression::FdeflateUltraFast
    } else {
        DeflateCompression::Level(3)
    });
    prepare(&mut encoder);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(samples)?;
        writer.finish()
    });
    written
        .map_err(|error| Error::unsupported(format!("the picture does not fit a PNG: {error}")))?;
    Ok(file)
}
