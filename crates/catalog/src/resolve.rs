//! From a path on this machine to a place in the tree.

use std::path::{Path, PathBuf};

use vestige_asset::{Content, ErrorKind, Result};
use vestige_vfs::{Located, Node, locate};

use crate::install::{as_folder, with_installs_merged};
use crate::{Install, follow};

/// No store puts a folder that it merges further below the top of an install.
const INSTALL_DEPTH: usize = 3;

/// How a folder is shown. In both views a path may name what only an install's one tree has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// As it is on disk.
    Stored,
    /// With each store's install as one tree.
    Merged,
}

/// Where a path leads.
#[derive(Clone)]
pub struct Resolved {
    /// The place in the tree.
    pub node: Node,
    /// The file or folder of this machine that it is in.
    pub host: Option<(Node, PathBuf)>,
}

impl Resolved {
    /// What it is read from, and so must never be written to.
    pub fn host_paths(&self) -> Vec<PathBuf> {
        let Some((top, path)) = &self.host else { return Vec::new() };
        let beside = if top.size().is_some() { top.disc_files() } else { Vec::new() };
        beside.into_iter().map(|name| path.with_file_name(name)).chain([path.clone()]).collect()
    }
}

/// `path` may go on inside containers. The folder `output` is never listed.
pub fn resolve(path: &Path, output: Option<&Path>, view: View) -> Result<Resolved> {
    let located = match locate(path, output) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            in_install(path, output).ok_or(error)?
        }
        // An empty `VOX` on disk stands for a full one on the disc.
        Ok(on_disk) if view == View::Merged && is_folder(&on_disk.node) => {
            let merged = in_install(path, output)
                .and_then(|install| follow(install.node, &install.steps).ok());
            let node = merged.unwrap_or_else(|| with_installs_merged(&on_disk.node));
            Located { node, ..on_disk }
        }
        on_disk => on_disk?,
    };
    let node = follow(located.node.clone(), &located.steps)?;
    Ok(Resolved { node, host: Some((located.node, located.host_path)) })
}

fn is_folder(node: &Node) -> bool {
    matches!(node.content(), Content::Folder(_))
}

/// `path` as steps in the one tree of the nearest install on its way. `None` if there is none, or
/// if the path goes into a folder that the tree has taken apart, and so means that very folder.
fn in_install(path: &Path, output: Option<&Path>) -> Option<Located> {
    let folders = path.ancestors().skip(1).filter_map(|above| {
        let top = locate(if above.as_os_str().is_empty() { Path::new(".") } else { above }, output);
        let top = top.ok().filter(|top| top.steps.is_empty())?;
        Some((above, as_folder(&top.node)?, top))
    });
    let (above, install, top) = folders
        .take(INSTALL_DEPTH)
        .find_map(|(above, stored, top)| Some((above, Install::of_store(&stored)?, top)))?;
    let below = path.strip_prefix(above).ok()?.iter();
    let steps: Vec<String> = below.map(|step| step.to_string_lossy().into_owned()).collect();
    let is_in_tree = !install.is_made_of(steps.first()?);
    is_in_tree.then(|| Located { node: with_installs_merged(&top.node), steps, ..top })
}
