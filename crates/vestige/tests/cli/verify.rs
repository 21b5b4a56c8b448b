//! `vestige verify`.

use serde_json::{Value, json};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::media::voc;

use crate::support::{Scratch, data, hash, zip_of};

const SECRET: &str = "words from a game";

fn game() -> Scratch {
    let sound = Item::stored(voc::write(11_025, &[128; 100]).unwrap());
    let items = [sound.clone(), Item::stored(SECRET), sound].map(Slot::from);
    let scratch = Scratch::new();
    scratch.put("private/game/THINGS.HQR", hqr::write(&items).unwrap());
    scratch
        .put("private/game/TIMECO.EXE", SECRET)
        .put("private/game/A.ACF", data("movies/mono.acf"));
    scratch
}

/// The status and the report.
fn verify(scratch: &Scratch, flags: &[&str]) -> (i32, String) {
    let path = scratch.path("private/game");
    let output = scratch.command(&["verify", path.to_str().unwrap()]).args(flags).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn counts(report: &Value, format: &str) -> Value {
    let row = report["formats"].as_array().unwrap().iter().find(|row| row["format"] == format);
    row.map_or(Value::Null, |row| json!([row["decoded"], row["failed"], row["not_read"]]))
}

#[test]
fn a_whole_game_passes_though_files_are_missing() {
    let scratch = game();
    let before = scratch.files("");
    let report = scratch.json(&["verify", "private/game"]);
    assert_eq!(scratch.files(""), before);
    assert_eq!(report["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(json!([report["game"], report["edition"]]), json!(["time-commando", null]));
    assert_eq!(report["games"][0]["missing"][0], "RESSOURC.HQR");
    assert!(
        report["games"][0]["unrecorded"][0]["sha256"].as_str().unwrap().starts_with(&hash(SECRET))
    );
    let table = ["acf", "hqr", "voc", "unknown"].map(|format| counts(&report, format));
    assert_eq!(json!(table), json!([[1, 0, 0], [1, 0, 0], [2, 0, 0], [0, 0, 2]]));
    assert_eq!(
        report["unknown"][1],
        json!({ "path": "THINGS.HQR", "count": 1, "examples": ["1"] })
    );
}

#[test]
fn the_report_is_the_same_every_time_and_safe_to_share() {
    let scratch = game();
    scratch.put("private/game/BAD.HQR", SECRET);
    for (name, image) in [("a.cue", r"C:\private files\A.BIN"), ("b.cue", "/home/private/B.BIN")] {
        let sheet = format!("FILE \"{image}\" BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:00:00\n");
        scratch.put(&format!("private/game/{name}"), sheet);
    }
    for flags in [&[][..], &["--json"]] {
        let (status, report) = verify(&scratch, flags);
        assert_eq!((status, &report), (1, &verify(&scratch, flags).1));
        assert!(report.contains("BAD.HQR") && report.contains(&hash(SECRET)), "{report}");
        assert!(report.contains(" A.BIN") && report.contains(" B.BIN"), "{report}");
        assert!(!report.contains("private") && !report.contains("words"), "{report}");
    }
}

#[test]
fn damage_that_only_decoding_shows_is_found() {
    let scratch = game();
    let mut random = fastrand::Rng::with_seed(1);
    let mut archive = zip_of(&[("plain", (0..20_000).map(|_| random.u8(..)).collect::<Vec<_>>())]);
    archive[15_000] ^= 1;
    let mut movie = data("movies/mono.acf");
    let frame = movie.windows(8).position(|tag| tag == b"KeyFrame").unwrap();
    movie[frame + 12..][..4].fill(0x7F);
    scratch.put("private/game/B.ACF", movie).put("private/game/C.ZIP", archive);
    scratch.ok(&["info", "private/game/B.ACF"]);
    let (status, report) = verify(&scratch, &["--json"]);
    let report: Value = serde_json::from_str(&report).unwrap();
    let paths: Vec<_> =
        report["errors"].as_array().unwrap().iter().map(|one| &one["path"]).collect();
    assert_eq!(json!([status, paths]), json!([1, ["B.ACF", "C.ZIP/plain"]]));
    assert_eq!(counts(&report, "acf"), json!([1, 1, 0]));
}

#[test]
fn a_lone_file_of_no_known_format_is_refused() {
    assert!(game().messages(&["verify", "private/game/TIMECO.EXE"], 1).contains("unknown format"));
}

#[test]
fn the_built_in_disc_is_whole_and_holds_only_its_two_games() {
    let report = Scratch::new().json(&["verify", "demo:"]);
    let games = Vec::from_iter(report["games"].as_array().unwrap().iter().map(|it| &it["game"]));
    assert_eq!(json!([games, counts(&report, "acf")]), json!([["lba1", "lba2"], [2, 0, 0]]));
}
