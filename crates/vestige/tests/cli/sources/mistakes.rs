//! What wrong sources and wrong calls get.

use super::*;

#[test]
fn all_mistakes_are_told_in_one_run_and_the_old_output_stays() {
    let scratch = unpacked();
    scratch.ok(&["pack", "src", "-o", "out"]);
    scratch
        .put("src/LBA.CFG", "edited")
        .put("src/vestige.txt", "version 1\ngame lba1\ncolour red\n")
        .put("src/Sprites.hqr/hero.png", sprite_png(1))
        .put("src/Sprites.hqr/000 copy.png", sprite_png(1))
        .put("src/Sprites.hqr/001.png", "not a picture")
        .put("src/Sprites.hqr/004.jpg", "misnamed")
        .put("src/VOX/EN_000.VOX/001.wav", "not a sound");
    let said = scratch.messages(&["pack", "src", "-o", "out", "--force"], 1);
    for part in [
        "src/vestige.txt:3: mistake: expected `version`, `game`, `kind` or `code-page`, not `colour`",
        "src/Sprites.hqr/hero.png: mistake: expected a name that starts with the number",
        "src/Sprites.hqr/000.png: mistake: `000 copy.png` is for the same entry",
        "src/Sprites.hqr/001.png: mistake: expected a PNG picture",
        "src/Sprites.hqr/004.jpg: mistake: an entry of format lba-sprite has no use for this file",
        "src/VOX/EN_000.VOX/001.wav: mistake: expected a sound",
        "Stopped by 6 errors.",
    ] {
        assert!(said.contains(part), "{part}\n{said}");
    }
    assert_eq!(scratch.files("out"), scratch.files("game"));
}

#[test]
fn one_file_in_the_way_stops_all_writing() {
    let scratch = unpacked();
    scratch.put("out/LBA.CFG", "mine");
    assert!(scratch.messages(&["pack", "src", "-o", "out"], 1).contains("--force"));
    assert_eq!(scratch.files("out").len(), 1);
    scratch.put("out/Sprites.hqr/a folder in its place", "");
    scratch.messages(&["pack", "src", "-o", "out", "--force"], 1);
    assert_eq!((scratch.files("out").len(), scratch.read("out/LBA.CFG")), (2, b"mine".to_vec()));
    scratch.put("src/Sprites.hqr/000.png", "my work");
    assert!(scratch.messages(&["unpack", "game", "-o", "src"], 1).contains("--force"));
    assert_eq!(scratch.read("src/Sprites.hqr/000.png"), b"my work");
}

#[test]
fn nothing_is_written_into_the_game_or_the_sources() {
    let scratch = unpacked();
    let before = scratch.files("");
    for (command, input, output) in [
        ("pack", "src", "game"),
        ("pack", "src", "nowhere/../game/VOX"),
        ("pack", "src", "src/out"),
        ("unpack", "game", "game/src"),
    ] {
        let said = scratch.messages(&[command, input, "-o", output, "--force"], 1);
        assert!(said.contains("never changes"), "{said}");
    }
    scratch.ok(&["unpack", "game/RESS.HQR", "-o", "one"]);
    assert!(
        scratch.messages(&["pack", "one", "-o", "game", "--force"], 1).contains("never changes")
    );
    fs::remove_dir_all(scratch.path("one")).unwrap();
    assert_eq!(scratch.files(""), before);
}

#[test]
fn what_is_not_for_this_vestige_is_refused_clearly() {
    let scratch = unpacked();
    assert!(scratch.messages(&["pack", "game", "-o", "out"], 1).contains("no vestige.txt"));
    assert!(scratch.messages(&["unpack", "game/LBA.CFG", "-o", "out"], 1).contains("no copy of"));
    scratch.put("src/vestige.txt", "version 2\nnovelty yes\n");
    let said = scratch.messages(&["pack", "src", "-o", "out"], 1);
    assert!(said.contains("Use a newer vestige") && !said.contains("novelty"), "{said}");
    assert!(!scratch.path("out").exists());
}

#[test]
fn damage_is_reported_and_kept() {
    let scratch = unpacked();
    let mut archive = stored(&[b"one", b"two"]);
    archive[12 + 8] = 9;
    scratch
        .put("game/OTHER.HQR", archive)
        .put("game/BODY.HQR", "no table")
        .put("game/FLA/END.FLA", "no movie");
    assert!(scratch.messages(&["unpack", "game", "-o", "hurt"], 1).contains("with 3 errors"));
    scratch.ok(&["pack", "hurt", "-o", "out"]);
    assert_eq!(scratch.files("out"), scratch.files("game"));
    scratch.put("hurt/OTHER.HQR/001.bin", "new");
    assert!(scratch.messages(&["pack", "hurt", "-o", "next"], 1).contains("`0.blank`"));
    scratch.put("hurt/OTHER.HQR/0.bin", "mended");
    scratch.ok(&["pack", "hurt", "-o", "next"]);
    assert_eq!(scratch.chains("next/OTHER.HQR"), [[b"mended".to_vec()], [b"new".to_vec()]]);
}
