use vestige_asset::json;

use super::on;
use crate::Button::Up;
use crate::lba2::actor::{ActorId, Traits};
use crate::lba2::animation::AnimationId;
use crate::lba2::progress::{FULL_LIFE, Variable};
use crate::lba2::tiny::{Play, START, Set, Stuff, at, figure};

/// He has walked on to this ground code, from cell 11 on.
fn stepping_on(code: u8, maze: u8) -> Play {
    let mut set = Set::new().fill([0, 0, 11], [31, 0, 31], Stuff::Ground(code));
    set.scene.settings.maze = maze;
    let mut play = on(set);
    play.run(16, &[Up]);
    play
}

#[test]
fn each_deadly_ground_has_its_own_end() {
    for (codes, maze, animation) in [
        ([1, 15], 0, AnimationId::DROWN),
        ([1, 15], 1, AnimationId::LEAVE_MAZE),
        ([9, 13], 0, AnimationId::BURN),
        ([11, 14], 0, AnimationId::CHOKE),
    ] {
        for play in codes.map(|code| stepping_on(code, maze)) {
            assert_eq!((play.hero().playback.id, play.hero().life), (animation, -1));
        }
    }
}

#[test]
fn a_live_floor_spares_him_while_he_reels() {
    let play = stepping_on(2, 0);
    assert!(AnimationId::REEL.contains(&play.hero().playback.id));
    assert_eq!((play.hero().life, play.world().hero.safety.is_safe), (199, false));
}

#[test]
fn a_clover_takes_the_whole_game_back_to_the_shore() {
    let mut play = stepping_on(1, 0);
    play.edit().progress[Variable(50)] = 9;
    assert!(play.run(25, &[]).contains(&json!(["clover"])));
    let progress = &play.world().progress;
    assert_eq!((progress[Variable(50)], progress[Variable::CLOVERS]), (0, 0));
    assert_eq!((play.hero().position, play.hero().life), (at(START), FULL_LIFE));
    assert_eq!(play.run(60, &[Up]).last(), Some(&json!(["game_over"])));
}

#[test]
fn on_safe_ground_he_gets_up_in_the_middle_of_his_cell() {
    let mut play = on(Set::new());
    play.run(20, &[Up]);
    (play.edit().cast.hero_mut().life, play.edit().progress[Variable(50)]) = (0, 9);
    assert!(play.run(1, &[]).contains(&json!(["clover"])));
    assert_eq!((play.hero().position, play.world().progress[Variable(50)]), (at([10, 1, 11]), 9));
}

#[test]
fn another_dies_in_water_only_if_it_feels_the_ground() {
    let pond = Set::new().fill([20, 0, 20], [22, 0, 20], Stuff::WATER);
    let mut play = on(pond.actor(figure([20, 1, 20]), "", "").actor(figure([22, 1, 20]), "", ""));
    play.edit().cast[ActorId(3)].traits.insert(Traits::FEELS_GROUND);
    play.run(1, &[]);
    assert_eq!([2, 3].map(|number| play.actor(number).is_dead), [false, true]);
}
