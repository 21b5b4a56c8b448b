//! A column of rows, one of them chosen.

use std::ops::Range;

use vestige_raster::{Canvas, Rect, Surface};

use super::{Label, Plasma, Pressed, Skin};
use crate::settings::Level;

const HALF_WIDTH: i32 = 275;
const HEIGHT: i32 = 50;
const PITCH: i32 = HEIGHT + 6;
const MARGIN: i32 = 10;
/// The shade of a bar that is not chosen, in its ramp.
const BAR_SHADE: u8 = 7;

/// One row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) label: Label,
    /// Shown as a bar behind it.
    pub(crate) level: Option<Level>,
}

impl Row {
    pub(crate) fn new(label: impl Into<Label>) -> Self {
        Self { label: label.into(), level: None }
    }
}

/// Where on the screen a menu is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// From the top.
    Top,
    /// Below a heading.
    Second,
    /// About this row of pixels.
    Around(i32),
}

/// The choice among some rows. Its owner keeps the rows, since they may change at any tick.
#[derive(Debug, Clone, Default)]
pub(crate) struct Menu {
    chosen: usize,
    /// The ticks for which it has been chosen.
    age: i32,
}

impl Menu {
    /// The box of the row at this place from the top of the screen.
    pub(crate) fn slot(place: usize) -> Rect {
        let (middle, top) = (Canvas::ORIGINAL.width() / 2, MARGIN + PITCH * place as i32);
        Rect::new(middle - HALF_WIDTH, top, middle + HALF_WIDTH, top + HEIGHT)
    }

    /// Moves among `count` rows, round at the ends, and gives the one that is chosen.
    pub(crate) fn update(&mut self, pressed: Pressed, count: usize) -> usize {
        let last = count.saturating_sub(1);
        let moved = self.chosen.min(last) as isize + pressed.down();
        self.age = if pressed.down() == 0 { self.age.wrapping_add(1) } else { 0 };
        self.chosen = moved.rem_euclid(last as isize + 1) as usize;
        self.chosen
    }

    pub(crate) fn draw(
        &self,
        surface: &mut Surface,
        skin: &Skin,
        plasma: &Plasma,
        place: Place,
        rows: &[Row],
    ) {
        let first_slot = usize::from(place == Place::Second);
        let shown =
            self.window(rows.len(), (Canvas::ORIGINAL.height() / PITCH) as usize - first_slot);
        let drop = match place {
            Place::Around(y) => (y - (PITCH * shown.len() as i32 + HEIGHT) / 2 - MARGIN).max(0),
            Place::Top | Place::Second => 0,
        };
        let area = |index: usize| Self::slot(first_slot + index - shown.start).moved(0, drop);
        for index in shown.clone() {
            let fire = (index == self.chosen.min(rows.len() - 1)).then_some(plasma);
            let (area, Row { label, level }) = (area(index), &rows[index]);
            draw_box(surface, skin, fire, area, *level);
            let shift = swing(skin.overflow(label, area), fire.map_or(0, |_| self.age));
            skin.write(&mut surface.clipped(area.inset(1)), area.moved(shift, 0), label);
        }
        if shown.start > 0 {
            draw_arrow(surface, skin, area(shown.start), -1);
        }
        if shown.end < rows.len() {
            draw_arrow(surface, skin, area(shown.end - 1), 1);
        }
    }

    /// The rows that are on the screen, with the chosen one near the middle.
    fn window(&self, count: usize, room: usize) -> Range<usize> {
        let first = self.chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
        first..count.min(first + room)
    }
}

fn draw_box(
    surface: &mut Surface,
    skin: &Skin,
    fire: Option<&Plasma>,
    area: Rect,
    level: Option<Level>,
) {
    let colours = skin.colours;
    let full = level.map(|level| Rect {
        right: area.left + (level.share() * (area.width() - 1) as f32) as i32,
        ..area
    });
    skin.framed(surface, area, |surface| match (fire, full) {
        (Some(plasma), None) => plasma.draw(surface, area, colours.chosen),
        (Some(plasma), Some(full)) => {
            surface.fill(area, colours.selected);
            plasma.draw(surface, full, colours.bar);
        }
        (None, _) => {
            skin.darken(surface, area, colours.menu_shade);
            let line = full.map(|full| Rect { top: full.bottom - 5, ..full });
            surface.fill(line.unwrap_or(Rect::EMPTY), colours.bar + BAR_SHADE);
        }
    });
}

/// How far from the middle a label is that goes to and fro, since it is too long for its row.
fn swing(overflow: i32, age: i32) -> i32 {
    let along = age.rem_euclid((2 * overflow).max(1));
    overflow / 2 - along.min(2 * overflow - along)
}

/// Beside a row, to say that there are more beyond it.
fn draw_arrow(surface: &mut Surface, skin: &Skin, row: Rect, direction: i32) {
    const SIZE: i32 = 10;
    let (x, y) = (row.right + 2 * SIZE, (row.top + row.bottom) / 2 + direction * SIZE / 2);
    for half in 0..SIZE {
        let y = y - direction * half;
        surface.fill(Rect::new(x - half, y, x + half, y), skin.colours.text);
    }
}
