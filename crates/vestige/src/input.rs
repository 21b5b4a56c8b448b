//! From the path that the user typed to a place in the tree.

use std::path::{Path, PathBuf};

use vestige_asset::Result;
use vestige_catalog::{Thing, follow};
use vestige_vfs::{Node, locate};

use crate::arguments::Input;

impl Input {
    /// The node, and the file or folder of this machine that it is in. `output` is never listed.
    pub(crate) fn resolve(&self, output: Option<&Path>) -> Result<(Node, Option<(Node, PathBuf)>)> {
        if let Some(inside) =
            self.path.to_str().and_then(|path| path.strip_prefix(vestige_demo::PREFIX))
        {
            let steps: Vec<String> =
                inside.split(std::path::is_separator).map(str::to_owned).collect();
            return Ok((follow(vestige_demo::node()?, &steps)?, None));
        }
        let located = locate(&self.path, output)?;
        Ok((follow(located.node.clone(), &located.steps)?, Some((located.node, located.host_path))))
    }

    pub(crate) fn examine(&self) -> Result<Thing> {
        Ok(Thing::examine(&self.resolve(None)?.0, self.forced))
    }
}
