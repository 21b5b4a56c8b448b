//! From the path that the user typed to a place in the tree.

use std::path::{Path, PathBuf};

use vestige_asset::{Content, Error, ErrorKind, Result};
use vestige_catalog::{Install, Thing, follow, with_installs_merged};
use vestige_vfs::{Folder, Located, Node, locate};

use crate::arguments::Input;
use crate::settings;

/// No store puts a folder that it merges further below the top of an install.
const INSTALL_DEPTH: usize = 3;

/// How a folder is shown. In both views a path may name what only an install's one tree has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    /// As it is on disk.
    Stored,
    /// With each store's install as one tree.
    Merged,
}

impl Input {
    /// A path with nothing said on how to read it.
    pub(crate) fn plain(path: PathBuf) -> Self {
        Self { path, forced: None, palette: None, code_page: None, names: Vec::new() }
    }

    /// The node, and the file or folder of this machine that it is in. `output` is never listed.
    pub(crate) fn resolve(
        &self,
        output: Option<&Path>,
        view: View,
    ) -> Result<(Node, Option<(Node, PathBuf)>)> {
        if let Some(inside) =
            self.path.to_str().and_then(|path| path.strip_prefix(vestige_demo::PREFIX))
        {
            let steps: Vec<String> =
                inside.split(std::path::is_separator).map(str::to_owned).collect();
            return Ok((follow(vestige_demo::node()?, &steps)?, None));
        }
        let located = match locate(&self.path, output) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                in_install(&self.path, output).ok_or(error)?
            }
            // An empty `VOX` on disk stands for a full one on the disc.
            Ok(on_disk) if view == View::Merged && is_folder(&on_disk.node) => {
                let merged = in_install(&self.path, output)
                    .and_then(|install| follow(install.node, &install.steps).ok());
                let node = merged.unwrap_or_else(|| with_installs_merged(&on_disk.node));
                Located { node, ..on_disk }
            }
            on_disk => on_disk?,
        };
        Ok((follow(located.node.clone(), &located.steps)?, Some((located.node, located.host_path))))
    }

    pub(crate) fn examine(&self, view: View) -> Result<Thing> {
        Ok(Thing::examine_with(&self.resolve(None, view)?.0, self.forced, &self.settings()?))
    }
}

/// A folder of sources or a mod, which may be in a ZIP.
pub(crate) fn folder_at(path: &Path) -> Result<Folder> {
    let thing = Thing::examine(&settings::node(path)?, None);
    if !thing.is_container() || thing.format_id() == "hqr" {
        return Err(Error::unsupported("this is not a folder of sources")
            .in_path(path.display())
            .advise("`vestige unpack` makes one"));
    }
    thing.enter()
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
        let Content::Folder(container) = top.node.content() else { return None };
        Some((above, top.node.enter(container.clone(), None).ok()?, top))
    });
    let (above, install, top) = folders
        .take(INSTALL_DEPTH)
        .find_map(|(above, stored, top)| Some((above, Install::of_store(&stored)?, top)))?;
    let below = path.strip_prefix(above).ok()?.iter();
    let steps: Vec<String> = below.map(|step| step.to_string_lossy().into_owned()).collect();
    let is_in_tree = !install.is_made_of(steps.first()?);
    is_in_tree.then(|| Located { node: with_installs_merged(&top.node), steps, ..top })
}
