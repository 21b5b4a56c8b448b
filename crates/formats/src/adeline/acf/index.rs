//! What a walk over the chunks tells about a movie.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use vestige_asset::{
    Attachment, Cursor, Depth, Error, Fields, FrameRate, Movie, MovieShape, Pcm, Player, Result,
    Sound, Source, json,
};

use super::chunk::{self, Chunk};
use super::header::{Camera, Format};
use super::opcode::{Layout, first_stream_bytes, first_stream_offset, sextets};
use super::player::AcfPlayer;
use super::{WIDTH, key};

/// What the game's cutscenes have, for a `Format` that does not say.
const USUAL_FPS: u32 = 15;
const USUAL_SOUND: Pcm = Pcm { rate: 22_050, channels: 2, depth: Depth::U8 };

pub(super) struct Index {
    pub(super) file: Source,
    pub(super) chunks: Vec<Chunk>,
    pub(super) layout: Layout,
    pub(super) faults: Vec<Error>,
    format: Format,
    tallest: usize,
    frames: usize,
    cameras: Vec<(usize, Camera)>,
}

impl Index {
    pub(super) fn read(file: &Source) -> Result<Self> {
        let (mut chunks, mut fault) = chunk::walk(file);
        let mut formats: Vec<Format> = Vec::new();
        let (mut frames, mut layout, mut cameras, mut faults) = (0, None, Vec::new(), Vec::new());
        for (number, chunk) in chunks.iter().enumerate() {
            let payload = chunk.payload(file);
            let explain = |error: Error| error.shifted(chunk.payload_offset()).within(chunk.name());
            let result = match (&chunk.tag, formats.last()) {
                (chunk::FORMAT, _) => read_format(&payload).map(|format| formats.push(format)),
                (chunk::KEY_FRAME | chunk::DELTA_FRAME, Some(format)) => {
                    layout = layout.or_else(|| layout_that_fits(&payload, format.height));
                    frames += 1;
                    Ok(())
                }
                (chunk::KEY_FRAME | chunk::DELTA_FRAME, None) => {
                    Err(Error::damaged("no Format comes before it"))
                }
                (chunk::CAMERA, _) => {
                    match payload.head(Camera::SIZE).and_then(|bytes| Camera::read(&bytes)) {
                        Ok(camera) => cameras.push((frames, camera)),
                        Err(error) if faults.is_empty() => faults.push(explain(error)),
                        Err(_) => {}
                    }
                    Ok(())
                }
                _ => Ok(()),
            };
            if let Err(error) = result {
                fault = Some(explain(error));
                chunks.truncate(number);
                break;
            }
        }
        let (Some(&format), 1..) = (formats.first(), frames) else {
            return Err(fault.unwrap_or_else(|| Error::damaged("the movie has no frames")));
        };
        faults.extend(fault.map(|error| error.within(format!("after frame {}", frames - 1))));
        Ok(Self {
            file: file.clone(),
            chunks,
            layout: layout.unwrap_or(format.stated_layout()),
            faults,
            format,
            tallest: formats.iter().map(|format| format.height).max().unwrap_or(format.height),
            frames,
            cameras,
        })
    }

    fn stated_fps(&self) -> Option<u32> {
        Some(self.format.fps).filter(|fps| (1..=1000).contains(fps))
    }

    fn stated_sound(&self) -> Option<Pcm> {
        let Format { sample_rate: rate, channels, .. } = self.format;
        let is_sane = (1..=384_000).contains(&rate) && (1..=2).contains(&channels);
        is_sane.then_some(Pcm { rate, channels: channels as u16, depth: Depth::U8 })
    }

    fn sound_chunks(&self) -> impl Iterator<Item = &Chunk> {
        let is_sound = |chunk: &&Chunk| matches!(&chunk.tag, chunk::SOUND_LEAD_IN | chunk::SOUND);
        self.chunks.iter().filter(is_sound).filter(|chunk| chunk.size > 0)
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.stated_fps().is_none() {
            notes.push(format!(
                "no usable frame rate is stated, so {USUAL_FPS} a second is assumed"
            ));
        }
        if self.stated_sound().is_none() && self.sound_chunks().next().is_some() {
            notes.push(format!(
                "no sound format is stated, so {} Hz stereo is assumed",
                USUAL_SOUND.rate
            ));
        }
        notes
    }

    /// The last that comes before the frame.
    pub(super) fn camera_at(&self, frame: usize) -> Option<Camera> {
        let count = self.cameras.partition_point(|(first, _)| *first <= frame);
        Some(self.cameras[..count].last()?.1)
    }

