//! Pixels to one frame's payload, without loss. Each tile is coded in every way that gives it
//! exactly, and the shortest wins.

mod motion;
mod painted;

use super::WIDTH;
use super::opcode::{ACROSS, Field, Layout, Paint, Patch, QUADRANTS, first_stream_offset, meaning};

/// A tile's pixels, row by row.
type Tile = [u8; 64];

/// One way to code a tile.
#[derive(Clone)]
struct Coded {
    paint: Paint,
    patch: Patch,
    bytes: Vec<(Field, u8)>,
}

impl Coded {
    fn new(paint: Paint) -> Self {
        Self { paint, patch: Patch::None, bytes: Vec::new() }
    }

    fn with(mut self, field: Field, bytes: impl IntoIterator<Item = u8>) -> Self {
        self.bytes.extend(bytes.into_iter().map(|byte| (field, byte)));
        self
    }

    /// Adds a mask of the pixels in which `painted` differs from `wanted`, then their colours.
    fn with_differences(self, painted: &Tile, wanted: &Tile) -> Self {
        let differs = |pixel: &usize| painted[*pixel] != wanted[*pixel];
        self.with(Field::Bits, pack((0..64).map(|pixel| differs(&pixel).into()), 1))
            .with(Field::LooseColours, (0..64).filter(differs).map(|pixel| wanted[pixel]))
    }

    /// Adds the shortest patch that turns `painted` into `wanted`.
    fn patched(mut self, painted: &Tile, wanted: &Tile) -> Self {
        let mut wrong: Vec<u8> =
            (0..64).filter(|&p| painted[p] != wanted[p]).map(|p| p as u8).collect();
        // Four pixels cost 7 bytes, and a mask 8 and one a pixel.
        self.patch = match wrong.len() {
            0 => return self,
            1..=4 => Patch::Four,
            7..=8 => Patch::Eight,
            _ => return Self { patch: Patch::Masked, ..self.with_differences(painted, wanted) },
        };
        wrong.resize(wrong.len().next_multiple_of(4), wrong[0]);
        wrong.chunks(4).fold(self, |coded, pixels| {
            coded
                .with(Field::LooseBits, pack(pixels.iter().copied(), 6))
                .with(Field::Colours, pixels.iter().map(|&pixel| wanted[usize::from(pixel)]))
        })
    }

    fn opcode(&self) -> u8 {
        let found = (0..64).find(|&opcode| meaning(opcode) == (self.paint, self.patch));
        found.expect("only copies and fills are patched, and they have an opcode for each patch")
    }
}

/// Codes `picture`, copying from `previous` where there is one.
pub(super) fn frame(picture: &[u8], previous: Option<&[u8]>, layout: Layout) -> Vec<u8> {
    let height = picture.len() / WIDTH;
    let (mut opcodes, mut first, mut second) = (Vec::new(), Vec::new(), Vec::new());
    for (row, column) in
        (0..height / 8).flat_map(|row| (0..ACROSS).map(move |column| (row, column)))
    {
        let coded = cheapest(picture, previous, 8 * (row * WIDTH + column), layout);
        opcodes.push(coded.opcode());
        for (field, byte) in coded.bytes {
            if field.is_in_first_stream(layout) { &mut first } else { &mut second }.push(byte);
        }
    }
    let second_offset = (first_stream_offset(height) + first.len()) as u32;
    [second_offset.to_le_bytes().to_vec(), pack(opcodes, 6), first, second].concat()
}

fn cheapest(picture: &[u8], previous: Option<&[u8]>, address: usize, layout: Layout) -> Coded {
    let tile = tile_at(picture, address);
    if previous.is_some_and(|previous| tile_at(previous, address) == tile) {
        return Coded::new(Paint::Still);
    }
    if tile == [tile[0]; 64] {
        return Coded::new(Paint::Fill).with(Field::LooseColours, [tile[0]]);
    }
    let copies =
        previous.into_iter().flat_map(|previous| motion::candidates(&tile, previous, address));
    let raw = Coded::new(Paint::Raw).with(Field::Colours, tile);
    let shorter =
        |best: Coded, next: Coded| if next.bytes.len() < best.bytes.len() { next } else { best };
    painted::candidates(&tile, layout).chain(copies).fold(raw, shorter)
}

