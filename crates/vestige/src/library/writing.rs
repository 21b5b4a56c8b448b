//! Writing an item in open formats.

use std::path::{Path, PathBuf};

use vestige_asset as asset;
use vestige_convert::{Mode, Options, Target, extract};
use vestige_store::{Existing, Output, Stop};

use super::error::{Error, Result};
use super::item::Item;

/// What came of writing an item. One bad entry costs only that entry.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Written {
    /// What the item and its entries became, in the order of the tree.
    pub files: Vec<PathBuf>,
    /// Each entry that was damaged, or could not be written.
    pub errors: Vec<Error>,
}

impl Item {
    /// Writes it into `folder` in one format, as `vestige export` does: `png`, `wav`, `mid`, `avi`,
    /// `gltf`, `glb`, `txt`, `json` or `bin`. Of a container, all that can become that format.
    ///
    /// No file is replaced, and none is left half written. `folder` may not be inside a folder that
    /// was opened.
    pub fn export(&self, format: &str, folder: impl AsRef<Path>) -> Result<Written> {
        let target = Target::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(format));
        let target = target.ok_or_else(|| {
            let advice = format!("Choose from {}", Target::ALL.map(Target::id).join(", "));
            Error(asset::Error::mistake(format!("nothing is written as `{format}`")).advise(advice))
        })?;
        self.write(Mode::Only(target), folder.as_ref()).map_err(Error)
    }

    /// Writes everything in it, at every depth, with a manifest and a gallery, as `vestige extract`
    /// does. It takes the same care as [`Item::export`].
    pub fn extract(&self, folder: impl AsRef<Path>) -> Result<Written> {
        self.write(Mode::Everything, folder.as_ref()).map_err(Error)
    }

    fn write(&self, mode: Mode, folder: &Path) -> asset::Result<Written> {
        let mut output = Output::new(folder, Existing::Refuse, Stop::default());
        // The item has been listed already, so its own output could not be hidden from it.
        self.host_paths.iter().try_for_each(|path| output.keep_out_of(path, "what is read"))?;
        let report = extract(&self.thing, mode, &Options::default(), &output, &())?;
        let places = report.records.iter().flat_map(|record| &record.outputs);
        Ok(Written {
            files: places.map(|place| folder.join(place.as_str())).collect(),
            errors: report.errors().cloned().map(Error).collect(),
        })
    }
}
