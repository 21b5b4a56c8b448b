//! A whole room or island, with what its scenes put there.

mod marks;

use eframe::egui::{Button, Context, Frame, Key, Panel, Pos2, RichText, Ui, Vec2};
use vestige_asset::{Error, Image, Pixels};
use vestige_catalog::{Mark, Marked, Site, Staging};

use super::listing::Listing;
use super::{Made, Subject, View, nothing_to_show};
use crate::browser::canvas::{Canvas, Lens};
use crate::browser::keys::{self, Pane};
use crate::browser::list::{List, Shape};
use crate::browser::poster::{self, Poster};
use crate::browser::{Tools, Wish, look};

const KINDS: [(Marked, &str); 3] =
    [(Marked::Actor, "Actors"), (Marked::Zone, "Zones"), (Marked::Point, "Points")];
/// Pixels around a scene's marks, when they are what is fitted.
const MARGIN: f32 = 96.0;

/// The place of a scene among the site's, and of a mark among that scene's.
type Spot = (usize, usize);

struct Map {
    image: Option<Image>,
    poster: Option<Poster>,
    size: Vec2,
    faults: Vec<Error>,
    notes: Vec<String>,
    scenes: Vec<Staging>,
    scene: usize,
    /// The marks of that scene.
    list: List,
    listing: Option<(Spot, Listing)>,
    canvas: Canvas,
}

pub(super) fn make(subject: &Subject, context: &Context) -> Made {
    let Site { picture, palette, scenes } = subject.thing.site().ok_or_else(nothing_to_show)?;
    let (mut image, faults, notes) = match picture {
        Ok(drawn) => (Some(drawn.image), drawn.faults, drawn.notes),
        Err(error) if scenes.is_empty() => return Err(error),
        Err(error) => (None, Vec::new(), vec![format!("a plan is shown, as {}", error.message())]),
    };
    if let Some(Image { pixels: Pixels::Indexed { palette: own @ None, .. }, .. }) = &mut image {
        *own = palette;
    }
    let poster = image.as_ref().map(|image| Poster::new(context, poster::in_colour(image, None)));
    let marked = marks::bounds(scenes.iter().flat_map(|scene| &scene.marks)).expand(MARGIN);
    let size = poster.as_ref().map_or(marked.max.to_vec2(), |poster| poster.size);
    let mut canvas = Canvas::default();
    let is_scene = scenes.first().is_some_and(|it| it.node.path() == subject.thing.node.path());
    let is_small_part = marked.size().max_elem() < size.max_elem() / 2.0;
    canvas.fit(Some(marked).filter(|_| poster.is_none() || (is_scene && is_small_part)));
    Ok(Box::new(Map {
        image,
        poster,
        size,
        faults,
        notes,
        scenes,
        scene: 0,
        list: List::default(),
        listing: None,
        canvas,
    }))
}

impl View for Map {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        look::remarks(ui, &self.faults, &self.notes);
        let before = self.spot();
        if !self.scenes.is_empty() {
            ui.horizontal_wrapped(|ui| self.controls(ui, tools));
            let panel = Panel::right("marks").default_size(350.0).show_separator_line(false);
            panel.frame(look::inset()).show(ui, |ui| self.inspector(ui, tools));
        }
        let lens = self.canvas.show(ui, "map", self.size);
        self.poster.iter().for_each(|poster| poster.paint(&lens.painter, *lens.screen.to()));
        if let Some(spot) = self.spot().filter(|spot| Some(*spot) != before) {
            self.canvas.bring(self.mark(spot).at.into(), &lens);
        }
        self.overlay(&lens, tools.habits.hidden_marks);
    }

    fn snapshot(&self) -> Option<Image> {
        self.image.clone()
    }
}

impl Map {
    fn spot(&self) -> Option<Spot> {
        self.list.cursor().map(|mark| (self.scene, mark))
    }

    fn mark(&self, (scene, mark): Spot) -> &Mark {
        &self.scenes[scene].marks[mark]
    }

    fn scene_name(&self, scene: usize) -> String {
        let entrance = self.scenes[scene].entrance;
        entrance.map_or_else(|| "scene".into(), |(_, number)| format!("scene {number}"))
    }

