//! A page for looking through what has been extracted. It needs no script and no network.

use std::collections::BTreeMap;
use std::fmt::Write;

use vestige_asset::text;

use crate::{Record, Report};

/// Folders start closed when there is more than this to show.
const SHOWN_AT_ONCE: usize = 300;

const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<style>
body { margin: 2rem; background: #17141f; color: #ddd8e6; font: 15px/1.4 system-ui, sans-serif }
a { color: #ffd07f; text-decoration: none }
a:hover { text-decoration: underline }
summary { padding: .5rem 0; border-top: 1px solid #332d45; cursor: pointer; font-weight: 600 }
small { color: #968fa8; font-weight: 400 }
.items { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: .75rem; align-items: start; margin-bottom: 1rem }
figure { margin: 0; padding: .5rem; border-radius: 6px; background: #231e30; overflow-wrap: anywhere }
.pictures { display: flex; flex-wrap: wrap; gap: 4px; justify-content: center; align-items: center; max-height: 14rem; overflow: auto; background: #3a3450 }
img { display: block; max-width: 100%; max-height: 14rem; image-rendering: pixelated }
audio { width: 100%; height: 2rem }
.errors { color: #ff9c8f }
</style>
"#;

/// `title` and every name come from media, and stay text.
pub(crate) fn page(title: &str, report: &Report) -> String {
    let mut folders: BTreeMap<&str, Vec<&Record>> = BTreeMap::new();
    for record in report.records.iter().filter(|record| !record.outputs.is_empty()) {
        folders.entry(split(&record.path).0).or_default().push(record);
    }
    let title = escape(title);
    let mut page = format!("{HEAD}<title>{title}</title>\n<h1>{title}</h1>\n");
    page += &format!(
        "<p>{} files, all listed in <a href=\"manifest.json\">manifest.json</a>.</p>\n",
        report.files_written()
    );
    let errors = report
        .records
        .iter()
        .flat_map(|record| record.errors.iter().map(|error| (&record.path, error.message())));
    let errors: Vec<String> = errors
        .map(|(path, message)| format!("<li>{}: {}</li>\n", escape(path), escape(message)))
        .collect();
    if !errors.is_empty() {
        page += &format!(
            "<details class=\"errors\"><summary>Errors <small>{}</small></summary><ul>\n{}</ul></details>\n",
            errors.len(),
            errors.concat()
        );
    }
    let is_small = report.files_written() <= SHOWN_AT_ONCE;
    for (folder, records) in folders {
        let name = if folder.is_empty() { title.clone() } else { escape(folder) };
        let open = if is_small || (folder.is_empty() && records.len() <= SHOWN_AT_ONCE) {
            " open"
        } else {
            ""
        };
        page += &format!(
            "<details{open}><summary>{name} <small>{}</small></summary><div class=\"items\">\n",
            records.len()
        );
        page.extend(records.into_iter().map(figure));
        page += "</div></details>\n";
    }
    page
}

fn figure(record: &Record) -> String {
    let (mut pictures, mut sounds, mut links) = (String::new(), String::new(), Vec::new());
    let mut linked_folder = None;
    for place in record.outputs.iter().map(|place| place.as_str()) {
        let (url, (folder, name)) = (url(place), split(place));
        match text::split_extension(name).1.to_ascii_lowercase().as_str() {
            "png" | "gif" | "jpg" => {
                pictures +=
                    &format!("<a href=\"{url}\"><img loading=\"lazy\" alt=\"\" src=\"{url}\"></a>")
            }
            "wav" | "ogg" | "mp3" | "flac" => {
                sounds += &format!("<audio controls preload=\"none\" src=\"{url}\"></audio>")
            }
            // A backdrop has a file of engine data for every frame.
            "bin" if folder.ends_with(".chunks") => {
                links.extend(
                    linked_folder
                        .replace(folder)
                        .is_none()
                        .then(|| format!("<a href=\"{}\">chunks</a>", self::url(folder))),
                );
            }
            extension => {
                let label = if record.outputs.len() > 1 || record.format != "unknown" {
                    extension
                } else {
                    ""
                };
                links.push(format!(
                    "<a href=\"{url}\">{}</a>",
                    if label.is_empty() { "file".to_owned() } else { escape(label) }
                ));
            }
        }
    }
    if !pictures.is_empty() {
        pictures = format!("<div class=\"pictures\">{pictures}</div>");
    }
    let name = [split(&record.path).1, record.title.as_deref().unwrap_or_default()].join(" ");
    let (name, format) = (escape(name.trim_start_matches(". ").trim_end()), record.format);
    format!(
        "<figure>{pictures}{sounds}<figcaption>{name}<br><small>{format}</small> {}</figcaption></figure>\n",
        links.join(" ")
    )
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn escape(untrusted: &str) -> String {
    untrusted.chars().fold(String::new(), |mut safe, c| {
        match c {
            '<' | '>' | '&' | '"' | '\'' => write!(safe, "&#{};", u32::from(c)).unwrap_or_default(),
            _ if text::is_control(c) => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
        safe
    })
}

fn url(place: &str) -> String {
    place.bytes().fold(String::new(), |mut url, byte| {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'/' | b'.' | b'-' | b'_' | b'~' => {
                url.push(byte.into())
            }
            _ => write!(url, "%{byte:02X}").unwrap_or_default(),
        }
        url
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("<b a=\"'&\u{202e}"), "&#60;b a=&#34;&#39;&#38;\\u{202e}");
        assert_eq!(url("a b/#é%'.png"), "a%20b/%23%C3%A9%25%27.png");
    }
}
