//! Recorded sound.

use crate::{Fields, Source, json};

/// How one sample is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Unsigned, with silence at 128.
    U8,
    /// Signed, little-endian.
    I16,
}

impl Depth {
    /// `samples` on the scale of 16 bits.
    pub fn levels(self, samples: &[u8]) -> Vec<i16> {
        match self {
            Self::U8 => {
                samples.iter().map(|sample| i16::from_le_bytes([0, sample ^ 0x80])).collect()
            }
            Self::I16 => samples.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect(),
        }
    }
}

/// How samples are laid out: the channels of each instant, one after another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pcm {
    /// Instants a second.
    pub rate: u32,
    /// At least 1.
    pub channels: u16,
    /// The type of a sample.
    pub depth: Depth,
}

impl Pcm {
    /// Red Book audio.
    pub const CD: Self = Self { rate: 44_100, channels: 2, depth: Depth::I16 };

    /// Bits in a sample.
    pub fn bits(self) -> u16 {
        match self.depth {
            Depth::U8 => 8,
            Depth::I16 => 16,
        }
    }

    /// Bytes in one instant of every channel.
    pub fn frame_bytes(self) -> u64 {
        u64::from(self.channels) * u64::from(self.bits() / 8)
    }

    /// `frames` instants of silence.
    pub fn silence(self, frames: u64) -> Source {
        Source::repeat(if self.depth == Depth::U8 { 128 } else { 0 }, frames * self.frame_bytes())
    }
}

/// A recording. The samples stay where they are until they are read.
#[derive(Clone)]
pub struct Sound {
    /// The layout of the samples.
    pub pcm: Pcm,
    /// A whole number of instants.
    pub samples: Source,
}

impl Sound {
    /// Drops the bytes of an unfinished last instant.
    pub fn new(pcm: Pcm, samples: Source) -> Self {
        Self { pcm, samples: samples.clamp(0, samples.len() - samples.len() % pcm.frame_bytes()) }
    }

    /// The number of instants.
    pub fn frames(&self) -> u64 {
        self.samples.len() / self.pcm.frame_bytes()
    }

    /// The description that every format gives of a sound.
    pub fn fields(&self) -> Fields {
        let milliseconds = self.frames() * 1000 / u64::from(self.pcm.rate.max(1));
        json!({
            "rate": self.pcm.rate,
            "channels": self.pcm.channels,
            "bits": self.pcm.bits(),
            "samples": self.frames(),
            "seconds": milliseconds as f64 / 1000.0,
        })
    }
}
