//! Adeline's LZSS and LZMIT, which differ only in their shortest match.
//!
//! A flag byte tells, from its low bit up, whether each of eight items is a literal (1) or a
//! match (0). A match is a word: 12 bits of distance above 4 of length.

mod pack;

use std::hint::select_unpredictable;

pub use pack::{Packed, pack};
use vestige_asset::{Result, limits};

use super::output::{before_the_start, ends_early, peek};

/// Eight longest matches take 17 bytes and give 144.
pub const BEST_RATIO: u64 = 9;
/// Stands above the flags still to be used. Its 0 ends a run of literals.
const NO_FLAGS: u32 = 0b10;
const WINDOW: usize = 4096;
const LONGEST_MATCH: usize = 18;

/// The two kinds, numbered as in an HQR.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Matches of 2 to 17 bytes. The only kind that LBA1 reads.
    Lzss = 1,
    /// Matches of 3 to 18 bytes.
    Lzmit = 2,
}

impl Method {
    fn shortest_match(self) -> usize {
        self as usize + 1
    }
}

/// Unpacks `size` bytes. Offsets in errors count from the start of `packed`.
pub fn unpack(packed: &[u8], size: u32, method: Method) -> Result<Vec<u8>> {
    limits::check_ratio(size.into(), packed.len() as u64, BEST_RATIO)?;
    limits::UNPACKED.check(size)?;
    let size = size as usize;
    let shortest = method.shortest_match();
    // Every copy moves more than it needs, and what follows overwrites the excess.
    let mut output = vec![0; size + 64];
    let (mut read, mut written, mut flags) = (0, 0, NO_FLAGS);
    // Each turn takes a run of literals, then a match or else the next flag byte. The choice is
    // made without a branch, since no processor can predict it.
    while written < size {
        let run = flags.trailing_ones() as usize;
        let target = &mut output[written..written + 8];
        let [low, high] = match packed.get(read..read + 16) {
            Some(ahead) => literals(ahead, run, target),
            None => literals(&peek::<16>(packed, read), run, target),
        };
        if written + run >= size {
            read += size - written;
            break;
        }
        (read, written, flags) = (read + run, written + run, flags >> run);
        let is_match = flags != NO_FLAGS;
        let word = usize::from(u16::from_le_bytes([low, high]));
        let length = select_unpredictable(is_match, (word & 15) + shortest, 0);
        let distance = select_unpredictable(is_match, (word >> 4) + 1, written);
        let from = written.checked_sub(distance).ok_or_else(|| before_the_start().at(read))?;
        if distance >= length {
            output.copy_within(from..from + LONGEST_MATCH, written);
        } else {
            repeat_pattern(&mut output[from..from + 48], distance);
        }
        (read, written) = (read + 1 + usize::from(is_match), written + length);
        flags = select_unpredictable(is_match, flags >> 1, NO_FLAGS << 8 | u32::from(low));
    }
    if read > packed.len() {
        return Err(ends_early().at(packed.len()));
    }
    output.truncate(size);
    Ok(output)
}

/// Copies as many bytes as the longest run has, and gives the two that follow this one.
#[inline(always)]
fn literals(ahead: &[u8], run: usize, target: &mut [u8]) -> [u8; 2] {
    target.copy_from_slice(&ahead[..8]);
    [ahead[run], ahead[run + 1]]
}

/// Repeats the first `period` bytes over at least the next [`LONGEST_MATCH`], a word at a time.
#[inline(always)]
fn repeat_pattern(bytes: &mut [u8], period: usize) {
    /// For each short period: the factor that fills a word with it, and its longest run in a word.
    const SPREAD: [(u64, usize); 8] = [
        (0, 0),
        (0x0101_0101_0101_0101, 8),
        (0x0001_0001_0001_0001, 8),
        (0x0001_0000_0100_0001, 6),
        (0x0000_0001_0000_0001, 8),
        (0x0000_0100_0000_0001, 5),
        (0x0001_0000_0000_0001, 6),
        (0x0100_0000_0000_0001, 7),
    ];
    let Some(&(factor, step)) = SPREAD.get(period) else {
        return [0, 8, 16].into_iter().for_each(|at| bytes.copy_within(at..at + 8, period + at));
    };
    let pattern = u64::from_le_bytes(peek(bytes, 0)) & ((1 << (8 * period)) - 1);
    for index in 0..4 {
        bytes[period + index * step..][..8]
            .copy_from_slice(&pattern.wrapping_mul(factor).to_le_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_method_sets_the_length_and_the_size_cuts_the_last_match() {
        let packed = [0b1011, b'a', b'b', 0x11, 0x00, b'!'];
        assert_eq!(unpack(&packed, 6, Method::Lzss).unwrap(), b"ababa!");
        assert_eq!(unpack(&packed, 7, Method::Lzmit).unwrap(), b"ababab!");
        assert_eq!(unpack(&packed, 4, Method::Lzmit).unwrap(), b"abab");
    }

    #[test]
    fn damage_is_named_with_its_offset() {
        assert_eq!(unpack(&[1, b'a', 0x10, 0], 3, Method::Lzss), Err(before_the_start().at(2)));
        assert_eq!(unpack(&[0xff, b'a'], 2, Method::Lzss), Err(ends_early().at(2)));
        assert!(unpack(&[0; 100], 2 << 30, Method::Lzss).is_err());
    }
}
