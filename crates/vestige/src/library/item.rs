//! Opening a path, and going into it.

use std::fmt;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use vestige_asset as asset;
use vestige_catalog::{Format, Thing, View, find_format, follow};
use vestige_convert::{describe_in_full, json_text};
use vestige_vfs::Node;

use super::error::{Error, Result};

/// Opens a file or a folder. The path may go on inside containers, in any letter case:
/// `GAME.GOG/STAGE00/RUN0/SCENE.HQR/3`.
///
/// It fails only if the path leads nowhere. For what is wrong with a file, see [`Item::damage`].
pub fn open(path: impl AsRef<Path>) -> Result<Item> {
    let found = vestige_demo::resolve(path.as_ref(), None, View::Merged).map_err(Error)?;
    Ok(Entry { host_paths: found.host_paths().into(), node: found.node }.open())
}

/// A name in a container. Nothing of it has been read.
#[derive(Clone)]
pub struct Entry {
    node: Node,
    host_paths: Arc<[PathBuf]>,
}

impl Entry {
    /// As the medium has it, and so not to be trusted as a file name. HQR entries count from 0.
    pub fn name(&self) -> &str {
        self.node.name()
    }

    /// In bytes. `None` for a folder.
    pub fn size(&self) -> Option<u64> {
        self.node.size()
    }

    /// Finds out what it is.
    pub fn open(&self) -> Item {
        self.open_as(None)
    }

    fn open_as(&self, forced: Option<&'static Format>) -> Item {
        let thing = Thing::examine(&self.node, forced);
        Item { thing, forced, host_paths: self.host_paths.clone() }
    }
}

/// A file or a folder, identified. Large files are only read as they are needed.
pub struct Item {
    pub(super) thing: Thing,
    /// By [`Item::read_as`].
    forced: Option<&'static Format>,
    /// What it is read from on this machine.
    pub(super) host_paths: Arc<[PathBuf]>,
}

impl Item {
    /// The whole path to it, which [`open`] and the command line take.
    pub fn path(&self) -> &str {
        self.thing.node.path()
    }

    /// An id of `vestige formats`, or else `folder`, `link` or `unknown`.
    pub fn format(&self) -> &str {
        self.thing.format_id()
    }

    /// The same bytes, read as the format with this id.
    pub fn read_as(&self, format: &str) -> Result<Self> {
        let unknown = || asset::Error::mistake(format!("there is no format `{format}`"));
        let format = find_format(format)
            .ok_or_else(|| Error(unknown().advise("`vestige formats` lists them")))?;
        Ok(self.entry(self.thing.node.clone()).open_as(Some(format)))
    }

    /// What was found wrong as it was opened. The rest of it can often be used all the same.
    pub fn damage(&self) -> Vec<Error> {
        let hidden = self.is_container().then(|| self.thing.enter().ok()).flatten();
        let hidden = hidden.into_iter().flat_map(|folder| folder.faults());
        self.thing.faults.iter().cloned().chain(hidden).map(Error).collect()
    }

    /// Whether it is a folder, or a file that holds files.
    pub fn is_container(&self) -> bool {
        self.thing.is_container()
    }

    /// What a container holds, one level down.
    pub fn list(&self) -> Result<Vec<Entry>> {
        let nodes = self.thing.enter().and_then(|folder| folder.things()).map_err(Error)?;
        Ok(nodes.into_iter().map(|node| self.entry(node)).collect())
    }

    /// Opens what is at `path` inside a container. Steps are parted by `/`.
    pub fn get(&self, path: &str) -> Result<Self> {
        let mut steps = path.split('/').filter(|step| !step.is_empty()).map(str::to_owned);
        let (first, rest) = (steps.next().unwrap_or_default(), Vec::from_iter(steps));
        // The first step is taken from this reading of it, which `read_as` may have chosen.
        let node = self.thing.node.clone().follow([first.as_str()], &|_| self.thing.enter());
        Ok(self.entry(node.and_then(|node| follow(node, &rest)).map_err(Error)?).open())
    }

    /// A file's bytes, unpacked if it is compressed. They may end early if it has [`Item::damage`].
    ///
    /// ```
    /// let text = std::io::read_to_string(vestige::open("demo:RESSOURC.HQR/1")?.reader()?)?;
    /// assert!(text.starts_with("THE VESTIGE SAMPLE DISC"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reader(&self) -> Result<impl Read + Seek + Send + use<>> {
        let unpacked = vestige_catalog::unpacked_bytes(&self.thing.node, self.forced);
        Ok(unpacked.map_err(Error)?.0.reader())
    }

    /// Its fields, as the JSON that `vestige export --format json` writes.
    pub fn to_json(&self) -> String {
        json_text(&describe_in_full(&self.thing))
    }

    fn entry(&self, node: Node) -> Entry {
        Entry { node, host_paths: self.host_paths.clone() }
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Entry").field(&self.node.path()).finish()
    }
}

impl fmt::Debug for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Item").field(&self.path()).field(&self.format()).finish()
    }
}
