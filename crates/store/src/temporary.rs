//! A file that has no place yet.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::unfinished::{Permit, Unfinished};

/// Disappears unless it is placed.
pub(crate) enum Temporary {
    Named(File, Unfinished),
    /// Linux can make a file that has no name at all. That takes no lock on the folder, which is
    /// most of the cost of writing thousands of small files, and even a kill leaves nothing.
    #[cfg(target_os = "linux")]
    Nameless(File),
}

impl Temporary {
    /// Beside `path`, making the folder if need be.
    pub(crate) fn beside(path: &Path) -> io::Result<Self> {
        let folder = folder_of(path);
        Self::within(folder).or_else(|_| {
            fs::create_dir_all(folder)?;
            Self::within(folder)
        })
    }

    pub(crate) fn within(folder: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = nameless::open(folder) {
            return Ok(Self::Nameless(file));
        }
        named(folder).map(|(file, name)| Self::Named(file, name))
    }

    pub(crate) fn file(&self) -> &File {
        match self {
            Self::Named(file, _) => file,
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => file,
        }
    }

    /// Whether `path` has the same bytes.
    pub(crate) fn equals(&self, path: &Path) -> bool {
        use io::{Read, Seek};
        let (mut file, mut own) = (self.file(), Vec::new());
        let size =
            |metadata: io::Result<fs::Metadata>| metadata.map(|metadata| metadata.len()).ok();
        size(file.metadata()) == size(path.metadata())
            && file.rewind().and_then(|()| file.read_to_end(&mut own)).is_ok()
            && fs::read(path).is_ok_and(|other| other == own)
    }

    /// Gives it its name, in one step.
    pub(crate) fn place(self, path: &Path, may_replace: bool) -> io::Result<()> {
        let permit = Permit::wait();
        match self {
            Self::Named(_, name) => name.place(path, may_replace, &permit),
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => match nameless::link(&file, path) {
                // Only a file that has a name can take the place of another.
                Err(error) if may_replace && error.kind() == io::ErrorKind::AlreadyExists => {
                    let link = |name: &Path| nameless::link(&file, name);
                    let ((), name) = Unfinished::make(folder_of(path), link, &permit)?;
                    name.place(path, true, &permit)
                }
                linked => linked,
            },
        }
    }
}

/// A file beside `path` that always has a name, and so can be closed before it is placed.
pub(crate) fn named_beside(path: &Path) -> io::Result<(File, Unfinished)> {
    fs::create_dir_all(folder_of(path))?;
    named(folder_of(path))
}

fn named(folder: &Path) -> io::Result<(File, Unfinished)> {
    Unfinished::make(folder, |name| File::create_new(name), &Permit::wait())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;
    use std::sync::LazyLock;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat};

    /// A nameless file is linked into place through its entry here.
    const HANDLES: &str = "/proc/self/fd";

    /// `None` on a file system that has no such files.
    pub(super) fn open(folder: &Path) -> Option<File> {
        static CAN_LINK: LazyLock<bool> = LazyLock::new(|| Path::new(HANDLES).is_dir());
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let open = || rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)).ok();
        CAN_LINK.then(open)?.map(File::from)
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        let handle = format!("{HANDLES}/{}", file.as_raw_fd());
        Ok(linkat(CWD, handle, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}
