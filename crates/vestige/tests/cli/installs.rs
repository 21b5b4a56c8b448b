//! A store's install as one tree, and what `info` says of it.

use serde_json::{Value, json};
use vestige_asset::{Pcm, Sound, Source, Timestamp};
use vestige_formats::adeline::hqr::{self, Item};
use vestige_formats::media::cue;
use vestige_vfs::disc::write::Disc;

use crate::support::{Scratch, zip_of};

fn archive(text: &str) -> Vec<u8> {
    hqr::write(&[Item::stored(text).into()]).unwrap()
}

/// GOG's DOSBox copy of the second game, in `install`.
fn gog(install: &str) -> Scratch {
    let files = [
        ("README.TXT", b"read me".to_vec()),
        ("LBA2/MOON.ILE", hqr::write(&[hqr::Slot::Blank]).unwrap()),
        ("LBA2/SAME.HQR", archive("same")),
        ("LBA2/PATCHED.HQR", archive("old")),
        ("LBA2/VIDEO/CLIPS.HQR", archive("clip")),
        ("LBA2/VOX/LINES.TXT", b"lines".to_vec()),
    ];
    let disc = Disc {
        label: "LBA2".to_owned(),
        date: Timestamp::from_civil(1997, [1, 1, 0, 0, 0]).unwrap(),
        files: files.iter().map(|(path, bytes)| (path.to_string(), bytes.clone().into())).collect(),
        audio: vec![Sound::new(Pcm::CD, Source::repeat(1, 2352))],
    };
    let mut image = Vec::new();
    let sheet = cue::write(&disc.write_raw("LBA2.GOG", &mut image).unwrap());
    let (scratch, at) = (Scratch::new(), |name: &str| format!("{install}/{name}"));
    scratch
        .put(&at("LBA2.GOG"), image)
        .put(&at("LBA2.DAT"), sheet)
        .put(&at("moon.ile"), &files[1].1);
    scratch.put(&at("same.hqr"), archive("same")).put(&at("PATCHED.HQR"), archive("new"));
    std::fs::create_dir(scratch.path(&at("vox"))).unwrap();
    scratch
}

