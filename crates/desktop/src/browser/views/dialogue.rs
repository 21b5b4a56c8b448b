//! A bank of text beside another language's, with the voices of both.

use std::collections::HashMap;

use eframe::egui::{Align2, Button, Context, Painter, Panel, Rect, ScrollArea, TextEdit, Ui, vec2};
use vestige_asset::Sound;
use vestige_asset::text::fold;
use vestige_catalog::{Line, Thing, Translation};

use super::sounds::{self, Waveform};
use super::{Made, Subject, View, nothing_to_show};
use crate::browser::jobs::{Job, Lane};
use crate::browser::keys::Pane;
use crate::browser::list::{List, Shape};
use crate::browser::{Tools, Wish, deck, look};

const ROW: f32 = 44.0;
const ID_WIDTH: f32 = 52.0;

struct Lines {
    /// The first is the bank's own.
    translations: Vec<Translation>,
    /// For each, the place of the line that has an id.
    places: Vec<HashMap<u16, usize>>,
    sought: String,
    /// The places of the lines that have it.
    shown: Vec<usize>,
    list: List,
    fetching: Option<Job<Sound>>,
    waveform: Option<Waveform>,
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    let translations = subject.thing.dialogue().ok_or_else(nothing_to_show)?.translations;
    let places = |it: &Translation| {
        it.lines
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(place, line)| Some((line.id?, place)))
            .collect()
    };
    Ok(Box::new(Lines {
        places: translations.iter().map(places).collect(),
        shown: (0..translations[0].lines.len()).collect(),
        translations,
        sought: String::new(),
        list: List::default(),
        fetching: None,
        waveform: None,
    }))
}

impl View for Lines {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let columns = ui.horizontal(|ui| self.controls(ui, tools)).inner;
        if let Some(place) = self.list.cursor().and_then(|row| self.shown.get(row).copied()) {
            let panel =
                Panel::bottom("line").frame(look::inset()).resizable(true).default_size(210.0);
            panel.show(ui, |ui| self.detail(ui, place, &columns, tools));
        }
        let mut list = std::mem::take(&mut self.list);
        let deeds = list.show(
            ui,
            (Pane::View, Shape::rows(ROW)),
            self.shown.len(),
            |painter, row, area| self.paint_row(painter, self.shown[row], &columns, area),
        );
        self.list = list;
        if let Some(row) = deeds.opened.or(deeds.moved_to) {
            let spoken =
                |&column: &usize| Some(column).filter(|_| self.is_spoken(column, self.shown[row]));
            let column = columns.iter().find_map(spoken).unwrap_or(0);
            self.speak(column, self.shown[row], tools);
        }
    }
}

impl Lines {
    /// Line `place` of the bank itself, as translation `column` has it.
    fn line(&self, column: usize, place: usize) -> Option<&Line> {
        let own = &self.translations[0].lines[place];
        if column == 0 {
            return Some(own);
        }
        Some(&self.translations[column].lines[*self.places[column].get(&own.id?)?])
    }

    fn is_spoken(&self, column: usize, place: usize) -> bool {
        self.line(column, place).is_some_and(|line| line.voice.is_some())
    }

    /// Gives the translations to show.
    fn controls(&mut self, ui: &mut Ui, tools: &mut Tools) -> Vec<usize> {
        let all = &self.translations;
        if ui
            .add(TextEdit::singleline(&mut self.sought).hint_text("Find").desired_width(200.0))
            .changed()
        {
            let sought = fold(&self.sought);
            let has_it = |line: &Line| {
                fold(&line.text).contains(&sought)
                    || line.id.is_some_and(|id| id.to_string() == sought)
            };
            self.shown =
                (0..all[0].lines.len()).filter(|&place| has_it(&all[0].lines[place])).collect();
            self.list.point_at(None);
        }
        let mut beside =
            all.iter().position(|it| it.language == tools.habits.translation).unwrap_or(0);
        let name = |column: usize| if column == 0 { "Nothing" } else { all[column].language };
        if all.len() > 1
            && look::choice(ui, "Beside it", &mut beside, all.len(), |it| name(it).into())
        {
            tools.habits.translation = name(beside);
        }
        let spoken = all[0].lines.iter().filter(|line| line.voice.is_some()).count();
        ui.weak(format!("{} lines in {}, {spoken} spoken", all[0].lines.len(), all[0].language));
        if beside == 0 { vec![0] } else { vec![0, beside] }
    }

    fn paint_row(&self, painter: &Painter, place: usize, columns: &[usize], area: Rect) -> String {
        let own = &self.translations[0].lines[place];
        let id = own.id.map_or_else(|| format!("[{place}]"), |id| id.to_string());
        painter.text(
            area.left_center() + vec2(ID_WIDTH - 10.0, 0.0),
            Align2::RIGHT_CENTER,
            id,
            look::CODE,
            look::FAINT,
        );
        painter.hline(area.x_range(), area.bottom(), (1.0, look::RAISED));
        let width = (area.width() - ID_WIDTH) / columns.len() as f32;
        for (index, &column) in columns.iter().enumerate() {
            let start = area.left_center() + vec2(ID_WIDTH + width * index as f32, 0.0);
            if self.is_spoken(column, place) {
                painter.text(start, Align2::LEFT_CENTER, "▶", look::SMALL, look::COOL);
            }
            let (text, colour) = self
                .line(column, place)
                .map_or(("missing", look::DAMAGE), |it| (&it.text, look::INK));
            let galley = look::fitted(painter, text, (look::BODY, colour), (width - 34.0, 2));
            painter.galley(start + vec2(18.0, -galley.size().y / 2.0), galley, colour);
        }
        own.text.clone()
    }

    fn detail(&mut self, ui: &mut Ui, place: usize, columns: &[usize], tools: &mut Tools) {
        ui.horizontal_wrapped(|ui| {
            tools.deck.transport(ui);
            for column in 0..self.translations.len() {
                let name = format!("Hear {}", self.translations[column].language);
                if self.is_spoken(column, place) && ui.button(name).clicked() {
                    self.speak(column, place, tools);
                }
            }
            let voice = columns.iter().find_map(|&column| self.line(column, place)?.voice.as_ref());
            if ui.add_enabled(voice.is_some(), Button::new("Go to the recording")).clicked() {
                tools.wishes.extend(voice.map(|voice| Wish::Open(voice.path().into())));
            }
        });
        match self.fetching.as_mut().and_then(Job::get) {
            Some(Ok(sound)) => {
                let waveform = self.waveform.get_or_insert_with(|| {
                    tools.deck.load(vec![sound.clone()], deck::seconds(sound));
                    Waveform::new(sound, &tools.workers)
                });
                waveform.show(
                    ui,
                    vec2(ui.available_width(), 56.0),
                    Pane::Aside(0),
                    &mut tools.deck,
                );
            }
            Some(Err(error)) => look::trouble(ui, error),
            None => {}
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for line in columns.iter().filter_map(|&column| self.line(column, place)) {
                ui.label(line.text.replace(vestige_asset::text::is_control, "\n"));
            }
        });
    }

    fn speak(&mut self, column: usize, place: usize, tools: &mut Tools) {
        tools.deck.clear();
        let (voice, band) =
            (self.line(column, place).and_then(|it| it.voice.clone()), tools.band.clone());
        self.waveform = None;
        self.fetching = voice.map(|voice| {
            let work = move |_| Ok(sounds::fetch(&Thing::examine(&voice, None), 0, &band)?.0);
            tools.workers.start(Lane::Front, work)
        });
    }
}
