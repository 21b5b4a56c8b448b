//! A file that has no place yet.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// Disappears unless it is placed.
pub(crate) enum Temporary {
    Named(NamedTempFile),
    /// Linux can make a file that has no name at all. That takes no lock on the folder, which is
    /// most of the cost of writing thousands of small files, and even a kill leaves nothing.
    #[cfg(target_os = "linux")]
    Nameless(File),
}

impl Temporary {
    /// Beside `path`, making the folder if need be. One that `may_replace` a file needs a name.
    pub(crate) fn beside(path: &Path, may_replace: bool) -> io::Result<Self> {
        let folder = path.parent().unwrap_or(Path::new("."));
        let create = || match (!may_replace).then(|| nameless(folder)).flatten() {
            Some(temporary) => Ok(temporary),
            None => named(folder).map(Self::Named),
        };
        create().or_else(|_| {
            fs::create_dir_all(folder)?;
            create()
        })
    }

    pub(crate) fn file(&self) -> &File {
        match self {
            Self::Named(file) => file.as_file(),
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
        match self {
            Self::Named(file) if may_replace => Ok(file.persist(path).map(drop)?),
            Self::Named(file) => Ok(file.persist_noclobber(path).map(drop)?),
            #[cfg(target_os = "linux")]
            Self::Nameless(file) => {
                use rustix::fs::{AtFlags, CWD, linkat};
                let handle = format!("{HANDLES}/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
                Ok(linkat(CWD, handle, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
            }
        }
    }
}

/// A file beside `path` that always has a name, and so can be closed before it is placed.
pub(crate) fn named_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    named(folder)
}

fn named(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".vestige-").suffix(".part");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.tempfile_in(folder)
}

/// A nameless file is linked into place through its entry here.
#[cfg(target_os = "linux")]
const HANDLES: &str = "/proc/self/fd";

/// `None` on a file system that has no such files.
#[cfg(target_os = "linux")]
fn nameless(folder: &Path) -> Option<Temporary> {
    use rustix::fs::{Mode, OFlags, open};
    static CAN_LINK: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(|| Path::new(HANDLES).is_dir());
    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    let file = CAN_LINK.then(|| open(folder, flags, Mode::from_raw_mode(0o666)).ok())??;
    Some(Temporary::Nameless(file.into()))
}

#[cfg(not(target_os = "linux"))]
fn nameless(_: &Path) -> Option<Temporary> {
    None
}
