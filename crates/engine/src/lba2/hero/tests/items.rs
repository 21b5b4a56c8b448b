use super::{on, owning, playing};
use crate::Button::{
    self, Blowgun, Darts, Horn, Jetpack, Laser, Lightning, Penguin, Shield, Sword, Throw, Up,
};
use crate::lba2::Answer;
use crate::lba2::actor::{BodyId, Steering, Traits};
use crate::lba2::animation::AnimationId;
use crate::lba2::behaviour::Behaviour;
use crate::lba2::penguin::PENGUIN;
use crate::lba2::progress::{Item, Usage, Variable};
use crate::lba2::request::Request;
use crate::lba2::tiny::{Play, Set, Stuff, Tiny, figure};
use crate::sim::{Outcome, Rules};
use crate::{Buttons, Controls};

/// Gives what the game waits for, if anything, when `button` goes down with screens to show.
fn opens(play: &mut Play, button: Button) -> Option<Request> {
    play.game.set_rules(Rules { has_screens: true, ..Rules::default() });
    match play.game.advance(Controls { held: Buttons::NONE.with(button), stick: None }) {
        Outcome::Waiting(request) => Some(request.clone()),
        _ => None,
    }
}

#[test]
fn a_key_takes_up_a_weapon_that_he_has_and_that_works() {
    let mut play = owning(&[Item::BLOWGUN, Item::LASER, Item::HORN, Item::SWORD]);
    let weapons = [Darts, Blowgun, Laser, Horn, Horn, Sword].map(|key| {
        play.run(3, &[key]);
        play.run(1, &[]);
        play.world().progress.weapon
    });
    assert_eq!(
        weapons,
        [Item::BALL, Item::BLOWGUN, Item::BLOWGUN, Item::HORN, Item::BALL, Item::SWORD]
    );
    assert_eq!(play.hero().playback.id, AnimationId::DRAW_SABRE);
}

#[test]
fn the_tunic_stands_for_what_he_wears_and_holds() {
    let mut play = owning(&[Item::TUNIC]);
    let mut body = |weapon, changed| {
        let progress = &mut play.edit().progress;
        (progress.weapon, progress.slot_mut(changed).variant) = (weapon, 1);
        play.world().hero_body(BodyId::TUNIC).0
    };
    let weapons = [Item::BALL, Item::SWORD, Item::BLOWGUN, Item::GLOVE, Item::LASER];
    assert_eq!(weapons.map(|weapon| body(weapon, Item::SLATE)), [1, 2, 3, 5, 6]);
    assert_eq!(body(Item::BLOWGUN, Item::BLOWGUN), 4);
    assert_eq!(weapons.map(|weapon| body(weapon, Item::TUNIC)), [7, 7, 8, 7, 7]);
    assert_eq!(owning(&[]).world().hero_body(BodyId::TUNIC), BodyId::USUAL);
}

#[test]
fn out_of_darts_he_goes_back_to_the_ball() {
    let mut play = owning(&[Item::BALL]);
    play.edit().progress.weapon = Item::DARTS;
    play.run(2, &[Throw]);
    assert_eq!(
        (play.world().progress.weapon, play.hero().playback.id),
        (Item::BALL, AnimationId::THROW)
    );
}

#[test]
fn lightning_needs_all_of_his_magic_and_the_shield_some() {
    let casts = [0, 39, 40].map(|magic| {
        let mut play = owning(&[Item::LIGHTNING, Item::SHIELD]);
        (play.edit().progress.magic_level, play.edit().progress.magic) = (2, magic);
        play.run(2, &[Lightning, Shield]);
        (play.hero().playback.id == AnimationId::LIGHTNING, play.hero().is(Traits::UNTOUCHABLE))
    });
    assert_eq!(casts, [(false, false), (false, true), (true, true)]);
}

