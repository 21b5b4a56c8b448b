use vestige_asset::json;
use vestige_formats::adeline::script::ZoneKind;

use super::{on, playing};
use crate::Button::{Down, Talk, Up};
use crate::lba2::animation::AnimationId;
use crate::lba2::blend::HOLDS_UP;
use crate::lba2::hero::Climb;
use crate::lba2::space::Point;
use crate::lba2::tiny::{Play, START, Set, Stuff, Tiny, at, keyframe};

const AROUND: [[usize; 3]; 2] = [[9, 1, 9], [11, 3, 11]];

#[test]
fn a_zone_ends_short_of_its_far_sides_but_not_of_its_top() {
    let zones = [[START, [11, 1, 11]], [[9, 0, 9], [10, 1, 11]], [[9, 0, 9], [11, 1, 11]]]
        .map(|corners| on(Set::new().zone(ZoneKind::Trigger, 4, corners, [])).hero().zone);
    assert_eq!(zones, [4, -1, 4]);
}

#[test]
fn an_exit_turns_him_and_scripts_know_it_by_a_number_of_its_own() {
    let exit = Set::new().zone(ZoneKind::Exit, 1, AROUND, [8000, 256, 9000, 1, 7, 0, 0, 0]);
    let mut play = playing(&Tiny::new([exit, Set::new()]));
    play.edit().switch_zones(ZoneKind::Exit, 1, 1);
    play.run(3, &[]);
    assert_eq!(play.world().stage.number, Some(0));
    play.edit().switch_zones(ZoneKind::Exit, 7, 1);
    play.run(2, &[]);
    let arrival = (play.world().stage.number, play.hero().position, play.hero().heading.0);
    assert_eq!(arrival, (Some(1), Point::new(8000 - 512, 256, 9000 + 512), 3072));
}

#[test]
fn a_sign_is_read_once_a_press_by_one_who_faces_it() {
    let signs = [1, 2, 4, 8]
        .into_iter()
        .fold(Set::new(), |set, side| set.zone(ZoneKind::Text, side as i16, AROUND, [0, 0, side]));
    let mut play = on(signs);
    for (heading, text) in [(0, 2), (1024, 4), (2048, 1), (3072, 8)] {
        play.edit().cast.hero_mut().heading.0 = heading;
        assert_eq!(play.run(3, &[Talk]), [json!(["say", text])]);
        play.run(1, &[]);
    }
}

#[test]
fn a_cache_gives_once() {
    let mut play = on(Set::new().zone(ZoneKind::Bonus, 0, AROUND, [128, 1]));
    play.run(25, &[Talk]);
    assert_eq!(
        (play.hero().playback.id, play.world().extras.iter().count()),
        (AnimationId::SEARCH, 1)
    );
}

#[test]
fn the_first_camera_that_is_on_has_the_view() {
    let camera = |x, is_on| [x, 1, 12, 0, 0, 0, 0, is_on];
    let set = [(5, 0), (6, 1), (7, 1)].into_iter().fold(Set::new(), |set, (x, is_on)| {
        set.zone(ZoneKind::Camera, x as i16, AROUND, camera(x, is_on))
    });
    assert_eq!(on(set).world().camera.cell, [6, 1, 12]);
}

#[test]
fn a_damage_zone_rests_between_its_blows() {
    let mut play = on(Set::new().zone(ZoneKind::Damage, 0, AROUND, [0, 3, 8]));
    let lives = [50, 1].map(|ticks| {
        play.run(ticks, &[]);
        play.hero().life
    });
    assert_eq!(lives, [197, 194]);
}

#[test]
fn conveyors_run_the_same_as_ground_and_as_zones() {
    let way = |set| {
        let mut play = on(set);
        play.run(20, &[]);
        (play.hero().position - at(START)).vector()
    };
    for (code, side, expected) in
        [(3, 8, [-205, 0, 0]), (4, 4, [205, 0, 0]), (5, 1, [0, 0, -205]), (6, 2, [0, 0, 205])]
    {
        assert_eq!(way(Set::new().fill([9, 0, 9], [11, 0, 11], Stuff::Ground(code))), expected);
        assert_eq!(way(Set::new().zone(ZoneKind::Conveyor, 0, AROUND, [0, 1, side])), expected);
    }
}

#[test]
fn a_fragment_comes_and_goes_at_its_zone() {
    let set = Set::new().zone(ZoneKind::Fragment, 3, [[14, 1, 14], [15, 2, 15]], []);
    let block = Set::bare().fill([1, 0, 0], [1, 0, 0], Stuff::Solid);
    let mut play = playing(&Tiny::new([set]).fragment(0, block));
    let shapes = [1, 0].map(|setting| {
        play.edit().switch_zones(ZoneKind::Fragment, 3, setting);
        play.world().brick_at(at([15, 1, 14]))
    });
    assert_eq!(shapes, [1, 0]);
}

/// He is half way up a wall of 12 cells.
fn climbing() -> Play {
    let set = Set::new().fill([5, 1, 11], [15, 12, 15], Stuff::Solid);
    let set = set.zone(ZoneKind::Ladder, 0, [[9, 1, 9], [11, 13, 11]], [1]);
    let rungs = |rise| {
        let mut rung = keyframe(160, [0, rise, 0]);
        rung.poses[0].kind = HOLDS_UP;
        vec![rung; 2]
    };
    let game = Tiny::new([set]).animation(AnimationId::CLIMB, &rungs(200), &[]).animation(
        AnimationId::CLIMB_DOWN,
        &rungs(-200),
        &[],
    );
    let mut play = playing(&game);
    play.run(60, &[Up]);
    assert!(play.hero().position.y > 1000 && play.world().hero.climb == Climb::Up);
    play
}

#[test]
fn on_a_ladder_he_goes_on_up_or_back_down_or_falls() {
    for (held, ticks, animation) in [
        (&[Up][..], 45, AnimationId::CLIMB_OFF),
        (&[Down], 10, AnimationId::CLIMB_DOWN),
        (&[], 5, AnimationId::FALL),
    ] {
        let mut play = climbing();
        play.run(ticks, held);
        assert_eq!(play.hero().playback.id, animation);
    }
}
