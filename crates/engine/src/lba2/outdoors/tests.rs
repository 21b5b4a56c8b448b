use vestige_formats::adeline::island::{Property, Triangle};
use vestige_formats::adeline::script::ZoneKind;
use vestige_raster::lba2::fill::Lineage::{Adeline, Community};

use super::cliffs::Misstep;
use crate::Button::Up;
use crate::lba2::actor::{Carrier, State};
use crate::lba2::animation::AnimationId;
use crate::lba2::island::OPEN_SEA;
use crate::lba2::progress::Mark;
use crate::lba2::space::{Angle, Point};
use crate::lba2::terrain::Terrain;
use crate::lba2::tiny::{Isle, Play, SQUARE, Tiny, keyframe};

/// The hero stands in cell 10, 10, and faces along z. He walks 20 units a tick.
const START: [i16; 2] = [5376, 5376];

fn started(game: &Tiny) -> Play {
    let mut play = game.start();
    play.run(2, &[]);
    play
}

fn facing(isle: &Isle, start: [i16; 2], heading: i32) -> Play {
    started(&isle.game([Isle::set(start).hero(&format!("set_beta {heading} \n end_life"), "")]))
}

fn walked(isle: &Isle, ticks: u32) -> Play {
    let mut play = facing(isle, START, 0);
    play.run(ticks, &[Up]);
    play
}

#[test]
fn each_triangle_is_a_plane_through_three_corners() {
    let peak = |x, z| if (x, z) == (1, 1) { 512 } else { 0 };
    let heights = |cut| {
        let terrain = Terrain::new(Isle::new().shaped(peak).rows(0..=0, Property::DIAGONAL, cut).0);
        [[100, 200], [200, 100], [400, 300], [-1, 0]]
            .map(|[x, z]| terrain.surface(Point::new(x, 0, z)))
    };
    assert_eq!([heights(0), heights(1)], [[100, 100, 300, -1], [0, 0, 189, -1]]);
}

#[test]
fn a_walker_keeps_to_the_ground_up_a_hill_and_down_it() {
    let isle = Isle::new().shaped(|_, z| (512 - (z - 13).abs() * 256).max(0));
    let mut play = facing(&isle, START, 0);
    let mut highest = 0;
    for _ in 0..130 {
        play.run(1, &[Up]);
        let (hero, terrain) = (play.hero(), &play.world().own.island.terrain);
        assert!(hero.position.y == terrain.surface(hero.position) && !hero.is_falling);
        highest = highest.max(hero.position.y);
    }
    assert!(highest > 500 && play.hero().position.y == 0);
}

#[test]
fn the_hero_wades_into_shallows() {
    let play = walked(&Isle::new().rows(11..=20, Property::GROUND, 12).depth(2), 40);
    assert_eq!((play.hero().position.y, play.hero().life), (-400, 200));
}

#[test]
fn steep_ground_turns_a_walker_along_its_edge() {
    let mut play = facing(&Isle::new().rows(11..=12, Property::BLOCKED, 1), START, 512);
    play.run(60, &[Up]);
    let Point { x, z, .. } = play.hero().position;
    assert!(z == 11 * 512 - 1 && x > 6100, "{x}, {z}");
}

#[test]
fn a_step_on_to_a_steep_triangle_keeps_its_part_along_the_diagonal() {
    let aside = |lineage, cut, from: [i32; 2], to: [i32; 2]| {
        let mut isle = Isle::new().rows(0..=0, Property::DIAGONAL, cut);
        isle.0.polygons.value[0][0][1] = Triangle::default().with(Property::BLOCKED, 1);
        let [from, to] = [from, to].map(|[x, z]| Point::new(x, 0, z));
        let end = Misstep { terrain: &Terrain::new(isle.0), from, to, lineage }.turned_aside();
        [end.x, end.z]
    };
    assert_eq!(aside(Adeline, 0, [200, 210], [241, 210]), [220, 230]);
    assert_eq!(aside(Adeline, 1, [200, 300], [241, 300]), [220, 280]);
    assert_eq!(aside(Community, 0, [200, 210], [241, 210]), [200, 210]);
    // Through a side of the cell, it stops there.
    assert_eq!(aside(Adeline, 0, [520, 100], [500, 120]), [513, 120]);
}

/// The hero is dropped on a cliff that falls away along z.
fn dropped_on_cliff(heading: i32, slide_step: i16) -> Play {
    let isle =
        Isle::new().shaped(|_, z| (12 - z).clamp(0, 3) * 800).rows(9..=11, Property::BLOCKED, 1);
    let life = format!("set_beta {heading} \n place_at 0 \n end_life");
    let [forwards, backwards] = AnimationId::SLIDES;
    let game = (isle.game([Isle::set(START).point([10, 8, 10]).hero(&life, "")]))
        .animation(forwards, &vec![keyframe(160, [0, 0, slide_step]); 2], &[])
        .animation(backwards, &vec![keyframe(160, [0, 0, -slide_step]); 2], &[]);
    let mut play = started(&game);
    play.run(25, &[]);
    assert!(play.hero().is_in(State::SLIDES));
    play
}

