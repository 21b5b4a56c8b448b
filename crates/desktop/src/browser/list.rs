//! Rows or cells in any number, of which only those on the screen cost anything.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Key, Painter, Pos2, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2};
use eframe::egui::{WidgetInfo, vec2};

use super::keys::{self, Pane};
use super::look;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// Of this height, and at least this width.
    Rows(Vec2),
    /// As many across as fit.
    Cells(Vec2),
}

impl Shape {
    pub(super) const fn rows(height: f32) -> Self {
        Self::Rows(vec2(0.0, height))
    }
}

/// Where the cursor is. The whole list is one stop for the Tab key.
#[derive(Default)]
pub(super) struct List {
    cursor: Option<usize>,
    must_reveal: bool,
}

/// What the user has done in one frame.
#[derive(Default)]
pub(super) struct Deeds {
    pub(super) has_focus: bool,
    /// Where the cursor has been put, by a key or a click.
    pub(super) moved_to: Option<usize>,
    /// By Enter or a double click.
    pub(super) opened: Option<usize>,
    /// How far from the left of its cell a click was.
    pub(super) clicked_at: Option<f32>,
}

impl List {
    pub(super) fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    /// Puts the cursor, and scrolls to it if it has moved.
    pub(super) fn point_at(&mut self, cursor: Option<usize>) {
        self.must_reveal |= self.cursor != cursor;
        self.cursor = cursor;
    }

    /// Fills what is left of `ui`. `paint` draws one cell, and gives what a screen reader calls it.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (pane, shape): (Pane, Shape),
        count: usize,
        mut paint: impl FnMut(&Painter, usize, Rect) -> String,
    ) -> Deeds {
        let room = ui.available_rect_before_wrap();
        let whole = ui.interact(room, pane.id(), Sense::focusable_noninteractive());
        whole.widget_info(|| WidgetInfo::labeled(Role::List, true, format!("{pane:?}")));
        let grid = Grid::new(shape, room.width());
        let mut deeds = Deeds { has_focus: keys::hold_arrows(ui, &whole), ..Deeds::default() };
        self.cursor = self.cursor.filter(|&cursor| cursor < count);
        if deeds.has_focus && count > 0 {
            deeds.moved_to = self.steer(ui, &grid, room.height(), count);
            self.point_at(deeds.moved_to.or(self.cursor));
            deeds.opened = self.cursor.filter(|_| keys::pressed(ui, Key::Enter));
        }
        let area = ScrollArea::new([grid.cell.x > room.width(), true]).id_salt(pane);
        area.auto_shrink(false).show_viewport(ui, |ui, seen| {
            let corner = ui.max_rect().min;
            ui.set_min_size(grid.cell * vec2(1.0, count.div_ceil(grid.across) as f32));
            if let Some(cursor) = self.cursor.filter(|_| std::mem::take(&mut self.must_reveal)) {
                // A row or two beyond it stay in sight.
                let margin = (2.0 * grid.cell.y).min((room.height() - grid.cell.y) / 3.0).max(0.0);
                let rows = grid.place(corner, cursor).y_range().expand(margin);
                let rows = Rect::from_x_y_ranges(room.shrink(24.0).x_range(), rows);
                ui.scroll_to_rect_animation(rows, None, ScrollAnimation::none());
            }
            let first = (seen.top() / grid.cell.y) as usize * grid.across;
            let end = (seen.bottom() / grid.cell.y).ceil() as usize * grid.across;
            for index in first..end.min(count) {
                self.cell(ui, (pane, index), grid.place(corner, index), &mut deeds, &mut paint);
            }
        });
        deeds
    }

    fn cell(
        &mut self,
        ui: &Ui,
        (pane, index): (Pane, usize),
        place: Rect,
        deeds: &mut Deeds,
        paint: &mut impl FnMut(&Painter, usize, Rect) -> String,
    ) {
        let response = ui.interact(place, pane.id().with(index), Sense::CLICK);
        if response.clicked() {
            keys::focus(ui, pane);
            (self.cursor, deeds.moved_to) = (Some(index), Some(index));
            deeds.clicked_at = response.interact_pointer_pos().map(|at| at.x - place.left());
            deeds.opened = response.double_clicked().then_some(index);
        }
        let (painter, is_current) = (ui.painter(), self.cursor == Some(index));
        if is_current || response.hovered() {
            painter.rect_filled(place, 4, if is_current { look::CHOSEN } else { look::RAISED });
        }
        if deeds.has_focus && self.cursor.unwrap_or(0) == index {
            painter.rect_stroke(place, 4, (1.0, look::ACCENT), StrokeKind::Inside);
        }
        let name = paint(painter, index, place);
        response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_current, &name));
    }

    fn steer(&self, ui: &Ui, grid: &Grid, height: f32, count: usize) -> Option<usize> {
        let page = ((height / grid.cell.y) as isize - 1).max(1);
        let down = keys::balance(ui, Key::ArrowUp, Key::ArrowDown)
            + page * keys::balance(ui, Key::PageUp, Key::PageDown);
        let sideways = grid.has_cells.then(|| keys::balance(ui, Key::ArrowLeft, Key::ArrowRight));
        let step = down * grid.across as isize + sideways.unwrap_or(0);
        match keys::balance(ui, Key::Home, Key::End) {
            ..0 => Some(0),
            1.. => Some(count - 1),
            0 if step == 0 => None,
            0 => Some(self.cursor.map_or(0, |at| at.saturating_add_signed(step).min(count - 1))),
        }
    }
}

struct Grid {
    cell: Vec2,
    across: usize,
    has_cells: bool,
}

impl Grid {
    fn new(shape: Shape, width: f32) -> Self {
        match shape {
            Shape::Rows(least) => {
                Self { cell: least.max(vec2(width, 0.0)), across: 1, has_cells: false }
            }
            Shape::Cells(least) => {
                let across = (width / least.x).floor().max(1.0);
                let cell = vec2((width / across).floor(), least.y);
                Self { cell, across: across as usize, has_cells: true }
            }
        }
    }

    fn place(&self, corner: Pos2, index: usize) -> Rect {
        let steps = vec2((index % self.across) as f32, (index / self.across) as f32);
        Rect::from_min_size(corner + steps * self.cell, self.cell)
    }
}
