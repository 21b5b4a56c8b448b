//! Turns notes into sound: a sequencer, and FM and SoundFont synthesis. Knows no device.
//!
//! A [`Player`] fills its caller's buffer, for a game or a browser; [`render`] gives a whole song
//! as a recording.
//!
//! Internal to vestige: this interface may change in any release.

pub mod captive;
mod chip;
mod fm;
mod instruments;
mod player;
mod render;
mod soundfont;
#[cfg(test)]
mod tests;

pub use instruments::Instruments;
pub use player::Player;
pub use render::{render, render_all};
