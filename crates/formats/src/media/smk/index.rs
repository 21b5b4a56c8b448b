//! The table of frames, and the parts of a frame.

use std::sync::OnceLock;

use vestige_asset::{
    Error, Fields, Movie, MovieShape, Player, Result, Sound, Source, json, limits,
};

use super::header::{self, Coding, Header, TRACKS, TrackFormat};
use super::picture::{Codes, SIDE};
use super::player::SmackerPlayer;
use super::track::{Piece, Track};

pub(super) struct Index {
    pub(super) file: Source,
    pub(super) header: Header,
    pub(super) codes: Codes,
    pub(super) frames: Vec<StoredFrame>,
    pub(super) fault: Option<Error>,
    pub(super) oddity: Option<String>,
    /// Finding them takes a look at every frame.
    sounds: OnceLock<Vec<Sound>>,
}

/// Some bytes of the file.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) offset: u64,
    pub(super) size: u64,
}

pub(super) struct StoredFrame {
    span: Span,
    /// A bit for the palette, then one for each track.
    contents: u8,
}

/// The parts of a frame, without the lengths that come before them.
pub(super) struct Parts {
    pub(super) palette: Option<Span>,
    pub(super) sounds: [Option<Span>; TRACKS],
    pub(super) picture: Span,
}

impl Span {
    /// Cuts off a part whose `size` includes a `prefix` that states it.
    fn cut(&mut self, size: u64, prefix: u64) -> Result<Self> {
        if !(prefix..=self.size).contains(&size) {
            let message = format!("a part claims {size} of the {} bytes left", self.size);
            return Err(Error::damaged(message).at(self.offset));
        }
        let part = Self { offset: self.offset + prefix, size: size - prefix };
        *self = Self { offset: self.offset + size, size: self.size - size };
        Ok(part)
    }

    /// Hands the bytes to `decode`, and places its errors in the file.
    pub(super) fn read<T>(
        self,
        file: &Source,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<T> {
        decode(&file.bytes(self.offset, self.size)?).map_err(|error| error.shifted(self.offset))
    }
}

impl StoredFrame {
    pub(super) fn parts(&self, file: &Source) -> Result<Parts> {
        let mut parts = Parts { palette: None, sounds: [None; TRACKS], picture: self.span };
        let rest = &mut parts.picture;
        if self.contents & 1 != 0 {
            let [words] = file.array(rest.offset)?;
            parts.palette = Some(rest.cut(4 * u64::from(words), 1)?);
        }
        for track in (0..TRACKS).filter(|track| self.contents & 2 << track != 0) {
            let size = u32::from_le_bytes(file.array(rest.offset)?);
            parts.sounds[track] = Some(rest.cut(size.into(), 4)?);
        }
        Ok(parts)
    }
}

impl Index {
    pub(super) fn read(file: &Source) -> Result<Self> {
        let header = Header::read(&file.array(0)?)?;
        let count = u64::from(header.frames) + u64::from(header.has_ring_frame());
        limits::ENTRIES.check(count).map_err(|error| error.at(12))?;
        let table = file.bytes(header::SIZE as u64, 5 * count)?;
        let (sizes, contents) = table.split_at(4 * count as usize);
        let trees =
            Span { offset: (header::SIZE + table.len()) as u64, size: header.trees_size.into() };
        let codes = trees.read(file, Codes::read)?;

        let mut end = trees.offset + trees.size;
        let place = |(size, &contents): (&[u8; 4], &u8)| {
            // The two low bits are flags, which only help a player to seek.
            let span = Span { offset: end, size: (u32::from_le_bytes(*size) & !3).into() };
            end += span.size;
            StoredFrame { span, contents }
        };
        let mut frames: Vec<_> = sizes.as_chunks().0.iter().zip(contents).map(place).collect();
        frames.truncate(header.frames as usize);
        frames.retain(|frame| frame.span.offset + frame.span.size <= file.len());
        let fault = (frames.len() < header.frames as usize).then(|| {
            let message = format!("the file ends in frame {} of {}", frames.len(), header.frames);
            Error::damaged(message).at(file.len())
        });
        if frames.is_empty() {
            return Err(fault.unwrap_or_else(|| Error::damaged("the movie has no frames").at(12)));
        }
        let oddity = (fault.is_none() && end != file.len())
            .then(|| format!("the frames end at byte {end}, and the file at {}", file.len()));
        let sounds = OnceLock::new();
        Ok(Self { file: file.clone(), header, codes, frames, fault, oddity, sounds })
    }

    /// Those that can be decoded.
    pub(super) fn tracks(&self) -> impl Iterator<Item = TrackFormat> {
        self.header.tracks.iter().copied().filter(|track| track.coding != Coding::Bink)
    }

    /// A frame that cannot be taken apart is the player's to report.
    fn find_sounds(&self) -> Vec<Sound> {
        let mut tracks: Vec<_> = self.tracks().map(|format| (format, Vec::new())).collect();
        for parts in self.frames.iter().flat_map(|frame| frame.parts(&self.file)) {
            for (format, pieces) in &mut tracks {
                let span = parts.sounds[format.number];
                pieces.extend(span.and_then(|span| Piece::read(&self.file, span, *format).ok()));
            }
        }
        let total: u64 = tracks.iter().flat_map(|(_, pieces)| pieces).map(|piece| piece.size).sum();
        let refusal = limits::total_output(self.file.len()).check(total).err();
        let sound = |(format, pieces): (TrackFormat, _)| {
            let track = Track::new(self.file.clone(), format, pieces, refusal.clone());
            Sound::new(format.pcm, Source::new(track))
        };
        tracks.into_iter().map(sound).collect()
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let Header { width, height, .. } = self.header;
        let bink = self.header.tracks.iter().filter(|track| track.coding == Coding::Bink);
        let mut notes: Vec<_> = bink
            .map(|track| format!("track {} is coded as Bink sound, and is left out", track.number))
            .collect();
        if self.header.display_height() != height {
            notes
                .push("frames are given as stored, and are meant to be shown twice as tall".into());
        }
        if width % SIDE + height % SIDE > 0 {
            notes.push("the edges outside the last whole 4x4 blocks are left blank".into());
        }
        notes
    }

    pub(super) fn fields(&self) -> Fields {
        let Header { version, width, height, rate, .. } = self.header;
        let describe = |(sound, format): (&Sound, TrackFormat)| {
            let mut fields = sound.fields();
            fields["track"] = json!(format.number);
            fields["compressed"] = json!(format.coding == Coding::Dpcm);
            fields
        };
        json!({
            "version": version,
            "width": width,
            "height": height,
            "display_height": self.header.display_height(),
            "frames": self.frames.len(),
            "frame_microseconds": u64::from(rate.seconds) * 1_000_000 / u64::from(rate.frames),
            "ring_frame": self.header.has_ring_frame(),
            "audio": self.sounds().iter().zip(self.tracks()).map(describe).collect::<Fields>(),
        })
    }
}

impl Movie for Index {
    fn shape(&self) -> MovieShape {
        let Header { width, height, rate, .. } = self.header;
        MovieShape { width, height, frames: self.frames.len(), rate }
    }

    fn sounds(&self) -> Vec<Sound> {
        self.sounds.get_or_init(|| self.find_sounds()).clone()
    }

    fn track_numbers(&self) -> Vec<usize> {
        self.tracks().map(|format| format.number).collect()
    }

    fn display_height(&self) -> usize {
        self.header.display_height()
    }

    fn play(&self) -> Box<dyn Player + '_> {
        Box::new(SmackerPlayer::new(self))
    }
}
