//! Walks a thing and writes what is in it, on every core, with the same result on every run.

mod asset;
mod report;

use rayon::prelude::*;
pub use report::{Record, Report};
use vestige_asset::{Asset, Content, Error, Result};
use vestige_catalog::{Budget, Contents, Settings, Thing, entry_title, unpacked_name};
use vestige_store::{Name, Output, Place, allot};
use vestige_vfs::{Folder, Node};

use crate::meter::{Meter, Watcher};
use crate::{Orchestra, Target, gallery, json_text};

const MANIFEST: &str = "manifest.json";
const GALLERY: &str = "index.html";

/// What to write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Everything at every depth in open formats, and a manifest.
    Everything,
    /// The files one container down, as they are.
    Raw,
    /// Whatever can become this format, and nothing else.
    Only(Target),
}

/// The user's choices of how to convert.
#[derive(Default)]
pub struct Options {
    /// Plays the songs.
    pub orchestra: Orchestra,
}

/// Writes `thing`. It fails only if there is nothing to begin on; all else is in the report.
pub fn extract(
    thing: &Thing,
    mode: Mode,
    options: &Options,
    output: &Output,
    watcher: &dyn Watcher,
) -> Result<Report> {
    check_worth_doing(thing, mode)?;
    let job = Job { mode, options, output, settings: &thing.settings, top: thing.node.path() };
    let meter = Meter::whole(watcher);
    let records = if thing.is_container() {
        let budget = Budget::default().admit(thing)?;
        let folder = thing.enter()?;
        output.folder(&Place::root())?;
        job.container(thing, &folder, &Place::root(), &budget, meter)
    } else {
        let destination =
            job.destinations(std::slice::from_ref(&thing.node), false, &Place::root()).remove(0);
        match mode {
            Mode::Raw => job.copy_raw(&thing.node, &destination),
            _ => job.thing(thing, &destination, &Budget::default(), meter),
        }
    };
    output.check()?;
    let mut report = Report { records };
    if mode == Mode::Everything {
        let summaries = [
            (MANIFEST, json_text(&report.fields(thing))),
            (GALLERY, gallery::page(thing.node.name(), &report)),
        ];
        for (name, text) in summaries {
            let failure =
                output.write_bytes(&Place::root().join(name), None, text.as_bytes()).err();
            report.records[0].errors.extend(failure);
        }
    }
    if let (Mode::Only(target), 0, None) = (mode, report.files_written(), report.errors().next()) {
        let message = format!("nothing in it can be exported as {}", target.id());
        return Err(Error::unsupported(message)
            .in_path(job.top)
            .advise("`vestige ls -R` shows what it holds"));
    }
    Ok(report)
}

fn check_worth_doing(thing: &Thing, mode: Mode) -> Result<()> {
    // What the user picks out of a container can at least be copied.
    let can_be_copied = thing.node.is_nested() && thing.bytes.is_some();
    match mode {
        _ if thing.is_container() => Ok(()),
        Mode::Everything | Mode::Raw if can_be_copied => Ok(()),
        Mode::Everything => thing.refusal().map_or(Ok(()), Err),
        Mode::Raw => thing.enter().map(drop),
        Mode::Only(target) => {
            let offered = thing.asset().map(Target::offered).unwrap_or_default();
            if offered.contains(&target) {
                return Ok(());
            }
            if let Some(Asset::Foreign(refusal)) = thing.asset() {
                return Err(refusal.clone());
            }
            let ids: Vec<&str> = offered.iter().map(|target| target.id()).collect();
            let advice = if ids.is_empty() {
                "`vestige cat` gives its bytes".to_owned()
            } else {
                format!("Choose from {}", ids.join(", "))
            };
            let mismatch =
                Error::unsupported(format!("it has nothing to export as {}", target.id()));
            Err(thing.refusal().unwrap_or(
                mismatch.in_format(thing.format_id()).in_path(thing.node.path()).advise(advice),
            ))
        }
    }
}

