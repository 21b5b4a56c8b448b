//! Everything that is known of a thing, as a tree of named values. A save has its picture beside.

use std::collections::HashSet;

use eframe::egui::{Align2, Context, Key, Painter, Panel, Rect, Ui, vec2};
use vestige_asset::Fields;
use vestige_catalog::Kind;
use vestige_convert::{describe, describe_in_full, json_text};

use super::{Made, Sheet, Subject, View};
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::poster::Poster;
use crate::browser::{Tools, look};

const ROW: f32 = 21.0;
const INDENT: f32 = 16.0;
const NAME_WIDTH: f32 = 250.0;
/// A value that is closed is summed up in about so many letters.
const SUMMARY: usize = 140;
const PICTURE_WIDTH: f32 = 332.0;

struct Outline {
    fields: Fields,
    /// JSON pointers, here and in `rows`.
    open: HashSet<String>,
    rows: Vec<String>,
    list: List,
    picture: Option<Poster>,
}

pub(super) fn make(Subject { thing, .. }: &Subject, context: &Context) -> Made {
    let mut fields = describe_in_full(thing);
    for (key, value) in describe(thing, thing.node.path()).as_object().into_iter().flatten() {
        if fields.get(key).is_none() {
            fields[key] = value.clone();
        }
    }
    let sheet = (Kind::of(thing) == Kind::Save).then(|| Sheet::of(thing).ok()).flatten();
    let picture = sheet.map(|sheet| Poster::new(context, sheet.in_colour(None)));
    let (open, rows, list) = Default::default();
    let mut outline = Outline { fields, open, rows, list, picture };
    outline.lay_out();
    Ok(Box::new(outline))
}

impl View for Outline {
    fn show(&mut self, ui: &mut Ui, _: &mut Tools) {
        if let Some(picture) = &self.picture {
            let panel = Panel::right("picture").exact_size(PICTURE_WIDTH).resizable(false);
            panel.frame(look::inset()).show_separator_line(false).show(ui, |ui| {
                let (_, area) = ui
                    .allocate_space(picture.size * ui.available_width() / picture.size.x.max(1.0));
                picture.paint(ui.painter(), area);
            });
        }
        if ui.button("Copy as JSON").on_hover_text("The chosen value, or else all").clicked() {
            let pointer = self.list.cursor().map_or("", |row| &self.rows[row]);
            ui.copy_text(self.fields.pointer(pointer).map(json_text).unwrap_or_default());
        }
        let deeds = self.list.show(
            ui,
            (Pane::View, Shape::rows(ROW)),
            self.rows.len(),
            |painter, row, area| {
                let pointer = &self.rows[row];
                let value = self.fields.pointer(pointer).unwrap_or(&Fields::Null);
                paint_row(painter, area, pointer, value, self.open.contains(pointer))
            },
        );
        let Some(pointer) = self.list.cursor().map(|row| self.rows[row].clone()) else { return };
        let turning = if self.open.contains(&pointer) { Key::ArrowLeft } else { Key::ArrowRight };
        let is_keyed = deeds.has_focus && keys::pressed(ui, turning);
        if deeds.clicked_at.is_some() || deeds.opened.is_some() || is_keyed {
            if !self.open.remove(&pointer) {
                self.open.insert(pointer);
            }
            self.lay_out();
            ui.request_repaint();
        }
    }
}

impl Outline {
    fn lay_out(&mut self) {
        self.rows.clear();
        add_rows(&self.fields, "", &self.open, &mut self.rows);
    }
}

/// What is inside a value, each with its key or its index.
fn members(value: &Fields) -> impl Iterator<Item = (String, &Fields)> {
    let keyed = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
    keyed.chain(
        value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (at.to_string(), it)),
    )
}

fn add_rows(value: &Fields, above: &str, open: &HashSet<String>, rows: &mut Vec<String>) {
    for (key, member) in members(value) {
        let pointer = format!("{above}/{}", key.replace('~', "~0").replace('/', "~1"));
        rows.push(pointer.clone());
        if open.contains(&pointer) {
            add_rows(member, &pointer, open, rows);
        }
    }
}

fn paint_row(
    painter: &Painter,
    area: Rect,
    pointer: &str,
    value: &Fields,
    is_open: bool,
) -> String {
    let name = pointer.rsplit('/').next().unwrap_or_default().replace("~1", "/").replace("~0", "~");
    let (left, right) = area.split_left_right_at_x(area.left() + NAME_WIDTH);
    let left = left.with_min_x(left.left() + pointer.matches('/').count() as f32 * INDENT + 2.0);
    let has_members = members(value).next().is_some();
    if has_members {
        let (place, arrow) = (left.left_center() - vec2(8.0, 0.0), if is_open { "▾" } else { "▸" });
        painter.text(place, Align2::CENTER_CENTER, arrow, look::CODE, look::FAINT);
    }
    let mut summary = value.as_array().map_or(String::new(), |all| format!("({}) ", all.len()));
    sum_up(value, &mut summary);
    let colour = match value {
        _ if has_members => look::FAINT,
        Fields::String(_) => look::ACCENT,
        _ => look::COOL,
    };
    look::write(painter, left, &name, (look::BODY, look::INK));
    look::write(painter, right, &summary, (look::CODE, colour));
    format!("{name}: {summary}")
}

/// Costs no more for a long table than for a short one.
fn sum_up(value: &Fields, summary: &mut String) {
    match value {
        Fields::String(text) => summary.push_str(&look::tame(text)),
        Fields::Array(_) | Fields::Object(_) => {
            for (index, (key, member)) in members(value).enumerate() {
                if summary.len() > SUMMARY {
                    return summary.push('…');
                }
                summary.push_str(if index > 0 { ", " } else { "" });
                summary.extend(value.is_object().then(|| format!("{key} ")));
                let is_nested = member.is_array() || member.is_object();
                summary.extend(is_nested.then_some('['));
                sum_up(member, summary);
                summary.extend(is_nested.then_some(']'));
            }
        }
        scalar => summary.push_str(&scalar.to_string()),
    }
}