fn names(listing: &Value) -> Vec<&str> {
    listing["entries"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

/// What has been extracted to `out`, by the paths of the files that hold `bytes`.
fn holding(scratch: &Scratch, bytes: &str) -> Vec<String> {
    let files = scratch.files("out").into_iter();
    files.filter(|(_, other)| other == bytes.as_bytes()).map(|(path, _)| path).collect()
}

#[test]
fn loose_files_lie_over_the_disc() {
    let scratch = gog("game");
    let top = ["LBA2.DAT", "moon.ile", "PATCHED.HQR", "same.hqr", "Track 02.wav", "VIDEO", "vox"];
    assert_eq!(names(&scratch.json(&["ls", "game"])), top);
    assert_eq!(names(&scratch.json(&["ls", "game/VOX"])), ["LINES.TXT"]);
    for (path, wanted) in [
        ("game/PATCHED.HQR/0", "new"),
        ("game/video/clips.hqr/0", "clip"),
        ("game/VOX/LINES.TXT", "lines"),
        ("game/LBA2.DAT/LBA2/PATCHED.HQR/0", "old"),
        ("game/LBA2.GOG/LBA2/SAME.HQR/0", "same"),
    ] {
        assert_eq!(scratch.ok(&["cat", path]), wanted.as_bytes(), "{path}");
    }
    assert!(
        scratch.messages(&["cat", "game/VIDEO/NONE"], 1).contains("game/VIDEO/NONE: not found")
    );
}

#[test]
fn each_file_is_extracted_once_and_none_is_lost() {
    let scratch = gog("games/Speedrun");
    scratch.ok(&["extract", "games", "-o", "out"]);
    for (bytes, folder) in [
        ("same", "Speedrun/same.hqr/"),
        ("new", "Speedrun/PATCHED.HQR/"),
        ("old", "Speedrun/LBA2.DAT/LBA2/PATCHED.HQR/"),
        ("read me", "Speedrun/LBA2.DAT/"),
        ("lines", "Speedrun/vox/"),
    ] {
        let paths = holding(&scratch, bytes);
        assert!(paths.len() == 1 && paths[0].starts_with(folder), "{bytes}: {paths:?}");
    }
}

#[test]
fn raw_extraction_and_the_disc_alone_stay_as_stored() {
    let scratch = gog("game");
    scratch.ok(&["extract", "game", "--raw", "-o", "raw"]);
    assert_eq!(scratch.files("raw"), scratch.files("game"));
    scratch.ok(&["extract", "game/LBA2.GOG", "-o", "out"]);
    assert!(holding(&scratch, "same")[0].starts_with("LBA2/SAME.HQR/"));
}

#[test]
fn common_lies_under_common_classic() {
    let scratch = Scratch::new();
    scratch.put("lba/Common/CD_LBA", "").put("lba/Common/A.HQR", archive("a"));
    scratch.put("lba/Common/b.txt", "under").put("lba/commonclassic/B.TXT", "over");
    assert_eq!(names(&scratch.json(&["ls", "lba"])), ["A.HQR", "B.TXT", "CD_LBA", "Common"]);
    assert_eq!(names(&scratch.json(&["ls", "lba/Common"])), ["A.HQR", "b.txt", "CD_LBA"]);
    assert_eq!(scratch.ok(&["cat", "lba/A.HQR/0"]), b"a");
    assert_eq!(scratch.ok(&["cat", "lba/b.txt"]), b"over");
    assert_eq!(scratch.ok(&["cat", "lba/Common/b.txt"]), b"under");
    let inside = scratch.command(&["cat", "b.txt"]).current_dir(scratch.path("lba")).output();
    assert_eq!(inside.unwrap().stdout, b"over");
}

#[test]
fn a_folder_that_is_no_install_stays_as_it_is() {
    let scratch = gog("downloads");
    for name in ["moon.ile", "same.hqr", "PATCHED.HQR"] {
        std::fs::remove_file(scratch.path("downloads").join(name)).unwrap();
    }
    std::fs::remove_dir(scratch.path("downloads/vox")).unwrap();
    scratch.put("downloads/Common/notes.txt", "");
    assert_eq!(names(&scratch.json(&["ls", "downloads"])), ["Common", "LBA2.DAT"]);
}

#[test]
fn info_names_the_game_even_inside_a_zip() {
    let scratch = gog("game");
    let files = scratch.files("game");
    let members: Vec<_> = files.iter().map(|(name, bytes)| (name.as_str(), bytes)).collect();
    scratch.put("all.zip", zip_of(&[("inner.zip", zip_of(&members))]));
    for (path, place) in [("game", "."), ("game/LBA2.GOG", "."), ("all.zip", "inner.zip")] {
        let info = scratch.json(&["info", path]);
        let found = json!([info["game"], info["edition"], info["games"][0]["path"]]);
        assert_eq!(found, json!(["lba2", "gog-dos", place]));
    }
    let text = String::from_utf8(scratch.ok(&["info", "game"])).unwrap();
    for wanted in ["Little Big Adventure 2", "GOG's DOSBox copy", "found LBA2.GOG", "RESS.HQR"] {
        assert!(text.contains(wanted), "{text}");
    }
    assert!(scratch.json(&["info", "game/vox"]).get("games").is_none());
}

#[test]
fn of_several_sheets_the_fullest_and_most_exact_has_the_image() {
    let scratch = gog("game");
    let sheet = String::from_utf8(scratch.files("game")["LBA2.DAT"].clone()).unwrap();
    let top = scratch.json(&["ls", "game"]);
    scratch.put("game/a.cue", sheet.replace("LBA2.GOG", "LBA2.BIN")).put("game/z.cue", &sheet);
    scratch.put("game/b.cue", &sheet[..sheet.find("TRACK 02").unwrap()]);
    assert_eq!(names(&scratch.json(&["ls", "game"])), names(&top));
}

#[test]
fn a_sheet_gives_away_no_folder_of_a_relative_path() {
    for name in [r"..\alice\GAME.BIN", "alice and bob/rips/GAME.BIN"] {
        let scratch = Scratch::new();
        let sheet = format!("FILE \"{name}\" BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:09:00\n");
        scratch
            .put("lost/a.cue", &sheet)
            .put("short/a.cue", &sheet)
            .put("short/GAME.BIN", [0; 2352]);
        for (folder, wanted) in [("lost", "names GAME.BIN,"), ("short", "end of GAME.BIN")] {
            let output = scratch.command(&["verify", folder]).output().unwrap();
            let report = String::from_utf8(output.stdout).unwrap();
            assert!(report.contains(wanted) && !report.contains("alice"), "{report}");
        }
    }
}

/// Other systems have places outside the home, where the tester's own games may be.
#[cfg(target_os = "linux")]
#[test]
fn info_without_a_path_lists_what_is_installed() {
    let scratch = Scratch::new();
    let at = |path: &str| scratch.path(path).display().to_string();
    let run = |arguments: &[&str]| {
        let output = scratch.command(arguments).env("HOME", at("home")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let text = run(&["info"]);
    for wanted in ["No game was found", &at("home/GOG Games"), "vestige info PATH"] {
        assert!(text.contains(wanted), "{text}");
    }

    let list = format!("\"path\" \"{}\"\n", at("second"));
    scratch.put("home/.steam/steam/steamapps/libraryfolders.vdf", list);
    scratch.put("second/steamapps/common/Two/Common/LBA_BKG.HQR", "");
    scratch.put("home/GOG Games/One/data/FILE3D.HQR", "");
    let folders = [at("second/steamapps/common/Two"), at("home/GOG Games/One/data")];
    let info: Value = serde_json::from_str(&run(&["info", "--json"])).unwrap();
    let games = info["games"].as_array().unwrap().iter();
    let found: Value = games.map(|copy| json!([copy["game"], copy["path"]])).collect();
    assert_eq!(found, json!([["lba2", folders[0]], ["lba1", folders[1]]]));
    let text = run(&["info"]);
    let is_listed =
        |line: &str| line.starts_with("Little Big Adventure 2") && line.ends_with(&folders[0]);
    assert!(text.lines().any(is_listed), "{text}");
}
