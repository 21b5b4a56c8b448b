//! `vestige cat`.

use vestige_asset::{ErrorKind, Result};
use vestige_catalog::unpacked_bytes;

use crate::arguments::Input;
use crate::console::Console;
use crate::input::View;

pub(crate) fn run(input: &Input, console: &mut Console) -> Result<()> {
    let node = input.resolve(None, View::Stored)?.node;
    let (bytes, faults) = unpacked_bytes(&node, input.forced)?;
    console.errors(&faults);
    bytes
        .copy_to(console)
        .map_err(|error| if error.kind() == ErrorKind::Write { error } else { node.explain(error) })
}
