//! What keyframes do.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::entity::{Action, Effect};
use vestige_formats::adeline::script::Kind;

use super::{FIGURE, stage};
use crate::lba2::Lba2;
use crate::lba2::tiny::{action, keyframe};
use crate::sim::animation::AnimationId;
use crate::tiny::cases::rows;
use crate::tiny::performance::{Performance, Staged};

/// The figure hangs 2048 above the floor, so that the hero is an eighth of a turn below it. It
/// faces along x.
const SCRIPT: &str = "set_falling 0; place_at 3; set_beta 1024; set_animation 30; end_life";

/// The actions, the ticks since their keyframe, and the facts.
const ACTIONS: &str = "
    hit 1 7                           | 0 | blow=7
    hit_as_hero 1                     | 0 | blow=18
    hit_area 1 9 -2048 -1500 0 300    | 1 | 3.life=41
    shield 1 2                        | 0 | stance.2=shielded
    parry 1                           | 0 | stance.2=parries
    left_foot_leads 1                 | 0 | stance.2=on_left_foot
    left_foot_leads 1, right_foot_leads 1 | 0 | stance.2=on_right_foot
    set_box 1 -1 -2 -3 4 5 6          | 0 | box.2=5,7,9
    set_box 1 0 0 0 4 5 6, reset_box 1 | 0 | box.2=400,1200,400

    play_sample 1 300                 | 0 | told=sample 300 pitch 4096 x1 at 7424,2304,5376
    play_varied_sample 1 7 0          | 0 | told=sample 7 pitch 4096 x1 at 7424,2304,5376
    play_tuned_sample 1 7 0 90 5000   | 0 | told=sample 7 pitch 5000 x1 at 7424,2304,5376
    play_ball_sample 1                | 0 | told=sample 0 pitch 4096 x1 at 7424,2304,5376
    repeat_sample 1 7 3 0 90 5000     | 0 | told=sample 7 pitch 5000 x3 at nowhere
    repeat_sample 1 7 0 0 90 5000     | 0 | hum.2=some((7, 90))
    stop_sample 1 7                   | 0 | told=stopsample(7)
    # Ground of code 0 is silent.
    left_step 1, right_step 1         | 0 | told=
    blow_horn_from 1 0 0 200 5        | 0 | sprites=4; extras=7624,2304,5376

    # Ten ticks are eight steps, and a weight of 16 takes a shot down by the square of its steps.
    throw 1 500 9 0 0 100 16 7                        | 10 | sprites=9; extras=8224,2740,5376
    throw 1 -1500 9 0 3072 100 0 7                    | 30 | 3.life=43
    throw_from 1 30 500 200 9 0 3072 100 16 7         | 10 | extras=7624,2740,6146
    throw_at_hero 1 500 9 512 1024 100 0 7            | 10 | extras=7424,2804,4576
    throw_at_hero_from 1 30 500 200 9 512 0 100 0 7   | 10 | extras=8424,2804,5346
    throw_model_from 1 30 500 200 9 0 0 100 16 7      | 10 | sprites=32771; extras=8424,2740,5346
    throw_homing 1 500 9 3 5000 7                     | 40 | 3.life=43
    throw_homing_from 1 30 500 200 9 0 5000 7         | 50 | 0.life=193
    throw_magic_shot 1 0 20 0 100 0                   | 0  | sprites=21
    cast_lightning 1                                  | 0  | magic=0 at level 2
    flow_from 1 30 500 200 0                          | 0  | flows=7624,2804,5346
    impact_from 1 30 500 200 0                        | 0  | sprites=20; extras=7624,2804,5346

    # These are the hero's whoever throws them, so they must start clear of the figure.
    throw_ball 1 1500 0 100 16             | 10 | sprites=9; extras=8224,3740,5376
    throw_ball_from 1 30 1500 200 0 100 16 | 10 | magic=29 at level 2; extras=8424,3740,5346
    throw_dart 1 1500 0 100 16             | 10 | sprites=32771; extras=8224,3740,5376
    throw_dart 2 1500 0 100 16, hit 1 7    | 0  | blow=0

    # Straight down, a shot leaves a puff unless it has an impact.
    throw 1 0 9 3072 0 100 0 7                    | 28 | sprites=32768
    throw 1 0 9 3072 0 100 0 7, set_shot_impact 0 | 28 | sprites=20
    throw 1 0 9 0 0 1 0 7, set_shot_transparent, set_shot_scale 5, set_shot_parry_force 3 | 0 | transparent=1
";

fn actions(column: &str) -> Vec<Action> {
    let read = |text: &str| {
        let mut words = text.split(' ');
        let effect = Effect::named(words.next().unwrap()).unwrap();
        action(effect, &Vec::from_iter(words.map(|word| word.parse().unwrap())))
    };
    column.split(", ").map(read).collect()
}

#[test]
fn every_action_does_what_the_original_does_and_not_before_its_keyframe() {
    let mut game = stage::game().scene(0, Lba2::set(FIGURE, Kind::Life, SCRIPT));
    let mut wrong = Vec::new();
    for [column, ticks, facts] in rows(ACTIONS) {
        let keyframes = [160, 1600, 160].map(|time| keyframe(time, [0; 3]));
        game = game.animation(AnimationId(30), &keyframes, &actions(column));
        let mut performance = Performance::begin(&game, FIGURE);
        performance.run(10);
        wrong.extend(performance.denies("blow=0; told=; extras=").map(|it| format!("early {it}")));
        performance.run(1 + ticks.parse::<u32>().unwrap());
        wrong.extend(performance.denies(facts).map(|fact| format!("{column}: {fact}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_action_is_in_a_case() {
    let tried = Vec::from_iter(rows::<3>(ACTIONS).flat_map(|[column, ..]| actions(column)));
    for effect in Effect::ALL.iter().filter(|effect| effect.fields(Game::Lba2).is_some()) {
        assert!(tried.iter().any(|action| action.effect == *effect), "no case has {effect}");
    }
}
