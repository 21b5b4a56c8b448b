//! Bytes, a page at a time.

use eframe::egui::{Button, Context, Key, Painter, Rect, TextEdit, Ui, Vec2, vec2};
use vestige_asset::{Source, text};

use super::{Made, Subject, View, nothing_to_show};
use crate::browser::jobs::{Job, Lane};
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::{Tools, look};

const ACROSS: usize = 16;
const PAGE: u64 = 256 << 10;
const ROWS: Shape = Shape::Rows(vec2(650.0, 18.0));

struct Hex {
    bytes: Source,
    /// The offset that the user has typed.
    typed: String,
    page: u64,
    /// The page that is being read, and its bytes.
    reading: Option<(u64, Job<Vec<u8>>)>,
    list: List,
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    let bytes = subject.thing.bytes.clone().ok_or_else(nothing_to_show)?;
    Ok(Box::new(Hex { bytes, typed: String::new(), page: 0, reading: None, list: List::default() }))
}

impl View for Hex {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        ui.horizontal(|ui| self.controls(ui));
        let start = self.page * PAGE;
        self.reading.take_if(|(page, _)| *page != self.page);
        let (_, job) = self.reading.get_or_insert_with(|| {
            let part = self.bytes.clamp(start, PAGE);
            (self.page, tools.workers.start(Lane::Front, move |_| Ok(part.all()?.into_owned())))
        });
        let Some(bytes) = look::awaited(ui, job) else { return };
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 4, look::WELL);
        self.list.show(
            ui,
            (Pane::View, ROWS),
            bytes.len().div_ceil(ACROSS),
            |painter, row, area| {
                let own = bytes.chunks(ACROSS).nth(row).unwrap_or_default();
                paint_row(painter, area, start + (row * ACROSS) as u64, own)
            },
        );
    }
}

impl Hex {
    fn controls(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.typed).hint_text("Go to 4096 or 0x1000");
        if ui.add(field.desired_width(170.0)).changed()
            && let Some(offset) = parse(&self.typed).filter(|&offset| offset < self.bytes.len())
        {
            self.page = offset / PAGE;
            self.list.point_at(Some((offset % PAGE) as usize / ACROSS));
        }
        let pages = self.bytes.len().div_ceil(PAGE);
        if pages > 1 {
            let mut step = keys::balance(ui, Key::Comma, Key::Period) as i64;
            step -= i64::from(ui.add_enabled(self.page > 0, Button::new("‹")).clicked());
            ui.label(format!("Page {} of {pages}", self.page + 1));
            step += i64::from(ui.add_enabled(self.page + 1 < pages, Button::new("›")).clicked());
            if step != 0 {
                self.page = self.page.saturating_add_signed(step).min(pages - 1);
                self.list.point_at(Some(0));
            }
        }
        ui.weak(text::counted(self.bytes.len() as usize, "byte"));
    }
}

/// Errors give offsets in decimal, and documents of formats in hexadecimal.
fn parse(typed: &str) -> Option<u64> {
    let typed = typed.trim();
    typed.strip_prefix("0x").map_or_else(|| typed.parse(), |hex| u64::from_str_radix(hex, 16)).ok()
}

fn paint_row(painter: &Painter, area: Rect, offset: u64, bytes: &[u8]) -> String {
    let group = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x} ")).collect::<String>();
    let digits = bytes.chunks(4).map(group).collect::<Vec<_>>().join(" ");
    let letter =
        |&byte: &u8| if byte == b' ' || byte.is_ascii_graphic() { byte.into() } else { '·' };
    let letters: String = bytes.iter().map(letter).collect();
    let columns = [
        (format!("{offset:08x} "), look::FAINT),
        (format!("{digits:51}"), look::INK),
        (letters, look::COOL),
    ];
    let write = |area, (words, colour): &(String, _)| {
        look::write(painter, area, words, (look::CODE, *colour))
    };
    columns.iter().fold(area.shrink2(Vec2::X * 8.0), write);
    format!("{offset:08x} {}", digits.trim_end())
}
