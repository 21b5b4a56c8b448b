//! What a screen has to hand during a tick.

use vestige_asset::{Playing, Result};
use vestige_audio::{Cue, Group, Sample};
use vestige_raster::Rect;

use super::{Media, SAMPLES, Show, tick_length};
use crate::events::Sound;
use crate::settings::Options;
use crate::ui::{Passage, Pressed};
use crate::{Button, Buttons, Output};

pub(crate) struct Context<'a, G: Show> {
    pub media: &'a Media<G>,
    pub options: &'a Options,
    pub held: Buttons,
    pub pressed: Pressed,
    pub output: &'a mut Output,
    pub memory: &'a mut G::Memory,
    /// Whether nobody is playing, so that screens must go on by themselves.
    pub is_attract: bool,
    pub(super) seed: u32,
}

impl<G: Show> Context<'_, G> {
    /// The value, unless there is a fault to report.
    pub(crate) fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.output.faults.push(fault)).ok()
    }

    /// Whether the player wants the whole screen gone.
    pub(crate) fn skips(&self) -> bool {
        self.pressed.has(Button::Menu)
    }

    /// Whether the player wants what comes next.
    pub(crate) fn goes_on(&self) -> bool {
        self.pressed.confirms() || self.pressed.has(Button::Throw) || self.pressed.has(Button::Talk)
    }

    pub(crate) fn text(&mut self, bank: usize, id: i16) -> Option<Vec<u8>> {
        Some(self.tolerate(self.media.line(bank, id, self.options))??.text)
    }

    /// A text laid out in `area`. It is blank if there is no such text.
    pub(crate) fn passage(&mut self, bank: usize, id: i16, area: Rect) -> Passage {
        G::typeset(&self.text(bank, id).unwrap_or_default(), &self.media.font, area)
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        self.output.cues.push(cue);
    }

    pub(crate) fn play_sound(&mut self, sound: Sound) {
        if sound.levels.is_some() && G::admits(sound.sample, self) {
            self.play_sample(SAMPLES, sound.sample, playing(sound));
        }
    }

    /// See [`Event::Sustain`](crate::events::Event::Sustain).
    pub(crate) fn sustain(&mut self, sound: Sound, source: Option<u8>) {
        let sample = self.sample(SAMPLES, sound.sample, playing(sound));
        self.output.cues.extend(sample.map(|sample| Cue::Sustain(sample, source)));
    }

    pub(crate) fn play_sample(&mut self, archive: &'static str, number: i16, playing: Playing) {
        let sample = self.sample(archive, number, playing);
        self.output.cues.extend(sample.map(Cue::Play));
    }

    pub(crate) fn stop_sample(&mut self, number: i16) {
        self.cue(Cue::Stop(Group::Effects, number.cast_unsigned().into()));
    }

    /// Says a line in place of any other, and gives its length in ticks if it is spoken.
    pub(crate) fn speak(&mut self, bank: usize, id: i16) -> Option<u32> {
        let ticks = self.speak_at([G::SPEECH_VOLUME; 2], bank, id)?;
        self.output.cues.extend(G::MUSIC_YIELDS.then_some(Cue::Duck(true)));
        Some(ticks)
    }

    /// The same from one side, and with the music left as it is.
    pub(crate) fn speak_at(&mut self, volumes: [u8; 2], bank: usize, id: i16) -> Option<u32> {
        let sound = self.media.speech(bank, id, self.options)?;
        let (ticks, playing) = (Self::length_of(&sound), Playing { volumes, ..Playing::PLAIN });
        self.hush();
        self.cue(Cue::Play(Sample { group: Group::Voices, number: 0, sound, playing }));
        Some(ticks)
    }

    /// In ticks.
    pub(crate) fn length_of(sound: &vestige_asset::Sound) -> u32 {
        let frames_in_1000_ticks = u64::from(sound.pcm.rate.max(1)) * u64::from(tick_length::<G>());
        sound.frames().saturating_mul(1000).div_ceil(frames_in_1000_ticks) as u32
    }

    /// To the originals, speech is one more sample.
    pub(crate) fn stop_sounds(&mut self) {
        self.output.cues.extend([Group::Effects, Group::Voices].map(Cue::StopAll));
    }

    pub(crate) fn hush(&mut self) {
        self.cue(Cue::StopAll(Group::Voices));
    }

    fn sample(&mut self, archive: &'static str, number: i16, playing: Playing) -> Option<Sample> {
        let number = (number != -1).then_some(number.cast_unsigned())?;
        let sound = self.tolerate(self.media.sound(archive, number.into()))?;
        Some(Sample { group: Group::Effects, number: number.into(), sound, playing })
    }
}

fn playing(Sound { pitch, repeats, levels, .. }: Sound) -> Playing {
    let volumes = levels.unwrap_or_default();
    Playing { pitch: pitch.cast_unsigned(), repeat: repeats.cast_unsigned(), volumes }
}
