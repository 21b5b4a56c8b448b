//! The machine's own files and folders.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use vestige_asset::{
    Container, Content, Entry, Error, ErrorKind, File, Listing, ReadAt, Result, Source, Timestamp,
    text,
};

use crate::Node;

/// Links to folders that one path goes through. Without an end to them, a few folders that link to
/// each other would make a tree of billions.
const MOST_LINKS: u32 = 3;

/// A path split where it leaves the machine's file system.
pub struct Located {
    /// The last file or folder on the way that the system knows.
    pub node: Node,
    /// Its path.
    pub host_path: PathBuf,
    /// The steps that remain.
    pub steps: Vec<String>,
}

/// Finds as much of `path` as the system knows, in any letter case. The folder `hidden` is left
/// out of all listings, so that an output folder is never read as input.
pub fn locate(path: &Path, hidden: Option<&Path>) -> Result<Located> {
    let refused = |error: io::Error| Error::from(error).in_path(path.display());
    let mut known = path.ancestors().find(|part| part.exists()).unwrap_or(Path::new("")).to_owned();
    let mut rest = path.iter().skip(known.iter().count()).peekable();
    while let Some(step) = rest.next_if(|_| or_here(&known).is_dir()) {
        let folded = text::fold(&name_of(step));
        let names = fs::read_dir(or_here(&known))
            .map_err(refused)?
            .flatten()
            .map(|entry| entry.file_name());
        let found = names.filter(|name| text::fold(&name_of(name)) == folded).min();
        let missing = || {
            Error::new(ErrorKind::NotFound, "nothing has this name")
                .in_path(known.join(step).display())
        };
        known.push(found.ok_or_else(missing)?);
    }
    let hidden: Option<Arc<Path>> = hidden.map(Into::into);
    let above = or_here(known.parent().unwrap_or(&known));
    let above = HostFolder::first(above.to_owned(), hidden);
    let name = match known.file_name() {
        Some(name) => name_of(name),
        None => known.canonicalize().map_err(refused)?.file_name().map(name_of).unwrap_or_default(),
    };
    let entry = above.entry(name, &known, true);
    let node = Node::top(Arc::new(above), entry, known.to_string_lossy());
    Ok(Located { node, steps: rest.map(name_of).collect(), host_path: known })
}

fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

/// Old archivers leave Latin-1 names on Linux.
fn name_of(name: &OsStr) -> String {
    text::utf8_or_latin1(name.as_encoded_bytes())
}

struct HostFolder {
    path: PathBuf,
    /// The real paths of this folder and of those that led to it, to notice a loop of links.
    ancestors: Vec<PathBuf>,
    /// How many of them were reached through a link that the user did not name.
    links: u32,
    hidden: Option<Arc<Path>>,
}

impl HostFolder {
    fn first(path: PathBuf, hidden: Option<Arc<Path>>) -> Self {
        Self { path, ancestors: Vec::new(), links: 0, hidden }
    }

    /// A link is not followed to a folder around this one, such as Wine's `z:` to the root.
    fn subfolder(&self, path: &Path, named: bool) -> Result<Content> {
        let real = path.canonicalize()?;
        let links = self.links + u32::from(!named && path.is_symlink());
        if links > MOST_LINKS || self.ancestors.iter().any(|above| above.starts_with(&real)) {
            return Ok(Content::Link(fs::read_link(path).unwrap_or(real).display().to_string()));
        }
        let (ancestors, hidden) = ([&self.ancestors[..], &[real]].concat(), self.hidden.clone());
        Ok(Content::Folder(Arc::new(Self { path: path.to_owned(), ancestors, links, hidden })))
    }

    /// A device, such as a CD drive, is read only if the user `named` it.
    fn entry(&self, name: String, path: &Path, named: bool) -> Entry {
        let link = || fs::read_link(path).map(|target| Content::Link(target.display().to_string()));
        let metadata = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(error) => {
                return Entry::new(name, link().unwrap_or_else(|_| Content::Broken(error.into())));
            }
        };
        let content = if metadata.is_dir() {
            self.subfolder(path, named).into()
        } else if metadata.is_file() {
            let path = path.to_owned();
            File::lazy(metadata.len(), move || open(&path)).into()
        } else if named && is_drive(&metadata) {
            open(path).into()
        } else {
            let error =
                Error::unsupported("this is a pipe or a device, and cannot be read by position");
            Content::Broken(error.advise("Save its data to a file first"))
        };
        Entry::new(name, content).dated(metadata.modified().ok().and_then(Timestamp::from_system))
    }
}

impl Container for HostFolder {
    fn list(&self) -> Result<Listing> {
        let hidden = self.hidden.as_ref().and_then(|hidden| hidden.canonicalize().ok());
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let path = entry.path();
            if hidden.is_none() || !path.is_dir() || path.canonicalize().ok() != hidden {
                entries.push(self.entry(name_of(&entry.file_name()), &path, false));
            }
        }
        entries.sort_by_cached_key(|entry| (text::fold(&entry.name), entry.name.clone()));
        Ok(entries.into())
    }

    fn above(&self) -> Option<Arc<dyn Container>> {
        let path = self.path.canonicalize().ok()?.parent()?.to_owned();
        Some(Arc::new(Self::first(path, self.hidden.clone())))
    }
}

fn open(path: &Path) -> Result<Source> {
    let mut file = fs::File::open(path)?;
    let size = file.seek(io::SeekFrom::End(0))?;
    Ok(Source::new(HostFile { file, size }))
}

struct HostFile {
    file: fs::File,
    size: u64,
}

impl ReadAt for HostFile {
    fn size(&self) -> u64 {
        self.size
    }

    #[cfg(unix)]
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        Ok(std::os::unix::fs::FileExt::read_exact_at(&self.file, buffer, offset)?)
    }

    #[cfg(windows)]
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        let mut done = 0;
        while done < buffer.len() {
            match std::os::windows::fs::FileExt::seek_read(
                &self.file,
                &mut buffer[done..],
                offset + done as u64,
            )? {
                0 => return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
                count => done += count,
            }
        }
        Ok(())
    }
}

#[cfg(unix)]
fn is_drive(metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::FileTypeExt::is_block_device(&metadata.file_type())
}

#[cfg(not(unix))]
fn is_drive(_: &fs::Metadata) -> bool {
    false
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    /// The paths of the links that are not followed.
    fn dead_ends(content: &Content) -> Vec<String> {
        let Content::Folder(folder) = content else { return Vec::new() };
        let ends = |Entry { name, content, .. }: Entry| match content {
            Content::Link(_) => vec![name],
            _ => dead_ends(&content).iter().map(|end| format!("{name}/{end}")).collect(),
        };
        folder.list().unwrap().entries.into_iter().flat_map(ends).collect()
    }

    #[test]
    fn links_are_followed_but_not_round_or_up_or_for_ever() {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| root.path().join(name);
        for step in 0..6 {
            fs::create_dir(path(&step.to_string())).unwrap();
            symlink(format!("../{}", step + 1), path(&format!("{step}/next"))).unwrap();
        }
        for (name, target) in [("0/here", "."), ("0/up", ".."), ("0/self", "self"), ("top", "0")] {
            symlink(target, path(name)).unwrap();
        }
        let top = locate(&path("top"), None).unwrap().node;
        assert_eq!(dead_ends(top.content()), ["here", "next/next/next/next", "self", "up"]);
    }
}
