//! Nobody listens to a test, so these measure pitch, loudness and length.

mod captive;
mod fm;
mod mixer;
mod player;
mod soundfont;

use vestige_asset::{Action, Event, Message, Song};

use crate::{Instruments, Player};

const RATE: usize = 44_100;
/// Frames in one tick of [`song`].
const TENTH: usize = RATE / 10;

/// Ticks are tenths of a second.
fn song(end: u32, events: &[(u32, Message)]) -> Song {
    let event = |(tick, message): &(u32, Message)| Event { tick: *tick, message: message.clone() };
    Song { ticks_per_beat: 5, tracks: vec![events.iter().map(event).collect()], end }
}

fn act(tick: u32, action: Action) -> (u32, Message) {
    (tick, Message::Channel(0, action))
}

fn strike(tick: u32, key: u8) -> (u32, Message) {
    act(tick, Action::Strike { key, velocity: 127 })
}

fn control(tick: u32, number: u8, value: u8) -> (u32, Message) {
    act(tick, Action::Control { number, value })
}

fn player(song: &Song, instruments: &Instruments) -> Player {
    Player::new(song, instruments, RATE as u32).unwrap()
}

/// The left and right sides of the next ticks.
fn listen(player: &mut Player, ticks: usize) -> [Vec<i16>; 2] {
    let mut frames = vec![[0; 2]; ticks * TENTH];
    player.fill(&mut frames).unwrap();
    [0, 1].map(|side| frames.iter().map(|frame| frame[side]).collect())
}

/// The left side of a song of one second.
fn play(events: &[(u32, Message)], instruments: &Instruments) -> Vec<i16> {
    let [left, _] = listen(&mut player(&song(10, events), instruments), 10);
    left
}

fn during(samples: &[i16], tick: usize) -> &[i16] {
    &samples[tick * TENTH..][..TENTH]
}

fn peak(samples: &[i16]) -> f64 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap().into()
}

/// Requires that the shortest period at which the samples repeat is that of `hertz`, within 1%.
#[track_caller]
fn assert_pitch(samples: &[i16], hertz: f64) {
    let product = |lag: usize| -> f64 {
        samples[..2000]
            .iter()
            .zip(&samples[lag..])
            .map(|(&a, &b)| f64::from(a) * f64::from(b))
            .sum()
    };
    let likeness: Vec<f64> = (0..600).map(product).collect();
    let is_peak = |&lag: &usize| {
        likeness[lag] > 0.85 * likeness[0]
            && likeness[lag] >= likeness[lag - 1].max(likeness[lag + 1])
    };
    let heard = RATE as f64 / (2..599).find(is_peak).expect("no pitch") as f64;
    assert!((heard / hertz - 1.0).abs() < 0.01, "{heard} Hz, not {hertz}");
}
