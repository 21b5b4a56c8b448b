//! Ways to code a tile as a copy from the previous picture.
//!
//! Sources stay inside the picture. Vectors of two bytes are never used: a relative one costs the
//! same, and the published decoders disagree on them.

use super::{Coded, Tile, quadrant_of, tile_at};
use crate::adeline::acf::WIDTH;
use crate::adeline::acf::opcode::{Field, Paint, Vector};

/// How many pixels the search goes each way.
const REACH: isize = 12;

/// A step, and how many pixels would be wrong if it were taken.
#[derive(Clone, Copy)]
struct Found {
    x: isize,
    y: isize,
    wrong: u32,
}

impl Found {
    fn distance(self) -> isize {
        self.y * WIDTH as isize + self.x
    }

    fn nibbles(self, side: isize) -> Option<u8> {
        let (x, y) = (self.x - side / 2, self.y - side / 2);
        ((-8..8).contains(&x) && (-8..8).contains(&y)).then_some((y << 4 | x & 15) as u8)
    }

    fn relative(self, side: usize) -> [u8; 2] {
        ((self.distance() - Vector::bias(side)) as i16).to_le_bytes()
    }
}

/// The best steps for one block: the best that fits in nibbles, and the best of all.
#[derive(Clone, Copy)]
struct Best {
    near: Found,
    far: Found,
}

impl Best {
    fn consider(&mut self, found: Found, side: isize) {
        if found.wrong < self.near.wrong {
            if found.wrong < self.far.wrong {
                self.far = found;
            }
            if found.nibbles(side).is_some() {
                self.near = found;
            }
        }
    }
}

pub(super) fn candidates(tile: &Tile, previous: &[u8], address: usize) -> [Coded; 5] {
    let (whole, parts) = search(tile, previous, address);
    let copy = |coded: Coded, steps: [Found; 4]| {
        let sources =
            steps.map(|step| tile_at(previous, address.wrapping_add_signed(step.distance())));
        coded.patched(&std::array::from_fn(|pixel| sources[quadrant_of(pixel)][pixel]), tile)
    };
    let (near, far) = (parts.map(|best| best.near), parts.map(|best| best.far));
    let start = |paint: fn(Vector) -> Paint, vector: Vector| Coded::new(paint(vector));
    [
        Coded::new(Paint::Still).patched(&tile_at(previous, address), tile),
        copy(
            start(Paint::Move, Vector::Nibbles).with(Field::LooseBits, whole.near.nibbles(8)),
            [whole.near; 4],
        ),
        copy(
            start(Paint::Move, Vector::Relative).with(Field::LooseBits, whole.far.relative(8)),
            [whole.far; 4],
        ),
        copy(
            start(Paint::MoveQuadrants, Vector::Nibbles)
                .with(Field::Bits, near.iter().flat_map(|s| s.nibbles(4))),
            near,
        ),
        copy(
            start(Paint::MoveQuadrants, Vector::Relative)
                .with(Field::Bits, far.iter().flat_map(|s| s.relative(4))),
            far,
        ),
    ]
}

fn search(tile: &Tile, previous: &[u8], address: usize) -> (Best, [Best; 4]) {
    let none = Found { x: 0, y: 0, wrong: u32::MAX };
    let mut whole = Best { near: none, far: none };
    let mut parts = [whole; 4];
    let (left, top) = ((address % WIDTH) as isize, (address / WIDTH) as isize);
    let (last_left, last_top) = (WIDTH as isize - 8, (previous.len() / WIDTH) as isize - 8);
    for y in (-REACH).max(-top)..=REACH.min(last_top - top) {
        for x in (-REACH).max(-left)..=REACH.min(last_left - left) {
            let step = Found { x, y, wrong: 0 };
            let wrong =
                differences(tile, &previous[address.wrapping_add_signed(step.distance())..]);
            whole.consider(Found { wrong: wrong.iter().sum(), ..step }, 8);
            for (best, wrong) in parts.iter_mut().zip(wrong) {
                best.consider(Found { wrong, ..step }, 4);
            }
        }
    }
    (whole, parts)
}

/// How many pixels of each quadrant differ, counted a row at a time in the bytes of a word.
fn differences(tile: &Tile, source: &[u8]) -> [u32; 4] {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let source = &source[..7 * WIDTH + 8];
    let mut halves = [0u64; 2];
    for (y, &row) in tile.as_chunks().0.iter().enumerate() {
        let mut other = [0; 8];
        other.copy_from_slice(&source[y * WIDTH..][..8]);
        let different = u64::from_le_bytes(row) ^ u64::from_le_bytes(other);
        halves[y / 4] += ((((different & LOW_BITS) + LOW_BITS) | different) & !LOW_BITS) >> 7;
    }
    let sum = |bytes: u64| (bytes as u32).wrapping_mul(0x0101_0101) >> 24;
    [sum(halves[0]), sum(halves[0] >> 32), sum(halves[1]), sum(halves[1] >> 32)]
}
