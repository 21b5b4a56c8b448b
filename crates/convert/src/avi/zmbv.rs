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
const REACH: usize = 2;
/// The side of the square that is searched.
const WINDOW: usize = BLOCK + 2 * REACH;
/// A step is stored in seven bits.
const FARTHEST: isize = 63;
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
type Block = [[u8; BLOCK]; BLOCK];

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
            let source = (y * width + x).wrapping_add_signed(step.1 * width as isize + step.0);
            if !is_exact {
                self.write_difference(x, y, source, out);
            }
        }
    }

    /// `source` is the first pixel of the old block. The picture's edge may cut both short.
    fn write_difference(&self, x: usize, y: usize, source: usize, out: &mut Vec<u8>) {
        let MovieShape { width, height, .. } = self.shape;
        let (start, count) = (y * width + x, BLOCK.min(width - x));
        if count == BLOCK && y + BLOCK <= height {
            let [new, old]: [Block; 2] =
                [(self.new, start), (self.old, source)].map(|(all, at)| self.rows(all, at));
            return out.extend(xor(new.as_flattened(), old.as_flattened()));
        }
        for row in (0..BLOCK.min(height - y)).map(|row| row * width) {
            out.extend(xor(&self.new[start + row..][..count], &self.old[source + row..][..count]));
        }
    }

    /// Tries standing still and the neighbours' steps, then the steps around the best of those.
    /// A block and its source are both wholly inside the picture, or else it stands still.
    fn search(&self, x: usize, y: usize, neighbours: [Step; 2]) -> (Step, bool) {
        let MovieShape { width, height, .. } = self.shape;
        if x + BLOCK > width || y + BLOCK > height {
            return ((0, 0), false);
        }
        let new: Block = self.rows(self.new, y * width + x);
        let mut best = (u8::MAX, (0, 0));
        for step in [(0, 0), neighbours[0], neighbours[1]] {
            let (left, top) = (x.wrapping_add_signed(step.0), y.wrapping_add_signed(step.1));
            let is_tried = best.0 < u8::MAX && [(0, 0), best.1].contains(&step);
            if best.0 > 0 && !is_tried && left <= width - BLOCK && top <= height - BLOCK {
                let wrong = wrong_pixels(&new, &self.rows::<BLOCK>(self.old, top * width + left));
                best = if wrong < best.0 { (wrong, step) } else { best };
            }
        }
        if best.0 > 0 && width >= WINDOW && height >= WINDOW {
            best = self.search_around(&new, [x, y], best);
        }
        (best.1, best.0 == 0)
    }

    /// Each column of the window is copied out once, so that every block in it lies in one piece.
    fn search_around(&self, new: &Block, [x, y]: [usize; 2], mut best: (u8, Step)) -> (u8, Step) {
        let MovieShape { width, height, .. } = self.shape;
        let corner = |own: usize, step: isize, side: usize| {
            let step = step.clamp(REACH as isize - FARTHEST, FARTHEST - REACH as isize);
            own.saturating_add_signed(step - REACH as isize).min(side - WINDOW)
        };
        let (left, top) = (corner(x, best.1.0, width), corner(y, best.1.1, height));
        let columns: [[[u8; BLOCK]; WINDOW]; 2 * REACH + 1] =
            std::array::from_fn(|across| self.rows(self.old, top * width + left + across));
        for down in 0..=2 * REACH {
            for (across, column) in columns.iter().enumerate() {
                let wrong = wrong_pixels(new, &column[down..][..BLOCK]);
                let step =
                    [(left + across, x), (top + down, y)].map(|(to, from)| to.wrapping_sub(from));
                if wrong < best.0 {
                    best = (wrong, (step[0] as isize, step[1] as isize));
                }
            }
        }
        best
    }

    /// `N` rows as wide as a block, from the pixel at `start` down.
    fn rows<const N: usize>(&self, pixels: &[u8], start: usize) -> [[u8; BLOCK]; N] {
        let mut rows = [[0; BLOCK]; N];
        for (row, at) in rows.iter_mut().zip(0..) {
            row.copy_from_slice(&pixels[start + at * self.shape.width..][..BLOCK]);
        }
        rows
    }
}

#[inline]
fn wrong_pixels(new: &Block, old: &[[u8; BLOCK]]) -> u8 {
    new.as_flattened().iter().zip(old.as_flattened()).map(|(a, b)| u8::from(a != b)).sum()
}

#[cfg(test)]
mod tests {
    use flate2::{Decompress, FlushDecompress};
    use vestige_asset::{FrameRate, Palette};

    use super::*;

    /// A player, pixel by pixel. It fails on a step that leaves the picture.
    fn played(frames: &[Vec<u8>], width: usize, height: usize) -> Vec<Vec<u8>> {
        let (mut zlib, mut shown) = (Decompress::new(true), Vec::<Vec<u8>>::new());
        for frame in frames {
            let mut plain = Vec::with_capacity(1 << 16);
            let stream = &frame[if shown.is_empty() { KEY_HEADER.len() } else { 1 }..];
            zlib.decompress_vec(stream, &mut plain, FlushDecompress::Sync).unwrap();
            let Some(old) = shown.last() else {
                shown.push(plain.split_off(768));
                continue;
            };
            let (across, mut new) = (width.div_ceil(BLOCK), old.clone());
            let blocks = across * height.div_ceil(BLOCK);
            let mut changes = plain[(2 * blocks).next_multiple_of(4)..].iter();
            for (block, entry) in plain.chunks(2).take(blocks).enumerate() {
                let (left, top) = (block % across * BLOCK, block / across * BLOCK);
                let from = |at: usize, axis: usize, side| {
                    let moved = at.checked_add_signed((entry[axis].cast_signed() >> 1).into());
                    moved.filter(|moved| *moved < side).unwrap()
                };
                for y in top..height.min(top + BLOCK) {
                    for x in left..width.min(left + BLOCK) {
                        let change = if entry[0] & 1 == 1 { *changes.next().unwrap() } else { 0 };
                        new[y * width + x] =
                            old[from(y, 1, height) * width + from(x, 0, width)] ^ change;
                    }
                }
            }
            assert_eq!(changes.len(), 0);
            shown.push(new);
        }
        shown
    }

    #[test]
    fn a_drifting_picture_of_any_size_comes_back_and_its_motion_is_found() {
        let mut random = fastrand::Rng::with_seed(1);
        let land = Vec::from_iter((0..200 * 200).map(|_| random.u8(..)));
        for (width, height) in [(1, 1), (8, 8), (11, 30), (12, 12), (37, 21), (128, 96)] {
            let view = |(number, [left, top]): (usize, [usize; 2])| {
                let rows = land.chunks(200).skip(top).take(height);
                let pixels = rows.flat_map(|row| &row[left..][..width]).copied().collect();
                Picture { number, pixels, palette: Palette::BLACK }
            };
            let corners = [[9, 9], [9, 9], [11, 8], [9, 10], [60, 70]];
            let pictures = Vec::from_iter(corners.into_iter().enumerate().map(view));
            let rate = FrameRate { frames: 1, seconds: 1 };
            let frames =
                pack_group(&pictures, MovieShape { width, height, frames: 5, rate }).unwrap();
            let wanted = pictures.into_iter().map(|picture| picture.pixels);
            assert!(played(&frames, width, height).into_iter().eq(wanted), "{width} by {height}");
            assert!(width < 128 || frames[2].len() + frames[3].len() < frames[4].len() / 2);
        }
    }
}
