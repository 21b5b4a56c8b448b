//! One file, under the very name that the user gave it.

use std::io::Write;
use std::path::{Path, PathBuf};

use vestige_asset::{Error, Result};

use crate::output::{already_there, no_plain_file};
use crate::temporary::{Temporary, folder_of};
use crate::{Existing, Output, Sink, Stop};

/// A file that appears whole or not at all, and may then be written anew.
pub struct SingleFile {
    path: PathBuf,
    existing: Existing,
}

impl SingleFile {
    /// Fails now if the file could not be written, though that may not be for an hour.
    pub fn claim(path: &Path, may_replace: bool) -> Result<Self> {
        match path.symlink_metadata() {
            // Replacing a device, or a link such as `/dev/stdout`, would break the system.
            Ok(there) if !there.is_file() => return Err(no_plain_file(path)),
            Ok(_) if !may_replace => {
                return Err(
                    already_there(path).advise("Choose another name, or add --force to overwrite")
                );
            }
            _ => {}
        }
        let nearest = folder_of(path).ancestors().find(|folder| folder.exists());
        Temporary::within(nearest.unwrap_or(Path::new(".")))
            .map_err(|error| Error::writing(error).in_path(path.display()))?;
        let existing = if may_replace { Existing::Replace } else { Existing::Refuse };
        Ok(Self { path: path.to_owned(), existing })
    }

    /// See [`Output::write`].
    pub fn write<T>(&mut self, fill: impl FnOnce(&mut Sink<'_>) -> Result<T>) -> Result<T> {
        let output = Output::new(folder_of(&self.path), self.existing, Stop::default());
        output.write_at(&self.path, None, fill).inspect(|_| self.existing = Existing::Replace)
    }

    /// Writes what is already in memory.
    pub fn write_bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.write(|sink| sink.write_all(bytes).map_err(Error::writing))
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::ErrorKind;

    use std::fs;

    use super::*;

    #[test]
    fn it_replaces_itself_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("new/run.txt");
        let [mut first, mut second] = [(); 2].map(|()| SingleFile::claim(&path, false).unwrap());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
        first.write_bytes(b"one").and_then(|()| first.write_bytes(b"two")).unwrap();
        assert_eq!(second.write_bytes(b"other").unwrap_err().kind(), ErrorKind::Exists);
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert!(SingleFile::claim(&root.path().join("new"), true).is_err());
        assert!(SingleFile::claim(&path.join("below"), true).is_err());
    }
}
