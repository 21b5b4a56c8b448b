//! The Huffman tables of RNC method 1 and ArcD, which code numbers the same way.
//!
//! Codes are canonical, and arrive high bit first in a stream that is read low bit first.
//! Symbols 0 and 1 are those numbers. Symbol k is followed by the low k - 1 bits of a k-bit number.

use vestige_asset::{Error, Result};

/// A wider number would not fit the 16-bit registers of the original decoders.
const LAST_SYMBOL: usize = 16;

/// The width that [`PrefixCode::quick`] gives for a code that it cannot decode: more than any
/// window holds.
const NOT_QUICK: u8 = 64;

#[derive(Clone, Copy, Default)]
struct Symbol {
    code_bits: u8,
    field_bits: u8,
    base: u16,
}

impl Symbol {
    fn new(symbol: usize, code_bits: u8) -> Self {
        Self {
            code_bits,
            field_bits: symbol.saturating_sub(1) as u8,
            base: ((1u32 << symbol) / 2) as u16,
        }
    }

    #[inline(always)]
    fn number(self, window: u64) -> usize {
        let field = (window >> self.code_bits) as u32 & ((1 << self.field_bits) - 1);
        (u32::from(self.base) | field) as usize
    }
}

pub(super) struct PrefixCode {
    /// By the next byte. Widths stand apart because each look-up waits for the one before.
    widths: [u8; 256],
    symbols: [Symbol; 256],
    /// Codes longer than a byte, with their bits in stream order.
    long: Vec<(u16, Symbol)>,
}

impl PrefixCode {
    fn empty() -> Self {
        Self { widths: [NOT_QUICK; _], symbols: [Symbol::default(); _], long: Vec::new() }
    }

    /// A table of one symbol, whose code takes no bits.
    pub(super) fn single(symbol: usize) -> Result<Self> {
        check_symbol(symbol)?;
        let mut table = Self::empty();
        table.insert(0, Symbol::new(symbol, 0));
        Ok(table)
    }

    /// From each symbol's code length, where 0 means unused. The table need not be complete.
    pub(super) fn from_lengths(lengths: &[u8]) -> Result<Self> {
        let mut table = Self::empty();
        let mut code = 0u32;
        for length in 1..=lengths.iter().copied().max().unwrap_or(0) {
            code <<= 1;
            for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == length) {
                check_symbol(symbol)?;
                if code >> length != 0 {
                    return Err(Error::damaged(
                        "a Huffman table has more codes than fit their lengths",
                    ));
                }
                table.insert(code.reverse_bits() >> (32 - length), Symbol::new(symbol, length));
                code += 1;
            }
        }
        Ok(table)
    }

    fn insert(&mut self, bits: u32, symbol: Symbol) {
        if symbol.code_bits > 8 {
            return self.long.push((bits as u16, symbol));
        }
        for byte in (bits as usize..256).step_by(1 << symbol.code_bits) {
            (self.widths[byte], self.symbols[byte]) =
                (symbol.code_bits + symbol.field_bits, symbol);
        }
    }

    /// The number at the low end of `window` and how many bits it takes, if its code is short.
    #[inline(always)]
    pub(super) fn quick(&self, window: u64) -> (usize, u32) {
        let byte = usize::from(window as u8);
        (self.symbols[byte].number(window), self.widths[byte].into())
    }

    /// The same for any code. It takes at most 30 bits.
    pub(super) fn decode(&self, window: u64) -> Result<(usize, u32)> {
        if self.widths[usize::from(window as u8)] != NOT_QUICK {
            return Ok(self.quick(window));
        }
        let found =
            self.long.iter().find(|(bits, s)| window as u16 & ((1 << s.code_bits) - 1) == *bits);
        let (_, symbol) =
            found.ok_or_else(|| Error::damaged("a code is not in its Huffman table"))?;
        Ok((symbol.number(window), (symbol.code_bits + symbol.field_bits).into()))
    }
}

fn check_symbol(symbol: usize) -> Result<()> {
    if symbol <= LAST_SYMBOL {
        return Ok(());
    }
    Err(Error::damaged(format!("a Huffman table has a code for numbers of {symbol} bits")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_canonical_and_carry_their_fields() {
        // Symbol 3 is 0, symbol 0 is 10, and symbol 4 is 110000000000.
        let table = PrefixCode::from_lengths(&[2, 0, 0, 1, 12]).unwrap();
        assert_eq!(table.decode(0b01), Ok((0, 2)));
        assert_eq!(table.decode(0b10 << 1), Ok((6, 3)));
        assert_eq!(table.decode(0b101 << 12 | 0b11), Ok((13, 15)));
        assert!(table.decode(0b111).is_err());
        assert!(PrefixCode::from_lengths(&[1, 1, 1]).is_err());
    }
}
