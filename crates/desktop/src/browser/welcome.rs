//! What is shown while nothing is open.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Button, Grid, RichText, ScrollArea, Ui, vec2};

use super::jobs::{Job, Lane, Workers};
use super::{BrowserHost, Tools, Wish, keys, look};

const WIDTH: f32 = 620.0;

pub(super) struct Welcome(Job<Vec<(String, PathBuf)>>);

impl Welcome {
    pub(super) fn new(workers: &Workers, host: Arc<dyn BrowserHost>) -> Self {
        Self(workers.start(Lane::Alone, move |_| Ok(host.suggestions())))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let margin = ((ui.available_width() - WIDTH) / 2.0).max(0.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(margin);
                ui.vertical(|ui| self.column(ui, tools));
            });
        });
    }

    fn column(&mut self, ui: &mut Ui, tools: &mut Tools) {
        ui.add_space(32.0);
        ui.label(RichText::new("vestige").size(36.0).color(look::ACCENT));
        ui.label("Drop a disc image, a floppy, an archive or a game's folder on this window.");
        ui.add_space(12.0);
        for (name, path) in self.0.value().into_iter().flatten() {
            let place = RichText::new(path.to_string_lossy()).color(look::FAINT);
            let button = Button::new(name.as_str()).right_text(place).min_size(vec2(WIDTH, 32.0));
            if ui.add(button).clicked() {
                tools.wishes.push(Wish::Open(path.clone()));
            }
        }
        ui.add_space(20.0);
        shortcuts(ui);
    }
}

pub(super) fn shortcuts(ui: &mut Ui) {
    Grid::new("shortcuts").spacing(vec2(24.0, 2.0)).show(ui, |ui| {
        for (keys, effect) in keys::SHORTCUTS {
            ui.label(RichText::new(keys).font(look::CODE));
            ui.weak(effect);
            ui.end_row();
        }
    });
}