fn tile_at(picture: &[u8], address: usize) -> Tile {
    std::array::from_fn(|pixel| picture[address + pixel / 8 * WIDTH + pixel % 8])
}

fn quadrants(tile: &Tile) -> [[u8; 16]; 4] {
    QUADRANTS.map(|(x, y)| std::array::from_fn(|pixel| tile[8 * (y + pixel / 4) + x + pixel % 4]))
}

fn quadrant_of(pixel: usize) -> usize {
    pixel / 32 * 2 + pixel % 8 / 4
}

/// Packs values of `bits` bits each, low bit first.
fn pack(values: impl IntoIterator<Item = u8>, bits: usize) -> Vec<u8> {
    let (mut bytes, mut pending, mut count) = (Vec::new(), 0u16, 0);
    for value in values {
        pending |= u16::from(value) << count;
        count += bits;
        if count >= 8 {
            bytes.push(pending as u8);
            (pending, count) = (pending >> 8, count - 8);
        }
    }
    bytes.extend((count > 0).then_some(pending as u8));
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adeline::acf::opcode::{SCANS, Vector};

    fn noise(seed: u64) -> Vec<u8> {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..WIDTH * 48).map(|_| random.u8(..)).collect()
    }

    const ADDRESS: usize = 16 * WIDTH + 16;

    #[track_caller]
    fn check(
        pixel: impl Fn(usize) -> usize,
        previous: Option<&[u8]>,
        wanted: (Paint, Patch, usize),
    ) {
        let mut picture = noise(1);
        (0..64).for_each(|p| picture[ADDRESS + p / 8 * WIDTH + p % 8] = pixel(p) as u8);
        let coded = cheapest(&picture, previous, ADDRESS, Layout::Xcf);
        assert_eq!((coded.paint, coded.patch, coded.bytes.len()), wanted);
    }

    #[test]
    fn each_kind_of_tile_gets_the_opcode_made_for_it() {
        let scatter = |pixel: usize| usize::from(noise(2)[pixel]);
        check(|_| 9, None, (Paint::Fill, Patch::None, 1));
        check(|p| usize::from(p == 5), None, (Paint::Fill, Patch::Four, 8));
        check(quadrant_of, None, (Paint::FillQuadrants, Patch::None, 4));
        check(|p| scatter(p) % 2 * 99, None, (Paint::Indexed(1), Patch::None, 10));
        check(|p| scatter(p) % 8 * 30, None, (Paint::Indexed(3), Patch::None, 32));
        check(
            |p| scatter(p) % 2 + 50 * quadrant_of(p),
            None,
            (Paint::IndexedQuadrants(1), Patch::None, 16),
        );
        check(|p| 100 + scatter(p) % 16, None, (Paint::OneBank, Patch::None, 33));
        check(|p| scatter(p) & 0x8f, None, (Paint::TwoBanks, Patch::None, 41));
        check(|p| 30 * (p % 8), None, (Paint::Runs(1), Patch::None, 15));
        let step = |p: usize| SCANS[3].iter().position(|&pixel| usize::from(pixel) == p).unwrap();
        check(|p| 32 + step(p) / 6, None, (Paint::BankRuns(3), Patch::None, 14));
        check(scatter, None, (Paint::Raw, Patch::None, 64));
    }

    #[test]
    fn motion_is_found_and_coded_in_the_fewest_bytes() {
        let old = noise(3);
        let from = |x: usize, y: usize, p: usize| usize::from(old[(y + p / 8) * WIDTH + x + p % 8]);
        let (near, far) = (Paint::Move(Vector::Nibbles), Paint::Move(Vector::Relative));
        check(|p| from(16, 16, p), Some(&old), (Paint::Still, Patch::None, 0));
        check(|p| from(12, 27, p), Some(&old), (near, Patch::None, 1));
        check(|p| from(11, 16, p), Some(&old), (far, Patch::None, 2));
        check(|p| from(17, 16, p) ^ usize::from(p % 9 == 0), Some(&old), (near, Patch::Eight, 15));
        check(
            |p| from(17, 16, p) ^ usize::from(p % 13 == 0),
            Some(&old),
            (near, Patch::Masked, 14),
        );
        let quadrants = Paint::MoveQuadrants(Vector::Nibbles);
        check(|p| from(14 + quadrant_of(p), 15, p), Some(&old), (quadrants, Patch::None, 4));
    }
}
