//! A level editor's `.hqs`: one room, with everything that it needs.

use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::scenario::{GRID, Header, LIBRARY, PALETTE};

use super::meaning::{Colours, Map, Meaning, expected, known};

pub(super) fn map(name: &str, archive: &Archive) -> Option<Map> {
    let first = name.ends_with(".hqs").then(|| archive.entry(0).ok()?)??;
    let header = Header::read(&first.all().ok()?).ok()?;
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
        8 => scene.clone().titled("scene"),
        _ if fragments.contains(&index) => {
            fragment.clone().titled(format!("fragment {}", index - fragments.start))
        }
        _ if bricks.contains(&index) => known("brick").coloured(Colours::Entry(PALETTE)),
        _ => Meaning::default(),
    }))
}
