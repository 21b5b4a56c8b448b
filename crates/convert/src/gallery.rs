//! A page for looking through what has been extracted. It works from disk, with no network.
//!
//! The page holds a list, from which its script builds only the tiles that are on show.

use std::collections::BTreeMap;
use std::fmt::Write;

use sha2::{Digest, Sha256};
use vestige_asset::{Fields, json, text};

use crate::gltf::base64;
use crate::{Record, Report};

/// `title` and every name come from media, and stay text.
pub(crate) fn page(title: &str, report: &Report) -> String {
    let mut folders: BTreeMap<&str, Vec<&Record>> = BTreeMap::new();
    for record in report.records.iter().filter(|record| !record.outputs.is_empty()) {
        folders.entry(split(&record.path).0).or_default().push(record);
    }
    let data = folders.iter().map(|(folder, records)| {
        let items: Vec<String> = records.iter().map(|it| item(title, it).to_string()).collect();
        format!(r#"{{"path":{},"items":[{}]}}"#, json!(visible(folder)), items.join(","))
    });
    // A browser hashes these after it has made their line ends plain.
    let [style, script] = [include_str!("gallery/style.css"), include_str!("gallery/script.js")]
        .map(|source| source.replace("\r\n", "\n"));
    format!(
        include_str!("gallery/page.html"),
        title = escape(title),
        files = report.files_written(),
        errors = errors(report),
        places = places(report),
        // Without a `<`, nothing can end the element that holds the data.
        data = format!("[{}]", data.collect::<Vec<_>>().join(",")).replace('<', "\\u003c"),
        style_hash = base64(&Sha256::digest(&style)),
        script_hash = base64(&Sha256::digest(&script)),
        style = style,
        script = script,
    )
}

/// The script's `Item`.
fn item(top: &str, record: &Record) -> Fields {
    let name = if record.path == "." { top } else { split(&record.path).1 };
    // A backdrop has a file of engine data for every frame, so their folder stands for them.
    let places = record.outputs.iter().map(|place| match split(place.as_str()) {
        (folder, name) if folder.ends_with(".chunks") && name.ends_with(".bin") => folder,
        _ => place.as_str(),
    });
    let mut places: Vec<&str> = places.collect();
    places.dedup();
    let title = record.title.as_deref().unwrap_or_default();
    json!([visible(name), visible(title), record.format, places])
}

fn errors(report: &Report) -> String {
    let lines = report.records.iter().flat_map(|record| {
        let errors = record.errors.iter();
        errors.map(|error| format!("<li>{}: {}\n", escape(&record.path), escape(error.message())))
    });
    let lines: Vec<String> = lines.collect();
    if lines.is_empty() {
        return String::new();
    }
    format!(
        "<details class=\"errors\"><summary>Errors <small>{}</small></summary><ul>\n{}</ul></details>",
        lines.len(),
        lines.concat()
    )
}

/// Links to the folders that have files, for a browser that runs no scripts.
fn places(report: &Report) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for place in report.records.iter().flat_map(|record| &record.outputs) {
        *counts.entry(split(place.as_str()).0).or_default() += 1;
    }
    let link = |(folder, count): (&str, usize)| {
        let folder = if folder.is_empty() { "." } else { folder };
        format!("<li><a href=\"{}/\">{}/</a> <small>{count}</small>\n", url(folder), escape(folder))
    };
    counts.into_iter().map(link).collect()
}

fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// With the characters spelt out that would hide or reorder text.
fn visible(untrusted: &str) -> String {
    untrusted.chars().fold(String::new(), |mut shown, c| {
        if text::is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
        shown
    })
}

fn escape(untrusted: &str) -> String {
    visible(untrusted).chars().fold(String::new(), |mut safe, c| {
        match c {
            '<' | '>' | '&' | '"' | '\'' => write!(safe, "&#{};", u32::from(c)).unwrap_or_default(),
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
