//! The files that one asset becomes.

mod derived;
mod movie;

use std::io::Write;

use rayon::prelude::*;
use vestige_asset::{Asset, Error, Fields, Image, Pixels, Result, Song, Sound, json};
use vestige_audio::render_all;
use vestige_catalog::{NO_PALETTE, Role, Thing, formats};
use vestige_formats::media::{midi, wav};
use vestige_store::{Output, Place, Sink};

use super::{Destination, Options, Record};
use crate::describe::{describe_in_full, merge};
use crate::meter::Meter;
use crate::picture::{png, swatch};
use crate::{Target, json_text};

/// An asset of several files gets a folder, named like one file but with one of these extensions.
const FRAMES: &str = "frames";
const PICTURES: &str = "pictures";
const SOUNDS: &str = "sounds";
const SONGS: &str = "songs";
const CHUNKS: &str = "chunks";

/// For a damaged file that is kept, when its conversion has taken its name.
pub(super) const ORIGINAL: &str = "original";

/// Formats that need no note about a palette: a font's indices are not colours, and an Amiga sheet says itself
/// whose colours it borrows.
const NEED_NO_NOTE: [&str; 2] = ["fnt", "fedpic"];

/// Every extension that a conversion can have.
pub(super) fn extensions() -> Vec<&'static str> {
    let open = formats().filter(|format| format.role == Role::Open).map(|format| format.id);
    Target::ALL
        .map(Target::id)
        .into_iter()
        .chain(open)
        .chain([FRAMES, PICTURES, SOUNDS, SONGS, CHUNKS, ORIGINAL])
        .collect()
}

pub(super) struct Writer<'a> {
    pub(super) thing: &'a Thing,
    pub(super) destination: &'a Destination,
    pub(super) options: &'a Options,
    pub(super) output: &'a Output,
    pub(super) record: &'a mut Record,
    /// Whether the user named this very thing, and one format for it.
    pub(super) is_all_asked_for: bool,
}

