//! Ogg Vorbis, MP3 and FLAC: how rips and re-releases keep CD tracks. Decoded as they are read.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error as CodecError;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::packet::Packet;
use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{Depth, Error, Pcm, Result, Sound, Source, SourceReader, contain};

/// The sound in `source`, as 16-bit samples.
pub fn sound(source: &Source) -> Result<Sound> {
    // Headers may lack the length or have it wrong, and walking the packets costs little.
    let mut decoder = contain(|| Decoder::new(source))?;
    let (pcm, mut frames) = (decoder.pcm, 0u64);
    while let Some(packet) = contain(|| decoder.next_packet())? {
        frames = frames.saturating_add(packet.dur.get());
    }
    let source = source.clone();
    let start = move || Ok(Box::new(Decoder::new(&source)?) as Box<dyn Unpacker>);
    Ok(Sound::new(pcm, stream::unpacked(frames.saturating_mul(pcm.frame_bytes()), start)?))
}

struct Decoder {
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pcm: Pcm,
    /// Decoded, and not yet given.
    pending: io::Cursor<Vec<u8>>,
}

impl Decoder {
    fn new(source: &Source) -> Result<Self> {
        let input = Input { reader: source.reader(), len: source.len() };
        let stream = MediaSourceStream::new(Box::new(input), Default::default());
        let container = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .map_err(explain)?;
        let described = container.default_track(TrackType::Audio).and_then(|track| {
            let settings = track.codec_params.as_ref()?.audio()?;
            let channels = u16::try_from(settings.channels.as_ref()?.count()).ok()?;
            let pcm = Pcm { rate: settings.sample_rate?, channels, depth: Depth::I16 };
            (pcm.rate > 0 && channels > 0).then_some((track.id, settings, pcm))
        });
        let (track, settings, pcm) =
            described.ok_or_else(|| Error::damaged("there is no sound track"))?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(settings, &AudioDecoderOptions::default())
            .map_err(explain)?;
        Ok(Self { container, codec, track, pcm, pending: io::Cursor::default() })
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
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.len)
    }
}
