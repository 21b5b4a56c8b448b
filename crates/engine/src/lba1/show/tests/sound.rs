//! Samples and music.

use vestige_asset::Song;
use vestige_audio::Tune;
use vestige_catalog::{Thing, find_games};
use vestige_formats::media::{midi, wav};

use super::*;
use crate::settings::Music;

/// Its length tells it from others.
fn song(end: u32) -> Vec<u8> {
    midi::write(&Song { ticks_per_beat: 60, tracks: vec![Vec::new()], end })
}

#[test]
fn a_sample_is_panned_and_a_missing_one_is_told_of() {
    let speaker = |cell| {
        Set::new().actor(
            figure(cell),
            "set_track start \n end_life",
            "play_sample 1 \n play_sample 2 \n stop",
        )
    };
    let volumes = |cell| {
        let mut player = Player::start(
            &painted(speaker(cell)).entry("SAMPLES.HQR", 1, recording(1)),
            &Start::Scene(0),
        );
        player.wait(FADE + 5);
        assert_eq!(player.output.faults.last().unwrap().path(), Some("tiny/samples.hqr/2"));
        let volumes = |cue: &Cue| {
            if let Cue::Play(sample) = cue { Some(sample.playing.volumes) } else { None }
        };
        player.output.cues.iter().find_map(volumes).unwrap()
    };
    let ([left, right], mirrored) = (volumes([6, 1, 14]), volumes([14, 1, 6]));
    assert!(left > 2 * right && mirrored[1] > 2 * mirrored[0], "{left} {right} {mirrored:?}");
}

#[test]
fn a_tune_comes_from_where_the_player_and_the_copy_have_it() {
    let track = vestige_formats::adeline::speech::sound(&recording(1).into()).unwrap();
    let game = staged("nop")
        .entry("MIDI_MI.HQR", 1, song(11))
        .entry("MIDI_MI.HQR", 2, song(12))
        .entry("MIDI_SB.HQR", 2, song(22))
        .file("Music/Track_02.wav", wav::write(&track).unwrap().all().unwrap().into_owned());
    let install = find_games(&Thing::examine(&game.node(), None)).copies.remove(0).installs.pop();
    let media = media::of(game.files(), install, Box::new(|| None));
    let source = |tune: u8, music: Music| match media.music(
        tune,
        false,
        &Options { music, ..Options::default() },
    ) {
        Ok(Some(Cue::Music { tune: Tune::Song(song, _), .. })) => Some(song.end),
        Ok(Some(Cue::Music { tune: Tune::Recording(_), .. })) => Some(0),
        _ => None,
    };
    assert_eq!([1, 2, 3].map(|tune| source(tune, Music::Recorded)), [Some(0), Some(12), None]);
    assert_eq!(source(1, Music::Fm), Some(11));
}

#[test]
fn only_a_movie_stops_the_disc_and_only_a_script_stops_midi() {
    let script = "play_music 2 \n stop_midi \n play_movie \"a\" \n play_music 12 \n play_movie \"a\" \n stop_midi";
    let mut player = Player::new(&staged(script).entry("MIDI_MI.HQR", 2, song(1)).entry(
        "MIDI_MI.HQR",
        12,
        song(1),
    ));
    player.press(&[Button::Action]);
    player.until(|player| !player.is_on_a_screen());
    assert_eq!(player.heard(), ["tune 2 false", "no music", "tune 12 false", "no music"]);
}

#[test]
fn the_credits_keep_their_music_and_outlast_a_button_that_was_held() {
    let mut credits = Set::new();
    credits.scene.settings.music = 2;
    let game = staged("win_game").scene(119, credits).entry("MIDI_MI.HQR", 2, song(1));
    let mut player = Player::new(&game.entry("MIDI_MI.HQR", 8, song(1)));
    player.hold(2 * FADE, &[Button::Action, Button::Up]);
    assert_eq!(player.world().stage.number, Some(119));
    assert_eq!(player.heard().last().unwrap(), "tune 8 true");
}
