//! How a command that writes has gone, in words and in JSON.

use std::path::Path;

use vestige_asset::{Error, Fields, Result, json};
use vestige_convert::error_fields;
use vestige_convert::sources::Remarks;

use crate::arguments::Destination;
use crate::console::{Console, counted};

/// A sentence that lacks its full stop.
pub(super) fn wrote(files: usize, folder: &Path, errors: usize) -> String {
    let folder = match folder.to_str() {
        Some(".") => "this folder".to_owned(),
        _ => folder.display().to_string(),
    };
    let wrote = format!("Wrote {} to {folder}", counted(files, "file"));
    if errors == 0 { wrote } else { format!("{wrote}, with {}", counted(errors, "error")) }
}

/// An error in JSON, with its path and its line.
pub(super) fn placed_error(error: &Error) -> Fields {
    let mut fields = error_fields(error);
    (fields["path"], fields["line"]) = (error.path().into(), error.line().into());
    fields
}

/// How `pack` or `unpack` went.
pub(super) struct Summary {
    pub(super) files: usize,
    /// `None` for `unpack`.
    pub(super) changed: Option<Vec<String>>,
    pub(super) remarks: Remarks,
}

impl Summary {
    pub(super) fn tell(&self, destination: &Destination, console: &mut Console) -> Result<()> {
        console.remarks(&self.remarks);
        let errors = self.remarks.mistakes.len();
        let wrote = wrote(self.files, &destination.output, errors);
        console.say(&match self.changed.as_deref() {
            None => format!("{wrote}."),
            Some(_) if errors > 0 => format!("Stopped by {}.", counted(errors, "error")),
            Some([]) => format!("{wrote}. Nothing has been changed."),
            Some(few) if few.len() <= 3 => format!("{wrote}. Changed: {}.", few.join(", ")),
            Some(many) => format!("{wrote}, with {}.", counted(many.len(), "change")),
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
