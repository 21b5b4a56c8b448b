//! Samples, each a function of time.

use std::f32::consts::TAU;

use glam::vec2;
use vestige_asset::Result;
use vestige_formats::media::voc;

use super::sheaf::Sheaf;
use super::textures::speck;
use crate::music::{EFFECT, ring};

pub(super) const BELL: i16 = 6;
pub(super) const THUNDER: i16 = 8;
pub(super) const FANFARE: i16 = 41;

/// Its entries, the name that scenes and entities know the first by, its seconds, and its wave.
type Sample = (&'static [i16], &'static str, f32, fn(f32) -> f32);

/// The numbers from 11 on are the engine's.
#[rustfmt::skip]
pub(super) const SAMPLES: [Sample; 18] = [
    (&[0], "surf", 3.0, |t| 0.22 * hiss(t, 1800.0) * (t * TAU / 6.0).sin().powi(2)),
    (&[1], "gull", 0.9, |t| 0.14 * glide(t % 0.3, 1700.0, -1900.0) * (t % 0.3 * TAU / 0.6).sin()),
    (&[2], "drip", 0.3, |t| 0.3 * glide(t, 900.0, 7000.0) * fade(t, 25.0)),
    (&[3], "swish", 0.2, |t| 0.4 * hiss(t, 4000.0) * (t * TAU / 0.4).sin()),
    (&[4], "thud", 0.25, |t| (glide(t, 190.0, -400.0) + 0.5 * hiss(t, 1500.0)) * 0.6 * fade(t, 18.0)),
    (&[5], "splash", 0.7, |t| (hiss(t, 5000.0) + 0.4 * glide(t % 0.11, 400.0, 5000.0)) * 0.5 * fade(t, 5.0)),
    (&[BELL], "chime", 1.8, |t| 0.5 * ring(523.0, t) + 0.25 * ring(1245.0, t)),
    (&[7], "rattle", 1.0, |t| 0.5 * hiss(t, 2500.0) * fade(t % 0.09, 35.0)),
    (&[THUNDER], "thunder", 1.8, |t| (hiss(t, 260.0) + hiss(t, 2500.0) * fade(t, 7.0)) * 0.6 * fade(t, 1.8)),
    (&[9], "spring", 0.25, |t| 0.35 * glide(t, 260.0, 1900.0) * fade(t, 9.0)),
    (&[11], "pop", 0.2, |t| 0.5 * glide(t, 500.0, 5000.0) * fade(t, 18.0)),
    (&[37], "crash", 0.6, |t| (hiss(t, 1200.0) + glide(t, 300.0, -400.0)) * 0.45 * fade(t, 7.0)),
    (&[FANFARE], "fanfare", 1.7, |t| chimes(t, &[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.11)),
    (&[86], "bounce", 0.15, |t| 0.5 * glide(t, 620.0, -1500.0) * fade(t, 28.0)),
    (&[97], "collect", 0.7, |t| chimes(t, &[988.0, 1319.0], 0.08)),
    (&[126, 141], "soft_step", 0.1, |t| 0.2 * hiss(t, 2200.0) * fade(t, 40.0)),
    (&[127, 142], "hard_step", 0.08, |t| (hiss(t, 5000.0) + glide(t, 420.0, 0.0)) * 0.16 * fade(t, 70.0)),
    (&[128, 143], "hollow_step", 0.1, |t| 0.32 * glide(t, 210.0, -300.0) * fade(t, 45.0)),
];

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

pub(super) fn samples(sheaf: &mut Sheaf) -> Result<()> {
    for (entries, name, seconds, wave) in SAMPLES {
        let level = |instant: u32| {
            let time = instant as f32 / EFFECT.rate as f32;
            (128.5 + 127.0 * wave(time) * ((seconds - time) * 30.0).min(1.0)) as u8
        };
        let levels: Vec<u8> = (0..(seconds * EFFECT.rate as f32) as u32).map(level).collect();
        let file = voc::write(EFFECT.rate, &levels)?;
        for entry in entries {
            sheaf.add(format!("SAMPLES.HQR/{entry} {name}.voc"), file.clone());
            if [0, BELL, THUNDER, FANFARE].contains(entry) {
                sheaf.add(format!("FLA/FLASAMP.HQR/{entry} {name}.voc"), file.clone());
            }
        }
    }
    Ok(())
}
