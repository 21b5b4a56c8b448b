//! Paints one tile. Everything here is inlined into the arm of its opcode, where the choices fold.

use std::array::from_fn;

use super::MARGIN;
use crate::adeline::acf::WIDTH;
use crate::adeline::acf::opcode::Field::{self, Bits, Colours, LooseBits, LooseColours};
use crate::adeline::acf::opcode::{CROSS, Layout, Paint, Patch, QUADRANTS, SCANS, Vector, sextets};

/// From a tile's first pixel to its last, in a picture.
pub(super) const TILE_SPAN: usize = 7 * WIDTH + 8;
type Tile = [u8; TILE_SPAN];

pub(super) struct Streams<'a, const XCF: bool> {
    pub(super) first: &'a [u8],
    pub(super) second: &'a [u8],
}

impl<'a, const XCF: bool> Streams<'a, XCF> {
    #[inline(always)]
    fn take(&mut self, field: Field, count: usize) -> &'a [u8] {
        let layout = if XCF { Layout::Xcf } else { Layout::Acf };
        let stream =
            if field.is_in_first_stream(layout) { &mut self.first } else { &mut self.second };
        let taken;
        (taken, *stream) = stream.split_at(count);
        taken
    }

    #[inline(always)]
    fn array<const N: usize>(&mut self, field: Field) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(self.take(field, N));
        bytes
    }

    /// Up to eight bytes of packed fields.
    #[inline(always)]
    fn bits(&mut self, count: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes[..count].copy_from_slice(self.take(Bits, count));
        u64::from_le_bytes(bytes)
    }

    /// Takes `count` colours, and lends more than a tile can use so that indexing needs no check.
    #[inline(always)]
    fn colours(&mut self, count: usize) -> &'a [u8] {
        let ahead = &self.second[..64];
        self.take(LooseColours, count);
        ahead
    }
}

/// `address` is where `tile` starts in its picture, and so in `old`.
#[inline(always)]
pub(super) fn paint_tile<const XCF: bool>(
    (paint, patch): (Paint, Patch),
    streams: &mut Streams<XCF>,
    old: &[u8],
    address: usize,
    tile: &mut Tile,
) {
    match paint {
        Paint::Raw => put::<8>(tile, 0, streams.take(Colours, 64), 8),
        Paint::Still => put::<8>(tile, 0, &old[address..], WIDTH),
        Paint::Move(vector) => {
            put::<8>(tile, 0, &old[source(streams, LooseBits, vector, address, 8)..], WIDTH);
        }
        Paint::MoveQuadrants(vector) => {
            for corner in CORNERS {
                put::<4>(
                    tile,
                    corner,
                    &old[source(streams, Bits, vector, address + corner, 4)..],
                    WIDTH,
                );
            }
        }
        Paint::Fill => put::<8>(tile, 0, &[streams.take(LooseColours, 1)[0]; 8], 0),
        Paint::FillQuadrants => {
            for (corner, colour) in CORNERS.into_iter().zip(streams.array::<4>(Colours)) {
                put::<4>(tile, corner, &[colour; 4], 0);
            }
        }
        Paint::Indexed(bits) => indexed(streams, bits, tile),
        Paint::IndexedQuadrants(bits) => indexed_quadrants(streams, bits, tile),
        Paint::Cross => cross(streams, tile),
        Paint::Dominant => {
            put::<8>(tile, 0, &[streams.take(LooseColours, 1)[0]; 8], 0);
            masked_pixels(streams, tile);
        }
        Paint::OneBank => {
            let base = streams.take(LooseColours, 1)[0];
            by_index(
                streams,
                4,
                tile,
                |value| if XCF { base.wrapping_add(value) } else { base | value },
            );
        }
        Paint::TwoBanks => {
            let banks = streams.take(LooseColours, 1)[0];
            let bases = [banks << 4, banks & 0xf0];
            by_index(streams, 5, tile, |value| bases[usize::from(value >> 4)] | value & 15);
        }
        Paint::Runs(scan) => {
            let mask = streams.bits(8);
            runs(mask, scan, 0, streams.colours(mask.count_ones() as usize), tile);
        }
        Paint::BankRuns(scan) => bank_runs(streams, scan, tile),
    }
    match patch {
        Patch::None => {}
        Patch::Four => four_pixels(streams, tile),
        Patch::Eight => {
            four_pixels(streams, tile);
            four_pixels(streams, tile);
        }
        Patch::Masked => masked_pixels(streams, tile),
    }
}

/// Where each quadrant starts in a [`Tile`].
const CORNERS: [usize; 4] = {
    const fn corner(quadrant: usize) -> usize {
        QUADRANTS[quadrant].1 * WIDTH + QUADRANTS[quadrant].0
    }
    [corner(0), corner(1), corner(2), corner(3)]
};

/// Where pixel `8 * y + x` is in a [`Tile`].
#[inline(always)]
const fn place(pixel: usize) -> usize {
    pixel / 8 % 8 * WIDTH + pixel % 8
}

/// Copies a square whose rows are `stride` apart in `pixels`.
#[inline(always)]
fn put<const SIDE: usize>(tile: &mut Tile, corner: usize, pixels: &[u8], stride: usize) {
    let pixels = &pixels[..(SIDE - 1) * stride + SIDE];
    for y in 0..SIDE {
        tile[corner + y * WIDTH..][..SIDE].copy_from_slice(&pixels[y * stride..][..SIDE]);
    }
}

