//! The sequencer: gives a synthesiser each action at its instant.

use std::ops::RangeInclusive;

use vestige_asset::{Action, Error, Message, Result, Song, controller};

use crate::Instruments;
use crate::instruments::Synthesiser;

const RATES: RangeInclusive<u32> = 16_000..=192_000;
/// A loop that would come round more often than this in a second is not taken.
const FASTEST_LOOP: u32 = 20;
const BLOCK: usize = 512;
/// Above this share of full scale, peaks are rounded off so that they never clip.
const KNEE: f32 = 0.7;

#[derive(Clone, Copy)]
enum Cue {
    Act(u8, Action),
    LoopStart(u8),
    LoopEnd,
}

struct OpenLoop {
    first_cue: usize,
    start: u64,
    /// Counting the pass that is being played; 0 is for ever.
    passes_left: u8,
}

/// Plays one song into its caller's buffers. The sound does not depend on their sizes.
pub struct Player {
    synthesiser: Box<dyn Synthesiser>,
    /// Times are in frames.
    cues: Vec<(u64, Cue)>,
    end: u64,
    shortest_loop: u64,
    next_cue: usize,
    now: u64,
    loops: Vec<OpenLoop>,
    takes_loops: bool,
    repeats: bool,
    is_over: bool,
}

impl Player {
    /// Ready to play `song` once through, at `rate` frames a second.
    pub fn new(song: &Song, instruments: &Instruments, rate: u32) -> Result<Self> {
        if !RATES.contains(&rate) {
            return Err(Error::unsupported(format!("music cannot be played at {rate} Hz")));
        }
        let (timeline, end) = song.timeline();
        let cue = |(time, message): (u64, &Message)| {
            let cue = match *message {
                Message::Channel(channel, action) => Cue::Act(channel, action),
                Message::LoopStart(times) => Cue::LoopStart(times),
                Message::LoopEnd => Cue::LoopEnd,
                Message::Tempo(_) | Message::Meta(..) | Message::Exclusive(..) => return None,
            };
            Some((frames(time, rate), cue))
        };
        Ok(Self {
            synthesiser: instruments.synthesiser(rate)?,
            cues: timeline.into_iter().filter_map(cue).collect(),
            end: frames(end, rate),
            shortest_loop: (rate / FASTEST_LOOP).into(),
            next_cue: 0,
            now: 0,
            loops: Vec::with_capacity(4),
            takes_loops: false,
            repeats: false,
            is_over: false,
        })
    }

    /// Takes the song's own loops, as the games do. With `repeats` its end is one too.
    pub fn looping(self, repeats: bool) -> Self {
        Self { takes_loops: true, repeats, ..self }
    }

    /// Ends the song here. Its last notes die away in the frames that follow.
    fn stop(&mut self) -> Result<()> {
        self.is_over = true;
        self.control_all(controller::SUSTAIN)?;
        self.control_all(controller::RELEASE_ALL)
    }

    /// Whether the song has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Gives the next frames, left and right. Only a damaged SoundFont fails, and then the player
    /// must be dropped.
    pub fn fill(&mut self, mut out: &mut [[i16; 2]]) -> Result<()> {
        let mut block = [[0.0; 2]; BLOCK];
        while !out.is_empty() {
            let count = self.take_cues()?.min(out.len().min(BLOCK) as u64) as usize;
            let (piece, rest) = out.split_at_mut(count);
            self.synthesiser.fill(&mut block[..count])?;
            for (frame, mixed) in piece.iter_mut().zip(&block) {
                *frame = mixed.map(to_sample);
            }
            (self.now, out) = (self.now + count as u64, rest);
        }
        Ok(())
    }

    /// Does all that is due, and gives the frames until more is.
    fn take_cues(&mut self) -> Result<u64> {
        while !self.is_over {
            let next = self.cues.get(self.next_cue).copied();
            let due = next.map_or(self.end, |(time, _)| time);
            if due > self.now {
                return Ok(due - self.now);
            }
            self.next_cue += 1;
            match next.map(|(_, cue)| cue) {
                Some(Cue::Act(channel, action)) => self.synthesiser.act(channel, action)?,
                Some(Cue::LoopStart(passes_left)) => {
                    self.loops.push(OpenLoop { first_cue: self.next_cue, start: due, passes_left });
                }
                Some(Cue::LoopEnd) => self.close_loop()?,
                None if self.repeats && self.may_go_back_to(0) => {
                    self.loops.clear();
                    self.go_back(0, 0)?;
                }
                None => self.stop()?,
            }
        }
        Ok(u64::MAX)
    }

    fn close_loop(&mut self) -> Result<()> {
        match self.loops.pop() {
            Some(open) if open.passes_left != 1 && self.may_go_back_to(open.start) => {
                self.go_back(open.first_cue, open.start)?;
                self.loops
                    .push(OpenLoop { passes_left: open.passes_left.saturating_sub(1), ..open });
            }
            _ => {}
        }
        Ok(())
    }

    fn may_go_back_to(&self, time: u64) -> bool {
        self.takes_loops && self.now >= time + self.shortest_loop
    }

    /// Notes that end after the jump would otherwise never be let go.
    fn go_back(&mut self, cue: usize, time: u64) -> Result<()> {
        (self.next_cue, self.now) = (cue, time);
        self.control_all(controller::RELEASE_ALL)
    }

    fn control_all(&mut self, number: u8) -> Result<()> {
        let action = Action::Control { number, value: 0 };
        (0..16).try_for_each(|channel| self.synthesiser.act(channel, action))
    }
}

pub(crate) fn frames(microseconds: u64, rate: u32) -> u64 {
    (u128::from(microseconds) * u128::from(rate) / 1_000_000) as u64
}

pub(crate) fn to_sample(level: f32) -> i16 {
    let (excess, room) = ((level.abs() - KNEE).max(0.0), 1.0 - KNEE);
    let limited = level.abs().min(KNEE) + room * excess / (room + excess);
    (limited.copysign(level) * f32::from(i16::MAX)) as i16
}
