//! The built-in adventure and its sequel.

use serde_json::Value;
use vestige_demo::{STORIES, Story};

use crate::support::Scratch;

const FLOAT: &str = "1";
const LAMP_IS_LIT: &str = "43";
const CREDITS: u64 = 119;
const BUGGY: u64 = 12;
const MOVIES_SEEN: &str = "235";

/// The lines of a story's playthrough, and the scenes that it goes through. It ends in the menu.
fn played_through(story: &Story) -> (Vec<Value>, Vec<u64>) {
    let scratch = Scratch::new();
    scratch.put("playthrough.txt", story.playthrough);
    let replay = ["play", "demo:", "--headless", "--replay", "playthrough.txt", "--trace", "trace"];
    assert_eq!(scratch.messages(&replay, 0), "");

    let trace = scratch.text("trace");
    let ticks: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(ticks.last().unwrap()["scene"].is_null(), "it ends in the menu");
    let mut scenes: Vec<u64> = ticks.iter().filter_map(|tick| tick["scene"].as_u64()).collect();
    scenes.dedup();
    (ticks, scenes)
}

/// After a change to a story, record it anew with `vestige play demo: --seed 1 --record`.
#[test]
fn the_playthrough_reaches_the_ending_without_a_warning() {
    let (ticks, scenes) = played_through(&STORIES[0]);
    assert_eq!(scenes, [0, 1, 0, 2, 3, 4, 5, CREDITS]);
    let last = ticks.iter().rfind(|tick| tick["scene"] == 5).unwrap();
    assert!([FLOAT, LAMP_IS_LIT].iter().all(|flag| last["game_vars"][flag] == 1), "{last}");
}

#[test]
fn the_sequel_is_played_to_its_ending_by_buggy() {
    let (ticks, scenes) = played_through(&STORIES[1]);
    assert_eq!(scenes, [0, 1, 0, 2, 0]);
    assert!(ticks.iter().any(|tick| tick["scene"] == 2 && tick["behaviour"] == BUGGY));
    let last = ticks.iter().rfind(|tick| tick["scene"] == 0).unwrap();
    assert_eq!([&last["chapter"], &last["game_vars"][MOVIES_SEEN]], [2, 0b010], "{last}");
}

#[test]
fn whoever_misses_a_jump_is_put_back_unhurt() {
    let scratch = Scratch::new();
    scratch.put("keys", "1 down\n200");
    let walk = ["--scene", "2", "--ticks", "260", "--input", "keys", "--trace", "trace"];
    scratch.ok(&[&["play", "demo:", "--headless"][..], &walk].concat());

    let trace = scratch.text("trace");
    let hero = |line: &str| serde_json::from_str::<Value>(line).unwrap()["actors"][0].clone();
    let heights: Vec<i64> = trace.lines().filter_map(|line| hero(line)["y"].as_i64()).collect();
    assert!(heights.iter().any(|&y| y < 512), "she never fell");
    assert_eq!(heights.last(), Some(&768));
    assert_eq!(hero(trace.lines().last().unwrap())["life"], 50);
}
