//! Bytes that are read by position, wherever they live.

mod views;

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use crate::{Error, Result, limits};

/// Storage that any number of threads may read at once.
pub trait ReadAt: Send + Sync {
    /// The number of bytes.
    fn size(&self) -> u64;

    /// Fills `buffer` from `offset`. [`Source`] has checked the range.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()>;

    /// All the bytes, if they can be lent without a copy.
    fn in_memory(&self) -> Option<&[u8]> {
        None
    }

    /// Tests a checksum that covers the whole, which reading only parts would never reach.
    fn verify(&self) -> Result<()> {
        Ok(())
    }
}

impl ReadAt for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        buffer.copy_from_slice(&self[offset as usize..][..buffer.len()]);
        Ok(())
    }

    fn in_memory(&self) -> Option<&[u8]> {
        Some(self)
    }
}

/// A range of some storage. Cheap to clone and to narrow; never reads outside its range.
#[derive(Clone)]
pub struct Source {
    storage: Arc<dyn ReadAt>,
    start: u64,
    len: u64,
}

impl Source {
    /// The whole of `storage`.
    pub fn new(storage: impl ReadAt + 'static) -> Self {
        Self { len: storage.size(), storage: Arc::new(storage), start: 0 }
    }

    /// The number of bytes.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether there are no bytes.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Exactly `len` bytes from `offset`.
    pub fn slice(&self, offset: u64, len: u64) -> Result<Self> {
        self.check(offset, len)?;
        Ok(self.clamp(offset, len))
    }

    /// As many as there are of `len` bytes from `offset`.
    pub fn clamp(&self, offset: u64, len: u64) -> Self {
        let offset = offset.min(self.len);
        Self {
            storage: self.storage.clone(),
            start: self.start + offset,
            len: len.min(self.len - offset),
        }
    }

    /// Everything from `offset` on.
    pub fn tail(&self, offset: u64) -> Self {
        self.clamp(offset, u64::MAX)
    }

    /// Fills `buffer` from `offset`.
    pub fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        self.check(offset, buffer.len() as u64)?;
        self.storage.read_at(self.start + offset, buffer)
    }

    /// Reads `N` bytes from `offset`.
    pub fn array<const N: usize>(&self, offset: u64) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.read_at(offset, &mut bytes)?;
        Ok(bytes)
    }

    /// Exactly `len` bytes from `offset`, in memory.
    pub fn bytes(&self, offset: u64, len: u64) -> Result<Cow<'_, [u8]>> {
        self.check(offset, len)?;
        if let Some(all) = self.storage.in_memory() {
            return Ok(Cow::Borrowed(&all[(self.start + offset) as usize..][..len as usize]));
        }
        limits::UNPACKED.check(len)?;
        let mut bytes = vec![0; len as usize];
        self.read_at(offset, &mut bytes)?;
        Ok(Cow::Owned(bytes))
    }

    /// Up to `most` bytes from the start, in memory.
    pub fn head(&self, most: u64) -> Result<Cow<'_, [u8]>> {
        self.bytes(0, most.min(self.len))
    }

    /// Everything, in memory.
    pub fn all(&self) -> Result<Cow<'_, [u8]>> {
        self.bytes(0, self.len)
    }

    /// Copies everything to `out`, a piece at a time.
    pub fn copy_to(&self, out: &mut dyn Write) -> Result<()> {
        const PIECE: u64 = 256 << 10;
        if self.storage.in_memory().is_some() {
            let bytes = self.all()?;
            let mut pieces = bytes.chunks(PIECE as usize);
            return pieces.try_for_each(|piece| out.write_all(piece).map_err(Error::writing));
        }
        let mut buffer = vec![0; PIECE.min(self.len) as usize];
        for offset in (0..self.len).step_by(PIECE as usize) {
            let piece = &mut buffer[..PIECE.min(self.len - offset) as usize];
            self.read_at(offset, piece)?;
            out.write_all(piece).map_err(Error::writing)?;
        }
        Ok(())
    }

    /// See [`ReadAt::verify`].
    pub fn verify(&self) -> Result<()> {
        self.storage.verify()
    }

    /// The same bytes for code that wants [`Read`] and [`Seek`].
    pub fn reader(&self) -> SourceReader {
        SourceReader { source: self.clone(), position: 0 }
    }

    fn check(&self, offset: u64, len: u64) -> Result<()> {
        if offset.checked_add(len).is_some_and(|end| end <= self.len) {
            return Ok(());
        }
        let message =
            format!("{len} bytes are needed here, but the data ends at byte {}", self.len);
        Err(Error::damaged(message).at(offset))
    }
}

impl From<Vec<u8>> for Source {
    fn from(bytes: Vec<u8>) -> Self {
        Self::new(bytes)
    }
}

/// A [`Source`] with a position.
#[derive(Clone)]
pub struct SourceReader {
    source: Source,
    position: u64,
}

impl Read for SourceReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let part = self.source.clamp(self.position, buffer.len() as u64);
        let count = part.len() as usize;
        part.read_at(0, &mut buffer[..count])?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for SourceReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.source.len().checked_add_signed(step),
        };
        self.position = position.ok_or_else(|| Error::damaged("an offset leaves the file"))?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_cannot_reach_the_bytes_around_it() {
        let part = Source::from(b"0123456789".to_vec()).slice(2, 4).unwrap();
        assert_eq!(&*part.all().unwrap(), b"2345");
        assert_eq!(part.array::<2>(3).unwrap_err().offset(), Some(3));
        assert!(part.slice(u64::MAX, 2).is_err());
        assert_eq!(io::read_to_string(part.tail(1).reader()).unwrap(), "345");
    }
}
