//! Changes a sound's rate, depth and channels.

use vestige_asset::{Depth, Pcm, Result, Sound, limits};

/// `sound` laid out as `pcm`, which has its channels or mixes them into one.
pub(super) fn fitted(sound: &Sound, pcm: Pcm) -> Result<Sound> {
    if sound.pcm == pcm {
        return Ok(sound.clone());
    }
    let step = f64::from(sound.pcm.rate) / f64::from(pcm.rate);
    let frames = (sound.frames() as f64 / step).round() as usize;
    limits::UNPACKED.check((frames as u64).saturating_mul(pcm.frame_bytes()))?;
    let (levels, channels) = (levels(sound, pcm.channels)?, usize::from(pcm.channels));
    let mut samples = Vec::new();
    for at in 0..frames * channels {
        let level =
            around(&levels, channels, at % channels, (at / channels) as f64 * step, step.max(1.0));
        match pcm.depth {
            Depth::U8 => samples.push((level / 256.0 + 128.0).round() as u8),
            Depth::I16 => samples.extend((level.round() as i16).to_le_bytes()),
        }
    }
    Ok(Sound::new(pcm, samples.into()))
}

/// The samples on the scale of 16 bits.
fn levels(sound: &Sound, channels: u16) -> Result<Vec<f32>> {
    let mixed = sound.pcm.channels / channels;
    let mix = |frame: &[i16]| frame.iter().copied().map(f32::from).sum::<f32>() / f32::from(mixed);
    Ok(sound.pcm.depth.levels(&sound.samples.all()?).chunks_exact(mixed.into()).map(mix).collect())
}

/// The mean of one channel within `reach` instants of `time`, in which the nearer count for more.
/// That draws a line between samples for a higher rate, and dulls what a lower one cannot hold.
fn around(levels: &[f32], channels: usize, channel: usize, time: f64, reach: f64) -> f64 {
    let near =
        (time - reach).ceil() as usize..((time + reach) as usize + 1).min(levels.len() / channels);
    let (sum, weights) = near.fold((0.0, 0.0), |(sum, weights), instant| {
        let weight = 1.0 - (instant as f64 - time).abs() / reach;
        (sum + weight * f64::from(levels[instant * channels + channel]), weights + weight)
    });
    if weights > 0.0 { sum / weights } else { 0.0 }
}
