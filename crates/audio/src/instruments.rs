//! What a song is played on.

use std::sync::Arc;

use vestige_asset::{Action, Result};
use vestige_formats::media::timbres::Library;

use crate::fm::Fm;
use crate::soundfont::Font;

/// Something that plays what it is told, on sixteen channels.
pub(crate) trait Synthesiser: Send {
    fn act(&mut self, channel: u8, action: Action) -> Result<()>;

    /// Gives the next instants, left and right. Full scale is 1, and may be exceeded.
    fn fill(&mut self, frames: &mut [[f32; 2]]) -> Result<()>;
}

/// A set of instruments. Cheap to clone. The default is vestige's own General MIDI set for FM.
#[derive(Clone, Default)]
pub struct Instruments(Kind);

#[derive(Clone, Default)]
enum Kind {
    #[default]
    BuiltIn,
    Timbres(Arc<Library>),
    SoundFont(Font),
}

impl Instruments {
    /// The recorded instruments of an SF2 file.
    pub fn from_soundfont(bytes: &[u8]) -> Result<Self> {
        Font::read(bytes).map(|font| Self(Kind::SoundFont(font)))
    }

    /// A game's FM patches, played by the rules of its driver. Ours stand in for any it lacks.
    pub fn from_timbres(library: Library) -> Self {
        Self(Kind::Timbres(Arc::new(library)))
    }

    pub(crate) fn synthesiser(&self, rate: u32) -> Result<Box<dyn Synthesiser>> {
        Ok(match &self.0 {
            Kind::BuiltIn => Box::new(Fm::new(None, rate)),
            Kind::Timbres(library) => Box::new(Fm::new(Some(library.clone()), rate)),
            Kind::SoundFont(font) => Box::new(font.sampler(rate)?),
        })
    }
}
