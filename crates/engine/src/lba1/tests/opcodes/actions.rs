//! What keyframes do.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::entity::Effect;

use super::{FIGURE, Performance, rows, stage};
use crate::lba1::AnimationId;
use crate::lba1::tiny::{action, keyframe};

/// The figure hangs 2048 above the floor, so that the hero is an eighth of a turn below it. It
/// faces along x.
const SCRIPT: &str = "set_falling 0; place_at 3; set_beta 256; set_animation 30; end_life";

/// The action, its operands, the ticks since keyframe 1 began, and the facts.
const ACTIONS: &str = "
    hit                | 2 7     | 0 | blow=7
    hit_as_hero        | 2       | 0 | blow=4
    play_sample        | 1 300   | 0 | told=sample 300 pitch 4096 x1 at 7168,2304,5120
    play_varied_sample | 1 7 200 | 0 | told=sample 7 pitch 4109 x1 at 7168,2304,5120
    repeat_sample      | 1 7 3   | 0 | told=sample 7 pitch 4096 x3 at 7168,2304,5120
    stop_sample        | 1 7     | 0 | told=stopsample(7)
    left_step          | 1       | 0 | told=sample 126 pitch 3709 x1 at 7168,2304,5120
    right_step         | 1       | 0 | told=sample 141 pitch 3709 x1 at 7168,2304,5120

    # A weight of 16 takes a shot down by the square of its ticks.
    throw              | 1 500 9 0 0 100 16 7          | 10 | sprites=sprite(9); extras=8168,2704,5120
    throw              | 1 500 9 256 0 100 0 7         | 10 | extras=7168,3804,5120
    throw              | 1 -1500 9 0 768 100 0 7       | 20 | 2.life=43
    throw_from         | 1 30 500 200 9 0 768 100 16 7 | 10 | extras=7368,2704,6090
    throw_at_hero      | 1 500 9 128 256 100 0 7       | 10 | extras=7168,2804,4120
    throw_at_hero_from | 1 30 500 200 9 128 0 100 0 7  | 10 | extras=8368,2804,5090
    throw_homing       | 1 500 9 2 5000 7              | 0  | sprites=sprite(9); extras=7168,2804,5120
    throw_homing       | 1 500 9 2 5000 7              | 40 | 2.life=43
    throw_homing_from  | 1 30 500 200 9 0 5000 7       | 0  | extras=7368,2804,5090
    throw_homing_from  | 1 30 500 200 9 0 5000 7       | 40 | 0.life=33

    # The ball is the hero's whoever throws it, so it must start clear of the figure.
    throw_ball      | 1 1500 0 100 16        | 10 | sprites=sprite(42); extras=8168,3704,5120
    throw_ball_from | 1 30 1500 200 0 100 16 | 10 | magic=29 at level 2; extras=8368,3704,5090
";

#[test]
fn every_action_does_what_the_original_does_and_not_before_its_keyframe() {
    let mut wrong = Vec::new();
    for [name, operands, ticks, facts] in rows(ACTIONS) {
        let operands: Vec<i32> = operands.split(' ').map(|it| it.parse().unwrap()).collect();
        let game = stage::game(SCRIPT).animation(
            AnimationId(30),
            &[10, 99, 10].map(|ticks| keyframe(ticks, [0; 3])),
            &[action(Effect::named(name).unwrap(), &operands)],
        );
        let mut performance = Performance::begin(&game, FIGURE);
        performance.run(10);
        wrong.extend(performance.denies("blow=0; told=; extras=").map(|it| format!("early {it}")));
        performance.run(1 + ticks.parse::<u32>().unwrap());
        wrong.extend(performance.denies(facts).map(|fact| format!("{name}: {fact}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_action_is_in_a_case() {
    for effect in Effect::ALL.iter().filter(|effect| effect.fields(Game::Lba1).is_some()) {
        assert!(rows::<4>(ACTIONS).any(|[name, ..]| name == effect.name()), "no case has {effect}");
    }
}
