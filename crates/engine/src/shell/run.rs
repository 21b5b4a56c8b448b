//! A session that is being recorded, or played again.

use std::rc::Rc;

use vestige_asset::{Error, Fields, Result};

use super::{Effect, Input, Recording, Session, Setup, Tape};
use crate::headless::{self, Report, Unattended};
use crate::{Controls, GameProfile, Picture};

/// How many ticks lie between two sums of the state.
const SUM_EVERY: u64 = 250;

/// Feeds a session from a recording while that lasts, and then from the player.
pub struct Run {
    session: Session,
    recording: Recording,
    ticks: u64,
    controls: Controls,
    /// A replay has the saves and settings of someone else, so it never writes any.
    is_replay: bool,
    has_strayed: bool,
    is_recorded: bool,
}

impl Run {
    /// A new session, which is recorded.
    pub fn new(profile: Rc<dyn GameProfile>, setup: Setup) -> Result<Self> {
        let recording = Recording::new(profile.id(), setup);
        Ok(Self { is_replay: false, ..Self::replay(profile, recording)? })
    }

    /// The session of `recording`, from its start.
    pub fn replay(profile: Rc<dyn GameProfile>, recording: Recording) -> Result<Self> {
        if matches!(recording.tape, Tape::Scripted(_)) {
            return Err(Error::unsupported("this is the recording of a headless run")
                .advise("Add --headless"));
        }
        let session = Session::new(profile, recording.setup.clone())?;
        let controls = Controls::default();
        Ok(Self {
            session,
            recording,
            ticks: 0,
            controls,
            is_replay: true,
            has_strayed: false,
            is_recorded: true,
        })
    }

    /// From now on nothing is added to the recording, which would grow with every press.
    pub fn stop_recording(&mut self) {
        self.is_recorded = false;
    }

    /// What is being played.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// See [`Session::tell`].
    pub fn tell(&mut self, message: impl Into<String>) {
        self.session.tell(message);
    }

    /// All that has been recorded, and what is still to be replayed.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the next tick comes from the recording.
    pub fn is_replaying(&self) -> bool {
        self.ticks < self.recording.ticks
    }

    /// Plays one tick. `live` is ignored while [`Run::is_replaying`].
    pub fn step(&mut self, live: &Input) -> Vec<Effect> {
        let mut effects = if self.is_recorded || self.is_replaying() {
            self.step_with_tape(live)
        } else {
            self.ticks += 1;
            self.session.step(live)
        };
        if self.is_replay {
            effects.retain(|effect| {
                !matches!(effect, Effect::Store { .. } | Effect::Delete(_) | Effect::Keep(_))
            });
        }
        effects
    }

    fn step_with_tape(&mut self, live: &Input) -> Vec<Effect> {
        let is_replaying = self.is_replaying();
        self.ticks += 1;
        self.recording.ticks = self.recording.ticks.max(self.ticks);
        let Tape::Played { inputs, sums } = &mut self.recording.tape else { return Vec::new() };
        let unchanged = Input { controls: self.controls, ..Input::default() };
        // It is noted first, so that a tick that goes wrong is in the recording.
        if !is_replaying && *live != unchanged {
            inputs.insert(self.ticks, live.clone());
        }
        let input = inputs.get(&self.ticks).unwrap_or(&unchanged);
        self.controls = input.controls;
        let mut effects = self.session.step(input);
        if self.ticks.is_multiple_of(SUM_EVERY) && !self.has_strayed {
            let sum = sum_of(&self.session);
            self.has_strayed = *sums.entry(self.ticks).or_insert(sum) != sum;
            effects.extend(self.has_strayed.then(|| Effect::Fault(strayed(self.ticks))));
        }
        effects
    }
}

/// A replay has all its controls in it.
impl Unattended for Run {
    fn play(&mut self, _: &headless::Input) -> Report {
        let fault =
            |effect: Effect| if let Effect::Fault(fault) = effect { Some(fault) } else { None };
        let faults = self.step(&Input::default()).into_iter().filter_map(fault).collect();
        Report { faults, ..Report::default() }
    }

    fn state(&self) -> Fields {
        self.session.state().unwrap_or_default()
    }

    fn picture(&self, _: &mut Vec<Error>) -> Picture {
        self.session.draw((0, 0))
    }
}

/// Of what every version of a trace has: the scene, and where each actor is.
fn sum_of(session: &Session) -> u32 {
    let state = session.state().unwrap_or_default();
    let actors = state["actors"].as_array().into_iter().flatten();
    let numbers = actors.flat_map(|actor| ["x", "y", "z", "life"].map(|key| &actor[key]));
    let numbers = numbers.chain([&state["scene"]]).filter_map(|value| value.as_i64());
    numbers.fold(0, |sum: u32, number| sum.wrapping_mul(31).wrapping_add(number as u32))
}

fn strayed(tick: u64) -> Error {
    Error::damaged(format!("by tick {tick} the game has gone another way than the recorded one"))
        .advise("Replay it with the game's files and the mods that it was recorded with")
}
