//! `vestige play`.

mod headless;

use std::path::PathBuf;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Game, Install, find_games};
use vestige_convert::sources::{Failure, Modded, with_mods};
use vestige_engine::GameFiles;

use crate::arguments::{Input, Play};
use crate::console::{Console, counted};
use crate::input::{View, folder_at};

pub(crate) fn run(play: &Play, console: &mut Console) -> Result<()> {
    if !play.headless {
        return Err(Error::unsupported("this build has no window").advise("Add --headless"));
    }
    headless::run(&game_files(&find_lba1(play)?, &play.mods, console)?, play, console)
}

/// The files that the engine plays: those of `install`, with `mods` over them in order.
pub(super) fn game_files(
    install: &Install,
    mods: &[PathBuf],
    console: &mut Console,
) -> Result<GameFiles> {
    let mods = mods.iter().map(|path| folder_at(path)).collect::<Result<Vec<_>>>()?;
    match with_mods(install.game(), install.folder(), &mods) {
        Ok(Modded { folder, notes }) => {
            console.notes(&notes);
            Ok(GameFiles::new(folder))
        }
        Err(Failure(remarks)) => {
            console.remarks(&remarks);
            let errors = counted(remarks.mistakes.len(), "error");
            Err(Error::mistake(format!("the game was not started, for {errors} in its mods")))
        }
    }
}

fn find_lba1(play: &Play) -> Result<Install> {
    let survey = find_games(&Input::plain(play.path.clone()).examine(View::Stored)?);
    let mut installs = survey.copies.into_iter().flat_map(|copy| copy.installs);
    installs.find(|install| install.game() == Game::Lba1).ok_or_else(|| {
        Error::new(ErrorKind::NotFound, "there is no copy of Little Big Adventure here")
            .in_path(play.path.display())
            .advise("Name its folder or its disc image; `vestige info` tells what a path holds")
    })
}