    fn controls(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let (mut scene, count) = (self.scene, self.scenes.len());
        if count > 1 {
            look::choice(ui, "Scene", &mut scene, count, |scene| self.scene_name(scene));
            keys::step(ui, &mut scene, count);
        }
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.list.point_at(None);
            self.canvas.fit(Some(marks::bounds(self.scenes[scene].marks.iter()).expand(MARGIN)));
        }
        let Staging { node, entrance, .. } = &self.scenes[scene];
        let play =
            ui.add_enabled(entrance.is_some(), Button::new("Play from here")).on_hover_text("F5");
        if play.clicked() || keys::pressed(ui, Key::F5) {
            tools
                .wishes
                .extend(entrance.map(|(game, number)| Wish::Play(node.clone(), game, number)));
        }
        for ((kind, name), is_hidden) in KINDS.into_iter().zip(&mut tools.habits.hidden_marks) {
            let name = RichText::new(name).color(marks::colour(kind));
            *is_hidden ^= ui.checkbox(&mut !*is_hidden, name).changed();
        }
    }

    fn inspector(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let panel = Panel::top("list").resizable(true).default_size(190.0).frame(Frame::NONE);
        let (marks, list) = (&self.scenes[self.scene].marks, &mut self.list);
        let deeds = panel.show(ui, |ui| {
            list.show(
                ui,
                (Pane::Aside(0), Shape::rows(21.0)),
                marks.len(),
                |painter, index, row| {
                    let Mark { kind, name, .. } = &marks[index];
                    let rest = look::write(
                        painter,
                        row.shrink2(Vec2::X * 6.0),
                        "●",
                        (look::SMALL, marks::colour(*kind)),
                    );
                    look::write(painter, rest, name, (look::BODY, look::INK));
                    name.clone()
                },
            )
        });
        ui.add_space(6.0);
        let Some(spot) = self.spot() else {
            return drop(ui.weak("Choose an actor to see its scripts."));
        };
        let way = if self.mark(spot).kind == Marked::Actor {
            "Show its body"
        } else {
            "Go through this exit"
        };
        if let Some(path) = &self.mark(spot).leads_to
            && (ui.button(way).clicked() || deeds.inner.opened.is_some())
        {
            tools.wishes.push(Wish::Open(path.into()));
        }
        let kept = self.listing.take().filter(|(own, _)| *own == spot);
        let mut listing = kept.map_or_else(|| Listing::new(&self.mark(spot).listing), |it| it.1);
        ui.push_id(spot, |ui| listing.show_in(ui, Pane::Aside(1)));
        self.listing = Some((spot, listing));
    }

    fn overlay(&mut self, lens: &Lens, hidden: [bool; 3]) {
        let of_scene =
            |scene: usize| (0..self.scenes[scene].marks.len()).map(move |mark| (scene, mark));
        let all = (0..self.scenes.len()).flat_map(of_scene);
        let shown: Vec<Spot> = all.filter(|&spot| !hidden[self.mark(spot).kind as usize]).collect();
        let (own, chosen) =
            (self.scenes.get(self.scene).map_or(&[][..], |it| &it.marks), self.spot());
        let are_apart =
            marks::are_apart(own.len(), lens.screen.transform_rect(marks::bounds(own.iter())));
        // Actors come first in a scene, and belong on top.
        let (near, far): (Vec<Spot>, Vec<Spot>) =
            shown.iter().rev().partition(|it| it.0 == self.scene);
        for &spot in far.iter().chain(&near).chain(&chosen) {
            marks::paint(
                self.mark(spot),
                lens,
                Some(spot) == chosen,
                are_apart && spot.0 == self.scene,
            );
        }
        let nearest = lens.response.hover_pos().and_then(|mouse| {
            let distance =
                |spot: &Spot| mouse.distance(lens.screen * Pos2::from(self.mark(*spot).at));
            let near = shown.iter().copied().filter(|spot| distance(spot) < marks::REACH);
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        });
        let name = |spot: Spot| format!("{}, {}", self.scene_name(spot.0), self.mark(spot).name);
        lens.caption(&nearest.map(name).unwrap_or_default());
        if let Some((scene, mark)) = nearest.filter(|_| lens.response.clicked()) {
            self.scene = scene;
            self.list.point_at(Some(mark));
        }
    }
}
