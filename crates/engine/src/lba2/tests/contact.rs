//! Blocking, pushing and blows.

use vestige_formats::adeline::scene;

use crate::Button::Up;
use crate::lba2::actor::{ActorId, Traits};
use crate::lba2::animation::{AnimationId, Cue};
use crate::lba2::hits::Blow;
use crate::lba2::space::Point;
use crate::lba2::tiny::*;

const OTHER: ActorId = ActorId(2);
const AHEAD: [usize; 3] = [10, 1, 11];

fn with(other: scene::Actor) -> Play {
    on(Set::new().actor(other, "", ""))
}

#[test]
fn an_actor_stops_one_who_walks_into_it() {
    let mut play = with(figure(AHEAD));
    play.run(20, &[Up]);
    let gap = play.actor(2).position - play.hero().position;
    assert_eq!((gap, play.hero().touching), (Point::new(0, 0, 400), Some(OTHER)));
}

#[test]
fn a_crate_goes_as_far_as_the_hero_would_or_else_in_steps() {
    for (traits, way) in [(Traits::empty(), 20), (Traits::COMPACT, 64)] {
        let mut play = with(sprite(AHEAD, Traits::PUSHABLE | traits));
        play.run(20, &[Up]);
        assert_eq!(play.actor(2).position - at(AHEAD), Point::new(0, 0, way));
        assert_eq!(play.hero().playback.id, AnimationId::PUSH);
    }
}

#[test]
fn one_who_lands_on_a_head_hurts_it_and_is_moved_off() {
    let mut play = with(figure(AHEAD));
    play.edit().cast.hero_mut().position = play.actor(2).top().raised(300);
    play.run(60, &[]);
    let way = play.hero().position - at(AHEAD);
    assert_eq!((way, play.actor(2).life), (Point::new(0, 0, -400), 49));
}

#[test]
fn armour_takes_its_share_of_a_blow_or_all_of_it() {
    for (armour, force, life, reels) in [
        (0, 5, 45, true),
        (5, 5, 50, true),
        (6, 5, 50, false),
        (50, 200, 0, true),
        (51, 200, 50, false),
    ] {
        let mut play = with(scene::Actor { armour, ..figure(AHEAD) });
        play.edit().hit(OTHER, Blow { by: Some(ActorId::HERO), force, turns_to: None });
        let victim = play.actor(2);
        assert!(victim.playback.id.is_smarting() && victim.hit_by == Some(ActorId::HERO));
        let outcome = (victim.life, AnimationId::REEL.contains(&victim.playback.id));
        assert_eq!(outcome, (life, reels), "{force} against {armour}");
    }
}

#[test]
fn a_blow_lands_once_on_whoever_is_just_ahead_and_turns_them_round() {
    for (cell, life, heading) in [(AHEAD, 45, 2048), ([10, 1, 12], 50, 0), ([10, 1, 9], 50, 0)] {
        let mut play = with(figure(cell));
        play.edit().hero_plays(AnimationId::BLOWS[0], Cue::Once);
        play.run(30, &[]);
        assert_eq!((play.actor(2).life, play.actor(2).heading.0), (life, heading), "{cell:?}");
    }
}
