//! A movie as one file, without loss: ZMBV video and PCM sound in an AVI.

mod header;
mod zmbv;

use std::io::{Seek, SeekFrom, Write};

use rayon::prelude::*;
use vestige_asset::{Error, Movie, MovieShape, Result, Sound};

use crate::frames::{self, Batches, Picture};
use crate::meter::Meter;

/// Frames from one key frame to the next, if so many fit in a batch. Such groups are packed side by side.
const GROUP: usize = 30;
const KEY_FRAME: u32 = 0x10;

/// Writes the movie as far as it can be decoded. `watch` sees each frame go by. Gives the damage
/// that was met.
pub(crate) fn write(
    movie: &dyn Movie,
    out: &mut (impl Write + Seek + Send),
    meter: &mut Meter,
    mut watch: impl FnMut(&Picture) + Send,
) -> Result<Vec<Error>> {
    let (shape, sounds) = (movie.shape(), movie.sounds());
    let mut file =
        Muxer { out, shape, sounds: &sounds, index: Vec::new(), size: 4, frames: 0, largest: 0 };
    file.write_header()?;
    let mut batches = Batches::new(movie);
    let room = frames::room(shape);
    let group = GROUP.min(room);
    let size = group * (room / group).min(2 * rayon::current_num_threads());
    let (mut batch, mut packed) = (batches.next(size), Vec::new());
    while !batch.is_empty() || !packed.is_empty() {
        let _progress = meter.part(batch.len() as u64, shape.frames as u64);
        // Writing the batch before and decoding the one after cannot be shared, as packing can.
        let (next, now): (Result<_>, Result<Vec<_>>) = rayon::join(
            || {
                packed.iter().try_for_each(|group: &Vec<Vec<u8>>| file.write_group(group))?;
                batch.iter().for_each(&mut watch);
                Ok(batches.next(size))
            },
            || batch.par_chunks(group).map(|group| zmbv::pack_group(group, shape)).collect(),
        );
        (batch, packed) = (next?, now?);
    }
    file.finish()?;
    Ok(batches.faults().collect())
}

struct Muxer<'a, W> {
    out: &'a mut W,
    shape: MovieShape,
    sounds: &'a [Sound],
    index: Vec<u8>,
    /// Of the `movi` list so far.
    size: u32,
    frames: usize,
    largest: u32,
}

impl<W: Write + Seek> Muxer<'_, W> {
    fn write_header(&mut self) -> Result<()> {
        let shape = MovieShape { frames: self.frames, ..self.shape };
        let header =
            header::header(shape, self.sounds, self.largest, self.size, self.index.len() as u32);
        self.out.write_all(&header).map_err(Error::writing)
    }

    fn write_group(&mut self, frames: &[Vec<u8>]) -> Result<()> {
        for (place, frame) in frames.iter().enumerate() {
            self.write_chunk(*b"00dc", if place == 0 { KEY_FRAME } else { 0 }, frame)?;
            self.frames += 1;
            self.write_sound(self.frames - 1, Some(self.frames))?;
        }
        Ok(())
    }

    /// Each track from the start of one frame to that of another, or to its own end.
    fn write_sound(&mut self, from: usize, to: Option<usize>) -> Result<()> {
        const LARGEST_PIECE: u64 = 1 << 16;
        for (Sound { pcm, samples }, stream) in self.sounds.iter().zip(1u8..) {
            let rate = self.shape.rate;
            let offset = |frame: usize| {
                let instants = frame as u128 * u128::from(pcm.rate) * u128::from(rate.seconds)
                    / u128::from(rate.frames);
                (instants * u128::from(pcm.frame_bytes())).min(samples.len().into()) as u64
            };
            let (end, piece) =
                (to.map_or(samples.len(), offset), LARGEST_PIECE * pcm.frame_bytes());
            for start in (offset(from)..end).step_by(piece as usize) {
                let tag = [b'0' + stream / 10, b'0' + stream % 10, b'w', b'b'];
                self.write_chunk(tag, KEY_FRAME, &samples.bytes(start, piece.min(end - start))?)?;
            }
        }
        Ok(())
    }

    fn write_chunk(&mut self, tag: [u8; 4], flags: u32, payload: &[u8]) -> Result<()> {
        let chunk = header::chunk(&tag, payload);
        if u64::from(self.size) + (chunk.len() + self.index.len()) as u64
            > u64::from(u32::MAX) - 4096
        {
            return Err(Error::unsupported("the movie does not fit in the 4 GiB of an AVI file")
                .advise("Export it with --format png and --format wav"));
        }
        self.index.extend(
            [
                tag,
                flags.to_le_bytes(),
                self.size.to_le_bytes(),
                (payload.len() as u32).to_le_bytes(),
            ]
            .concat(),
        );
        self.size += chunk.len() as u32;
        self.largest = self.largest.max(payload.len() as u32);
        self.out.write_all(&chunk).map_err(Error::writing)
    }

    fn finish(&mut self) -> Result<()> {
        self.write_sound(self.frames, None)?;
        self.out.write_all(&header::chunk(b"idx1", &self.index)).map_err(Error::writing)?;
        self.out.seek(SeekFrom::Start(0)).map_err(Error::writing)?;
        self.write_header()
    }
}