/// The names that one entry may use in its output folder.
struct Destination {
    folder: Place,
    name: Name,
    /// Without its `.gz`.
    unpacked: Option<String>,
}

impl Destination {
    fn own(&self) -> Place {
        self.folder.join(&self.name.own)
    }

    fn with_extension(&self, extension: &str) -> Place {
        self.folder.join(&self.name.with_extension(extension))
    }
}

struct Job<'a> {
    mode: Mode,
    options: &'a Options,
    output: &'a Output,
    settings: &'a Settings,
    /// The path of what was asked for.
    top: &'a str,
}

impl Job<'_> {
    fn container(
        &self,
        thing: &Thing,
        folder: &Folder,
        place: &Place,
        budget: &Budget,
        mut meter: Meter,
    ) -> Vec<Record> {
        let mut record = Record::of(thing, self.top);
        let is_raw = self.mode == Mode::Raw;
        let nodes = record
            .attempt(if is_raw { folder.entries() } else { folder.things() })
            .unwrap_or_default();
        record.errors.extend(folder.faults());
        // An export makes a folder only when it has something to put there.
        if !matches!(self.mode, Mode::Only(_))
            && record.attempt(self.output.folder(place)).is_none()
        {
            return vec![record];
        }
        let destinations = self.destinations(&nodes, folder.is_numbered() && !is_raw, place);
        let weights: Vec<u64> = nodes.iter().map(|node| weight(node, !is_raw)).collect();
        let total = weights.iter().fold(0, |total: u64, &weight| total.saturating_add(weight));
        let meters: Vec<Meter> = weights.iter().map(|&weight| meter.part(weight, total)).collect();
        let inside = (nodes.par_iter().zip(destinations).zip(meters)).flat_map_iter(
            |((node, destination), meter)| {
                if self.output.check().is_err() {
                    return Vec::new();
                }
                meter.begin(node.path());
                if is_raw && node.size().is_some() {
                    return self.copy_raw(node, &destination);
                }
                let inner = thing.examine_inside(node);
                if inner.continues_a_line() {
                    return vec![Record::continuation(&inner, self.top)];
                }
                self.thing(&inner, &destination, budget, meter)
            },
        );
        let inside: Vec<Record> = inside.collect();
        if record.errors.is_empty() && inside.iter().all(|record| record.errors.is_empty()) {
            record.attempt(verify(thing));
        }
        if let (Some(date), false) = (thing.node.date(), *place == Place::root()) {
            self.output.date_folder(place, date);
        }
        std::iter::once(record).chain(inside).collect()
    }

    fn thing(
        &self,
        thing: &Thing,
        destination: &Destination,
        budget: &Budget,
        mut meter: Meter,
    ) -> Vec<Record> {
        let mut record = Record::of(thing, self.top);
        let Some(budget) = record.attempt(budget.admit(thing)) else {
            return self.keep_refused(thing, destination, record);
        };
        if thing.is_container() {
            return match record.attempt(thing.enter()) {
                Some(folder) => self.container(thing, &folder, &destination.own(), &budget, meter),
                None => self.keep_refused(thing, destination, record),
            };
        }
        let is_open = thing.is_open();
        let mut writer = asset::Writer {
            thing,
            destination,
            options: self.options,
            output: self.output,
            record: &mut record,
        };
        let is_converted = match self.mode {
            Mode::Only(target) => writer.export(target, &mut meter),
            _ => !is_open && writer.convert(&mut meter),
        };
        // What could not be converted whole, or only on a guess, is kept as it is, so that nothing is lost.
        let is_damaged = record.errors.iter().any(report::is_about_input);
        if let (Mode::Everything, Some(bytes)) = (
            self.mode,
            thing.bytes.as_ref().filter(|_| !is_converted || is_damaged || thing.is_guessed()),
        ) {
            let unpacked = destination.unpacked.as_ref().filter(|_| !thing.packing.is_empty());
            let is_only_numbered = thing.node.parent().is_some_and(Folder::is_numbered);
            let place = match unpacked {
                Some(name) => destination.folder.join(name),
                None if is_open && is_only_numbered => {
                    destination.with_extension(thing.format_id())
                }
                None => destination.own(),
            };
            let is_taken = record
                .outputs
                .iter()
                .any(|output| output.as_str().eq_ignore_ascii_case(place.as_str()));
            let place = if is_taken { destination.with_extension(asset::ORIGINAL) } else { place };
            record.write(self.output, &thing.node, place, |sink| bytes.copy_to(sink));
        }
        vec![record]
    }

    /// A container that is over a limit is not opened, but its own bytes are within it.
    fn keep_refused(
        &self,
        thing: &Thing,
        destination: &Destination,
        mut record: Record,
    ) -> Vec<Record> {
        if self.mode == Mode::Everything && thing.node.size().is_some() {
            record.write(self.output, &thing.node, destination.own(), |sink| {
                thing.node.open()?.copy_to(sink)
            });
        }
        vec![record]
    }

    fn copy_raw(&self, node: &Node, destination: &Destination) -> Vec<Record> {
        let mut record = Record::unexamined(node, self.top);
        record.write(self.output, node, destination.own(), |sink| node.open()?.copy_to(sink));
        vec![record]
    }

    fn destinations(&self, nodes: &[Node], is_padded: bool, folder: &Place) -> Vec<Destination> {
        // Zeros in front of an index make the files sort in the archive's order.
        let digits = |node: &Node| node.name().find('.').unwrap_or(node.name().len());
        let width = nodes.last().filter(|_| is_padded).map_or(0, digits);
        let padded = |node: &Node| {
            let number = "0".repeat(width.saturating_sub(digits(node))) + node.name();
            let title = entry_title(node, self.settings).filter(|_| self.mode != Mode::Raw);
            title.map_or(number.clone(), |title| format!("{number} {}", as_file_name(&title)))
        };
        let unpacked: Vec<Option<String>> =
            nodes.iter().map(|node| unpacked_name(node.name())).collect();
        let wanted: Vec<String> =
            nodes.iter().map(padded).chain(unpacked.iter().flatten().cloned()).collect();
        let is_top = *folder == Place::root() && self.mode == Mode::Everything;
        let mut names =
            allot(&wanted, if is_top { &[MANIFEST, GALLERY] } else { &[] }, &asset::extensions());
        let mut spare_names = names.split_off(nodes.len()).into_iter().map(|name| name.own);
        let destination = |(name, unpacked): (Name, Option<String>)| Destination {
            folder: folder.clone(),
            name,
            unpacked: unpacked.and_then(|_| spare_names.next()),
        };
        names.into_iter().zip(unpacked).map(destination).collect()
    }
}

