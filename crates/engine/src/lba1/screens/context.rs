//! What a screen has to hand during a tick.

use vestige_asset::{Playing, Result};
use vestige_audio::{Cue, Group, Sample};

use crate::events::Sound;
use crate::lba1::media::{Media, SAMPLES};
use crate::lba1::time::SECOND;
use crate::settings::Options;
use crate::ui::Pressed;
use crate::{Button, Buttons, Output};

/// The original plays speech in the middle, at four times the level of its loudest sample. This is
/// as near to that as the mixer comes without clipping.
const SPEECH_VOLUME: u8 = 208;

pub(in crate::lba1) struct Context<'a> {
    pub(in crate::lba1) media: &'a Media,
    pub(in crate::lba1) options: &'a Options,
    pub(in crate::lba1) held: Buttons,
    pub(in crate::lba1) pressed: Pressed,
    pub(in crate::lba1) output: &'a mut Output,
    /// Where the inventory was left, for its next opening.
    pub(in crate::lba1) inventory_place: &'a mut usize,
}

impl Context<'_> {
    /// The value, unless there is a fault to report.
    pub(in crate::lba1) fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.output.faults.push(fault)).ok()
    }

    /// Whether the player wants the whole screen gone.
    pub(super) fn skips(&self) -> bool {
        self.pressed.has(Button::Menu)
    }

    /// Whether the player wants what comes next.
    pub(super) fn goes_on(&self) -> bool {
        self.pressed.confirms() || self.pressed.has(Button::Throw)
    }

    pub(super) fn text(&mut self, bank: usize, id: i16) -> Option<Vec<u8>> {
        self.tolerate(self.media.text(bank, id, self.options)).flatten()
    }

    pub(in crate::lba1) fn play_sound(
        &mut self,
        Sound { sample, pitch, repeats, levels, .. }: Sound,
    ) {
        if let Some(volumes) = levels {
            self.play_sample(
                SAMPLES,
                sample,
                Playing { pitch: pitch as u16, repeat: repeats as u16, volumes },
            );
        }
    }

    pub(super) fn play_sample(&mut self, archive: &'static str, sample: i16, playing: Playing) {
        if sample != -1 {
            let cue = self.tolerate(self.media.sample(archive, sample, playing));
            self.output.cues.extend(cue);
        }
    }

    /// Says a line in place of any other, and gives its length in ticks if it is spoken.
    pub(in crate::lba1) fn speak(&mut self, bank: usize, id: i16) -> Option<u32> {
        let sound = self.media.speech(bank, id, self.options)?;
        let ticks = (sound.frames() * SECOND as u64).div_ceil(sound.pcm.rate.max(1).into());
        let playing = Playing { volumes: [SPEECH_VOLUME; 2], ..Playing::PLAIN };
        self.hush();
        self.output.cues.push(Cue::Play(Sample {
            group: Group::Voices,
            number: 0,
            sound,
            playing,
        }));
        Some(ticks as u32)
    }

    /// To the original, speech is one more sample.
    pub(in crate::lba1) fn stop_sounds(&mut self) {
        self.output.cues.extend([Group::Effects, Group::Voices].map(Cue::StopAll));
    }

    pub(super) fn hush(&mut self) {
        self.output.cues.push(Cue::StopAll(Group::Voices));
    }

    pub(in crate::lba1) fn play_music(&mut self, tune: u8, repeats: bool) {
        let cue = self.tolerate(self.media.music(tune, repeats, self.options));
        self.output.cues.push(cue.flatten().unwrap_or(Cue::StopMusic));
    }

    pub(in crate::lba1) fn play_music_for_movie(&mut self, tune: u8) {
        let cue = self.tolerate(self.media.music_for_movie(tune, self.options));
        self.output.cues.push(cue.flatten().unwrap_or(Cue::StopMusic));
    }

    /// The original cannot play the disc's music while it reads from it.
    pub(in crate::lba1) fn stop_disc(&mut self) {
        self.output.cues.extend(self.media.is_disc_playing().then_some(Cue::StopMusic));
    }
}
