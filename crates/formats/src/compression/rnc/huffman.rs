//! New method 1: chunks of literal runs and matches, each chunk with three Huffman tables.

use vestige_asset::Result;

use super::{NEW_HEADER, check_not_enciphered};
use crate::compression::output::{Output, ends_early, peek};
use crate::compression::prefix_code::PrefixCode;

/// A window must also hold the rest of the last word that is used.
const WIDEST_STEP: u32 = 48;

pub(super) fn decode(stream: &[u8], output: &mut Output) -> Result<()> {
    let mut bits = Bits { stream, position: NEW_HEADER, held: 0, count: 0 };
    check_not_enciphered(bits.take(2) & 2 != 0)?;
    // The header's count of chunks can be 0 in a good file, so only the size ends the stream.
    while !output.is_full() {
        let start = bits.position;
        bits = chunk(bits, output)
            .map_err(|error| error.within("in the chunk that starts here").at(start))?;
    }
    Ok(())
}

fn chunk<'a>(mut bits: Bits<'a>, output: &mut Output) -> Result<Bits<'a>> {
    let runs = read_table(&mut bits)?;
    let offsets = read_table(&mut bits)?;
    let lengths = read_table(&mut bits)?;
    let matches = bits.take(16).saturating_sub(1);
    let mut run = bits.number(&runs)?;
    for _ in 0..matches {
        bits.literals(run, output)?;
        // One window nearly always holds a match and the length of the next run.
        let window = bits.window();
        let (mut offset, offset_bits) = offsets.quick(window);
        let rest = window.wrapping_shr(offset_bits);
        let (mut length, length_bits) = lengths.quick(rest);
        let run_bits;
        (run, run_bits) = runs.quick(rest.wrapping_shr(length_bits));
        match offset_bits + length_bits + run_bits {
            used @ ..=WIDEST_STEP => bits.advance(window, used),
            _ => {
                (offset, length, run) =
                    (bits.number(&offsets)?, bits.number(&lengths)?, bits.number(&runs)?)
            }
        }
        output.repeat(offset + 1, length + 2)?;
    }
    bits.literals(run, output)?;
    Ok(bits)
}

fn read_table(bits: &mut Bits) -> Result<PrefixCode> {
    let lengths: Vec<u8> = (0..bits.take(5)).map(|_| bits.take(4) as u8).collect();
    PrefixCode::from_lengths(&lengths)
}

/// Bits come in little-endian words, each fetched when its first bit is needed. Literal bytes
/// lie between the words.
struct Bits<'a> {
    stream: &'a [u8],
    position: usize,
    /// The unused bits of the last word fetched, and how many they are (under 16).
    held: u64,
    count: u32,
}

impl Bits<'_> {
    /// The next 64 bits, provided that no literal comes first.
    #[inline(always)]
    fn window(&self) -> u64 {
        self.held | u64::from_le_bytes(peek(self.stream, self.position)) << self.count
    }

    #[inline(always)]
    fn advance(&mut self, window: u64, used: u32) {
        self.position += 2 * ((used + 15 - self.count) / 16) as usize;
        self.count = self.count.wrapping_sub(used) % 16;
        self.held = window >> used & ((1 << self.count) - 1);
    }

    #[inline(always)]
    fn take(&mut self, width: u32) -> usize {
        let value = self.window() & ((1 << width) - 1);
        self.advance(self.window(), width);
        value as usize
    }

    #[inline(always)]
    fn number(&mut self, table: &PrefixCode) -> Result<usize> {
        let (number, width) = table.decode(self.window())?;
        self.advance(self.window(), width);
        Ok(number)
    }

    #[inline(always)]
    fn literals(&mut self, count: usize, output: &mut Output) -> Result<()> {
        // Some packers leave out the high byte of the last word.
        let offset = self.position.min(self.stream.len());
        if self.position > offset + 1 {
            return Err(ends_early());
        }
        output.literals(self.stream, offset, count)?;
        self.position += count;
        Ok(())
    }
}
