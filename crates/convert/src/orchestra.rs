//! Which instruments play each song.

use std::path::Path;
use std::sync::OnceLock;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_audio::Instruments;
use vestige_catalog::{Thing, follow, game_timbres, installed_soundfonts};
use vestige_vfs::locate;

/// A way of turning notes into sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Synth {
    /// An OPL chip, with the game's patches or else ours.
    Fm,
    /// Recorded instruments.
    SoundFont,
}

/// Instruments, and what the manifest calls them.
type Named = (Instruments, String);

/// The user's choice of instruments. By default: the game's own patches where it has them, else a
/// SoundFont, else our FM patches.
#[derive(Default)]
pub struct Orchestra {
    synth: Option<Synth>,
    /// One that is installed is looked for only when a song needs it.
    soundfont: OnceLock<Option<Named>>,
}

impl Orchestra {
    /// Fails if a SoundFont is asked for and cannot be had.
    pub fn new(synth: Option<Synth>, soundfont: Option<&Path>) -> Result<Self> {
        let named = soundfont.map(load).transpose()?;
        let orchestra =
            Self { synth, soundfont: named.map_or_else(OnceLock::new, |font| Some(font).into()) };
        if synth == Some(Synth::SoundFont) && orchestra.soundfont().is_none() {
            return Err(Error::new(ErrorKind::NotFound, "no SoundFont is installed")
                .advise("Name an SF2 file with --soundfont, or use --synth fm"));
        }
        Ok(orchestra)
    }

    /// The instruments for the songs in `thing`, and their name.
    pub fn instruments(&self, thing: &Thing) -> Named {
        let of_game = || {
            let (library, name) = game_timbres(thing)?;
            Some((Instruments::from_timbres(library), format!("the game's FM patches in {name}")))
        };
        let chosen = match self.synth {
            Some(Synth::Fm) => of_game(),
            Some(Synth::SoundFont) => self.soundfont(),
            None => of_game().or_else(|| self.soundfont()),
        };
        chosen.unwrap_or_else(|| (Instruments::default(), "vestige's own FM patches".to_owned()))
    }

    /// The SoundFont that was named, or else one on the system, and its name.
    pub fn soundfont(&self) -> Option<Named> {
        let find = || installed_soundfonts().iter().find_map(|path| load(path).ok());
        self.soundfont.get_or_init(find).clone()
    }
}

fn load(path: &Path) -> Result<Named> {
    let located = locate(path, None)?;
    let node = follow(located.node, &located.steps)?;
    let read = || {
        let file = node.open()?;
        let bytes = file.all().map_err(|error| error.advise("Choose another SoundFont"))?;
        Instruments::from_soundfont(&bytes)
    };
    let instruments = read().map_err(|error| node.explain(error))?;
    Ok((instruments, format!("the SoundFont {}", node.name())))
}
