use vestige_formats::adeline::entity::Effect;

use super::{on, owning, playing};
use crate::Button::{
    Action, Aggressive, Athletic, Discreet, Dodge, Down, Jetpack, Left, Normal, Right, Throw, Up,
};
use crate::Controls;
use crate::headless::Input;
use crate::lba2::actor::{ActorId, Steering};
use crate::lba2::animation::AnimationId;
use crate::lba2::behaviour::Behaviour;
use crate::lba2::progress::Item;
use crate::lba2::space::Point;
use crate::lba2::tiny::{Isle, Play, START, Set, Stuff, Tiny, action, at, figure, keyframe};
use crate::sim::Rules;

#[test]
fn each_direction_has_its_animation_and_its_dodge() {
    let [right, left, ahead, back] = AnimationId::DODGES;
    for (button, plain, dodge) in [
        (Up, AnimationId::WALK, ahead),
        (Down, AnimationId::WALK_BACK, back),
        (Left, AnimationId::TURN_LEFT, left),
        (Right, AnimationId::TURN_RIGHT, right),
    ] {
        let mut play = on(Set::new());
        let mut played = |held| {
            play.run(2, held);
            play.hero().playback.id
        };
        let (walking, dodging) = ([button], [button, Dodge]);
        let seen = [played(&walking), played(&[]), played(&dodging), played(&[])];
        assert_eq!(seen, [plain, AnimationId::IDLE, dodge, dodge], "{button:?}");
    }
}

#[test]
fn a_walk_curves_by_a_quarter_turn_a_second() {
    let mut play = on(Set::new());
    play.run(51, &[Up, Left]);
    assert_eq!(play.hero().heading.0, 819);
}

#[test]
fn a_jump_is_from_the_foot_that_is_down() {
    let feet = [action(Effect::LeftFootLeads, &[2]), action(Effect::RightFootLeads, &[3])];
    let run = vec![keyframe(160, [0, 0, 100]); 5];
    let game = Tiny::new([Set::new()]).animation(AnimationId::WALK, &run, &feet);
    let jumps = [0, 15, 25, 35].map(|run_up| {
        let mut play = playing(&game);
        play.press(Athletic);
        play.run(run_up, &[Up]);
        play.run(2, &[Up, Action]);
        play.hero().playback.id
    });
    let [left, right] = AnimationId::RUNNING_JUMPS;
    assert_eq!(jumps, [AnimationId::JUMP, AnimationId::JUMP, left, right]);
}

#[test]
fn the_action_button_does_what_the_behaviour_does() {
    let acting = |behaviour| {
        let mut play = on(Set::new());
        play.press(behaviour);
        play.run(2, &[Action]);
        (play.hero().playback.id, play.world().hero.acting as u8)
    };
    assert_eq!(acting(Normal), (AnimationId::IDLE, 1));
    assert_eq!(acting(Athletic), (AnimationId::JUMP, 0));
    assert_eq!(acting(Discreet), (AnimationId::HIDE, 0));
    assert!(AnimationId::BLOWS.contains(&acting(Aggressive).0));
}

#[test]
fn the_behaviour_keys_keep_him_in_his_suit() {
    let after = |behaviour, key| {
        let mut play = on(Set::new());
        play.edit().set_behaviour(behaviour);
        play.press(key);
        play.world().hero.behaviour
    };
    assert_eq!(after(Behaviour::Suit, Athletic), Behaviour::AthleticSuit);
    assert_eq!(after(Behaviour::AthleticOutdoorSuit, Normal), Behaviour::OutdoorSuit);
    assert_eq!(after(Behaviour::Suit, Discreet), Behaviour::Suit);
    assert_eq!(after(Behaviour::Couple, Athletic), Behaviour::Couple);
    assert_eq!(after(Behaviour::Horn, Discreet), Behaviour::Discreet);
}

#[test]
fn letting_go_ends_an_attack() {
    for (weapon, attack) in [
        (Item::BALL, AnimationId::THROW),
        (Item::DARTS, AnimationId::THROW_DART),
        (Item::BLOWGUN, AnimationId::BLOWGUN),
        (Item::GLOVE, AnimationId::GLOVES[0]),
        (Item::LASER, AnimationId::LASER),
        (Item::SWORD, AnimationId::SLASH),
    ] {
        let mut play = owning(&[weapon]);
        play.edit().progress.weapon = weapon;
        play.run(3, &[Throw, Up]);
        assert_eq!((play.hero().playback.id, play.hero().position), (attack, at(START)));
        play.run(1, &[]);
        assert_eq!(play.hero().playback.id, AnimationId::IDLE);
    }
}

#[test]
fn the_protopack_crosses_water_until_it_stops() {
    let mut play = on(Set::new().fill([0, 0, 11], [31, 0, 31], Stuff::WATER));
    play.edit().progress[Item::PROTOPACK] = 1;
    play.press(Jetpack);
    play.run(60, &[Up]);
    assert_eq!((play.hero().position.cell()[2], play.hero().life), (12, 200));
    play.run(1, &[]);
    assert_eq!(play.hero().playback.id, AnimationId::DROWN);
}

/// The way across the original's screen that a stick takes him, in signs along x and y.
fn way_on_screen(mut play: Play, stick: u8) -> [i32; 2] {
    play.edit().turn_camera(1);
    play.game.set_rules(Rules { walks_with_stick: true, ..Rules::default() });
    let input =
        Input { controls: Controls { stick: Some(stick), ..Controls::default() }, ..Input::IDLE };
    play.run_with(15, input);
    let from = play.hero().position;
    play.run_with(15, input);
    let [from, to] = [from, play.hero().position].map(|point| play.world().pixel(point));
    [0, 1].map(|axis| ((to[axis] - from[axis]) / 4).signum())
}

#[test]
fn he_goes_where_the_stick_leans_indoors_and_out() {
    for game in [Tiny::new([Set::new()]), Isle::new().game([Isle::set([16_384; 2])])] {
        let ways = [0, 64, 128, 192].map(|stick| way_on_screen(playing(&game), stick));
        assert_eq!(ways, [[0, -1], [1, 0], [0, 1], [-1, 0]]);
    }
}

#[test]
fn others_follow_shadow_and_circle() {
    let steered = |steering, aim| {
        let mut play = on(Set::new().point([20, 1, 18]).actor(figure([20, 1, 20]), "", ""));
        play.edit().cast.iter_mut().for_each(|actor| actor.traits = Default::default());
        play.edit().cast.hero_mut().heading.0 = 77;
        play.edit().set_steering(ActorId(2), steering, aim);
        play.run(256, &[]);
        (play.actor(2).position, play.actor(2).heading.0, play.faults.len())
    };
    let (start, a_quarter_on) = (at([20, 1, 20]), at([20, 1, 18]) + Point::new(1024, 0, 0));
    assert_eq!(steered(Steering::Follow, 0), (start, 2560, 0));
    assert_eq!(steered(Steering::SamePlaceAndHeading, 0), (at(START), 77, 0));
    assert_eq!(steered(Steering::Circle, 0), (a_quarter_on, 2048, 0));
    assert_eq!(steered(Steering::Orbit, 0), (a_quarter_on, 3072, 0));
    assert_eq!(steered(Steering::Circle, 9), (start, 0, 1));
}
