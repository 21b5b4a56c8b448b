//! `vestige extract` and `vestige export`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Thing, View};
use vestige_convert::{Mode, Options, Orchestra, Report, extract};
use vestige_demo::resolve;
use vestige_store::{Existing, Output, Stop};

use super::outcome::wrote;
use crate::arguments::{Conversion, Destination, Input};
use crate::console::{Console, counted};
use crate::progress::Bar;

pub(crate) fn run(
    input: &Input,
    mode: Mode,
    conversion: &Conversion,
    destination: &Destination,
    console: &mut Console,
) -> Result<()> {
    let view = if mode == Mode::Raw { View::Stored } else { View::Merged };
    let found = resolve(&input.path, Some(&destination.output), view)?;
    let thing = Thing::examine_with(&found.node, input.forced, &input.settings()?);
    let orchestra = Orchestra::new(conversion.synth, conversion.soundfont.as_deref())?;
    let mut output = destination.open();
    found.host_paths().iter().try_for_each(|path| output.protect(path))?;
    write(&thing, mode, &Options { orchestra }, &output, destination.json, console)
}

impl Destination {
    pub(super) fn open(&self) -> Output {
        let existing = if self.force { Existing::Replace } else { Existing::Refuse };
        Output::new(&self.output, existing, Stop::default())
    }
}

/// Extracts, then says how it went.
pub(super) fn write(
    thing: &Thing,
    mode: Mode,
    options: &Options,
    output: &Output,
    json: bool,
    console: &mut Console,
) -> Result<()> {
    let report = extract(thing, mode, options, output, &Bar::new())?;
    summarise(&report, output.root(), console);
    if json { console.print(&report.manifest(thing)) } else { Ok(()) }
}

fn summarise(report: &Report, root: &Path, console: &mut Console) {
    // A remark that holds for a thousand entries is made once.
    let mut remarks: BTreeMap<&String, Vec<&str>> = BTreeMap::new();
    for record in &report.records {
        record.notes.iter().for_each(|note| remarks.entry(note).or_default().push(&record.path));
    }
    for (note, paths) in remarks {
        console.say(&match paths[..] {
            ["."] => format!("note: {note}."),
            [path] => format!("note: {path}: {note}."),
            _ => format!("note: {} and {}: {note}.", paths[0], counted(paths.len() - 1, "other")),
        });
    }
    let instruments: BTreeSet<&String> =
        report.records.iter().flat_map(|record| &record.instruments).collect();
    instruments.iter().for_each(|name| console.say(&format!("note: music was played on {name}.")));
    let (existing, others): (Vec<&Error>, Vec<&Error>) =
        report.errors().partition(|error| error.kind() == ErrorKind::Exists);
    console.errors(others.iter().copied());
    match existing[..] {
        [] => {}
        [only] => console.error(only),
        [first, ..] => {
            let message =
                format!("it is already there, like {}", counted(existing.len() - 1, "other file"));
            console.error(
                &Error::new(ErrorKind::Exists, message).in_path(first.path().unwrap_or_default()),
            );
        }
    }
    console.say(&format!("{}.", wrote(report.files_written(), root, others.len())));
}
