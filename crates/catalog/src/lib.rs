//! What a thing is: the registry of formats, and detection by content. Knows no output format.
//!
//! Internal to vestige: this interface may change in any release.

mod budget;
mod companions;
mod detect;
mod dialogue;
mod edition;
mod format;
mod game;
mod guide;
mod install;
mod instruments;
mod kind;
pub mod meter;
mod models;
mod movie_sounds;
mod nearby;
mod palettes;
mod pictures;
mod registry;
mod resolve;
mod settings;
mod site;
mod soundtracks;
mod thing;
mod verify;

pub use budget::{Budget, Contents};
pub use detect::unpacked_name;
pub use dialogue::{Dialogue, Line, Translation};
pub use edition::{Edition, Evidence, Fingerprint, GameCopy, Survey, find_games};
pub use format::{Format, Grade, Role};
pub use game::Game;
pub use guide::{
    Chart, Colours, ISLANDS, Outline, Purpose, entry_title, game_of_archive, island_palette,
    island_sky, resources_near,
};
pub use install::{Install, Machine, Music};
pub use instruments::{game_timbres, installed_soundfonts};
pub use kind::Kind;
pub use registry::{find_format, formats};
pub use resolve::{Resolved, View, resolve};
pub use settings::Settings;
pub use site::{Mark, Marked, Site, Staging};
pub use soundtracks::Soundtrack;
pub use thing::{Packing, Thing, follow, unpacked_bytes};
pub use verify::{Counts, Examples, Problem, Tally, verify};

/// The note for something that is shown in greys.
pub const NO_PALETTE: &str = "no palette is known, so greys are used; name one with --palette";
