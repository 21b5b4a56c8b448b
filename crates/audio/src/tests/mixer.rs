use vestige_asset::{Depth, Pcm, Playing, Sound, Source};

use crate::{Cue, Group, Levels, Mixer, Sample, Tune};

const RATE: u32 = 16_000;
/// What a quarter of full scale comes to, alone in the mix.
const HEARD: i16 = 4915;

fn steady(frames: u64) -> Sound {
    Sound::new(Pcm { rate: RATE, channels: 1, depth: Depth::U8 }, Source::repeat(160, frames))
}

fn sample(group: Group, number: u32, playing: Playing) -> Sample {
    Sample { group, number, sound: steady(100), playing }
}

fn music(number: u32, frames: u64, repeats: bool) -> Cue {
    Cue::Music { number, tune: Tune::Recording(steady(frames)), repeats }
}

fn mixer(cues: impl IntoIterator<Item = Cue>) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    cues.into_iter().for_each(|cue| mixer.obey(cue));
    mixer
}

fn next(mixer: &mut Mixer, count: usize) -> Vec<[i16; 2]> {
    let mut frames = vec![[0; 2]; count];
    mixer.fill(&mut frames);
    frames
}

fn sounding(mixer: &mut Mixer, count: usize) -> usize {
    next(mixer, count).iter().filter(|frame| **frame != [0, 0]).count()
}

#[test]
fn pitch_repeats_and_sides_are_obeyed() {
    let playing = Playing { pitch: 8192, repeat: 3, volumes: [128, 0] };
    let frames = next(&mut mixer([Cue::Play(sample(Group::Effects, 1, playing))]), 200);
    assert_eq!((frames[0], frames[149], frames[150]), ([HEARD, 0], [HEARD, 0], [0, 0]));
}

#[test]
fn each_group_has_its_own_level_and_is_stopped_alone() {
    let both = [Group::Effects, Group::Voices].map(|g| Cue::Play(sample(g, 1, Playing::PLAIN)));
    let mut mixer = mixer(both);
    mixer.set_levels(Levels { sides: [1.0, 0.5], effects: 0.0, ..Levels::FULL });
    assert_eq!(next(&mut mixer, 1), [[HEARD, HEARD / 2]]);
    mixer.set_levels(Levels::FULL);
    mixer.obey(Cue::Stop(Group::Voices, 1));
    assert_eq!(next(&mut mixer, 1), [[HEARD; 2]]);
    mixer.obey(Cue::StopAll(Group::Effects));
    assert_eq!(sounding(&mut mixer, 10), 0);
}

#[test]
fn held_sounds_go_on_where_they_were() {
    let mut mixer = mixer([Cue::Play(sample(Group::Voices, 0, Playing::PLAIN))]);
    next(&mut mixer, 30);
    mixer.obey(Cue::Hold(true));
    assert_eq!(sounding(&mut mixer, 500), 0);
    mixer.obey(Cue::Hold(false));
    assert_eq!(sounding(&mut mixer, 500), 70);
}

#[test]
fn a_tune_starts_again_only_once_it_has_ended() {
    let mut mixer = mixer([music(3, 100, false)]);
    next(&mut mixer, 60);
    mixer.obey(music(3, 100, false));
    assert_eq!(sounding(&mut mixer, 200), 40);
    mixer.obey(music(3, 100, false));
    assert_eq!(sounding(&mut mixer, 200), 100);
}

#[test]
fn a_repeating_tune_fades_in_a_second() {
    let mut mixer = mixer([music(1, 100, true), Cue::FadeMusic]);
    let frames = next(&mut mixer, RATE as usize + 1);
    let at = |share: u32| frames[(RATE * share / 2) as usize][0];
    assert_eq!([at(0), at(1), at(2)], [HEARD, HEARD / 2, 0]);
}

#[test]
fn a_sustained_sound_is_moved_and_not_started_again() {
    let sustain = |volumes, source| {
        Cue::Sustain(sample(Group::Effects, 1, Playing { volumes, ..Playing::PLAIN }), Some(source))
    };
    let mut mixer = mixer([sustain([128, 0], 3)]);
    next(&mut mixer, 60);
    for cue in [sustain([0, 128], 3), sustain([128, 0], 4), sustain([0, 0], 4)] {
        mixer.obey(cue);
    }
    assert_eq!(next(&mut mixer, 41)[39..], [[0, HEARD], [0, 0]]);
}

#[test]
fn a_loop_that_is_bent_goes_on_from_where_it_was() {
    let halves = Source::join([Source::repeat(160, 60), Source::repeat(128, 40)]);
    let sound = Sound::new(steady(0).pcm, halves);
    let playing = Playing { repeat: 0, ..Playing::PLAIN };
    let mut mixer = mixer([Cue::Play(Sample { sound, ..sample(Group::Effects, 1, playing) })]);
    next(&mut mixer, 120);
    mixer.obey(Cue::Bend(1, 2 * Playing::NATURAL_PITCH));
    assert_eq!([20, 20, 30].map(|count| sounding(&mut mixer, count)), [20, 0, 30]);
}

#[test]
fn shelved_music_goes_on_where_it_was_and_a_hush_forgets_it() {
    let mut mixer = mixer([music(1, 100, false), Cue::Duck(true)]);
    assert_eq!(next(&mut mixer, 30)[0], [HEARD / 2; 2]);
    for cue in [Cue::ShelveMusic, music(2, 500, false), Cue::ResumeMusic] {
        mixer.obey(cue);
    }
    assert_eq!(sounding(&mut mixer, 200), 70);
    for cue in [music(1, 100, false), Cue::ShelveMusic, Cue::Hush, Cue::ResumeMusic] {
        mixer.obey(cue);
    }
    assert_eq!(sounding(&mut mixer, 200), 0);
}
