//! What takes up the room: movies, voices, samples and music.

use std::f32::consts::TAU;

use rayon::prelude::*;
use vestige_asset::{Depth, Palette, Pcm, Result, Sound, Source};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::media::{smk, wav};

use super::Files;
use crate::measure::Outcome;

const SPEECH: Pcm = Pcm { rate: 22_050, channels: 1, depth: Depth::I16 };
const SIZE: [usize; 2] = [320, 200];
const FPS: usize = 15;
/// The seconds of each movie, and how many are that long: 34, and 20 minutes in all.
const MOVIES: [(usize, usize); 3] = [(240, 1), (60, 8), (19, 25)];

pub(super) fn files() -> Outcome<Files> {
    let mut files = vec![
        ("VIDEO/VIDEO.HQR".to_owned(), movies()?),
        ("SAMPLES.HQR".to_owned(), sounds(895, 1.0, None)?),
    ];
    let voices = sounds(150, 2.6, Some(0))?;
    for language in ["EN", "FR", "DE"] {
        let banks = (0..12).map(|bank| format!("{bank:03}")).chain(["GAM".to_owned()]);
        files.extend(banks.map(|bank| (format!("VOX/{language}_{bank}.VOX"), voices.clone())));
    }
    let coded = |seconds| -> Result<Source> {
        Ok(wav::write_ima(&sound(Pcm { channels: 2, ..SPEECH }, seconds))?.all()?.to_vec().into())
    };
    let (theme, jingle) = (coded(210.0)?, coded(45.0)?);
    files.extend((1..=5).map(|number| (format!("MUSIC/TADPCM{number}.WAV"), theme.clone())));
    files.extend((1..=18).map(|number| (format!("MUSIC/JADPCM{number:02}.WAV"), jingle.clone())));
    Ok(files)
}

/// The CD's own.
pub(super) fn track() -> Sound {
    sound(Pcm::CD, 240.0)
}

/// A wavering tone in a little noise.
fn sound(pcm: Pcm, seconds: f32) -> Sound {
    let (mut random, mut bytes) = (fastrand::Rng::with_seed(1), Vec::new());
    for instant in 0..(seconds * pcm.rate as f32) as u32 {
        let time = (instant % (4 * pcm.rate)) as f32 / pcm.rate as f32;
        let level = 9000.0 * (TAU * 220.0 * time + 30.0 * (TAU * time).sin()).sin();
        for _ in 0..pcm.channels {
            let sample = level as i16 + random.i16(-1500..1500);
            match pcm.depth {
                Depth::U8 => bytes.push((sample >> 8) as u8 ^ 0x80),
                Depth::I16 => bytes.extend(sample.to_le_bytes()),
            }
        }
    }
    Sound::new(pcm, bytes.into())
}

/// An archive of sounds in ADPCM. A voice has a flag for its first byte.
fn sounds(count: usize, mean_seconds: f32, flag: Option<u8>) -> Outcome<Source> {
    let slot = |number: usize| {
        let seconds = mean_seconds * (1 + number % 19) as f32 / 10.0;
        let mut bytes = wav::write_ima(&sound(SPEECH, seconds))?.all()?.to_vec();
        bytes[0] = flag.unwrap_or(bytes[0]);
        Ok(Item::stored(bytes).into())
    };
    Ok(hqr::write(&(0..count).map(slot).collect::<Result<Vec<Slot>>>()?)?.into())
}

fn movies() -> Outcome<Source> {
    let copies = |&(seconds, count): &(usize, usize)| Ok(vec![movie(seconds)?; count]);
    let slots: Vec<Vec<Slot>> = MOVIES.par_iter().map(copies).collect::<Result<_>>()?;
    Ok(hqr::write(&slots.concat())?.into())
}

/// A dithered landscape, with a cut every four seconds. A part of it swells and drifts, so that
/// little there is a copy of the frame before.
fn movie(seconds: usize) -> Result<Slot> {
    let [width, height] = SIZE;
    let wave: Vec<f32> = (0..1024).map(|step| (step as f32 * TAU / 1024.0).sin()).collect();
    let paint = |frame: usize| -> Vec<u8> {
        let (scene, age) = (frame / (4 * FPS), frame % (4 * FPS));
        let pixel = |at: usize| {
            let (x, y) = (at % width, at / width);
            let age = if (70..250).contains(&x) && (52..148).contains(&y) { age } else { 0 };
            let [u, v] = [x, y].map(|it| (it + 37 * scene) * (300 + age) / 64 + 3 * age);
            let level =
                wave[u % 1024] + wave[(2 * v + u / 2) % 1024] + wave[(7 * u + 5 * v) % 1024] / 4.0;
            let dither = [0.0, 0.5, 0.75, 0.25][x % 2 + y % 2 * 2];
            ((level + 2.3) * 12.0 + dither) as u8 + 64 * (scene % 4) as u8
        };
        (0..width * height).map(pixel).collect()
    };
    let frames: Vec<Vec<u8>> = (0..seconds * FPS).into_par_iter().map(paint).collect();
    let palette = Palette::grey();
    let shots = Vec::from_iter(frames.iter().map(|pixels| smk::Shot { pixels, palette: &palette }));
    let sound = sound(Pcm { channels: 2, depth: Depth::U8, ..SPEECH }, seconds as f32);
    Ok(Item::stored(smk::write(SIZE, FPS as u32, &shots, Some(&sound))?).into())
}
