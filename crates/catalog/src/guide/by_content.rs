//! Archives that nobody has mapped, such as Time Commando's. What has a signature is found like any
//! file; the rest can only be guessed from its size and shape.

use vestige_formats::adeline::hqr::Archive;

use super::meaning::{Colours, Meaning};

const PALETTE: u64 = 768;
/// 257 offsets, and a header for each glyph.
const SMALLEST_FONT: u64 = 257 * 4 + 256 * 4;

pub(super) fn guess(archive: &Archive, index: usize, size: u64) -> Meaning {
    let formats = match size {
        PALETTE => return Meaning { formats: vec!["palette"], ..Meaning::default() },
        65_536 => vec!["lba-texture"],
        307_200 => vec!["lba-screen"],
        _ if !starts_with_offsets(archive, index, size) => return Meaning::default(),
        SMALLEST_FONT.. => vec!["lba-font", "lba-sprite"],
        _ => vec!["lba-sprite"],
    };
    // In the LBA games a picture's own palette comes right after it, and a shared one at the start.
    let is_palette = |index: &usize| archive.size_of(*index) == Some(PALETTE);
    let palette = [index + 1].into_iter().chain((0..index).rev().take(256)).find(is_palette);
    Meaning {
        formats,
        colours: palette.map_or(Colours::Unknown, Colours::Entry),
        ..Meaning::default()
    }
}

/// A table of offsets whose last is the entry's size.
fn starts_with_offsets(archive: &Archive, index: usize, size: u64) -> bool {
    let end = || {
        let bytes = archive.entry(index).ok()??;
        let word = |offset: u64| bytes.array(offset).map(u32::from_le_bytes).map(u64::from).ok();
        word(word(0).filter(|table| *table >= 8 && table % 4 == 0)? - 4)
    };
    end() == Some(size)
}
