//! Writes a movie the way the game's are laid out: each frame with its sound, on a sector boundary.

use vestige_asset::{Depth, Error, Palette, Result, Sound};

use super::header::{Camera, Format, check_size};
use super::opcode::Layout;
use super::{WIDTH, chunk, encode};

const SECTOR: usize = 2048;
/// The sound runs this many frames ahead of the pictures, so that a player never starves.
const LEAD_IN_FRAMES: usize = 8;

/// What holds for a whole movie.
#[derive(Clone)]
pub struct Settings {
    /// A multiple of 8.
    pub height: usize,
    /// Frames a second.
    pub fps: u32,
    /// A key frame comes every so many frames.
    pub key_interval: usize,
    /// Other programs read only [`Layout::Xcf`].
    pub layout: Layout,
    /// 8-bit, mono or stereo.
    pub sound: Option<Sound>,
}

/// One frame to be written.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    /// Palette indices, row by row.
    pub pixels: &'a [u8],
    /// Written whenever it changes.
    pub palette: &'a Palette,
    /// For a backdrop.
    pub camera: Option<Camera>,
    /// The payload of a `Recouvre` chunk.
    pub cover: Option<&'a [u8]>,
}

/// Encodes frames as they come.
pub struct Writer {
    settings: Settings,
    format: Format,
    last: Option<(Vec<u8>, Palette)>,
    /// Each frame's chunks, less its sound.
    frames: Vec<Vec<u8>>,
}

impl Writer {
    /// Refuses settings that the format cannot hold.
    pub fn new(settings: Settings) -> Result<Self> {
        check_size(WIDTH, settings.height)?;
        let pcm = settings.sound.as_ref().map(|sound| sound.pcm);
        if settings.fps == 0 || settings.key_interval == 0 {
            return Err(Error::unsupported(
                "the frame rate and the key interval must be at least 1",
            ));
        }
        if pcm.is_some_and(|pcm| pcm.depth != Depth::U8 || pcm.channels > 2) {
            return Err(Error::unsupported("an ACF holds only 8-bit sound in one or two channels"));
        }
        let format = Format {
            height: settings.height,
            largest_frame: 0,
            largest_key_frame: 0,
            key_interval: settings.key_interval as u32,
            fps: settings.fps,
            sample_rate: pcm.map_or(0, |pcm| pcm.rate),
            channels: pcm.map_or(0, |pcm| pcm.channels.into()),
            compressor: Some(settings.layout as u32),
        };
        Ok(Self { settings, format, last: None, frames: Vec::new() })
    }

    /// Adds a frame.
    pub fn push(&mut self, shot: Shot) -> Result<()> {
        let Settings { height, key_interval, layout, .. } = self.settings;
        if shot.pixels.len() != WIDTH * height {
            return Err(Error::unsupported(format!(
                "frame {} is not {WIDTH}x{height}",
                self.frames.len()
            )));
        }
        let last = self.last.replace((shot.pixels.to_vec(), shot.palette.clone()));
        let is_key = self.frames.len().is_multiple_of(key_interval);
        let previous = last.as_ref().filter(|_| !is_key).map(|(pixels, _)| pixels.as_slice());
        let picture = encode::frame(shot.pixels, previous, layout);
        self.format.largest_frame = self.format.largest_frame.max(picture.len() as u32);
        if is_key {
            self.format.largest_key_frame = self.format.largest_key_frame.max(picture.len() as u32);
        }

        let mut chunks = Vec::new();
        if last.is_none_or(|(_, palette)| palette != *shot.palette) {
            chunk::write(&mut chunks, chunk::PALETTE, shot.palette.as_bytes());
        }
        if let Some(cover) = shot.cover {
            chunk::write(&mut chunks, chunk::COVER, cover);
        }
        if let Some(camera) = shot.camera {
            chunk::write(&mut chunks, chunk::CAMERA, &camera.to_bytes());
        }
        chunk::write(
            &mut chunks,
            if is_key { chunk::KEY_FRAME } else { chunk::DELTA_FRAME },
            &picture,
        );
        self.frames.push(chunks);
        Ok(())
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>> {
        const TABLE_AT: usize = chunk::HEADER + 8;
        let mut read_ahead = (self.frames.len() as u32).to_le_bytes().to_vec();
        read_ahead.resize(8 + self.frames.len(), 0);
        let mut file = Vec::new();
        chunk::write(&mut file, chunk::FRAME_LENGTHS, &read_ahead);
        chunk::write(&mut file, chunk::FORMAT, &self.format.to_bytes());
        let (mut start, mut largest) = (0, 0);
        for (number, chunks) in self.frames.iter().enumerate() {
            self.write_sound(&mut file, number)?;
            file.extend(chunks);
            let filler = (file.len() + chunk::HEADER).wrapping_neg() % SECTOR;
            chunk::write(&mut file, chunk::FILLER, &vec![0; filler]);
            let size = file.len() - std::mem::replace(&mut start, file.len());
            file[TABLE_AT + number] = (size / SECTOR).try_into().unwrap_or(u8::MAX);
            largest = largest.max(size as u32);
        }
        file[TABLE_AT - 4..TABLE_AT].copy_from_slice(&largest.to_le_bytes());
        chunk::write(&mut file, chunk::END, &[]);
        Ok(file)
    }

    fn write_sound(&self, file: &mut Vec<u8>, frame: usize) -> Result<()> {
        let Some(Sound { pcm, samples }) = &self.settings.sound else { return Ok(()) };
        let start_of = |frame: usize| {
            let instants = (frame + LEAD_IN_FRAMES) as u64 * u64::from(pcm.rate)
                / u64::from(self.settings.fps);
            samples.len().min(instants * pcm.frame_bytes())
        };
        let start = start_of(frame);
        let end = if frame + 1 == self.frames.len() { samples.len() } else { start_of(frame + 1) };
        if frame == 0 {
            chunk::write(file, chunk::SOUND_LEAD_IN, &samples.bytes(0, start)?);
        }
        if start < end {
            chunk::write(file, chunk::SOUND, &samples.bytes(start, end - start)?);
        }
        if end == samples.len() && (start < end || frame == 0) {
            chunk::write(file, chunk::SOUND_END, &[]);
        }
        Ok(())
    }
}
