//! What the 64 opcodes mean. The decoder, the encoder and the choice of layout share this table.

use super::WIDTH;

/// Tiles in one row of a frame.
pub(super) const ACROSS: usize = WIDTH / 8;

/// Adeline had two decoders, which agree on the opcodes but not on which stream holds what.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Every colour is in the second stream, and everything else in the first.
    Acf = 0,
    /// Whatever comes in fours is in the first stream, which so stays aligned.
    Xcf = 1,
}

/// The four kinds of data, by where each layout keeps them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    /// Masks, indices and the vectors of quadrants.
    Bits,
    /// The vector of a whole tile, and a patch's positions.
    LooseBits,
    /// Colours that come in fours.
    Colours,
    /// Colours in any number.
    LooseColours,
}

impl Field {
    pub(super) const fn is_in_first_stream(self, layout: Layout) -> bool {
        match layout {
            Layout::Acf => matches!(self, Self::Bits | Self::LooseBits),
            Layout::Xcf => matches!(self, Self::Bits | Self::Colours),
        }
    }
}

/// How the source of a copy is coded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Vector {
    /// A signed nibble each for x and y.
    Nibbles,
    /// An address in the old picture.
    Absolute,
    /// A signed distance in pixels, along the rows.
    Relative,
    /// A signed byte each for x and y.
    Bytes,
}

impl Vector {
    /// Relative vectors count from the middle of a block of this `side`.
    pub(super) const fn bias(side: usize) -> isize {
        (side / 2 * (WIDTH + 1)) as isize
    }

    const fn size(self) -> usize {
        if matches!(self, Self::Nibbles) { 1 } else { 2 }
    }
}

/// How a tile is first painted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Paint {
    Raw,
    /// The same tile of the old picture.
    Still,
    Move(Vector),
    MoveQuadrants(Vector),
    Fill,
    FillQuadrants,
    /// Indices of so many bits into the tile's own colours.
    Indexed(usize),
    IndexedQuadrants(usize),
    /// Four colours a quadrant, in the pattern of [`CROSS`].
    Cross,
    /// One colour, and a mask of the pixels that have their own.
    Dominant,
    /// A base colour, and a nibble a pixel to add to it.
    OneBank,
    /// Two banks of 16 colours, and five bits a pixel.
    TwoBanks,
    /// A mask of where the colour changes along one of the [`SCANS`].
    Runs(usize),
    /// The same within one bank, at a nibble a change.
    BankRuns(usize),
}

impl Paint {
    /// What people call the ways of painting. See [`Paint::family`].
    pub(super) const FAMILIES: [&str; 8] = [
        "unchanged",
        "moved",
        "moved in quarters",
        "filled",
        "few colours",
        "banks",
        "runs",
        "raw",
    ];

    pub(super) fn family(self) -> usize {
        match self {
            Self::Still => 0,
            Self::Move(_) => 1,
            Self::MoveQuadrants(_) => 2,
            Self::Fill | Self::FillQuadrants => 3,
            Self::Indexed(_) | Self::IndexedQuadrants(_) | Self::Cross | Self::Dominant => 4,
            Self::OneBank | Self::TwoBanks => 5,
            Self::Runs(_) | Self::BankRuns(_) => 6,
            Self::Raw => 7,
        }
    }
}

/// Pixels that are corrected afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Patch {
    None,
    Four,
    Eight,
    Masked,
}

pub(super) const fn meaning(opcode: u8) -> (Paint, Patch) {
    const PATCHES: [Patch; 4] = [Patch::None, Patch::Four, Patch::Eight, Patch::Masked];
    let number = opcode as usize % 64;
    let patch = match number {
        1..=28 => PATCHES[(number - 1) % 4],
        48.. => PATCHES[number % 4],
        _ => Patch::None,
    };
    let paint = match number {
        0 => Paint::Raw,
        1..=4 => Paint::Still,
        5..=8 => Paint::Move(Vector::Nibbles),
        9..=12 => Paint::Move(Vector::Absolute),
        13..=16 => Paint::MoveQuadrants(Vector::Nibbles),
        17..=20 => Paint::MoveQuadrants(Vector::Absolute),
        21..=24 => Paint::Fill,
        25..=28 => Paint::FillQuadrants,
        29..=32 => Paint::Indexed(number - 28),
        33..=35 => Paint::IndexedQuadrants(number - 32),
        36 => Paint::Cross,
        37 => Paint::Dominant,
        38 => Paint::OneBank,
        39 => Paint::TwoBanks,
        40..=43 => Paint::Runs(number - 40),
        44..=47 => Paint::BankRuns(number - 44),
        48..=51 => Paint::Move(Vector::Relative),
        52..=55 => Paint::Move(Vector::Bytes),
        56..=59 => Paint::MoveQuadrants(Vector::Relative),
        _ => Paint::MoveQuadrants(Vector::Bytes),
    };
    (paint, patch)
}

