//! The files that are the source of one entry.

use std::cell::Cell;

use vestige_asset::{Error, Result};
use vestige_formats::typed_text;

/// One source file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct File {
    /// What follows the entry's number and title in its name, in lower case: `.png`,
    /// `.heights.png`, or `/003.png` for a file in a folder of that name.
    pub(crate) ending: String,
    /// Its content.
    pub(crate) bytes: Vec<u8>,
    /// For messages. Empty until the file has a place.
    pub(crate) path: String,
}

impl File {
    /// A file that a codec has made.
    pub(crate) fn new(ending: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { ending: ending.into(), bytes: bytes.into(), path: String::new() }
    }

    /// Its text, in whatever encoding an editor saved it.
    pub(crate) fn text(&self) -> String {
        typed_text::decode(&self.bytes)
    }

    /// Adds its path to an error.
    pub(crate) fn explain(&self, error: Error) -> Error {
        error.in_path(&self.path)
    }
}

/// What a codec packs. A file that it never asks for is reported as misnamed.
pub(crate) struct Files {
    /// The path that the endings follow.
    stem: String,
    /// Sorted by ending, each with whether it has been asked for.
    files: Vec<(File, Cell<bool>)>,
}

impl Files {
    /// Files that have no path are given one after `stem`.
    pub(crate) fn new(stem: impl Into<String>, mut files: Vec<File>) -> Self {
        let stem = stem.into();
        files.sort_by(|a, b| a.ending.cmp(&b.ending));
        for file in files.iter_mut().filter(|file| file.path.is_empty()) {
            file.path = format!("{stem}{}", file.ending);
        }
        Self { stem, files: files.into_iter().map(|file| (file, Cell::new(false))).collect() }
    }

    /// The file with this ending, if it is there.
    pub(crate) fn get(&self, ending: &str) -> Option<&File> {
        let found = self.files.binary_search_by(|(file, _)| file.ending.as_str().cmp(ending));
        let (file, is_asked_for) = &self.files[found.ok()?];
        is_asked_for.set(true);
        Some(file)
    }

    /// The same for a file that must be there.
    pub(crate) fn need(&self, ending: &str) -> Result<&File> {
        self.get(ending).ok_or_else(|| {
            Error::mistake("expected a file of this name")
                .in_path(format!("{}{ending}", self.stem))
                .advise("Check the name and the format that it was saved in")
        })
    }

    /// The files of a folder that are named by their numbers from 0, such as `/07.png`, or else the
    /// one file that has just this extension.
    pub(crate) fn series(&self, extension: &str) -> Result<Vec<&File>> {
        let single = format!(".{extension}");
        let number = |ending: &str| ending.strip_prefix('/')?.strip_suffix(&single)?.parse().ok();
        let mut endings: Vec<(usize, &str)> =
            self.endings().filter_map(|ending| Some((number(ending)?, ending))).collect();
        if endings.is_empty() || self.get(&single).is_some() {
            return Ok(vec![self.need(&single)?]);
        }
        endings.sort_unstable();
        let file = |(place, (number, ending))| match self.need(ending)? {
            file if number == place => Ok(file),
            file => Err(file.explain(
                Error::mistake(format!("expected number {place} to come next"))
                    .advise("Number the files from 0, with no gap and no number twice"),
            )),
        };
        endings.into_iter().enumerate().map(file).collect()
    }

    /// Every ending, in order.
    pub(crate) fn endings(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(file, _)| file.ending.as_str())
    }

    /// Those that have not been asked for.
    pub(crate) fn unread(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|(_, is_asked_for)| !is_asked_for.get()).map(|(file, _)| file)
    }
}
