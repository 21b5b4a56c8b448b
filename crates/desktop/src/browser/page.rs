//! The right side: what is chosen, its damage, and its views.

use std::sync::Arc;

use eframe::egui::text_selection::LabelSelectionState;
use eframe::egui::{Align, Button, Event, Key, Label, Layout, Modifiers, RichText, Ui};
use vestige_asset::{Error, text};
use vestige_catalog::Thing;
use vestige_convert::Mode;

use super::export::{self, Shipment};
use super::item::Item;
use super::jobs::{Errand, Job, Lane};
use super::views::{self, Subject, Tab, View};
use super::{Tools, Wish, keys, look, paths};

const TAB_KEYS: [Key; 9] = {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

pub(super) struct Page {
    pub(super) item: Arc<Item>,
    examined: Job<Examined>,
    /// The place of its tab, and the view.
    view: Option<(usize, Job<Box<dyn View>>)>,
    is_ready: bool,
}

struct Examined {
    subject: Subject,
    summary: String,
    faults: Vec<Error>,
    tabs: Vec<&'static Tab>,
    modes: Vec<Mode>,
}

impl Page {
    pub(super) fn new(item: Arc<Item>, tools: &mut Tools) -> Self {
        tools.deck.clear();
        let own = item.clone();
        let examined = tools.workers.start(Lane::Front, move |_| {
            let thing = Arc::new(own.examine()?);
            let foreign = thing.document.as_ref().and_then(|_| thing.refusal());
            Ok(Examined {
                summary: summary(&thing),
                faults: thing.faults.iter().cloned().chain(foreign).collect(),
                tabs: views::tabs(&thing),
                modes: export::modes(&thing),
                subject: Subject { item: own, thing },
            })
        });
        Self { item, examined, view: None, is_ready: false }
    }

    pub(super) fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// The thing in the colours that it is shown in.
    pub(super) fn as_seen(&mut self) -> Option<Shipment> {
        let Examined { subject, modes, .. } = self.examined.value()?;
        let mut thing = Thing::clone(&subject.thing);
        let view = self.view.as_mut().and_then(|(_, view)| view.value());
        let (palette, snapshot) =
            view.map_or((None, None), |view| (view.palette(), view.snapshot()));
        if let Some(palette) = palette {
            thing.recolour(&palette);
        }
        Some(Shipment { thing, modes: modes.clone(), snapshot })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        self.heading(ui, tools);
        let Some(examined) = look::awaited(ui, &mut self.examined) else { return };
        let current = self.view.as_ref().map(|(place, _)| *place);
        let chosen = tab_row(ui, examined, current, tools);
        look::remarks(ui, &examined.faults, examined.subject.thing.notes());
        if current != Some(chosen) {
            let (make, subject) = (examined.tabs[chosen].make, examined.subject.clone());
            tools.deck.clear();
            let work = move |errand: Errand| make(&subject, &errand.context);
            self.view = Some((chosen, tools.workers.start(Lane::Front, work)));
        }
        let view = self.view.as_mut().and_then(|(_, job)| look::awaited(ui, job));
        self.is_ready = view.is_some();
        if let Some(view) = view {
            ui.push_id((self.item.id, chosen), |ui| view.show(ui, tools));
        }
    }

    fn heading(&self, ui: &mut Ui, tools: &mut Tools) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let export = ui.button("Export…").on_hover_text("Ctrl+E");
                if export.clicked() || keys::chord(ui, Modifiers::COMMAND, Key::E) {
                    tools.wishes.push(Wish::Export);
                }
                if ui.button("Copy path").on_hover_text("Ctrl+C").clicked() || is_copied(ui) {
                    let path = paths::quoted(&self.item.path);
                    tools.wishes.push(Wish::Tell(Ok(format!("Copied {}", look::tame(&path)))));
                    ui.copy_text(path);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let caption = RichText::new(look::tame(&self.item.caption())).heading();
                    ui.add(Label::new(caption).truncate());
                });
            });
        });
    }
}

/// Gives the tab to show. One that the user has picked is kept for the next thing of its format.
fn tab_row(ui: &mut Ui, examined: &Examined, current: Option<usize>, tools: &mut Tools) -> usize {
    let (tabs, format) = (&examined.tabs, examined.subject.thing.format_id());
    let habit = tabs.iter().position(|tab| tools.habits.tabs.get(format) == Some(&tab.name));
    let mut chosen = current.or(habit).unwrap_or(0);
    ui.horizontal(|ui| {
        for (place, (tab, key)) in tabs.iter().zip(TAB_KEYS).enumerate() {
            if ui.add(Button::selectable(place == chosen, tab.name)).clicked()
                || keys::pressed(ui, key)
            {
                chosen = place;
                tools.habits.tabs.insert(format, tab.name);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(&examined.summary).weak()).truncate());
        });
    });
    ui.separator();
    chosen
}

fn summary(thing: &Thing) -> String {
    let format = thing.format.map_or(thing.format_id(), |format| format.name).to_owned();
    let packing = thing.packing.iter().map(|layer| format!("in {}", layer.format.id));
    let date = thing.node.recorded_date().map(|date| date.to_string().chars().take(10).collect());
    let facts = [format].into_iter().chain(packing).chain(thing.node.size().map(text::size));
    facts.chain(date).collect::<Vec<_>>().join("  ·  ")
}

/// Whether Ctrl+C was pressed where it cannot mean a selection of text.
fn is_copied(ui: &Ui) -> bool {
    let is_selected = ui.with_plugin(|labels: &mut LabelSelectionState| labels.has_selection());
    let is_free = !ui.text_edit_focused() && is_selected != Some(true);
    is_free && ui.input(|input| input.events.contains(&Event::Copy))
}
