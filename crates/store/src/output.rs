//! A folder in which files appear whole or not at all.

mod sink;

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use sink::Sink;
use vestige_asset::{Error, ErrorKind, Result, Source, Timestamp};

use crate::inputs::{Inputs, is_within, refusal};
use crate::temporary::{Temporary, named_beside};
use crate::unfinished::Permit;
use crate::{Place, Stop};

/// What to do where a file is already there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    /// Leave it, and report it.
    Refuse,
    /// Leave it, and report it only if it differs from what would be written.
    AcceptIdentical,
    /// Replace it.
    Replace,
}

/// The folder that a command writes to. It is made when the first thing is written.
pub struct Output {
    root: PathBuf,
    existing: Existing,
    stop: Stop,
    inputs: Inputs,
}

impl Output {
    /// Writes below `root` until `stop` is requested, by the caller or by a full disk.
    pub fn new(root: impl Into<PathBuf>, existing: Existing, stop: Stop) -> Self {
        Self { root: root.into(), existing, stop, inputs: Inputs::default() }
    }

    /// Keeps an input file or folder from being written to, even with [`Existing::Replace`].
    /// An output folder inside a protected one is the user's explicit wish, and is allowed.
    pub fn protect(&mut self, input: &Path) -> Result<()> {
        self.inputs.add(input, &self.root)
    }

    /// Like [`Output::protect`], but an output folder inside `input` is refused too.
    pub fn keep_out_of(&mut self, input: &Path, what: &str) -> Result<()> {
        if is_within(&self.root, input) {
            return Err(refusal(&format!("part of {what}"), &self.root));
        }
        self.protect(input)
    }

    /// The folder as the user named it.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Fails once writing has been stopped.
    pub fn check(&self) -> Result<()> {
        self.stop.check()
    }

    /// Makes a folder, and those above it.
    pub fn folder(&self, place: &Place) -> Result<()> {
        let path = self.admit(place)?;
        fs::create_dir_all(&path).map_err(|error| self.failure(error, &path))
    }

    /// Dates a folder, after the last write into it. Where the system cannot, nothing is lost.
    pub fn date_folder(&self, place: &Place, modified: Timestamp) {
        if let Ok(folder) = open_folder(&place.under(&self.root)) {
            folder.set_modified(modified.system()).ok();
        }
    }

    /// Writes a file that is already in memory.
    pub fn write_bytes(
        &self,
        place: &Place,
        modified: Option<Timestamp>,
        bytes: &[u8],
    ) -> Result<()> {
        self.write(place, modified, |sink| sink.write_all(bytes).map_err(Error::writing))
    }

