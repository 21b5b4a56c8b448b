//! One playing of one sound.

use vestige_asset::{Depth, Result, Sound};

use super::{PCM, SampleCue};

/// Places in a sound are counted in these parts of an instant.
const PARTS: u64 = 1 << 16;
/// Far above any pitch that can be heard. It bounds what one batch has to read.
const LONGEST_STEP: u64 = 64 * PARTS;
/// A second.
const FADE: u64 = PCM.rate as u64;

/// Times are in instants of the soundtrack.
#[derive(Clone)]
pub(super) struct Voice {
    pub(super) cue: SampleCue,
    pub(super) start: u64,
    pub(super) end: u64,
    /// When a fade reaches silence.
    fade_end: Option<u64>,
    sound: Sound,
    /// How far the sound moves on in an instant of the soundtrack.
    step: u64,
}

impl Voice {
    pub(super) fn new(start: u64, sound: &Sound, cue: SampleCue) -> Self {
        let scaled_rate = u64::from(sound.pcm.rate) * u64::from(cue.pitch) * PARTS;
        let step = scaled_rate / (u64::from(SampleCue::NATURAL_PITCH) * u64::from(PCM.rate));
        let step = step.min(LONGEST_STEP);
        let plays = u64::from(cue.repeat.wrapping_sub(1)) + 1;
        let length = sound.frames().saturating_mul(plays * PARTS);
        let end = if step == 0 { start } else { start.saturating_add(length.div_ceil(step)) };
        Self { cue, start, end, fade_end: None, sound: sound.clone(), step }
    }

    pub(super) fn stop(&mut self, when: u64) {
        self.end = self.end.min(when);
    }

    pub(super) fn fade(&mut self, now: u64) {
        self.fade_end.get_or_insert(now + FADE);
        self.stop(now + FADE);
    }

    pub(super) fn is_fading(&self) -> bool {
        self.fade_end.is_some()
    }

    /// `sums` has the left and right of each instant from `first` on.
    pub(super) fn add_to(&self, sums: &mut [[i32; 2]], first: u64) -> Result<()> {
        let heard = self.start.max(first)..self.end.min(first + sums.len() as u64);
        if heard.is_empty() {
            return Ok(());
        }
        let place = |instant: u64| (instant - self.start) * self.step;
        let origin = place(heard.start) / PARTS;
        let levels = self.looped(origin, place(heard.end - 1) / PARTS + 2 - origin)?;
        let whole = (PARTS * FADE) as i64 * i64::from(SampleCue::FULL_VOLUME);
        for instant in heard {
            let (index, part) = (place(instant) / PARTS - origin, place(instant) % PARTS);
            let (before, after) = (levels[index as usize], levels[index as usize + 1]);
            let fade = self.fade_end.map_or(FADE, |end| FADE.min(end - instant));
            for (side, sum) in sums[(instant - first) as usize].iter_mut().enumerate() {
                let level = i64::from(before[side]) * (PARTS - part) as i64
                    + i64::from(after[side]) * part as i64;
                *sum += (level * i64::from(self.cue.volumes[side]) * fade as i64 / whole) as i32;
            }
        }
        Ok(())
    }

    /// `count` instants from `first` on, of the sound played over and over.
    fn looped(&self, first: u64, count: u64) -> Result<Vec<[i16; 2]>> {
        let mut levels = self.levels(first % self.sound.frames(), count)?;
        let missing = count - levels.len() as u64;
        if missing > 0 {
            levels.extend(self.levels(0, missing)?.iter().cycle().take(missing as usize));
        }
        Ok(levels)
    }

    /// Up to `count` instants, as left and right.
    fn levels(&self, first: u64, count: u64) -> Result<Vec<[i16; 2]>> {
        let Sound { pcm, samples } = &self.sound;
        let part = samples.clamp(first * pcm.frame_bytes(), count * pcm.frame_bytes());
        let channels = [0, usize::from(pcm.channels > 1)];
        let sides = |instant: &[u8]| {
            channels.map(|channel| match pcm.depth {
                Depth::U8 => i16::from_le_bytes([0, instant[channel] ^ 0x80]),
                Depth::I16 => i16::from_le_bytes([instant[2 * channel], instant[2 * channel + 1]]),
            })
        };
        Ok(part.all()?.chunks_exact(pcm.frame_bytes() as usize).map(sides).collect())
    }
}
