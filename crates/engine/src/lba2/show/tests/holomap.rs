//! The planet and the island.

use vestige_formats::adeline::holomap::{Arrow, IslandView};
use vestige_formats::adeline::padded::{Padded, Table};

use super::*;
use crate::lba2::progress::HOLOMAP;

const SEA: u8 = 50;
const LAND: u8 = 60;
const SIGHTS: u8 = 143;
const CAPTION: u8 = 204;

/// The hero's island is on the far side from angle 0. Scene 5 is east of his scene, and scene 6 is
/// on island 1, a sixteenth of a turn away.
fn charted() -> Tiny {
    let mut arrows = vec![Arrow { altitude: 1000, ..Arrow::default() }; 305];
    (arrows[0].beta, arrows[0].alpha, arrows[0].text) = (2048, 300, 1);
    (arrows[1].beta, arrows[1].alpha, arrows[1].text) = (2304, 300, 2);
    (arrows[55].position, arrows[55].text, arrows[56].island) = ([20_000, 0, 0], 3, 1);
    let corners = Table::from(vec![[0u16; 2]; 33 * 17]);
    let view = Padded::from(IslandView { alpha: 700, distance: 100_000, ..IslandView::default() });
    let game = staged("set_map_mark 5 \n set_map_mark 6")
        .texts(2, &[(1, 1, "A"), (2, 1, "BB"), (3, 1, "CCC")]);
    let ball = game.files().entry("BODY.HQR", 0).unwrap().all().unwrap().into_owned();
    let entries = [
        (0, corners.to_bytes().unwrap()),
        (1, vec![0; 32 * 17]),
        (2, vec![SEA; 1 << 16]),
        (10, ball.clone()),
        (11, ball),
        (12, Table::from(arrows).to_bytes().unwrap()),
        (18, vec![LAND; 640 * 480]),
        (19, view.to_bytes().unwrap()),
    ];
    entries.into_iter().fold(game, |game, (entry, bytes)| game.entry(HOLOMAP, entry, bytes))
}

fn opened(game: &Tiny) -> Player {
    let mut player = Player::new(game).given(&[Item::HOLOMAP]);
    player.press(&[Button::Action, Button::Holomap]);
    player.wait(FADE + 40);
    player
}

impl Player {
    fn caption_length(&mut self) -> i32 {
        self.wait(20);
        (self.area_of(CAPTION).width() + 2) / 10
    }
}

#[test]
fn the_planet_opens_on_the_hero_and_is_turned_to_another_island() {
    let mut player = opened(&charted().entry("SAMPLES.HQR", 11, recording(2)));
    let (globe, sights) = (player.area_of(SEA), player.area_of(SIGHTS));
    assert!((250..265).contains(&globe.width()) && globe.contains(320, 220), "{globe:?}");
    assert_eq!((sights.width(), sights.contains(320, 220)), (33, true));
    assert_eq!(player.caption_length(), 1);
    player.hold(8, &[Button::Right]);
    assert_eq!(player.caption_length(), 2);
    player.press(&[Button::Action]);
    assert_eq!(
        player.heard().last().unwrap(),
        "sustain 11",
        "only his own island can be seen closer"
    );
}

#[test]
fn the_island_has_its_marks_and_the_holomap_opens_there_again() {
    let mut player = opened(&charted());
    player.press(&[Button::Action]);
    player.wait(70);
    assert_eq!([player.pixel([30, 30]).into(), player.caption_length()], [LAND.into(), 1]);
    player.press(&[Button::Right]);
    assert_eq!(player.caption_length(), 3);
    player.press(&[Button::Menu]);
    player.until_back_in_the_game();
    player.wait(2 * FADE);
    player.press(&[Button::Holomap]);
    player.wait(2 * FADE);
    assert_eq!(player.pixel([30, 30]), LAND);
}

#[test]
fn without_the_planet_there_is_still_the_island() {
    let player = opened(&charted().entry(HOLOMAP, 1, None));
    assert_eq!((player.pixel([30, 30]), player.output.faults.len()), (LAND, 1));
}
