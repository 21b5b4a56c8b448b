//! From a game, or one archive, to a folder of sources.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use vestige_asset::{Error, Result, Source, limits};
use vestige_catalog::meter::{Meter, Watcher};
use vestige_catalog::{Game, Install, game_of_archive, resources_near};
use vestige_store::{Output, Place};
use vestige_vfs::Node;

use super::baseline::{self, FOLDER, NEIGHBOURS, ORIGIN, ORIGINALS, SUMS};
use super::codec::Slot;
use super::context::{Remarks, Version};
use super::files::File;
use super::manifest::{self, Letters, Manifest};
use super::names::{Id, Kind, is_dropping, is_same_path};
use super::native::Native;
use super::tree::{Edits, Paths, walk};
use super::workshop::{RESOURCES, Workshop};
use crate::extract::is_about_input;

/// What is unpacked.
pub enum Subject<'a> {
    /// A copy of either Little Big Adventure.
    Game(&'a Install),
    /// One archive or movie.
    File(&'a Node),
}

/// How unpacking went. What is damaged is kept as it is, so the sources still pack.
#[derive(Default)]
pub struct Unpacked {
    /// The number of files that can be edited.
    pub files: usize,
    /// Its mistakes are the damage that was found.
    pub remarks: Remarks,
}

/// Writes the sources. `origin` is the file or folder of this machine that `subject` is in.
pub fn unpack(
    subject: &Subject,
    letters: Letters,
    origin: Option<&Path>,
    output: &Output,
    watcher: &dyn Watcher,
) -> Result<Unpacked> {
    output.check_place(&Place::of(manifest::NAME))?;
    let mut report = Unpacked::default();
    let (game, natives, copies) = survey(subject, &mut report.remarks);
    let manifest = Manifest { game, letters, is_mod: false };
    let workshop = Workshop::new(game, manifest.letters.code_page()?, natives);
    let writer = Writer { workshop: &workshop, output, sums: Mutex::default() };
    let files = workshop.natives.iter().flat_map(|native| &native.original);
    let files: Vec<Node> = files.chain(copies.iter().map(|(_, file)| file)).cloned().collect();
    let mut meters = Meter::whole(watcher).share_among(&files).into_iter();
    for (native, meter) in workshop.natives.iter().zip(&mut meters) {
        meter.begin(&native.path);
        report.remarks.add(tolerating(writer.native(native, meter))?);
    }
    for ((path, file), _meter) in copies.iter().zip(meters) {
        report.remarks.add(tolerating(writer.copy(path, file).map(|()| Remarks::default()))?);
    }
    let mut sums = writer.sums.into_inner().unwrap_or_else(PoisonError::into_inner);
    sums.sort_unstable();
    report.files = sums.len();
    let origin = origin.and_then(|path| Some(path.canonicalize().ok()?.to_str()?.to_owned()));
    let kept = [(SUMS, Some(sums.concat())), (ORIGIN, origin)].into_iter();
    let kept =
        kept.filter_map(|(name, text)| Some((format!("{FOLDER}/{name}"), text?.into_bytes())));
    // The manifest comes last, so that a folder which is not finished does not pack.
    for (path, bytes) in kept.chain(manifest.files()?) {
        output.write_bytes(&Place::of(&path), None, &bytes)?;
    }
    Ok(report)
}

/// A file that cannot be read costs only itself. One that cannot be written ends the work.
fn tolerating(result: Result<Remarks>) -> Result<Remarks> {
    match result {
        Err(error) if is_about_input(&error) => {
            Ok(Remarks { mistakes: vec![error], ..Remarks::default() })
        }
        other => other,
    }
}

/// The game, its archives and movies, and its other files.
fn survey(subject: &Subject, remarks: &mut Remarks) -> (Option<Game>, Vec<Native>, Paths) {
    let native = |path: &str, file: &Node| {
        Native::new(Place::of(path).as_str(), Some(file.clone()), Edits::new())
    };
    match subject {
        Subject::Game(install) => {
            let (natives, copies) = sorted_files(install, remarks);
            (
                Some(install.game()),
                natives.iter().map(|(path, file)| native(path, file)).collect(),
                copies,
            )
        }
        Subject::File(file) => {
            let game = game_of_archive(file).filter(|game| matches!(game, Game::Lba1 | Game::Lba2));
            let own = native(file.name(), file);
            let has_neighbour =
                game.is_some() && own.name != RESOURCES && !own.name.ends_with(".HQS");
            let neighbour = resources_near(file).filter(|_| has_neighbour);
            (
                game,
                [own].into_iter().chain(neighbour.as_ref().map(Native::neighbour)).collect(),
                Vec::new(),
            )
        }
    }
}

/// A game's archives and movies, and the rest.
fn sorted_files(install: &Install, remarks: &mut Remarks) -> (Paths, Paths) {
    let is_kept = |(path, _): &(String, Node)| {
        !path.split('/').rev().skip(1).any(is_dropping) && !is_same_path(path, manifest::NAME)
    };
    let files = walk(Ok(install.folder().clone()), &mut remarks.mistakes);
    let (kept, left_out): (Paths, Paths) = files.into_iter().partition(is_kept);
    remarks.notes.extend(left_out.first().map(|(path, _)| {
        format!("files that packing would pass over are left out, such as {path}")
    }));
    // macOS keeps the attributes of `A.HQR` in `._A.HQR`.
    kept.into_iter().partition(|(path, file)| Kind::of(path).is_some() && !is_dropping(file.name()))
}

struct Writer<'a> {
    workshop: &'a Workshop,
    output: &'a Output,
    /// A line for each source file.
    sums: Mutex<Vec<String>>,
}

