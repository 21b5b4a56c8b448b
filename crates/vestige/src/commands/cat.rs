//! `vestige cat`.

use vestige_asset::{ErrorKind, Result};
use vestige_catalog::unpacked_bytes;

use crate::arguments::Subject;
use crate::console::Console;
use crate::input::node_at;

pub(crate) fn run(subject: &Subject, console: &mut Console) -> Result<()> {
    let node = node_at(&subject.path)?;
    let (bytes, faults) = unpacked_bytes(&node, subject.forced)?;
    console.errors(&faults);
    bytes
        .copy_to(console)
        .map_err(|error| if error.kind() == ErrorKind::Write { error } else { node.explain(error) })
}
