//! One disc, in every form in which people have it.

use std::collections::BTreeMap;

use vestige_asset::{Pcm, Sound, Source, Timestamp};
use vestige_formats::media::{cue, wav};
use vestige_vfs::disc::write::Disc;

use crate::support::{Scratch, data, hash, zip_of};

type Files = BTreeMap<String, Vec<u8>>;

fn disc() -> Disc {
    let tone =
        (0..5 * 588).flat_map(|at| [(((at as f32 * 0.05).sin() * 9000.0) as i16).to_le_bytes(); 2]);
    let mut files: Vec<(String, Source)> =
        (0..80).map(|n| (format!("MANY/FILE{n}.DAT"), vec![n; n.into()].into())).collect();
    files.push(("A/B/NOEXT".into(), vec![7; 5000].into()));
    let audio = vec![Sound::new(Pcm::CD, tone.flatten().collect::<Vec<u8>>().into())];
    Disc { label: "TEST".into(), date: Timestamp::from_unix(800_000_000).unwrap(), files, audio }
}

/// The image, and the text of its sheet.
fn raw(name: &str) -> (Vec<u8>, String) {
    let mut image = Vec::new();
    let sheet = cue::write(&disc().write_raw(name, &mut image).unwrap());
    (image, sheet)
}

fn wanted(with_audio: bool) -> Files {
    let disc = disc();
    let track =
        with_audio.then(|| ("Track 02.wav".to_owned(), wav::write(&disc.audio[0]).unwrap()));
    disc.files
        .into_iter()
        .chain(track)
        .map(|(name, bytes)| (name, bytes.all().unwrap().to_vec()))
        .collect()
}

#[track_caller]
fn extracted(scratch: &Scratch, path: &str) -> Files {
    let out = format!("out-{}", hash(path));
    scratch.ok(&["extract", path, "--raw", "-o", &out]);
    scratch.files(&out)
}

#[test]
fn every_way_of_keeping_sectors_is_found_by_content() {
    let iso = disc().iso().unwrap().all().unwrap().to_vec();
    let wrapped = |before: usize, after: usize| -> Vec<u8> {
        iso.chunks(2048)
            .flat_map(|sector| [&vec![1; before], sector, &vec![2; after]].concat())
            .collect()
    };
    let behind = |header: usize| [&vec![9; header], &iso[..]].concat();
    for image in [
        iso.clone(),
        wrapped(16, 288),
        wrapped(24, 280),
        wrapped(8, 280),
        wrapped(16, 384),
        behind(64),
        behind(307_200),
    ] {
        assert!(extracted(Scratch::new().put("disc.xyz", image), "disc.xyz") == wanted(false));
    }
}

#[test]
fn an_image_finds_its_sheet_and_a_folder_shows_the_disc_once() {
    let (scratch, (image, sheet)) = (Scratch::new(), raw("GAME.GOG"));
    scratch.put("game/GAME.GOG", &image).put("game/GAME.DAT", &sheet);
    scratch.put("game.zip", zip_of(&[("GAME.GOG", &image[..]), ("GAME.DAT", sheet.as_bytes())]));
    for path in ["game/GAME.GOG", "GAME/game.dat", "game.zip/game.gog"] {
        assert!(extracted(&scratch, path) == wanted(true), "{path}");
    }
    for path in ["game", "game.zip"] {
        let entries = scratch.json(&["ls", path])["entries"].clone();
        assert_eq!((entries.as_array().unwrap().len(), &entries[0]["format"]), (1, &"cue".into()));
        assert_eq!(
            extracted(&scratch, path).into_keys().collect::<Vec<_>>(),
            ["GAME.DAT", "GAME.GOG"]
        );
    }
    let written =
        scratch.path(&format!("out-{}/A/B/NOEXT", hash("game/GAME.GOG"))).metadata().unwrap();
    assert_eq!(Timestamp::from_system(written.modified().unwrap()), Some(disc().date));
}

#[test]
fn a_stale_or_garbled_file_name_still_finds_the_image() {
    let (image, sheet) = raw("NAME");
    let (before, after) = sheet.split_once("NAME").unwrap();
    for (written, actual) in [
        (&b"Caf\xe9.bin"[..], "CAFÉ.BIN"),
        (b"Caf\x82.bin", "Café.bin"),
        (b"Caf?.bin", "Café.bin"),
        ("Café.bin".as_bytes(), "Cafe\u{301}.bin"),
        (b"D:\\rips\\old.bin", "old.bin"),
        (b"../../old.bin", "old.bin"),
        (b"sub\\old.bin", "Sub/old.bin"),
        (b"old.bin", "old.img"),
        (b"old.bin", "sheet.bin"),
    ] {
        let scratch = Scratch::new();
        scratch
            .put("sheet.cue", [before.as_bytes(), written, after.as_bytes()].concat())
            .put(actual, &image);
        assert!(extracted(&scratch, "sheet.cue") == wanted(true), "{actual}");
    }
}