/// The opcode alone fixes how much a tile takes from the first stream.
pub(super) fn first_stream_bytes(opcode: u8, layout: Layout) -> usize {
    let (paint, patch) = meaning(opcode);
    let [bits, loose_bits, colours] = match paint {
        Paint::Raw => [0, 0, 64],
        Paint::Still | Paint::Fill => [0, 0, 0],
        Paint::Move(vector) => [0, vector.size(), 0],
        Paint::MoveQuadrants(vector) => [4 * vector.size(), 0, 0],
        Paint::FillQuadrants => [0, 0, 4],
        Paint::Indexed(2) => [16, 0, 4],
        Paint::IndexedQuadrants(bits @ (1 | 2)) => [8 * bits, 0, 4 << bits],
        Paint::Indexed(bits) | Paint::IndexedQuadrants(bits) => [8 * bits, 0, 0],
        Paint::Cross => [4, 0, 16],
        Paint::Dominant | Paint::Runs(_) | Paint::BankRuns(_) => [8, 0, 0],
        Paint::OneBank => [32, 0, 0],
        Paint::TwoBanks => [40, 0, 0],
    };
    let point = if layout == Layout::Acf { 3 } else { 4 };
    let patch = match patch {
        Patch::None => 0,
        Patch::Four => point,
        Patch::Eight => 2 * point,
        Patch::Masked => 8,
    };
    bits + patch + if layout == Layout::Acf { loose_bits } else { colours }
}

/// A frame starts with the offset of its second stream and its opcodes. The first stream follows.
pub(super) const fn first_stream_offset(height: usize) -> usize {
    4 + height / 8 * ACROSS * 6 / 8
}

/// Four opcodes, or a patch's four positions, from three bytes.
#[inline(always)]
pub(super) fn sextets([low, middle, high]: [u8; 3]) -> [u8; 4] {
    let bits = u32::from_le_bytes([low, middle, high, 0]);
    [0, 6, 12, 18].map(|shift| (bits >> shift) as u8 % 64)
}

/// The left and top of each quadrant in its tile.
pub(super) const QUADRANTS: [(usize, usize); 4] = [(0, 0), (4, 0), (0, 4), (4, 4)];

/// For each pixel of a quadrant: its bit of the selector (0 for none), then which of the four
/// colours it has with that bit clear and set.
#[rustfmt::skip]
pub(super) const CROSS: [(u8, [usize; 2]); 16] = [
    (1, [0, 1]),  (0, [0, 0]),  (0, [0, 0]),  (2, [0, 3]),
    (0, [1, 1]),  (4, [0, 1]),  (8, [0, 3]),  (0, [3, 3]),
    (0, [1, 1]),  (16, [1, 2]), (32, [2, 3]), (0, [3, 3]),
    (64, [1, 2]), (0, [2, 2]),  (0, [2, 2]),  (128, [2, 3]),
];

/// Four walks over a tile, as `8 * y + x`: rows, columns, JPEG's zigzag, and its mirror image.
pub(super) const SCANS: [[u8; 64]; 4] = {
    let mut scans = [[0; 64]; 4];
    let (mut step, mut x, mut y) = (0, 0, 0);
    while step < 64 {
        scans[0][step] = step as u8;
        scans[1][step] = (step % 8 * 8 + step / 8) as u8;
        scans[2][step] = 8 * y + x;
        scans[3][step] = 8 * y + 7 - x;
        (x, y) = match ((x + y) % 2 == 0, x, y) {
            (true, 7, _) | (false, 0, 0..7) => (x, y + 1),
            (true, _, 0) | (false, _, 7) => (x + 1, y),
            (true, ..) => (x + 1, y - 1),
            (false, ..) => (x - 1, y + 1),
        };
        step += 1;
    }
    scans
};
