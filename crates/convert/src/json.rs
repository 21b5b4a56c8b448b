//! Indented JSON in which a row of a table keeps to one line, and no character can steer a terminal.

use vestige_asset::Fields;
use vestige_asset::text::is_control;

/// `value` as such text.
pub fn json_text(value: &Fields) -> String {
    let mut text = Text::default();
    text.value(value, Some(0));
    text.finish()
}

/// The object `head` with `rows` under one more key. Only one row is held at a time.
pub(crate) fn table_text(
    head: &Fields,
    key: &str,
    rows: impl IntoIterator<Item = Fields>,
) -> String {
    let mut text = Text(vec![b'{']);
    for (key, value) in head.as_object().into_iter().flatten() {
        text.line(1);
        text.key(key);
        text.value(value, Some(1));
        text.0.push(b',');
    }
    text.line(1);
    text.key(key);
    text.list(*b"[]", rows, Some(1), |text, row| text.value(&row, Some(2)));
    text.0.extend(b"\n}");
    text.finish()
}

#[derive(Default)]
struct Text(Vec<u8>);

impl Text {
    /// `depth` is `None` inside something that keeps to one line.
    fn value(&mut self, value: &Fields, depth: Option<usize>) {
        let depth = depth.filter(|&depth| depth == 0 || holds_objects(value));
        let inner = depth.map(|depth| depth + 1);
        match value {
            Fields::Array(items) => {
                self.list(*b"[]", items, depth, |text, item| text.value(item, inner));
            }
            Fields::Object(items) => self.list(*b"{}", items, depth, |text, (key, item)| {
                text.key(key);
                text.value(item, inner);
            }),
            Fields::String(string) => self.string(string),
            scalar => serde_json::to_writer(&mut self.0, scalar).expect("memory takes any value"),
        }
    }

    fn list<T>(
        &mut self,
        [open, close]: [u8; 2],
        items: impl IntoIterator<Item = T>,
        depth: Option<usize>,
        write: impl Fn(&mut Self, T),
    ) {
        self.0.push(open);
        let mut is_empty = true;
        for item in items {
            match (std::mem::take(&mut is_empty), depth) {
                (true, None) => {}
                (false, None) => self.0.extend(b", "),
                (is_first, Some(depth)) => {
                    self.0.extend((!is_first).then_some(b','));
                    self.line(depth + 1);
                }
            }
            write(self, item);
        }
        if let (false, Some(depth)) = (is_empty, depth) {
            self.line(depth);
        }
        self.0.push(close);
    }

    fn line(&mut self, depth: usize) {
        self.0.push(b'\n');
        self.0.resize(self.0.len() + 2 * depth, b' ');
    }

    fn key(&mut self, key: &str) {
        self.string(key);
        self.0.extend(b": ");
    }

    fn string(&mut self, string: &str) {
        // A fold has no early exit, so it goes through a model's megabytes of base64 in vectors.
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) & (byte != b'"') & (byte != b'\\');
        if string.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            [b"\"", string.as_bytes(), b"\""].iter().for_each(|part| self.0.extend(*part));
            return;
        }
        for c in Fields::from(string).to_string().chars() {
            match is_control(c) {
                true => self.0.extend(format!("\\u{:04x}", u32::from(c)).bytes()),
                false => self.0.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
    }

    fn finish(mut self) -> String {
        self.0.push(b'\n');
        String::from_utf8(self.0).expect("it is made of whole characters")
    }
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
    use vestige_asset::json;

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
        let head = json!({ "name": value["name"], "none": [] });
        assert_eq!(table_text(&head, "rows", [value["rows"][0].clone()]), wanted);
    }
}
