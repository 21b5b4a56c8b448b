//! One frame's payload to pixels.
//!
//! Both pictures and the payload are padded so that no opcode can reach outside them. That leaves
//! one test for damage a row of tiles, in place of one a field.

mod tile;

use tile::{Streams, TILE_SPAN, paint_tile};
use vestige_asset::{Cursor, Error, Result};

use super::WIDTH;
use super::opcode::{ACROSS, Layout, first_stream_offset, meaning, sextets};

/// Zeros before and after a picture, wider than any vector's reach. The original reads stray
/// memory there.
const MARGIN: usize = 68 << 10;
/// What must follow a payload: more than a row of tiles can take from either stream.
pub(super) const PADDING: usize = ACROSS * 80;

/// The picture being shown, and the one before it.
#[derive(Clone)]
pub(super) struct Screen {
    height: usize,
    shown: Vec<u8>,
    spare: Vec<u8>,
}

impl Screen {
    pub(super) fn blank(height: usize) -> Self {
        let picture = || vec![0; WIDTH * height + 2 * MARGIN];
        Self { height, shown: picture(), spare: picture() }
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.shown[MARGIN..][..WIDTH * self.height]
    }

    /// Shows the next picture. From a damaged row of tiles down, the last picture stays.
    /// `padded` is the payload and [`PADDING`] more bytes.
    pub(super) fn advance(&mut self, padded: &[u8], layout: Layout) -> Result<()> {
        let mut rows_done = 0;
        let result = match layout {
            Layout::Acf => self.paint::<false>(padded, &mut rows_done),
            Layout::Xcf => self.paint::<true>(padded, &mut rows_done),
        };
        let rest = MARGIN + rows_done * 8 * WIDTH..MARGIN + self.height * WIDTH;
        self.spare[rest.clone()].copy_from_slice(&self.shown[rest]);
        std::mem::swap(&mut self.shown, &mut self.spare);
        result
    }

    fn paint<const XCF: bool>(&mut self, padded: &[u8], rows_done: &mut usize) -> Result<()> {
        let size = padded.len() - PADDING;
        let first = first_stream_offset(self.height);
        let mut header = Cursor::new(&padded[..size]);
        let second = header.u32()? as usize;
        let opcodes = header.take(first - 4)?;
        if !(first..=size).contains(&second) {
            return Err(Error::damaged(format!(
                "the second stream starts at {second}, outside the frame"
            ))
            .at(0));
        }
        let mut streams = Streams::<XCF> { first: &padded[first..], second: &padded[second..] };
        let (old, new) = (&self.shown[..], &mut self.spare[..]);
        for (row, opcodes) in opcodes.as_chunks::<3>().0.chunks_exact(ACROSS / 4).enumerate() {
            let opcodes: [[u8; 4]; ACROSS / 4] =
                std::array::from_fn(|group| sextets(opcodes[group]));
            for (column, &opcode) in opcodes.as_flattened().iter().enumerate() {
                let address = MARGIN + 8 * (row * WIDTH + column);
                let Some(tile) = new[address..].first_chunk_mut::<TILE_SPAN>() else { break };
                // An arm an opcode: one jump a tile, to code that has no other choice to make.
                macro_rules! dispatch {
                    ($($number:literal)*) => {
                        match opcode {
                            $($number => paint_tile(const { meaning($number) }, &mut streams, old, address, tile),)*
                            _ => {}
                        }
                    };
                }
                dispatch!(
                    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
                    32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63
                );
            }
            if padded.len() - streams.first.len() > second || streams.second.len() < PADDING {
                return Err(
                    Error::damaged(format!("the data runs out in row {row} of the tiles")).at(0)
                );
            }
            *rows_done += 1;
        }
        Ok(())
    }
}
