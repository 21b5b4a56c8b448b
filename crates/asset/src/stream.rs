//! Positioned reads over data that can only be unpacked from its start, in bounded memory.
//!
//! This is how a disc image inside a ZIP is read in place. Recent blocks are cached, decoders
//! wait where they stopped, and those that can be copied leave checkpoints to go back to.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{ReadAt, Result, Source, limits};

const BLOCK: u64 = 256 << 10;
const CACHED_BLOCKS: usize = 16;
const WAITING_DECODERS: usize = 16;
const CHECKPOINTS: u64 = 256;

/// A decoder that gives its bytes in order.
pub trait Unpacker: Send {
    /// Fills `buffer` with the next bytes.
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()>;

    /// Called after the last byte, to test a checksum.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    /// An independent decoder at the same position, if this kind can be copied.
    fn duplicate(&self) -> Option<Box<dyn Unpacker>> {
        None
    }
}

/// The `len` bytes given by the decoders that `start` makes.
pub fn unpacked(
    len: u64,
    start: impl Fn() -> Result<Box<dyn Unpacker>> + Send + Sync + 'static,
) -> Result<Source> {
    limits::STREAMED.check(len)?;
    Ok(Source::new(Stream { len, start: Box::new(start), state: Mutex::default() }))
}

struct Stream {
    len: u64,
    start: Box<dyn Fn() -> Result<Box<dyn Unpacker>> + Send + Sync>,
    state: Mutex<State>,
}

/// Each item is keyed by the number of the block that it holds or would give next.
#[derive(Default)]
struct State {
    blocks: VecDeque<(u64, Arc<Vec<u8>>)>,
    waiting: VecDeque<(u64, Box<dyn Unpacker>)>,
    checkpoints: BTreeMap<u64, Box<dyn Unpacker>>,
}

impl State {
    fn cached(&mut self, block: u64) -> Option<Arc<Vec<u8>>> {
        let place = self.blocks.iter().position(|(number, _)| *number == block)?;
        let found = self.blocks.remove(place)?;
        self.blocks.push_front(found.clone());
        Some(found.1)
    }

    fn nearest_decoder(&mut self, block: u64) -> Option<(u64, Box<dyn Unpacker>)> {
        let checkpoint = self.checkpoints.range(..=block).next_back();
        let useful = checkpoint.map_or(0, |(number, _)| *number)..=block;
        let places =
            (0..self.waiting.len()).filter(|&place| useful.contains(&self.waiting[place].0));
        match places.max_by_key(|&place| self.waiting[place].0) {
            Some(place) => self.waiting.remove(place),
            None => checkpoint.and_then(|(number, decoder)| Some((*number, decoder.duplicate()?))),
        }
    }
}

impl Stream {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn block(&self, wanted: u64) -> Result<Arc<Vec<u8>>> {
        if let Some(bytes) = self.state().cached(wanted) {
            return Ok(bytes);
        }
        let nearest = self.state().nearest_decoder(wanted);
        let (first, mut decoder) = match nearest {
            Some(found) => found,
            None => (0, (self.start)()?),
        };
        let count = self.len.div_ceil(BLOCK);
        let spacing = count.div_ceil(CHECKPOINTS).max(4);
        let mut bytes = Vec::new();
        // Decoding holds no lock, so threads that read different parts do not wait for each other.
        for number in first..=wanted {
            if number > 0
                && number % spacing == 0
                && let Some(copy) = decoder.duplicate()
            {
                self.state().checkpoints.insert(number, copy);
            }
            bytes.resize(BLOCK.min(self.len - number * BLOCK) as usize, 0);
            decoder.fill(&mut bytes)?;
        }
        if wanted + 1 == count {
            decoder.finish()?;
        }
        let bytes = Arc::new(bytes);
        let mut state = self.state();
        state.waiting.push_front((wanted + 1, decoder));
        state.waiting.truncate(WAITING_DECODERS);
        state.blocks.push_front((wanted, bytes.clone()));
        state.blocks.truncate(CACHED_BLOCKS);
        Ok(bytes)
    }
}

impl ReadAt for Stream {
    fn size(&self) -> u64 {
        self.len
    }

    fn read_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            let block = self.block(offset / BLOCK)?;
            let available = &block[(offset % BLOCK) as usize..];
            let (piece, rest) = buffer.split_at_mut(available.len().min(buffer.len()));
            piece.copy_from_slice(&available[..piece.len()]);
            (offset, buffer) = (offset + piece.len() as u64, rest);
        }
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        self.len.checked_sub(1).map_or(Ok(()), |last| self.block(last / BLOCK).map(drop))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;
    use crate::Error;

    /// Gives each offset modulo 251, counts its work, and fails its checksum.
    #[derive(Clone)]
    struct Counter {
        offset: u64,
        work: Arc<AtomicU64>,
    }

    impl Unpacker for Counter {
        fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
            self.work.fetch_add(buffer.len() as u64, Relaxed);
            for byte in buffer {
                *byte = (self.offset % 251) as u8;
                self.offset += 1;
            }
            Ok(())
        }

        fn finish(&mut self) -> Result<()> {
            Err(Error::damaged("wrong checksum"))
        }

        fn duplicate(&self) -> Option<Box<dyn Unpacker>> {
            Some(Box::new(self.clone()))
        }
    }

    #[test]
    fn too_long_a_stream_is_refused_before_its_decoder_is_started() {
        let refusal = |len| unpacked(len, || panic!("started")).err().map(|error| error.kind());
        assert_eq!(refusal(limits::STREAMED.most), None);
        assert_eq!(refusal(limits::STREAMED.most + 1), Some(crate::ErrorKind::OverLimit));
    }

    #[test]
    fn reading_backwards_restarts_from_checkpoints_and_verify_reaches_the_checksum() {
        let work = Arc::new(AtomicU64::new(0));
        let first = Counter { offset: 0, work: work.clone() };
        let source = unpacked(50 * BLOCK, move || Ok(Box::new(first.clone()))).unwrap();
        for offset in (1..49).rev().map(|block| block * BLOCK - 1) {
            assert_eq!(source.array(offset), Ok([offset, offset + 1].map(|at| (at % 251) as u8)));
        }
        assert!(work.load(Relaxed) < 4 * source.len());
        assert_eq!(source.verify().unwrap_err().message(), "wrong checksum");
    }
}
