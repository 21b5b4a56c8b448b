//! A level editor's `.hqs`: one room, with everything that it needs.

use vestige_formats::adeline::scenario::{GRID, Header, LIBRARY, PALETTE, SCENE};

use super::Outline;
use super::meaning::{Colours, Map, Meaning, expected, known};
use crate::Game;

fn header(outline: &Outline) -> Option<Header> {
    let first = outline.name.ends_with(".hqs").then(outline.first)??;
    Header::read(&first.all().ok()?).ok()
}

pub(super) fn game(outline: &Outline) -> Option<Game> {
    header(outline).map(|header| if header.game == 1 { Game::Lba1 } else { Game::Lba2 })
}

pub(super) fn map(outline: &Outline) -> Option<Map> {
    let header = header(outline)?;
    let (fragments, bricks) = (header.fragments(), header.bricks());
    let [library, grid, fragment, scene] = match header.game {
        1 => ["lba1-library", "lba1-grid", "lba1-grid", "lba1-scene"].map(known),
        // No scenario for the second game has been seen.
        _ => ["lba2-library", "lba2-grid", "lba2-fragment", "lba2-scene"].map(expected),
    };
    let [grid, fragment] = [grid, fragment].map(|cells| cells.coloured(Colours::Entry(PALETTE)));
    Some(Box::new(move |index| match index {
        0 => known("lba-scenario").titled("header"),
        1 => Meaning::default().titled("description"),
        LIBRARY => library.clone().titled("library"),
        GRID => grid.clone().titled("grid"),
        PALETTE => known("palette").titled("palette"),
        5 => Meaning::default().titled("grid names"),
        6 => Meaning::default().titled("fragment references"),
        7 => Meaning::default().titled("scene source"),
        SCENE => scene.clone().titled("scene"),
        _ if fragments.contains(&index) => {
            fragment.clone().titled(format!("fragment {}", index - fragments.start))
        }
        _ if bricks.contains(&index) => known("brick").coloured(Colours::Entry(PALETTE)),
        _ => Meaning::default(),
    }))
}
