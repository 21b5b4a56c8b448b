//! One playing of one sound.

use crate::{Result, Sound};

/// Places in a sound are counted in these parts of an instant.
const PARTS: u64 = 1 << 16;
/// Far above any pitch that can be heard. It bounds what one batch has to read.
const LONGEST_STEP: u64 = 64 * PARTS;

/// How a sound is played, in the units of Adeline's games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Playing {
    /// Scales the sound's rate. See [`Playing::NATURAL_PITCH`].
    pub pitch: u16,
    /// The number of plays, with 0 for 65,536.
    pub repeat: u16,
    /// Left and right, up to [`Playing::FULL_VOLUME`].
    pub volumes: [u8; 2],
}

impl Playing {
    /// The pitch at which a sound plays as it was recorded.
    pub const NATURAL_PITCH: u16 = 4096;
    /// The loudest that a side is meant to be.
    pub const FULL_VOLUME: u8 = 128;
    /// Once, as it was recorded.
    pub const PLAIN: Self =
        Self { pitch: Self::NATURAL_PITCH, repeat: 1, volumes: [Self::FULL_VOLUME; 2] };
}

/// A sound in a mix. Times are in instants of the mix.
#[derive(Clone)]
pub struct Voice {
    start: u64,
    end: u64,
    /// When a fade reaches silence.
    fade_end: Option<u64>,
    /// The mix's rate, and so the length of a fade.
    second: u64,
    volumes: [u8; 2],
    sound: Sound,
    /// How far the sound moves on in an instant of the mix.
    step: u64,
}

impl Voice {
    /// Starts at `start`, in a mix of `rate` instants a second.
    pub fn new(start: u64, rate: u32, sound: &Sound, playing: Playing) -> Self {
        let second = u64::from(rate.max(1));
        let scaled_rate = u64::from(sound.pcm.rate) * u64::from(playing.pitch) * PARTS;
        let step = (scaled_rate / (u64::from(Playing::NATURAL_PITCH) * second)).min(LONGEST_STEP);
        let plays = u64::from(playing.repeat.wrapping_sub(1)) + 1;
        let length = sound.frames().saturating_mul(plays * PARTS);
        let end = if step == 0 { start } else { start.saturating_add(length.div_ceil(step)) };
        let (volumes, sound) = (playing.volumes, sound.clone());
        Self { start, end, fade_end: None, second, volumes, sound, step }
    }

    /// Its first instant.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The instant after its last.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Moves it between left and right, or further off.
    pub fn set_volumes(&mut self, volumes: [u8; 2]) {
        self.volumes = volumes;
    }

    /// Cuts it short.
    pub fn stop(&mut self, when: u64) {
        self.end = self.end.min(when);
    }

    /// Brings it down to silence in a second.
    pub fn fade(&mut self, now: u64) {
        self.fade_end.get_or_insert(now + self.second);
        self.stop(now + self.second);
    }

    /// Whether it has been told to fade.
    pub fn is_fading(&self) -> bool {
        self.fade_end.is_some()
    }

    /// `sums` has the left and right of each instant from `first` on.
    pub fn add_to(&self, sums: &mut [[i32; 2]], first: u64) -> Result<()> {
        let heard = self.start.max(first)..self.end.min(first + sums.len() as u64);
        if heard.is_empty() {
            return Ok(());
        }
        let place = |instant: u64| (instant - self.start) * self.step;
        let origin = place(heard.start) / PARTS;
        let levels = self.looped(origin, place(heard.end - 1) / PARTS + 2 - origin)?;
        let whole = (PARTS * self.second) as i64 * i64::from(Playing::FULL_VOLUME);
        for instant in heard {
            let (index, part) = (place(instant) / PARTS - origin, place(instant) % PARTS);
            let (before, after) = (levels[index as usize], levels[index as usize + 1]);
            let fade = self.fade_end.map_or(self.second, |end| self.second.min(end - instant));
            for (side, sum) in sums[(instant - first) as usize].iter_mut().enumerate() {
                let level = i64::from(before[side]) * (PARTS - part) as i64
                    + i64::from(after[side]) * part as i64;
                *sum += (level * i64::from(self.volumes[side]) * fade as i64 / whole) as i32;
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
        let (levels, right) = (pcm.depth.levels(&part.all()?), usize::from(pcm.channels > 1));
        Ok(levels.chunks_exact(pcm.channels.into()).map(|all| [all[0], all[right]]).collect())
    }
}
