//! Where sounds come from, and those that go on: the ambience, the rain and actors' hums.

use super::World;
use super::actor::ActorId;
use super::random::Additive;
use super::space::Point;
use super::time::{SECOND, TICK, part_way};
use crate::events::{Event, Sound};
use crate::sim::random::Random;
use crate::sim::space::Bearing;

pub(super) const FULL_VOLUME: i32 = 127;
pub(super) const MIDDLE: i32 = 64;
const RAIN: i16 = 13;
const RAIN_VOLUME: i32 = 70;
/// How often what goes on is moved, and started again if a screen has stopped it.
const UPKEEP: i32 = SECOND / 2;
/// Indoors, a sound dies away over this many pixels from the middle of the screen.
const INDOOR_EARSHOT: i32 = 700;
/// Outdoors, it does so between these distances from the camera.
const OUTDOOR_EARSHOT: [i32; 2] = [5000, 30_000];

/// What scripts have asked of the next sound. A pitch or a spread of 0 asks nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tuning {
    pub volume: i32,
    pub pitch: i32,
    pub spread: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { volume: FULL_VOLUME, pitch: 0, spread: 0 }
    }
}

/// A sample that an actor keeps playing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Hum {
    pub sample: i16,
    pub volume: u8,
    pub pitch: i16,
}

pub(crate) struct Soundscape {
    pub tuning: Tuning,
    /// Apart from the game's, so that it plays the same whether or not it is heard.
    random: Random<Additive>,
    /// Whether the weather is playing the rain's sample, which scripts may play too.
    has_rain: bool,
}

impl Default for Soundscape {
    fn default() -> Self {
        Self { tuning: Tuning::default(), random: Random::new(1), has_rain: false }
    }
}

impl World {
    /// Plays a sound from nowhere in particular, within half of `spread` of its pitch.
    pub(super) fn play_sound(&mut self, sound: Sound, spread: i32, volume: i32) {
        let sound = self.tune(sound, spread, Some([MIDDLE, volume]));
        self.send_sound(sound);
    }

    /// The same from a place.
    pub(super) fn sound_at(&mut self, sound: Sound, spread: i32, position: Point) {
        let sound = self.tune(sound, spread, self.hear(position));
        self.send_sound(Sound { position: Some(position.vector()), ..sound });
    }

    /// The same at a volume of its own.
    pub(super) fn sound_with_volume(&mut self, sound: (Sound, i32), volume: u8, position: Point) {
        self.own.soundscape.tuning.volume = volume.into();
        self.sound_at(sound.0, sound.1, position);
    }

    fn send_sound(&mut self, sound: Sound) {
        if sound.sample != -1 {
            self.outbox.send(Event::Sound(sound));
        }
    }

    /// Uses up what scripts have asked of the next sound.
    fn tune(&mut self, mut sound: Sound, spread: i32, heard: Option<[i32; 2]>) -> Sound {
        let Soundscape { tuning, random, .. } = &mut self.own.soundscape;
        let asked = std::mem::take(tuning);
        if asked.pitch != 0 {
            sound.pitch = asked.pitch as i16;
        }
        if self.rules.has_sound {
            sound = random.vary(sound, if asked.spread == 0 { spread } else { asked.spread });
        }
        match heard {
            Some([pan, volume]) => {
                sound.panned(pan, volume.wrapping_mul(asked.volume) / FULL_VOLUME)
            }
            None => Sound { levels: None, ..sound },
        }
    }

    /// The pan and the volume of a sound at `position`, unless it is out of earshot.
    pub(super) fn hear(&self, position: Point) -> Option<[i32; 2]> {
        let [x, y] = self.rules.has_sound.then(|| self.pixel(position))?;
        let pan = match (x, y) {
            (-320..160, -480..=960) => part_way([0, 32], x + 320, 479),
            (160..=480, -480..=960) => part_way([32, 96], x - 160, 320),
            (481..960, -480..=960) => part_way([96, 127], x - 480, 479),
            _ => return None,
        };
        let (distance, [near, far]) = match self.is_outdoors() {
            true => (self.eye().distance(position), OUTDOOR_EARSHOT),
            false => (Bearing::<i32>::of(x - 320, y - 240).distance, [0, INDOOR_EARSHOT]),
        };
        (distance < far).then(|| [pan, part_way([FULL_VOLUME, 0], distance - near, far - near)])
    }

    /// Has an actor play a sample until it is told otherwise, at the volume that is asked for.
    pub(super) fn start_humming(&mut self, id: ActorId, sample: i16) {
        if self.cast[id].own.hum.is_none_or(|hum| hum.sample != sample) {
            self.stop_humming(id);
            let volume = self.own.soundscape.tuning.volume as u8;
            self.cast[id].own.hum = Some(Hum { sample, volume, pitch: Sound::OWN_PITCH });
        }
        self.hum(id);
    }

    pub(super) fn bend_hum(&mut self, id: ActorId, pitch: i16) {
        let Some(hum) = &mut self.cast[id].own.hum else { return };
        if std::mem::replace(&mut hum.pitch, pitch) != pitch {
            self.outbox.send(Event::Bend { sample: hum.sample, pitch });
            self.hum(id);
        }
    }

