//! A fuzz target for everything that vestige reads. libFuzzer drives them through `bin/any.rs`, and
//! the test in `mutation.rs` gives each a short seeded run.

mod engine;
mod exercise;
mod formats;
mod game;
#[cfg(test)]
mod mutation;
mod placed;
mod sources;
mod typed;

pub use engine::{Roaming, Soak, Tally};
pub use formats::descriptions;

/// What vestige made of an input. A panic, a hang or a great use of memory is a fault of ours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It found nothing wrong.
    Sound,
    /// It gave an error, or reported damage.
    Damaged,
}

impl Verdict {
    fn sound_if(is_sound: bool) -> Self {
        if is_sound { Self::Sound } else { Self::Damaged }
    }
}

type Run = dyn Fn(&[u8]) -> Verdict + Send + Sync;
type Seeds = dyn Fn() -> Vec<Vec<u8>> + Send + Sync;

/// One way into vestige.
pub struct Target {
    /// A format's id, or a name of the same shape.
    pub name: String,
    /// How long it is fuzzed before a release.
    pub minutes: u32,
    /// Whether a run takes milliseconds, as those of the engine do.
    pub is_slow: bool,
    run: Box<Run>,
    seeds: Box<Seeds>,
}

impl Target {
    fn new(
        name: impl Into<String>,
        run: impl Fn(&[u8]) -> Verdict + Send + Sync + 'static,
        seeds: impl Fn() -> Vec<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            minutes: 2,
            is_slow: false,
            run: Box::new(run),
            seeds: Box::new(seeds),
        }
    }

    fn lasting(self, minutes: u32) -> Self {
        Self { minutes, ..self }
    }

    /// Gives vestige one input.
    pub fn run(&self, input: &[u8]) -> Verdict {
        (self.run)(input)
    }

    /// Inputs to start from, of which at least one is sound.
    pub fn seeds(&self) -> Vec<Vec<u8>> {
        (self.seeds)()
    }
}

/// Every target. Those of the formats come from the registry.
pub fn targets() -> Vec<Target> {
    let groups =
        [formats::targets, placed::targets, typed::targets, sources::targets, engine::targets];
    groups.into_iter().flat_map(|group| group()).collect()
}

/// The target of this name.
pub fn find_target(name: &str) -> Option<Target> {
    targets().into_iter().find(|target| target.name == name)
}
