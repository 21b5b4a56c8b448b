//! LBA1's content as LBA2's files, for those who carry it from one game into the other.
//!
//! Each kind of entry has a module with one function from LBA1's value to LBA2's. Whatever that
//! cannot keep is told to a [`Log`]. `docs/transcode.md` is the manual.

mod animation;
mod archives;
mod body;
mod entity;
mod fragments;
mod interiors;
mod report;
mod rules;
mod scene;
mod script;
mod shelf;
mod single;
#[cfg(test)]
mod tests;
mod units;
mod zones;

use report::Log;
pub use report::{Difference, Outcome, Product, Site, Transcoded};
use vestige_asset::{Error, Result};
use vestige_catalog::{Game, Install, Thing};

use archives::Part;
use shelf::Shelf;

/// Everything in a copy of LBA1 that has a counterpart. One bad entry costs that entry.
pub fn game(install: &Install) -> Result<Transcoded> {
    if install.game() != Game::Lba1 {
        return Err(not_of_lba1().in_path(install.folder().path()));
    }
    let (shelf, mut report) = (Shelf::new(Some(install.folder().clone())), Transcoded::default());
    for part in Part::ALL {
        part.transcode(&shelf, &mut report);
    }
    archives::list_the_rest(install.folder(), &mut report);
    Ok(report)
}

/// One archive, one entry or a loose file. The archives beside it are consulted.
pub fn file(thing: &Thing) -> Result<Transcoded> {
    let (node, mut report) = (&thing.node, Transcoded::default());
    if let Some(refusal) = thing.refusal() {
        return Err(refusal);
    }
    if thing.format_id() == "hqr" {
        let (part, name) = Part::of(thing).map_err(|error| error.in_path(node.path()))?;
        part.transcode(&Shelf::around(node, name), &mut report);
    } else {
        single::transcode(thing, &mut report).map_err(|error| error.in_path(node.path()))?;
    }
    Ok(report)
}

fn not_of_lba1() -> Error {
    Error::unsupported("this is not of Little Big Adventure 1")
        .advise("Name that game, one of its archives, or one entry")
}

fn check_room(needed: usize, most: usize, things: &str) -> Result<()> {
    if needed <= most {
        return Ok(());
    }
    Err(Error::unsupported(format!("it needs {needed} {things}, and LBA2 has room for {most}"))
        .advise("Take some out"))
}
