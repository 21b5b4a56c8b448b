//! Pictures, sprite banks, fonts and palettes.

mod sheet;

use std::sync::Arc;

use eframe::egui::{Align2, Color32, Context, Key, Mesh, Rect, StrokeKind, Ui, Vec2, vec2};
pub(in crate::browser) use sheet::Sheet;
use vestige_asset::{Asset, Palette, Pixels};
use vestige_catalog::Thing;

use super::{Made, Subject, View};
use crate::browser::canvas::{Canvas, Lens};
use crate::browser::jobs::{Errand, Job, Lane};
use crate::browser::poster::Poster;
use crate::browser::{Tools, keys, look};

/// The colours of what shows through a picture, square by square.
const BACKDROPS: [(&str, [Color32; 2]); 4] = [
    ("Squares", [Color32::from_gray(38), Color32::from_gray(50)]),
    ("Black", [Color32::BLACK; 2]),
    ("White", [Color32::WHITE; 2]),
    ("Magenta", [Color32::MAGENTA; 2]),
];
const SQUARE: f32 = 12.0;

type Named = (String, Arc<Palette>);

struct Pictures {
    thing: Arc<Thing>,
    sheet: Arc<Sheet>,
    poster: Poster,
    repainting: Option<Job<Poster>>,
    /// `None` until it is first shown.
    nearby: Option<Job<Vec<Named>>>,
    chosen: Option<Named>,
    /// From 1, with 0 for all.
    singled_out: usize,
    canvas: Canvas,
}

pub(super) fn is_picture(part: &Asset) -> bool {
    matches!(part, Asset::Images(_) | Asset::Drawn(_) | Asset::Palette(_))
}

pub(super) fn make(subject: &Subject, context: &Context) -> Made {
    let sheet = Sheet::of(&subject.thing)?;
    Ok(Box::new(Pictures {
        thing: subject.thing.clone(),
        poster: Poster::new(context, sheet.in_colour(None)),
        sheet: Arc::new(sheet),
        repainting: None,
        nearby: None,
        chosen: None,
        singled_out: 0,
        canvas: Canvas::default(),
    }))
}

impl View for Pictures {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        if let Some(Ok(poster)) = Job::finish(&mut self.repainting) {
            self.poster = poster;
        }
        look::remarks(ui, &self.sheet.faults, &self.sheet.notes);
        ui.horizontal(|ui| {
            self.choose_picture(ui);
            if self.sheet.is_indexed() {
                self.choose_palette(ui, tools);
            }
            let backdrop = &mut tools.habits.backdrop;
            *backdrop = (*backdrop + keys::presses(ui, Key::B) as usize) % BACKDROPS.len();
            look::choice(ui, "Behind", backdrop, BACKDROPS.len(), |index| {
                BACKDROPS[index].0.into()
            });
        });
        let lens = self.canvas.show(ui, "picture", self.poster.size);
        self.paint(&lens, BACKDROPS[tools.habits.backdrop].1);
        let hovered = lens.hovered().and_then(|pixel| self.sheet.find(pixel));
        lens.caption(
            &hovered.map_or_else(|| self.measures(), |(number, at)| self.probe(number, at)),
        );
    }

    fn palette(&mut self) -> Option<Arc<Palette>> {
        self.chosen.as_ref().map(|(_, palette)| palette.clone())
    }
}

impl Pictures {
    fn choose_picture(&mut self, ui: &mut Ui) {
        let (count, chosen) = (self.sheet.pictures.len(), &mut self.singled_out);
        let name =
            |index: usize| index.checked_sub(1).map_or(format!("All {count}"), |it| it.to_string());
        if count > 1
            && look::choice(ui, "Number", chosen, count + 1, name)
                | keys::step(ui, chosen, count + 1)
        {
            self.canvas
                .fit(chosen.checked_sub(1).map(|number| self.sheet.frame(number).expand(3.0)));
        }
    }