    pub(super) fn stop_humming(&mut self, id: ActorId) {
        if let Some(Hum { sample, .. }) = self.cast[id].own.hum.take() {
            let sound = Sound { levels: None, ..endless(sample) };
            self.outbox.send(Event::Sustain { source: Some(id.0), sound });
        }
    }

    /// Stops a sample, whoever plays it. It is no longer the hum of the actor `id`.
    pub(super) fn stop_sample(&mut self, id: ActorId, sample: i16) {
        self.cast[id].own.hum.take_if(|hum| hum.sample == sample);
        self.outbox.send(Event::StopSample(sample));
    }

    pub(super) fn keep_humming(&mut self, id: ActorId) {
        if self.is_upkeep_due() {
            self.hum(id);
        }
    }

    fn hum(&mut self, id: ActorId) {
        if let Some(Hum { sample, volume, pitch }) = self.cast[id].own.hum {
            self.sustain(
                Some(id),
                (Sound { pitch, ..endless(sample) }, 0),
                volume,
                self.cast[id].position,
            );
        }
    }

    /// Starts a sample that is nobody's, or moves it if it is playing.
    pub(super) fn keep_playing(&mut self, sample: i16, volume: u8, position: Point) {
        self.sustain(None, (endless(sample), 0), volume, position);
    }

    /// Has an actor play a sound with this spread, unless it still is. That takes the place of its
    /// hum, and is its hum if it is endless.
    pub(super) fn repeat_sound(&mut self, id: ActorId, (sound, spread): (Sound, i32), volume: u8) {
        if self.cast[id].own.hum.is_some_and(|hum| hum.sample != sound.sample) {
            self.stop_humming(id);
        }
        if sound.repeats == 0 {
            self.cast[id].own.hum = Some(Hum { sample: sound.sample, volume, pitch: sound.pitch });
        }
        self.sustain(Some(id), (sound, spread), volume, self.cast[id].position);
    }

    fn sustain(&mut self, source: Option<ActorId>, sound: (Sound, i32), volume: u8, at: Point) {
        self.own.soundscape.tuning.volume = volume.into();
        let sound = self.tune(sound.0, sound.1, self.hear(at));
        if self.rules.has_sound || sound.repeats != 0 {
            self.outbox.send(Event::Sustain { source: source.map(|id| id.0), sound });
        }
    }

    /// Whether this is a tick in which endless sounds are asked for again.
    pub(super) fn is_upkeep_due(&self) -> bool {
        self.own.is_first_tick || self.clock.0 % (UPKEEP as u32) < TICK as u32
    }

    pub(super) fn play_ambience(&mut self) {
        if !self.rules.has_sound {
            return;
        }
        if self.is_upkeep_due() {
            self.keep_up_ambience();
        }
        let (stage, random) = (&mut self.stage, &mut self.own.soundscape.random);
        let (settings, delay) = (&stage.settings, i32::from(stage.settings.ambience_delay));
        if self.clock < stage.next_ambience {
            return;
        }
        // Those that never end give up their turns.
        let mut passing = settings.ambience;
        passing.iter_mut().filter(|it| it.repeats == 0).for_each(|it| it.sample = -1);
        if let Some(ambient) = stage.rota.next(&passing, random.draw() as usize) {
            let sound = Sound {
                pitch: ambient.pitch,
                repeats: ambient.repeats,
                ..Sound::new(ambient.sample)
            };
            let sound = random.vary(sound, ambient.spread.into());
            let sound = sound.panned(random.below(FULL_VOLUME), ambient.volume.into());
            self.outbox.send(Event::Sustain { source: None, sound });
        }
        let seconds = delay + random.below(settings.ambience_delay_spread.into());
        // With a negative delay, the scene has only the one sound.
        stage.next_ambience = self.clock + if delay < 0 { i32::MAX } else { seconds * SECOND };
    }

    fn keep_up_ambience(&mut self) {
        let (rain, is_raining) = (endless(RAIN).panned(MIDDLE, RAIN_VOLUME), self.is_raining());
        let was_raining = std::mem::replace(&mut self.own.soundscape.has_rain, is_raining);
        let rain = Sound { levels: rain.levels.filter(|_| is_raining), ..rain };
        let ambience = self.stage.settings.ambience.into_iter();
        let loops = ambience.filter(|it| it.sample != -1 && it.repeats == 0).map(|it| {
            Sound { pitch: it.pitch, ..endless(it.sample) }.panned(MIDDLE, it.volume.into())
        });
        let has_own_rain = loops.clone().any(|sound| sound.sample == RAIN);
        for sound in loops.chain(((is_raining || was_raining) && !has_own_rain).then_some(rain)) {
            self.outbox.send(Event::Sustain { source: None, sound });
        }
    }

    /// Ends what belongs to the scene, for when the next follows with no fade.
    pub(super) fn stop_ambience(&mut self) {
        for ambient in self.stage.settings.ambience.into_iter().filter(|it| it.sample != -1) {
            self.outbox.send(Event::StopSample(ambient.sample));
        }
        self.cast.ids().skip(1).for_each(|id| self.stop_humming(id));
    }
}

fn endless(sample: i16) -> Sound {
    Sound { repeats: 0, ..Sound::new(sample) }
}
