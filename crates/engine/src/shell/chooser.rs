//! The list of games, which comes before any of them.

use super::notice::Notice;
use crate::ui::{Menu, Place, Plasma, Presses, Row, Skin};
use crate::{Buttons, Picture};

/// What the player has chosen from the list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chosen {
    /// The game at this place.
    Game(usize),
    /// To look for a game in a folder.
    Folder,
    /// To look for one on a disc image.
    Image,
    /// To stop.
    Quit,
}

const OTHER_ROWS: [(&str, Chosen); 3] = [
    ("Open a game's folder...", Chosen::Folder),
    ("Open a disc image...", Chosen::Image),
    ("Quit", Chosen::Quit),
];

/// A menu of the games that have been found.
#[derive(Default)]
pub struct Chooser {
    titles: Vec<String>,
    skin: Skin,
    menu: Menu,
    plasma: Plasma,
    presses: Presses,
    notice: Notice,
}

impl Chooser {
    /// A row for each title, and some more.
    pub fn new(titles: Vec<String>) -> Self {
        Self { titles, ..Self::default() }
    }

    /// Shows the player a message for a while.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Notice::new(message);
    }

    /// Plays one tick.
    pub fn step(&mut self, held: Buttons) -> Option<Chosen> {
        self.plasma.step();
        self.notice.step();
        let pressed = self.presses.update(held);
        let place = self.menu.update(pressed, self.titles.len() + OTHER_ROWS.len());
        let other = place.checked_sub(self.titles.len());
        pressed.confirms().then(|| other.map_or(Chosen::Game(place), |row| OTHER_ROWS[row].1))
    }

    /// What is on the screen.
    pub fn draw(&self) -> Picture {
        let labels =
            self.titles.iter().map(String::as_str).chain(OTHER_ROWS.map(|(label, _)| label));
        let rows: Vec<Row> = labels.map(Row::new).collect();
        let mut canvas = (*self.skin.backdrop).clone();
        let mut surface = canvas.surface();
        let heading = "vestige: choose a game, or drop one on this window".into();
        self.skin.write_heading(&mut surface, Menu::slot(0), &heading);
        self.menu.draw(&mut surface, &self.skin, &self.plasma, Place::Second, &rows);
        let mut picture = Picture { canvas, palette: self.skin.palette.clone() };
        self.notice.draw(&mut picture);
        picture
    }
}
