//! From a game to its sources and back.

use vestige_asset::json;

use super::*;

#[test]
fn with_no_edit_every_byte_comes_back_whatever_lies_about() {
    let scratch = unpacked();
    for dropping in [
        "Sprites.hqr/000.png~",
        "Sprites.hqr/Thumbs.db",
        ".git/HEAD",
        "x.bak",
        "FLA/INTRO.FLA/.DS_Store",
    ] {
        scratch.put(&format!("src/{dropping}"), "rubbish");
    }
    // Saved again with other bytes, but the same picture.
    scratch.put("src/Sprites.hqr/000.png", [sprite_png(1), vec![0]].concat());
    let cues = scratch.text("src/FLA/INTRO.FLA/cues.txt");
    scratch.put("src/FLA/INTRO.FLA/cues.txt", format!("\u{feff}{}", cues.replace('\n', "\r\n")));
    assert_eq!(scratch.json(&["pack", "src", "-o", "out"])["changed"], json!([]));
    assert_eq!(scratch.files("out"), scratch.files("game"));
}

#[test]
fn one_edit_changes_one_entry_even_with_its_old_date() {
    let scratch = unpacked();
    let path = scratch.path("src/Sprites.hqr/001.png");
    let date = path.metadata().unwrap().modified().unwrap();
    scratch.put("src/Sprites.hqr/001.png", sprite_png(9));
    fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    assert_eq!(scratch.json(&["pack", "src", "-o", "out"])["changed"], json!(["Sprites.hqr/1"]));
    assert_eq!(scratch.differences("out", "game"), ["Sprites.hqr"]);
    let wanted = [vec![sprite(1)], vec![sprite(9)], vec![], vec![sprite(2)], vec![sprite(5)]];
    assert_eq!(scratch.chains("out/Sprites.hqr"), wanted);
    let method =
        |index| scratch.archive("out/Sprites.hqr").item(index, 0).unwrap().unwrap().method();
    assert_eq!([0, 1].map(method), [Some(Method::Lzmit), Some(Method::Lzss)]);
}

#[test]
fn a_rebuild_keeps_content_and_repeats_and_has_no_lzmit() {
    let scratch = unpacked();
    scratch.ok(&["pack", "src", "-o", "out", "--rebuild"]);
    for path in ["Sprites.hqr", "RESS.HQR", "VOX/EN_000.VOX"] {
        assert_eq!(scratch.chains(&format!("out/{path}")), scratch.chains(&format!("game/{path}")));
    }
    let sprites = scratch.archive("out/Sprites.hqr");
    assert_eq!(
        (sprites.owner(3), sprites.item(4, 0).unwrap().unwrap().method()),
        (1, Some(Method::Lzss))
    );
    for folder in ["game", "out"] {
        scratch.ok(&[
            "export",
            &format!("{folder}/FLA/INTRO.FLA"),
            "-f",
            "png",
            "-o",
            &format!("{folder}-png"),
        ]);
    }
    assert_eq!(scratch.files("out-png"), scratch.files("game-png"));
}

#[test]
fn entries_can_be_added_removed_and_retitled() {
    let scratch = unpacked();
    fs::rename(
        scratch.path("src/Sprites.hqr/000.png"),
        scratch.path("src/Sprites.hqr/0 Mr. X.PNG"),
    )
    .unwrap();
    scratch.remove("src/Sprites.hqr/001.png");
    scratch.remove("src/Sprites.hqr/004.png");
    scratch.put("src/Sprites.hqr/2 key.png", sprite_png(7)).put("src/NEW.HQR/1.bin", "new");
    scratch.ok(&["pack", "src", "-o", "out"]);
    assert_eq!(
        scratch.chains("out/Sprites.hqr"),
        [vec![sprite(1)], vec![], vec![sprite(7)], vec![sprite(2)]]
    );
    assert_eq!(scratch.chains("out/NEW.HQR"), [[b"".to_vec()], [b"new".to_vec()]]);
}

#[test]
fn a_new_palette_leaves_the_pictures_their_indices() {
    let scratch = unpacked();
    let squares = vestige_convert::swatch(&Palette::ramp(2).into());
    scratch.put("src/RESS.HQR/000 main palette.png", png_of(&squares, None).unwrap());
    scratch.ok(&["pack", "src", "-o", "out", "--rebuild"]);
    assert_eq!(scratch.chains("out/RESS.HQR"), [[Palette::ramp(2).as_bytes()]]);
    assert_eq!(scratch.chains("out/Sprites.hqr"), scratch.chains("game/Sprites.hqr"));
}

#[test]
fn sources_written_from_scratch_pack_in_their_own_palette() {
    let mut backwards = Palette::grey();
    backwards.0.reverse();
    let scratch = Scratch::new();
    scratch
        .put("src/VESTIGE.TXT", "Version = 1\r\ngame: LBA1 # the first\r\n")
        .put("src/RESS.HQR/0.bin", backwards.as_bytes())
        .put("src/SPRITES.HQR/0.png", sprite_png(5));
    scratch.ok(&["pack", "src", "-o", "out"]);
    assert_eq!(scratch.chains("out/SPRITES.HQR"), [[sprite(250)]]);
}

#[test]
fn an_archive_on_its_own_keeps_the_palette_beside_it() {
    let scratch = unpacked();
    scratch.put("game/RESS.HQR", stored(&[Palette::ramp(4).as_bytes()]));
    scratch.ok(&["unpack", "game/Sprites.hqr", "-o", "one"]);
    scratch.put("one/Sprites.hqr/000.png", sprite_png(34));
    scratch.ok(&["pack", "one", "-o", "out"]);
    assert_eq!(scratch.files("out").len(), 1);
    assert_eq!(scratch.chains("out/Sprites.hqr")[0], [sprite(2)]);
}

#[test]
fn a_game_in_a_zip_unpacks_like_its_folder() {
    let scratch = unpacked();
    let files = scratch.files("game");
    let paths: Vec<String> = files.keys().map(|path| format!("LBA/{path}")).collect();
    let members: Vec<_> = paths.iter().map(String::as_str).zip(files.values()).collect();
    scratch.put("game.zip", crate::support::zip_of(&members));
    scratch.ok(&["unpack", "game.zip", "-o", "zipped"]);
    assert_eq!(scratch.differences("src", "zipped"), [".vestige/origin"]);
}