    fn choose_palette(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let lacks_colours = self.sheet.lacks_colours();
        if self.nearby.is_none() {
            let thing = self.thing.clone();
            self.nearby =
                Some(tools.workers.start(Lane::Thumbnails, move |_| Ok(thing.palettes_near())));
            self.repaint(tools.habits.palette.clone().filter(|_| lacks_colours), tools);
        }
        let mut offered = self.nearby.as_mut().and_then(Job::value).cloned().unwrap_or_default();
        offered.extend(tools.habits.palette.clone().filter(|last| !offered.contains(last)));
        let mut place =
            offered.iter().position(|it| Some(it) == self.chosen.as_ref()).map_or(0, |it| it + 1);
        let usual = if lacks_colours { "None is known" } else { "Its own" };
        let name =
            |index: usize| index.checked_sub(1).map_or(usual.into(), |it| offered[it].0.clone());
        if look::choice(ui, "Palette", &mut place, offered.len() + 1, name) {
            tools.habits.palette = place.checked_sub(1).map(|index| offered[index].clone());
            self.repaint(tools.habits.palette.clone(), tools);
        }
    }

    fn repaint(&mut self, chosen: Option<Named>, tools: &Tools) {
        if std::mem::replace(&mut self.chosen, chosen) != self.chosen {
            let (sheet, palette) = (self.sheet.clone(), self.palette());
            let work =
                move |it: Errand| Ok(Poster::new(&it.context, sheet.in_colour(palette.as_deref())));
            self.repainting = Some(tools.workers.start(Lane::Front, work));
        }
    }

    fn paint(&self, lens: &Lens, backdrop: [Color32; 2]) {
        let count = self.sheet.pictures.len();
        let frames =
            (0..count).map(|number| (number, lens.screen.transform_rect(self.sheet.frame(number))));
        let seen =
            frames.filter(|(_, frame)| frame.is_positive() && frame.intersects(lens.response.rect));
        for (number, frame) in seen {
            lens.painter.add(squares(frame.intersect(lens.response.rect), backdrop));
            if count > 1 && lens.zoom() >= 2.0 {
                lens.painter.text(
                    frame.left_top(),
                    Align2::LEFT_BOTTOM,
                    number,
                    look::SMALL,
                    look::FAINT,
                );
            }
            if number + 1 == self.singled_out {
                lens.painter.rect_stroke(frame, 0, (2.0, look::ACCENT), StrokeKind::Outside);
            }
        }
        self.poster.paint(&lens.painter, *lens.screen.to());
    }

    fn measures(&self) -> String {
        let number =
            self.singled_out.checked_sub(1).or((self.sheet.pictures.len() == 1).then_some(0));
        let size = number.map(|number| self.sheet.frame(number).size());
        size.map_or(String::new(), |size| format!("{} × {}", size.x, size.y))
    }

    /// What one pixel is.
    fn probe(&self, number: usize, [x, y]: [usize; 2]) -> String {
        let (_, image) = &self.sheet.pictures[number];
        let (at, chosen) = (y * image.width + x, self.chosen.as_ref().map(|it| &*it.1));
        let hex = |colour: [u8; 3]| format!("#{}", vestige_asset::text::hex(&colour));
        let value = match &image.pixels {
            _ if image.opaque.as_ref().is_some_and(|opaque| !opaque[at]) => "clear".to_owned(),
            Pixels::Rgb(colours) => hex(colours[at]),
            Pixels::Indexed { indices, .. } => {
                let colour = self.sheet.palette_of(image, chosen).0[usize::from(indices[at])];
                format!("colour {}, {}", indices[at], hex(colour))
            }
        };
        format!("picture {number}, {} × {}   at {x}, {y}: {value}", image.width, image.height)
    }
}

fn squares(area: Rect, [even, odd]: [Color32; 2]) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, even);
    let counts = if even == odd { Vec2::ZERO } else { (area.size() / SQUARE).ceil() };
    for row in 0..counts.y as usize {
        for column in (row % 2..counts.x as usize).step_by(2) {
            let corner = area.min + SQUARE * vec2(column as f32, row as f32);
            mesh.add_colored_rect(
                Rect::from_min_size(corner, Vec2::splat(SQUARE)).intersect(area),
                odd,
            );
        }
    }
    mesh
}
