use vestige_formats::adeline::animation::Pose as Bone;

use super::motor::{Motor, Pedal};
use super::{Buggy, Chassis, DISTANT};
use crate::Button::{Down, Left, Throw, Up};
use crate::lba2::actor::{BodyId, Steering};
use crate::lba2::animation::AnimationId;
use crate::lba2::space::{Angle, Point};
use crate::lba2::terrain::Terrain;
use crate::lba2::time::Tick;
use crate::lba2::tiny::{Isle, Play, Set, at, figure};

/// Game variables that the hero's script obeys.
const GET_IN: usize = 50;
const GET_OUT: usize = 51;
const LEAVE: usize = 52;
const PARKED: [usize; 3] = [20, 0, 20];

/// Actor 2 stands for the buggy. The next scene is `next`.
fn lot(square: u8, claim: u8, next: u8) -> Set {
    let orders = [
        (GET_IN, "set_steering buggy_player".to_owned()),
        (GET_OUT, "set_steering player".to_owned()),
        (LEAVE, format!("change_scene {next}")),
    ];
    let life = orders.map(|(variable, order)| {
        format!("if game_var({variable}) == 1 \n set_game_var {variable} 0 \n {order} \n end \n")
    });
    let mut set = Isle::set([5376, 5376]).hero(&life.concat(), "");
    set.scene.settings.cube[0] = square;
    set.actor(figure(PARKED), &format!("set_up_buggy {claim} \n end_life"), "")
}

fn obeying(play: &mut Play, order: usize) {
    play.game.set_flag(order, 1).unwrap();
    play.run(3, &[]);
}

fn driving() -> Play {
    let mut beyond_the_horizon = lot(8, 0, 0);
    beyond_the_horizon.scene.settings.cube[1] = 6;
    let mut play = Isle::new().game([lot(8, 1, 1), lot(9, 1, 2), beyond_the_horizon]).start();
    play.run(2, &[]);
    obeying(&mut play, GET_IN);
    play
}

#[test]
fn there_is_none_until_a_scene_claims_it() {
    let mut play = Isle::new().game([lot(8, 0, 0)]).start();
    play.run(2, &[]);
    assert!(play.actor(2).looks.is_none() && !play.world().own.buggy.exists());
}

#[test]
fn the_hero_takes_its_place_and_it_turns_only_as_it_rolls() {
    let mut play = driving();
    assert_eq!((play.hero().position, play.actor(2).body), (at(PARKED), BodyId::NONE));
    play.run(10, &[Left]);
    assert_eq!(play.hero().heading.0, 0);
    play.run(70, &[Up]);
    let before = play.hero().position.z;
    play.run(10, &[Up]);
    assert_eq!(play.hero().position.z - before, 600);
    play.run(10, &[Up, Left]);
    assert_eq!(play.hero().heading.0, 160);
    play.run(40, &[Down]);
    play.run(5, &[Down, Left]);
    assert_eq!((play.world().own.buggy.motor.speed, play.hero().heading.0), (-2000, 80));
}

#[test]
fn it_coasts_while_its_gun_is_out() {
    let mut play = driving();
    play.run(20, &[Up]);
    play.run(20, &[Up, Throw]);
    assert_eq!(
        (play.hero().playback.id, play.world().own.buggy.motor.speed),
        (AnimationId::THROW, 0)
    );
    play.run(1, &[]);
    assert_eq!(play.hero().playback.id, AnimationId::IDLE);
}

#[test]
fn it_stays_where_it_is_left_and_is_seen_from_the_next_cube_only() {
    let mut play = driving();
    play.run(30, &[Up]);
    play.run(30, &[]);
    let left_at = play.hero().position;
    obeying(&mut play, GET_OUT);
    assert_eq!((play.actor(2).position, play.hero().steering), (left_at, Steering::Player));
    assert_eq!(play.hero().position, left_at + Point::new(600, 0, 0));
    obeying(&mut play, LEAVE);
    let seen = play.actor(2);
    assert_eq!((seen.position, seen.traits), (left_at - Point::new(32_768, 0, 0), DISTANT));
    obeying(&mut play, LEAVE);
    assert!(play.actor(2).looks.is_none());
}

#[test]
fn the_driver_stays_in_it_from_scene_to_scene_and_through_a_save() {
    let mut play = driving();
    play.run(20, &[Up, Left]);
    let buggy = play.world().own.buggy;
    let (actor, record) = buggy.saved();
    let restored = Buggy::restored(actor, &record);
    assert_eq!((actor, restored.chassis, restored.saved()), (0x82, buggy.chassis, (actor, record)));
    obeying(&mut play, LEAVE);
    assert_eq!((play.world().stage.number, play.hero().steering), (Some(1), Steering::Driver));
    assert!(play.actor(2).looks.is_none());
}

#[test]
fn its_hull_lies_on_the_slope_and_its_wheels_spin_by_their_size() {
    let terrain = Terrain::new(Isle::new().shaped(|x, _| (x - 20) * 512).0);
    let lean = |heading| {
        let mut bones = vec![Bone { kind: 1, values: [0; 3] }; 3];
        Chassis::default().lean(&terrain, (at(PARKED), heading), &mut bones);
        (bones[2].kind, bones[2].values)
    };
    assert_eq!([Angle::ZERO, Angle::QUARTER].map(lean), [(0, [0, 0, 512]), (0, [3584, 0, 0])]);
    let mut chassis = Chassis::default();
    let [before, after] = [0, 204].map(|z| {
        chassis.spin_wheels(&terrain, (at(PARKED) + Point::new(0, 0, z), Angle::ZERO), false);
        chassis.wheels.map(|wheel| wheel.spin)
    });
    assert_eq!([0, 2].map(|wheel| after[wheel] - before[wheel]), [1023, 738]);
}

#[test]
fn the_engine_drops_its_note_as_it_changes_up() {
    let mut motor = Motor::default();
    let pitches = Vec::from_iter((1..=150).map(|tick| {
        motor.run(Pedal::Throttle, 16, Tick(16 * tick));
        motor.pitch(Tick(16 * tick))
    }));
    assert_eq!([0, 59, 60, 149].map(|tick| pitches[tick]), [3134, 11_000, 5000, 8500]);
}

#[test]
fn it_steers_and_spins_the_bones_that_the_games_model_has_for_that() {
    let (mut chassis, mut bones) = (Chassis::default(), vec![Bone::default(); 16]);
    chassis.steering = 9;
    chassis.wheels.iter_mut().zip(1..).for_each(|(wheel, spin)| wheel.spin = spin);
    chassis.lean(&Terrain::new(Isle::new().0), (at(PARKED), Angle::ZERO), &mut bones);
    assert_eq!([8, 5, 12, 10].map(|wheel| bones[wheel].values[0]), [1, 2, 3, 4]);
    assert_eq!([4, 7, 15].map(|bone| bones[bone].values[1]), [9; 3]);
    assert_eq!(bones[13].values[2], -9);
}
