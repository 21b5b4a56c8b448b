//! Walks a thing and writes what is in it, on every core, with the same result on every run.

mod asset;
mod destination;
mod report;

use destination::Destination;
use rayon::prelude::*;
pub use report::{Record, Report};
use vestige_asset::{Asset, Error, Result};
use vestige_catalog::{Budget, Thing};
use vestige_store::{Output, Place};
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
    let job = Job { mode, options, output, top: thing.node.path() };
    let meter = Meter::whole(watcher);
    let records = if thing.is_container() {
        let budget = Budget::default().admit(thing)?;
        let folder = thing.enter()?;
        output.folder(&Place::root())?;
        job.container(thing, job.record(thing), &folder, &Place::root(), &budget, meter)
    } else {
        let destination = Destination::allot(
            std::slice::from_ref(&thing.node),
            &Place::root(),
            mode,
            &thing.settings,
        )
        .remove(0);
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

struct Job<'a> {
    mode: Mode,
    options: &'a Options,
    output: &'a Output,
    /// The path of what was asked for.
    top: &'a str,
}

impl Job<'_> {
    /// Only a manifest is worth reading every byte for.
    fn record(&self, thing: &Thing) -> Record {
        let record = Record::of(thing, self.top);
        if self.mode == Mode::Everything { record.with_hash(thing) } else { record }
    }

    fn container(
        &self,
        thing: &Thing,
        mut record: Record,
        folder: &Folder,
        place: &Place,
        budget: &Budget,
        mut meter: Meter,
    ) -> Vec<Record> {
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
        let destinations = Destination::allot(&nodes, place, self.mode, &thing.settings);
        let meters = meter.share_among(&nodes);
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
                    return vec![self.record(&inner).into_continuation()];
                }
                self.thing(&inner, &destination, budget, meter)
            },
        );
        let inside: Vec<Record> = inside.collect();
        if record.errors.is_empty() && inside.iter().all(|record| record.errors.is_empty()) {
            record.attempt(thing.verify_sums());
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
        let mut record = self.record(thing);
        let Some(budget) = record.attempt(budget.admit(thing)) else {
            return self.keep_refused(thing, destination, record);
        };
        if thing.is_container() {
            return match record.attempt(thing.enter()) {
                Some(folder) => {
                    self.container(thing, record, &folder, &destination.own(), &budget, meter)
                }
                None => self.keep_refused(thing, destination, record),
            };
        }
        let mut writer = asset::Writer {
            thing,
            destination,
            options: self.options,
            output: self.output,
            record: &mut record,
            is_all_asked_for: self.mode != Mode::Everything && thing.node.path() == self.top,
        };
        let is_converted = match self.mode {
            Mode::Only(target) => writer.export(target, &mut meter),
            _ => !thing.is_open() && writer.convert(&mut meter),
        };
        // What could not be converted whole, or only on a guess, is kept, so that nothing is lost.
        let is_kept =
            !is_converted || thing.is_guessed() || record.errors.iter().any(report::is_about_input);
        if let Some(bytes) =
            thing.bytes.as_ref().filter(|_| is_kept && self.mode == Mode::Everything)
        {
            let place = destination.for_copy(thing, &record.outputs);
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
}
