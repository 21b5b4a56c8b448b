//! To open formats: one asset at a time, or everything on a disc. Knows nothing of the engine.
//!
//! Internal to vestige: this interface may change in any release.

mod avi;
mod describe;
mod extract;
mod frames;
mod meter;
mod picture;
mod target;

pub use describe::{describe, error_fields, json_text};
pub use extract::{Mode, Record, Report, extract};
pub use meter::Watcher;
pub use target::Target;
