//! `vestige play --headless`, and the scenes that `vestige verify` plays.

use serde_json::{Value, json};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::grid::{Columns, HEIGHT, Lba1Grid};
use vestige_formats::adeline::save::lba1::Save;
use vestige_formats::adeline::scene::{Actor, Scene};
use vestige_formats::adeline::script::assemble;

use crate::support::{Scratch, archive, zip_of};

/// A game of nothing but scenes, in each of which the hero has one of these Life scripts.
pub(crate) fn game(scripts: &[&str]) -> Scratch {
    let scene = |(number, life): (usize, &&str)| {
        let scripts = assemble(Game::Lba1, &[(life, "")]).unwrap().remove(0);
        let mut scene = Scene {
            actors: vec![Actor { scripts, ..Actor::default() }],
            ..Scene::empty(Game::Lba1)
        };
        scene.settings.ambience.iter_mut().for_each(|sound| sound.sample = -1);
        (number, scene.to_bytes().unwrap())
    };
    let grid = Lba1Grid { columns: Columns::from_fn(|_, _| [None; HEIGHT]), used_blocks: None };
    let scratch = Scratch::new();
    scratch
        .put("game/scene.hqr", archive(&scripts.iter().enumerate().map(scene).collect::<Vec<_>>()));
    scratch.put("game/lba_gri.hqr", archive(&[(120, grid.to_bytes().unwrap())]));
    scratch
}

