//! To open formats: one asset at a time, or everything on a disc. Knows nothing of the engine.
//!
//! Internal to vestige: this interface may change in any release.

mod avi;
mod describe;
mod extract;
mod frames;
mod gallery;
mod gltf;
mod json;
mod orchestra;
mod picture;
mod preview;
pub mod sources;
mod target;
pub mod transcode;

pub use describe::{describe, describe_in_full, error_fields};
pub use extract::{Mode, Options, Record, Report, extract};
pub use json::json_text;
pub use meter::Watcher;
pub use orchestra::{Orchestra, Synth};
pub use picture::{png, swatch};
pub use target::Target;
use vestige_catalog::meter;
