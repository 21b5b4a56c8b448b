//! Finds each tune: on the disc, among a re-release's files, or as MIDI.

use std::ops::RangeInclusive;
use std::sync::Arc;

use vestige_asset::{Error, Pcm, Result, Song, Sound, Source};
use vestige_audio::{Cue, Instruments, Tune};
use vestige_catalog::Music as Recorded;
use vestige_formats::adeline::speech;
use vestige_formats::media::midi::Midi;
use vestige_formats::media::timbres::Library;
use vestige_formats::media::xmi::Xmi;

use super::Media;
use crate::lba1::screens::Context;
use crate::settings::{Music, Options};

const ON_DISC: RangeInclusive<u8> = 1..=9;
const FOR_FM: &str = "MIDI_SB.HQR";
const GENERAL_MIDI: [&str; 2] = ["MIDI_MI.HQR", "MIDI_MI_WIN.HQR"];
/// The FM driver's patches: for an OPL3, and for an OPL2.
const TIMBRES: [&str; 2] = ["SAMPLE.OPL", "SAMPLE.AD"];
/// How much later than their music the stores' cue sheets start most tracks, in seconds.
const LATENESS: u64 = 2;

impl Media {
    /// Starts a tune unless it is playing. `None` if this copy has it in no form.
    pub(in crate::lba1) fn music(
        &self,
        number: u8,
        repeats: bool,
        options: &Options,
    ) -> Result<Option<Cue>> {
        self.own.is_disc_playing.set(self.own.edition.is_cd && ON_DISC.contains(&number));
        self.cue(number, repeats, options.music)
    }

    /// The same for a tune that goes on under a movie, and so is never the disc's.
    pub(in crate::lba1) fn music_for_movie(
        &self,
        number: u8,
        options: &Options,
    ) -> Result<Option<Cue>> {
        self.own.is_disc_playing.set(false);
        let is_disc = options.music == Music::Recorded && ON_DISC.contains(&number);
        self.cue(number, false, if is_disc { Music::SoundFont } else { options.music })
    }

    /// Whether the tune that is playing, if any, is one that the original takes from the disc.
    pub(in crate::lba1) fn is_disc_playing(&self) -> bool {
        self.own.is_disc_playing.get()
    }

    fn cue(&self, number: u8, repeats: bool, source: Music) -> Result<Option<Cue>> {
        let recorded = || self.recording(number).map(|sound| sound.map(Tune::Recording));
        let tune = match source {
            Music::Recorded => recorded().or_else(|| self.song(number, source)),
            Music::SoundFont | Music::Fm => self.song(number, source).or_else(recorded),
        };
        let number = u32::from(number) << 8 | source as u32;
        Ok(tune.transpose()?.map(|tune| Cue::Music { number, tune, repeats }))
    }

    fn recording(&self, number: u8) -> Option<Result<Sound>> {
        let track = |number: u8| {
            let node = self.install.as_ref()?.music(Recorded::Tune(number))?;
            let sound = node.open().and_then(|file| speech::sound(&file));
            Some((sound.map_err(|error| node.explain(error)), node.name().starts_with("Track ")))
        };
        let of_disc = |number: u8| {
            track(number).and_then(|(sound, is_track)| sound.ok().filter(|_| is_track))
        };
        Some(match track(number)? {
            (Ok(own), true) => {
                let [before, after] = [-1, 1].map(|by| of_disc(number.checked_add_signed(by)?));
                Ok(realigned(before, own, after.is_some()))
            }
            (sound, _) => sound,
        })
    }

