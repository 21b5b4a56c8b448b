//! Where sounds are heard from, and those that go on.

use vestige_formats::adeline::scene::AmbientSound;

use crate::Controls;
use crate::events::{Event, Sound};
use crate::lba2::actor::ActorId;
use crate::lba2::space::Point;
use crate::lba2::tiny::*;
use crate::sim::{Answer, Rules};

const RAIN: i16 = 13;

fn with_sound(game: &Tiny) -> Play {
    let mut play = game.start();
    play.game.set_rules(Rules { has_sound: true, ..Rules::default() });
    play
}

/// Each sample that is sustained in a second, and whether it is to be heard.
fn sustained(play: &mut Play) -> Vec<(i16, bool)> {
    for _ in 0..60 {
        play.game.advance(Controls::default());
        // A scene starts with a fade.
        play.game.answer(Answer::Done);
    }
    let heard = play.game.take_events().into_iter().filter_map(|event| match event {
        Event::Sustain { sound, .. } => Some((sound.sample, sound.levels.is_some())),
        _ => None,
    });
    let mut heard = Vec::from_iter(heard);
    heard.sort_unstable();
    heard.dedup();
    heard
}

#[test]
fn a_sound_comes_from_its_side_of_the_screen_and_dies_away() {
    let mut play = with_sound(&Tiny::new([Set::new()]));
    play.run(1, &[]);
    let [left, middle, right, far] = [-3000, 0, 3000, 9000].map(|across| {
        let world = play.edit();
        world.sound_at(Sound::new(7), 0, world.camera.target + Point::new(across, 0, -across));
        let Some(Event::Sound(sound)) = world.outbox.take().pop() else { panic!("no sound") };
        sound.levels.unwrap_or_default()
    });
    assert!(left[0] > 2 * left[1] && right[1] > 2 * right[0], "{left:?} {right:?}");
    assert!(middle.iter().all(|&level| level > left[0].max(right[1])), "{middle:?}");
    assert_eq!(far, [0; 2]);
}

#[test]
fn a_hum_is_kept_up_within_earshot() {
    let mut play = with_sound(&Tiny::new([Set::new().actor(figure([12, 1, 12]), "", "")]));
    play.run(1, &[]);
    play.edit().start_humming(ActorId(2), 7);
    assert_eq!(sustained(&mut play), [(7, true)]);
    play.edit().cast[ActorId(2)].position = at([31, 1, 1]);
    assert_eq!(sustained(&mut play), [(7, false)]);
}

#[test]
fn endless_ambience_leaves_its_turn_to_the_next() {
    let mut set = Set::new();
    let ambient =
        |(sample, repeats)| AmbientSound { sample, repeats, spread: 0, pitch: 4096, volume: 99 };
    set.scene.settings.ambience = [(20, 0), (21, 1), (21, 1), (21, 1)].map(ambient);
    assert_eq!(sustained(&mut with_sound(&Tiny::new([set]))), [(20, true), (21, true)]);
}

#[test]
fn a_scripts_rain_is_heard_on_any_island_and_stopped_only_once() {
    let mut play = with_sound(&Isle::new().game([Isle::set([5000, 5000])]));
    assert!(sustained(&mut play).is_empty());
    play.edit().rain_for(1000);
    assert_eq!(sustained(&mut play), [(RAIN, true)]);
    assert_eq!(sustained(&mut play), [(RAIN, false)]);
    assert!(sustained(&mut play).is_empty());
}
