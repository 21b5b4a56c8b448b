use vestige_formats::adeline::script::ZoneKind;

use super::{Camera, Shot, VIEWS};
use crate::Button::{self, LowerCamera, RaiseCamera, Recentre, TurnCamera, Up};
use crate::lba2::space::{Angle, Point};
use crate::lba2::tiny::{Isle, Play, Set, Tiny};

const MIDDLE: [i16; 2] = [16_384, 16_384];

fn outdoors(isle: Isle) -> Play {
    let mut play = isle.game([Isle::set(MIDDLE)]).start();
    play.run(2, &[]);
    play
}

/// The button is held for long enough to show that it counts once.
fn press(play: &mut Play, button: Button) -> Camera {
    play.run(3, &[button]);
    play.run(1, &[]);
    play.world().camera
}

/// Walks until the view jumps.
fn next_cell(play: &mut Play) -> [i32; 3] {
    let cell = play.world().camera.cell;
    let mut cells = (0..600).map(|_| {
        play.run(1, &[Up]);
        play.world().camera.cell
    });
    cells.find(|&next| next != cell).unwrap()
}

#[test]
fn indoors_the_view_jumps_past_a_hero_who_nears_the_edge() {
    let mut play = Tiny::new([Set::new()]).start();
    play.run(1, &[]);
    assert_eq!(play.world().camera.cell, [10, 1, 15]);
    assert_eq!(next_cell(&mut play), [10, 1, 30]);
    assert_eq!(play.hero().position.cell(), [10, 1, 25]);
}

#[test]
fn outdoors_it_starts_behind_him_and_jumps_ahead_of_him() {
    let mut play = outdoors(Isle::new());
    let (eye, camera) = (play.world().eye(), play.world().camera);
    assert_eq!((camera.target, eye.x), (Point::new(16_384, 0, 18_884), 16_384));
    assert!(eye.z < 10_000 && eye.y > 4000);
    press(&mut play, TurnCamera);
    let cell = next_cell(&mut play);
    assert_eq!(cell, [32, 0, (play.hero().position.z + 2500) / 512]);
}

#[test]
fn the_player_turns_it_raises_it_and_puts_it_back() {
    let play = &mut outdoors(Isle::new());
    let turned = press(play, TurnCamera);
    assert_eq!((turned.shot.yaw, turned.target.x), (Angle::QUARTER, 18_884));
    let raised = press(play, RaiseCamera).shot;
    assert_eq!(((raised.pitch, raised.distance), raised.yaw), (VIEWS[1], Angle::QUARTER));
    let recentred = press(play, Recentre).shot;
    assert_eq!(recentred, Shot { yaw: Angle::HALF, ..raised });
    assert_eq!(press(play, LowerCamera).shot.distance, VIEWS[0].1);
}

#[test]
fn it_rises_over_a_hill_or_a_house_behind_him_and_looks_less_far_ahead() {
    let hill = Isle::new().shaped(|_, z| if z < 27 { 4000 } else { 0 });
    let house = Isle::new().object([15_000, 0, 12_000], [18_000, 4000, 13_500], 0);
    for isle in [hill, house] {
        let Camera { shot, target, .. } = outdoors(isle).world().camera;
        assert!((550..700).contains(&shot.pitch.units()), "{shot:?}");
        assert!((16_384..17_500).contains(&target.z), "{target:?}");
    }
}

#[test]
fn a_zone_that_insists_keeps_its_shot_until_he_has_left_both_it_and_the_picture() {
    const ON_AND_INSISTENT: i32 = 1 | 2 | 8;
    let info = [32, 0, 33, 700, 100, 50, 9000, ON_AND_INSISTENT];
    let set = Isle::set(MIDDLE).zone(ZoneKind::Camera, 0, [[30, 0, 30], [34, 5, 33]], info);
    let play = &mut Isle::new().game([set]).start();
    play.run(2, &[]);
    let held = press(play, TurnCamera);
    assert_eq!((held.cell, held.shot), ([32, 0, 33], Shot::new([700, 100, 50], 9000)));
    next_cell(play);
    assert_eq!(play.world().camera.shot, Shot::new([300, 100, 0], 10_500));
}

#[test]
fn what_a_save_keeps_of_it_is_read_back() {
    let play = &mut outdoors(Isle::new());
    press(play, RaiseCamera);
    let (camera, mut restored) = (press(play, TurnCamera), Camera::default());
    let (record, view) = camera.saved();
    restored.restore(&record, view);
    assert_eq!((restored.shot, restored.target), (camera.shot, camera.target));
    assert_eq!((restored.view, restored.orbit), (1, Angle::QUARTER));
    restored.restore(&record, -7);
    assert!(restored.view < VIEWS.len());
}
