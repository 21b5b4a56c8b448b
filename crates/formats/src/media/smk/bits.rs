//! Reads bits, from the lowest of each byte up.

use vestige_asset::{Error, Result};

/// Gives zeros past the end, so that inner loops need not test. [`Bits::check`] does that later.
#[derive(Clone, Copy)]
pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// The next 25 bits at least.
    #[inline(always)]
    pub(super) fn peek(&self) -> u32 {
        let first = self.position / 8;
        let word = match self.bytes.get(first..first + 4).and_then(<[u8]>::first_chunk) {
            Some(word) => *word,
            None => padded(self.bytes, first),
        };
        u32::from_le_bytes(word) >> (self.position % 8)
    }

    #[inline(always)]
    pub(super) fn skip(&mut self, count: usize) {
        self.position += count;
    }

    #[inline(always)]
    pub(super) fn flag(&mut self) -> bool {
        self.take(1) == 1
    }

    pub(super) fn byte(&mut self) -> u8 {
        self.take(8) as u8
    }

    /// Up to 25 bits.
    #[inline(always)]
    pub(super) fn take(&mut self, count: usize) -> u32 {
        let value = self.peek() & ((1 << count) - 1);
        self.skip(count);
        value
    }

    /// Fails if more has been read than there is.
    #[inline]
    pub(super) fn check(self) -> Result<()> {
        if self.position <= 8 * self.bytes.len() {
            return Ok(());
        }
        Err(self.damaged("the codes end early"))
    }

    /// An error at the present place.
    #[cold]
    pub(super) fn damaged(self, message: &str) -> Error {
        Error::damaged(message).at(self.bytes.len().min(self.position / 8))
    }
}

#[cold]
fn padded(bytes: &[u8], first: usize) -> [u8; 4] {
    std::array::from_fn(|at| bytes.get(first + at).copied().unwrap_or(0))
}
