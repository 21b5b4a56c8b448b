//! Bitplanes: each plane holds one bit of every pixel, with the leftmost pixel in a byte's top bit.

use std::ops::Range;

/// Where the rows of each plane lie.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Layout {
    width: usize,
    height: usize,
    row_step: usize,
    plane_step: usize,
}

/// The bytes of a row that is padded to whole 16-bit words.
pub(crate) fn padded_row(width: usize) -> usize {
    2 * width.div_ceil(16)
}

impl Layout {
    /// Whole planes, one after another.
    pub(crate) fn stacked(width: usize, height: usize, row_bytes: usize) -> Self {
        Self { width, height, row_step: row_bytes, plane_step: row_bytes * height }
    }

    /// A row of each of `planes` planes, then the next row of each.
    pub(crate) fn interleaved(width: usize, height: usize, planes: usize) -> Self {
        let row_bytes = padded_row(width);
        Self { width, height, row_step: row_bytes * planes, plane_step: row_bytes }
    }

    /// The offset of row `y` of `plane`.
    pub(crate) fn row(self, plane: usize, y: usize) -> usize {
        plane * self.plane_step + y * self.row_step
    }

    /// A byte a pixel from up to eight planes, the first of which gives bit 0. Whatever lies past
    /// the end of `bytes` counts as 0.
    pub(crate) fn gather(self, bytes: &[u8], planes: Range<usize>) -> Vec<u8> {
        let mut pixels = vec![0; self.width * self.height];
        for (y, row) in pixels.chunks_mut(self.width.max(1)).enumerate() {
            for (bit, plane) in (0..8).zip(planes.clone()) {
                let stored = bytes.get(self.row(plane, y)..).unwrap_or_default();
                for (eight, byte) in row.chunks_mut(8).zip(stored) {
                    for (x, pixel) in eight.iter_mut().enumerate() {
                        *pixel |= (byte >> (7 - x) & 1) << bit;
                    }
                }
            }
        }
        pixels
    }

    /// For each pixel, whether its bit of `plane` is set.
    pub(crate) fn mask(self, bytes: &[u8], plane: usize) -> Vec<bool> {
        self.gather(bytes, plane..plane + 1).into_iter().map(|bit| bit == 1).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_orders_give_the_same_pixels_without_their_padding() {
        let stacked = [0xbf, 0x40, 0x60, 0xc0];
        let interleaved = [0xbf, 0xff, 0x60, 0, 0x40, 0, 0xc0, 0];
        let wanted = [1, 2, 3, 2, 3, 0];
        assert_eq!(Layout::stacked(3, 2, 1).gather(&stacked, 0..2), wanted);
        assert_eq!(Layout::interleaved(3, 2, 2).gather(&interleaved, 0..2), wanted);
        assert_eq!(Layout::stacked(3, 1, 1).mask(&stacked, 1), [false, true, false]);
    }
}
