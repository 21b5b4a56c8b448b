//! Turns the cues into one sound, which is mixed as it is read.

use std::collections::BTreeMap;

use vestige_asset::{Pcm, Playing, ReadAt, Result, Sound, Source, Voice};

use super::cue::{Cue, SampleCue};
use super::header::TICKS_A_SECOND;

const PCM: Pcm = Pcm::CD;
/// The game's mixer ignores a sample while this many are playing.
const MOST_SAMPLES: usize = 50;
/// Sound goes on through the fade that ends every movie: 51 refreshes of a 70 Hz screen.
const CLOSING_FADE: u64 = PCM.rate as u64 * 51 / 70;
/// Instants mixed at a time.
const BATCH: usize = 4096;

/// The sounds that a movie's cues refer to. Only those that are cued are asked for, once each.
pub trait CueSounds {
    /// Entry `number` of `FLASAMP.HQR`, which is in the movies' folder.
    fn sample(&self, number: i16) -> Option<Sound>;

    /// The one tune that movies start, the flute's: entry 26 (counting from 0) of `MIDI_MI.HQR`,
    /// or of `MIDI_SB.HQR` on an FM card. It is played once.
    fn music(&self) -> Option<Sound>;
}

/// The soundtrack, if any cue could be sounded, and notes on those that could not.
pub(super) fn mix(
    cues: &[(usize, Cue)],
    frames: usize,
    ticks_a_frame: u32,
    sounds: Option<&dyn CueSounds>,
) -> (Option<Sound>, Vec<String>) {
    let instants_a_frame = u64::from(PCM.rate / TICKS_A_SECOND * ticks_a_frame);
    let (mut samples, mut tune) = (BTreeMap::new(), None);
    let mut score = Score {
        instants: frames as u64 * instants_a_frame + CLOSING_FADE,
        music: Vec::new(),
        lanes: vec![Vec::new(); MOST_SAMPLES],
        latest: [-1; MOST_SAMPLES],
    };
    for &(frame, cue) in cues {
        let now = frame as u64 * instants_a_frame;
        match cue {
            Cue::Play(cue) if cue.sample != -1 => {
                let sample = samples.entry(cue.sample);
                if let Some(sound) = sample.or_insert_with(|| sounds?.sample(cue.sample)) {
                    score.play(now, sound, cue);
                }
            }
            Cue::Stop(number) => score.stop(now, |sample| sample == number),
            Cue::StopAll => score.stop(now, |_| true),
            Cue::StartMusic => {
                if let Some(sound) = tune.get_or_insert_with(|| sounds?.music()) {
                    score.start_music(now, sound);
                }
            }
            Cue::FadeMusic => score.music.last_mut().into_iter().for_each(|tune| tune.fade(now)),
            Cue::Play(_) | Cue::FadeOut | Cue::FadeIn => {}
        }
    }
    let missing = samples.iter().filter(|(_, sound)| sound.is_none());
    let notes = notes(missing.map(|(number, _)| *number), matches!(tune, Some(None)));
    let is_heard = !score.music.is_empty() || !score.lanes[0].is_empty();
    (is_heard.then(|| Sound::new(PCM, Source::new(score))), notes)
}

fn notes(missing_samples: impl Iterator<Item = i16>, is_tune_missing: bool) -> Vec<String> {
    const MOST_NAMED: usize = 12;
    let mut numbers: Vec<_> = missing_samples.map(|number| number.to_string()).collect();
    if numbers.len() > MOST_NAMED {
        let others = format!("and {} more", numbers.split_off(MOST_NAMED).len());
        numbers.push(others);
    }
    let samples = (!numbers.is_empty()).then(|| {
        format!("samples of FLASAMP.HQR were not found, and are silent: {}", numbers.join(", "))
    });
    let tune = is_tune_missing
        .then(|| "the tune (entry 26 of MIDI_MI.HQR) was not found, and is silent".to_owned());
    samples.into_iter().chain(tune).collect()
}

/// Who plays when. The voices of a lane follow one another, so any instant is found by bisection.
struct Score {
    instants: u64,
    music: Vec<Voice>,
    lanes: Vec<Vec<Voice>>,
    /// The sample that each lane played last.
    latest: [i16; MOST_SAMPLES],
}

impl Score {
    fn play(&mut self, now: u64, sound: &Sound, cue: SampleCue) {
        let SampleCue { sample, pitch, repeat, volumes } = cue;
        let is_free = |lane: &Vec<Voice>| lane.last().is_none_or(|voice| voice.end() <= now);
        if let Some(lane) = self.lanes.iter().position(is_free) {
            let playing = Playing { pitch, repeat, volumes };
            self.lanes[lane].push(Voice::new(now, PCM.rate, sound, playing));
            self.latest[lane] = sample;
        }
    }

    fn stop(&mut self, now: u64, is_meant: impl Fn(i16) -> bool) {
        let meant = self.lanes.iter_mut().zip(self.latest).filter(|(_, sample)| is_meant(*sample));
        meant.filter_map(|(lane, _)| lane.last_mut()).for_each(|voice| voice.stop(now));
    }

    fn start_music(&mut self, now: u64, sound: &Sound) {
        match self.music.last_mut() {
            Some(tune) if tune.end() > now && !tune.is_fading() => return,
            Some(tune) => tune.stop(now),
            None => {}
        }
        self.music.push(Voice::new(now, PCM.rate, sound, Playing::PLAIN));
    }

    fn render(&self, first: u64, count: usize) -> Result<Vec<u8>> {
        let mut sums = vec![[0; 2]; count];
        for lane in self.lanes.iter().chain([&self.music]) {
            let unfinished = &lane[lane.partition_point(|voice| voice.end() <= first)..];
            for voice in unfinished.iter().take_while(|voice| voice.start() < first + count as u64)
            {
                voice.add_to(&mut sums, first)?;
            }
        }
        // Halved, so that two sounds at their loudest still do not clip.
        let level = |sum: &i32| (sum / 2).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Ok(sums.as_flattened().iter().map(level).flat_map(i16::to_le_bytes).collect())
    }
}

impl ReadAt for Score {
    fn size(&self) -> u64 {
        self.instants * PCM.frame_bytes()
    }

    fn read_at(&self, mut offset: u64, buffer: &mut [u8]) -> Result<()> {
        let width = PCM.frame_bytes() as usize;
        for piece in buffer.chunks_mut(BATCH * width) {
            let (first, lead) = (offset / width as u64, (offset % width as u64) as usize);
            let bytes = self.render(first, (lead + piece.len()).div_ceil(width))?;
            piece.copy_from_slice(&bytes[lead..][..piece.len()]);
            offset += piece.len() as u64;
        }
        Ok(())
    }
}
