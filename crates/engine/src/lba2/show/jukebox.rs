//! Music. A scene's tune waits for the one before it to end, and a script's does not.

use vestige_asset::{Result, Sound};
use vestige_audio::{Cue, Tune};
use vestige_catalog::Music;
use vestige_formats::adeline::speech;

use crate::lba2::screens::{Context, Media};

const MENU_TUNE: u8 = 6;

/// Nothing comes back from the mixer, so it counts the ticks of each tune itself.
#[derive(Default)]
pub(crate) struct Jukebox {
    /// With the ticks that it has left.
    playing: Option<(u8, u32)>,
    waiting: Option<u8>,
    /// Whether the tune is a script's, which gives way to any other and ends with its scene.
    pub gives_way: bool,
    /// During a pause.
    pub is_held: bool,
}

impl Jukebox {
    pub(super) fn keep_time(&mut self) {
        if !self.is_held {
            self.playing = self.playing.and_then(|(tune, left)| Some((tune, left.checked_sub(1)?)));
        }
    }

    /// How many ticks the tune has left.
    pub(crate) fn remainder(&self) -> u32 {
        self.playing.map_or(0, |(_, left)| left)
    }

    fn plays(&self, tune: u8) -> bool {
        self.playing.is_some_and(|(own, _)| own == tune)
    }
}

impl Context<'_> {
    /// As a scene does.
    pub(in crate::lba2) fn ask_for_music(&mut self, tune: u8) {
        let jukebox = &mut self.memory.jukebox;
        jukebox.waiting = None;
        if std::mem::take(&mut jukebox.gives_way) || jukebox.playing.is_none() {
            self.start_music(tune);
        } else if !jukebox.plays(tune) {
            jukebox.waiting = Some(tune);
        }
    }

    /// As a script does.
    pub(super) fn insist_on_music(&mut self, tune: u8) {
        let jukebox = &mut self.memory.jukebox;
        (jukebox.waiting, jukebox.gives_way) = (None, true);
        if !jukebox.plays(tune) {
            self.start_music(tune);
        }
    }

    /// On the way into a scene.
    pub(super) fn leave_music(&mut self, has_music: bool) {
        self.memory.jukebox.waiting.take_if(|_| !has_music);
        if self.memory.jukebox.gives_way {
            self.stop_music();
        }
    }

    /// A tune that is waiting goes on waiting, until the game goes on.
    pub(in crate::lba2) fn stop_music(&mut self) {
        self.memory.jukebox.playing = None;
        self.cue(Cue::StopMusic);
    }

    /// After each tick of the game.
    pub(super) fn play_waiting_music(&mut self) {
        let jukebox = &mut self.memory.jukebox;
        let is_silent = jukebox.playing.is_none();
        jukebox.is_held = false;
        if let Some(tune) = jukebox.waiting.take_if(|_| is_silent) {
            self.start_music(tune);
        }
    }

    fn start_music(&mut self, tune: u8) {
        self.stop_music();
        if let Some(sound) = self.tolerate(recording(self.media, tune).transpose()).flatten() {
            self.memory.jukebox.playing = Some((tune, Self::length_of(&sound)));
            self.cue(cue(tune, sound, false));
        }
    }
}

pub(super) fn menu_music(media: &Media) -> Option<Cue> {
    Some(cue(MENU_TUNE, recording(media, MENU_TUNE)?.ok()?, true))
}

fn cue(tune: u8, sound: Sound, repeats: bool) -> Cue {
    Cue::Music { number: u32::from(tune) << 8, tune: Tune::Recording(sound), repeats }
}

/// `None` if this copy lacks it.
fn recording(media: &Media, tune: u8) -> Option<Result<Sound>> {
    let node = media.install.as_ref()?.music(match tune {
        0..=4 => Music::Theme(tune + 1),
        5 => Music::Jingle(1),
        MENU_TUNE => Music::Theme(6),
        7..=23 => Music::Jingle(tune - 5),
        24 => Music::Logo,
        _ => return None,
    })?;
    Some(node.open().and_then(|file| speech::sound(&file)).map_err(|error| node.explain(error)))
}
