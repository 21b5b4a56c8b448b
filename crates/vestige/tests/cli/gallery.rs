//! The manifest and the gallery that come with an extraction.

use std::io::Cursor;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{Scratch, data, zip_of};

fn entry<'a>(report: &'a Value, path: &str) -> &'a Value {
    report["entries"].as_array().unwrap().iter().find(|entry| entry["path"] == path).unwrap()
}

fn page(scratch: &Scratch) -> String {
    scratch.text("out/index.html")
}

/// What the page's script is given.
fn listed(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

#[test]
fn the_manifest_has_the_hash_of_every_file_as_its_container_gives_it() {
    let packed = data("media/rnc/zeros.rnc1");
    let inner = zip_of(&[("c", "words")]);
    let outer = zip_of(&[("folder/a", &packed), ("b.zip", &inner)]);
    let scratch = Scratch::new();
    scratch.put("in.zip", &outer).ok(&["extract", "in.zip", "-o", "out"]);
    let manifest = serde_json::from_slice(&scratch.files("out")["manifest.json"]).unwrap();
    let files =
        [(".", &outer[..]), ("folder/a", &packed), ("b.zip", &inner), ("b.zip/c", b"words")];
    for (path, bytes) in files {
        assert_eq!(entry(&manifest, path)["sha256"], format!("{:x}", Sha256::digest(bytes)));
    }
    assert!(entry(&manifest, "folder").get("sha256").is_none());
    let raw = scratch.json(&["extract", "in.zip", "--raw", "-o", "raw"]);
    assert!(!raw.to_string().contains("sha256"));
}

#[test]
fn a_movies_preview_moves_and_loops() {
    let scratch = Scratch::new();
    scratch.put("a.acf", data("movies/scene.acf")).ok(&["extract", "a.acf", "-o", "out"]);
    let file = Cursor::new(scratch.files("out").remove("a.png").unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();
    let animation = reader.info().animation_control.unwrap();
    assert!(animation.num_frames > 1 && animation.num_plays == 0 && reader.info().width == 160);
}

#[test]
fn names_stay_text_and_folders_are_listed_without_scripts() {
    let name = "<!--<script>{data}";
    let scratch = Scratch::new();
    scratch.put("in.zip", zip_of(&[(&format!("a b/{name}"), "words")]));
    scratch.ok(&["extract", "in.zip", "-o", "out"]);
    let page = page(&scratch);
    assert_eq!(listed(&page)[0]["items"][0][0], name);
    assert!(!page.contains(name) && page.contains(r#"<a href="a%20b/">a b/</a>"#), "{page}");
}

#[test]
fn pictures_without_a_palette_say_so_but_fonts_do_not() {
    let scratch = Scratch::new();
    scratch.put("in/Wall02.VGM", data("captive-assets/vgm/Wall02.VGM"));
    scratch.put("in/1Sample.FNT", data("captive-assets/fnt/1Sample.FNT")).put("a.pal", [99; 768]);
    let is_noted =
        |report, path| entry(report, path)["notes"].to_string().contains("no palette is");
    let grey = scratch.json(&["extract", "in", "-o", "grey"]);
    assert!(is_noted(&grey, "Wall02.VGM") && !is_noted(&grey, "1Sample.FNT"));
    let coloured = scratch.json(&["extract", "in", "-o", "out", "--palette", "a.pal"]);
    assert!(!is_noted(&coloured, "Wall02.VGM"));
}

#[test]
fn a_tune_of_captives_has_its_category_as_a_title() {
    let tune = b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0b\0\x90\x3c\x7f\x60\x3c\0\0\xff\x2f\0";
    let scratch = Scratch::new();
    let report =
        scratch.put("in/BATT1.MID", tune).json(&["extract", "in", "-o", "out", "--synth", "fm"]);
    assert_eq!(entry(&report, "BATT1.MID")["title"], "combat");
    assert_eq!(listed(&page(&scratch))[0]["items"][0][1], "combat");
}
