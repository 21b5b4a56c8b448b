//! `cues.txt`: a movie's speed and length, and what happens at each frame.

use std::collections::BTreeMap;
use std::fmt;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::fla::{Cue, SampleCue};

use crate::sources::context::Context;
use crate::sources::files::File;
use crate::sources::lines::{number, read_each};

const USUAL_RATE: u8 = 12;
/// The game's clock is no faster.
const FASTEST: u8 = 50;
const PLAIN_CUES: [(&str, Cue); 5] = [
    ("stop-all", Cue::StopAll),
    ("start-music", Cue::StartMusic),
    ("fade-music", Cue::FadeMusic),
    ("fade-out", Cue::FadeOut),
    ("fade-in", Cue::FadeIn),
];

pub(super) struct Sheet {
    pub(super) rate: u8,
    pub(super) frames: usize,
    /// By frame.
    cues: BTreeMap<usize, Vec<Cue>>,
}

impl Sheet {
    pub(super) fn new(rate: u8, frames: usize, cues: Vec<(usize, Cue)>) -> Self {
        let rate = if rate == 0 { USUAL_RATE } else { rate.min(FASTEST) };
        let mut sheet = Self { rate, frames, cues: BTreeMap::new() };
        cues.into_iter().for_each(|(frame, cue)| sheet.cues.entry(frame).or_default().push(cue));
        sheet
    }

    /// For a folder that has so many `pictures`.
    pub(super) fn read(file: Option<&File>, pictures: usize, context: &Context) -> Self {
        let mut sheet = Self::new(USUAL_RATE, pictures, Vec::new());
        let Some(file) = file else { return sheet };
        read_each(file, context, |words| sheet.add(words, pictures as i32));
        if sheet.frames < pictures {
            context.note(
                &file.path,
                format!("`frames` leaves out all but {} of {pictures} pictures", sheet.frames),
            );
        }
        sheet
    }

    fn add(&mut self, words: &[&str], pictures: i32) -> Result<()> {
        match words {
            ["rate", rate] => self.rate = number(rate, "a rate", 1..=FASTEST.into())? as u8,
            ["frames", count] => {
                self.frames = number(count, "a count of pictures", 1..=pictures)? as usize
            }
            ["at", frame, rest @ ..] => {
                let frame = number(frame, "a frame", 0..=self.frames as i32 - 1)?;
                self.cues.entry(frame as usize).or_default().push(cue(rest)?);
            }
            _ => {
                return Err(Error::mistake(
                    "expected `rate N`, `frames N`, or `at FRAME` and a cue",
                ));
            }
        }
        Ok(())
    }

    pub(super) fn cues_of(&self, frame: usize) -> &[Cue] {
        self.cues.get(&frame).map_or(&[], Vec::as_slice)
    }
}

fn cue(words: &[&str]) -> Result<Cue> {
    let sample =
        |word| number(word, "a sample", i16::MIN.into()..=i16::MAX.into()).map(|n| n as i16);
    match words {
        ["play", which, settings @ ..] => {
            let (pitch, volumes) = (SampleCue::NATURAL_PITCH, [SampleCue::FULL_VOLUME; 2]);
            playing(SampleCue { sample: sample(which)?, pitch, repeat: 1, volumes }, settings)
                .map(Cue::Play)
        }
        ["stop", which] => sample(which).map(Cue::Stop),
        [word] if let Some((_, cue)) = PLAIN_CUES.iter().find(|(name, _)| name == word) => Ok(*cue),
        _ => {
            let names = PLAIN_CUES.map(|(name, _)| name).join(", ");
            Err(Error::mistake(format!("expected `play SAMPLE`, `stop SAMPLE` or one of {names}")))
        }
    }
}

fn playing(mut cue: SampleCue, mut settings: &[&str]) -> Result<SampleCue> {
    let word = |word, what| number(word, what, 0..=u16::MAX.into()).map(|n| n as u16);
    let volume = |word| number(word, "a volume", 0..=u8::MAX.into()).map(|n| n as u8);
    loop {
        settings = match settings {
            [] => return Ok(cue),
            ["pitch", pitch, rest @ ..] => {
                cue.pitch = word(pitch, "a pitch")?;
                rest
            }
            ["repeat", times, rest @ ..] => {
                cue.repeat = word(times, "a count")?;
                rest
            }
            ["volume", left, right, rest @ ..] => {
                cue.volumes = [volume(left)?, volume(right)?];
                rest
            }
            [other, ..] => {
                let wanted = "`pitch N`, `repeat N` or `volume LEFT RIGHT`";
                return Err(Error::mistake(format!("expected {wanted} at `{other}`")));
            }
        };
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rate {}\nframes {}", self.rate, self.frames)?;
        let mut cues = self.cues.iter().flat_map(|(at, cues)| cues.iter().map(move |&it| (at, it)));
        cues.try_for_each(|(frame, cue)| match cue {
            Cue::Play(SampleCue { sample, pitch, repeat, volumes: [left, right] }) => {
                writeln!(
                    f,
                    "at {frame} play {sample} pitch {pitch} repeat {repeat} volume {left} {right}"
                )
            }
            Cue::Stop(sample) => writeln!(f, "at {frame} stop {sample}"),
            plain => {
                let name = PLAIN_CUES.iter().find(|(_, cue)| *cue == plain).map_or("", |row| row.0);
                writeln!(f, "at {frame} {name}")
            }
        })
    }
}