    fn camera_fields(&self) -> Fields {
        let describe = |(frame, camera): &(usize, Camera)| {
            let mut fields = camera.fields();
            if let Fields::Object(fields) = &mut fields {
                fields.shift_insert(0, "frame".into(), (*frame).into());
            }
            fields
        };
        self.cameras.iter().map(describe).collect()
    }

    pub(super) fn fields(&self) -> Fields {
        let mut totals = Fields::Object(Default::default());
        for chunk in &self.chunks {
            let total = &mut totals[chunk.name()];
            let sum = |key: &str, more: u64| total[key].as_u64().unwrap_or(0) + more;
            let (count, bytes) = (sum("count", 1), sum("bytes", chunk.size.into()));
            *total = json!({ "tag": chunk.name(), "count": count, "bytes": bytes });
        }
        let chunk = |it: &Chunk| json!({ "tag": it.name(), "offset": it.offset, "size": it.size });
        json!({
            "width": WIDTH,
            "height": self.tallest,
            "frames": self.frames,
            "fps": self.format.fps,
            "key_frames": self.chunks.iter().filter(|chunk| chunk.tag == *chunk::KEY_FRAME).count(),
            "layout": self.layout as u8,
            "compressor": self.format.compressor,
            "audio": self.sounds().iter().map(Sound::fields).collect::<Fields>(),
            "chunk_totals": totals.as_object().into_iter().flat_map(|all| all.values()).collect::<Vec<_>>(),
            "chunks": self.chunks.iter().map(chunk).collect::<Fields>(),
            "cameras": self.camera_fields(),
        })
    }
}

impl Movie for Index {
    fn shape(&self) -> MovieShape {
        let rate = FrameRate { frames: self.stated_fps().unwrap_or(USUAL_FPS), seconds: 1 };
        MovieShape { width: WIDTH, height: self.tallest, frames: self.frames, rate }
    }

    fn sounds(&self) -> Vec<Sound> {
        let samples = Source::join(self.sound_chunks().map(|chunk| chunk.payload(&self.file)));
        let sound = Sound::new(self.stated_sound().unwrap_or(USUAL_SOUND), samples);
        if sound.frames() == 0 { Vec::new() } else { vec![sound] }
    }

    fn play(&self) -> Box<dyn Player + '_> {
        Box::new(AcfPlayer::before(self, 0, 0))
    }

    fn play_from_key(
        &self,
        frames: RangeInclusive<usize>,
    ) -> Option<(usize, Box<dyn Player + '_>)> {
        let (number, player) = key::last_among(self, frames)?;
        Some((number, Box::new(player)))
    }

    fn timeline(&self) -> Option<Fields> {
        (!self.cameras.is_empty()).then(|| json!({ "cameras": self.camera_fields() }))
    }

    /// `Recouvre`, the `SAL_` chunks, and any chunk that nobody has described.
    fn attachments(&self) -> Vec<Attachment> {
        use chunk::*;
        let mut frame = 0;
        let attachment = |chunk: &Chunk| match &chunk.tag {
            KEY_FRAME | DELTA_FRAME => {
                frame += 1;
                None
            }
            FRAME_LENGTHS | FORMAT | PALETTE | SOUND_LEAD_IN | SOUND | SOUND_END | CAMERA
            | FILLER | END => None,
            _ => Some(Attachment { kind: chunk.name(), frame, bytes: chunk.payload(&self.file) }),
        };
        self.chunks.iter().filter_map(attachment).collect()
    }
}

pub(super) fn read_format(payload: &Source) -> Result<Format> {
    Format::read(&payload.head(64)?)
}

/// The `Format` chunk cannot be relied on for the layout. But the opcodes fix the length of the
/// first stream in each, and the frame says how much room that stream has.
fn layout_that_fits(frame: &Source, height: usize) -> Option<Layout> {
    let header = frame.bytes(0, first_stream_offset(height) as u64).ok()?;
    let room = (Cursor::new(&header).u32().ok()? as usize).checked_sub(header.len())?;
    let spare = |layout: Layout| {
        let opcodes = header[4..].as_chunks().0.iter().copied().flat_map(sextets);
        let needed: usize = opcodes.map(|opcode| first_stream_bytes(opcode, layout)).sum();
        room.checked_sub(needed).unwrap_or(usize::MAX)
    };
    match spare(Layout::Acf).cmp(&spare(Layout::Xcf)) {
        Ordering::Less => Some(Layout::Acf),
        Ordering::Greater => Some(Layout::Xcf),
        Ordering::Equal => None,
    }
}
