//! The user's data folder, where saves and settings live.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use vestige_asset::{Error, ErrorKind, Result};

use crate::Existing;
use crate::output::already_there;
use crate::temporary::Temporary;

/// Far more than any save or settings file.
const LARGEST: u64 = 4 << 20;

/// A folder of small files that must survive a crash. It is made when the first is written.
#[derive(Debug, Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// Names another folder than the system's usual one.
    const VARIABLE: &str = "VESTIGE_DATA";

    /// This user's.
    pub fn find() -> Result<Self> {
        let named = env::var_os(Self::VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        let found = named.or_else(|| Some(dirs::data_dir()?.join("vestige")));
        found.map(Self).ok_or_else(|| {
            Error::new(ErrorKind::NotFound, "this user has no folder for data")
                .advise(format!("Name one in {}", Self::VARIABLE))
        })
    }

    /// Any folder.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// A folder in it.
    pub fn below(&self, name: &str) -> Self {
        Self(self.path(name))
    }

    /// Where a file of it is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The names of its files with this extension in any letter case, the latest first.
    pub fn names(&self, extension: &str) -> Vec<String> {
        let dated = |entry: fs::DirEntry| {
            let is_meant = entry.path().extension()?.eq_ignore_ascii_case(extension);
            let modified = entry.metadata().and_then(|metadata| metadata.modified()).ok();
            is_meant.then_some((Reverse(modified), entry.file_name().into_string().ok()?))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut found: Vec<_> = entries.filter_map(dated).collect();
        found.sort();
        found.into_iter().map(|(_, name)| name).collect()
    }

    /// A file's bytes, or `None` if there is no such file.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.path(name);
        let bytes = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(metadata) if !metadata.is_file() || metadata.len() > LARGEST => {
                Err(Error::damaged("this is not a file that vestige writes"))
            }
            _ => fs::read(&path).map_err(Error::from),
        };
        bytes.map(Some).map_err(|error| error.in_path(path.display()))
    }

    /// The file is on the disk before it gets its name, so a power cut leaves the old or the new.
    pub fn write(&self, name: &str, bytes: &[u8], existing: Existing) -> Result<()> {
        let (path, may_replace) = (self.path(name), existing == Existing::Replace);
        let write = || {
            let temporary = Temporary::beside(&path)?;
            temporary.file().write_all(bytes)?;
            temporary.file().sync_all()?;
            temporary.place(&path, may_replace)
        };
        write().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists if path.symlink_metadata().is_ok() => already_there(&path),
            _ => failure(&error, &path),
        })
    }

    /// Deletes a file.
    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.path(name);
        fs::remove_file(&path).map_err(|error| failure(&error, &path))
    }
}

fn failure(error: &io::Error, path: &Path) -> Error {
    Error::new(ErrorKind::Write, error.kind().to_string()).in_path(path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_when_that_is_meant() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::at(scratch.path()).below("saves");
        assert_eq!((folder.read("A.LBA"), folder.names("lba")), (Ok(None), vec![]));
        folder.write("A.LBA", b"one", Existing::Refuse).unwrap();
        assert!(folder.write("A.LBA", b"two", Existing::Refuse).is_err());
        assert_eq!(folder.read("A.LBA"), Ok(Some(b"one".to_vec())));
        folder.write("A.LBA", b"three", Existing::Replace).unwrap();
        assert_eq!(folder.read("A.LBA"), Ok(Some(b"three".to_vec())));
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
        assert_eq!(folder.names("lba"), ["A.LBA"]);
        folder.remove("A.LBA").unwrap();
        assert_eq!(folder.read("A.LBA"), Ok(None));
    }

    /// So a write that fails half way, as on a full disk, cannot harm it.
    #[test]
    fn the_older_file_is_never_written_into() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = DataFolder::at(scratch.path());
        folder.write("A.LBA", b"older", Existing::Refuse).unwrap();
        fs::hard_link(folder.path("A.LBA"), folder.path("same")).unwrap();
        folder.write("A.LBA", b"newer", Existing::Replace).unwrap();
        assert_eq!(folder.read("same"), Ok(Some(b"older".to_vec())));
    }
}
