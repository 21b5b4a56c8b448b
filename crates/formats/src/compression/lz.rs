//! Adeline's LZSS and LZMIT, which differ only in their shortest match.
//!
//! A flag byte tells, from its low bit up, whether each of eight items is a literal (1) or a
//! match (0). A match is a word: 12 bits of distance above 4 of length.

mod pack;

pub use pack::{Packed, pack};
use vestige_asset::{Result, limits};

use super::output::{before_the_start, ends_early, peek};

/// Eight longest matches take 17 bytes and give 144.
pub const BEST_RATIO: u64 = 9;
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
    let (mut read, mut written) = (0, 0);
    'groups: while written < size {
        let group: [u8; 32] = peek(packed, read);
        let (mut flags, mut items, mut at) = (u32::from(group[0]), 8, 1);
        loop {
            let run = flags.trailing_ones() as usize;
            output[written..written + 8].copy_from_slice(&group[at % 24..][..8]);
            if written + run >= size {
                read += at + (size - written);
                break 'groups;
            }
            (written, at, items) = (written + run, at + run, items - run);
            if items == 0 {
                break;
            }
            let word = usize::from(u16::from_le_bytes([group[at % 32], group[(at + 1) % 32]]));
            let (distance, length) = ((word >> 4) + 1, (word & 15) + shortest);
            let from =
                written.checked_sub(distance).ok_or_else(|| before_the_start().at(read + at))?;
            if distance >= length {
                output.copy_within(from..from + LONGEST_MATCH, written);
            } else {
                let pattern = &mut output[from..written + LONGEST_MATCH];
                (0..length).for_each(|index| pattern[distance + index] = pattern[index]);
            }
            (written, at, items, flags) = (written + length, at + 2, items - 1, flags >> (run + 1));
            if written >= size {
                break;
            }
        }
        read += at;
    }
    if read > packed.len() {
        return Err(ends_early().at(packed.len()));
    }
    output.truncate(size);
    Ok(output)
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
