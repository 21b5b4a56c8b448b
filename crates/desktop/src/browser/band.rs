//! The user's choice of instruments, which serves for listening and for exporting alike.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use vestige_asset::Result;
use vestige_convert::{Options, Orchestra, Synth};

/// What plays songs. Cheap to clone: a SoundFont is read once, when it is first needed.
#[derive(Clone, Default)]
pub struct Band {
    pub(super) synth: Option<Synth>,
    pub(super) soundfont: Option<PathBuf>,
    loaded: Arc<OnceLock<Result<Options>>>,
}

impl Band {
    /// See [`Orchestra::new`].
    pub fn new(synth: Option<Synth>, soundfont: Option<PathBuf>) -> Self {
        Self { synth, soundfont, loaded: Arc::default() }
    }

    pub(super) fn options(&self) -> Result<&Options> {
        let soundfont = self.soundfont.as_deref().filter(|_| self.synth != Some(Synth::Fm));
        let load = || Ok(Options { orchestra: Orchestra::new(self.synth, soundfont)? });
        self.loaded.get_or_init(load).as_ref().map_err(Clone::clone)
    }
}
