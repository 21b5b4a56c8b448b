//! `vestige play`.

mod copies;
mod files;
mod headless;
mod outputs;
mod sights;
#[cfg(feature = "desktop")]
mod window;

use std::rc::Rc;

pub(super) use copies::Playable;
use outputs::Outputs;
pub(super) use sights::sights;
use vestige_asset::{Error, Result};
use vestige_convert::Orchestra;
use vestige_engine::Start;
use vestige_engine::shell::Recording;

use crate::arguments::Play;
use crate::console::Console;

/// Whether a window can be opened.
pub(crate) fn has_display() -> bool {
    #[cfg(feature = "desktop")]
    return vestige_desktop::has_display();
    #[cfg(not(feature = "desktop"))]
    false
}

pub(crate) fn run(play: &Play, console: &mut Console) -> Result<()> {
    let outputs = Outputs::claim(play)?;
    let replay =
        play.replay.as_deref().map(|path| files::read(path, Recording::read)).transpose()?;
    let game = play.game.clone().or_else(|| Some(replay.as_ref()?.game.clone()));
    let orchestra = Rc::new(Orchestra::new(None, play.soundfont.as_deref())?);
    let wish = Wish { play, game: game.as_deref(), replay, orchestra };
    if play.headless {
        return headless::run(wish, outputs, console);
    }
    #[cfg(feature = "desktop")]
    if has_display() {
        return window::run(wish, outputs, console);
    }
    Err(no_window().advise("Add --headless to play without one"))
}

/// How many copies of a game are at `path`: at least one.
#[cfg(feature = "desktop")]
pub(super) fn count_copies(path: &std::path::Path, game: &str) -> Result<usize> {
    Ok(copies::at(path, copies::Search { game: Some(game), most: usize::MAX })?.len())
}

pub(super) fn no_window() -> Error {
    let lack =
        if cfg!(feature = "desktop") { "there is no display" } else { "this build has no window" };
    Error::unsupported(lack)
}

/// What the user has asked to play.
struct Wish<'a> {
    play: &'a Play,
    game: Option<&'a str>,
    replay: Option<Recording>,
    orchestra: Rc<Orchestra>,
}

impl Wish<'_> {
    /// `None` if the user has not said.
    fn start(&self, copy: &Playable) -> Result<Option<Start>> {
        let Some(name) = &self.play.load else { return Ok(self.play.scene.map(Start::Scene)) };
        let check = |bytes: &[u8]| {
            copy.profile(&self.orchestra).player_of(bytes)?;
            Ok(Some(Start::Load(bytes.to_vec())))
        };
        match name.to_str().and_then(|name| copy.files.file(name).ok()).filter(|_| !name.exists()) {
            Some(file) => check(&file.all()?).map_err(|error: Error| error.in_path(name.display())),
            None => files::read(name, check),
        }
    }
}
