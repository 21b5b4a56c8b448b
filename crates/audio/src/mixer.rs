//! Everything that a game sounds at once, added up.

mod music;

use music::Music;
use vestige_asset::{Error, Playing, Voice};

use crate::player::to_sample;
use crate::{Cue, Group, Levels, Sample};

/// Of one group. The first game's mixer too ignores a sound while this many are playing.
const MOST_SOUNDS: usize = 50;
/// Leaves room for several sounds at their loudest.
const HEADROOM: f32 = 0.6;

struct Sounding {
    sample: Sample,
    source: Option<u8>,
    voice: Voice,
}

impl Sounding {
    fn is(&self, group: Group, number: u32) -> bool {
        (self.sample.group, self.sample.number) == (group, number)
    }

    /// Goes on as if it had started when a loop at this pitch would have, to be where it is now.
    fn bend(&mut self, pitch: u16, now: u64, rate: u32) {
        let Sample { sound, playing, .. } = &mut self.sample;
        let before = std::mem::replace(&mut playing.pitch, pitch);
        let age = (now - self.voice.start()) * u64::from(before) / u64::from(pitch.max(1));
        let period = Voice::new(0, rate, sound, Playing { repeat: 1, ..*playing }).end();
        self.voice = Voice::new(now.saturating_sub(age % period.max(1)), rate, sound, *playing);
    }
}

/// Obeys cues, and fills its caller's buffers. A sound that cannot be read falls silent.
pub struct Mixer {
    rate: u32,
    levels: Levels,
    sounds: Vec<Sounding>,
    /// The sounds' own clock, which stands still while they are held.
    now: u64,
    is_held: bool,
    music: Option<Music>,
    fading: Option<Music>,
    shelved: Option<Music>,
    is_ducked: bool,
    faults: Vec<Error>,
}

impl Mixer {
    /// Silent, at `rate` frames a second.
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            levels: Levels::FULL,
            sounds: Vec::new(),
            now: 0,
            is_held: false,
            music: None,
            fading: None,
            shelved: None,
            is_ducked: false,
            faults: Vec::new(),
        }
    }

    /// Takes effect at once.
    pub fn set_levels(&mut self, levels: Levels) {
        self.levels = levels;
    }

    /// Takes effect with the next frame.
    pub fn obey(&mut self, cue: Cue) {
        match cue {
            Cue::Play(sample) => self.play(&sample, None),
            Cue::Sustain(sample, source) => self.sustain(&sample, source),
            Cue::Bend(number, pitch) => {
                let sounds = self.sounds.iter_mut().filter(|it| it.is(Group::Effects, number));
                sounds.for_each(|sound| sound.bend(pitch, self.now, self.rate));
            }
            Cue::Stop(group, number) => self.sounds.retain(|sound| !sound.is(group, number)),
            Cue::StopAll(group) => self.sounds.retain(|sound| sound.sample.group != group),
            Cue::Music { number, tune, repeats } => {
                if self.music.as_ref().is_none_or(|music| !music.is_playing(number)) {
                    let music = Music::new(number, tune, repeats, self.rate);
                    self.music = music.map_err(|fault| self.faults.push(fault)).ok();
                }
            }
            Cue::FadeMusic => {
                if let Some(music) = self.music.take() {
                    self.fading = Some(music.fading());
                }
            }
            Cue::StopMusic => (self.music, self.fading) = (None, None),
            Cue::ShelveMusic => self.shelved = self.music.take(),
            Cue::ResumeMusic => self.music = self.shelved.take(),
            Cue::Duck(is_ducked) => self.is_ducked = is_ducked,
            Cue::Hush => {
                self.sounds.clear();
                (self.shelved, self.is_held, self.is_ducked) = (None, false, false);
            }
            Cue::Hold(is_held) => self.is_held = is_held,
        }
    }

    /// Gives the next frames, left and right.
    pub fn fill(&mut self, out: &mut [[i16; 2]]) {
        let Levels { sides, music, effects, voices } = self.levels;
        let parts = [
            (self.next_music(out.len()), if self.is_ducked { music / 2.0 } else { music }),
            (self.next_sounds(Group::Effects, out.len()), effects),
            (self.next_sounds(Group::Voices, out.len()), voices),
        ];
        for (index, frame) in out.iter_mut().enumerate() {
            *frame = std::array::from_fn(|side| {
                let sum: f32 =
                    parts.iter().map(|(part, gain)| part[index][side] as f32 * gain).sum();
                to_sample(sum * sides[side] * HEADROOM / f32::from(i16::MAX))
            });
        }
        if !self.is_held {
            self.now += out.len() as u64;
            self.sounds.retain(|sound| sound.voice.end() > self.now);
        }
    }

    /// What could not be played since the last call.
    pub fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }

    fn play(&mut self, sample: &Sample, source: Option<u8>) {
        let &Sample { group, playing, .. } = sample;
        if self.sounds.iter().filter(|sound| sound.sample.group == group).count() < MOST_SOUNDS {
            let voice = Voice::new(self.now, self.rate, &sample.sound, playing);
            self.sounds.push(Sounding { sample: sample.clone(), source, voice });
        }
    }

    fn sustain(&mut self, sample: &Sample, source: Option<u8>) {
        let is_same = |it: &Sounding| it.is(sample.group, sample.number) && it.source == source;
        match (sample.playing.volumes, self.sounds.iter().position(is_same)) {
            ([0, 0], _) => self.sounds.retain(|sound| !is_same(sound)),
            (volumes, Some(place)) => {
                self.sounds[place].sample.playing.volumes = volumes;
                self.sounds[place].voice.set_volumes(volumes);
            }
            (_, None) => self.play(sample, source),
        }
    }

    fn next_sounds(&mut self, group: Group, count: usize) -> Vec<[i32; 2]> {
        let mut sums = vec![[0; 2]; count];
        for sound in
            self.sounds.iter_mut().filter(|sound| sound.sample.group == group && !self.is_held)
        {
            if let Err(fault) = sound.voice.add_to(&mut sums, self.now) {
                sound.voice.stop(self.now);
                self.faults.push(fault);
            }
        }
        sums
    }

    fn next_music(&mut self, count: usize) -> Vec<[i32; 2]> {
        let mut sums = vec![[0; 2]; count];
        for slot in [&mut self.music, &mut self.fading] {
            let fault = slot.as_mut().and_then(|music| music.add_to(&mut sums).err());
            slot.take_if(|music| fault.is_some() || music.has_faded());
            self.faults.extend(fault);
        }
        sums
    }
}
