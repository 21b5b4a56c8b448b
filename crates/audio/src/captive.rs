//! Captive's AdLib effects, played on an OPL2. What the driver's code does is inferred.

use std::sync::Arc;

use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{Depth, Pcm, Result, Sound};
use vestige_formats::captive::adlib::{Driver, Step, attenuation};
use vestige_formats::media::opl::Patch;

use crate::chip::{Chip, Layout, Side};
use crate::player::to_sample;

/// What the sounds rest on that nobody has checked.
pub const ASSUMPTIONS: &str = "the layout and the patches' registers are inferred, and the sounds \
    assume 70 ticks a second, MIDI's note numbers and a linear scale of levels";

const PCM: Pcm = Pcm { rate: 44_100, channels: 1, depth: Depth::I16 };
const TICKS_PER_SECOND: u32 = 70;
const TICK: u64 = (PCM.rate / TICKS_PER_SECOND) as u64;
/// A sequence may jump back for ever, even without waiting.
const MOST_TICKS: u32 = 20 * TICKS_PER_SECOND;
const MOST_STEPS: usize = 4096;
/// Ticks after the end, for the last note to die away in.
const TAIL: u32 = TICKS_PER_SECOND;
const GAIN: f32 = 0.4;
const LOUDEST: u8 = 127;
const MIDDLE_C: f32 = 60.0;

/// Every effect, then every patch as one second of middle C.
pub fn sounds(driver: &Driver) -> Result<Vec<Sound>> {
    let effects = driver.effects.iter().map(|voices| {
        let voices = voices.iter().enumerate();
        let starts =
            voices.filter_map(|(voice, offset)| Some((voice, driver.step_at((*offset)?)?)));
        starts.flat_map(|(voice, start)| perform(driver, voice, start)).collect()
    });
    let patches = (0..driver.instruments.len()).map(|number| {
        let tone = Command::Tone(patch(driver, number, LOUDEST));
        let cues =
            [(0, tone), (0, Command::Strike(MIDDLE_C)), (TICKS_PER_SECOND, Command::Release)];
        cues.map(|(tick, command)| Cue { tick, voice: 0, command }).to_vec()
    });
    effects.chain(patches).map(sound).collect()
}

#[derive(Clone, Copy)]
enum Command {
    Tone(Patch),
    Strike(f32),
    Release,
}

#[derive(Clone, Copy)]
struct Cue {
    tick: u32,
    voice: usize,
    command: Command,
}

/// A number past the table gives a patch that never sounds.
fn patch(driver: &Driver, number: usize, volume: u8) -> Patch {
    let first = driver.instruments.get(number).map(|found| found.pair()).unwrap_or_default();
    Patch { first, second: None }.attenuated(|level| level + attenuation(volume))
}

/// Runs one voice's sequence from the step numbered `next`.
fn perform(driver: &Driver, voice: usize, mut next: usize) -> Vec<Cue> {
    let (mut cues, mut tick, mut caller) = (Vec::new(), 0, None);
    let (mut instrument, mut volume, mut transposition) = (0, LOUDEST, 0.0);
    let mut random = fastrand::Rng::with_seed(next as u64);
    let find = |offset| driver.step_at(offset).unwrap_or(driver.steps.len());
    for _ in 0..MOST_STEPS {
        let Some(&(_, step)) = driver.steps.get(next).filter(|_| tick < MOST_TICKS) else { break };
        let cue = move |command| Cue { tick, voice, command };
        next += 1;
        match step {
            Step::Note { key, ticks } => {
                cues.push(cue(Command::Strike(f32::from(key & 0x7f) + transposition)));
                tick += u32::from(ticks);
            }
            Step::RandomNote(ticks) => {
                cues.push(cue(Command::Strike(f32::from(random.u8(24..96)) + transposition)));
                tick += u32::from(ticks);
            }
            Step::Wait(ticks) => tick += u32::from(ticks),
            Step::RandomWait(mask) => tick += u32::from(random.u8(..) & mask) + 1,
            Step::Volume(level) => volume = level,
            Step::Patch(number) => instrument = number.into(),
            Step::Transpose(semitones) => transposition = semitones.into(),
            Step::Call(target) => (caller, next) = (Some(next), find(target)),
            Step::Return => next = caller.take().unwrap_or(next),
            Step::Jump(target) => next = find(target),
            Step::Release => cues.push(cue(Command::Release)),
            Step::End => break,
        }
        if let Step::Volume(_) | Step::Patch(_) = step {
            cues.push(cue(Command::Tone(patch(driver, instrument, volume))));
        }
    }
    cues.push(Cue { tick, voice, command: Command::Release });
    cues
}

fn sound(mut cues: Vec<Cue>) -> Result<Sound> {
    cues.sort_by_key(|cue| cue.tick);
    let ticks = cues.last().map_or(0, |last| last.tick) + TAIL;
    let cues: Arc<[Cue]> = cues.into();
    let samples = stream::unpacked(u64::from(ticks) * TICK * PCM.frame_bytes(), move || {
        let chip = Chip::new(Layout::Opl2, PCM.rate);
        Ok(Box::new(Recorder { chip, cues: cues.clone(), next_cue: 0, now: 0 }))
    })?;
    Ok(Sound::new(PCM, samples))
}

struct Recorder {
    chip: Chip,
    cues: Arc<[Cue]>,
    next_cue: usize,
    /// In frames.
    now: u64,
}

impl Unpacker for Recorder {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        for slot in buffer.as_chunks_mut().0 {
            while let Some(&Cue { tick, voice, command }) = self.cues.get(self.next_cue)
                && u64::from(tick) * TICK <= self.now
            {
                match command {
                    Command::Tone(patch) => self.chip.set_patch(voice, &patch, Side::Both),
                    Command::Strike(key) => {
                        self.chip.set_pitch(voice, key);
                        self.chip.strike(voice);
                    }
                    Command::Release => self.chip.release(voice),
                }
                self.next_cue += 1;
            }
            *slot = to_sample(GAIN * self.chip.next_frame()[0]).to_le_bytes();
            self.now += 1;
        }
        Ok(())
    }
}
