//! A glTF file, from any editor, as a model: one mesh at rest, and joints that are not turned.

mod clips;
mod data;
mod meshes;
mod tree;

use data::Data;
use tree::Tree;
use vestige_asset::{Error, Fields, Model, Modelled, Result};

/// The half of a file that is read, besides its skeleton.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Shape,
    Motion,
}

/// Takes text or binary. `beside` gives the buffer that is a file of its own.
pub(crate) fn read<'a>(
    file: &'a [u8],
    beside: &dyn Fn() -> Result<&'a [u8]>,
    wanted: Wanted,
) -> Result<Modelled> {
    let data = Data::open(file, beside)?;
    let tree = Tree::read(&data)?;
    let model = Model { joints: tree.joints(), parts: tree.parts(), ..Model::default() };
    let mut found = Modelled { model, ..Modelled::default() };
    match wanted {
        Wanted::Shape => meshes::read(&data, &tree, &mut found)?,
        Wanted::Motion => found.model.clips = clips::read(&data, &tree, &mut found.notes)?,
    }
    Ok(found)
}

/// For what no editor would have written.
fn malformed(wanted: impl std::fmt::Display) -> Error {
    Error::mistake(format!("expected {wanted}")).advise("Export it again as glTF 2.0")
}

/// A list that is left out is an empty one.
fn list(fields: &Fields) -> &[Fields] {
    fields.as_array().map_or(&[], Vec::as_slice)
}

fn index(fields: &Fields) -> Option<usize> {
    fields.as_u64()?.try_into().ok()
}

fn name(fields: &Fields) -> String {
    fields["name"]
        .as_str()
        .unwrap_or_default()
        .chars()
        .filter(|&c| !vestige_asset::text::is_control(c))
        .collect()
}

/// The `N` numbers under `key`, if it is there.
fn numbers<const N: usize>(fields: &Fields, key: &str) -> Result<Option<[f32; N]>> {
    let read = |given: &Fields| {
        let number = |it: &Fields| it.as_f64().map(|it| it as f32).filter(|it| it.is_finite());
        list(given).iter().map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    fields
        .get(key)
        .map(|given| read(given).ok_or_else(|| malformed(format!("{N} numbers as `{key}`"))))
        .transpose()
}
