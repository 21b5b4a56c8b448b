//! The mixer, a sequencer, and FM and SoundFont synthesis. Knows no device.
//!
//! A [`Mixer`] fills its caller's buffer with what a game's [`Cue`]s ask for, and a [`Player`] with
//! one song; [`render`] gives a whole song as a recording.
//!
//! Internal to vestige: this interface may change in any release.

pub mod captive;
mod chip;
mod cue;
mod fm;
mod instruments;
mod mixer;
mod player;
mod render;
mod soundfont;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Group, Levels, Sample, Tune};
pub use instruments::Instruments;
pub use mixer::Mixer;
pub use player::Player;
pub use render::{render, render_all};
