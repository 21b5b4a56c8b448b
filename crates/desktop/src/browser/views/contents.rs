//! What a container holds, as thumbnails.

use std::sync::Arc;

use eframe::egui::{Align2, Context, Painter, Rect, Ui, vec2};
use vestige_asset::text::counted;

use super::{Made, Subject, View};
use crate::browser::item::Item;
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::{Tools, Wish, look};

const CELL: Shape = Shape::Cells(vec2(136.0, 162.0));
const CAPTION: f32 = 36.0;

struct Contents {
    container: Arc<Item>,
    list: List,
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    subject.item.inside();
    Ok(Box::new(Contents { container: subject.item.clone(), list: List::default() }))
}

impl View for Contents {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let Some(inside) = self.container.known_inside() else { return };
        look::remarks(ui, &inside.faults, &[]);
        ui.weak(counted(inside.items.len(), "thing"));
        let paint = |painter: &Painter, index: usize, area| {
            cell(painter, &inside.items[index], area, tools)
        };
        let deeds = self.list.show(ui, (Pane::View, CELL), inside.items.len(), paint);
        let clicked = deeds.moved_to.filter(|_| deeds.clicked_at.is_some());
        if let Some(index) = deeds.opened.or(clicked) {
            tools.wishes.push(Wish::Choose(inside.items[index].clone()));
            keys::focus(ui, Pane::Tree);
        }
    }
}

fn cell(painter: &Painter, item: &Arc<Item>, area: Rect, tools: &mut Tools) -> String {
    let (picture, caption) = area.shrink(5.0).split_top_bottom_at_y(area.bottom() - CAPTION);
    painter.rect_filled(picture, 4, look::WELL);
    tools.previews.paint(item, painter, picture.shrink(4.0), &tools.workers);
    let glance = item.known_glance();
    let colour = if glance.is_some_and(|it| it.is_damaged) { look::DAMAGE } else { look::INK };
    let below = glance.map_or("", |it| it.title.as_deref().unwrap_or(it.format));
    let below = if below == "unknown" { "" } else { below };
    for (words, colour, down) in [(item.name.as_str(), colour, 3.0), (below, look::FAINT, 18.0)] {
        let galley = look::fitted(painter, words, (look::SMALL, colour), (caption.width(), 1));
        let place =
            Align2::CENTER_TOP.anchor_size(caption.center_top() + vec2(0.0, down), galley.size());
        painter.galley(place.min, galley, colour);
    }
    format!("thumbnail of {}", item.name)
}
