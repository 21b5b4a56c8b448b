//! The JSON that other programs rely on. Keys are only ever added.

use vestige_asset::{Asset, Content, Error, Fields, json};
use vestige_catalog::Thing;

/// What `info --json` prints for `thing`, which it calls `path`.
pub fn describe(thing: &Thing, path: &str) -> Fields {
    let mut all = json!({ "format": thing.format_id(), "path": path });
    if let Some(title) = thing.title() {
        all["title"] = title.into();
    }
    if let Some(size) = thing.node.size() {
        all["size"] = size.into();
    }
    if let Some(modified) = thing.node.recorded_date() {
        all["modified"] = modified.to_string().into();
    }
    if let Content::Link(target) = thing.node.content() {
        all["target"] = target.as_str().into();
    }
    if !thing.packing.is_empty() {
        let layers = thing
            .packing
            .iter()
            .map(|layer| merge(json!({ "format": layer.format.id }), layer.fields.clone()));
        all["packing"] = layers.collect();
    }
    let mut all = merge(all, thing.fields());
    if !thing.notes().is_empty() {
        all["notes"] = thing.notes().into();
    }
    all
}

/// The same with every structure in full, and nothing that depends on where the file is.
pub fn describe_in_full(thing: &Thing) -> Fields {
    let summary = merge(json!({ "format": thing.format_id() }), thing.fields());
    let notes =
        if thing.notes().is_empty() { json!({}) } else { json!({ "notes": thing.notes() }) };
    let all = thing.parts().iter().fold(summary, |all, part| match part {
        Asset::Data(describe) => merge(all, describe()),
        _ => all,
    });
    merge(all, notes)
}

/// An error, for a program to read.
pub fn error_fields(error: &Error) -> Fields {
    json!({
        "kind": error.kind().id(),
        "format": error.format(),
        "offset": error.offset(),
        "message": error.message(),
        "advice": error.advice(),
    })
}

/// The keys of `first`, then those of `second` that it lacks.
pub(crate) fn merge(mut first: Fields, second: Fields) -> Fields {
    if let (Fields::Object(first), Fields::Object(second)) = (&mut first, second) {
        for (key, value) in second {
            first.entry(key).or_insert(value);
        }
    }
    first
}