    /// Lets `fill` write a temporary file, which gets its name only if all went well.
    pub fn write<T>(
        &self,
        place: &Place,
        modified: Option<Timestamp>,
        fill: impl FnOnce(&mut Sink<'_>) -> Result<T>,
    ) -> Result<T> {
        self.write_at(&self.claim(place)?, modified, fill)
    }

    pub(crate) fn write_at<T>(
        &self,
        path: &Path,
        modified: Option<Timestamp>,
        fill: impl FnOnce(&mut Sink<'_>) -> Result<T>,
    ) -> Result<T> {
        let failed = |error: io::Error| self.failure(error, path);
        let temporary = Temporary::beside(path).map_err(failed)?;
        let value = Sink::fill(self, temporary.file(), path, fill)?;
        if let Some(modified) = modified {
            // FAT has no dates before 1980. The file matters more than its date.
            temporary.file().set_modified(modified.system()).ok();
        }
        if self.existing == Existing::AcceptIdentical && temporary.equals(path) {
            return Ok(value);
        }
        temporary.place(path, self.existing == Existing::Replace).map(|()| value).map_err(failed)
    }

    /// Fails if writing a file there would be refused.
    pub fn check_place(&self, place: &Place) -> Result<()> {
        self.claim(place).map(drop)
    }

    /// Writes files that belong together. None gets its name until all have been written.
    pub fn write_together(&self, files: &[(Place, Source)]) -> Result<()> {
        let paths = files.iter().map(|(place, _)| self.claim(place)).collect::<Result<Vec<_>>>()?;
        let mut taken = HashSet::new();
        if let Some(path) = paths.iter().find(|path| !taken.insert(*path)) {
            return Err(Error::new(ErrorKind::Write, "two files would get this name")
                .in_path(path.display())
                .advise("Rename the one whose name Windows does not allow"));
        }
        let stage = |(path, (_, bytes)): (&PathBuf, &(Place, Source))| {
            let (file, name) = named_beside(path).map_err(|error| self.failure(error, path))?;
            Sink::fill(self, &file, path, |sink| bytes.copy_to(sink)).map(|()| name)
        };
        let staged = paths.iter().zip(files).map(stage).collect::<Result<Vec<_>>>()?;
        let (may_replace, permit) = (self.existing == Existing::Replace, Permit::wait());
        staged.into_iter().zip(&paths).try_for_each(|(name, path)| {
            name.place(path, may_replace, &permit).map_err(|error| self.failure(error, path))
        })
    }

    fn claim(&self, place: &Place) -> Result<PathBuf> {
        let path = self.admit(place)?;
        if self.existing == Existing::Refuse {
            if path.symlink_metadata().is_ok() {
                return Err(self.failure(io::ErrorKind::AlreadyExists.into(), &path));
            }
        } else if path.metadata().is_ok_and(|there| !there.is_file()) {
            return Err(no_plain_file(&path));
        }
        Ok(path)
    }

    fn admit(&self, place: &Place) -> Result<PathBuf> {
        self.check()?;
        let path = place.under(&self.root);
        self.inputs.check(&path).map(|()| path)
    }

    /// A failure that every other file would meet too stops all writing.
    fn failure(&self, error: io::Error, path: &Path) -> Error {
        use io::ErrorKind as Io;
        let kind = error.kind();
        if self.root.is_file() {
            let error = Error::new(ErrorKind::Write, "this is a file, not a folder")
                .advise("Choose a folder with -o");
            self.stop.request(error.clone().in_path(self.root.display()));
            return error.in_path(self.root.display());
        }
        if kind == Io::AlreadyExists && path.symlink_metadata().is_ok() {
            return already_there(path);
        }
        let error = Error::writing(error).in_path(path.display());
        let is_general =
            matches!(kind, Io::StorageFull | Io::QuotaExceeded | Io::ReadOnlyFilesystem);
        if is_general || kind == Io::PermissionDenied || !self.root.is_dir() {
            self.stop.request(error.clone());
        }
        error
    }
}

pub(crate) fn already_there(path: &Path) -> Error {
    Error::new(ErrorKind::Exists, "it is already there").in_path(path.display())
}

pub(crate) fn no_plain_file(path: &Path) -> Error {
    Error::new(ErrorKind::Write, "this is there already, and is not a plain file")
        .in_path(path.display())
        .advise("Move it away, or write somewhere else")
}

#[cfg(windows)]
fn open_folder(path: &Path) -> io::Result<fs::File> {
    use std::os::windows::fs::OpenOptionsExt;
    const WRITE_ATTRIBUTES: u32 = 0x100;
    const BACKUP_SEMANTICS: u32 = 0x0200_0000;
    fs::File::options().access_mode(WRITE_ATTRIBUTES).custom_flags(BACKUP_SEMANTICS).open(path)
}

#[cfg(not(windows))]
fn open_folder(path: &Path) -> io::Result<fs::File> {
    fs::File::open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(root: &Path, existing: Existing, bytes: &[u8]) -> Result<()> {
        Output::new(root, existing, Stop::default()).write_bytes(
            &Place::root().join("a"),
            None,
            bytes,
        )
    }

    #[test]
    fn a_file_is_replaced_only_on_request() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        write(root, Existing::Refuse, b"old").unwrap();
        assert_eq!(write(root, Existing::Refuse, b"old").unwrap_err().kind(), ErrorKind::Exists);
        assert_eq!(write(root, Existing::AcceptIdentical, b"old"), Ok(()));
        assert_eq!(
            write(root, Existing::AcceptIdentical, b"new").unwrap_err().kind(),
            ErrorKind::Exists
        );
        assert_eq!(fs::read(root.join("a")).unwrap(), b"old");
        write(root, Existing::Replace, b"new").unwrap();
        assert_eq!(fs::read(root.join("a")).unwrap(), b"new");
        assert_eq!(fs::read_dir(root).unwrap().count(), 1);
    }

    #[test]
    fn a_stop_in_mid_file_leaves_nothing_behind() {
        let root = tempfile::tempdir().unwrap();
        let stop = Stop::default();
        let output = Output::new(root.path(), Existing::Refuse, stop.clone());
        let result = output.write(&Place::root().join("a"), None, |sink| {
            sink.write_all(&[0; 100_000]).unwrap();
            stop.request(Error::new(ErrorKind::Interrupted, "stopped"));
            sink.write_all(b"more").map_err(Error::writing)
        });
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Interrupted);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }

    #[test]
    fn two_files_for_one_place_stop_all_writing() {
        let root = tempfile::tempdir().unwrap();
        let files = ["0", "a:b", "a_b"].map(|name| (Place::of(name), Source::from(vec![0])));
        for existing in [Existing::Refuse, Existing::Replace] {
            let output = Output::new(root.path(), existing, Stop::default());
            assert!(output.write_together(&files).unwrap_err().message().contains("two files"));
            assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
        }
    }

    #[test]
    fn the_input_is_never_replaced() {
        let root = tempfile::tempdir().unwrap();
        write(root.path(), Existing::Refuse, b"game").unwrap();
        let mut output = Output::new(root.path(), Existing::Replace, Stop::default());
        assert!(output.protect(root.path()).is_err());
        output.protect(&root.path().join("a")).unwrap();
        assert!(output.write_bytes(&Place::root().join("a"), None, b"x").is_err());
        assert_eq!(fs::read(root.path().join("a")).unwrap(), b"game");
    }

    #[test]
    fn a_full_disk_stops_all_writing_and_one_bad_name_does_not() {
        let root = tempfile::tempdir().unwrap();
        let output = Output::new(root.path(), Existing::Refuse, Stop::default());
        let goes_on_after = |kind: io::ErrorKind, next: &str| {
            output.failure(kind.into(), &root.path().join("a"));
            output.write_bytes(&Place::of(next), None, b"x").is_ok()
        };
        assert!(goes_on_after(io::ErrorKind::InvalidFilename, "b"));
        assert!(!goes_on_after(io::ErrorKind::StorageFull, "c"));
    }

    #[test]
    fn a_file_keeps_its_date_and_gets_its_folders() {
        let root = tempfile::tempdir().unwrap();
        let date = Timestamp::from_unix(800_000_000);
        let output = Output::new(root.path().join("out"), Existing::Refuse, Stop::default());
        output.write_bytes(&Place::root().join("..").join("a"), date, b"x").unwrap();
        let written = root.path().join("out/__/a").metadata().unwrap();
        assert_eq!(Timestamp::from_system(written.modified().unwrap()), date);
    }
}
