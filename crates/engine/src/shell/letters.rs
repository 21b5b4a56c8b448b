//! A line of text, typed or picked letter by letter with a pad.

use vestige_formats::adeline::text::CodePage;
use vestige_raster::{Rect, Surface};

use super::Input;
use crate::Button;
use crate::ui::{Label, Menu, Plasma, Pressed, Skin};

const GRID: [&[u8; COLUMNS]; 5] = [
    b"ABCDEFGHIJKLM ",
    b"NOPQRSTUVWXYZ.",
    b"abcdefghijklm-",
    b"nopqrstuvwxyz?",
    b"0123456789!'\x08\n",
];
const COLUMNS: usize = 14;
/// What the first game's saves have room for.
const MOST_LETTERS: usize = 29;

/// Applies what has been typed to `line`, and gives whether Enter has ended it.
pub(super) fn edit(line: &mut String, typed: &str, most: usize) -> bool {
    for letter in typed.chars() {
        let is_known = CodePage::default().encode(&letter.to_string()).is_ok();
        match letter {
            Input::ENTER => return true,
            Input::RUB_OUT => drop(line.pop()),
            _ if is_known && !letter.is_control() && line.chars().count() < most => {
                line.push(letter)
            }
            _ => {}
        }
    }
    false
}

#[derive(Debug, Clone, Default)]
pub(super) struct Letters {
    line: String,
    row: usize,
    column: usize,
}

impl Letters {
    /// The line, once it is finished and has something in it.
    pub(super) fn update(&mut self, pressed: Pressed, typed: &str) -> Option<String> {
        let moved = |place: usize, by: isize, count: usize| {
            (place + count).saturating_add_signed(by) % count
        };
        self.row = moved(self.row, pressed.down(), GRID.len());
        self.column = moved(self.column, pressed.across(), COLUMNS);
        let picked = [
            (Button::Action, char::from(GRID[self.row][self.column])),
            (Button::Inventory, Input::RUB_OUT),
            (Button::Recentre, Input::ENTER),
        ];
        let picked = picked.into_iter().filter(|(button, _)| pressed.has(*button));
        let letters: String = typed.chars().chain(picked.map(|(_, letter)| letter)).collect();
        let is_ended = edit(&mut self.line, &letters, MOST_LETTERS);
        Some(self.line.trim().to_owned()).filter(|line| is_ended && !line.is_empty())
    }

    pub(super) fn draw(&self, surface: &mut Surface, skin: &Skin, plasma: &Plasma) {
        let field = Menu::slot(1).moved(0, 10);
        skin.framed(surface, field, |surface| plasma.draw(surface, field, skin.colours.name));
        skin.write(surface, field, &self.line.as_str().into());
        for (row, letters) in GRID.iter().enumerate() {
            for (column, &letter) in letters.iter().enumerate() {
                let key = Rect::sized(7 + 45 * column as i32, 175 + 56 * row as i32, 41, 51);
                skin.panel(surface, key);
                if (row, column) == (self.row, self.column) {
                    skin.framed(surface, key, |surface| surface.fill(key, skin.colours.bar + 11));
                }
                let label = match char::from(letter) {
                    Input::RUB_OUT => Label::from("Del"),
                    Input::ENTER => Label::from("OK"),
                    letter => Label::from(letter),
                };
                skin.write(surface, key, &label);
            }
        }
    }
}
