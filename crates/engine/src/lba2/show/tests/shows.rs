//! Logos, pictures, movies, the credits and the ends of a game.

use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::credits::{Credits, Figure};

use super::*;
use crate::lba2::tiny::keyframe;
use crate::settings::{Language, Speech};

/// Ten frames of five ticks, all of `colour`. Track n is n + 1 ticks long.
fn movie(colour: u8) -> Vec<u8> {
    let piece = |track: usize| {
        let size = 200 * (track + 1);
        [&(size as u32 + 4).to_le_bytes()[..], &vec![200; size]].concat()
    };
    let palette = vec![2, colour, 0, 0, 0xff, 0xfe, 0, 0];
    let first = [palette, (0..4).flat_map(piece).collect(), vec![0; 4]].concat();
    let mut header = [0; 25];
    header[..4].copy_from_slice(&[320, 200, 10, 80]);
    header[12] = 4;
    header[17..21].fill(0x4000_0000 | 12_500);
    let sizes = [first.len() as u32].into_iter().chain([4; 9]);
    let words: Vec<u8> = header.into_iter().chain(sizes).flat_map(u32::to_le_bytes).collect();
    [b"SMK2", &words[..], &[0b1_1111], &[0; 9], &[0; 4], &first, &[0; 36]].concat()
}

fn with_movies(game: Tiny) -> Tiny {
    let game = game.entry(RESOURCES, 48, b"INTRO.SMK FIRST.SMK BABY.SMK DELUGE.SMK".to_vec());
    (0..4).fold(game, |game, number| game.entry("VIDEO.HQR", number, movie(1 + number as u8)))
}

impl Player {
    fn shows_movie(&self, number: u8) -> bool {
        self.picture().palette.0[0] == [4 * (number + 1), 0, 0]
    }

    /// Looks only now and then, as each look draws a picture.
    fn until_seen(&mut self, is_seen: impl Fn(&Self) -> bool) {
        let is_ever_seen = (0..200).any(|_| {
            self.wait(10);
            is_seen(self)
        });
        assert!(is_ever_seen, "it never happens");
    }
}

#[test]
fn the_logos_are_the_publishers_and_then_the_studios_for_as_long_as_its_tune() {
    let game = staged("nop").still(0).still(74).file("LBA2.CFG", b"Version: 3\r\n".to_vec());
    let mut player = Player::start(&game.file("MUSIC/LOGADPCM.WAV", recording(400)), &Start::Logos);
    player.wait(20);
    assert_eq!((player.pixel([0, 0]), player.is_lit()), (174, true));
    player.wait(520);
    assert_eq!((player.pixel([0, 0]), player.is_lit()), (100, true));
    assert!(player.until(|player| player.status == Status::Over) < 60);
}

#[test]
fn the_introduction_is_spoken_in_the_chosen_language() {
    let game = with_movies(staged("nop"));
    for (voices, speech) in
        [(Speech::Usual, Some(3)), (Speech::In(Language::German), Some(2)), (Speech::Off, None)]
    {
        let mut player = Player::start(&game, &Start::New("Ann".into()));
        player.options.voices = voices;
        player.wait(1);
        let speech = speech.map(|track| format!("Voices {track} of {}", track + 1));
        assert_eq!(
            player.heard()[2..],
            Vec::from_iter(["Effects 0 of 1".into()].into_iter().chain(speech))
        );
        assert!(player.shows_movie(0));
        assert_eq!(player.until_back_in_the_game(), 50 + FADE);
    }
}

#[test]
fn a_movie_can_be_skipped_and_seen_again_in_the_viewer() {
    let mut player =
        Player::new(&with_movies(staged("play_movie \"first\""))).given(&[Item::VIEWER]);
    player.press(&[Button::Action]);
    player.until_seen(|player| player.shows_movie(1));
    player.press(&[Button::Menu]);
    assert!(player.until_back_in_the_game() < 3 * FADE);
    player.press(&[Button::Inventory, Button::Right, Button::Right, Button::Right, Button::Right]);
    player.press(&[Button::Up, Button::Action]);
    player.until_seen(|player| player.shows_movie(1));
}

