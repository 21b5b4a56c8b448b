//! A picture's header, and the way from its stored rows to an image.

use std::iter::repeat_n;
use std::sync::Arc;

use vestige_asset::{Cursor, Error, Fields, Image, Palette, Pixels, Result, json, limits};

use super::mode::{Mode, hold_and_modify};
use crate::amiga::colours;
use crate::amiga::iff::{Chunk, Form};
use crate::amiga::planar::{Layout, padded_row};

/// The header's flag for a colour map that uses all eight bits.
const FULL_COLOURS: u8 = 0x80;
/// Twice what ByteRun1 can do, so that the start of a cut picture is still shown.
const BEST_RATIO: u64 = 128;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Masking {
    None,
    Plane,
    Colour(u16),
}

/// How a picture is stored.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The number of colour planes.
    pub(crate) depth: usize,
    pub(crate) mode: Mode,
    is_planar: bool,
    is_packed: bool,
    has_full_colours: bool,
    masking: Masking,
    aspect: [u8; 2],
}

impl Bitmap {
    pub(crate) fn read(form: &Form) -> Result<Self> {
        let chunk = form.require(b"BMHD")?;
        let mut header = chunk.cursor();
        let (width, height) = (header.u16_be()?.into(), header.u16_be()?.into());
        header.skip(4)?;
        let [depth, masking, packing, flags] = header.array()?;
        let (transparent, aspect) = (header.u16_be()?, header.array()?);
        let (depth, is_planar) = (usize::from(depth), form.kind == *b"ILBM");
        if Image::area(width, height)? == 0 {
            return Err(Error::damaged("the picture has no pixels").at(chunk.start));
        }
        if !matches!((depth, is_planar), (1..=8, _) | (24, true)) {
            return Err(Error::unsupported(format!("it has {depth} planes")).at(chunk.start + 8));
        }
        if packing > 1 {
            let message = format!("its rows are packed by method {packing}");
            return Err(Error::unsupported(message).at(chunk.start + 10));
        }
        Ok(Self {
            width,
            height,
            depth,
            mode: Mode::of(form, depth),
            is_planar,
            is_packed: packing == 1,
            has_full_colours: flags & FULL_COLOURS != 0 || depth > 6,
            masking: match masking {
                1 if is_planar => Masking::Plane,
                2 => Masking::Colour(transparent),
                _ => Masking::None,
            },
            aspect,
        })
    }

    pub(crate) fn fields(&self) -> Fields {
        json!({
            "width": self.width,
            "height": self.height,
            "depth": self.depth,
            "mode": self.mode.id(),
            "masked": self.masking != Masking::None,
            "pixel_aspect": self.aspect,
        })
    }

    /// The colours that `form` gives, if any.
    pub(crate) fn palette(&self, form: &Form) -> Option<Palette> {
        let mut palette = colour_map(form.find(b"CMAP")?.bytes(), !self.has_full_colours);
        if self.mode == Mode::HalfBrite {
            colours::add_half_brite(&mut palette);
        }
        Some(palette)
    }

    /// What stands in for colours that are not given.
    pub(crate) fn greys(&self) -> Palette {
        match self.mode {
            Mode::HoldAndModify { value_bits } => Palette::ramp(value_bits.into()),
            _ => Palette::ramp(self.depth),
        }
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::interleaved(self.width, self.height, self.planes())
    }

    fn planes(&self) -> usize {
        self.depth + usize::from(self.masking == Masking::Plane)
    }

    fn row_size(&self) -> usize {
        if self.is_planar {
            self.planes() * padded_row(self.width)
        } else {
            self.width.next_multiple_of(2)
        }
    }

    /// Every stored row. If some are missing they are blank, and the error says so.
    pub(crate) fn unpack(&self, body: Chunk) -> Result<(Vec<u8>, Option<Error>)> {
        let size = self.row_size() * self.height;
        limits::check_ratio(size as u64, body.bytes().len() as u64, BEST_RATIO)
            .and(limits::UNPACKED.check(size))
            .map_err(|error| error.at(body.start))?;
        let mut rows =
            if self.is_packed { byte_runs(body.cursor(), size) } else { body.bytes().to_vec() };
        let fault = (rows.len() < size).then(|| {
            let whole = rows.len() / self.row_size();
            Error::damaged(format!("the picture ends after {whole} of {} rows", self.height))
                .at(body.end())
        });
        rows.resize(size, 0);
        Ok((rows, fault))
    }

    /// The lowest eight bits of each pixel.
    pub(crate) fn indices(&self, rows: &[u8]) -> Vec<u8> {
        if self.is_planar {
            return self.layout().gather(rows, 0..self.depth);
        }
        rows.chunks_exact(self.row_size()).flat_map(|row| &row[..self.width]).copied().collect()
    }

    pub(crate) fn image(&self, rows: &[u8], palette: Option<Arc<Palette>>) -> Image {
        let indices = self.indices(rows);
        let opaque = match self.masking {
            Masking::Plane => Some(self.layout().mask(rows, self.depth)),
            Masking::Colour(clear) if self.mode != Mode::TrueColour => {
                Some(indices.iter().map(|&index| u16::from(index) != clear).collect())
            }
            _ => None,
        };
        let pixels = match self.mode {
            Mode::Indexed | Mode::HalfBrite => Pixels::Indexed { indices, palette },
            Mode::HoldAndModify { value_bits } => {
                let palette = palette.unwrap_or_else(|| self.greys().into());
                let colours = |row| hold_and_modify(row, value_bits, &palette);
                Pixels::Rgb(indices.chunks(self.width).flat_map(colours).collect())
            }
            Mode::TrueColour => {
                let [green, blue] =
                    [8..16, 16..24].map(|planes| self.layout().gather(rows, planes));
                let colours = indices.into_iter().zip(green).zip(blue);
                Pixels::Rgb(colours.map(|((red, green), blue)| [red, green, blue]).collect())
            }
        };
        Image { width: self.width, height: self.height, pixels, opaque }
    }
}

/// Older programs stored four bits a component in the top of each byte, so that white is `F0`.
pub(super) fn colour_map(map: &[u8], may_be_narrow: bool) -> Palette {
    let mut palette = Palette::BLACK;
    palette.load(map);
    if may_be_narrow && map.iter().all(|level| level & 15 == 0) {
        palette.0.as_flattened_mut().iter_mut().for_each(|level| *level |= *level >> 4);
    }
    palette
}

/// Undoes ByteRun1 until there are `size` bytes or no more runs. Runs may cross rows.
fn byte_runs(mut runs: Cursor, size: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while bytes.len() < size
        && let Ok(control) = runs.i8()
    {
        let count = usize::from(control.unsigned_abs()) + 1;
        match control {
            i8::MIN => {}
            0.. => bytes.extend(runs.take(count.min(runs.rest().len())).unwrap_or_default()),
            _ => bytes.extend(runs.u8().into_iter().flat_map(|byte| repeat_n(byte, count))),
        }
    }
    bytes
}
