//! What a thing is: the registry of formats, and detection by content. Knows no output format.
//!
//! Internal to vestige: this interface may change in any release.

mod budget;
mod detect;
mod format;
mod game;
mod instruments;
mod registry;
mod thing;

pub use budget::{Budget, Contents};
pub use detect::{unpacked_bytes, unpacked_name};
pub use format::{Format, Grade, Role};
pub use game::Game;
pub use instruments::{game_timbres, installed_soundfonts};
pub use registry::{find_format, formats};
pub use thing::{Packing, Thing, follow};
