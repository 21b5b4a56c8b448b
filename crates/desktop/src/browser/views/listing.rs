//! Lines of text, such as a script, with a search.

use eframe::egui::text::LayoutJob;
use eframe::egui::vec2;
use eframe::egui::{
    Align2, Color32, Context, Key, Modifiers, Painter, Rect, TextEdit, TextFormat, Ui,
};
use vestige_asset::text::fold;

use super::{Made, Subject, View, nothing_to_show};
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::{Tools, look};

const ROW: f32 = 18.0;
/// A longer line goes on in the next row.
const LONGEST_ROW: usize = 240;
const TAB: &str = "    ";

pub(super) struct Listing {
    whole: String,
    /// Each with the number of the line that it starts, if it starts one.
    rows: Vec<(Option<usize>, String)>,
    /// In letters.
    width: usize,
    sought: String,
    list: List,
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    Ok(Box::new(Listing::new(&subject.thing.text().ok_or_else(nothing_to_show)?)))
}

impl View for Listing {
    fn show(&mut self, ui: &mut Ui, _: &mut Tools) {
        self.show_in(ui, Pane::View);
    }
}

impl Listing {
    pub(super) fn new(text: &str) -> Self {
        let mut rows = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let letters: Vec<char> = line.replace('\t', TAB).chars().collect();
            let mut pieces = letters.chunks(LONGEST_ROW).map(String::from_iter);
            rows.push((Some(number), pieces.next().unwrap_or_default()));
            rows.extend(pieces.map(|piece| (None, piece)));
        }
        let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        Self { whole: text.to_owned(), rows, width, sought: String::new(), list: List::default() }
    }

    pub(super) fn show_in(&mut self, ui: &mut Ui, pane: Pane) {
        ui.horizontal(|ui| {
            let field = ui
                .add(TextEdit::singleline(&mut self.sought).hint_text("Find").desired_width(170.0));
            let is_again = field.lost_focus() && keys::chord(ui, Modifiers::NONE, Key::Enter);
            if field.changed() || is_again {
                self.find(usize::from(is_again));
                field.request_focus();
            }
            if ui.button("Copy text").clicked() {
                ui.copy_text(self.whole.clone());
            }
        });
        let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&look::CODE, '0'));
        let margin = (self.rows.len().max(1).ilog10() + 2) as f32 * letter;
        let shape = Shape::Rows(vec2(margin + (self.width + 3) as f32 * letter, ROW));
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 4, look::WELL);
        self.list.show(ui, (pane, shape), self.rows.len(), |painter, index, area| {
            let (number, text) = &self.rows[index];
            let area = area.with_min_x(area.left() + margin);
            if let Some(number) = number {
                painter.text(
                    area.left_center(),
                    Align2::RIGHT_CENTER,
                    number,
                    look::CODE,
                    Color32::from_gray(96),
                );
            }
            paint_row(painter, area.with_min_x(area.left() + letter), text);
            text.trim().to_owned()
        });
    }

    /// Goes to the next row that has what is sought, so many rows on at least.
    fn find(&mut self, skipped: usize) {
        let (sought, count) = (fold(&self.sought), self.rows.len());
        let start = self.list.cursor().map_or(0, |cursor| cursor + skipped);
        let mut order = (start..start + count).map(|row| row % count);
        self.list.point_at(order.find(|&row| fold(&self.rows[row].1).contains(&sought)));
    }
}

/// Numbers stand out, and comments stand back.
fn paint_row(painter: &Painter, area: Rect, text: &str) {
    let (mut job, text) = (LayoutJob::default(), look::tame(text));
    let is_comment = text.trim_start().starts_with('#');
    for word in text.split_inclusive(' ') {
        let colour = match word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) {
            _ if is_comment => look::FAINT,
            true => look::COOL,
            false => look::INK,
        };
        job.append(word, 0.0, TextFormat::simple(look::CODE, colour));
    }
    let galley = painter.layout_job(job);
    painter.galley(
        Align2::LEFT_CENTER.anchor_size(area.left_center(), galley.size()).min,
        galley,
        look::INK,
    );
}
