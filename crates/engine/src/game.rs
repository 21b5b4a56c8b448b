//! All that the shell knows of a game.

use std::time::Duration;

use vestige_asset::{Error, Fields, Palette, Result};
use vestige_audio::Cue;
use vestige_raster::Canvas;

use crate::headless::Unattended;
use crate::settings::{Language, Options};
use crate::shell::{Entry, Save};
use crate::ui::Skin;
use crate::{Buttons, Controls};

/// One copy of one game: its files, its rules, its look and its saves.
pub trait GameProfile {
    /// The word for `--game`. It never changes.
    fn id(&self) -> &'static str;

    /// The name of the folder that its saves are kept in.
    fn save_folder(&self) -> String {
        self.id().to_owned()
    }

    /// The length of its fixed step.
    fn tick(&self) -> Duration;

    /// How its menus look.
    fn skin(&self) -> Skin;

    /// The controls that it has no use for.
    fn idle_buttons(&self) -> Buttons {
        Buttons::NONE
    }

    /// The names of the options that it has no use for.
    fn idle_options(&self) -> &'static [&'static str] {
        &[]
    }

    /// Its own words for an entry, in its font's letters, if it has any.
    fn label(&self, entry: Entry, options: &Options) -> Option<Vec<u8>>;

    /// What plays under its main menu.
    fn menu_music(&self, options: &Options) -> Option<Cue>;

    /// How long its main menu waits before [`Start::Attract`], in ticks.
    fn patience(&self) -> u32;

    /// The languages that this copy has text in.
    fn text_languages(&self) -> Vec<Language>;

    /// The languages that this copy has speech in.
    fn voice_languages(&self) -> Vec<Language>;

    /// The saves that the original left among the game's files, as [`Save::original`]s.
    fn original_saves(&self) -> Vec<Save>;

    /// Whose save this is. Fails if it is damaged.
    fn player_of(&self, save: &[u8]) -> Result<String>;

    /// Sets something going.
    fn start(&self, start: &Start, seed: u32) -> Result<Box<dyn Game>>;

    /// Starts the game itself with none of its screens. Only a scene or a save can be started so.
    fn start_unattended(&self, start: &Start, seed: u32) -> Result<Box<dyn Unattended>>;
}

/// What a [`GameProfile`] can set going.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Start {
    /// The logos and the opening movie.
    Logos,
    /// What a main menu shows when it is left alone. Any button ends it.
    Attract,
    /// A new game for this player, with its introduction.
    New(String),
    /// A new game in this scene, with no introduction.
    Scene(usize),
    /// The game of this save.
    Load(Vec<u8>),
}

/// A game under way, with all its screens. It depends on nothing but what it is given.
pub trait Game {
    /// Plays one tick.
    fn step(&mut self, controls: Controls, options: &Options, output: &mut Output) -> Status;

    /// What is on the screen. `size` is at least that of [`Canvas::ORIGINAL`].
    fn draw(&self, size: (usize, usize), options: &Options) -> Picture;

    /// A save that starts from `point`, if one can be made now.
    fn save(&self, point: SavePoint) -> Option<Vec<u8>>;

    /// Does what the debug console asks.
    fn obey(&mut self, command: Command) -> Result<()>;

    /// The world as a line of a trace, once there is a world.
    fn state(&self) -> Option<Fields>;
}

/// How a tick left a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The player has asked for the menu. The next step means that it has been closed.
    WantsMenu,
    /// The same for the options.
    WantsOptions,
    /// It has ended, and the main menu follows.
    Over,
}

/// Where a saved game starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SavePoint {
    /// Where the original's does.
    Original,
    /// Where the hero stands.
    Here,
}

/// What a tick asks of the world outside.
#[derive(Default)]
pub struct Output {
    /// For the mixer, in order.
    pub cues: Vec<Cue>,
    /// Bad data that the game went on in spite of.
    pub faults: Vec<Error>,
    /// The player's own save, when the game writes it.
    pub autosave: Option<Vec<u8>>,
}

/// A frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// Of the size asked for. Or else smaller than [`Canvas::ORIGINAL`], and stretched to its shape.
    pub canvas: Canvas,
    /// Its colours, fades included.
    pub palette: Palette,
}

impl Picture {
    /// Whether its pixels are not square.
    pub fn is_stretched(&self) -> bool {
        self.canvas.bounds().height() < Canvas::ORIGINAL.height()
    }
}

/// An order from the debug console.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Goes to a scene.
    Scene(usize),
    /// Sets a game variable.
    Flag(usize, i32),
    /// Gives the hero an item.
    Give(usize),
    /// Shows the zones, or hides them again.
    Zones,
}
