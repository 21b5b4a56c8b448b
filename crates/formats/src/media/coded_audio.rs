//! Ogg Vorbis, MP3 and FLAC: how rips and re-releases keep CD tracks. Decoded as they are read.

mod mp3;
mod vorbis;

use std::io::{self, Read, Seek, SeekFrom};

pub use mp3::probe as probe_mp3;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error as CodecError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{
    Asset, Depth, Document, Error, Likeness, Pcm, Result, Sample, Sound, Source, SourceReader,
    contain,
};

/// Looks for a first page that starts a Vorbis stream. Ogg can hold other codings.
pub fn probe_ogg(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"OggS") && sample.has(28, b"\x01vorbis"))
}

/// Looks for the signature.
pub fn probe_flac(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"fLaC"))
}

/// Reads any of the three. Where the file states its length, only headers are looked at.
pub fn read(source: &Source) -> Result<Document> {
    let decoder = contain(|| Decoder::new(source))?;
    let is_exact = !is_mp3(source) || mp3::states_length(source);
    let sound = match decoder.stated_frames.filter(|frames| is_exact && *frames > 0) {
        Some(frames) => lazily(source, decoder.pcm, frames, AtEnd::Fail)?,
        None => measured(source, decoder)?,
    };
    Ok(Document::with_fields(Asset::Sounds(vec![sound.clone()]), sound.fields()))
}

/// The sound in `source`, as 16-bit samples, and as long as its packets are.
pub fn sound(source: &Source) -> Result<Sound> {
    measured(source, contain(|| Decoder::new(source))?)
}

/// Walks the packets without decoding them.
fn measured(source: &Source, mut decoder: Decoder) -> Result<Sound> {
    let (mut frames, mut end) = (0u64, 0);
    while let Some(packet) = contain(|| decoder.next_packet())? {
        frames = frames.saturating_add(packet.dur.get());
        end = packet.dur.get().saturating_add_signed(packet.pts.get());
    }
    // Symphonia counts an MP3 encoder's delay and padding into the packets' durations.
    if is_mp3(source) {
        frames = end.min(decoder.stated_frames.filter(|frames| *frames > 0).unwrap_or(end));
    }
    lazily(source, decoder.pcm, frames, AtEnd::Pad)
}

/// It is the one without a signature.
fn is_mp3(source: &Source) -> bool {
    !matches!(source.array(0).as_ref(), Ok(b"OggS" | b"fLaC"))
}

fn lazily(source: &Source, pcm: Pcm, frames: u64, at_end: AtEnd) -> Result<Sound> {
    let source = source.clone();
    let start = move || {
        let decoder = contain(|| Decoder::new(&source))?;
        Ok(Box::new(Decoder { at_end, ..decoder }) as Box<dyn Unpacker>)
    };
    Ok(Sound::new(pcm, stream::unpacked(frames.saturating_mul(pcm.frame_bytes()), start)?))
}

/// What to do if the packets give out before the sound has its length.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AtEnd {
    Pad,
    Fail,
}

struct Decoder {
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pcm: Pcm,
    stated_frames: Option<u64>,
    at_end: AtEnd,
    /// Decoded, and not yet given.
    pending: io::Cursor<Vec<u8>>,
}

impl Decoder {
    fn new(source: &Source) -> Result<Self> {
        let input = Input { reader: source.reader(), len: source.len(), may_seek: !is_mp3(source) };
        let stream = MediaSourceStream::new(Box::new(input), Default::default());
        let container = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .map_err(explain)?;
        let described = container.default_track(TrackType::Audio).and_then(|track| {
            let settings = track.codec_params.as_ref()?.audio()?;
            let channels = u16::try_from(settings.channels.as_ref()?.count()).ok()?;
            let pcm = Pcm { rate: settings.sample_rate?, channels, depth: Depth::I16 };
            (pcm.rate > 0 && channels > 0).then_some((track, settings, pcm))
        });
        let (track, settings, pcm) =
            described.ok_or_else(|| Error::damaged("there is no sound track"))?;
        vorbis::check_codebooks(settings.extra_data.as_deref().unwrap_or_default())?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(settings, &AudioDecoderOptions::default())
            .map_err(explain)?;
        let (track, stated_frames, pending) = (track.id, track.num_frames, io::Cursor::default());
        Ok(Self { container, codec, track, pcm, stated_frames, at_end: AtEnd::Pad, pending })
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.container.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                // MP3 files often end in the middle of a frame.
                Err(CodecError::IoError(end)) if end.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                other => return other.map_err(explain),
            }
        }
    }

    fn decode(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        let mut samples: Vec<i16> = Vec::new();
        loop {
            let count = self.pending.read(buffer)?;
            buffer = &mut buffer[count..];
            if buffer.is_empty() {
                return Ok(());
            }
            let Some(packet) = self.next_packet()? else {
                if self.at_end == AtEnd::Fail {
                    return Err(Error::damaged("the sound is shorter than its header says"));
                }
                buffer.fill(0);
                return Ok(());
            };
            self.codec.decode(&packet).map_err(explain)?.copy_to_vec_interleaved(&mut samples);
            self.pending =
                io::Cursor::new(samples.iter().flat_map(|sample| sample.to_le_bytes()).collect());
        }
    }
}

impl Unpacker for Decoder {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        contain(|| self.decode(buffer))
    }
}

fn explain(error: CodecError) -> Error {
    match error {
        CodecError::IoError(error) => Error::decoding(error),
        CodecError::Unsupported(_) => {
            Error::unsupported("the sound is not WAV, Ogg Vorbis, MP3 or FLAC")
                .advise("Convert it to one of those, for instance with ffmpeg")
        }
        other => Error::damaged(other.to_string()),
    }
}

struct Input {
    reader: SourceReader,
    len: u64,
    /// If it may seek in an MP3, Symphonia guesses the length from the first frames' bit rate, and
    /// drops what comes after its guess.
    may_seek: bool,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}

impl Seek for Input {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

impl MediaSource for Input {
    fn is_seekable(&self) -> bool {
        self.may_seek
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.len)
    }
}
