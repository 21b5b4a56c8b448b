//! From the paths that the user typed to places in the tree, and from the flags that say how to
//! read them to what the catalog takes.

use std::path::Path;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Settings, Thing, View};
use vestige_demo::resolve;
use vestige_vfs::{Folder, Node};

use crate::arguments::Input;

impl Input {
    pub(crate) fn examine(&self, view: View) -> Result<Thing> {
        let node = resolve(&self.path, None, view)?.node;
        Ok(Thing::examine_with(&node, self.forced, &self.settings()?))
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        if let Some(path) = &self.palette {
            settings.load_palette(&node_at(path)?)?;
        }
        if let Some(path) = &self.code_page
            && !settings.name_code_page(&path.to_string_lossy())
        {
            settings.load_code_page(&code_page_at(path)?)?;
        }
        self.names.iter().try_for_each(|path| settings.load_names(&node_at(path)?))?;
        Ok(settings)
    }
}

/// Every path that is read may go on inside containers, those of flags too.
pub(crate) fn node_at(path: &Path) -> Result<Node> {
    Ok(resolve(path, None, View::Stored)?.node)
}

/// For a code page that has turned out to be no known name.
pub(crate) fn code_page_at(path: &Path) -> Result<Node> {
    node_at(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            error.advise("Give a code page such as cp437, cp850 or cp1251, or a table file")
        }
        _ => error,
    })
}

/// A folder of sources or a mod, which may be in a ZIP.
pub(crate) fn folder_at(path: &Path) -> Result<Folder> {
    let thing = Thing::examine(&node_at(path)?, None);
    if thing.is_container() && thing.format_id() != "hqr" {
        return thing.enter();
    }
    let other = Error::unsupported("this is not a folder of sources").in_path(path.display());
    Err(thing.faults.last().cloned().unwrap_or(other.advise("`vestige unpack` makes one")))
}