impl Writer<'_> {
    /// Writes the fewest files that hold all of the asset. False if it has no open form.
    pub(super) fn convert(&mut self, meter: &mut Meter) -> bool {
        let parts = self.thing.parts();
        let wanted = |target: &Target, part: &Asset| {
            Target::usual(part).contains(target) && target.suits(part)
        };
        for target in Target::ALL {
            match parts.iter().find(|part| wanted(&target, part)) {
                // A movie's description lists every chunk, which only `export` has a use for.
                Some(Asset::Movie(movie)) if target == Target::Json => {
                    let format = json!({ "format": self.thing.format_id() });
                    self.json(&merge(format, movie.timeline().unwrap_or_default()));
                }
                Some(Asset::Movie(movie)) if target == Target::Avi => {
                    self.avi_and_preview(&**movie, meter);
                }
                Some(part) => self.part(part, target, meter),
                None => {}
            }
        }
        parts.iter().any(|part| !Target::usual(part).is_empty())
    }

    /// False if the asset has nothing for `target`.
    pub(super) fn export(&mut self, target: Target, meter: &mut Meter) -> bool {
        let part = self
            .thing
            .asset()
            .and_then(|asset| asset.parts().iter().find(|part| target.suits(part)));
        part.map(|part| self.part(part, target, meter)).is_some()
    }

    fn part(&mut self, part: &Asset, target: Target, meter: &mut Meter) {
        match (part, target) {
            (_, Target::Json) => self.json(&describe_in_full(self.thing)),
            (Asset::Movie(movie), Target::Avi) => self.avi(&**movie, meter, |_| {}),
            (Asset::Movie(movie), Target::Png) => self.frames(&**movie, meter),
            (Asset::Movie(movie), Target::Wav) => self.sounds(&movie.sounds(), SOUNDS),
            (Asset::Movie(movie), Target::Bin) => self.attachments(&**movie),
            (Asset::Sounds(sounds), _) => self.sounds(sounds, SOUNDS),
            (Asset::Songs(songs), Target::Wav) => self.performances(songs),
            (Asset::Songs(songs), _) => self.songs(songs),
            (Asset::Images(_) | Asset::Drawn(_), _) => self.pictures(),
            (Asset::Palette(palette), _) => self.images(&[swatch(palette)]),
            (Asset::Model(build), _) => self.model(build(), target),
            (Asset::Text(text), _) => self.bytes(target, text.as_bytes()),
            _ => {}
        }
    }

    fn bytes(&mut self, target: Target, bytes: &[u8]) {
        let place = self.destination.with_extension(target.id());
        self.write(place, |sink| sink.write_all(bytes).map_err(Error::writing));
    }

    /// One of `count` files: named like the asset if it is alone, else numbered in a folder.
    fn place(&self, target: Target, folder: &str, number: usize, count: usize) -> Place {
        match count {
            1 => self.destination.with_extension(target.id()),
            _ => self.destination.with_extension(folder).join(&format!(
                "{}.{}",
                padded(number, count),
                target.id()
            )),
        }
    }

    /// An island has both kinds: its stored pictures go in a folder, and the drawn one beside it.
    fn pictures(&mut self) {
        for part in self.thing.parts() {
            match part {
                Asset::Images(images) => self.images(images),
                Asset::Drawn(draw) => self.drawn(draw()),
                _ => {}
            }
        }
    }

    /// A PNG cannot be empty, so a picture without pixels leaves a gap in the numbers.
    fn images(&mut self, images: &[Image]) {
        let known = self.thing.palette();
        let needs_one = |image: &Image| {
            image.width * image.height > 0
                && matches!(image.pixels, Pixels::Indexed { palette: None, .. })
        };
        if known.is_none()
            && images.iter().any(needs_one)
            && !NEED_NO_NOTE.contains(&self.thing.format_id())
        {
            self.record.notes.push(NO_PALETTE.to_owned());
        }
        let palette = known.or_else(|| self.thing.stand_in_palette());
        let write = |(number, image): (usize, &Image)| {
            let place = self.place(Target::Png, PICTURES, number, images.len());
            self.output
                .write_bytes(&place, self.thing.node.date(), &png(image, palette.as_deref())?)
                .map(|()| place)
        };
        let results = images
            .par_iter()
            .enumerate()
            .filter(|(_, image)| image.width * image.height > 0)
            .map(write);
        self.collect(results.collect());
    }

    fn write<T>(&mut self, place: Place, fill: impl FnOnce(&mut Sink) -> Result<T>) -> Option<T> {
        self.record.write(self.output, &self.thing.node, place, fill)
    }

    fn note_faults(&mut self, faults: impl IntoIterator<Item = Error>) {
        let (format, path) = (self.thing.format_id(), self.thing.node.path());
        self.record.errors.extend(faults.into_iter().map(|it| it.in_format(format).in_path(path)));
    }

    fn json(&mut self, fields: &Fields) {
        self.bytes(Target::Json, json_text(fields).as_bytes());
    }

    fn sounds(&mut self, sounds: &[Sound], folder: &str) {
        for (number, sound) in sounds.iter().enumerate() {
            self.write(self.place(Target::Wav, folder, number, sounds.len()), |sink| {
                wav::write(sound)?.copy_to(sink)
            });
            // A decoder that covers damage with silence owns up to it here.
            self.note_faults(sound.samples.verify().err());
        }
    }

    fn songs(&mut self, songs: &[Song]) {
        for (number, song) in songs.iter().enumerate() {
            self.write(self.place(Target::Mid, SONGS, number, songs.len()), |sink| {
                sink.write_all(&midi::write(song)).map_err(Error::writing)
            });
        }
    }

    fn performances(&mut self, songs: &[Song]) {
        let (instruments, name) = self.options.orchestra.instruments(self.thing);
        match render_all(songs, &instruments) {
            Ok(sounds) => {
                self.record.instruments = Some(name);
                self.sounds(&sounds, SONGS);
            }
            Err(refusal) => self.note_faults([refusal]),
        }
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
