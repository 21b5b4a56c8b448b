//! Every limit on what a file may claim. Each is far above any real disc.

use crate::{Error, ErrorKind, Result};

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

/// A ceiling, with the words that report it.
#[derive(Debug, Clone, Copy)]
pub struct Limit {
    /// The greatest amount accepted.
    pub most: u64,
    /// What is counted.
    pub unit: &'static str,
}

/// One thing held in memory, such as an unpacked entry.
pub const UNPACKED: Limit = Limit { most: 256 * MIB, unit: "bytes to hold in memory" };
/// One thing unpacked a piece at a time, such as a disc image in a ZIP.
pub const STREAMED: Limit = Limit { most: 16 * GIB, unit: "bytes to unpack" };
/// Containers and compression, one inside another.
pub const NESTING: Limit = Limit { most: 16, unit: "containers inside one another" };
/// Folders and containers, one inside another.
pub const DEPTH: Limit = Limit { most: 100, unit: "folders inside one another" };
/// Entries of one container, or chunks of one file.
pub const ENTRIES: Limit = Limit { most: 1_000_000, unit: "entries in one file" };
/// The numbers of a table, a scene or the like. Each takes a hundred times its room once described.
pub const VALUES: Limit = Limit { most: 1_000_000, unit: "values to describe in one file" };
/// A game's dialogue, which is held several times over as it is decoded and listed.
pub const TEXT: Limit = Limit { most: 16 * MIB, unit: "bytes of text in one file" };
/// Twice what LBA2 has room for. They may all share their entries, yet each is described in full.
pub const CUBES: Limit = Limit { most: 40, unit: "cubes of land in one island" };
/// A sphere of eight bytes becomes hundreds.
pub const VERTICES: Limit = Limit { most: 2_000_000, unit: "vertices in one model" };
/// Pixels of one picture or frame, or of all the pictures of a bank or a model.
pub const PIXELS: Limit = Limit { most: 64 * MIB, unit: "pixels in one picture" };
/// Pixels that a recording's shapes go over: a few bytes can cover the whole picture.
pub const DRAWING: Limit = Limit { most: GIB, unit: "pixels to draw for one picture" };
/// A movie that keeps failing is given up.
pub const DAMAGED_FRAMES: Limit = Limit { most: 100, unit: "damaged frames in one movie" };
/// Music that is played into sound: a few bytes can ask for days of it.
pub const MUSIC: Limit = Limit { most: 3600, unit: "seconds of music from one file" };
/// The entries found in one file on disk, at every depth. See [`total_entries`].
pub const TOTAL_ENTRIES: Limit = Limit { most: 2_000_000, unit: "entries from one file" };
/// The bytes found in one file on disk, at every depth. See [`total_output`].
pub const TOTAL_OUTPUT: Limit = Limit { most: 64 * GIB, unit: "bytes of output from one file" };

/// Every limit, for the manual.
pub const ALL: [Limit; 15] = [
    UNPACKED,
    STREAMED,
    NESTING,
    DEPTH,
    ENTRIES,
    VALUES,
    TEXT,
    CUBES,
    VERTICES,
    PIXELS,
    DRAWING,
    DAMAGED_FRAMES,
    MUSIC,
    TOTAL_ENTRIES,
    TOTAL_OUTPUT,
];

/// [`TOTAL_OUTPUT`] for a file of `size` bytes: a small file may not fill a disk. The factor
/// is twice the best that Deflate can do.
pub fn total_output(size: u64) -> Limit {
    Limit { most: size.saturating_mul(2064).clamp(GIB, TOTAL_OUTPUT.most), ..TOTAL_OUTPUT }
}

/// [`TOTAL_ENTRIES`] for a file of `size` bytes: one for each, and never fewer than three times
/// what a game has.
pub fn total_entries(size: u64) -> Limit {
    Limit { most: size.clamp(100_000, TOTAL_ENTRIES.most), ..TOTAL_ENTRIES }
}

impl Limit {
    /// Refuses an amount above the limit.
    pub fn check(self, amount: impl TryInto<u64>) -> Result<()> {
        let amount = amount.try_into().unwrap_or(u64::MAX);
        if amount <= self.most {
            return Ok(());
        }
        let message = format!("{amount} {}, and the limit is {}", self.unit, self.most);
        Err(Error::new(ErrorKind::OverLimit, message))
    }
}

/// Refuses an unpacked size that `packed` bytes cannot give at their method's `best_ratio`.
pub fn check_ratio(unpacked: u64, packed: u64, best_ratio: u64) -> Result<()> {
    if unpacked <= packed.saturating_mul(best_ratio) {
        return Ok(());
    }
    Err(Error::damaged(format!(
        "{packed} packed bytes cannot hold the {unpacked} that are claimed"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_admits_its_edge_and_nothing_more() {
        assert!(NESTING.check(16).is_ok());
        assert_eq!(NESTING.check(17).unwrap_err().kind(), ErrorKind::OverLimit);
    }

    #[test]
    fn total_output_follows_the_size_of_the_input() {
        assert_eq!(total_output(100).most, GIB);
        assert_eq!(total_output(MIB).most, 2064 * MIB);
        assert_eq!(total_output(u64::MAX).most, TOTAL_OUTPUT.most);
    }
}
