//! The Huffman tables of RNC method 1 and ArcD, which code numbers the same way.
//!
//! Codes are canonical, and arrive high bit first in a stream that is read low bit first.
//! Symbols 0 and 1 are those numbers. Symbol k is followed by the low k - 1 bits of a k-bit number.

use vestige_asset::{Error, Result};

const QUICK_BITS: u32 = 9;
/// A wider number would not fit the 16-bit registers of the original decoders.
const LAST_SYMBOL: usize = 16;

/// The most bits that one number takes: a code of 15 and a field of 15.
pub(super) const WIDEST_NUMBER: u32 = 30;

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Symbol {
    code_bits: u8,
    all_bits: u8,
    is_used: bool,
    field_mask: u16,
    base: u16,
}

impl Symbol {
    fn new(symbol: usize, code_bits: u8) -> Self {
        let field_bits = symbol.saturating_sub(1) as u8;
        Self {
            code_bits,
            all_bits: code_bits + field_bits,
            is_used: true,
            field_mask: (1 << field_bits) - 1,
            base: ((1u32 << symbol) / 2) as u16,
        }
    }
}

pub(super) struct PrefixCode {
    quick: [Symbol; 1 << QUICK_BITS],
    /// Codes too long for `quick`, with their bits in stream order.
    long: Vec<(u16, Symbol)>,
}

impl PrefixCode {
    /// A table in which nothing can be decoded.
    pub(super) fn empty() -> Self {
        Self { quick: [Symbol::default(); _], long: Vec::new() }
    }

    /// A table of one symbol, whose code takes no bits.
    pub(super) fn single(symbol: usize) -> Result<Self> {
        check_symbol(symbol)?;
        Ok(Self { quick: [Symbol::new(symbol, 0); _], long: Vec::new() })
    }

    /// From each symbol's code length, where 0 means unused. The table need not be complete.
    pub(super) fn from_lengths(lengths: &[u8]) -> Result<Self> {
        let mut table = Self::empty();
        let mut code = 0u32;
        for length in 1..=15 {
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
        if u32::from(symbol.code_bits) > QUICK_BITS {
            return self.long.push((bits as u16, symbol));
        }
        self.quick[bits as usize..]
            .iter_mut()
            .step_by(1 << symbol.code_bits)
            .for_each(|s| *s = symbol);
    }

    /// The number at the low end of `window`, and how many bits it takes.
    #[inline(always)]
    pub(super) fn decode(&self, window: u64) -> Result<(usize, u32)> {
        let mut symbol = &self.quick[window as usize % self.quick.len()];
        if !symbol.is_used {
            symbol = self.find_long(window)?;
        }
        let field = (window >> symbol.code_bits) as u16 & symbol.field_mask;
        Ok((usize::from(symbol.base | field), u32::from(symbol.all_bits)))
    }

    #[cold]
    fn find_long(&self, window: u64) -> Result<&Symbol> {
        let found =
            self.long.iter().find(|(bits, s)| window as u16 & ((1 << s.code_bits) - 1) == *bits);
        found
            .map(|(_, symbol)| symbol)
            .ok_or_else(|| Error::damaged("a code is not in its Huffman table"))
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
