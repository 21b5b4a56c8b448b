//! A check of a Vorbis stream's headers, before Symphonia is given them.

use vestige_asset::{Result, limits};

/// Starts each codebook, at any bit.
const SYNC: u64 = 0x56_4342;
/// Symphonia refuses a book with more.
const MOST_DIMENSIONS: u64 = 32;
const MOST_ENTRIES: u64 = 128 << 10;
/// The bytes that its tables take for an entry, as measured, besides a float for each dimension.
const ENTRY_SIZE: u64 = 1024;

/// A book of 20 bytes can unfold into 144 MiB, there may be 256, and Symphonia does not add them
/// up. They are found by their first 64 bits, which is far simpler than reading them.
pub(super) fn check_codebooks(headers: &[u8]) -> Result<()> {
    let starts = headers.array_windows::<9>().flat_map(|&[ref low @ .., high]| {
        let bits = u128::from(u64::from_le_bytes(*low)) | u128::from(high) << 64;
        (0..8).map(move |shift| (bits >> shift) as u64)
    });
    let sizes = starts.filter_map(|start| {
        let (sync, dimensions, entries) = (start & 0xff_ffff, start >> 24 & 0xffff, start >> 40);
        let is_book = sync == SYNC && dimensions <= MOST_DIMENSIONS && entries <= MOST_ENTRIES;
        is_book.then_some(entries * (ENTRY_SIZE + 4 * dimensions))
    });
    limits::UNPACKED.check(sizes.sum::<u64>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codebooks_are_added_up_wherever_they_start() {
        // It unfolds into 18 MiB.
        let book = u128::from(SYNC | MOST_DIMENSIONS << 24 | 16_384 << 40);
        let books = |count| Vec::from_iter((0..count).flat_map(|at| (book << at).to_le_bytes()));
        assert_eq!(check_codebooks(&books(14)), Ok(()));
        assert!(check_codebooks(&books(15)).is_err());
    }
}
