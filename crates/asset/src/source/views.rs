//! Sources made of other sources, without copying them.

use super::{ReadAt, Source};
use crate::Result;

impl Source {
    /// The parts, end to end.
    pub fn join(parts: impl IntoIterator<Item = Source>) -> Source {
        let mut size = 0;
        let placed = parts.into_iter().filter(|part| !part.is_empty()).map(|part| {
            size += part.len();
            (size - part.len(), part)
        });
        let mut parts: Vec<(u64, Source)> = placed.collect();
        if parts.len() == 1 { parts.swap_remove(0).1 } else { Source::new(Joined { parts, size }) }
    }

    /// The first `keep` bytes of every `stride`, such as the data of raw CD sectors.
    pub fn strided(&self, stride: u64, keep: u64) -> Source {
        assert!(0 < keep && keep <= stride, "a stride holds what is kept of it");
        if keep == stride {
            return self.clone();
        }
        Source::new(Strided { whole: self.clone(), stride, keep })
    }

    /// The two bytes of each 16-bit word, exchanged. An odd last byte is dropped.
    pub fn swap_pairs(&self) -> Source {
        Source::new(Swapped(self.clone()))
    }

    /// `len` times the same byte.
    pub fn repeat(byte: u8, len: u64) -> Source {
        Source::new(Repeated { byte, len })
    }
}

struct Joined {
    parts: Vec<(u64, Source)>,
    size: u64,
}

impl ReadAt for Joined {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
        let first = self.parts.partition_point(|(start, part)| start + part.len() <= offset);
        for (start, part) in &self.parts[first..] {
            if buffer.is_empty() {
                break;
            }
            let count = (start + part.len() - offset).min(buffer.len() as u64);
            let (piece, rest) = buffer.split_at_mut(count as usize);
            part.read_at(offset - start, piece)?;
            (offset, buffer) = (offset + count, rest);
        }
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        self.parts.iter().try_for_each(|(_, part)| part.verify())
    }
}

struct Strided {
    whole: Source,
    stride: u64,
    keep: u64,
}

impl Strided {
    fn place(&self, offset: u64) -> u64 {
        offset / self.keep * self.stride + offset % self.keep
    }
}

impl ReadAt for Strided {
    fn size(&self) -> u64 {
        self.whole.len() / self.stride * self.keep + (self.whole.len() % self.stride).min(self.keep)
    }

    fn read_at(&self, mut offset: u64, buffer: &mut [u8]) -> Result<()> {
        // One read of many strides is far cheaper than a system call for each.
        for batch in buffer.chunks_mut(64 << 10) {
            let first = self.place(offset);
            let span = self.place(offset + batch.len() as u64 - 1) + 1 - first;
            let raw = self.whole.bytes(first, span)?;
            let mut rest = batch;
            while !rest.is_empty() {
                let count = rest.len().min((self.keep - offset % self.keep) as usize);
                let (piece, after) = rest.split_at_mut(count);
                piece.copy_from_slice(&raw[(self.place(offset) - first) as usize..][..count]);
                (offset, rest) = (offset + count as u64, after);
            }
        }
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        self.whole.verify()
    }
}

struct Swapped(Source);

impl ReadAt for Swapped {
    fn size(&self) -> u64 {
        self.0.len() & !1
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let lead = offset as usize & 1;
        let words = self.0.bytes(offset & !1, (lead + buffer.len()).next_multiple_of(2) as u64)?;
        for (index, byte) in buffer.iter_mut().enumerate() {
            *byte = words[(lead + index) ^ 1];
        }
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        self.0.verify()
    }
}

struct Repeated {
    byte: u8,
    len: u64,
}

impl ReadAt for Repeated {
    fn size(&self) -> u64 {
        self.len
    }

    fn read_at(&self, _: u64, buffer: &mut [u8]) -> Result<()> {
        buffer.fill(self.byte);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(text: &str) -> Source {
        text.as_bytes().to_vec().into()
    }

    #[track_caller]
    fn check_every_range(source: &Source, wanted: &str) {
        assert_eq!(source.len(), wanted.len() as u64);
        for start in 0..=wanted.len() {
            for end in start..=wanted.len() {
                let got = source.bytes(start as u64, (end - start) as u64).unwrap();
                assert_eq!(*got, wanted.as_bytes()[start..end]);
            }
        }
    }

    #[test]
    fn joined() {
        let parts = [text("ab"), text(""), Source::repeat(b'-', 3), text("c")];
        check_every_range(&Source::join(parts), "ab---c");
        check_every_range(&Source::join([]), "");
    }

    #[test]
    fn strided() {
        check_every_range(&text("abc..def..gh").strided(5, 3), "abcdefgh");
        check_every_range(&text("abc..def.").strided(5, 3), "abcdef");
    }

    #[test]
    fn swapped() {
        check_every_range(&text("badcfe.").swap_pairs(), "abcdef");
    }
}
