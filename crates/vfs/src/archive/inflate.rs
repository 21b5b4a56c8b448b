//! Deflated and stored members, read by position and checked against their CRC-32.

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};
use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{Error, Result, Source, limits};

/// The longest match, coded in two bits.
const BEST_RATIO: u64 = 1032;
const INPUT_PIECE: u64 = 64 << 10;

/// What an archive says about one member.
#[derive(Clone)]
pub(super) struct Member {
    pub(super) format: &'static str,
    /// The whole archive, and where the member's data lies in it.
    pub(super) archive: Source,
    pub(super) range: std::ops::Range<u64>,
    pub(super) is_deflated: bool,
    pub(super) size: u64,
    pub(super) crc: Option<u32>,
}

impl Member {
    pub(super) fn open(self) -> Result<Source> {
        let packed_size =
            self.archive.slice(self.range.start, self.range.end - self.range.start)?.len();
        let ratio = if self.is_deflated { BEST_RATIO } else { 1 };
        limits::check_ratio(self.size, packed_size, ratio)
            .map_err(|error| error.at(self.range.start))?;
        stream::unpacked(self.size, move || Ok(Box::new(self.decoder())))
    }

    pub(super) fn decoder(&self) -> Decoder {
        // miniz_oxide is slower than zlib-rs, but its state can be copied for a checkpoint.
        let state = self.is_deflated.then(|| InflateState::new_boxed(DataFormat::Raw));
        Decoder { member: self.clone(), state, sum: crc32fast::Hasher::new() }
    }
}

#[derive(Clone)]
pub(super) struct Decoder {
    /// Its range shrinks to what is still unread.
    member: Member,
    state: Option<Box<InflateState>>,
    sum: crc32fast::Hasher,
}

impl Decoder {
    fn unpack(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        let Member { archive, range, .. } = &mut self.member;
        let Some(state) = &mut self.state else {
            archive.read_at(range.start, buffer)?;
            range.start += buffer.len() as u64;
            return Ok(());
        };
        while !buffer.is_empty() {
            let input = archive.bytes(range.start, INPUT_PIECE.min(range.end - range.start))?;
            let step = inflate(state, &input, buffer, MZFlush::None);
            range.start += step.bytes_consumed as u64;
            buffer = &mut buffer[step.bytes_written..];
            if step.bytes_consumed + step.bytes_written == 0 {
                return Err(Error::damaged("the packed data is corrupt or ends early"));
            }
        }
        Ok(())
    }

    fn explain(&self, error: Error) -> Error {
        error.at(self.member.range.start).in_format(self.member.format)
    }
}

impl Unpacker for Decoder {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        self.unpack(buffer).map_err(|error| self.explain(error))?;
        self.sum.update(buffer);
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        if self.member.crc.is_none_or(|crc| crc == self.sum.clone().finalize()) {
            return Ok(());
        }
        Err(self.explain(Error::damaged("the data that ends here does not match its checksum")))
    }

    fn duplicate(&self) -> Option<Box<dyn Unpacker>> {
        Some(Box::new(self.clone()))
    }
}