#[test]
fn the_penguin_needs_room_and_explodes_at_whom_it_meets() {
    let released = |set| {
        let mut play = on(set);
        play.edit().progress[Item::PENGUIN] = 2;
        play.edit().cast[PENGUIN].steering = Steering::Penguin;
        play.press(Penguin);
        play.press(Penguin);
        play
    };
    for (cell, stuff) in [([10, 1, 11], Stuff::Solid), ([10, 0, 11], Stuff::Ground(9))] {
        let play = released(Set::new().fill(cell, cell, stuff));
        assert_eq!((play.actor(1).is_dead, play.world().progress[Item::PENGUIN]), (true, 2));
    }
    let mut play = released(Set::new().actor(figure([10, 1, 16]), "", ""));
    assert_eq!((play.actor(1).is_dead, play.world().progress[Item::PENGUIN]), (false, 1));
    play.run(120, &[]);
    assert_eq!((play.actor(1).is_dead, play.actor(2).life, play.hero().life), (true, 20, 200));
}

#[test]
fn the_inventory_marks_what_cannot_be_used_and_refuses_what_he_lacks() {
    let mut play = owning(&[Item::LASER, Item::HORN]);
    play.edit().progress.purses = [5, 7];
    assert_eq!(opens(&mut play, Button::Inventory), Some(Request::Inventory));
    let progress = &play.world().progress;
    assert!(progress.slot(Item::LASER).usage.contains(Usage::UNUSABLE));
    assert_eq!(progress[Item::FOREIGN_MONEY], 7);
    assert_eq!(play.game.answer(Answer::Item(Item::VIEWER)), &Outcome::Ticked);
    assert_eq!(opens(&mut play, Button::Inventory), None);
    play.run(1, &[]);
    opens(&mut play, Button::Inventory);
    play.game.answer(Answer::Item(Item::HORN));
    assert_eq!(play.world().hero.behaviour, Behaviour::Horn);
}

#[test]
fn the_panel_offers_what_he_has() {
    let mut play = owning(&[Item::PROTOPACK]);
    let sizes = |play: &Play| Vec::from_iter(play.world().panel_rows().iter().map(|row| row.len()));
    assert_eq!(sizes(&play), [4, 1]);
    for (chosen, outcome) in
        [(Behaviour::Jetpack, Behaviour::Normal), (Behaviour::Discreet, Behaviour::Discreet)]
    {
        assert_eq!(opens(&mut play, Button::Behaviours), Some(Request::BehaviourPanel));
        play.game.answer(Answer::Behaviour(chosen));
        play.run(1, &[]);
        assert_eq!(play.world().hero.behaviour, outcome);
    }
    (play.edit().progress.slot_mut(Item::PROTOPACK).variant, play.edit().progress[Item::HORN]) =
        (1, 1);
    assert_eq!(sizes(&play), [4, 2, 1]);
    play.edit().set_behaviour(Behaviour::Suit);
    assert_eq!(sizes(&play), [2]);
}

#[test]
fn after_a_screen_the_pack_flies_on_for_half_a_second() {
    for button in
        [Button::Pause, Button::Menu, Button::Inventory, Button::Behaviours, Button::Holomap]
    {
        let mut play = owning(&[Item::PROTOPACK, Item::HOLOMAP]);
        play.press(Jetpack);
        play.run(5, &[Up]);
        assert!(opens(&mut play, button).is_some());
        while play.game.answer(Answer::Done) != &Outcome::Ticked {}
        let flown = [30, 3].map(|ticks| {
            play.run(ticks, &[]);
            play.hero().playback.id
        });
        assert_eq!(flown, [AnimationId::WALK, AnimationId::IDLE], "{button:?}");
    }
}

#[test]
fn the_menu_button_skips_a_cut_scene_that_names_the_next() {
    let game = Tiny::new([Set::new(), Set::new(), Set::new()]);
    let mut play = playing(&game);
    play.edit().set_cinema(2);
    assert_eq!(opens(&mut play, Button::Menu), None);
    play.run(3, &[]);
    assert_eq!((play.world().stage.number, play.world().progress[Variable::SKIPPED]), (Some(2), 1));
}
