//! Audio tracks as WAV files.

use vestige_asset::{File, Pcm, Result, Sound, Source};
use vestige_formats::media::wav;

pub(super) fn as_stated(sound: &Sound) -> Result<File> {
    let file = wav::write(sound)?;
    Ok(File::lazy(file.len(), move || Ok(file.clone())))
}

/// Some rippers keep the high byte first, and their sheets do not say so. The track is listened to
/// when it is opened.
pub(super) fn in_either_byte_order(samples: Source) -> Result<File> {
    let size = as_stated(&Sound::new(Pcm::CD, samples.clone()))?.size();
    Ok(File::lazy(size, move || {
        let samples = if is_swapped(&samples)? { samples.swap_pairs() } else { samples.clone() };
        wav::write(&Sound::new(Pcm::CD, samples))
    }))
}

/// Music read in the wrong order is noise at full scale. Anything short of that is left alone.
fn is_swapped(samples: &Source) -> Result<bool> {
    const WINDOWS: u64 = 8;
    const WINDOW: u64 = 4096;
    /// White noise moves by 21,845 from one sample to the next, on average.
    const NOISE: u64 = 16_000;
    let (mut as_stored, mut swapped, mut steps, mut peak) = (0, 0, 0, 0);
    // The first ten seconds are enough, and reading further costs much inside a ZIP.
    let span = samples.len().min(10 * 4 * u64::from(Pcm::CD.rate));
    for window in 0..WINDOWS {
        let part = samples.clamp((span * window / WINDOWS) & !3, WINDOW);
        for pair in part.all()?.as_chunks::<4>().0.windows(2).filter(|pair| pair[0] != pair[1]) {
            let [before, after] =
                [pair[0], pair[1]].map(|[low, high, ..]| i16::from_le_bytes([low, high]));
            as_stored += u64::from(before.abs_diff(after));
            swapped += u64::from(before.swap_bytes().abs_diff(after.swap_bytes()));
            (steps, peak) = (steps + 1, peak.max(after.swap_bytes().unsigned_abs()));
        }
    }
    Ok(as_stored > NOISE * steps && swapped * 5 < as_stored && peak > 512)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn track(mut sample: impl FnMut(usize) -> i16) -> Source {
        (0..20_000)
            .flat_map(|index| [sample(index).to_le_bytes(); 2])
            .flatten()
            .collect::<Vec<u8>>()
            .into()
    }

    #[test]
    fn only_music_in_the_wrong_order_is_turned() {
        let mut random = fastrand::Rng::with_seed(4);
        let tone = track(|index| ((index as f32 * 0.07).sin() * 9000.0) as i16);
        assert_eq!(is_swapped(&tone.swap_pairs()), Ok(true));
        let (noise, coarse_noise) = (track(|_| random.i16(..)), track(|_| random.i16(..) << 8));
        for sound in [tone, noise, coarse_noise, track(|_| 0), track(|index| index as i16)] {
            assert_eq!(is_swapped(&sound), Ok(false));
        }
    }
}
