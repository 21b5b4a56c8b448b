//! A checked reader of bytes in memory.

use crate::{Error, Result};

/// Reads fields in order. Running off the end is an error that carries the offset.
#[derive(Debug, Clone)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    position: usize,
}

macro_rules! integers {
    ($($name:ident: $type:ty = $from:ident;)*) => {$(
        #[doc = concat!("Reads a `", stringify!($type), "` by `", stringify!($from), "`.")]
        #[inline]
        pub fn $name(&mut self) -> Result<$type> {
            self.array().map(<$type>::$from)
        }
    )*};
}

impl<'a> Cursor<'a> {
    /// Starts at the first byte.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    /// Starts at `position`. If that is past the end, the first read fails.
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    /// The offset of the next byte.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The bytes not yet read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    /// Whether every byte has been read.
    pub fn is_done(&self) -> bool {
        self.position >= self.bytes.len()
    }

    /// Reads `count` bytes.
    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..count).ok_or_else(|| self.too_short(count))?;
        self.position += count;
        Ok(taken)
    }

    /// Passes over `count` bytes, which must be there.
    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    /// Reads `N` bytes.
    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let taken = *self.rest().first_chunk().ok_or_else(|| self.too_short(N))?;
        self.position += N;
        Ok(taken)
    }

    integers! {
        u8: u8 = from_le_bytes;
        i8: i8 = from_le_bytes;
        u16: u16 = from_le_bytes;
        i16: i16 = from_le_bytes;
        u32: u32 = from_le_bytes;
        i32: i32 = from_le_bytes;
        u16_be: u16 = from_be_bytes;
        u32_be: u32 = from_be_bytes;
    }

    #[cold]
    fn too_short(&self, count: usize) -> Error {
        let left = self.rest().len();
        Error::damaged(format!("the data ends early ({count} bytes needed, {left} left)"))
            .at(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_both_byte_orders_and_reports_where_the_data_ends() {
        let mut cursor = Cursor::new(&[1, 2, 3, 4, 5]);
        assert_eq!((cursor.u16(), cursor.u16_be()), (Ok(0x0201), Ok(0x0304)));
        assert_eq!(cursor.u32().unwrap_err().offset(), Some(4));
        assert_eq!(cursor.take(usize::MAX).unwrap_err().offset(), Some(4));
        assert_eq!(cursor.u8(), Ok(5));
        assert!(cursor.is_done());
    }
}