/// Nothing is clipped: a block that crosses a side edge goes on in the next row.
#[inline(always)]
fn source<const XCF: bool>(
    streams: &mut Streams<XCF>,
    field: Field,
    vector: Vector,
    address: usize,
    side: usize,
) -> usize {
    let step = |x: i8, y: i8| isize::from(y) * WIDTH as isize + isize::from(x);
    let distance = match vector {
        Vector::Absolute => return MARGIN + usize::from(u16::from_le_bytes(streams.array(field))),
        Vector::Relative => i16::from_le_bytes(streams.array(field)).into(),
        Vector::Nibbles => {
            let nibbles = i8::from_le_bytes(streams.array(field));
            step(nibbles << 4 >> 4, nibbles >> 4)
        }
        Vector::Bytes => {
            let [x, y] = streams.array(field);
            step(x as i8, y as i8)
        }
    };
    address.wrapping_add_signed(distance + Vector::bias(side))
}

#[inline(always)]
fn unpack<const N: usize>(packed: u64, bits: usize, colour: impl Fn(u8) -> u8) -> [u8; N] {
    from_fn(|index| colour((packed >> (index * bits)) as u8 & ((1 << bits) - 1)))
}

#[inline(always)]
fn by_index<const XCF: bool>(
    streams: &mut Streams<XCF>,
    bits: usize,
    tile: &mut Tile,
    colour: impl Fn(u8) -> u8,
) {
    for y in 0..8 {
        tile[y * WIDTH..][..8].copy_from_slice(&unpack::<8>(streams.bits(bits), bits, &colour));
    }
}

#[inline(always)]
fn indexed<const XCF: bool>(streams: &mut Streams<XCF>, bits: usize, tile: &mut Tile) {
    let colours = streams.take(if bits == 2 { Colours } else { LooseColours }, 1 << bits);
    by_index(streams, bits, tile, |index| colours[usize::from(index)]);
}

#[inline(always)]
fn indexed_quadrants<const XCF: bool>(streams: &mut Streams<XCF>, bits: usize, tile: &mut Tile) {
    for corner in CORNERS {
        let mut indices = streams.bits(2 * bits);
        if bits == 3 && !XCF {
            // A slip in the older decoder shows rows 0 and 2 twice, and so did the game.
            let even_rows = indices & 0x000f_ff00_0fff;
            indices = even_rows | even_rows << 12;
        }
        let colours = streams.take(if bits == 3 { LooseColours } else { Colours }, 1 << bits);
        put::<4>(
            tile,
            corner,
            &unpack::<16>(indices, bits, |index| colours[usize::from(index)]),
            4,
        );
    }
}

#[inline(always)]
fn cross<const XCF: bool>(streams: &mut Streams<XCF>, tile: &mut Tile) {
    for (corner, selector) in CORNERS.into_iter().zip(streams.array::<4>(Bits)) {
        let colours: [u8; 4] = streams.array(Colours);
        let pixels: [u8; 16] = from_fn(|pixel| {
            let (bit, choices) = CROSS[pixel];
            std::hint::select_unpredictable(
                selector & bit == 0,
                colours[choices[0]],
                colours[choices[1]],
            )
        });
        put::<4>(tile, corner, &pixels, 4);
    }
}

/// `first` lasts until the first set bit of `mask`. Each set bit brings the next of `colours`.
#[inline(always)]
fn runs(mask: u64, scan: usize, first: u8, colours: &[u8], tile: &mut Tile) {
    let mut all = [first; 65];
    all[1..].copy_from_slice(colours);
    let mut changes = 0;
    for (step, &pixel) in SCANS[scan].iter().enumerate() {
        changes += (mask >> step & 1) as usize;
        tile[place(pixel.into())] = all[changes];
    }
}

#[inline(always)]
fn bank_runs<const XCF: bool>(streams: &mut Streams<XCF>, scan: usize, tile: &mut Tile) {
    let mask = streams.bits(8);
    let nibbles = streams.colours(mask.count_ones() as usize / 2 + 1);
    let base = nibbles[0] << 4;
    let colours: [[u8; 2]; 32] =
        from_fn(|pair| [base | nibbles[pair] >> 4, base | nibbles[pair + 1] & 15]);
    runs(mask, scan, if XCF { base } else { 0 }, colours.as_flattened(), tile);
}

#[inline(always)]
fn four_pixels<const XCF: bool>(streams: &mut Streams<XCF>, tile: &mut Tile) {
    let pixels = sextets(streams.array(LooseBits));
    for (pixel, colour) in pixels.into_iter().zip(streams.array::<4>(Colours)) {
        tile[place(pixel.into())] = colour;
    }
}

#[inline(always)]
fn masked_pixels<const XCF: bool>(streams: &mut Streams<XCF>, tile: &mut Tile) {
    let mut mask = streams.bits(8);
    for &colour in streams.take(LooseColours, mask.count_ones() as usize) {
        tile[place(mask.trailing_zeros() as usize)] = colour;
        mask &= mask.wrapping_sub(1);
    }
}
