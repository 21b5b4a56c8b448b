//! What dialogues, found items and cut scenes leave behind.

use crate::events::Event;
use crate::lba2::Answer;
use crate::lba2::animation::AnimationId;
use crate::lba2::progress::Variable;
use crate::lba2::tiny::*;
use crate::sim::{Outcome, Rules};
use crate::{Button, Controls};

/// Has `command` carried out once the walker has passed his first keyframe, and plays on.
fn interrupted(set: impl Fn(&str) -> Set, command: &str, has_screens: bool) -> Play {
    let life = format!(
        "set_steering none \n if once chapter == 0 \n set_animation 1 \n end
        if once chapter == 1 \n {command} \n end"
    );
    let mut play = Tiny::new([set(&life)]).start();
    play.game.set_rules(Rules { has_screens, ..Rules::default() });
    play.run(14, &[]);
    play.game.set_flag(Variable::CHAPTER.0.into(), 1).unwrap();
    play.run(1, &[]);
    assert_eq!(play.faults, []);
    play
}

#[test]
fn a_speaker_who_is_seen_above_the_box_starts_its_animation_again() {
    let (above, below) = ([8, 1, 8], [22, 1, 22]);
    for (cell, has_screens, frame) in [(above, true, 0), (below, true, 1), (above, false, 1)] {
        let set = |life: &str| Set::new().actor(figure(cell), life, "");
        let play = interrupted(set, "say 3", has_screens);
        let playback = &play.actor(2).playback;
        assert_eq!((playback.id, playback.frame), (AnimationId::WALK, frame), "at {cell:?}");
    }
}

#[test]
fn a_hero_who_was_made_to_walk_stands_still_after_he_has_held_up_an_item() {
    for has_screens in [true, false] {
        let mut play = interrupted(|life| Set::new().hero(life, ""), "show_item 5", has_screens);
        let before = play.hero().position;
        play.run(20, &[]);
        assert_eq!(play.hero().playback.id, AnimationId::WALK);
        assert_eq!(play.hero().position == before, has_screens);
    }
}

#[test]
fn the_hero_takes_nothing_with_him_from_a_cut_scene_that_is_skipped() {
    let cut_scene = Set::new().hero("set_steering none \n set_letterbox 2 \n set_animation 1", "");
    let next = Set::new().hero("set_steering none", "");
    let mut play = Tiny::new([cut_scene, Set::new(), next]).start();
    play.run(5, &[]);
    play.run(1, &[Button::Menu]);
    let events = play.run(20, &[]);
    assert_eq!(play.world().stage.number, Some(2));
    assert_eq!((play.hero().playback.id, play.hero().position), (AnimationId::IDLE, at(START)));
    assert!(events.iter().all(|event| event[0] != "save"), "{events:?}");
}

#[test]
fn a_change_of_scene_leaves_the_music_of_the_finale_alone() {
    for finale in [0, 1] {
        let leave = format!("set_game_var 157 {finale} \n play_music 3 \n change_scene 1");
        let mut play = Tiny::new([Set::new().hero(&leave, ""), Set::new()]).start();
        play.run(1, &[]);
        play.game.advance(Controls::default());
        while matches!(play.game.outcome(), Outcome::Waiting(_)) {
            play.game.answer(Answer::Done);
        }
        assert_eq!(play.world().stage.number, Some(1));
        let is_told = |event: &Event| matches!(event, Event::SceneChange { .. });
        assert_eq!(play.game.take_events().iter().any(is_told), finale == 0);
    }
}
