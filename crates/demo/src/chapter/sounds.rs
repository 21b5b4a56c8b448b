//! Samples and music, under their numbers. LBA2's music is recorded, so the tunes are played here.

use std::collections::HashMap;

use vestige_asset::{Action, Depth, Message, Pcm, Result, Sound};
use vestige_formats::media::wav;

use crate::art::sheaf::Sheaf;
use crate::art::sounds::{self, Noise};
use crate::art::tunes::{self, Tune};
use crate::music::{EFFECT, ring};

const MUSIC: Pcm = Pcm { rate: 16_000, channels: 1, depth: Depth::I16 };
/// How many samples a note lasts.
const NOTE: usize = MUSIC.rate as usize;

/// The numbers below 120 are the engine's.
pub(super) const SAMPLES: &[(&[i16], Noise)] = &[
    (&[0], sounds::SWISH),
    (&[2], sounds::COLLECT),
    (&[3], sounds::POP),
    (&[6], sounds::FANFARE),
    (&[7], sounds::BOUNCE),
    (&[8, 14, 15], sounds::CRASH),
    (&[11], sounds::THUD),
    (&[13], sounds::RAIN),
    (&[31, 46, 61, 76], sounds::SOFT_STEP),
    (&[62, 77], sounds::HARD_STEP),
    (&[33, 48, 63, 78], sounds::HOLLOW_STEP),
    (&[34, 49, 99], sounds::DRIP),
    (&[109], sounds::MOTOR),
    (&[120], sounds::SURF),
    (&[121], sounds::GULL),
    (&[122], sounds::SPLASH),
    (&[123], sounds::CHIME),
    (&[124], sounds::RATTLE),
    (&[125], sounds::THUNDER),
    (&[126], sounds::SPRING),
];

/// Scripts know them as 0, 2 and 6. The credits have the second, and the menu the third.
const TUNES: [(&str, Tune); 4] = [
    ("TADPCM1", tunes::ERRAND),
    ("TADPCM3", tunes::HOME),
    ("TADPCM6", tunes::LULLABY),
    ("LOGADPCM", tunes::FLOURISH),
];

pub(super) fn samples(sheaf: &mut Sheaf) -> Result<()> {
    for &(entries, noise) in SAMPLES {
        let file = wav::write(&Sound::new(EFFECT, noise.levels().into()))?.all()?.into_owned();
        for entry in entries {
            sheaf.add(format!("SAMPLES.HQR/{entry} {}.bin", noise.0), file.clone());
        }
    }
    Ok(())
}

pub(super) fn music(sheaf: &mut Sheaf) -> Result<()> {
    let mut notes = HashMap::new();
    for (name, tune) in TUNES {
        let song = tune.song();
        let (events, end) = song.timeline();
        let instant =
            |microseconds: u64| (microseconds * u64::from(MUSIC.rate) / 1_000_000) as usize;
        let mut sums = vec![0i16; instant(end) + NOTE];
        for (time, message) in events {
            let &Message::Channel(_, Action::Strike { key, velocity }) = message else { continue };
            let note = notes.entry((key, velocity)).or_insert_with(|| note(key, velocity));
            let under = sums[instant(time)..].iter_mut();
            under.zip(note).for_each(|(sum, level)| *sum = sum.saturating_add(*level));
        }
        let samples = Vec::from_iter(sums.into_iter().flat_map(i16::to_le_bytes));
        let file = wav::write(&Sound::new(MUSIC, samples.into()))?;
        sheaf.add(format!("MUSIC/{name}.WAV"), file.all()?);
    }
    Ok(())
}

fn note(key: u8, velocity: u8) -> Vec<i16> {
    let pitch = 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2();
    let level = |instant: usize| {
        let age = instant as f32 / MUSIC.rate as f32;
        (ring(pitch, age) * (1.0 - age * age) * f32::from(velocity).powi(2)) as i16
    };
    (0..NOTE).map(level).collect()
}
