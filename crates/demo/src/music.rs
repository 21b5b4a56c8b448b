//! A few bars for bells.

use std::f32::consts::TAU;

use vestige_asset::{Depth, Pcm, Sound};

/// How the games keep their effects.
pub(crate) const EFFECT: Pcm = Pcm { rate: 11_111, channels: 1, depth: Depth::U8 };

/// Semitones from the A above middle C, one every [`BEAT`].
const TUNE: [i32; 16] = [-12, -5, 0, 3, 7, 3, 5, 0, -16, -9, -4, 0, 2, -2, -5, 0];
const BEAT: f32 = 0.3;

pub(crate) fn theme(pcm: Pcm, seconds: f32) -> Sound {
    render(pcm, seconds, &TUNE)
}

pub(crate) fn bell(note: i32) -> Sound {
    render(EFFECT, 0.8, &[note])
}

/// Notes ring on under those that follow, and alternate between left and right.
fn render(pcm: Pcm, seconds: f32, notes: &[i32]) -> Sound {
    let pitches: Vec<f32> = notes.iter().map(|&note| 440.0 * (note as f32 / 12.0).exp2()).collect();
    let mut bytes = Vec::new();
    for instant in 0..(seconds * pcm.rate as f32) as u32 {
        let time = instant as f32 / pcm.rate as f32;
        let mut sides = [0.0; 2];
        for (index, pitch) in pitches.iter().enumerate() {
            let level = ring(*pitch, time - index as f32 * BEAT);
            sides[index % 2] += level;
            sides[1 - index % 2] += level * 0.5;
        }
        for side in &sides[..usize::from(pcm.channels)] {
            let sample = (side * ((seconds - time) * 3.0).min(1.0) * 11_000.0) as i16;
            match pcm.depth {
                Depth::U8 => bytes.push((sample >> 8) as u8 ^ 0x80),
                Depth::I16 => bytes.extend(sample.to_le_bytes()),
            }
        }
    }
    Sound::new(pcm, bytes.into())
}

/// One sine bends another, less and less as the note fades.
pub(crate) fn ring(pitch: f32, age: f32) -> f32 {
    if !(0.0..2.0).contains(&age) {
        return 0.0;
    }
    let (phase, fade) = (TAU * pitch * age, (-3.0 * age).exp());
    (phase + 1.5 * fade * (2.0 * phase).sin()).sin() * fade * (age * 200.0).min(1.0)
}
