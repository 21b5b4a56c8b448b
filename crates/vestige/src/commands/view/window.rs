//! `vestige view` in its window.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_catalog::{Format, Game, Machine, Settings, Thing, View};
use vestige_demo::resolve;
use vestige_desktop::{Band, BrowserHost};
use vestige_vfs::{Folder, Node};

use crate::arguments::{Conversion, Input};
use crate::commands::{installed, play};

struct Terminal {
    settings: Settings,
    /// The path that was named with `--as`, and its format.
    forced: Option<(PathBuf, &'static Format)>,
    soundfont: Option<PathBuf>,
}

pub(super) fn run(input: Option<Input>, Conversion { synth, soundfont }: Conversion) -> Result<()> {
    // A slip in the path is told on the terminal. The built-in disc takes too long to make for that.
    let is_built_in = |it: &Input| it.path.to_string_lossy().starts_with(vestige_demo::PREFIX);
    if let Some(input) = input.as_ref().filter(|input| !is_built_in(input)) {
        resolve(&input.path, None, View::Merged)?;
    }
    let terminal = Terminal {
        settings: input.as_ref().map(Input::settings).transpose()?.unwrap_or_default(),
        forced: input.as_ref().and_then(|input| Some((input.path.clone(), input.forced?))),
        soundfont: soundfont.clone(),
    };
    let path = input.map(|input| input.path);
    vestige_desktop::browse(Arc::new(terminal), Band::new(synth, soundfont), path)
}

impl BrowserHost for Terminal {
    fn open(&self, path: &Path) -> Result<Thing> {
        let node = resolve(path, None, View::Merged)?.node;
        let forced = self.forced.as_ref().filter(|(named, _)| named == path).map(|it| it.1);
        Ok(Thing::examine_with(&node, forced, &self.settings))
    }

    fn suggestions(&self) -> Vec<(String, PathBuf)> {
        let installs = Machine::this().installs();
        let games =
            installs.iter().map(|it| (it.1.game.name().to_owned(), installed::folder(it).into()));
        games.chain([("The built-in disc".to_owned(), vestige_demo::PREFIX.into())]).collect()
    }

    /// A game needs a window of its own, which a process has only one loop for.
    fn play(&self, node: &Node, game: Game, number: usize) -> Result<()> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["play", "--game", game.id(), "--scene", &number.to_string()]);
        if let Some(soundfont) = &self.soundfont {
            command.arg("--soundfont").arg(soundfont);
        }
        let ended =
            command.arg("--").arg(copy_around(node, game)?).stdin(Stdio::null()).output()?;
        if ended.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&ended.stderr);
        let reason = said.lines().last().filter(|_| ended.status.code() == Some(1));
        let last =
            reason.unwrap_or("Unless you ended it, please report this").trim_end_matches('.');
        Err(Error::unsupported("the game has stopped").advise(last))
    }
}

/// The path of the copy of `game` that has `node`. A disc stands for a folder on it, so that its
/// music is found too.
fn copy_around(node: &Node, game: Game) -> Result<PathBuf> {
    let path = |folder: &Folder| {
        PathBuf::from(Some(folder.path()).filter(|it| !it.is_empty()).unwrap_or("."))
    };
    let copies = |folder: &Folder| play::count_copies(&path(folder), game.id());
    let no_game = || Error::unsupported("this scene is in no game").in_path(node.path());
    let own = node.parent().and_then(Folder::above).ok_or_else(no_game)?;
    let outwards = std::iter::successors(Some(own), |folder| folder.origin()?.parent());
    let disc = outwards.take_while(|folder| folder.format().is_some()).last();
    match disc.filter(|disc| copies(disc) == Ok(1)) {
        Some(disc) => Ok(path(disc)),
        None => copies(own).map(|_| path(own)),
    }
}
