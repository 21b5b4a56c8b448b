//! `vestige pack`.

use std::path::Path;

use vestige_asset::Result;
use vestige_convert::sources::{self, Failure, Packed, Remarks, Scope};
use vestige_store::Place;

use super::outcome::Summary;
use crate::arguments::Destination;
use crate::console::Console;
use crate::input::folder_at;

/// What to make of the sources.
#[derive(Clone, Copy)]
pub(crate) enum Product {
    Game(Scope),
    Mod,
}

pub(crate) fn run(
    path: &Path,
    product: Product,
    destination: &Destination,
    console: &mut Console,
) -> Result<()> {
    let folder = folder_at(path)?;
    let mut output = destination.open();
    output.keep_out_of(path, "the sources")?;
    sources::origin(&folder).iter().try_for_each(|game| output.keep_out_of(game, "the game"))?;
    let packed = match product {
        Product::Game(scope) => sources::pack(&folder, scope),
        Product::Mod => sources::pack_mod(&folder),
    };
    let summary = match packed {
        Ok(Packed { files, changed, mut notes }) => {
            let files: Vec<_> =
                files.into_iter().map(|(path, bytes)| (Place::of(&path), bytes)).collect();
            let mistakes = Vec::from_iter(output.write_together(&files).err());
            if mistakes.is_empty() && matches!(product, Product::Mod) {
                let written = files.iter().map(|(place, _)| place.as_str());
                notes.extend(sources::leftovers(&folder_at(output.root())?, written));
            }
            let files = if mistakes.is_empty() { files.len() } else { 0 };
            Summary { files, changed: Some(changed), remarks: Remarks { notes, mistakes } }
        }
        Err(Failure(remarks)) => Summary { files: 0, changed: Some(Vec::new()), remarks },
    };
    summary.tell(destination, console)
}
