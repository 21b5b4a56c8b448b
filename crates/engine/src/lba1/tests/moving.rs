//! Walking, scenery and zones. The hero starts in cell 10, 1, 10 and faces along z.

use super::*;

fn walled() -> Set {
    Set::new().fill([0, 1, 13], [31, 5, 13], Stuff::Solid)
}

#[test]
fn a_walk_is_as_long_as_its_keyframes_say() {
    let mut play = Tiny::new([Set::new()]).start();
    play.run(51, &[Button::Up]);
    assert_eq!(play.hero().position, at(START) + Point::new(0, 0, 1000));
    play.run(20, &[]);
    assert_eq!((play.hero().position.z, play.hero().playback.id), (6120, AnimationId::IDLE));
}

#[test]
fn a_wall_stops_the_front_of_the_box_and_is_slid_along() {
    let wall = at([0, 0, 13]).z - 256;
    let mut play = Tiny::new([walled().hero("set_beta 128 \n end_life", "")]).start();
    play.run(150, &[Button::Up]);
    let before = play.hero().position;
    assert!((wall - 20..wall).contains(&play.hero().bounds().max.z), "{before:?}");
    play.run(10, &[Button::Up]);
    assert_eq!(play.hero().position, before + Point::new(141, 0, 0));
}

#[test]
fn running_into_a_wall_hurts_only_if_the_rules_say_so() {
    let life = |walls_hurt| {
        let mut play = Tiny::new([walled().hero("set_behaviour athletic \n end_life", "")]).start();
        play.game.set_rules(Rules { walls_hurt, ..Rules::default() });
        play.run(65, &[Button::Up]);
        play.hero().life
    };
    assert_eq!([life(true), life(false)], [49, 50]);
}

#[test]
fn the_hero_goes_where_the_stick_leans_only_if_the_rules_say_so() {
    let way_on_screen = |stick, walks_with_stick| {
        let mut play = Tiny::new([Set::new()]).start();
        play.game.set_rules(Rules { walks_with_stick, ..Rules::default() });
        let input = Input {
            controls: Controls { stick: Some(stick), ..holding(Button::Up) },
            ..Input::IDLE
        };
        let mut pixel_after = |ticks| {
            play.run_with(ticks, input);
            Camera::default().pixel(play.hero().position)
        };
        let (from, to) = (pixel_after(21), pixel_after(40));
        [0, 1].map(|axis| (to[axis] - from[axis]) / 4).map(i32::signum)
    };
    let ways = [0, 64, 128, 192].map(|stick| way_on_screen(stick, true));
    assert_eq!(ways, [[0, -1], [1, 0], [0, 1], [-1, 0]]);
    assert_eq!(way_on_screen(0, false), [-1, 1]);
}

#[test]
fn a_slope_leads_up_to_a_step() {
    let set = Set::new().fill([10, 1, 11], [10, 1, 11], Stuff::Slope(3)).fill(
        [9, 1, 12],
        [11, 1, 20],
        Stuff::Solid,
    );
    let mut play = Tiny::new([set]).start();
    play.run(26, &[Button::Up]);
    assert_eq!(
        (play.hero().position - at(START), play.hero().footing),
        (Point::new(0, 122, 500), 3)
    );
    play.run(50, &[Button::Up]);
    assert_eq!(play.hero().position - at(START), Point::new(0, 256, 1500));
}

#[test]
fn a_fall_hurts_from_eight_cells_and_kills_from_sixteen() {
    let life_after = |cells: usize| {
        let mut set = Set::new();
        set.scene.actors[0] = figure([10, 1 + cells, 10]);
        let mut play = Tiny::new([set]).start();
        play.run(5 * cells as u32 + 5, &[]);
        (play.hero().position.y, play.hero().life)
    };
    assert_eq!([7, 8, 15, 16].map(life_after), [(256, 50), (256, 49), (256, 49), (256, 0)]);
}

#[test]
fn drowning_spends_a_clover_and_starts_the_scene_again() {
    let mut play = Tiny::new([Set::new().fill([0, 0, 11], [31, 0, 31], Stuff::WATER)]).start();
    play.run(20, &[Button::Up]);
    assert_eq!((play.hero().life, play.hero().playback.id), (-1, AnimationId::DROWN));
    assert!(play.world().hero.waterline.is_some());
    play.run(30, &[]);
    let World { progress, hero, .. } = play.world();
    assert_eq!((play.hero().position, play.hero().life), (at(START), 50));
    assert_eq!((progress.clovers, hero.waterline), (1, None));
}

