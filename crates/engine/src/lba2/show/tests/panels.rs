//! The inventory, the slate, found items and the behaviours.

use super::*;
use crate::lba2::behaviour::Behaviour;

const SELECTED: u8 = COLOURS.selected;

fn in_the_inventory(game: &Tiny, items: &[Item]) -> Player {
    let mut player = Player::new(game).given(items);
    player.press(&[Button::Inventory]);
    player.wait(20);
    player
}

#[test]
fn an_item_comes_forward_when_it_is_left_alone_and_is_then_taken_up() {
    let mut player = in_the_inventory(&staged("nop"), &[Item::BALL, Item::DARTS]);
    player.press(&[Button::Right]);
    assert_eq!(player.area_of(SELECTED), Rect::new(104, 17, 181, 88));
    player.wait(100);
    assert_eq!(player.area_of(SELECTED), Rect::new(198, 91, 436, 329));
    player.press(&[Button::Action]);
    assert_eq!((player.is_on_a_screen(), player.world().progress.weapon), (false, Item::DARTS));
}

#[test]
fn an_item_that_cannot_be_used_is_barred_and_refused_but_still_explained() {
    let game =
        staged("nop").entry("SAMPLES.HQR", 11, recording(3)).texts(2, &[(249, 64, "Broken")]);
    let mut player = in_the_inventory(&game, &[Item::LASER]);
    player.press(&[Button::Left, Button::Left, Button::Action]);
    assert!(!player.area_of(13).is_empty() && player.is_on_a_screen());
    assert_eq!(player.heard(), ["sustain 11"]);
    player.press(&[Button::Talk]);
    player.wait(70);
    assert_eq!([player.area_of(SELECTED).left, player.area_of(204).top], [278, 113]);
}

#[test]
fn the_slate_unrolls_another_plan_and_opens_there_again() {
    let game = staged("add_to_slate 4 \n add_to_slate 5").still(6).still(8).still(10);
    let mut player = Player::new(&game).given(&[Item::SLATE]);
    player.press(&[Button::Action, Button::Inventory]);
    player.press(&[Button::Left, Button::Left, Button::Left, Button::Down, Button::Action]);
    player.wait(2 * FADE + 2);
    assert_eq!([[10, 10], [100, 100], [80, 440]].map(|at| player.pixel(at)), [106, 110, 164]);
    player.press(&[Button::Left]);
    player.wait(60);
    assert_eq!([[100, 100], [540, 100], [500, 440]].map(|at| player.pixel(at)), [108, 106, 165]);
    player.press(&[Button::Menu]);
    player.until_back_in_the_game();
    player.wait(FADE + 2);
    assert_eq!((player.world().progress.slate.shown, player.is_lit()), (0, true));
}

#[test]
fn a_found_item_is_shown_in_a_frame_until_its_words_have_been_read() {
    let game =
        staged("show_item 0").entry("SAMPLES.HQR", 6, recording(3)).texts(2, &[(0, 1, "A map")]);
    let mut player = Player::new(&game);
    player.press(&[Button::Action]);
    player.wait(40);
    assert_eq!(
        (player.heard(), player.pixel([300, 48])),
        (vec!["Effects 6 of 3".into()], COLOURS.light_edge)
    );
    assert!(player.count(Rect::new(256, 48, 384, 178), BODY) > 0);
    player.press(&[Button::Action]);
    assert_eq!(player.until_back_in_the_game(), 24);
}

#[test]
fn the_panel_has_a_row_for_the_horn_and_stays_open_after_a_tap() {
    let mut player = Player::new(&staged("nop")).given(&[Item::HORN]);
    player.hold(5, &[Button::Behaviours]);
    player.hold(1, &[Button::Behaviours, Button::Left]);
    assert_eq!(player.area_of(SELECTED).left, 440);
    assert!(player.count(Rect::new(100, 300, 550, 380), SPRITE) > 0, "the heart and the rest");
    player.wait(2);
    assert_eq!(player.world().hero.behaviour, Behaviour::Discreet);

    player.press(&[Button::Behaviours]);
    player.wait(9);
    player.press(&[Button::Down]);
    assert_eq!(player.area_of(SELECTED).left, 275);
    player.press(&[Button::Recentre]);
    assert_eq!(player.world().hero.behaviour, Behaviour::Horn);
}
