//! Reads a PNG however an editor saved it. [`crate::picture`] writes them.

mod matching;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};
use vestige_asset::{Error, Result, contain};

use super::files::File;

/// Far more than any entry has. A pixel takes twelve bytes on its way, however small its file is.
pub(crate) const LONGEST_SIDE: usize = 4096;

/// Red, green, blue and opacity.
pub(crate) type Colour = [u8; 4];

/// The pixels of a PNG.
pub(crate) struct Picture {
    /// At least 1.
    pub(crate) width: usize,
    /// At least 1.
    pub(crate) height: usize,
    path: String,
    samples: Samples,
}

enum Samples {
    Indexed { indices: Vec<u8>, table: Vec<Colour> },
    Direct(Vec<[u16; 4]>),
}

impl Picture {
    /// Takes any colour type and depth, interlaced or not.
    pub(crate) fn read(file: &File) -> Result<Self> {
        let (width, height, samples) =
            contain(|| decode(&file.bytes)).map_err(|error| file.explain(error))?;
        Ok(Self { width, height, path: file.path.clone(), samples })
    }

    /// That of its file.
    pub(crate) fn path(&self) -> &str {
        &self.path
    }

    /// Fails unless it has this size.
    pub(crate) fn sized(self, width: usize, height: usize) -> Result<Self> {
        if (self.width, self.height) == (width, height) {
            return Ok(self);
        }
        Err(self.wrong_size(&format!("{width} by {height} pixels")))
    }

    /// The mistake of not having the size that `wanted` words.
    pub(crate) fn wrong_size(&self, wanted: &str) -> Error {
        Error::mistake(format!("expected {wanted}, not {} by {}", self.width, self.height))
            .in_path(&self.path)
            .advise("Scale or crop the picture")
    }

    /// Each pixel, row by row.
    pub(crate) fn colours(&self) -> Vec<Colour> {
        match &self.samples {
            Samples::Indexed { indices, table } => {
                indices.iter().map(|&index| table[usize::from(index)]).collect()
            }
            Samples::Direct(pixels) => {
                let narrow = |level: u16| ((u32::from(level) + 128) / 257) as u8;
                pixels.iter().map(|pixel| pixel.map(narrow)).collect()
            }
        }
    }

    /// Each pixel's brightness, of 65,535. A level of 8 bits is multiplied by 257.
    pub(crate) fn greys(&self) -> Vec<u16> {
        let mean =
            |[r, g, b, _]: [u16; 4]| ((u32::from(r) + u32::from(g) + u32::from(b) + 1) / 3) as u16;
        match &self.samples {
            Samples::Direct(pixels) => pixels.iter().copied().map(mean).collect(),
            Samples::Indexed { .. } => {
                self.colours().into_iter().map(|colour| mean(colour.map(widen))).collect()
            }
        }
    }
}

/// The games draw a pixel or do not.
pub(crate) fn is_drawn(colour: Colour) -> bool {
    colour[3] >= 128
}

fn widen(level: u8) -> u16 {
    u16::from(level) * 257
}

fn unreadable(reason: impl std::fmt::Display) -> Error {
    let reason = reason.to_string();
    Error::mistake(format!("expected a PNG picture ({})", reason.trim_end_matches('.')))
        .advise("Export it again as PNG")
}

fn decode(bytes: &[u8]) -> Result<(usize, usize, Samples)> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(unreadable)?;
    let (width, height) = (header.width as usize, header.height as usize);
    let is_indexed = header.color_type == ColorType::Indexed;
    if width.max(height) > LONGEST_SIDE {
        let message =
            format!("expected at most {LONGEST_SIDE} pixels each way, not {width} by {height}");
        return Err(Error::mistake(message).advise("Scale or crop the picture"));
    }
    if !is_indexed {
        decoder.set_transformations(Transformations::EXPAND);
    }
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut data = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut data).map_err(unreadable)?;
    if (frame.width as usize, frame.height as usize) != (width, height) {
        return Err(unreadable("its first frame is not the whole picture"));
    }
    let bits = frame.bit_depth as usize;
    let samples = if is_indexed {
        let rows = data.chunks(frame.line_size).take(height);
        indexed(rows.flat_map(|row| row_of_indices(row, bits, width)).collect(), reader.info())?
    } else {
        direct(&data[..frame.buffer_size()], bits, frame.color_type.samples())
    };
    Ok((width, height, samples))
}

fn row_of_indices(row: &[u8], bits: usize, width: usize) -> impl Iterator<Item = u8> {
    (0..width).map(move |x| row[x * bits / 8] << (x * bits % 8) >> (8 - bits))
}

fn indexed(indices: Vec<u8>, info: &png::Info) -> Result<Samples> {
    let colours = info.palette.as_deref().unwrap_or_default().as_chunks().0;
    let opacities =
        info.trns.iter().flat_map(|listed| listed.iter()).chain([&255].into_iter().cycle());
    let table: Vec<Colour> =
        colours.iter().zip(opacities).take(256).map(|(&[r, g, b], &a)| [r, g, b, a]).collect();
    if indices.iter().any(|&index| usize::from(index) >= table.len()) {
        return Err(unreadable("a pixel is past the end of its palette"));
    }
    Ok(Samples::Indexed { indices, table })
}

fn direct(data: &[u8], bits: usize, channels: usize) -> Samples {
    let pixel = |bytes: &[u8]| {
        let level = |channel: usize| match bits {
            16 => u16::from_be_bytes([bytes[2 * channel], bytes[2 * channel + 1]]),
            _ => widen(bytes[channel]),
        };
        let [r, g, b] = if channels < 3 { [0; 3] } else { [0, 1, 2] }.map(level);
        [r, g, b, if channels.is_multiple_of(2) { level(channels - 1) } else { u16::MAX }]
    };
    Samples::Direct(data.chunks_exact(channels * bits / 8).map(pixel).collect())
}
