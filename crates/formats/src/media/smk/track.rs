//! A sound track. Each frame's piece stands alone, so any part can be unpacked as it is read.

use std::sync::{Mutex, PoisonError};

use vestige_asset::{Error, ReadAt, Result, Source};

use super::dpcm::Dpcm;
use super::header::{Coding, TrackFormat};
use super::index::Span;

/// Over 20 seconds of CD sound, where the longest real pieces have a few. Silence packs to almost
/// nothing, so the packed size is no bound.
const LARGEST_PIECE: u64 = 4 << 20;

/// One frame's share of a track.
pub(super) struct Piece {
    stored: Span,
    /// Unpacked.
    pub(super) size: u64,
}

impl Piece {
    pub(super) fn read(file: &Source, span: Span, format: TrackFormat) -> Result<Self> {
        if format.coding == Coding::Raw {
            return Ok(Self { stored: span, size: span.size });
        }
        let size = u64::from(u32::from_le_bytes(file.array(span.offset)?));
        if span.size < 4 || size > LARGEST_PIECE {
            let message = format!("{} packed bytes claim to hold {size}", span.size);
            return Err(Error::damaged(message).at(span.offset));
        }
        let stored = Span { offset: span.offset + 4, size: span.size - 4 };
        Ok(Self { stored, size: size - size % format.pcm.frame_bytes() })
    }

    /// Fails if unpacking would meet damage.
    pub(super) fn check(&self, file: &Source, format: TrackFormat) -> Result<()> {
        if format.coding == Coding::Raw {
            return Ok(());
        }
        self.stored.read(file, |packed| {
            Dpcm::read(packed, format.pcm)?.map_or(Ok(()), |dpcm| dpcm.check(self.size))
        })
    }

    /// What damage has cost is made up with silence, so that the rest keeps step with the pictures.
    fn unpack(&self, file: &Source, format: TrackFormat) -> Result<Vec<u8>> {
        let silence = format.pcm.silence(self.size / format.pcm.frame_bytes());
        let mut samples = silence.all()?.into_owned();
        let packed = file.bytes(self.stored.offset, self.stored.size)?;
        if let Ok(Some(dpcm)) = Dpcm::read(&packed, format.pcm) {
            dpcm.unpack(&mut samples);
        }
        Ok(samples)
    }
}

pub(super) struct Track {
    file: Source,
    format: TrackFormat,
    /// Each with the place where it starts in the track.
    pieces: Vec<(u64, Piece)>,
    size: u64,
    /// Why none of it may be read. That is only known once every frame has been looked at.
    refusal: Option<Error>,
    /// The piece unpacked last, and its start. Readers seldom stop just where a piece does.
    latest: Mutex<Option<(u64, Vec<u8>)>>,
}

impl Track {
    pub(super) fn new(
        file: Source,
        format: TrackFormat,
        pieces: Vec<Piece>,
        refusal: Option<Error>,
    ) -> Self {
        let mut size = 0;
        let placed = pieces.into_iter().filter(|piece| piece.size > 0).map(|piece| {
            size += piece.size;
            (size - piece.size, piece)
        });
        Self { file, format, pieces: placed.collect(), size, refusal, latest: Mutex::default() }
    }

    fn read_piece(&self, start: u64, piece: &Piece, skip: u64, buffer: &mut [u8]) -> Result<()> {
        if self.format.coding == Coding::Raw {
            return self.file.read_at(piece.stored.offset + skip, buffer);
        }
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let samples = match latest.take() {
            Some((place, samples)) if place == start => samples,
            _ => piece.unpack(&self.file, self.format)?,
        };
        buffer.copy_from_slice(&samples[skip as usize..][..buffer.len()]);
        *latest = Some((start, samples));
        Ok(())
    }
}

impl ReadAt for Track {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let first = self.pieces.partition_point(|(start, piece)| start + piece.size <= offset);
        for (start, piece) in &self.pieces[first..] {
            if buffer.is_empty() {
                break;
            }
            let count = (start + piece.size - offset).min(buffer.len() as u64);
            let (part, rest) = buffer.split_at_mut(count as usize);
            self.read_piece(*start, piece, offset - start, part)?;
            (offset, buffer) = (offset + count, rest);
        }
        Ok(())
    }

    fn verify(&self) -> Result<()> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        self.pieces.iter().try_for_each(|(_, piece)| piece.check(&self.file, self.format))
    }
}