fn trace(scratch: &Scratch, flags: &[&str]) -> Vec<Value> {
    scratch.messages(
        &[&["play", "game", "--headless", "--trace", "out/trace", "--force"], flags].concat(),
        0,
    );
    let text = scratch.text("out/trace");
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_trace_has_a_line_for_each_tick_until_the_game_ends() {
    let scratch = game(&["", "next_chapter \n if chapter == 3 \n quit \n end \n return"]);
    let lines = trace(&scratch, &["--scene", "1", "--ticks", "9"]);
    assert_eq!((&lines[1]["scene"], &lines[1]["chapter"]), (&json!(1), &json!(2)));
    assert_eq!(lines[2..], [json!({ "tick": 3, "events": [["end", 0]] })]);
}

#[test]
fn a_save_is_found_beside_the_game() {
    let scratch = game(&["", ""]);
    let mut bytes = [&[3, b'A', 0, 0, 1][..], &[0; 22]].concat();
    let mut save = Save::read(&bytes).unwrap();
    (save.state.money, save.state.life) = (77, 9);
    bytes = save.to_bytes().unwrap();
    scratch.put("game/s1.lba", &bytes).put("cut.lba", &bytes[..9]);
    let lines = trace(&scratch, &["--load", "S1.LBA", "--ticks", "1"]);
    assert_eq!((&lines[0]["scene"], &lines[0]["money"]), (&json!(1), &json!(77)));
    let refusal = scratch.messages(&["play", "game", "--headless", "--load", "cut.lba"], 1);
    assert!(refusal.contains("cut.lba: damaged"), "{refusal}");
}

#[test]
fn mistakes_are_named_and_nothing_is_overwritten() {
    let scratch = game(&[""]);
    scratch.put("keys.txt", "1 up\r\n2 sideways\r\n").put("kept", "mine").put("empty/readme", "");
    scratch.put("sequel/LBA_BKG.HQR", "");
    let calls: [(&[&str], &str); 5] = [
        (&["game", "--input", "keys.txt"], "keys.txt:2"),
        (&["game", "--scene", "5"], "scene.hqr/5"),
        (&["game", "--trace", "kept"], "--force"),
        (&["empty"], "no game"),
        (&["sequel", "--game", "lba2"], "SCENE.HQR: not found"),
    ];
    for (flags, expected) in calls {
        let message = scratch.messages(&[&["play", "--headless"], flags].concat(), 1);
        assert!(message.contains(expected), "{message}");
    }
    assert_eq!(scratch.read("kept"), b"mine");
}

/// Plays one tick, with `--force`.
fn forced(scratch: &Scratch, flags: &str, status: i32) -> String {
    let call = format!("play --headless --ticks 1 --force {flags}");
    scratch.messages(&Vec::from_iter(call.split(' ')), status)
}

#[test]
fn force_replaces_nothing_that_is_read() {
    let scratch = game(&[""]);
    scratch.put("keys", "1 up").put("mod/a.png", b"\x89PNG").put("disc.bin", [0; 2352]);
    scratch.put("disc.cue", "FILE \"disc.bin\" BINARY\nTRACK 01 AUDIO\nINDEX 01 00:00:00");
    let members = scratch.files("game");
    let members = Vec::from_iter(members.iter().map(|(name, bytes)| (name.as_str(), bytes)));
    forced(scratch.put("game.zip", zip_of(&members)), "game --record tape", 0);
    let before = scratch.files("");
    for flags in [
        "game --trace game/scene.hqr",
        "game --record mod/../game/lba_gri.hqr",
        "game.zip --screenshot game.zip",
        "game --input keys --trace keys",
        "game --replay tape --record tape",
        "game --mod mod --screenshot mod/a.png",
        "game --load disc.cue --trace disc.bin",
    ] {
        assert!(forced(&scratch, flags, 1).contains("never changes"), "{flags}");
    }
    assert!(forced(&scratch, "game --trace a --screenshot ./a", 1).contains("two outputs"));
    assert!(scratch.files("") == before);
}

#[test]
fn force_replaces_what_an_earlier_run_has_left_beside_the_game() {
    let scratch = game(&[""]);
    for seed in [1, 2] {
        let outputs = "--trace game/trace --record game/tape --screenshot game/shot.png";
        forced(&scratch, &format!("game --seed {seed} {outputs}"), 0);
    }
    assert!(scratch.text("game/tape").contains("seed 2"));
}

#[test]
fn a_headless_run_is_replayed_from_its_recording_alone() {
    let scratch = game(&["", "return"]);
    scratch.put("keys.txt", "3 options # closing them starts the music again\r\n5\r\n");
    let flags = [
        "--scene", "1", "--seed", "9", "--ticks", "8", "--input", "keys.txt", "--record", "bug.txt",
    ];
    let first = trace(&scratch, &flags);
    scratch.remove("keys.txt");
    assert_eq!((first.len(), &first[2]["events"]), (8, &json!([["music", 0]])));
    assert_eq!(trace(&scratch, &["--replay", "bug.txt"]), first);
}

#[test]
fn a_played_recording_goes_through_the_menus_and_writes_no_save() {
    let scratch = game(&["next_chapter \n end_life"]);
    let inputs = "20 action\n21\n22 type=416e6e0a\n";
    scratch
        .put("bug.txt", format!("vestige-recording 1\ngame lba1\nstart logos\n{inputs}end 90\n"));
    let lines = trace(&scratch, &["--replay", "bug.txt"]);
    assert_eq!((&lines[10]["chapter"], &lines[89]["chapter"]), (&Value::Null, &json!(1)));
    assert!(!scratch.path("data").exists());
}

#[test]
fn with_no_display_there_is_advice_or_help() {
    let scratch = game(&[""]);
    assert!(scratch.messages(&["play", "game"], 1).contains("Add --headless"));
    assert!(scratch.ok(&[]).starts_with(b"Opens the discs"));
}

#[test]
fn verify_plays_every_scene_and_finds_one_that_hangs() {
    let scratch = game(&["", "again: \n jump again"]);
    let whole_path = scratch.path("game");
    let output =
        scratch.command(&["verify", whole_path.to_str().unwrap(), "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let played = &report["played"][0];
    let damage: Vec<_> =
        played["faults"].as_array().unwrap().iter().filter(|it| it["kind"] == "damaged").collect();
    assert_eq!((output.status.code(), &played["scenes"], damage.len()), (Some(1), &json!(2), 1));
    assert_eq!(damage[0]["path"], "scene.hqr/1");
    assert!(damage[0]["message"].as_str().unwrap().contains("actor 0's Life script, offset 0"));
}
