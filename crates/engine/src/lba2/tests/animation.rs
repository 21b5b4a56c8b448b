//! Which animation gives way to which, and sprites' sequences.

use vestige_formats::adeline::scene;

use crate::lba2::actor::{ActorId, Traits};
use crate::lba2::animation::{AnimationId, Cue};
use crate::lba2::tiny::*;

const OTHER: ActorId = ActorId(2);
const FIRST: AnimationId = AnimationId::SEARCH;
const SECOND: AnimationId = AnimationId::HIDE;
const IDLE: AnimationId = AnimationId::IDLE;

/// What an actor plays once it has been given two animations, and when one has had time to end.
fn played(id: ActorId, cues: [Cue; 2]) -> [AnimationId; 2] {
    let mut play = on(Set::new().actor(figure([20, 1, 20]), "", ""));
    play.edit().animate(id, FIRST, cues[0]);
    play.edit().animate(id, SECOND, cues[1]);
    [0, 25].map(|ticks| {
        play.run(ticks, &[]);
        play.actor(id.0).playback.id
    })
}

#[test]
fn an_animation_is_cut_short_or_waited_for_as_its_cue_says() {
    for (cues, expected) in [
        ([Cue::Once, Cue::Loop], [SECOND, SECOND]),
        ([Cue::Loop, Cue::Once], [SECOND, FIRST]),
        ([Cue::Meanwhile, Cue::Once], [SECOND, IDLE]),
        ([Cue::Through, Cue::Loop], [FIRST, SECOND]),
        ([Cue::Through, Cue::Once], [FIRST, IDLE]),
        ([Cue::Through, Cue::Through], [SECOND, IDLE]),
        ([Cue::Final, Cue::Through], [FIRST, IDLE]),
    ] {
        assert_eq!(played(OTHER, cues), expected, "{cues:?}");
    }
}

#[test]
fn the_hero_always_goes_back_to_idling() {
    assert_eq!(played(ActorId::HERO, [Cue::Loop, Cue::Once]), [SECOND, IDLE]);
    assert_eq!(played(ActorId::HERO, [Cue::Through, Cue::Loop]), [FIRST, IDLE]);
}

#[test]
fn idling_stands_in_for_an_animation_that_is_missing() {
    let mut play = on(Set::new());
    play.edit().hero_plays(FIRST, Cue::Loop);
    play.edit().hero_plays(AnimationId(200), Cue::Loop);
    assert_eq!(play.hero().playback.id, IDLE);
}

#[test]
fn a_sequence_starts_again_after_its_last_picture() {
    let record = sprite([20, 1, 20], Traits::SEQUENCE);
    let record = scene::Actor { sprite: 4, sequence: 1, sequence_rate: 10, ..record };
    let mut play = on(Set::new().actor(record, "", ""));
    let mut pictures = Vec::from_iter((0..28).filter_map(|_| {
        play.run(1, &[]);
        play.actor(2).sprite()
    }));
    pictures.dedup();
    assert_eq!(pictures, [4, 5, 6, 7, 4]);
}
