//! Mods: made by `pack --as-mod`, and laid over a game.

use vestige_catalog::{Game, Thing, follow};
use vestige_convert::sources::{Failure, Modded, with_mods};
use vestige_formats::adeline::{self, text};
use vestige_vfs::locate;

use super::*;

fn modded(scratch: &Scratch, mods: &[&str]) -> Result<Modded, Failure> {
    let folder = |path: &str| {
        Thing::examine(&locate(&scratch.path(path), None).unwrap().node, None).enter().unwrap()
    };
    with_mods(Game::Lba1, &folder("game"), &mods.iter().copied().map(folder).collect::<Vec<_>>())
}

fn bytes_at(modded: &Modded, path: &str) -> Option<Vec<u8>> {
    let steps: Vec<String> = path.split('/').map(str::to_owned).collect();
    let node = follow(modded.folder.find(&steps[0]).unwrap()?, &steps[1..]).ok()?;
    Some(node.open().unwrap().all().unwrap().to_vec())
}

#[test]
fn a_mod_has_only_the_changes_and_gives_what_packing_gives() {
    let scratch = unpacked();
    let frame = png_of(&Image::indexed(320, 200, vec![4; 64_000], None), None).unwrap();
    scratch
        .put("src/Sprites.hqr/000.png", [sprite_png(1), vec![0]].concat())
        .put("src/Sprites.hqr/001.png", sprite_png(9))
        .put("src/FLA/INTRO.FLA/0001.png", frame)
        .put("src/LBA.CFG", "edited")
        .remove("src/Sprites.hqr/004.png");
    scratch.ok(&["pack", "src", "-o", "mod", "--as-mod"]);
    let wanted = [
        "FLA/INTRO.FLA/0001.png",
        "LBA.CFG",
        "Sprites.hqr/001.png",
        "Sprites.hqr/004.blank",
        "vestige.txt",
    ];
    assert_eq!(scratch.files("mod").into_keys().collect::<Vec<_>>(), wanted);
    scratch.ok(&["pack", "src", "-o", "out"]);
    let modded = modded(&scratch, &["mod"]).unwrap();
    for (path, bytes) in scratch.files("out") {
        assert!(bytes_at(&modded, &path) == Some(bytes), "{path}");
    }
    assert_eq!(modded.notes, [""; 0]);
}

#[test]
fn the_later_mod_wins_an_entry_and_is_said_to() {
    let scratch = unpacked();
    scratch
        .put("a/SPRITES.HQR/0.png", sprite_png(10))
        .put("a/SPRITES.HQR/1.png", sprite_png(11))
        .put("a/README.md", "")
        .put("b/README.md", "")
        .put("b/sprites.hqr/1.png", sprite_png(12))
        .put("b/sprites.hqr/4.offsets.txt", "0 3 0");
    let modded = modded(&scratch, &["a", "b"]).unwrap();
    let entry = |index| bytes_at(&modded, &format!("SPRITES.HQR/{index}")).unwrap();
    assert_eq!([0, 1, 3].map(entry), [10, 12, 2].map(sprite));
    assert_eq!(
        entry(4),
        Bank::from_iter([Sprite::new(&square(5), 3, 0).unwrap()]).to_bytes().unwrap()
    );
    let [a, b] = ["a", "b"].map(|name| scratch.path(name).display().to_string());
    assert_eq!(modded.notes, [format!("{a} and {b} both change Sprites.hqr/1; {b} wins")]);
}

#[test]
fn edited_sources_and_zips_serve_as_mods_in_any_layout() {
    let scratch = unpacked();
    let part = scratch.read("src/VOX/EN_000.VOX/001.1.wav");
    scratch.put("src/Sprites.hqr/004.png", sprite_png(8));
    scratch.put("dub.zip", crate::support::zip_of(&[("EN_000.VOX/1.wav", part)]));
    let modded = modded(&scratch, &["dub.zip", "src"]).unwrap();
    assert_eq!(bytes_at(&modded, "VOX/EN_000.VOX/1"), Some(voice(1, 20)));
    assert_eq!((bytes_at(&modded, "Sprites.hqr/4"), modded.notes.len()), (Some(sprite(8)), 0));
}