/// A title without what would look like an extension, or be illegal.
fn as_file_name(title: &str) -> String {
    let words = title
        .split(|c: char| !c.is_alphanumeric() && !"'-(),&+!".contains(c))
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").chars().take(60).collect::<String>().trim_end().to_owned()
}

/// An entry's share of the work. Making a file costs about as much as copying 16 KiB.
fn weight(node: &Node, stands_for_parts: bool) -> u64 {
    let parts = if stands_for_parts { node.parts() } else { Vec::new() };
    let contents = parts.iter().chain([node]).map(|node| Contents::of(node.content()));
    contents.fold(0, |sum, Contents { files, bytes }| {
        sum.saturating_add(bytes).saturating_add(files << 14)
    })
}

/// Reading the files of an image in a ZIP may never reach the checksum at its end.
fn verify(thing: &Thing) -> Result<()> {
    let is_in_archive =
        thing.node.is_nested() && !matches!(thing.node.content(), Content::Folder(_));
    let parts = if is_in_archive { thing.node.parts() } else { Vec::new() };
    parts.iter().try_for_each(|part| part.open()?.verify().map_err(|error| part.explain(error)))?;
    thing
        .bytes
        .iter()
        .try_for_each(|bytes| bytes.verify().map_err(|error| thing.node.explain(error)))
}
