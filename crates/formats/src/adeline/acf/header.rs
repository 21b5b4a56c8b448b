//! The payloads of `Format` and `Camera`.

use vestige_asset::{Cursor, Error, Fields, Result, json};

use super::WIDTH;
use super::opcode::Layout;

const PAYLOAD: usize = 128;
/// The game's are 200 and 240.
const TALLEST: usize = 2048;

/// A `Format` chunk. A field that it does not count as in use is 0 or `None`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Format {
    pub(super) height: usize,
    pub(super) largest_frame: u32,
    pub(super) largest_key_frame: u32,
    pub(super) key_interval: u32,
    pub(super) fps: u32,
    pub(super) sample_rate: u32,
    pub(super) channels: u32,
    pub(super) compressor: Option<u32>,
}

impl Format {
    pub(super) fn read(payload: &[u8]) -> Result<Self> {
        let in_use = Cursor::new(payload).u32()? as usize;
        let fields = &payload[..in_use.min(payload.len())];
        let field = |offset: usize| Cursor::at(fields, offset).u32();
        let (width, height) = (field(4)? as usize, field(8)? as usize);
        check_size(width, height).map_err(|error| error.at(4))?;
        let optional = |offset: usize| field(offset).unwrap_or(0);
        Ok(Self {
            height,
            largest_frame: optional(12),
            largest_key_frame: optional(16),
            key_interval: optional(20),
            fps: optional(24),
            sample_rate: optional(28),
            channels: optional(32),
            compressor: field(40).ok(),
        })
    }

    pub(super) fn stated_layout(&self) -> Layout {
        if self.compressor == Some(0) { Layout::Acf } else { Layout::Xcf }
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let fields = [
            44,
            WIDTH as u32,
            self.height as u32,
            self.largest_frame,
            self.largest_key_frame,
            self.key_interval,
            self.fps,
            self.sample_rate,
            self.channels,
            0,
            self.stated_layout() as u32,
        ];
        let mut bytes = fields.map(u32::to_le_bytes).concat();
        bytes.resize(PAYLOAD, 0);
        bytes
    }
}

pub(super) fn check_size(width: usize, height: usize) -> Result<()> {
    if width == WIDTH && height.is_multiple_of(8) && (8..=TALLEST).contains(&height) {
        return Ok(());
    }
    Err(Error::damaged(format!(
        "the picture is {width}x{height}, but must be {WIDTH} wide and a multiple of 8 high, up to {TALLEST}"
    )))
}

/// Where a backdrop was rendered from, so that the game can draw its actors to match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Camera {
    /// In stored order.
    pub position: [i32; 3],
    /// In stored order.
    pub target: [i32; 3],
    /// Around the line of sight.
    pub roll: i32,
    /// In pixels.
    pub focal: i32,
}

impl Camera {
    pub(super) const SIZE: u64 = 32;

    pub(super) fn read(payload: &[u8]) -> Result<Self> {
        let mut fields = Cursor::new(payload);
        let mut triple = || Ok::<_, Error>([fields.i32()?, fields.i32()?, fields.i32()?]);
        Ok(Self {
            position: triple()?,
            target: triple()?,
            roll: fields.i32()?,
            focal: fields.i32()?,
        })
    }

    pub(super) fn fields(self) -> Fields {
        let Self { position, target, roll, focal } = self;
        json!({ "position": position, "target": target, "roll": roll, "focal": focal })
    }

    pub(super) fn to_bytes(self) -> Vec<u8> {
        let fields = self.position.into_iter().chain(self.target).chain([self.roll, self.focal]);
        fields.flat_map(i32::to_le_bytes).collect()
    }
}
