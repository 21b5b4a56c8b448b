//! Dialogues and questions, written and spoken.

use vestige_formats::adeline::hqr::{self, Item, Slot};

use super::*;
use crate::settings::{Language, Speech, Writing};

const ISLAND: usize = 3;
const FRENCH: usize = 14;

/// The second line is in two parts.
pub(super) fn voices(ticks: usize) -> Vec<u8> {
    let part = |goes_on: u8| Item::stored([&[goes_on], &recording(ticks)[1..]].concat());
    hqr::write(&[Slot::Blank, Slot::Items(vec![part(1), part(0)])]).unwrap()
}

#[test]
fn a_dialogue_is_written_out_and_turned_page_by_page() {
    let mut player = Player::new(&staged("say 7 \n next_chapter").texts(ISLAND, &[(7, "A @P B")]));
    let ramp = player.world().cast.hero().text_colour << 4;
    player.hold(4, &[Button::Action]);
    assert_eq!(player.pixel(FIRST_LETTER), ramp + 2, "the held button hurries nothing");
    player.wait(20);
    assert_eq!((player.pixel(FIRST_LETTER), player.pixel([619, 459])), (ramp + 12, ramp + 12));
    player.press(&[Button::Up, Button::Action, Button::Action]);
    assert_eq!((player.is_on_a_screen(), player.world().progress.chapter), (true, 0));
    player.hold(5, &[Button::Action]);
    assert_eq!((player.is_on_a_screen(), player.world().progress.chapter), (false, 1));
}

#[test]
fn a_text_that_the_bank_lacks_is_passed_over() {
    let mut player = Player::new(&staged("say 99 \n next_chapter"));
    player.press(&[Button::Action]);
    assert_eq!((player.world().progress.chapter, &player.output.faults), (1, &vec![]));
}

#[test]
fn a_question_is_answered_from_a_menu() {
    let script =
        "add_choice 20 \n add_choice 21 \n ask 7 \n if choice == 21 \n next_chapter \n end";
    let mut player =
        Player::new(&staged(script).texts(ISLAND, &[(7, "Q"), (20, "No"), (21, "Yes")]));
    let second_row = Rect::new(50, 70, 590, 110);
    player.press(&[Button::Action]);
    assert_eq!(player.count(second_row, 15), 0);
    player.wait(20);
    assert_eq!(player.count(second_row, 15), 3 * 64);
    player.press(&[Button::Menu, Button::Down, Button::Action]);
    assert_eq!((player.is_on_a_screen(), player.world().progress.chapter), (false, 1));
}

#[test]
fn text_and_voices_have_a_language_each() {
    let game = staged("say 7")
        .texts(ISLAND, &[(6, "-"), (7, "One")])
        .texts(FRENCH + ISLAND, &[(6, "-"), (7, "Un")])
        .file("vox/en_000.vox", voices(10))
        .file("VOX/FR_000.VOX", voices(15))
        .file("LBA.CFG", "Language:  Fran\u{87}ais\r\nLanguageCD: English\r\n".into());
    let spoken = |text: Writing, voices: Speech| {
        let mut player = Player::new(&game);
        player.options = Options { text, voices, ..player.options };
        player.press(&[Button::Action, Button::Action]);
        let ink = player.world().cast.hero().text_colour << 4 | 12;
        (player.count(Rect::new(24, 342, 99, 349), ink) / 64, player.heard().concat())
    };
    assert_eq!(spoken(Writing::Usual, Speech::Usual), (2, "Voices 0 of 20".into()));
    let apart = spoken(Writing::In(Language::English), Speech::In(Language::French));
    assert_eq!(apart, (3, "Voices 0 of 30".into()));
    assert_eq!(spoken(Writing::In(Language::German), Speech::Off), (2, String::new()));
}

#[test]
fn without_subtitles_a_spoken_line_ends_by_itself() {
    let game =
        staged("say 7").texts(ISLAND, &[(6, "-"), (7, "One")]).file("VOX/EN_000.VOX", voices(10));
    let mut player = Player::new(&game);
    player.options.subtitles = false;
    let edge = player.pixel([16, 334]);
    player.hold(1, &[Button::Action]);
    assert_eq!(player.pixel([16, 334]), edge);
    assert_eq!(player.until(|player| !player.is_on_a_screen()), 20);
}

#[test]
fn without_subtitles_a_question_is_still_written() {
    let game = staged("add_choice 6 \n ask 7").texts(ISLAND, &[(6, "-"), (7, "One")]);
    let mut player = Player::new(&game.file("VOX/EN_000.VOX", voices(10)));
    player.options.subtitles = false;
    player.hold(15, &[Button::Action]);
    assert_eq!(player.pixel(FIRST_LETTER), 4 * 16 + 12);
}

#[test]
fn speech_comes_from_the_middle_and_ends_with_its_scene() {
    let script = "if action == 1 \n call_out 7 \n say 7 \n call_out 7 \n change_scene 0 \n end";
    let game = painted(Set::new().actor(figure([6, 1, 14]), script, ""))
        .texts(ISLAND, &[(6, "-"), (7, "One")]);
    let mut player = Player::new(&game.file("VOX/EN_000.VOX", voices(10)));
    player.press(&[Button::Action, Button::Menu]);
    let speech = |cue: &Cue| match cue {
        Cue::Play(sample) => Some(Some(sample.playing.volumes)),
        Cue::StopAll(Group::Voices) => Some(None),
        _ => None,
    };
    let heard: Vec<_> = player.output.cues.iter().filter_map(speech).collect();
    assert_eq!(heard.iter().flatten().collect::<Vec<_>>(), [&[208; 2]; 3]);
    assert_eq!(heard.last(), Some(&None));
}
