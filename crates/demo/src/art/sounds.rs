//! Samples, each a function of time.

use std::f32::consts::TAU;

use glam::vec2;

use super::textures::speck;
use crate::music::{EFFECT, ring};

/// Its name, by which scenes and entities know it, its seconds, and its wave.
#[derive(Clone, Copy)]
pub(crate) struct Noise(pub &'static str, f32, fn(f32) -> f32);

macro_rules! noises {
    ($($constant:ident: $name:literal, $seconds:literal, $wave:expr;)*) => {
        $(pub(crate) const $constant: Noise = Noise($name, $seconds, $wave);)*
    };
}

noises! {
    SURF: "surf", 3.0, |t| 0.22 * hiss(t, 1800.0) * (t * TAU / 6.0).sin().powi(2);
    GULL: "gull", 0.9, |t| 0.14 * glide(t % 0.3, 1700.0, -1900.0) * (t % 0.3 * TAU / 0.6).sin();
    DRIP: "drip", 0.3, |t| 0.3 * glide(t, 900.0, 7000.0) * fade(t, 25.0);
    SWISH: "swish", 0.2, |t| 0.4 * hiss(t, 4000.0) * (t * TAU / 0.4).sin();
    THUD: "thud", 0.25, |t| (glide(t, 190.0, -400.0) + 0.5 * hiss(t, 1500.0)) * 0.6 * fade(t, 18.0);
    SPLASH: "splash", 0.7, |t| (hiss(t, 5000.0) + 0.4 * glide(t % 0.11, 400.0, 5000.0)) * 0.5 * fade(t, 5.0);
    CHIME: "chime", 1.8, |t| 0.5 * ring(523.0, t) + 0.25 * ring(1245.0, t);
    RATTLE: "rattle", 1.0, |t| 0.5 * hiss(t, 2500.0) * fade(t % 0.09, 35.0);
    THUNDER: "thunder", 1.8, |t| (hiss(t, 260.0) + hiss(t, 2500.0) * fade(t, 7.0)) * 0.6 * fade(t, 1.8);
    SPRING: "spring", 0.25, |t| 0.35 * glide(t, 260.0, 1900.0) * fade(t, 9.0);
    POP: "pop", 0.2, |t| 0.5 * glide(t, 500.0, 5000.0) * fade(t, 18.0);
    CRASH: "crash", 0.6, |t| (hiss(t, 1200.0) + glide(t, 300.0, -400.0)) * 0.45 * fade(t, 7.0);
    FANFARE: "fanfare", 1.7, |t| chimes(t, &[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.11);
    BOUNCE: "bounce", 0.15, |t| 0.5 * glide(t, 620.0, -1500.0) * fade(t, 28.0);
    COLLECT: "collect", 0.7, |t| chimes(t, &[988.0, 1319.0], 0.08);
    SOFT_STEP: "soft_step", 0.1, |t| 0.2 * hiss(t, 2200.0) * fade(t, 40.0);
    HARD_STEP: "hard_step", 0.08, |t| (hiss(t, 5000.0) + glide(t, 420.0, 0.0)) * 0.16 * fade(t, 70.0);
    HOLLOW_STEP: "hollow_step", 0.1, |t| 0.32 * glide(t, 210.0, -300.0) * fade(t, 45.0);
    RAIN: "rain", 1.5, |t| 0.1 * hiss(t, 9000.0) + 0.07 * hiss(t, 700.0);
    MOTOR: "motor", 0.5, |t| 0.8 * (glide(t, 64.0, 0.0) + 0.5 * hiss(t, 900.0)) * fade(t % 0.0625, 30.0);
}

impl Noise {
    /// Its samples, in the form of an [`EFFECT`].
    pub(crate) fn levels(self) -> Vec<u8> {
        let Self(_, seconds, wave) = self;
        let level = |instant: u32| {
            let time = instant as f32 / EFFECT.rate as f32;
            (128.5 + 127.0 * wave(time) * ((seconds - time) * 30.0).min(1.0)) as u8
        };
        (0..(seconds * EFFECT.rate as f32) as u32).map(level).collect()
    }
}

/// Lines that name the first entry of each sample.
pub(crate) fn names(samples: &[(&[i16], Noise)]) -> String {
    let line = |(entries, noise): &(&[i16], Noise)| format!("define {} {}\n", noise.0, entries[0]);
    String::from_iter(samples.iter().map(line))
}

fn fade(time: f32, rate: f32) -> f32 {
    (-rate * time).exp()
}

/// A tone whose pitch changes by `slope` in a second.
fn glide(time: f32, pitch: f32, slope: f32) -> f32 {
    (TAU * time * (pitch + slope * time / 2.0)).sin()
}

/// Noise that takes a new level `rate` times a second.
fn hiss(time: f32, rate: f32) -> f32 {
    let (at, level) = (time * rate, |at: f32| speck(vec2(at, 0.0)));
    level(at.floor()) * (1.0 - at.fract()) + level(at.floor() + 1.0) * at.fract()
}

fn chimes(time: f32, pitches: &[f32], gap: f32) -> f32 {
    pitches.iter().zip(0u8..).map(|(&pitch, n)| 0.25 * ring(pitch, time - gap * f32::from(n))).sum()
}
