//! Ways to code a tile that need no earlier picture. Each gives `None` for a tile it cannot paint.

use super::{Coded, Tile, pack, quadrant_of, quadrants};
use crate::adeline::acf::opcode::Field::{Bits, Colours, LooseColours};
use crate::adeline::acf::opcode::{CROSS, Layout, Paint, SCANS};

pub(super) fn candidates(tile: &Tile, layout: Layout) -> impl Iterator<Item = Coded> {
    let parts = quadrants(tile);
    let (main, mains) = (commonest(tile), parts.map(|part| commonest(&part)));
    let filled = std::array::from_fn(|pixel| mains[quadrant_of(pixel)]);
    // `Paint::Dominant` is left out: it is the same bytes as a fill with a masked patch.
    let fills = [
        Coded::new(Paint::Fill).with(LooseColours, [main]).patched(&[main; 64], tile),
        Coded::new(Paint::FillQuadrants).with(Colours, mains).patched(&filled, tile),
    ];
    let others = [
        (1..=4).find_map(|bits| indexed(tile, bits)),
        (1..=3).find_map(|bits| indexed_quadrants(&parts, bits, layout)),
        cross(&parts),
        one_bank(tile, layout),
        two_banks(tile),
    ];
    let scans =
        (0..4).flat_map(move |scan| [Some(runs(tile, scan)), bank_runs(tile, scan, layout)]);
    fills.into_iter().chain(others.into_iter().chain(scans).flatten())
}

fn commonest(pixels: &[u8]) -> u8 {
    let mut counts = [0u8; 256];
    pixels.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    pixels.iter().copied().max_by_key(|&colour| counts[usize::from(colour)]).unwrap_or(0)
}

/// Each value's index into a table of `1 << bits` values, and that table.
fn index(values: impl IntoIterator<Item = u8>, bits: usize) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut indices, mut table) = (Vec::new(), Vec::new());
    for value in values {
        let index = table.iter().position(|&known| known == value).unwrap_or(table.len());
        if index == 1 << bits {
            return None;
        }
        table.resize(table.len().max(index + 1), value);
        indices.push(index as u8);
    }
    table.resize(1 << bits, 0);
    Some((indices, table))
}

fn indexed(tile: &Tile, bits: usize) -> Option<Coded> {
    let (indices, colours) = index(*tile, bits)?;
    let field = if bits == 2 { Colours } else { LooseColours };
    Some(Coded::new(Paint::Indexed(bits)).with(field, colours).with(Bits, pack(indices, bits)))
}

fn indexed_quadrants(parts: &[[u8; 16]; 4], bits: usize, layout: Layout) -> Option<Coded> {
    // The older decoder gets three-bit quadrants wrong.
    if bits == 3 && layout == Layout::Acf {
        return None;
    }
    parts.iter().try_fold(Coded::new(Paint::IndexedQuadrants(bits)), |coded, part| {
        let (indices, colours) = index(*part, bits)?;
        Some(
            coded
                .with(Bits, pack(indices, bits))
                .with(if bits == 3 { LooseColours } else { Colours }, colours),
        )
    })
}

fn cross(parts: &[[u8; 16]; 4]) -> Option<Coded> {
    // Each of the four colours has pixels that no selector can change.
    let colours = parts.map(|part| [part[1], part[4], part[13], part[7]]);
    let mut selectors = [0; 4];
    for ((part, colours), selector) in parts.iter().zip(colours).zip(&mut selectors) {
        for (&pixel, (bit, choices)) in part.iter().zip(CROSS) {
            *selector |= bit * choices.iter().position(|&choice| colours[choice] == pixel)? as u8;
        }
    }
    Some(Coded::new(Paint::Cross).with(Bits, selectors).with(Colours, colours.concat()))
}

fn one_bank(tile: &Tile, layout: Layout) -> Option<Coded> {
    // The older decoder cannot carry into the next bank.
    let base = tile.iter().min()? & if layout == Layout::Acf { 0xf0 } else { 0xff };
    let values = tile.map(|colour| colour - base);
    let coded =
        || Coded::new(Paint::OneBank).with(LooseColours, [base]).with(Bits, pack(values, 4));
    values.iter().all(|&value| value < 16).then(coded)
}

fn two_banks(tile: &Tile) -> Option<Coded> {
    let (choices, banks) = index(tile.map(|colour| colour >> 4), 1)?;
    let values = choices.into_iter().zip(tile).map(|(choice, colour)| choice << 4 | colour & 15);
    Some(Coded::new(Paint::TwoBanks).with(LooseColours, pack(banks, 4)).with(Bits, pack(values, 5)))
}

/// The mask of where the colour changes along a scan that starts in `colour`, and the new colours.
fn changes(tile: &Tile, scan: usize, mut colour: u8) -> (Vec<u8>, Vec<u8>) {
    let mut colours = Vec::new();
    let mask = SCANS[scan].map(|pixel| {
        let changes = std::mem::replace(&mut colour, tile[usize::from(pixel)]) != colour;
        colours.extend(changes.then_some(colour));
        u8::from(changes)
    });
    (pack(mask, 1), colours)
}

fn runs(tile: &Tile, scan: usize) -> Coded {
    let (mask, colours) = changes(tile, scan, 0);
    Coded::new(Paint::Runs(scan)).with(Bits, mask).with(LooseColours, colours)
}

fn bank_runs(tile: &Tile, scan: usize, layout: Layout) -> Option<Coded> {
    let (mask, colours) =
        changes(tile, scan, if layout == Layout::Acf { 0 } else { tile[0] & 0xf0 });
    let bank = if layout == Layout::Acf { *colours.first()? } else { tile[0] } >> 4;
    let nibbles = [bank].into_iter().chain(colours.iter().map(|colour| colour & 15));
    let coded =
        || Coded::new(Paint::BankRuns(scan)).with(Bits, mask).with(LooseColours, pack(nibbles, 4));
    colours.iter().all(|colour| colour >> 4 == bank).then(coded)
}