#[test]
fn a_fragment_lies_over_the_room_while_the_hero_is_in_its_zone() {
    let set = Set::new().zone(ZoneKind::Fragment, 0, [[9, 1, 9], [11, 3, 11]], [0; 3]);
    let hole = Set::bare().fill([20, 0, 20], [20, 0, 20], Stuff::Air);
    let mut play = Tiny::new([set]).fragment(0, hole).start();
    let mut shape_after = |ticks| {
        play.run(ticks, &[Button::Up]);
        play.world().stage.room.shape([20, 0, 20])
    };
    assert_eq!([shape_after(1), shape_after(40)], [0, 1]);
}

#[test]
fn an_exit_keeps_the_heros_place_within_it() {
    let first = Set::new().zone(ZoneKind::Exit, 1, [[9, 1, 11], [11, 3, 12]], [2000, 256, 3000]);
    let mut play = Tiny::new([first, Set::new()]).start();
    play.run(27, &[Button::Up]);
    assert_eq!(play.world().stage.number, Some(0));
    assert_eq!(play.run(1, &[]), [json!(["save", 1, 50, 2, 2])]);
    assert_eq!(play.hero().position, Point::new(2512, 256, 3008));
}

#[test]
fn a_door_slides_open_and_shut() {
    let door = sprite([15, 1, 15], Traits::DOOR);
    let track =
        "open_left 490 \n wait_for_door \n wait_seconds 1 \n close \n wait_for_door \n stop";
    let mut play =
        Tiny::new([Set::new().actor(door, "set_track start \n end_life", track)]).start();
    let offsets = [12, 30, 70].map(|ticks| {
        play.run(ticks, &[]);
        (play.actor(1).position - at([15, 1, 15])).x
    });
    assert_eq!(offsets, [-201, -490, 0]);
}

#[test]
fn a_walker_follows_its_track_to_a_point() {
    let track = "set_animation 1 \n go_to 0 \n set_animation 0 \n stop";
    let set = Set::new().point([20, 1, 5]).actor(
        figure([15, 1, 5]),
        "set_track start \n end_life",
        track,
    );
    let mut play = Tiny::new([set]).start();
    play.run(300, &[]);
    let distance = play.actor(1).position.distance(at([20, 1, 5]));
    assert!((480..=500).contains(&distance), "{distance}");
}

#[test]
fn the_hero_is_not_pushed_along_z_as_he_falls_out_of_the_room() {
    let mut pusher = sprite([10, 0, 10], Traits::empty());
    (pusher.position[2], pusher.beta, pusher.speed) = (5520, 512, 1000);
    let mut play = Tiny::new([Set::bare().actor(pusher, "", "")]).start();
    let places = [5, 1, 1, 1].map(|ticks| {
        play.run(ticks, &[]);
        (play.hero().position.y, play.hero().position.z)
    });
    assert_eq!(places, [(52, 5061), (1, 5041), (0, 5041), (0, 5001)]);
}

#[test]
fn above_the_room_a_shadow_falls_on_the_next_column() {
    let mut play = Tiny::new([Set::new()]).start();
    play.run(1, &[]);
    let floors =
        [[10, 24, 10], [10, 27, 10], [31, 27, 10]].map(|cell| play.world().floor_below(at(cell)).y);
    assert_eq!(floors, [256, 6656, 256]);
}

#[test]
fn a_scripts_fragment_moves_the_height_from_which_a_zone_hides_actors() {
    let is_shown = |life| {
        let set = Set::new()
            .zone(ZoneKind::Fragment, 0, [[9, 1, 9], [11, 3, 11]], [0; 3])
            .zone(ZoneKind::Trigger, 0, [[0, 0, 0], [1, 9, 1]], [0; 3])
            .hero(life, "")
            .actor(sprite([12, 5, 12], Traits::empty()), "", "");
        let mut play = Tiny::new([set]).fragment(0, Set::bare()).fragment(1, Set::bare()).start();
        play.run(2, &[]);
        play.world().shows(play.actor(1))
    };
    assert_eq!(["", "show_fragment 1 \n end_life"].map(is_shown), [false, true]);
}
