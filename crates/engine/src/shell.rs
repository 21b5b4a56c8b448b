//! What belongs to neither game: menus, options, saves, the console and recordings.
//!
//! A [`Session`] is a function of its [`Setup`] and its [`Input`]s, which is why a [`Recording`]
//! of those plays the same game again. It touches no file: it asks for that with [`Effect`]s.

mod chooser;
mod console;
mod entry;
mod letters;
mod menus;
mod notice;
mod pages;
mod recording;
mod run;
mod saves;
mod session;
#[cfg(test)]
mod tests;

pub use chooser::{Chooser, Chosen};
pub use entry::Entry;
pub use recording::{Recording, Tape};
pub use run::Run;
pub use saves::Save;
pub use session::Session;
use vestige_asset::Error;
use vestige_audio::Cue;

use crate::settings::{Physical, Settings};
use crate::{Controls, Start};

/// All that a session starts from, but for the game's files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// What comes first. The main menu follows it.
    pub start: Start,
    /// For the games' random generators.
    pub seed: u32,
    /// The player's.
    pub settings: Settings,
    /// The latest first.
    pub saves: Vec<Save>,
}

/// What the player does during one tick.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Input {
    /// After the bindings.
    pub controls: Controls,
    /// While [`Wanted::Text`], with [`Input::ENTER`] and [`Input::RUB_OUT`].
    pub typed: String,
    /// While [`Wanted::AnyButton`].
    pub physical: Option<Physical>,
}

impl Input {
    /// Ends a line.
    pub const ENTER: char = '\n';
    /// Takes back a letter.
    pub const RUB_OUT: char = '\u{8}';
}

/// What the keyboard is for at the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// Keys go through the bindings.
    Controls,
    /// Keys that type something do only that.
    Text,
    /// The next key or pad button is to be bound.
    AnyButton,
}

/// Something that a session asks of the world outside.
pub enum Effect {
    /// For the mixer.
    Sound(Cue),
    /// Bad data, for the terminal.
    Fault(Error),
    /// A save to write. Only one that is not new may replace a file.
    Store {
        /// Its name and bytes.
        save: Save,
        /// Whether the session knows no file of that name.
        is_new: bool,
    },
    /// The save of this file name is to be deleted.
    Delete(String),
    /// The settings have changed.
    Keep(Settings),
    /// The player wants the list of games.
    Leave,
    /// The player wants to stop.
    Quit,
}