#[test]
fn the_mistakes_of_every_mod_are_told() {
    let scratch = unpacked();
    scratch.put("a/vestige.txt", "version 1\ngame lba2").put("b/SPRITES.HQR/0.png", "no picture");
    let said = modded(&scratch, &["a", "b"]).err().unwrap().to_string();
    assert!(
        said.contains("a mod for Little Big Adventure 2") && said.contains("expected a PNG"),
        "{said}"
    );
}

#[test]
fn a_translation_has_none_of_the_games_words() {
    let bank = |texts: [&str; 2]| {
        let lines = texts.map(|text| text::Line { style: 1, text: text.into() }).into();
        text::Bank { lines, trailing: Vec::new() }.to_bytes(adeline::Game::Lba1).unwrap()
    };
    let scratch = unpacked();
    scratch.put("game/TEXT.HQR", stored(&[&text::write_ids(&[7, 8]), &bank(["Halt", "Pass"])]));
    scratch.ok(&["unpack", "game", "-o", "talk"]);
    let path = "TEXT.HQR/000 English system.po";
    let po = scratch.text(&format!("talk/{path}"));
    scratch.put(
        &format!("talk/{path}"),
        po.replace("\"Halt\"\nmsgstr \"\"", "\"Halt\"\nmsgstr \"Stop\""),
    );
    scratch.ok(&["pack", "talk", "-o", "mod", "--as-mod"]);
    let po = scratch.text(&format!("mod/{path}"));
    assert!(!po.contains("Halt") && !po.contains("Pass"), "{po}");
    assert_eq!(
        bytes_at(&modded(&scratch, &["mod"]).unwrap(), "TEXT.HQR/1"),
        Some(bank(["Stop", "Pass"]))
    );
}

#[test]
fn play_does_not_start_with_a_bad_mod() {
    let scratch = unpacked();
    scratch.put("a/SPRITES.HQR/0.png", sprite_png(3)).put("b/SPRITES.HQR/0.png", "no picture");
    let said = scratch.messages(&["play", "game", "--headless", "--mod", "a", "--mod", "b"], 1);
    assert!(
        said.contains("b/SPRITES.HQR/0.png: mistake") && said.contains("not started"),
        "{said}"
    );
}

#[test]
fn an_edit_that_is_undone_is_not_left_in_the_mod_unsaid() {
    let scratch = unpacked();
    let before = scratch.read("src/Sprites.hqr/001.png");
    scratch.put("src/Sprites.hqr/001.png", sprite_png(9)).put("mod/README.md", "mine");
    let pack = ["pack", "src", "-o", "mod", "--as-mod", "--force"];
    assert!(!scratch.messages(&pack, 0).contains("note"));
    scratch.put("src/Sprites.hqr/001.png", before);
    assert!(scratch.messages(&pack, 0).contains("001.png: this is from before"));
}

#[test]
fn a_mod_is_not_packed_as_if_it_were_the_game() {
    let scratch = unpacked();
    scratch.put("src/Sprites.hqr/001.png", sprite_png(9));
    scratch.ok(&["pack", "src", "-o", "mod", "--as-mod"]);
    assert!(scratch.messages(&["pack", "mod", "-o", "out"], 1).contains("this is a mod"));
    scratch.ok(&["unpack", "game", "-o", "fresh"]);
    for (path, bytes) in scratch.files("mod") {
        scratch.put(&format!("fresh/{path}"), bytes);
    }
    scratch.ok(&["pack", "fresh", "-o", "out"]);
    assert_eq!(scratch.chains("out/Sprites.hqr")[..2], [[sprite(1)], [sprite(9)]]);
}

#[test]
fn a_zip_of_a_mods_folder_is_read_with_its_manifest() {
    let scratch = unpacked();
    let zip = |manifest: &str| {
        let files = [("my/vestige.txt", manifest.into()), ("my/SPRITES.HQR/0.png", sprite_png(7))];
        scratch.put("my.zip", crate::support::zip_of(&files));
        modded(&scratch, &["my.zip"])
    };
    let modded = zip("version 1").unwrap();
    assert_eq!((bytes_at(&modded, "SPRITES.HQR/0"), modded.notes.len()), (Some(sprite(7)), 0));
    assert!(zip("version 2").err().unwrap().to_string().contains("newer vestige"));
}

#[test]
fn a_mod_that_changes_nothing_is_pointed_out() {
    assert!(modded(&unpacked(), &["src"]).unwrap().notes[0].ends_with("changes nothing"));
}
