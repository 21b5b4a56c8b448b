use vestige_asset::controller::*;
use vestige_formats::media::opl::{Operator, Pair, Patch};
use vestige_formats::media::timbres::{Instrument, Library};
use vestige_formats::media::xmi::Timbre;

use super::*;

const ORGAN: Action = Action::Program(16);

fn on_organ(events: &[(u32, Message)]) -> Vec<i16> {
    play(&[&[act(0, ORGAN)], events].concat(), &Instruments::default())
}

#[test]
fn every_pitched_family_is_in_tune_and_dies_away() {
    for program in (0..120).step_by(8) {
        println!("program {program}");
        let song = song(3, &[act(0, Action::Program(program)), strike(0, 57)]);
        let [sound, _] = listen(&mut player(&song, &Instruments::default()), 35);
        assert_pitch(during(&sound, 2), 220.0);
        assert!(peak(&sound) > 1500.0 && peak(during(&sound, 34)) < 100.0);
    }
}

#[test]
fn every_drum_sounds_even_from_a_note_of_no_length() {
    for key in 35..=81 {
        let actions = [Action::Strike { key, velocity: 127 }, Action::Release { key }];
        let events = actions.map(|action| (0, Message::Channel(Song::DRUMS, action)));
        let sound = play(&events, &Instruments::default());
        assert!(peak(&sound) > 400.0 && peak(during(&sound, 9)) < peak(&sound) / 4.0, "{key}");
    }
}

#[test]
fn a_bend_follows_its_range_and_does_not_strike_again() {
    let range = [control(4, PARAMETER_HIGH, 0), control(4, PARAMETER_LOW, 0), control(4, DATA, 12)];
    let sound = on_organ(&[&[strike(0, 57), act(2, Action::Bend(-8192))], &range[..]].concat());
    assert_pitch(during(&sound, 3), 196.0);
    assert_pitch(during(&sound, 5), 110.0);
    let piano = play(&[strike(0, 57), act(8, Action::Bend(1))], &Instruments::default());
    assert!(peak(during(&piano, 8)) < peak(during(&piano, 6)));
}

#[test]
fn half_the_volume_or_expression_is_a_quarter_of_the_level() {
    let changes = [control(0, VOLUME, 127), control(3, VOLUME, 64), control(6, EXPRESSION, 64)];
    let sound = on_organ(&[&[strike(0, 57)], &changes[..]].concat());
    let [full, half, quarter] = [2, 5, 8].map(|tick| peak(during(&sound, tick)));
    assert!((3.5..4.7).contains(&(full / half)) && (3.5..4.7).contains(&(half / quarter)));
    let soft = on_organ(&[act(0, Action::Strike { key: 57, velocity: 40 })]);
    assert!(peak(&soft) < full / 4.0);
}

#[test]
fn the_pedal_holds_a_note_and_pan_moves_it() {
    let release = act(1, Action::Release { key: 57 });
    let sound =
        on_organ(&[control(0, SUSTAIN, 127), strike(0, 57), release, control(5, SUSTAIN, 0)]);
    assert!(peak(during(&sound, 4)) > 1500.0 && peak(during(&sound, 8)) < 10.0);
    let song = song(2, &[control(0, PAN, 127), strike(0, 57)]);
    let [left, right] = listen(&mut player(&song, &Instruments::default()), 2);
    assert!(peak(&left) == 0.0 && peak(&right) > 1500.0);
}

#[test]
fn the_oldest_note_gives_way_when_the_voices_run_out() {
    let mut events = vec![strike(0, 40)];
    events
        .extend([strike(1, 60), act(2, Action::Release { key: 60 })].map(|e| vec![e; 17]).concat());
    events.insert(18, strike(1, 57));
    assert_pitch(during(&on_organ(&events), 6), 220.0);
}

#[test]
fn a_games_timbres_are_found_by_bank_and_bend_by_an_octave() {
    let carrier = Operator {
        character: 0x21,
        attack_decay: 0xf0,
        sustain_release: 0x0f,
        ..Operator::default()
    };
    let pure = Pair { carrier, ..Pair::default() };
    let instruments = [
        (0, -12, Patch { first: pure, second: None }),
        (1, 7, Patch { first: Pair::default(), second: Some(pure) }),
    ];
    let instruments = instruments.map(|(bank, transposition, patch)| {
        (Timbre { bank, patch: 3 }, Instrument { transposition, patch })
    });
    let game = Instruments::from_timbres(Library { instruments: instruments.into(), others: 0 });
    let events = [act(0, Action::Program(3)), strike(0, 69), act(5, Action::Bend(-8192))];
    let sound = play(&events, &game);
    assert_pitch(during(&sound, 2), 220.0);
    assert_pitch(during(&sound, 7), 110.0);
    let of_bank = |bank| play(&[&[control(0, TIMBRE_BANK, bank)], &events[..]].concat(), &game);
    assert_pitch(during(&of_bank(1), 7), 329.6);
    assert_pitch(during(&of_bank(2), 7), 220.0);
}
