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

/// Indented JSON in which a row of a table keeps to one line, and no character can steer a terminal.
pub fn json_text(value: &Fields) -> String {
    let mut text = String::new();
    write_value(&mut text, value, 0);
    text.push('\n');
    let is_hazard = |c: char| c != '\n' && vestige_asset::text::is_control(c);
    if !text.contains(is_hazard) {
        return text;
    }
    text.chars()
        .map(|c| if is_hazard(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect()
}

fn write_value(text: &mut String, value: &Fields, depth: usize) {
    let items: Vec<(Option<&String>, &Fields)> = match value {
        Fields::Array(items) => items.iter().map(|item| (None, item)).collect(),
        Fields::Object(items) => items.iter().map(|(key, item)| (Some(key), item)).collect(),
        scalar => return text.push_str(&scalar.to_string()),
    };
    let is_spread = !items.is_empty() && (depth == 0 || holds_objects(value));
    let break_line =
        |depth: usize| if is_spread { format!("\n{}", "  ".repeat(depth)) } else { String::new() };
    text.push(if value.is_array() { '[' } else { '{' });
    for (index, (key, item)) in items.into_iter().enumerate() {
        if index > 0 {
            text.push_str(if is_spread { "," } else { ", " });
        }
        text.push_str(&break_line(depth + 1));
        if let Some(key) = key {
            text.push_str(&format!("{}: ", json!(key)));
        }
        write_value(text, item, depth + 1);
    }
    text.push_str(&break_line(depth));
    text.push(if value.is_array() { ']' } else { '}' });
}

fn holds_objects(value: &Fields) -> bool {
    let is_or_holds = |item: &Fields| item.is_object() || holds_objects(item);
    match value {
        Fields::Array(items) => items.iter().any(is_or_holds),
        Fields::Object(items) => items.values().any(is_or_holds),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_keep_to_one_line_and_the_text_parses_back() {
        let value =
            json!({ "name": "a\u{9b}\n", "none": [], "rows": [{ "at": [1, 2], "b": null }] });
        let text = json_text(&value);
        let wanted = r#"{
  "name": "a\u009b\n",
  "none": [],
  "rows": [
    {"at": [1, 2], "b": null}
  ]
}
"#;
        assert_eq!(text, wanted);
        assert_eq!(serde_json::from_str::<Fields>(&text).unwrap(), value);
    }
}
