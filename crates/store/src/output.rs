//! A folder in which files appear whole or not at all.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use vestige_asset::{Error, ErrorKind, Result, Source, Timestamp};

use crate::Place;
use crate::temporary::{Temporary, named_beside};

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

/// Ends all writing, from any thread. Files that are under way are removed.
#[derive(Clone, Default)]
pub struct Stop(Arc<OnceLock<Error>>);

impl Stop {
    /// The first reason given stands.
    pub fn request(&self, reason: Error) {
        self.0.get_or_init(|| reason);
    }

    /// Fails once a stop has been requested.
    pub fn check(&self) -> Result<()> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}

/// The folder that a command writes to. It is made when the first thing is written.
pub struct Output {
    root: PathBuf,
    existing: Existing,
    stop: Stop,
    protected: Vec<PathBuf>,
}

impl Output {
    /// Writes below `root` until `stop` is requested, by the caller or by a full disk.
    pub fn new(root: impl Into<PathBuf>, existing: Existing, stop: Stop) -> Self {
        Self { root: root.into(), existing, stop, protected: Vec::new() }
    }

    /// Keeps an input file or folder from being written to, even with [`Existing::Replace`].
    /// An output folder inside a protected one is the user's explicit wish, and is allowed.
    pub fn protect(&mut self, input: &Path) -> Result<()> {
        let (Ok(input), Ok(root)) = (input.canonicalize(), self.root.canonicalize()) else {
            return Ok(());
        };
        match input.strip_prefix(root) {
            Ok(below) if below.as_os_str().is_empty() => return Err(input_error(&self.root)),
            Ok(below) => self.protected.push(self.root.join(below)),
            Err(_) => {}
        }
        Ok(())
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

    /// Dates a folder, after the last write into it. Not every system can, and nothing is lost then.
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
        let path = self.claim(place)?;
        let failed = |error: io::Error| self.failure(error, &path);
        let may_replace = self.existing == Existing::Replace;
        let temporary = Temporary::beside(&path, may_replace).map_err(failed)?;
        let mut sink = Sink { file: BufWriter::new(temporary.file()), output: self, path: &path };
        let value = fill(&mut sink)?;
        sink.file.flush().map_err(failed)?;
        drop(sink);
        if let Some(modified) = modified {
            // FAT has no dates before 1980. The file matters more than its date.
            temporary.file().set_modified(modified.system()).ok();
        }
        if self.existing == Existing::AcceptIdentical && temporary.equals(&path) {
            return Ok(value);
        }
        temporary.place(&path, may_replace).map(|()| value).map_err(failed)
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
            let failed = |error: io::Error| self.failure(error, path);
            if path.is_dir() {
                return Err(failed(io::ErrorKind::IsADirectory.into()));
            }
            let temporary = named_beside(path).map_err(failed)?;
            let mut sink = Sink { file: BufWriter::new(temporary.as_file()), output: self, path };
            bytes.copy_to(&mut sink)?;
            sink.flush().map_err(Error::writing)?;
            drop(sink);
            Ok(temporary.into_temp_path())
        };
        let staged = paths.iter().zip(files).map(stage).collect::<Result<Vec<_>>>()?;
        let may_replace = self.existing == Existing::Replace;
        staged.into_iter().zip(&paths).try_for_each(|(staged, path)| {
            let placed =
                if may_replace { staged.persist(path) } else { staged.persist_noclobber(path) };
            placed.map_err(|refusal| self.failure(refusal.error, path))
        })
    }

    /// Like [`Output::protect`], but an output folder inside `input` is refused too.
    pub fn keep_out_of(&mut self, input: &Path, what: &str) -> Result<()> {
        let root = std::path::absolute(&self.root).map_err(Error::writing)?;
        let real = |above: &Path| {
            let steps = root.strip_prefix(above).ok()?.components();
            Some(steps.fold(above.canonicalize().ok()?, |mut path, step| {
                if step == Component::ParentDir {
                    path.pop();
                } else {
                    path.push(step);
                }
                path
            }))
        };
        let (root, input) = (root.ancestors().find_map(real), input.canonicalize());
        let (Some(root), Ok(input)) = (root, input) else { return Ok(()) };
        if root.starts_with(&input) {
            let message = format!("this is part of {what}, which vestige never changes");
            return Err(Error::new(ErrorKind::Write, message)
                .in_path(self.root.display())
                .advise("Choose another folder with -o"));
        }
        self.protect(&input)
    }

    fn claim(&self, place: &Place) -> Result<PathBuf> {
        let path = self.admit(place)?;
        if self.existing == Existing::Refuse && path.symlink_metadata().is_ok() {
            return Err(self.failure(io::ErrorKind::AlreadyExists.into(), &path));
        }
        Ok(path)
    }

    fn admit(&self, place: &Place) -> Result<PathBuf> {
        self.check()?;
        let path = place.under(&self.root);
        // Compared without case, as Windows and macOS would.
        let is_inside = |input: &PathBuf| {
            let mut steps = path.iter();
            input.iter().all(|step| steps.next().is_some_and(|own| own.eq_ignore_ascii_case(step)))
        };
        if self.protected.iter().any(is_inside) { Err(input_error(&path)) } else { Ok(path) }
    }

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
            return Error::new(ErrorKind::Exists, "it is already there").in_path(path.display());
        }
        // The temporary's random name, which tempfile adds, would only confuse.
        let text = error.to_string();
        let reason = text.split(" at path ").next().unwrap_or_default();
        let error = Error::new(ErrorKind::Write, reason).in_path(path.display());
        let is_general =
            matches!(kind, Io::StorageFull | Io::QuotaExceeded | Io::ReadOnlyFilesystem);
        if is_general || kind == Io::PermissionDenied || !self.root.is_dir() {
            self.stop.request(error.clone());
        }
        error
    }
}

fn input_error(path: &Path) -> Error {
    Error::new(ErrorKind::Write, "this is the input, which vestige never changes")
        .in_path(path.display())
        .advise("Choose another folder with -o")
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

/// A file being written. Its errors carry its final path.
pub struct Sink<'a> {
    file: BufWriter<&'a fs::File>,
    output: &'a Output,
    path: &'a Path,
}

impl Sink<'_> {
    fn explain<T>(&self, result: io::Result<T>) -> io::Result<T> {
        result.map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => self.output.failure(error, self.path).into(),
        })
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output.check()?;
        let result = self.file.write(bytes);
        self.explain(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.file.flush();
        self.explain(result)
    }
}

impl Seek for Sink<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let result = self.file.seek(to);
        self.explain(result)
    }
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
    fn a_file_keeps_its_date_and_gets_its_folders() {
        let root = tempfile::tempdir().unwrap();
        let date = Timestamp::from_unix(800_000_000);
        let output = Output::new(root.path().join("out"), Existing::Refuse, Stop::default());
        output.write_bytes(&Place::root().join("..").join("a"), date, b"x").unwrap();
        let written = root.path().join("out/__/a").metadata().unwrap();
        assert_eq!(Timestamp::from_system(written.modified().unwrap()), date);
    }
}
