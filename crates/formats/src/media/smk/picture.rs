//! Pictures: runs of 4x4 blocks, drawn over the picture before.

use vestige_asset::Result;

use super::bits::Bits;
use super::header::Header;
use super::tree::{WordTree, Words};

pub(super) const SIDE: usize = 4;

const TWO_COLOURS: u16 = 0;
pub(super) const DETAILED: u16 = 1;
pub(super) const UNCHANGED: u16 = 2;
/// The codes of longer runs stand for powers of two.
pub(super) const LONGEST_PLAIN_RUN: u16 = 59;

/// Each row's pixels, with the leftmost in the lowest byte.
type Block = [u32; SIDE];

/// What codes the pictures of one movie.
pub(super) struct Codes {
    patterns: WordTree,
    colours: WordTree,
    pixels: WordTree,
    runs: WordTree,
}

impl Codes {
    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let bits = &mut Bits::new(bytes);
        Ok(Self {
            patterns: WordTree::of_words(bits)?,
            colours: WordTree::of_words(bits)?,
            pixels: WordTree::of_words(bits)?,
            runs: WordTree::of_words(bits)?,
        })
    }

    pub(super) fn draw(&self, coded: &[u8], header: &Header, screen: &mut [u8]) -> Result<()> {
        let bits = &mut Bits::new(coded);
        let (mut patterns, mut colours) = (self.patterns.words(), self.colours.words());
        let (mut pixels, mut runs) = (self.pixels.words(), self.runs.words());
        let mut pen = Pen::new(screen, header.width);
        while pen.blocks_left > 0 {
            let run = runs.next(bits);
            let count = run_length(run >> 2 & 63).min(pen.blocks_left);
            let has_coarse_blocks = header.version == 4;
            match run & 3 {
                TWO_COLOURS => {
                    pen.draw(count, || two_colours(colours.next(bits), patterns.next(bits)))
                }
                DETAILED if has_coarse_blocks && bits.flag() => pen.draw(count, || {
                    let (top, bottom) = (widened(pixels.next(bits)), widened(pixels.next(bits)));
                    [top, top, bottom, bottom]
                }),
                DETAILED if has_coarse_blocks && bits.flag() => pen.draw(count, || {
                    let (top, bottom) = (row(&mut pixels, bits), row(&mut pixels, bits));
                    [top, top, bottom, bottom]
                }),
                DETAILED => pen.draw(count, || {
                    let mut block = [0; SIDE];
                    for line in &mut block {
                        *line = row(&mut pixels, bits);
                    }
                    block
                }),
                UNCHANGED => pen.skip(count),
                _ => pen.draw(count, || [filled((run >> 8) as u8); SIDE]),
            }
            bits.check()?;
        }
        Ok(())
    }
}

fn run_length(code: u16) -> usize {
    if code < LONGEST_PLAIN_RUN { usize::from(code) + 1 } else { 128 << (code - LONGEST_PLAIN_RUN) }
}

fn filled(colour: u8) -> u32 {
    u32::from_le_bytes([colour; SIDE])
}

fn widened(pair: u16) -> u32 {
    let [left, right] = pair.to_le_bytes();
    u32::from_le_bytes([left, left, right, right])
}

/// The right half comes first.
#[inline(always)]
fn row(pixels: &mut Words, bits: &mut Bits) -> u32 {
    u32::from(pixels.next(bits)) << 16 | u32::from(pixels.next(bits))
}

#[inline(always)]
fn two_colours(colours: u16, pattern: u16) -> Block {
    let [clear, set] = colours.to_le_bytes().map(filled);
    [0, 4, 8, 12].map(|shift| {
        // The first product puts each of four bits at the foot of a byte of its own.
        let mask = ((u32::from(pattern >> shift & 15) * 0x0020_4081) & 0x0101_0101) * 0xff;
        set & mask | clear & !mask
    })
}

/// Goes over the whole blocks of a picture in reading order.
struct Pen<'a> {
    screen: &'a mut [u8],
    width: usize,
    column: usize,
    /// The place of the top left pixel of this row of blocks.
    band: usize,
    blocks_left: usize,
}

impl<'a> Pen<'a> {
    fn new(screen: &'a mut [u8], width: usize) -> Self {
        let blocks_left = (width / SIDE) * (screen.len() / width / SIDE);
        Self { screen, width, column: 0, band: 0, blocks_left }
    }

    #[inline(always)]
    fn skip(&mut self, count: usize) {
        self.blocks_left -= count;
        self.column += count;
        while self.column >= self.width / SIDE {
            self.column -= self.width / SIDE;
            self.band += self.width * SIDE;
        }
    }

    #[inline(always)]
    fn draw(&mut self, count: usize, mut next_block: impl FnMut() -> Block) {
        for _ in 0..count {
            let corner = self.band + self.column * SIDE;
            for (y, line) in next_block().into_iter().enumerate() {
                self.screen[corner + y * self.width..][..SIDE].copy_from_slice(&line.to_le_bytes());
            }
            self.skip(1);
        }
    }
}
