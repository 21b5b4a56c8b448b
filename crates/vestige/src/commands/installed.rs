//! `vestige info` with no path.

use std::path::PathBuf;

use vestige_asset::{Fields, Result, json};
use vestige_catalog::{GameCopy, Machine};

use super::games;
use crate::console::Console;
use crate::table;

const ADVICE: &str = "For a game that is elsewhere, name its folder or disc: vestige info PATH\n";

pub(crate) fn run(json: bool, console: &mut Console) -> Result<()> {
    let machine = Machine::this();
    let installs = machine.installs();
    let searched: Vec<String> =
        machine.shelves().iter().map(|shelf| shelf.display().to_string()).collect();
    if json {
        let games: Fields = installs.iter().map(fields).collect();
        return console.print_json(&json!({ "games": games, "searched": searched }));
    }
    let found = if installs.is_empty() {
        let rows: Vec<_> = searched.into_iter().map(|shelf| vec![shelf]).collect();
        let places = table::render(&rows, 2, |_| false);
        format!("No game was found where GOG and Steam install them:\n{places}")
    } else {
        let heading = ["game", "edition", "folder"].map(str::to_owned).to_vec();
        let rows: Vec<_> = [heading].into_iter().chain(installs.iter().map(row)).collect();
        table::render(&rows, 0, |_| false)
    };
    console.print(&format!("{found}\n{ADVICE}"))
}

fn fields(install @ (_, copy): &(PathBuf, GameCopy)) -> Fields {
    let mut fields = games::copy_fields(copy);
    fields["path"] = folder(install).into();
    fields
}

fn row(install @ (_, copy): &(PathBuf, GameCopy)) -> Vec<String> {
    vec![copy.game.name().to_owned(), games::edition_name(copy), folder(install)]
}

/// A path that the other commands take.
pub(super) fn folder((title, copy): &(PathBuf, GameCopy)) -> String {
    let path = if copy.path == "." { title.clone() } else { title.join(&copy.path) };
    path.display().to_string()
}