impl Writer<'_> {
    fn write(&self, place: &Place, bytes: &Source) -> Result<()> {
        self.output.write(place, None, |sink| bytes.copy_to(sink))
    }

    fn record(&self, line: String) {
        self.sums.lock().unwrap_or_else(PoisonError::into_inner).push(line);
    }

    fn copy(&self, path: &str, file: &Node) -> Result<()> {
        let (place, bytes) = (Place::of(path), file.open()?);
        let sum = baseline::sum(&bytes).map_err(|error| file.explain(error))?;
        self.write(&place, &bytes)?;
        self.record(baseline::copy_line(&sum, place.as_str()));
        Ok(())
    }

    fn native(&self, native: &Native, mut meter: Meter) -> Result<Remarks> {
        let Some(file) = &native.original else { return Ok(Remarks::default()) };
        let keep = |folder: &str| {
            let place = Place::of(&format!("{FOLDER}/{folder}/{}", native.path));
            self.write(&place, &file.open()?).map_err(|error| file.explain(error))
        };
        if native.is_neighbour {
            return keep(NEIGHBOURS).map(|()| Remarks::default());
        }
        let outcome = if native.is_movie() {
            self.movie(native).map(|()| Vec::new())
        } else {
            self.spans(native)
        };
        let spans = match outcome {
            Ok(spans) => spans,
            Err(error) => {
                let remarks = tolerating(Err(error.in_path(file.path())))?;
                return self.copy(&native.path, file).map(|()| remarks);
            }
        };
        keep(ORIGINALS)?;
        let total = spans.len() as u64;
        let spans: Vec<_> = spans.into_iter().map(|span| (span, meter.part(1, total))).collect();
        let write = |((id, count), _meter)| tolerating(self.source(native, id, count));
        let said = spans.into_par_iter().map(write).collect::<Result<Vec<Remarks>>>()?;
        let mut remarks = Remarks::default();
        said.into_iter().for_each(|said| remarks.add(said));
        Ok(remarks)
    }

    fn movie(&self, native: &Native) -> Result<()> {
        let id = Id::default();
        let decoded = self.workshop.station(native, id).decode(&[native.slot(id)?]);
        let (files, _) = decoded.ok_or_else(|| Error::unsupported("it is no movie"))??;
        self.files(native, &native.path, id, 1, files)
    }

    /// The first entry of each source, and the number of entries in it.
    fn spans(&self, native: &Native) -> Result<Vec<(Id, usize)>> {
        let Some(archive) = native.archive()? else { return Ok(Vec::new()) };
        let size = native.original.as_ref().and_then(Node::size).unwrap_or(0);
        let (mut spans, mut bytes, mut next) = (Vec::new(), 0, 0);
        for index in 0..archive.len() {
            let links = archive.chain_sizes(index).len();
            bytes += archive.chain_sizes(index).sum::<u64>();
            limits::total_output(size).check(bytes)?;
            limits::total_entries(size).check(spans.len() + links)?;
            if links > 0 && index >= next {
                next = index + self.workshop.station(native, Id::of(index)).charted_count();
                spans.push((Id::of(index), next - index));
            }
            spans.extend((1..links).map(|hidden| (Id { index, hidden }, 1)));
        }
        Ok(spans)
    }

    fn source(&self, native: &Native, id: Id, count: usize) -> Result<Remarks> {
        let station = self.workshop.station(native, id);
        let slots: Result<Vec<Slot>> = id.and_next(count).map(|id| native.slot(id)).collect();
        let stem = self.stem(native, id, count);
        let mut remarks = Remarks::default();
        match slots.as_ref().ok().and_then(|slots| Some((station.decode(slots)?, slots))) {
            Some((Ok((files, said)), _)) if !files.is_empty() => {
                return self.files(native, &stem, id, count, files).map(|()| said);
            }
            // Games fill their unused slots with a few bytes.
            Some((Err(error), slots)) if slots.iter().flatten().any(|bytes| bytes.len() > 4) => {
                remarks.notes.push(format!("{stem}: kept as bytes, because {}", error.message()));
            }
            _ => {}
        }
        if count > 1 {
            for id in id.and_next(count) {
                remarks.add(tolerating(self.source(native, id, 1))?);
            }
        } else if let Some(bytes) = slots?.pop().flatten() {
            self.files(native, &stem, id, 1, vec![station.bare(bytes)])?;
        }
        Ok(remarks)
    }

    /// A source of several entries has the words that their titles start with.
    fn stem(&self, native: &Native, id: Id, count: usize) -> String {
        let title =
            |id| self.workshop.purpose(native, id, Version::Original).title.unwrap_or_default();
        let (first, last) = (title(id), title(Id { index: id.index + count - 1, ..id }));
        let shared = first.split(' ').zip(last.split(' ')).take_while(|(one, other)| one == other);
        let title = shared.map(|(word, _)| word).collect::<Vec<_>>().join(" ");
        format!("{}/{}", native.path, id.stem(native.original_len(), &title))
    }

    fn files(
        &self,
        native: &Native,
        stem: &str,
        id: Id,
        count: usize,
        files: Vec<File>,
    ) -> Result<()> {
        files.into_iter().try_for_each(|File { ending, bytes, .. }| {
            let bytes = Source::from(bytes);
            self.write(&Place::of(&format!("{stem}{ending}")), &bytes)?;
            self.record(baseline::source_line(
                &baseline::sum(&bytes)?,
                &native.path,
                id,
                count,
                &ending,
            ));
            Ok(())
        })
    }
}
