//! `vestige play`.

mod headless;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Game, GameCopy, find_games};
use vestige_engine::GameFiles;

use crate::arguments::{Input, Play};
use crate::console::Console;
use crate::input::View;

pub(crate) fn run(play: &Play, console: &mut Console) -> Result<()> {
    if !play.headless {
        return Err(Error::unsupported("this build has no window").advise("Add --headless"));
    }
    headless::run(&find_lba1(play)?, play, console)
}

/// The files of a copy, if it is of a game that the engine plays.
pub(super) fn lba1_files(copy: &GameCopy) -> Option<GameFiles> {
    let install = copy.installs.first().filter(|_| copy.game == Game::Lba1)?;
    Some(GameFiles::new(install.folder().clone()))
}

fn find_lba1(play: &Play) -> Result<GameFiles> {
    let input = Input {
        path: play.path.clone(),
        forced: None,
        palette: None,
        code_page: None,
        names: Vec::new(),
    };
    let survey = find_games(&input.examine(View::Stored)?);
    survey.copies.iter().find_map(lba1_files).ok_or_else(|| {
        Error::new(ErrorKind::NotFound, "there is no copy of Little Big Adventure here")
            .in_path(play.path.display())
            .advise("Name its folder or its disc image; `vestige info` tells what a path holds")
    })
}
