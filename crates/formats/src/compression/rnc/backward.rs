//! The old form of both methods. It is read from its end and gives the last byte first.

use vestige_asset::Result;

use super::OLD_HEADER;
use crate::compression::output::{Output, ends_early};

/// The widths of the fields that add up to a run's length, by method.
const RUN_FIELDS: [&[u32]; 2] =
    [&[1, 1, 2, 2, 3, 10], &[1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]];

/// Fills `output` with the data in reverse.
pub(super) fn decode(stream: &[u8], method: u8, output: &mut Output) -> Result<()> {
    let reversed: Vec<u8> = stream[OLD_HEADER..].iter().rev().copied().collect();
    let mut bits = Bits { reversed: &reversed, position: 0, held: 0, count: 0 };
    runs_and_matches(&mut bits, method, output)
        .map_err(|error| error.at(stream.len() - bits.position))
}

fn runs_and_matches(bits: &mut Bits, method: u8, output: &mut Output) -> Result<()> {
    let (offset_width, length_width) = if method == 1 {
        (12, 10)
    } else {
        let widths = bits.byte()? + 1;
        (widths & 15, (widths >> 4) + 1)
    };
    bits.open()?;
    loop {
        let run = bits.run(RUN_FIELDS[usize::from(method) - 1])?;
        output.literals(bits.reversed, bits.position, run)?;
        bits.position += run;
        if output.is_full() {
            return Ok(());
        }
        let length = match bits.ones(4)? {
            0 => 2,
            1 => 3,
            2 => 4 + bits.take(1)?,
            3 => 6 + bits.take(2)?,
            _ => 10 + bits.take(length_width)?,
        };
        let offset = match (length, bits.ones(if length == 2 { 1 } else { 2 })?) {
            (2, 0) => bits.take(6)?,
            (2, _) => 64 + bits.take(9)?,
            (_, 0) => 32 + bits.take(8)?,
            (_, 1) => bits.take(5)?,
            _ => 288 + bits.take(offset_width)?,
        };
        output.repeat(if offset == 0 { 1 } else { offset + length - 1 }, length)?;
    }
}

struct Bits<'a> {
    reversed: &'a [u8],
    position: usize,
    /// The low `count` bits are unused.
    held: u32,
    count: u32,
}

impl Bits<'_> {
    fn byte(&mut self) -> Result<u32> {
        let byte = *self.reversed.get(self.position).ok_or_else(ends_early)?;
        self.position += 1;
        Ok(byte.into())
    }

    /// In the first byte, only the bits above the lowest 1 are data.
    fn open(&mut self) -> Result<()> {
        let byte = self.byte()?;
        self.count = 7u32.saturating_sub(byte.trailing_zeros());
        self.held = byte >> (8 - self.count);
        Ok(())
    }

    #[inline(always)]
    fn take(&mut self, width: u32) -> Result<usize> {
        while self.count < width {
            self.held = self.held << 8 | self.byte()?;
            self.count += 8;
        }
        self.count -= width;
        Ok((self.held >> self.count & ((1 << width) - 1)) as usize)
    }

    /// Counts 1s up to a 0, or up to `most`.
    #[inline(always)]
    fn ones(&mut self, most: u32) -> Result<u32> {
        let mut ones = 0;
        while ones < most && self.take(1)? == 1 {
            ones += 1;
        }
        Ok(ones)
    }

    /// Each field is read only if the one before was all ones.
    #[inline(always)]
    fn run(&mut self, widths: &[u32]) -> Result<usize> {
        let mut total = 0;
        for &width in widths {
            let field = self.take(width)?;
            total += field;
            if field != (1 << width) - 1 {
                break;
            }
        }
        Ok(total)
    }
}
