//! A movie with its sound. The frame that is shown follows the deck.

mod projector;
mod tiles;

use std::sync::Arc;

use eframe::egui::{Context, Key, Panel, Slider, Ui, Vec2};
use projector::Projector;
use vestige_asset::{Asset, Error, Image, Movie, MovieShape, Sound, Still, text};
use vestige_catalog::{Soundtrack, Thing};

use super::{Made, Subject, View, nothing_to_show};
use crate::browser::canvas::Canvas;
use crate::browser::deck::Deck;
use crate::browser::poster::{Poster, extent};
use crate::browser::{Tools, keys, look};

/// A monitor's height, for each unit of its width.
const MONITOR: f32 = 3.0 / 4.0;

struct Screening {
    movie: Arc<dyn Movie>,
    shape: MovieShape,
    soundtracks: Vec<Soundtrack>,
    soundtrack: usize,
    /// `None` until it is first shown.
    projector: Option<Projector>,
    slide: Option<(Still, Poster)>,
    fault: Option<Error>,
    canvas: Canvas,
}

pub(super) fn of(thing: &Thing) -> Option<&Arc<dyn Movie>> {
    thing
        .parts()
        .iter()
        .find_map(|part| if let Asset::Movie(movie) = part { Some(movie) } else { None })
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    let movie =
        of(&subject.thing).filter(|it| it.shape().frames > 0).ok_or_else(nothing_to_show)?;
    Ok(Box::new(Screening {
        shape: movie.shape(),
        soundtracks: subject.thing.soundtracks(&**movie),
        soundtrack: 0,
        movie: movie.clone(),
        projector: None,
        slide: None,
        fault: None,
        canvas: Canvas::default(),
    }))
}

impl View for Screening {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        if self.projector.is_none() {
            let habit = self.soundtracks.iter().position(|it| it.name == tools.habits.soundtrack);
            self.soundtrack = habit.unwrap_or(0);
            tools.deck.load(self.sounds(), self.start_of(self.shape.frames));
            self.projector = Some(Projector::new(self.movie.clone(), &tools.workers));
        }
        Panel::bottom("controls").frame(look::inset()).show_separator_line(false).show(ui, |ui| {
            ui.horizontal(|ui| self.scrubber(ui, &mut tools.deck));
            ui.horizontal_wrapped(|ui| self.choices(ui, tools));
        });
        let number = self.frame_at(tools.deck.position());
        match self.projector.as_mut().and_then(|projector| projector.ask(number)) {
            Some(Ok(slide)) => (self.fault, self.slide) = (slide.0.fault.clone(), Some(slide)),
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        self.screen(ui, tools);
    }

    fn snapshot(&self) -> Option<Image> {
        let (Still { pixels, palette, .. }, width) = (&self.slide.as_ref()?.0, self.shape.width);
        let height = pixels.len().checked_div(width)?;
        Some(Image::indexed(width, height, pixels.clone(), Some(Arc::new(palette.clone()))))
    }
}

impl Screening {
    /// In seconds.
    fn start_of(&self, frame: usize) -> f64 {
        frame as f64 * f64::from(self.shape.rate.seconds) / f64::from(self.shape.rate.frames)
    }

    fn frame_at(&self, seconds: f64) -> usize {
        // A frame's own start must not round down to the frame before.
        ((seconds / self.start_of(1) + 1e-6) as usize).min(self.shape.frames - 1)
    }

    fn sounds(&self) -> Vec<Sound> {
        self.soundtracks.get(self.soundtrack).map(|it| it.sounds.clone()).unwrap_or_default()
    }

    fn scrubber(&self, ui: &mut Ui, deck: &mut Deck) {
        let (last, current) = (self.shape.frames - 1, self.frame_at(deck.position()));
        let mut frame = current;
        deck.transport(ui);
        let mut steps = keys::balance(ui, Key::Comma, Key::Period);
        steps -= isize::from(ui.button("‹").on_hover_text("The frame before (,)").clicked());
        steps += isize::from(ui.button("›").on_hover_text("The next frame (.)").clicked());
        ui.spacing_mut().slider_width = (ui.available_width() - 72.0).max(60.0);
        let slider = Slider::new(&mut frame, 0..=last).smart_aim(false);
        ui.add(slider).accessible_name("Frame");
        if steps != 0 || frame != current {
            deck.pause();
            deck.seek(self.start_of(frame.saturating_add_signed(steps).min(last)));
        }
    }

    fn choices(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let (all, before) = (&self.soundtracks, self.soundtrack);
        if all.len() > 1 {
            self.soundtrack = (before + keys::presses(ui, Key::L) as usize) % all.len();
            look::choice(ui, "Heard", &mut self.soundtrack, all.len(), |it| all[it].name.clone());
        }
        if self.soundtrack != before {
            tools.habits.soundtrack = all[self.soundtrack].name.clone();
            tools.deck.swap(self.sounds());
        }
        tools.deck.options(ui);
        ui.checkbox(&mut tools.habits.fills_monitor, "4:3")
            .on_hover_text("As a monitor of the time showed it");
        if self.slide.as_ref().is_some_and(|(still, _)| still.anatomy.is_some()) {
            tools.habits.shows_tiles ^= keys::pressed(ui, Key::T);
            ui.checkbox(&mut tools.habits.shows_tiles, "Tiles and camera");
        }
    }

    fn screen(&mut self, ui: &mut Ui, tools: &Tools) {
        self.fault.iter().for_each(|fault| look::trouble(ui, fault));
        let Some((still, poster)) = &self.slide else { return };
        let anatomy = still.anatomy.as_ref().filter(|_| tools.habits.shows_tiles);
        if let Some(anatomy) = anatomy {
            let panel = Panel::right("legend").exact_size(220.0).resizable(false);
            panel
                .frame(look::inset())
                .show_separator_line(false)
                .show(ui, |ui| tiles::legend(ui, anatomy));
        }
        let MovieShape { width, height, frames, .. } = self.shape;
        let stretch = extent([1, self.movie.display_height()]) / extent([1, height.max(1)]);
        let monitor = Vec2::new(1.0, MONITOR) * width as f32;
        let size = if tools.habits.fills_monitor { monitor } else { poster.size * stretch };
        let lens = self.canvas.show(ui, &format!("frame {}", still.number), size);
        poster.paint(&lens.painter, *lens.screen.to());
        let tile = anatomy.and_then(|anatomy| tiles::paint(anatomy, poster.size, &lens));
        let (frames, rate) = (text::counted(frames, "frame"), 1.0 / self.start_of(1));
        lens.caption(
            &tile.unwrap_or_else(|| format!("{width} × {height}, {frames}, {rate:.1} a second")),
        );
    }
}