    fn song(&self, number: u8, source: Music) -> Option<Result<Tune>> {
        let general = GENERAL_MIDI.into_iter().find(|archive| self.files.has(archive));
        let for_fm = Some(FOR_FM).filter(|archive| self.files.has(archive));
        let soundfont =
            general.filter(|_| source != Music::Fm).and_then(|_| (self.own.soundfont)());
        let (archive, instruments) = match (soundfont, for_fm.zip(self.timbres())) {
            (Some(soundfont), _) => (general?, soundfont),
            (None, Some(own)) => own,
            (None, None) => (general.or(for_fm)?, Instruments::default()),
        };
        let song = self.files.cached(archive, number.into(), first_song);
        Some(song.map(|song: Arc<Song>| Tune::Song(song, instruments)))
    }

    fn timbres(&self) -> Option<Instruments> {
        let read = |name: &str| Library::read(&self.files.file(name).ok()?.all().ok()?).ok();
        let find = || TIMBRES.into_iter().find_map(read).map(Instruments::from_timbres);
        self.own.timbres.get_or_init(find).clone()
    }
}

impl Context<'_> {
    pub(in crate::lba1) fn play_music(&mut self, tune: u8, repeats: bool) {
        let cue = self.tolerate(self.media.music(tune, repeats, self.options));
        self.cue(cue.flatten().unwrap_or(Cue::StopMusic));
    }

    pub(in crate::lba1) fn play_music_for_movie(&mut self, tune: u8) {
        let cue = self.tolerate(self.media.music_for_movie(tune, self.options));
        self.cue(cue.flatten().unwrap_or(Cue::StopMusic));
    }

    /// The original cannot play the disc's music while it reads from it.
    pub(in crate::lba1) fn stop_disc(&mut self) {
        self.output.cues.extend(self.media.is_disc_playing().then_some(Cue::StopMusic));
    }
}

fn first_song(bytes: &[u8]) -> Result<Song> {
    let first = if bytes.starts_with(b"MThd") {
        Midi::read(bytes)?.songs.into_iter().next()
    } else {
        Xmi::read(bytes)?.sequences.into_iter().next().map(|sequence| sequence.song)
    };
    first.ok_or_else(|| Error::damaged("it holds no song"))
}

/// Every track of the disc dies away. One that ends in sound has the start of the next in it.
fn realigned(before: Option<Sound>, own: Sound, has_next: bool) -> Sound {
    let late = LATENESS * u64::from(Pcm::CD.rate) * Pcm::CD.frame_bytes();
    let split = |sound: &Sound| sound.samples.len().saturating_sub(late);
    let start = before.filter(ends_in_sound).map(|before| before.samples.tail(split(&before)));
    let length = if has_next && ends_in_sound(&own) { split(&own) } else { own.samples.len() };
    Sound::new(own.pcm, Source::join(start.into_iter().chain([own.samples.clamp(0, length)])))
}

fn ends_in_sound(Sound { pcm, samples }: &Sound) -> bool {
    const LISTENED: u64 = 4 * 4410;
    const AUDIBLE: u16 = 256;
    let end = samples.tail(samples.len().saturating_sub(LISTENED));
    let is_audible = |pair: &[u8; 2]| i16::from_le_bytes(*pair).unsigned_abs() > AUDIBLE;
    *pcm == Pcm::CD && end.all().is_ok_and(|bytes| bytes.as_chunks().0.iter().any(is_audible))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A second of each byte.
    fn track(seconds: &[u8]) -> Sound {
        Sound::new(Pcm::CD, Source::join(seconds.iter().map(|&byte| Source::repeat(byte, 176_400))))
    }

    fn seconds(sound: Sound) -> Vec<u8> {
        sound.samples.all().unwrap().iter().step_by(176_400).copied().collect()
    }

    #[test]
    fn only_tracks_that_a_sheet_starts_late_are_moved() {
        let late = realigned(Some(track(&[9, 0, 20, 21])), track(&[22, 0, 30, 31]), true);
        assert_eq!(seconds(late), [20, 21, 22, 0]);
        let right = realigned(Some(track(&[9, 9, 0])), track(&[20, 21, 22, 0]), true);
        assert_eq!(seconds(right), [20, 21, 22, 0]);
    }
}
