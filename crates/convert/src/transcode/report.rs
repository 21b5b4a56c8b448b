//! What came of transcoding, and all that could not be kept as it was.

use std::fmt;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::Kind;

/// The files, and what a modder must know of them.
#[derive(Debug, Default)]
pub struct Transcoded {
    /// Not yet written.
    pub files: Vec<Product>,
    /// In the order of the input.
    pub differences: Vec<Difference>,
    /// Each has cost an entry or an archive.
    pub errors: Vec<Error>,
}

/// One of LBA2's files.
#[derive(Debug)]
pub struct Product {
    /// Its file name.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// What has become of something that LBA2 does not have as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// LBA2 cannot express it.
    Lost,
    /// It is there, and LBA2 does it differently.
    Changed,
}

impl Outcome {
    /// The stable name used in JSON.
    pub fn id(self) -> &'static str {
        if self == Self::Lost { "lost" } else { "changed" }
    }
}

/// A place in the input, by LBA1's numbers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Site {
    /// The name of an archive or of a loose file.
    pub file: String,
    /// In `SCENE.HQR`, this is the scene.
    pub entry: Option<usize>,
    /// The hero is 0.
    pub actor: Option<usize>,
    /// One of the actor's scripts, and an offset in it.
    pub code: Option<(Kind, usize)>,
    /// A zone of the scene, counted from 0.
    pub zone: Option<usize>,
}

impl Site {
    pub(super) fn new(file: &str, entry: Option<usize>) -> Self {
        Self { file: file.to_owned(), entry, ..Self::default() }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.file)?;
        self.entry.iter().try_for_each(|entry| write!(out, "/{entry}"))?;
        self.actor.iter().try_for_each(|actor| write!(out, ", actor {actor}"))?;
        self.code.iter().try_for_each(|(kind, offset)| write!(out, ", {kind} offset {offset}"))?;
        self.zone.iter().try_for_each(|zone| write!(out, ", zone {zone}"))
    }
}

/// One thing that is not in LBA2 as it was in LBA1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    /// Where it is.
    pub site: Site,
    /// How much of it is left.
    pub outcome: Outcome,
    /// A clause that names no place, so that those of one sort can be listed together.
    pub message: String,
}

/// Takes down the differences of one place.
pub(super) struct Log<'a> {
    site: Site,
    differences: &'a mut Vec<Difference>,
}

impl Log<'_> {
    pub(super) fn lost(&mut self, message: impl fmt::Display) {
        self.add(Outcome::Lost, message);
    }

    pub(super) fn changed(&mut self, message: impl fmt::Display) {
        self.add(Outcome::Changed, message);
    }

    pub(super) fn add(&mut self, outcome: Outcome, message: impl fmt::Display) {
        let (site, message) = (self.site.clone(), message.to_string());
        self.differences.push(Difference { site, outcome, message });
    }

    pub(super) fn of_actor(&mut self, actor: usize) -> Log<'_> {
        Log {
            site: Site { actor: Some(actor), ..self.site.clone() },
            differences: self.differences,
        }
    }

    pub(super) fn at(&mut self, kind: Kind, offset: usize) -> Log<'_> {
        let code = Some((kind, offset));
        Log { site: Site { code, ..self.site.clone() }, differences: self.differences }
    }

    pub(super) fn of_zone(&mut self, zone: usize) -> Log<'_> {
        Log { site: Site { zone: Some(zone), ..self.site.clone() }, differences: self.differences }
    }
}

impl Transcoded {
    pub(super) fn log(&mut self, site: Site) -> Log<'_> {
        Log { site, differences: &mut self.differences }
    }

    /// Does one piece of work. If it fails, its error takes the place of its differences.
    pub(super) fn attempt<T>(
        &mut self,
        site: Site,
        path: &str,
        work: impl FnOnce(&mut Log) -> Result<T>,
    ) -> Option<T> {
        let before = self.differences.len();
        let result = work(&mut self.log(site));
        if let Err(error) = &result {
            self.differences.truncate(before);
            self.errors.push(error.clone().in_path(path));
        }
        result.ok()
    }
}