#[test]
fn audio_is_the_same_from_any_kind_of_file() {
    let samples = disc().audio.remove(0).samples;
    let iso = disc().iso().unwrap().all().unwrap().to_vec();
    let two_files = |kind: &str| {
        format!(
            "FILE a.iso BINARY\nTRACK 1 MODE1/2048\nINDEX 1 0:0:0\nFILE b {kind}\nTRACK 2 AUDIO\nINDEX 1 0:0:0"
        )
    };
    let one_file = format!(
        "FILE b BINARY\nTRACK 1 MODE1/2048\nINDEX 1 0:0:0\nTRACK 2 AUDIO\nINDEX 1 {}",
        cue::clock(iso.len() as u32 / 2048)
    );
    for (sheet, track) in [
        (two_files("BINARY"), samples.clone()),
        (two_files("MOTOROLA"), samples.swap_pairs()),
        (two_files("BINARY"), samples.swap_pairs()),
        (two_files("MP3"), wav::write(&disc().audio[0]).unwrap()),
        (one_file, Source::join([iso.clone().into(), samples.clone()])),
    ] {
        let scratch = Scratch::new();
        scratch.put("a.iso", &iso).put("b", track.all().unwrap()).put("disc.cue", &sheet);
        assert!(extracted(&scratch, "disc.cue") == wanted(true), "{sheet}");
    }
}

#[test]
fn a_coded_track_is_decoded_and_a_missing_one_costs_only_itself() {
    let scratch = Scratch::new();
    let sheet = "FILE a.gog BINARY\nTRACK 1 MODE1/2352\nINDEX 1 0:0:0\nFILE b.wav WAVE\nTRACK 2 AUDIO\nINDEX 1 0:0:0\n\
                 FILE c.ogg MP3\nTRACK 3 AUDIO\nINDEX 1 0:0:0\nFILE a.ogg MP3\nTRACK 4 AUDIO\nINDEX 1 0:0:0";
    scratch
        .put("a.dat", sheet)
        .put("a.gog", raw("").0)
        .put("b.flac", data("packed/tone.flac"))
        .put("c.ogg", data("packed/tone.ogg"));
    let said = scratch.messages(&["extract", "a.dat", "--raw", "-o", "out"], 1);
    assert!(said.contains("a.dat/Track 04.wav: not found (cue): the sheet names a.ogg"), "{said}");
    let files = scratch.files("out");
    assert_eq!(hash(&files["Track 02.wav"]), "6ae06c1b562164ea", "the WAV that went into flac");
    assert_eq!(files["Track 03.wav"].len(), files["Track 02.wav"].len());
    assert_eq!(files["A/B/NOEXT"], [7; 5000]);
}

#[test]
fn a_chd_gives_what_went_into_chdman() {
    let files = extracted(Scratch::new().put("disc", data("packed/two-tracks.chd")), "disc");
    let hashes: Vec<String> =
        files.iter().map(|(name, bytes)| format!("{name} {}", hash(bytes))).collect();
    assert_eq!(hashes, ["README.TXT 938137f16e73c941", "Track 02.wav a70bdabd14319127"]);
}

#[test]
fn where_the_sheet_is_wrong_about_the_data_track_the_image_is_believed() {
    let (image, sheet) = raw("a.bin");
    for (image, sheet) in [
        ([&[9; 64], &image[..]].concat(), sheet.clone()),
        (image.clone(), sheet.replace("MODE1/2352", "MODE1/2048")),
        (image.clone(), sheet.replace("00:00:00", "00:00:09")),
    ] {
        assert!(
            extracted(Scratch::new().put("a.bin", image).put("a.cue", &sheet), "a.bin")
                == wanted(true),
            "{sheet}"
        );
    }
    let data_only = &sheet[..sheet.find("  TRACK 02").unwrap()];
    let said =
        Scratch::new().put("a.bin", &image).put("a.cue", data_only).messages(&["ls", "a.cue"], 0);
    assert!(said.contains("audio follows the data"), "{said}");
}

#[test]
fn a_copy_of_the_sheet_is_no_second_disc_and_a_track_file_is_never_overwritten() {
    let sheet = "FILE a.bin BINARY\nTRACK 1 MODE1/2048\nFILE \"Track 02.wav\" WAVE\nTRACK 2 AUDIO\nINDEX 1 0:0:1";
    let track = wanted(true).remove("Track 02.wav").unwrap();
    let scratch = Scratch::new();
    scratch
        .put("a.bin", disc().iso().unwrap().all().unwrap())
        .put("a.cue", sheet)
        .put("a.dat", sheet)
        .put("Track 02.wav", &track);
    assert_eq!(scratch.json(&["ls", "."])["entries"].as_array().unwrap().len(), 1);
    assert!(
        scratch
            .messages(&["extract", "a.bin", "-o", ".", "--force"], 1)
            .contains("this is the input")
    );
    assert!(scratch.files("")["Track 02.wav"] == track);
}
