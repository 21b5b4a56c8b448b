//! What comes before the first frame.

use vestige_asset::{Cursor, Error, Result, Source};

use super::{HEIGHT, WIDTH};

pub(super) const VERSION: &[u8] = b"V1.3\0";
/// The game's clock.
pub(super) const TICKS_A_SECOND: u32 = 50;
/// For a header that states no rate.
pub(super) const USUAL_FPS: u8 = 12;
const FIXED_PART: usize = 20;

pub(super) struct Header {
    pub(super) frames: u32,
    pub(super) fps: u8,
    pub(super) width: u16,
    pub(super) height: u16,
    /// The samples that the game loads beforehand, and how often each is played.
    pub(super) preloads: Vec<(i16, u16)>,
}

impl Header {
    pub(super) fn new(frames: u32, fps: u8, preloads: Vec<(i16, u16)>) -> Self {
        Self { frames, fps, width: WIDTH as u16, height: HEIGHT as u16, preloads }
    }

    pub(super) fn read(file: &Source) -> Result<Self> {
        let fixed: [u8; FIXED_PART] = file.array(0)?;
        if !fixed.starts_with(VERSION) {
            return Err(Error::damaged("the version `V1.3` is missing").at(0));
        }
        let mut fields = Cursor::at(&fixed, 6);
        let (frames, [fps, _]) = (fields.u32()?, fields.array()?);
        let (width, height, count) = (fields.u16()?, fields.u16()?, fields.u16()?);
        let list = file.bytes(FIXED_PART as u64, 4 * u64::from(count))?;
        let preload =
            |&[a, b, c, d]: &[u8; 4]| (i16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
        let preloads = list.as_chunks().0.iter().map(preload).collect();
        Ok(Self { frames, fps, width, height, preloads })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let count = self.preloads.len() as u16;
        let words = [self.fps.into(), self.width, self.height, count, count.wrapping_mul(4)];
        let list = self.preloads.iter().flat_map(|&(sample, plays)| [sample as u16, plays]);
        let mut bytes = [VERSION, &[0], &self.frames.to_le_bytes()].concat();
        bytes.extend(words.into_iter().chain(list).flat_map(u16::to_le_bytes));
        bytes
    }

    pub(super) fn size(&self) -> u64 {
        (FIXED_PART + 4 * self.preloads.len()) as u64
    }

    /// The game waits for whole ticks, so a rate of 12 plays at 12.5 frames a second.
    pub(super) fn ticks_a_frame(&self) -> u32 {
        let fps = if self.fps == 0 { USUAL_FPS } else { self.fps };
        (TICKS_A_SECOND / u32::from(fps)).max(1)
    }
}
