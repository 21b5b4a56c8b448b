//! A model that can be turned, with its animations.

mod film;
mod pose;
mod studio;

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use eframe::egui::{ColorImage, Context, Panel, PointerButton, Slider, Ui, Vec2};
use studio::{Stance, Studio};
use vestige_asset::model::Clip;
use vestige_asset::{Error, Model, Modelled};

use super::{Made, Subject, View, nothing_to_show};
use crate::browser::canvas::Handling;
use crate::browser::jobs::{Errand, Job, Lane};
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::poster::Poster;
use crate::browser::{Tools, look};

/// No picture is drawn with more pixels. It is stretched over the rest.
const MOST_PIXELS: f32 = 1.2e6;
/// Radians for each point that the mouse is dragged.
const TURNING: f32 = 0.008;
/// More parts than this are a landscape, and not a choice of models.
const MOST_PARTS: usize = 200;

struct Turntable {
    studio: Arc<Studio>,
    faults: Vec<Error>,
    notes: Vec<String>,
    stance: Stance,
    /// What was last asked of the studio, and what that has last given.
    asked: Option<Stance>,
    drawing: Option<Job<Poster>>,
    poster: Option<Poster>,
    /// Its first row is the pose at rest.
    clips: List,
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    let Modelled { model, notes, faults } = subject.thing.model().ok_or_else(nothing_to_show)??;

    Ok(Box::new(Turntable {
        stance: first_stance(&model),
        studio: Arc::new(Studio::new(model)),
        faults,
        notes,
        asked: None,
        drawing: None,
        poster: None,
        clips: List::default(),
    }))
}

pub(in crate::browser) fn portrait(model: Model, side: usize) -> ColorImage {
    let stance = Stance { size: [side; 2], ..first_stance(&model) };
    Studio::new(model).draw(&stance)
}

/// Parts that all stand on one spot would hide each other, so the first is shown alone.
fn first_stance(model: &Model) -> Stance {
    let is_heap = model.parts.windows(2).all(|pair| pair[0].placement == pair[1].placement);
    let is_choice = (2..=MOST_PARTS).contains(&model.parts.len()) && model.textures.is_empty();
    Stance { part: (is_heap && is_choice).then_some(0), ..Stance::USUAL }
}

fn length(clip: &Clip) -> f64 {
    clip.keys.last().map_or(0.0, |key| key.seconds.into())
}

impl View for Turntable {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        look::remarks(ui, &self.faults, &self.notes);
        if !self.studio.model.clips.is_empty() {
            let panel = Panel::right("clips").default_size(250.0).show_separator_line(false);
            panel.frame(look::inset()).show(ui, |ui| self.choose_clip(ui, tools));
        }
        let panel = Panel::bottom("controls").frame(look::inset()).show_separator_line(false);
        panel.show(ui, |ui| ui.horizontal_wrapped(|ui| self.controls(ui, tools)));
        let handling = Handling::of(ui, "model");
        self.handle(ui, &handling);
        self.redraw(tools);
        self.poster.iter().for_each(|it| it.paint(&handling.painter, handling.response.rect));
    }
}

impl Turntable {
    fn choose_clip(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let (clips, before) = (&self.studio.model.clips, self.clips.cursor());
        // A lone animation is what the user has come for.
        let mut chosen = before.unwrap_or(usize::from(clips.len() == 1));
        keys::step(ui, &mut chosen, clips.len() + 1);
        self.clips.point_at(Some(chosen));
        ui.weak("Animations");
        self.clips.show(
            ui,
            (Pane::Aside(0), Shape::rows(22.0)),
            clips.len() + 1,
            |painter, row, area| {
                let name = row.checked_sub(1).map_or("At rest", |clip| &clips[clip].name);
                look::write(painter, area.shrink2(Vec2::X * 6.0), name, (look::BODY, look::INK));
                name.to_owned()
            },
        );
        let clip = self.clips.cursor().and_then(|row| row.checked_sub(1));
        if self.clips.cursor() != before {
            tools.deck.load_loop(clip.map_or(0.0, |clip| length(&clips[clip])));
        }
        self.stance.moment = clip.map(|clip| (clip, tools.deck.position() as f32));
    }

    fn controls(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let Model { parts, clips, .. } = &self.studio.model;
        if let Some((clip, _)) = self.stance.moment {
            tools.deck.transport(ui);
            let mut position = tools.deck.position();
            let slider = Slider::new(&mut position, 0.0..=length(&clips[clip])).show_value(false);
            if ui.add(slider).accessible_name("Time").changed() {
                tools.deck.pause();
                tools.deck.seek(position);
            }
        }
        if (2..=MOST_PARTS).contains(&parts.len()) {
            let mut chosen = self.stance.part.map_or(0, |part| part + 1);
            let name =
                |row: usize| row.checked_sub(1).map_or("All".into(), |it| parts[it].name.clone());
            look::choice(ui, "Part", &mut chosen, parts.len() + 1, name);
            keys::step(ui, &mut chosen, parts.len() + 1);
            self.stance.part = chosen.checked_sub(1);
        }
        ui.checkbox(&mut self.stance.shows_edges, "Edges");
        ui.weak("Drag to turn; with Shift, to move");
    }

    fn handle(&mut self, ui: &Ui, handling: &Handling) {
        let (stance, area) = (&mut self.stance, handling.response.rect.size());
        let density = ui.pixels_per_point().min((MOST_PIXELS / (area.x * area.y)).sqrt());
        stance.size = [area.x, area.y].map(|side| (side * density).max(1.0) as usize);
        stance.zoom = (stance.zoom * handling.zoom).clamp(0.2, 100.0);
        if ui.input(|input| input.modifiers.shift)
            || handling.response.dragged_by(PointerButton::Secondary)
        {
            stance.shift += handling.drag * density / stance.scale();
        } else {
            stance.turn += handling.drag * TURNING;
            stance.turn.y = stance.turn.y.clamp(-FRAC_PI_2, FRAC_PI_2);
        }
        if handling.is_reset {
            let Stance { turn, zoom, shift, .. } = Stance::USUAL;
            *stance = Stance { turn, zoom, shift, ..*stance };
        }
    }

    /// One picture at a time, and always of the latest stance.
    fn redraw(&mut self, tools: &Tools) {
        match Job::finish(&mut self.drawing) {
            Some(Ok(poster)) => self.poster = Some(poster),
            Some(Err(fault)) => self.faults = vec![fault],
            None => {}
        }
        if self.drawing.is_none() && self.asked.replace(self.stance) != Some(self.stance) {
            let (studio, stance) = (self.studio.clone(), self.stance);
            let work = move |errand: Errand| Ok(Poster::new(&errand.context, studio.draw(&stance)));
            self.drawing = Some(tools.workers.start(Lane::Front, work));
        }
    }
}
