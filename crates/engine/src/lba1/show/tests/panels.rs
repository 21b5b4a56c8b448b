//! The inventory, a found item and the behaviours.

use super::*;
use crate::lba1::Behaviour;
use crate::lba1::progress::Weapon;

const COMMON: usize = 2;
const CHOSEN: u8 = 68;

#[test]
fn the_inventory_shows_what_the_hero_has_and_uses_only_that() {
    let game =
        staged("nop").entry("INVOBJ.HQR", 2, ball()).texts(COMMON, &[(102, "A @P B"), (128, "")]);
    let mut player = Player::new(&game);
    player.game.obey(Command::Give(2)).unwrap();
    player.press(&[Button::Inventory, Button::Down, Button::Recentre]);
    assert_eq!([[64, 127], [64, 202]].map(|at| player.pixel(at)), [CHOSEN, 0]);
    assert!(player.count(Rect::new(27, 170, 101, 234), BODY) > 0);
    player.press(&[Button::Down, Button::Action, Button::Action]);
    assert!(player.is_on_a_screen(), "the action button first reads on");
    player.press(&[Button::Action]);
    assert_eq!((player.is_on_a_screen(), player.world().progress.weapon), (false, Weapon::Sabre));
    player.press(&[Button::Inventory, Button::Left]);
    assert_eq!(player.pixel([574, 202]), CHOSEN, "it opens where it was left");
    player.hold(9, &[Button::Inventory]);
    assert!(!player.is_on_a_screen());
}

#[test]
fn a_found_item_is_shown_above_the_hero_with_its_text() {
    let game =
        staged("show_item 0").texts(COMMON, &[(0, "Map")]).entry("SAMPLES.HQR", 41, recording(5));
    let mut player = Player::new(&game);
    let above = Rect::new(0, 0, 639, 160);
    assert_eq!(player.count(above, BODY), 0);
    player.press(&[Button::Action, Button::Action]);
    assert!(player.count(above, BODY) > 0 && player.count(Rect::new(280, 180, 340, 260), BODY) > 0);
    assert_eq!(
        (player.pixel(FIRST_LETTER), player.heard()),
        (4 * 16 + 12, vec!["Effects 41 of 5".into()])
    );
    player.press(&[Button::Action]);
    assert!(!player.is_on_a_screen());
}

#[test]
fn the_panel_is_open_while_it_is_held_and_shows_the_hero_s_life() {
    let mut player = Player::new(&staged("subtract_life_points_of hero 25"));
    player.press(&[Button::Action]);
    player.hold(2, &[Button::Behaviours]);
    player.hold(2, &[Button::Behaviours, Button::Left]);
    assert_eq!([110, 440].map(|x| player.pixel([x, 110])), [0, CHOSEN]);
    assert_eq!([270, 280].map(|x| player.pixel([x, 318])), [91, 0]);
    player.wait(1);
    assert_eq!(
        (player.is_on_a_screen(), player.world().hero.behaviour),
        (false, Behaviour::Discreet)
    );
    player.press(&[Button::Athletic]);
    assert_eq!(
        (player.is_on_a_screen(), player.world().hero.behaviour),
        (false, Behaviour::Athletic)
    );
}

#[test]
fn a_game_is_not_changed_by_the_one_before_it() {
    let mut first = Player::new(&staged("nop"));
    first.press(&[Button::Inventory, Button::Down]);
    let mut second = first.restarted(&Start::Scene(0));
    second.wait(FADE + 2);
    second.press(&[Button::Inventory]);
    assert_eq!([[64, 52], [64, 127]].map(|at| second.pixel(at)), [CHOSEN, 0]);
}
