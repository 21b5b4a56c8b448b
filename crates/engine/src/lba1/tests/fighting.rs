//! Blows, the ball and bonuses.

use vestige_formats::adeline::entity::Effect;
use vestige_formats::adeline::scene;

use super::*;

const ARMED: &str = "set_game_var 1 1 \n set_magic_level 2 \n end_life";

#[test]
fn armour_stops_a_weaker_blow_and_takes_nothing_off_another() {
    let life_with = |armour| {
        let set = Set::new().hero("set_behaviour aggressive \n end_life", "");
        let mut play =
            Tiny::new([set.actor(scene::Actor { armour, ..figure([10, 1, 11]) }, "", "")]).start();
        play.run(18, &[Button::Action]);
        play.actor(1).life
    };
    assert_eq!([5, 6].map(life_with), [45, 50]);
}

#[test]
fn the_ball_strikes_and_comes_back() {
    let mut play =
        Tiny::new([Set::new().hero(ARMED, "").actor(figure([10, 1, 14]), "", "")]).start();
    play.run(14, &[Button::Throw]);
    let looks: Vec<Look> = play.world().extras.iter().map(|extra| extra.look).collect();
    assert_eq!((looks, play.world().progress.magic), (vec![Look::Sprite(42)], 39));
    play.run(150, &[]);
    assert_eq!((play.actor(1).life, play.world().extras.iter().count()), (44, 0));
    assert_eq!(play.world().own.ball, None);
}

#[test]
fn the_ball_fetches_the_key_that_the_dead_have_dropped() {
    let keeper =
        scene::Actor { bonus_flags: 1 << 7, bonus_amount: 1, life: 0, ..figure([16, 1, 10]) };
    let mut play = Tiny::new([Set::new().hero(ARMED, "").actor(keeper, "", "")]).start();
    play.run(100, &[]);
    assert_eq!((play.actor(1).is_dead, play.world().progress.keys), (true, 0));
    play.run(14, &[Button::Throw]);
    play.run(100, &[]);
    assert_eq!((play.world().progress.keys, play.world().extras.iter().count()), (1, 0));
}

#[test]
fn a_keyframe_is_heard_from_where_its_actor_stands() {
    let set = Set::new().actor(figure([14, 1, 8]), "set_animation 30 \n end_life", "");
    let cough = [action(Effect::PlaySample, &[0, 7])];
    let mut play =
        Tiny::new([set]).animation(AnimationId(30), &[keyframe(99, [0; 3])], &cough).start();
    play.game.advance(Controls::default());
    let events = play.game.take_events();
    let Some(crate::events::Event::Sound(sound)) = events.last() else { panic!("{events:?}") };
    assert_eq!((sound.sample, sound.position), (7, Some(at([14, 1, 8]).vector())));
}

#[test]
fn a_clover_heals_only_the_hurt() {
    let set = Set::new().hero("if once action == 1 \n subtract_life_points_of hero 10 \n end", "");
    let mut play = Tiny::new([set]).start();
    let after_a_clover = |play: &mut Play| {
        play.run_with(1, using(27));
        (play.hero().life, play.world().progress.clovers)
    };
    play.run(1, &[]);
    assert_eq!(after_a_clover(&mut play), (50, 2));
    play.run(1, &[Button::Action]);
    assert_eq!(after_a_clover(&mut play), (50, 1));
}
