//! Paths that may name the built-in disc.

use std::path::Path;

use vestige_asset::Result;
use vestige_catalog::{Resolved, View, follow};

/// [`vestige_catalog::resolve`], but a path that starts with [`PREFIX`](crate::PREFIX) is on the disc.
pub fn resolve(path: &Path, output: Option<&Path>, view: View) -> Result<Resolved> {
    let Some(inside) = path.to_str().and_then(|path| path.strip_prefix(crate::PREFIX)) else {
        return vestige_catalog::resolve(path, output, view);
    };
    let steps: Vec<String> = inside.split(std::path::is_separator).map(str::to_owned).collect();
    Ok(Resolved { node: follow(crate::node()?, &steps)?, host: None })
}
