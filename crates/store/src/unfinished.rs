//! The temporary names that are on the disk, so that the process can end at any moment and leave
//! none. They are kept for the whole process, since that is what a signal ends.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard};
use std::{fs, io};

use tempfile::TempPath;

static NAMES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static GATE: RwLock<()> = RwLock::new(());

/// Removes every unfinished file and ends the process. Files that belong together and have begun
/// to get their names all get them first.
pub fn exit_cleanly(status: u8) -> ! {
    let _closed = GATE.write();
    for name in names().iter() {
        fs::remove_file(name).ok();
    }
    std::process::exit(status.into())
}

fn names() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    NAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds off [`exit_cleanly`] while a name is made or changed. A thread may have only one.
pub(crate) struct Permit {
    _open: RwLockReadGuard<'static, ()>,
}

impl Permit {
    pub(crate) fn wait() -> Self {
        Self { _open: GATE.read().unwrap_or_else(PoisonError::into_inner) }
    }
}

/// The name of a file that is removed unless it is placed.
pub(crate) struct Unfinished {
    name: TempPath,
    /// After the name, so that it is forgotten only once the file is gone.
    _listed: Listed,
}

struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        names().remove(&self.0);
    }
}

impl Unfinished {
    /// Lets `create` make a file under a name that is free in `folder`.
    pub(crate) fn make<T>(
        folder: &Path,
        create: impl FnMut(&Path) -> io::Result<T>,
        _: &Permit,
    ) -> io::Result<(T, Self)> {
        let mut builder = tempfile::Builder::new();
        let made = builder.prefix(".vestige-").suffix(".part").make_in(folder, create)?;
        let (file, name) = made.into_parts();
        names().insert(name.to_path_buf());
        Ok((file, Self { _listed: Listed(name.to_path_buf()), name }))
    }

    pub(crate) fn place(self, path: &Path, may_replace: bool, _: &Permit) -> io::Result<()> {
        Ok(if may_replace { self.name.persist(path) } else { self.name.persist_noclobber(path) }?)
    }
}
