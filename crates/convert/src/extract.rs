//! Walks a thing and writes what is in it, on every core, with the same result on every run.

mod asset;
mod destination;
mod report;

use destination::Destination;
use rayon::prelude::*;
pub(crate) use report::is_about_input;
pub use report::{Record, Report};
use vestige_asset::{Asset, Error, Result};
use vestige_catalog::{Budget, Thing};
use vestige_store::{Output, Place};
use vestige_vfs::{Folder, Node};

use crate::meter::{Meter, Watcher};
use crate::{Orchestra, Target, gallery};

const MANIFEST: &str = "manifest.json";
const GALLERY: &str = "index.html";
/// From this size on, a file is worth hashing on another core.
const LARGE: u64 = 1 << 20;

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
    let mut records = if thing.is_container() {
        let budget = Budget::default().admit(thing)?;
        let folder = thing.enter()?;
        output.folder(&Place::root())?;
        let record = Record::of(thing, job.top);
        job.hashing(thing, || job.container(thing, record, &folder, &Place::root(), &budget, meter))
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
            _ => job.hashing(thing, || job.thing(thing, &destination, &Budget::default(), meter)),
        }
    };
    output.check()?;
    records.iter_mut().for_each(Record::drop_repeats);
    let mut report = Report { records };
    if mode == Mode::Everything {
        let write = |name, text: String| {
            output.write_bytes(&Place::root().join(name), None, text.as_bytes()).err()
        };
        let (first, second) = rayon::join(
            || write(MANIFEST, report.manifest(thing)),
            || write(GALLERY, gallery::page(thing.node.name(), &report)),
        );
        report.records[0].errors.extend(first.into_iter().chain(second));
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
    /// Adds the hash of `thing` to the first of its records, which `work` gives. Only a manifest
    /// is worth reading every byte for.
    fn hashing(&self, thing: &Thing, work: impl FnOnce() -> Vec<Record> + Send) -> Vec<Record> {
        let (mut records, sha256) = match (self.mode, thing.node.size()) {
            (Mode::Everything, Some(LARGE..)) => rayon::join(work, || report::sha256(thing)),
            (Mode::Everything, _) => (work(), report::sha256(thing)),
            _ => return work(),
        };
        records[0].sha256 = sha256;
        records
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
        // Entries differ a millionfold in cost, so an idle core must be able to take any one.
        let entries = nodes.into_par_iter().zip(destinations).zip(meters).with_max_len(1);
        let inside = entries.map(|((node, destination), meter)| {
            if self.output.check().is_err() {
                return Vec::new();
            }
            meter.begin(node.path());
            if is_raw && node.size().is_some() {
                return self.copy_raw(&node, &destination);
            }
            let inner = budget.examine_inside(thing, &node);
            self.hashing(&inner, || match inner.continues_a_line() {
                true => vec![Record::of(&inner, self.top).into_continuation()],
                false => self.thing(&inner, &destination, budget, meter),
            })
        });
        let inside: Vec<Vec<Record>> = inside.collect();
        if record.errors.is_empty()
            && inside.iter().flatten().all(|record| record.errors.is_empty())
        {
            record.attempt(thing.verify_sums());
        }
        if let (Some(date), false) = (thing.node.date(), *place == Place::root()) {
            self.output.date_folder(place, date);
        }
        std::iter::once(record).chain(inside.into_iter().flatten()).collect()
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
            !is_converted || thing.is_guessed() || record.errors.iter().any(is_about_input);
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
