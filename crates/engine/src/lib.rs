//! The games: simulation, scripts and menus. Controls go in; a picture, sound cues and events come
//! out. Knows no window, no device and no clock.
//!
//! Internal to vestige: this interface may change in any release.

mod ambience;
mod controls;
mod events;
mod files;
mod game;
pub mod headless;
pub mod lba1;
pub mod lba2;
mod picture;
mod script;
pub mod settings;
pub mod shell;
mod show;
mod sim;
#[cfg(test)]
mod stored;
mod table;
mod texts;
#[cfg(test)]
mod tiny;
mod ui;

pub use controls::{Button, Buttons, Controls};
pub use files::GameFiles;
pub use game::{Command, Game, GameProfile, Output, Picture, SavePoint, Start, Status};
pub use ui::{Colours, Skin};
