//! Playing with nobody watching: controls from a file, and a line of state for each tick.

mod inputs;
pub(crate) mod trace;

use std::io::Write;

pub use inputs::{Input, Inputs};
use vestige_asset::{Error, Fields, Result};

use crate::Picture;

/// A game that answers its own dialogues and screens at once.
pub trait Unattended {
    /// Plays one tick.
    fn play(&mut self, input: &Input) -> Report;

    /// The keys of a trace's line, but for `tick` and `events`.
    fn state(&self) -> Fields;

    /// What is on the original's screen. `faults` gains why anything is left out of it.
    fn picture(&self, faults: &mut Vec<Error>) -> Picture;
}

/// What happened in one tick.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Report {
    /// As a trace shows them.
    pub events: Vec<Fields>,
    /// Bad data met for the first time.
    pub faults: Vec<Error>,
    /// Whether the game has ended.
    pub is_last: bool,
}

/// Plays `ticks` ticks, or fewer if the game ends, and gives the faults met. Fails only if the
/// trace cannot be written.
pub fn run(
    game: &mut dyn Unattended,
    inputs: &Inputs,
    ticks: u32,
    mut trace: Option<&mut dyn Write>,
) -> Result<Vec<Error>> {
    let mut all_faults = Vec::new();
    for tick in 1..=ticks {
        let Report { events, faults, is_last } = game.play(inputs.at(tick));
        all_faults.extend(faults);
        if let Some(trace) = &mut trace {
            let state = if is_last { Fields::Null } else { game.state() };
            writeln!(trace, "{}", line(tick, state, events)).map_err(Error::writing)?;
        }
        if is_last {
            break;
        }
    }
    Ok(all_faults)
}

fn line(tick: u32, state: Fields, events: Vec<Fields>) -> Fields {
    let mut line = serde_json::Map::from_iter([("tick".to_owned(), tick.into())]);
    if let Fields::Object(state) = state {
        line.extend(state);
    }
    line.insert("events".to_owned(), events.into());
    line.into()
}
