//! Walls, slopes, falls and riding.

use vestige_formats::adeline::scene;

use crate::Button::Up;
use crate::lba2::actor::{ActorId, Traits};
use crate::lba2::animation::AnimationId;
use crate::lba2::space::{Angle, Heading, Point};
use crate::lba2::tiny::*;

const CARRIER: ActorId = ActorId(2);
/// Where a box of 400 stands against the cells at z = 12.
const FLUSH: i32 = 12 * 512 - 201;

/// The hero and a walker, with these layers filled ahead of them.
fn before_a_wall(lowest: usize, highest: usize) -> Play {
    let walker = scene::Actor { animation: AnimationId::WALK.0, ..figure([20, 1, 10]) };
    on(Set::new().fill([0, lowest, 12], [31, highest, 12], Stuff::Solid).actor(walker, "", ""))
}

/// The hero stands on top of `carrier`, 100 from its middle along x.
fn riding(carrier: scene::Actor) -> Play {
    let mut play = on(Set::new().actor(carrier, "", ""));
    play.edit().cast.hero_mut().position = play.actor(2).top() + Point::new(100, 1, 0);
    play.run(1, &[]);
    assert_eq!(play.hero().bearer(), Some(CARRIER));
    play
}

#[test]
fn a_wall_stops_the_corners_of_a_box() {
    let mut play = before_a_wall(1, 5);
    play.run(60, &[Up]);
    for walker in [play.hero(), play.actor(2)] {
        assert_eq!((walker.position.z, walker.is_scraping), (FLUSH, true));
    }
}

#[test]
fn one_who_meets_a_wall_aslant_goes_along_it() {
    let mut play = before_a_wall(1, 5);
    play.edit().cast.hero_mut().heading = Heading(512);
    play.run(120, &[Up]);
    let way = play.hero().position - at(START);
    assert_eq!(play.hero().position.z, FLUSH);
    assert!(way.x > 2 * way.z, "{way:?}");
}

#[test]
fn only_the_hero_needs_head_room() {
    let mut play = before_a_wall(4, 4);
    play.run(80, &[Up]);
    assert_eq!((play.hero().position.z, play.actor(2).position.cell()[2]), (FLUSH, 13));
}

#[test]
fn a_walker_keeps_to_the_surface_of_a_slope() {
    let ramp = Set::new().fill([0, 1, 11], [31, 1, 11], Stuff::Slope(3));
    let mut play = on(ramp.fill([0, 1, 12], [31, 1, 31], Stuff::Solid));
    for _ in 0..60 {
        play.run(1, &[Up]);
        let Point { y, z, .. } = play.hero().position;
        assert_eq!((y, play.hero().is_falling), (256 + (z - 11 * 512).clamp(0, 512) / 2, false));
    }
    assert_eq!(play.hero().position.cell(), [10, 2, 12]);
}

#[test]
fn the_height_of_a_fall_decides_its_harm() {
    for (height, animation, life) in [
        (100, AnimationId::IDLE, 200),
        (7 * 256, AnimationId::LAND, 200),
        (8 * 256, AnimationId::LAND_HARD, 195),
        (16 * 256, AnimationId::LAND_HARD, 0),
    ] {
        let mut play = on(Set::new());
        play.edit().cast.hero_mut().position.y += height;
        let has_landed = (0..200).any(|_| {
            play.run(1, &[]);
            !play.hero().is_falling
        });
        let hero = play.hero();
        let landing = (has_landed, hero.position, hero.playback.id, hero.life);
        assert_eq!(landing, (true, at(START), animation, life), "from {height}");
    }
}

#[test]
fn a_rider_is_a_tick_behind_its_carrier_until_it_steps_off() {
    let mut play = riding(sprite([10, 1, 14], Traits::CARRIER));
    let now = play.world().clock;
    play.edit().cast[CARRIER].set_speed(500, now);
    play.run(30, &[]);
    let ways = [play.actor(2), play.hero()].map(|actor| actor.position.z - at([10, 1, 14]).z);
    assert_eq!(ways, [240, 232]);
    play.edit().cast[CARRIER].speed = 0;
    play.run(50, &[Up]);
    assert_eq!((play.hero().carrier, play.hero().position.y), (None, 256));
}

#[test]
fn a_carrier_that_turns_swings_its_rider_round() {
    let mut play = riding(scene::Actor { flags: Traits::CARRIER.bits(), ..figure([10, 1, 14]) });
    let now = play.world().clock;
    play.edit().cast[CARRIER].turn_to(Angle::QUARTER, now);
    play.run(60, &[]);
    let seat = play.hero().position - play.actor(2).top();
    assert_eq!((seat, play.hero().heading.0), (Point::new(0, 1, -100), 1024));
}
