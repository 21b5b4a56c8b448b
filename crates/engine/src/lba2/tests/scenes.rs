//! What a change of scene keeps, and what it starts afresh.

use vestige_formats::adeline::script::ZoneKind;
use vestige_raster::lba2::fill::Lineage;

use crate::Button::Up;
use crate::lba2::actor::Traits;
use crate::lba2::animation::AnimationId;
use crate::lba2::bricks::SOLID;
use crate::lba2::tiny::*;
use crate::sim::Rules;

/// An exit just ahead of the hero leads to `scene`, at a height of 1,000.
fn leading_to(scene: i16, keeps_height: i32) -> Play {
    let info = [8000, 1000, 9000, 0, 0, 0, keeps_height, 1];
    let first = Set::new().zone(ZoneKind::Exit, scene, [[9, 1, 11], [11, 3, 13]], info);
    playing(&Tiny::new([first, Set::new()]))
}

/// As far as the end of the next scene's first tick.
fn walk_out(play: &mut Play) {
    let is_leaving = (0..40).any(|_| {
        play.run(1, &[Up]);
        play.world().departure.is_some()
    });
    assert!(is_leaving);
    play.run(1, &[Up]);
}

#[test]
fn the_hero_walks_on_with_his_life_but_not_with_what_the_scene_gave_him() {
    let mut play = leading_to(1, 0);
    let world = play.edit();
    (world.progress.keys, world.stage.flags[3]) = (2, 1);
    let hero = world.cast.hero_mut();
    (hero.life, hero.armour, hero.traits) = (77, 9, hero.traits | Traits::INVISIBLE);
    walk_out(&mut play);
    let (world, hero) = (play.world(), play.hero());
    assert_eq!((world.stage.number, world.progress.keys, world.stage.flags[3]), (Some(1), 0, 0));
    assert_eq!((hero.life, hero.armour, hero.traits), (77, 0, Traits::OF_HERO));
    assert_eq!(hero.playback.id, AnimationId::WALK);
}

#[test]
fn he_arrives_on_the_floor_unless_the_exit_leaves_him_in_the_air() {
    for (keeps_height, height) in [(0, 256), (1, 1000)] {
        let mut play = leading_to(1, keeps_height);
        walk_out(&mut play);
        assert_eq!(play.hero().position.y, height);
    }
}

#[test]
fn an_exit_to_a_scene_that_is_missing_leads_back_to_where_he_came_in() {
    let mut play = leading_to(7, 0);
    walk_out(&mut play);
    let outcome = (play.world().stage.number, play.hero().position, play.faults.len());
    assert_eq!(outcome, (Some(0), at(START), 1));
}

#[test]
fn a_fragment_that_starts_on_is_laid_with_the_room() {
    let set = Set::new().zone(ZoneKind::Fragment, 3, [[14, 1, 14], [15, 2, 15]], [0, 0, 1]);
    let block = Set::bare().fill([0; 3], [0; 3], Stuff::Solid);
    let play = playing(&Tiny::new([set]).fragment(0, block));
    assert_eq!(play.world().brick_at(at([14, 1, 14])), SOLID);
}

#[test]
fn luck_depends_on_when_a_scene_is_entered_except_in_a_trace() {
    for (lineage, is_same) in [(Lineage::Adeline, false), (Lineage::Community, true)] {
        let mut play = on(Set::new());
        play.game.set_rules(Rules { lineage, ..Rules::default() });
        let [first, second] = [(); 2].map(|()| {
            play.game.go_to_scene(0).unwrap();
            play.run(1, &[]);
            play.edit().random.draw()
        });
        assert_eq!(first == second, is_same);
    }
}
