//! `vestige pack`.

use std::path::Path;

use vestige_asset::{Error, Fields, Result, json};
use vestige_convert::error_fields;
use vestige_convert::sources::{self, Failure, Packed, Remarks, Scope};
use vestige_store::Place;

use crate::arguments::Destination;
use crate::console::{Console, counted};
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
    let packed = match product {
        Product::Game(scope) => sources::pack(&folder, scope),
        Product::Mod => sources::pack_mod(&folder),
    };
    // Opening the output makes Ctrl-C wait for the next write, so it comes after the long part.
    let mut output = destination.open();
    output.keep_out_of(path, "the sources")?;
    sources::origin(&folder).iter().try_for_each(|game| output.keep_out_of(game, "the game"))?;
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

/// How `pack` or `unpack` went.
pub(super) struct Summary {
    pub(super) files: usize,
    pub(super) changed: Option<Vec<String>>,
    pub(super) remarks: Remarks,
}

impl Summary {
    pub(super) fn tell(&self, destination: &Destination, console: &mut Console) -> Result<()> {
        console.remarks(&self.remarks);
        let (files, folder) = (counted(self.files, "file"), destination.output.display());
        let errors = counted(self.remarks.mistakes.len(), "error");
        console.say(&match self.changed.as_deref() {
            Some(_) if !self.remarks.mistakes.is_empty() => {
                format!("Stopped by {errors}.")
            }
            _ if !self.remarks.mistakes.is_empty() => {
                format!("Wrote {files} to {folder}, with {errors}.")
            }
            None => format!("Wrote {files} to {folder}."),
            Some([]) => format!("Wrote {files} to {folder}. Nothing has been changed."),
            Some(changed @ ([_] | [_, _] | [_, _, _])) => {
                format!("Wrote {files} to {folder}. Changed: {}.", changed.join(", "))
            }
            Some(changed) => {
                format!("Wrote {files} to {folder}, with {}.", counted(changed.len(), "change"))
            }
        });
        if destination.json { console.print_json(&self.fields()) } else { Ok(()) }
    }

    fn fields(&self) -> Fields {
        let errors: Fields = self.remarks.mistakes.iter().map(placed_error).collect();
        let mut fields =
            json!({ "files": self.files, "notes": self.remarks.notes, "errors": errors });
        if let Some(changed) = &self.changed {
            fields["changed"] = json!(changed);
        }
        fields
    }
}

/// An error in JSON, with its path and its line.
pub(super) fn placed_error(error: &Error) -> Fields {
    let mut fields = error_fields(error);
    (fields["path"], fields["line"]) = (error.path().into(), error.line().into());
    fields
}
