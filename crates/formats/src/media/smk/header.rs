//! The fixed part at the start of a file.

use vestige_asset::{Cursor, Depth, Error, FrameRate, Pcm, Result};

use super::picture::SIDE;

pub(super) const SIZE: usize = 104;
pub(super) const TRACKS: usize = 7;
/// A picture of any size can be coded in no bytes, so the file's length is no bound.
const LONGEST_SIDE: usize = 2048;

const RING_FRAME: u32 = 1;
/// One flag asks for each row twice, the other for a black row after each.
const DOUBLE_HEIGHT: u32 = 2 | 4;

pub(super) struct Header {
    pub(super) version: u8,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Without the ring frame.
    pub(super) frames: u32,
    pub(super) rate: FrameRate,
    flags: u32,
    pub(super) trees_size: u32,
    /// Those that are present.
    pub(super) tracks: Vec<TrackFormat>,
}

#[derive(Clone, Copy)]
pub(super) struct TrackFormat {
    /// Which of the seven it is.
    pub(super) number: usize,
    pub(super) pcm: Pcm,
    pub(super) coding: Coding,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coding {
    Raw,
    Dpcm,
    /// Late versions of the tools could use Bink's coding, which no game of ours does.
    Bink,
}

impl Header {
    pub(super) fn read(bytes: &[u8; SIZE]) -> Result<Self> {
        let mut fields = Cursor::new(bytes);
        let [b'S', b'M', b'K', version @ (b'2' | b'4')] = fields.array()? else {
            return Err(Error::damaged("the signature `SMK2` or `SMK4` is missing").at(0));
        };
        let (width, height) = (fields.u32()? as usize, fields.u32()? as usize);
        if ![width, height].iter().all(|side| (SIDE..=LONGEST_SIDE).contains(side)) {
            return Err(Error::damaged(format!("the picture cannot be {width}x{height}")).at(4));
        }
        let (frames, period, flags) = (fields.u32()?, fields.i32()?, fields.u32()?);
        let rate = match period {
            1.. => FrameRate { frames: 1000, seconds: period.unsigned_abs() },
            0 => FrameRate { frames: 10, seconds: 1 },
            ..0 => FrameRate { frames: 100_000, seconds: period.unsigned_abs() },
        };
        // The sizes skipped here only tell a player how much memory to set aside.
        fields.skip(4 * TRACKS)?;
        let trees_size = fields.u32()?;
        fields.skip(4 * 4)?;
        let mut tracks = Vec::new();
        for number in 0..TRACKS {
            tracks.extend(TrackFormat::new(number, fields.array()?));
        }
        Ok(Self { version: version - b'0', width, height, frames, rate, flags, trees_size, tracks })
    }

    /// Whether one more frame follows the last, to lead back to the first.
    pub(super) fn has_ring_frame(&self) -> bool {
        self.flags & RING_FRAME != 0
    }

    pub(super) fn display_height(&self) -> usize {
        if self.flags & DOUBLE_HEIGHT == 0 { self.height } else { 2 * self.height }
    }
}

impl TrackFormat {
    fn new(number: usize, [low, middle, high, flags]: [u8; 4]) -> Option<Self> {
        let pcm = Pcm {
            rate: u32::from_le_bytes([low, middle, high, 0]),
            channels: if flags & 0x10 == 0 { 1 } else { 2 },
            depth: if flags & 0x20 == 0 { Depth::U8 } else { Depth::I16 },
        };
        let coding = match flags & 0x8c {
            0 => Coding::Raw,
            0x80 => Coding::Dpcm,
            _ => Coding::Bink,
        };
        (pcm.rate > 0).then_some(Self { number, pcm, coding })
    }
}
