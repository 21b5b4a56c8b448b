//! What a walk over the blocks tells about a movie.

use vestige_asset::{
    Error, Fields, FrameRate, Movie, MovieShape, Player, Result, Sound, Source, json, limits,
};

use super::block::{self, Block, StoredFrame};
use super::cue::{self, Cue};
use super::header::{Header, TICKS_A_SECOND, USUAL_FPS};
use super::player::FlaPlayer;
use super::{HEIGHT, WIDTH};

pub(super) struct Index {
    pub(super) file: Source,
    pub(super) header: Header,
    pub(super) frames: Vec<StoredFrame>,
    pub(super) cues: Vec<(usize, Cue)>,
    pub(super) soundtrack: Option<Sound>,
    pub(super) faults: Vec<Error>,
    key_frames: usize,
    unknown_blocks: usize,
}

impl Index {
    pub(super) fn read(file: &Source) -> Result<Self> {
        let mut index = Self {
            file: file.clone(),
            header: Header::read(file)?,
            frames: Vec::new(),
            cues: Vec::new(),
            soundtrack: None,
            faults: Vec::new(),
            key_frames: 0,
            unknown_blocks: 0,
        };
        let stated = index.header.frames;
        let fault = (0..stated).try_for_each(|_| index.add_frame()).err();
        let fault = fault.map(|e| e.within(format!("frame {} of {stated}", index.frames.len())));
        if index.frames.is_empty() {
            return Err(fault.unwrap_or_else(|| Error::damaged("the movie has no frames").at(6)));
        }
        index.faults.extend(fault);
        Ok(index)
    }

    fn end(&self) -> u64 {
        self.frames.last().map_or(self.header.size(), |frame| frame.end())
    }

    fn add_frame(&mut self) -> Result<()> {
        limits::ENTRIES.check(self.frames.len() + self.cues.len())?;
        let (frame, file) = (StoredFrame::read(&self.file, self.end())?, self.file.clone());
        // The player meets the same broken block, and reports it with its frame.
        for block in frame.blocks(&file).flatten() {
            if let Err(error) = self.add_block(&block)
                && self.faults.is_empty()
            {
                let cue = format!("a cue of frame {}", self.frames.len());
                self.faults.push(error.shifted(block.offset).within(cue));
            }
        }
        self.frames.push(frame);
        Ok(())
    }

    fn add_block(&mut self, block: &Block) -> Result<()> {
        use block::*;
        match block.kind {
            EVENT | PLAY_SAMPLE | STOP_SAMPLE => {
                let payload = self.file.bytes(block.offset, block.size.min(Cue::SIZE))?;
                match Cue::read(block.kind, &payload)? {
                    Some(cue) => self.cues.push((self.frames.len(), cue)),
                    None => self.unknown_blocks += 1,
                }
            }
            KEY_PICTURE | RAW_PICTURE | RAW_PICTURE_FLI => self.key_frames += 1,
            PALETTE | CHANGE_VOLUME | DELTA_PICTURE | CLEAR_PICTURE => {}
            _ => self.unknown_blocks += 1,
        }
        Ok(())
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.header.fps == 0 {
            notes.push(format!("no frame rate is stated, so {USUAL_FPS} a second is assumed"));
        }
        if self.unknown_blocks > 0 {
            let count = self.unknown_blocks;
            notes.push(format!("blocks of unknown kinds are skipped, as in the game ({count})"));
        }
        if self.cues.iter().any(|(_, cue)| *cue == Cue::FadeOut) {
            notes.push("fades to black are listed, but neither drawn nor waited for".to_owned());
        }
        notes
    }

    pub(super) fn oddities(&self) -> Vec<String> {
        let Header { width, height, frames, .. } = self.header;
        let (spare, mut oddities) = (self.file.len() - self.end(), Vec::new());
        if (width.into(), height.into()) != (WIDTH, HEIGHT) {
            oddities.push(format!("the header says {width}x{height}, not {WIDTH}x{HEIGHT}"));
        }
        if spare > 0 && self.frames.len() == frames as usize {
            oddities.push(format!("{spare} bytes follow the last frame"));
        }
        oddities
    }

    pub(super) fn fields(&self) -> Fields {
        let tick_microseconds = 1_000_000 / TICKS_A_SECOND;
        let mut fields = json!({
            "width": WIDTH,
            "height": HEIGHT,
            "frames": self.frames.len(),
            "fps": self.header.fps,
            "frame_microseconds": self.header.ticks_a_frame() * tick_microseconds,
            "key_frames": self.key_frames,
            "audio": self.soundtrack.iter().map(Sound::fields).collect::<Fields>(),
        });
        if let (Some(fields), Fields::Object(cues)) =
            (fields.as_object_mut(), cue::fields(&self.cues))
        {
            fields.extend(cues);
        }
        fields
    }
}

impl Movie for Index {
    fn shape(&self) -> MovieShape {
        let rate = FrameRate { frames: TICKS_A_SECOND, seconds: self.header.ticks_a_frame() };
        MovieShape { width: WIDTH, height: HEIGHT, frames: self.frames.len(), rate }
    }

    fn sounds(&self) -> Vec<Sound> {
        self.soundtrack.iter().cloned().collect()
    }

    fn play(&self) -> Box<dyn Player + '_> {
        Box::new(FlaPlayer::new(self))
    }

    fn timeline(&self) -> Option<Fields> {
        (!self.cues.is_empty()).then(|| cue::fields(&self.cues))
    }
}
