//! DOSBox's codec: 8-bit, lossless, and free to change its palette.
//!
//! A key frame is the palette and the pixels. Any other gives, for each block, where it was in the
//! frame before and the XOR that corrects it. One zlib stream runs from key frame to key frame.

use std::borrow::Cow;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use vestige_asset::{Error, MovieShape, Result};

use crate::frames::Picture;

const KEY_FRAME: u8 = 1;
const NEW_PALETTE: u8 = 2;
const BLOCK: usize = 8;
/// Looking this far for motion takes a quarter off the size, and zlib wins back the time.
const REACH: isize = 2;
/// Version 0.1, zlib, 8 bits a pixel, and the size of a block.
const KEY_HEADER: [u8; 7] = [KEY_FRAME, 0, 1, 1, 4, BLOCK as u8, BLOCK as u8];

/// Packs frames of which the first becomes a key frame.
pub(super) fn pack_group(pictures: &[Picture], shape: MovieShape) -> Result<Vec<Vec<u8>>> {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(3));
    let mut previous: Option<(&Picture, Cow<[u8]>)> = None;
    let pack = |picture| {
        let pixels = full_height(picture, shape);
        let mut plain = Vec::with_capacity(pixels.len() * 9 / 8 + 768);
        match &previous {
            None => {
                zlib.get_mut().extend(KEY_HEADER);
                plain.extend([picture.palette.as_bytes(), &pixels].concat());
            }
            Some((before, old)) => {
                let has_new_palette = before.palette != picture.palette;
                zlib.get_mut().push(if has_new_palette { NEW_PALETTE } else { 0 });
                if has_new_palette {
                    plain.extend(xor(before.palette.as_bytes(), picture.palette.as_bytes()));
                }
                Frames { old, new: &pixels, shape }.write_blocks(&mut plain);
            }
        }
        zlib.write_all(&plain).and_then(|()| zlib.flush()).map_err(Error::writing)?;
        previous = Some((picture, pixels));
        Ok(std::mem::take(zlib.get_mut()))
    };
    pictures.iter().map(pack).collect()
}

/// An AVI has one size, so a frame lower than the movie's tallest is filled up with colour 0.
fn full_height(picture: &Picture, shape: MovieShape) -> Cow<'_, [u8]> {
    let mut pixels = Cow::from(&picture.pixels);
    if pixels.len() != shape.width * shape.height {
        pixels.to_mut().resize(shape.width * shape.height, 0);
    }
    pixels
}

fn xor<'a>(one: &'a [u8], other: &'a [u8]) -> impl Iterator<Item = u8> + 'a {
    one.iter().zip(other).map(|(a, b)| a ^ b)
}

type Step = (isize, isize);

struct Frames<'a> {
    old: &'a [u8],
    new: &'a [u8],
    shape: MovieShape,
}

impl Frames<'_> {
    fn write_blocks(&self, out: &mut Vec<u8>) {
        let MovieShape { width, height, .. } = self.shape;
        let across = width.div_ceil(BLOCK);
        let mut steps: Vec<Step> = Vec::with_capacity(across * height.div_ceil(BLOCK));
        let table = out.len();
        out.resize(table + (2 * across * height.div_ceil(BLOCK)).next_multiple_of(4), 0);
        for (y, x) in
            (0..height).step_by(BLOCK).flat_map(|y| (0..width).step_by(BLOCK).map(move |x| (y, x)))
        {
            let neighbours = [1, across]
                .map(|back| steps.len().checked_sub(back).map_or((0, 0), |at| steps[at]));
            let (step, is_exact) = self.search(x, y, neighbours);
            let entry = [(step.0 << 1) as u8 | u8::from(!is_exact), (step.1 << 1) as u8];
            out[table + 2 * steps.len()..][..2].copy_from_slice(&entry);
            steps.push(step);
            for row in (y..height.min(y + BLOCK)).filter(|_| !is_exact) {
                let (start, count) = (row * width + x, BLOCK.min(width - x));
                let source = start.wrapping_add_signed(step.1 * width as isize + step.0);
                out.extend(xor(&self.new[start..][..count], &self.old[source..][..count]));
            }
        }
    }

    /// Tries standing still and the neighbours' steps, then the steps around the best of those.
    fn search(&self, x: usize, y: usize, neighbours: [Step; 2]) -> (Step, bool) {
        let wrong = |step: Step| self.wrong_pixels(x, y, step).map(|wrong| (wrong, step));
        let Some(mut best) = wrong((0, 0)) else { return ((0, 0), false) };
        let improve = |best: &mut (u32, Step), step: Step| {
            if best.0 > 0
                && let Some(found) = wrong(step).filter(|found| found.0 < best.0)
            {
                *best = found;
            }
        };
        neighbours.into_iter().for_each(|step| improve(&mut best, step));
        let centre = best.1;
        for (dx, dy) in (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| (dx, dy))) {
            improve(&mut best, (centre.0 + dx, centre.1 + dy));
        }
        (best.1, best.0 == 0)
    }

    /// `None` unless the block and its source are both wholly inside the picture.
    fn wrong_pixels(&self, x: usize, y: usize, step: Step) -> Option<u32> {
        let MovieShape { width, height, .. } = self.shape;
        let (left, top) = (x.checked_add_signed(step.0)?, y.checked_add_signed(step.1)?);
        let fits = left.max(x) + BLOCK <= width
            && top.max(y) + BLOCK <= height
            && step.0.abs().max(step.1.abs()) < 64;
        fits.then(|| {
            let gather = |pixels: &[u8], start: usize| -> [[u8; BLOCK]; BLOCK] {
                std::array::from_fn(|row| {
                    pixels[start + row * width..].first_chunk().copied().unwrap_or_default()
                })
            };
            let (new, old) =
                (gather(self.new, y * width + x), gather(self.old, top * width + left));
            new.as_flattened()
                .iter()
                .zip(old.as_flattened())
                .map(|(a, b)| u8::from(a != b))
                .sum::<u8>()
                .into()
        })
    }
}
