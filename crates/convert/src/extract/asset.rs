//! The files that one asset becomes.

use std::io::Write;

use rayon::prelude::*;
use vestige_asset::{Asset, Error, Fields, Movie, Result, Sound};
use vestige_catalog::Thing;
use vestige_formats::media::wav;
use vestige_store::{Output, Place, Sink};

use super::{Destination, Record};
use crate::frames::{Batches, Picture};
use crate::meter::Meter;
use crate::picture::indexed_png;
use crate::{Target, avi, describe, json_text};

/// An asset of several files gets a folder, named like one file but with one of these extensions.
const FRAMES: &str = "frames";
const SOUNDS: &str = "sounds";
const CHUNKS: &str = "chunks";

/// Every extension that a conversion can have.
pub(super) fn extensions() -> Vec<&'static str> {
    Target::ALL.map(Target::id).into_iter().chain([FRAMES, SOUNDS, CHUNKS]).collect()
}

pub(super) struct Writer<'a> {
    pub(super) thing: &'a Thing,
    pub(super) destination: &'a Destination,
    pub(super) output: &'a Output,
    pub(super) record: &'a mut Record,
}

impl Writer<'_> {
    /// Writes the fewest files that hold all of the asset. False if it has no open form.
    pub(super) fn convert(&mut self, meter: &mut Meter) -> bool {
        match self.thing.asset() {
            Some(Asset::Movie(movie)) => {
                self.export(Target::Avi, meter);
                self.export(Target::Bin, meter);
                if let Some(mut timeline) = movie.timeline() {
                    timeline["format"] = self.thing.format_id().into();
                    self.json(&timeline);
                }
                true
            }
            _ => self.export(Target::Wav, meter),
        }
    }

    /// False if the asset has nothing for `target`.
    pub(super) fn export(&mut self, target: Target, meter: &mut Meter) -> bool {
        let Some(asset) =
            self.thing.asset().filter(|asset| Target::offered(asset).contains(&target))
        else {
            return false;
        };
        match (asset, target) {
            (_, Target::Json) => self.json(&describe(self.thing, self.thing.node.name())),
            (Asset::Movie(movie), Target::Avi) => {
                let place = self.destination.with_extension(target.id());
                let faults = self.write(place, |sink| avi::write(&**movie, sink, meter));
                self.note_faults(faults.unwrap_or_default());
            }
            (Asset::Movie(movie), Target::Png) => self.frames(&**movie, meter),
            (Asset::Movie(movie), Target::Wav) => self.sounds(&movie.sounds()),
            (Asset::Movie(movie), Target::Bin) => self.attachments(&**movie),
            (Asset::Sounds(sounds), _) => self.sounds(sounds),
            _ => return false,
        }
        true
    }

    fn write<T>(&mut self, place: Place, fill: impl FnOnce(&mut Sink) -> Result<T>) -> Option<T> {
        self.record.write(self.output, &self.thing.node, place, fill)
    }

    fn note_faults(&mut self, faults: impl IntoIterator<Item = Error>) {
        for fault in faults {
            self.record
                .fail(fault.in_format(self.thing.format_id()).in_path(self.thing.node.path()));
        }
    }

    fn json(&mut self, fields: &Fields) {
        let place = self.destination.with_extension(Target::Json.id());
        self.write(place, |sink| {
            sink.write_all(json_text(fields).as_bytes()).map_err(Error::writing)
        });
    }

    fn sounds(&mut self, sounds: &[Sound]) {
        for (number, sound) in sounds.iter().enumerate() {
            let place = match sounds.len() {
                1 => self.destination.with_extension(Target::Wav.id()),
                count => self
                    .destination
                    .with_extension(SOUNDS)
                    .join(&format!("{}.wav", padded(number, count))),
            };
            self.write(place, |sink| wav::write(sound)?.copy_to(sink));
        }
    }

    fn frames(&mut self, movie: &dyn Movie, meter: &mut Meter) {
        let (shape, folder) = (movie.shape(), self.destination.with_extension(FRAMES));
        let (output, date) = (self.output, self.thing.node.date());
        let write = |Picture { number, pixels, palette }: &Picture| {
            let place = folder.join(&format!("{}.png", padded(*number, shape.frames)));
            output
                .write_bytes(&place, date, &indexed_png(pixels, shape.width, palette)?)
                .map(|()| place)
        };
        let mut batches = Batches::new(movie);
        while let Some(batch) = batches.next(64).filter(|_| output.check().is_ok()) {
            let _progress = meter.part(batch.len() as u64, shape.frames as u64);
            self.collect(batch.par_iter().map(write).collect());
        }
        self.note_faults(batches.faults());
    }

    /// Each is named after the frame that follows it, and its place among that frame's.
    fn attachments(&mut self, movie: &dyn Movie) {
        let (count, folder) = (movie.shape().frames + 1, self.destination.with_extension(CHUNKS));
        let (output, date) = (self.output, self.thing.node.date());
        let attachments = movie.attachments();
        let numbered: Vec<_> = attachments
            .chunk_by(|a, b| a.frame == b.frame)
            .flat_map(|same| same.iter().enumerate())
            .collect();
        let results = numbered.par_iter().map(|(order, attachment)| {
            let place = folder.join(&format!(
                "{}-{order}-{}.bin",
                padded(attachment.frame, count),
                attachment.kind
            ));
            output.write(&place, date, |sink| attachment.bytes.copy_to(sink)).map(|()| place)
        });
        self.collect(results.collect());
    }

    fn collect(&mut self, results: Vec<Result<Place>>) {
        for result in results {
            match result {
                Ok(place) => self.record.outputs.push(place),
                Err(error) => self.record.errors.push(error.in_path(self.thing.node.path())),
            }
        }
    }
}

/// With enough zeros for `count` files to sort in order, and at least four digits.
fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.saturating_sub(1).to_string().len().max(4))
}
