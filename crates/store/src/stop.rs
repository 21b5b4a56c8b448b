//! Ending a run of writes early.

use std::sync::{Arc, OnceLock};

use vestige_asset::{Error, Result};

/// Ends the writing of an [`Output`](crate::Output), from any thread. Files that are under way are
/// removed.
#[derive(Clone, Default)]
pub struct Stop(Arc<OnceLock<Error>>);

impl Stop {
    /// The first reason given stands.
    pub fn request(&self, reason: Error) {
        self.0.get_or_init(|| reason);
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.0.get().cloned().map_or(Ok(()), Err)
    }
}
