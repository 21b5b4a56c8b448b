//! Sound coded in blocks that each stand alone, so that any part is decoded as it is read.

use vestige_asset::{Error, ReadAt, Result, Source};

/// Blocks fetched at once.
const BATCH: u64 = 64;

/// A coding of four bits a sample. Sizes are in bytes, for one channel.
pub(super) struct Codec {
    pub(super) header_size: usize,
    /// The samples that a header holds.
    pub(super) header_instants: usize,
    /// The codes come in units of this size, and an unfinished one is dropped.
    pub(super) unit_size: usize,
    /// Given a block and its number of channels, fills in the samples of one channel.
    pub(super) decode: fn(block: &[u8], channels: usize, channel: usize, samples: &mut [i16]),
}

/// The samples, in 16 bits.
pub(super) struct Blocks {
    data: Source,
    block_size: u64,
    channels: usize,
    codec: Codec,
}

impl Blocks {
    pub(super) fn new(data: Source, block_size: u16, channels: u16, codec: Codec) -> Result<Self> {
        let blocks = Self { data, block_size: block_size.into(), channels: channels.into(), codec };
        if blocks.decoded_size(blocks.block_size) == 0 {
            let message = format!("blocks of {block_size} bytes cannot hold {channels} channels");
            return Err(Error::damaged(message));
        }
        Ok(blocks)
    }

    /// In a block of `size` bytes. The last may be short.
    fn instants(&self, size: usize) -> usize {
        let Codec { header_size, header_instants, unit_size, .. } = self.codec;
        let codes = (size / self.channels).checked_sub(header_size);
        codes.map_or(0, |codes| header_instants + 2 * (codes - codes % unit_size))
    }

    fn decoded_size(&self, size: u64) -> u64 {
        (2 * self.channels * self.instants(size as usize)) as u64
    }

    fn decode(&self, block: &[u8], out: &mut Vec<u8>) {
        let (start, mut samples) = (out.len(), vec![0; self.instants(block.len())]);
        if samples.is_empty() {
            return;
        }
        out.resize(start + 2 * self.channels * samples.len(), 0);
        for channel in 0..self.channels {
            (self.codec.decode)(block, self.channels, channel, &mut samples);
            let places =
                out[start..].as_chunks_mut().0[channel..].iter_mut().step_by(self.channels);
            places.zip(&samples).for_each(|(place, sample)| *place = sample.to_le_bytes());
        }
    }
}

impl ReadAt for Blocks {
    fn size(&self) -> u64 {
        let (whole, rest) = (self.data.len() / self.block_size, self.data.len() % self.block_size);
        whole * self.decoded_size(self.block_size) + self.decoded_size(rest)
    }

    fn read_at(&self, mut offset: u64, buffer: &mut [u8]) -> Result<()> {
        let (each, mut decoded) = (self.decoded_size(self.block_size), Vec::new());
        for piece in buffer.chunks_mut((BATCH * each) as usize) {
            let (first, lead) = (offset / each, offset % each);
            let count = (lead + piece.len() as u64).div_ceil(each);
            let stored = self.data.clamp(first * self.block_size, count * self.block_size);
            decoded.clear();
            for block in stored.all()?.chunks(self.block_size as usize) {
                self.decode(block, &mut decoded);
            }
            piece.copy_from_slice(&decoded[lead as usize..][..piece.len()]);
            offset += piece.len() as u64;
        }
        Ok(())
    }
}
