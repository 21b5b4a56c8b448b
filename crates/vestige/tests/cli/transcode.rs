//! `vestige transcode`.

use serde_json::json;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::Scene;

use crate::support::{Scratch, archive, data};

/// Scene 0 has a command that LBA2 lacks, and scene 1 is cut short.
fn first_game() -> Scratch {
    let text =
        "actor hero \n end \n actor guard \n life \n set_body 1 \n set_zoom on \n end \n end";
    let scene = Scene::from_text(Game::Lba1, text).unwrap().to_bytes().unwrap();
    let scratch = Scratch::new();
    for name in ["ANIM.HQR", "BODY.HQR", "TEXT.HQR"] {
        scratch.put(&format!("game/{name}"), data(&format!("models/lba1/{name}")));
    }
    scratch.put("game/FILE3D.HQR", archive(&[(0, vec![1, 0, 4, 0, 0, 0, 255])]));
    scratch.put("game/SCENE.HQR", archive(&[(0, scene.clone()), (1, scene[..50].to_vec())]));
    scratch.put("guard.dat", scene);
    scratch
}

#[test]
fn a_game_becomes_the_second_games_archives_and_a_bad_entry_costs_itself() {
    let scratch = first_game();
    let said = scratch.messages(&["transcode", "game", "-o", "out"], 1);
    assert!(said.contains("SCENE.HQR/1") && said.contains("Wrote 4 files"), "{said}");
    let files = scratch.files("out");
    assert_eq!(Vec::from_iter(files.keys()), ["ANIM.HQR", "BODY.HQR", "RESS.HQR", "SCENE.HQR"]);
    let read = |path, format| scratch.json(&["info", path, "--as", format]);
    assert_eq!(read("out/SCENE.HQR/1", "lba2-scene")["actors"].as_array().unwrap().len(), 3);
    assert_eq!(read("out/RESS.HQR/44", "lba2-entities")["entities"].as_array().unwrap().len(), 14);

    let said = scratch.messages(&["transcode", "game/FILE3D.HQR", "-o", "out"], 1);
    assert!(said.contains("already there"), "{said}");
    scratch.ok(&["transcode", "game/FILE3D.HQR", "-o", "out", "--force"]);
    assert_eq!(scratch.files("out"), files);
}

#[test]
fn what_is_lost_is_listed_by_scene_actor_and_offset() {
    let scratch = first_game();
    let message = "`set_zoom`: LBA2 has no such command";
    let text = scratch.ok(&["transcode", "game/SCENE.HQR/0", "-o", "out"]);
    let listing = format!("lost: {message}\n  SCENE.HQR/0, actor 1, Life offset 2\n");
    assert_eq!(String::from_utf8(text).unwrap(), listing);

    let report = scratch.json(&["transcode", "guard.dat", "--as", "lba1-scene", "-o", "out"]);
    let lost = json!({
        "outcome": "lost", "file": "guard.dat", "entry": null, "actor": 1, "script": "life",
        "offset": 2, "zone": null, "message": message,
    });
    assert_eq!((&report["outputs"], &report["differences"][1]), (&json!(["guard.ls2"]), &lost));
    let files = scratch.files("out");
    assert_eq!(files["guard.ls2"], files["SCENE-0.ls2"]);
}

#[test]
fn the_game_is_never_written_to_and_other_things_are_refused() {
    let scratch = first_game();
    let before = scratch.files("game");
    for input in ["game", "game/FILE3D.HQR"] {
        let said = scratch.messages(&["transcode", input, "-o", "game", "--force"], 1);
        assert!(said.contains("never changes"), "{said}");
    }
    assert_eq!(scratch.files("game"), before);

    for name in ["BODY.HQR", "TEXT.HQR"] {
        scratch.put(&format!("second/{name}"), data(&format!("models/lba2/{name}")));
    }
    for (input, reason) in [("second/BODY.HQR", "not of Little"), ("game/TEXT.HQR", "nothing that")]
    {
        let said = scratch.messages(&["transcode", input, "-o", "out"], 1);
        assert!(said.contains(reason), "{said}");
    }
    assert!(scratch.files("out").is_empty());
}

#[test]
fn a_grid_on_its_own_is_said_to_name_a_library_that_was_guessed() {
    let scratch = Scratch::new();
    scratch.put("hall.gr1", crate::pictures::lba1_grid());
    let report = scratch.json(&["transcode", "hall.gr1", "--as", "lba1-grid", "-o", "out"]);
    assert!(report["differences"][0]["message"].as_str().unwrap().contains("with library 0"));
}
