//! Songs, and the choice of the instruments that play them.

use serde_json::Value;
use vestige_formats::captive::adlib;
use vestige_formats::media::midi::Midi;
use vestige_formats::media::{wav, xmi};

use crate::support::Scratch;

/// Half a second of middle C.
const MIDI: &[u8] =
    b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0b\0\x90\x3c\x7f\x60\x3c\0\0\xff\x2f\0";
/// Patch 0 as a pure tone.
const TIMBRES: &[u8] = b"\0\0\x08\0\0\0\xff\xff\x0e\0\0\0\0\0\0\0\0\x21\0\xf0\x0f\0";

fn instruments<'a>(report: &'a Value, path: &str) -> &'a Value {
    let entries = report["entries"].as_array().unwrap();
    &entries.iter().find(|entry| entry["path"] == path).unwrap()["instruments"]
}

#[test]
fn songs_become_notes_and_sound_on_the_instruments_that_they_were_made_for() {
    let xmidi = xmi::write(&Midi::read(MIDI).unwrap().songs).unwrap();
    let scratch = Scratch::new();
    scratch.put("in/game/sample.ad", TIMBRES).put("in/game/music/A.XMI", &xmidi);
    scratch.put("in/game/BATT1.MID", MIDI).put("in/B.XMI", &xmidi);
    let report = scratch.json(&["extract", "in", "-o", "out", "--synth", "fm"]);
    assert_eq!(instruments(&report, "game/music/A.XMI"), "the game's FM patches in sample.ad");
    assert_eq!(instruments(&report, "game/BATT1.MID"), "vestige's own FM patches");
    let files = scratch.files("out");
    assert_eq!(files["B.mid"], files["game/music/A.mid"]);
    assert!(
        files["B.wav"] == files["game/BATT1.wav"] && files["B.wav"] != files["game/music/A.wav"]
    );
    assert_eq!(wav::sound(&files["B.wav"].clone().into()).unwrap().fields()["seconds"], 2.5);
    assert_eq!(scratch.json(&["info", "in/game/BATT1.MID"])["category"], "combat");
    assert_eq!(scratch.json(&["info", "in/game/sample.ad"])["format"], "miles-timbres");
}

#[test]
fn a_soundfont_that_cannot_be_read_stops_the_run_before_it_writes() {
    let scratch = Scratch::new();
    scratch.put("a.mid", MIDI).put("bad.sf2", "words");
    let call = ["export", "a.mid", "-f", "wav", "-o", "out", "--soundfont", "bad.sf2"];
    assert!(scratch.messages(&call, 1).contains("bad.sf2"));
    assert!(scratch.files("out").is_empty());
}

#[test]
fn a_damaged_song_is_kept_beside_what_could_be_read_of_it() {
    let scratch = Scratch::new();
    scratch
        .put("A.MID", &MIDI[..28])
        .messages(&["extract", "A.MID", "-o", "out", "--synth", "fm"], 1);
    let files = scratch.files("out");
    assert_eq!(files["A.original"], MIDI[..28]);
    assert!(Midi::read(&files["A.mid"]).unwrap().faults.is_empty());
}

#[test]
fn captives_driver_gives_every_effect_and_patch() {
    let mut driver = vec![0; adlib::SIZE];
    driver[adlib::SEQUENCES..][..5].copy_from_slice(b"\xffpend");
    let scratch = Scratch::new();
    let report = scratch.put("CAP_A.BIN", driver).json(&["extract", "CAP_A.BIN", "-o", "out"]);
    assert_eq!(report["format"], "captive-adlib");
    let files = scratch.files("out");
    assert_eq!(files.keys().filter(|name| name.ends_with(".wav")).count(), 42 + 27);
    let described: Value = serde_json::from_slice(&files["CAP_A.json"]).unwrap();
    assert_eq!(described["patches"][26]["sound"], 68);
}
