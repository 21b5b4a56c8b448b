//! From the path that the user typed to a place in the tree.

use std::path::{Path, PathBuf};

use vestige_asset::{Error, Result};
pub(crate) use vestige_catalog::View;
use vestige_catalog::{Resolved, Thing};
use vestige_vfs::Folder;

use crate::arguments::Input;
use crate::settings;

impl Input {
    /// A path with nothing said on how to read it.
    pub(crate) fn plain(path: PathBuf) -> Self {
        Self { path, forced: None, palette: None, code_page: None, names: Vec::new() }
    }

    /// `output` is never listed.
    pub(crate) fn resolve(&self, output: Option<&Path>, view: View) -> Result<Resolved> {
        vestige_demo::resolve(&self.path, output, view)
    }

    pub(crate) fn examine(&self, view: View) -> Result<Thing> {
        Ok(Thing::examine_with(&self.resolve(None, view)?.node, self.forced, &self.settings()?))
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
