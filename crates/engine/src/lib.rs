//! The games: simulation, scripts and menus. Controls go in; a picture, sound cues and events come
//! out. Knows no window, no device and no clock.
//!
//! Internal to vestige: this interface may change in any release.

mod controls;

pub use controls::{Button, Buttons, Controls};