#[test]
fn one_who_lands_on_a_cliff_slides_to_its_foot_facing_up_or_down() {
    for (heading, animation, end) in [(300, 33, Angle::ZERO), (1700, 34, Angle::HALF)] {
        let mut play = dropped_on_cliff(heading, 200);
        assert_eq!(play.hero().playback.id, AnimationId(animation));
        play.run(60, &[]);
        let hero = play.hero();
        assert_eq!((hero.position.y, hero.heading.angle(), hero.life), (0, end, 200));
        assert!(!hero.is_in(State::SLIDES));
    }
}

#[test]
fn a_slide_that_gets_nowhere_ends() {
    let mut play = dropped_on_cliff(0, 0);
    play.run(35, &[]);
    assert!(!play.hero().is_in(State::SLIDES) && play.hero().position.y > 0);
}

#[test]
fn low_scenery_is_stepped_on_and_off() {
    let mut play = walked(&Isle::new().object([4000, 0, 6000], [7000, 120, 6400], 0), 40);
    assert_eq!((play.hero().position.y, play.hero().carrier), (121, Some(Carrier::Scenery(0))));
    play.run(40, &[Up]);
    assert_eq!((play.hero().position.y, play.hero().carrier), (0, None));
}

#[test]
fn tall_scenery_is_slid_along_as_far_as_the_next_piece() {
    let wall = Isle::new().object([4000, 0, 6000], [9000, 2000, 6400], 0);
    let mut play = facing(&wall.object([6500, 0, 4000], [7000, 2000, 6000], 0), START, 512);
    play.run(50, &[Up]);
    assert!(play.hero().position.z == 5799 && play.hero().is_scraping);
    play.run(50, &[Up]);
    assert_eq!(play.hero().position, Point::new(6299, 0, 5799));
}

#[test]
fn scenery_goes_with_its_variable_once_the_picture_is_drawn_anew() {
    let mut play = walked(&Isle::new().object([4000, 0, 6000], [7000, 2000, 6400], 50), 40);
    play.game.set_flag(50, 1).unwrap();
    play.run(10, &[Up]);
    assert_eq!(play.hero().position.z, 5799);
    play.run(1, &[crate::Button::TurnCamera]);
    play.run(20, &[Up]);
    assert!(play.hero().position.z > 6100);
}

#[test]
fn an_exit_over_the_edge_is_taken_only_at_the_very_edge() {
    const OUTDOORS: Mark = Mark(4);
    let set = Isle::set([32_300, 5376]).hero("set_beta 1024 \n end_life", "");
    let set = set.zone(ZoneKind::Exit, 1, [[62, 0, 0], [64, 9, 63]], [512, 0, 256, 0, 0, 0, 0, 3]);
    let mut next = Isle::set(START);
    next.scene.settings.cube[0] += 1;
    let mut play = Isle::new().game([set, next]).start();
    play.game.world_mut().progress.marks.fill(OUTDOORS);
    play.run(2, &[]);
    play.run(9, &[Up]);
    assert_eq!(play.world().stage.number, Some(0));
    play.run(4, &[Up]);
    assert_eq!(play.world().stage.number, Some(1));
    assert!(play.hero().position.x < 300, "{:?}", play.hero().position);
    assert_eq!(play.faults, []);
}

#[test]
fn beyond_the_shore_is_the_open_sea() {
    let set = Isle::set([5376, 32_500]);
    let mut sea = Isle::set(START);
    sea.scene.settings = Default::default();
    sea.scene.settings.outdoors = 1;
    let mut play = started(&Isle::new().game([set]).scene(OPEN_SEA, sea));
    play.run(5, &[Up]);
    let stage = &play.world().stage;
    assert_eq!(stage.number, Some(OPEN_SEA));
    assert_eq!((stage.settings.island, stage.settings.cube), (2, [SQUARE[0], SQUARE[1] + 1]));
    assert!(play.hero().life == -1 && (768..900).contains(&play.hero().position.z));
}

#[test]
fn the_story_chooses_the_files_of_two_islands() {
    for (island, variable, files) in
        [(0, 253, ["CITADEL.ILE", "CITABAU.ILE"]), (5, 79, ["CELEBRAT.ILE", "CELEBRA2.ILE"])]
    {
        let mut set = Isle::set(START);
        set.scene.settings.island = island;
        let land = |height| Isle::new().shaped(move |_, _| height).to_bytes();
        let game = Tiny::new([set]).file(files[0], land(100)).file(files[1], land(200));
        let seen = [0, 2].map(|value| {
            let mut play = game.start();
            play.game.set_flag(variable, value).unwrap();
            play.run(2, &[]);
            (play.hero().position.y, play.world().is_raining())
        });
        assert_eq!(seen, [(100, island == 0), (200, false)]);
    }
}

#[test]
fn land_that_is_missing_is_reported_and_can_be_walked_on() {
    let (mut off_the_map, mut nowhere) = (Isle::set(START), Isle::set(START));
    (off_the_map.scene.settings.cube, nowhere.scene.settings.island) = ([200, 3], 40);
    for (game, message) in [
        (Tiny::new([Isle::set(START)]), "no such file"),
        (Isle::new().game([off_the_map]), "DESERT.ILE has no land at 200, 3"),
        (Isle::new().game([nowhere]), "there is no island 40"),
    ] {
        let mut play = started(&game);
        play.run(20, &[Up]);
        assert!(play.faults[0].message().contains(message), "{:?}", play.faults);
        assert!(play.hero().position.z > 5700 && play.hero().life == 200);
    }
}
