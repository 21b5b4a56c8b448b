//! The part of `vestige verify` that plays every scene of a game.

use std::path::Path;

use vestige_asset::{Error, ErrorKind, Fields, json};
use vestige_catalog::{Game, GameCopy, Problem};

use super::{ROWS, problem_fields, problem_row, section};
use crate::commands::play::Playable;
use crate::console::counted;

/// Five or six seconds.
const TICKS: u32 = 300;

/// What came of playing the scenes of one copy.
pub(super) struct Rehearsal {
    game: Game,
    path: String,
    scenes: usize,
    faults: Vec<Problem>,
}

impl Rehearsal {
    /// `None` if the engine cannot play this copy, or its scenes cannot be listed.
    pub(super) fn of(copy: &GameCopy, found_in: &Path) -> Option<Self> {
        let (scenes, faults) = Playable::of(copy, found_in)?.rehearse(TICKS).ok()?;
        let faults = faults.into_iter().map(|error| Problem { path: within_game(&error), error });
        Some(Self { game: copy.game, path: copy.path.clone(), scenes, faults: faults.collect() })
    }

    /// The faults that are damage. The rest are things missing, or slips that the original lets by.
    pub(super) fn damage(&self) -> impl Iterator<Item = &Error> {
        self.faults
            .iter()
            .map(|fault| &fault.error)
            .filter(|error| error.kind() == ErrorKind::Damaged)
    }

    pub(super) fn fields(&self) -> Fields {
        json!({
            "game": self.game.id(),
            "path": self.path,
            "scenes": self.scenes,
            "ticks": TICKS,
            "faults": self.faults.iter().map(problem_fields).collect::<Fields>(),
        })
    }

    pub(super) fn text(&self) -> String {
        let (scenes, faults) = (counted(self.scenes, "scene"), counted(self.faults.len(), "fault"));
        let title = format!("Played {scenes} of {} for {TICKS} ticks: {faults}", self.game.name());
        let mut rows: Vec<_> = self.faults.iter().take(ROWS).map(problem_row).collect();
        let more = self.faults.len() - rows.len();
        rows.extend((more > 0).then(|| vec![format!("and {more} more; --json gives them all")]));
        if rows.is_empty() { format!("\n{title}\n") } else { section(&title, rows) }
    }
}

/// The file and the entry that a fault is about, without the folders of this machine.
fn within_game(fault: &Error) -> String {
    let steps: Vec<&str> = fault.path().unwrap_or_default().split(['/', '\\']).collect();
    let is_entry = steps.last().is_some_and(|last| last.parse::<usize>().is_ok());
    steps[steps.len().saturating_sub(1 + usize::from(is_entry))..].join("/")
}
