//! `vestige unpack`.

use std::path::Path;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Game, Install, Resolved, Settings, Thing, View, find_games};
use vestige_convert::sources::{Letters, Subject, unpack};
use vestige_demo::resolve;

use super::outcome::Summary;
use crate::arguments::Destination;
use crate::console::Console;
use crate::input::code_page_at;
use crate::progress::Bar;

pub(crate) fn run(
    path: &Path,
    code_page: Option<&Path>,
    destination: &Destination,
    console: &mut Console,
) -> Result<()> {
    let Resolved { node, host } = resolve(path, Some(&destination.output), View::Stored)?;
    let thing = Thing::examine(&node, None);
    let is_file = thing.format.is_some_and(|format| ["hqr", "fla"].contains(&format.id));
    let copy = if is_file { None } else { Some(only_game(&thing)?) };
    // The game may be only a part of the folder that was named.
    let origin = host.map(|(_, path)| match &copy {
        Some((_, below)) if path.join(below).exists() => path.join(below),
        _ => path,
    });
    let mut output = destination.open();
    origin.iter().try_for_each(|origin| output.keep_out_of(origin, "the game"))?;
    if is_file && thing.asset().is_none() {
        return thing.refusal().map_or(Ok(()), Err);
    }
    let subject = copy.as_ref().map_or(Subject::File(&node), |(install, _)| Subject::Game(install));
    let report = unpack(&subject, letters(code_page)?, origin.as_deref(), &output, &Bar::new())?;
    Summary { files: report.files, changed: None, remarks: report.remarks }
        .tell(destination, console)
}

/// The one copy of either Little Big Adventure, and its path below `thing`.
pub(super) fn only_game(thing: &Thing) -> Result<(Install, String)> {
    let mut copies = find_games(thing).copies;
    copies.retain(|copy| matches!(copy.game, Game::Lba1 | Game::Lba2));
    if thing.node.path() == vestige_demo::PREFIX {
        // As in `play`, the built-in disc alone stands for its first game.
        copies.truncate(1);
    }
    // A game's own folder may hold its disc too, or a spare copy.
    let own = copies.iter().filter(|copy| copy.path == ".").collect::<Vec<_>>();
    let copies = if own.is_empty() { copies.iter().collect() } else { own };
    let error = match copies[..] {
        [copy] if let Some(install) = copy.installs.first() => {
            return Ok((install.clone(), copy.path.clone()));
        }
        [] if let Some(fault) = thing.faults.first() => fault.clone(),
        [] => Error::new(ErrorKind::NotFound, "this is no copy of Little Big Adventure 1 or 2")
            .advise("Name a game's folder or disc image, or one archive"),
        _ => {
            let places: Vec<&str> = copies.iter().map(|copy| copy.path.as_str()).collect();
            Error::unsupported(format!("it holds several games: {}", places.join(", ")))
                .advise("Name one of them")
        }
    };
    Err(error.in_path(thing.node.path()))
}

fn letters(code_page: Option<&Path>) -> Result<Letters> {
    let Some(path) = code_page else { return Ok(Letters::Usual) };
    let name = path.to_string_lossy();
    if Settings::default().name_code_page(&name) {
        return Ok(Letters::Named(name.into_owned()));
    }
    code_page_at(path).map(Letters::Table)
}