#[test]
fn a_picture_drips_down_the_screen_and_stays_until_a_press() {
    let mut rows = vec![7; 640 * 480];
    rows[640 * 400..].fill(8);
    let mut player = Player::new(&staged("show_picture 4 1").still(8).entry(PICTURES, 8, rows));
    player.press(&[Button::Action]);
    player.wait(30);
    assert_eq!(player.pixel([0, 479]), 7);
    player.wait(300);
    assert_eq!((player.pixel([0, 479]), player.is_lit()), (8, true));
    player.press(&[Button::Action]);
    assert!(player.until_back_in_the_game() < 3 * FADE);
}

#[test]
fn the_hero_blinks_after_a_clover_until_a_press() {
    let mut player = Player::new(&staged("set_life_points_of hero 0"));
    player.press(&[Button::Action]);
    player.until(Player::is_on_a_screen);
    let is_seen = [1, 7].map(|ticks| {
        player.wait(ticks);
        !player.area_of(BODY).is_empty()
    });
    player.press(&[Button::Up]);
    assert_eq!((is_seen, player.is_on_a_screen()), ([false, true], false));
}

#[test]
fn once_the_planet_is_doomed_its_end_comes_before_game_over() {
    let game = with_movies(staged("set_game_var 160 1 \n game_over"));
    let ball = game.files().entry("BODY.HQR", 0).unwrap().all().unwrap().into_owned();
    let mut player =
        Player::new(&game.entry(RESOURCES, 7, ball).entry("SAMPLES.HQR", 15, recording(2)));
    player.press(&[Button::Action]);
    player.until_seen(|player| player.shows_movie(3));
    player.until(|player| player.status == Status::Over);
    assert!(player.heard().contains(&"Effects 15 of 2".into()));
}

/// Three figures who are all balls, and fourteen lines.
fn credits(game: &Tiny) -> Vec<u8> {
    let entry =
        |archive, index| game.files().entry(archive, index).unwrap().all().unwrap().into_owned();
    let walk = Animation {
        groups: 1,
        keyframes: vec![keyframe(160, [0, 0, 1600])],
        ..Animation::default()
    };
    let text = ["> Cast\r\n", &"+ Someone\r\n".repeat(13), ".\r\n"].concat().into_bytes();
    let parts = [text, entry(RESOURCES, 42), entry("BODY.HQR", 0), walk.to_bytes().unwrap()];
    let offset =
        |part: usize| (12 + 3 * 420 + parts[..part].iter().map(Vec::len).sum::<usize>()) as u32;
    let figure = Figure { workspace: [0; 408], body: offset(2), animations: [offset(3); 2] };
    let credits = Credits {
        text: offset(0),
        palette: offset(1),
        figures: vec![figure; 3],
        parts: parts.concat(),
    };
    credits.to_bytes().unwrap()
}

#[test]
fn the_story_ends_with_the_credits_and_then_a_movie() {
    let game = with_movies(staged("win_game"));
    let credits = credits(&game);
    let mut player =
        Player::new(&game.entry("LBA2.HQR", 0, credits).file("MUSIC/TADPCM3.WAV", recording(900)));
    player.press(&[Button::Action]);
    player.wait(124);
    assert_eq!([player.area_of(189).top, player.area_of(15).top], [380, 420]);
    assert!(!player.area_of(BODY).is_empty() && player.heard().contains(&"tune 2 false".into()));
    player.until_seen(|player| player.shows_movie(2));
}

#[test]
fn left_alone_the_game_plays_itself_and_its_screens_go_on_by_themselves() {
    let life = "say 1 \n if using_item(2) == 1 \n win_game \n end";
    let mut player =
        Player::start(&staged("nop").scene(193, Set::new().hero(life, "")), &Start::Attract);
    let length = player.until(|player| player.status == Status::Over);
    assert!((ticks::<Lba2>(7000)..ticks::<Lba2>(9000)).contains(&length), "{length}");
}

#[test]
fn the_publishers_title_is_over_the_scene_only_while_the_game_plays_itself() {
    let game = staged("nop")
        .scene(193, Set::new().hero("nop", ""))
        .entry("SPRITES.HQR", 16, bank(&[patch(9, 9, 222)]))
        .file("LBA2.CFG", b"Version: 1".to_vec());
    let mut player = Player::start(&game, &Start::Attract);
    player.wait(2 * FADE);
    assert_eq!(player.area_of(222), Rect::sized(529, 11, 9, 9));
    assert!(Player::new(&game).area_of(222).is_empty());
}
