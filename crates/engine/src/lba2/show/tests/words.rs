//! Dialogues and questions.

use vestige_formats::adeline::hqr;

use super::*;
use crate::ui::brightest;

const ISLAND: usize = 3;
const WORDS: u8 = 12 * 16 + 12;

/// Three lines, of 5, 7 and 9 ticks.
fn voices() -> Vec<u8> {
    let lines =
        [5, 7, 9].map(|ticks| hqr::Item::stored([&[0], &recording(ticks)[1..]].concat()).into());
    hqr::write(&lines).unwrap()
}

/// With the first page of text 1 written.
fn saying(style: u8, text: &str) -> Player {
    let mut player = Player::new(&staged("say 1").texts(ISLAND, &[(1, style, text)]));
    player.press(&[Button::Action, Button::Talk]);
    player
}

#[test]
fn the_style_of_a_text_says_where_it_is_and_whether_in_a_box() {
    for (style, top, is_boxed) in [(1, 350, true), (2, 16, true), (4, 16, false), (64, 113, false)]
    {
        let player = saying(style, "Hello");
        let has_frame = !player.area_of(COLOURS.light_edge).is_empty();
        assert_eq!((player.area_of(WORDS).top, has_frame), (top, is_boxed), "style {style}");
    }
}

#[test]
fn a_voice_on_the_radio_has_a_portrait_that_the_words_leave_room_for() {
    let long = "word ".repeat(60);
    let [plain, radio] = [1, 33].map(|style| saying(style, &long));
    assert_eq!([plain.area_of(14).is_empty(), radio.area_of(14).is_empty()], [true, false]);
    assert!(radio.area_of(WORDS).right < 631 - 148 && plain.area_of(WORDS).right > 600);
    assert_eq!(radio.area_of(6), Rect::sized(604, 444, 9, 9), "the sign that there is more");
}

#[test]
fn a_line_does_not_end_before_a_mark_or_inside_quotes() {
    let rows = |text: &str| {
        let (mut canvas, media) = (Canvas::original(), media(staged("nop").files(), None));
        let mut passage = Lba2::typeset(text.as_bytes(), &media.font, Rect::sized(0, 0, 70, 400));
        passage.hurry();
        passage.draw(&mut canvas.surface(), &media.font, 1);
        area_of(&canvas, brightest(1)).height() / 38 + 1
    };
    assert_eq!(["abcd e", "abcd !", "\" abcd \""].map(rows), [2, 1, 1]);
}

#[test]
fn a_question_is_answered_from_a_menu_and_the_hero_says_the_answer() {
    let game = staged(
        "add_choice 2 \n add_choice 3 \n ask 1 \n if choice == 3 \n set_game_var 50 1 \n end",
    )
    .texts(ISLAND, &[(1, 1, "Well"), (2, 1, "Yes"), (3, 1, "No")])
    .file("VOX/EN_000.VOX", voices());
    let mut player = Player::new(&game);
    player.press(&[Button::Action]);
    assert_eq!(player.heard(), ["Voices 0 of 5", "duck true"]);
    player.wait(40);
    player.press(&[Button::Down, Button::Action]);
    assert_eq!(player.until_back_in_the_game(), 8);
    assert_eq!(player.heard(), ["Voices 0 of 9", "duck true", "duck false"]);
    assert_eq!(player.world().progress[Variable(50)], 1);
}

#[test]
fn the_game_stands_still_while_someone_speaks() {
    let mut player = saying(1, "Hello");
    let clock = player.world().clock;
    player.wait(30);
    assert_eq!((player.is_on_a_screen(), player.world().clock), (true, clock));
    assert!(
        player.area_of(170).left > player.area_of(BODY).left && player.area_of(171).is_empty(),
        "the first bubble is on the right"
    );
    player.press(&[Button::Action]);
    assert!(player.world().clock > clock);
}

#[test]
fn a_question_is_in_the_usual_box_whatever_its_style() {
    let game = staged("add_choice 2 \n ask 1").texts(ISLAND, &[(1, 4, "Well"), (2, 1, "Yes")]);
    let mut player = Player::new(&game);
    player.press(&[Button::Action, Button::Talk]);
    assert_eq!(player.area_of(COLOURS.dark_edge).bottom, 471);
}

#[test]
fn without_subtitles_an_aside_that_is_spoken_is_a_bubble() {
    let mute = staged("say 1").texts(ISLAND, &[(1, 8, "Psst")]);
    let spoken = staged("say 1").texts(ISLAND, &[(1, 8, "Psst")]).file("VOX/EN_000.VOX", voices());
    let shown = [(&spoken, true), (&spoken, false), (&mute, false)].map(|(game, subtitles)| {
        let mut player = Player::new(game);
        player.options.subtitles = subtitles;
        player.press(&[Button::Action]);
        [WORDS + 2, 170].map(|colour| !player.area_of(colour).is_empty())
    });
    assert_eq!(shown, [[true, false], [false, true], [true, false]]);
}
