//! From the flags that say how to read, to what the catalog takes.

use std::path::Path;

use vestige_asset::{ErrorKind, Result};
use vestige_catalog::{Settings, follow};
use vestige_vfs::{Node, locate};

use crate::arguments::Input;

impl Input {
    pub(crate) fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        if let Some(path) = &self.palette {
            settings.load_palette(&node(path)?)?;
        }
        if let Some(path) =
            self.code_page.as_ref().filter(|path| !settings.name_code_page(&path.to_string_lossy()))
        {
            settings.load_code_page(&code_page_file(path)?)?;
        }
        self.names.iter().try_for_each(|path| settings.load_names(&node(path)?))?;
        Ok(settings)
    }
}

/// For a code page that has turned out to be no known name.
pub(crate) fn code_page_file(path: &Path) -> Result<Node> {
    node(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            error.advise("Give a code page such as cp437, cp850 or cp1251, or a table file")
        }
        _ => error,
    })
}

/// These paths may go on inside containers too.
pub(crate) fn node(path: &Path) -> Result<Node> {
    let located = locate(path, None)?;
    follow(located.node, &located.steps)
}
