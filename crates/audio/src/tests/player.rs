use vestige_asset::ErrorKind;

use super::*;
use crate::{render, render_all};

/// A short note in a loop of half a second, and then half a second more.
fn looped(times: u8) -> Player {
    let events = [
        act(0, Action::Program(16)),
        (0, Message::LoopStart(times)),
        strike(0, 57),
        act(1, Action::Release { key: 57 }),
        (5, Message::LoopEnd),
    ];
    player(&song(10, &events), &Instruments::default())
}

fn notes_in_half_seconds(player: &mut Player) -> [bool; 5] {
    [(); 5].map(|()| peak(&listen(player, 5)[0]) > 1000.0)
}

#[test]
fn loops_are_taken_only_on_request() {
    let mut once = looped(0);
    assert_eq!(notes_in_half_seconds(&mut once), [true, false, false, false, false]);
    assert!(once.is_over());
    for (times, notes) in [(0, [true; 5]), (2, [true, true, false, true, true])] {
        let mut player = looped(times).looping(true);
        assert_eq!(notes_in_half_seconds(&mut player), notes);
    }
    assert_eq!(
        notes_in_half_seconds(&mut looped(2).looping(false)),
        [true, true, false, false, false]
    );
}

#[test]
fn a_loop_of_no_length_ends() {
    let song = song(0, &[(0, Message::LoopStart(0)), (0, Message::LoopEnd)]);
    let mut player = player(&song, &Instruments::default()).looping(true);
    listen(&mut player, 1);
    assert!(player.is_over());
}

#[test]
fn a_recording_is_what_any_buffers_would_get_and_never_clips() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut events = vec![control(0, 7, 127)];
    events.extend(vec![strike(0, 50); 18]);
    for tick in (0..1000).map(|step| 2 + step / 50) {
        let (first, second) = (random.u8(..128), random.u8(1..128));
        let actions = [
            Action::Strike { key: first, velocity: second },
            Action::Control { number: first, value: second - 1 },
            Action::Program(first),
            Action::Bend(random.i16(-8192..8192)),
        ];
        events.push((tick, Message::Channel(random.u8(..16), actions[random.usize(..4)])));
    }
    let song = song(30, &events);
    let sound = render(&song, &Instruments::default()).unwrap();
    assert_eq!(sound.frames(), 5 * RATE as u64);
    let mut player = player(&song, &Instruments::default());
    let mut frames = vec![[0; 2]; 4 * RATE];
    frames.chunks_mut(333).for_each(|piece| player.fill(piece).unwrap());
    assert!((28_000.0..32_767.0).contains(&peak(frames.as_flattened())));
    let bytes: Vec<u8> = frames.as_flattened().iter().flat_map(|s| s.to_le_bytes()).collect();
    let recorded = sound.samples.all().unwrap();
    assert!(recorded.starts_with(&bytes) && recorded.ends_with(&[0; 4]));
}

#[test]
fn too_much_music_is_refused_at_once() {
    let (long, instruments) = (song(20_000, &[]), Instruments::default());
    assert!(render(&long, &instruments).is_ok());
    let refusal = render_all(&[long.clone(), long], &instruments).err().unwrap();
    assert_eq!(refusal.kind(), ErrorKind::OverLimit);
    // A tick is a tenth of a second, and two seconds are added.
    let refusal = |seconds: u32| render(&song(10 * (seconds - 2), &[]), &instruments).err();
    assert_eq!(refusal(3600), None);
    assert_eq!(refusal(3601).unwrap().kind(), ErrorKind::OverLimit);
    assert!(render(&song(u32::MAX, &[]), &instruments).is_err());
}
