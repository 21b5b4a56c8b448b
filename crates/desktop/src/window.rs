//! The window that a game is played in.

use std::time::{Duration, Instant};

use eframe::egui::{self, Color32, Context, Rect, TextureHandle, TextureOptions};
use eframe::egui::{RawInput, Ui, ViewportBuilder, ViewportCommand};
use vestige_asset::{Error, Result};
use vestige_engine::settings::{Device, Options};

use crate::front::{Front, Wish};
use crate::pacer::{Change, Pacer};
use crate::pads::Pads;
use crate::speaker::Speaker;
use crate::{keyboard, screen};

pub(crate) const TITLE: &str = "vestige";
const FIRST_SIZE: [f32; 2] = [1280.0, 960.0];
const LEAST_SIZE: [f32; 2] = [320.0, 240.0];
const IMAGES: [&str; 8] = ["cue", "iso", "bin", "gog", "dot", "dat", "chd", "zip"];

/// Whether there is anywhere to open a window.
pub fn has_display() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Shows `front` until the player closes it.
pub fn play(front: Front) -> Result<()> {
    let mut window = Window {
        shown: front.settings().options,
        front,
        speaker: Speaker::open(),
        pads: Pads::new(),
        pacer: Pacer::default(),
        opened: Instant::now(),
        last_frame: Duration::ZERO,
        texture: None,
        size: FIRST_SIZE.into(),
        is_stale: true,
        must_reopen: true,
    };
    let mut outcome = Ok(());
    // Vertical sync can be set only as a window is made.
    while std::mem::take(&mut window.must_reopen) && outcome.is_ok() {
        let options = window.prepare();
        let app: Box<dyn eframe::App> = Box::new(&mut window);
        outcome = eframe::run_native(TITLE, options, Box::new(move |_| Ok(app)));
    }
    window.front.leave();
    outcome.map_err(|error| {
        no_window(&error).advise("Playing needs a display with OpenGL; --headless needs none")
    })
}

pub(crate) fn no_window(error: &eframe::Error) -> Error {
    Error::unsupported(format!("no window can be opened: {error}"))
}

struct Window<'a> {
    front: Front<'a>,
    speaker: Speaker,
    pads: Pads,
    pacer: Pacer,
    opened: Instant,
    last_frame: Duration,
    /// The options that the window has been brought in line with.
    shown: Options,
    texture: Option<(TextureHandle, Rect)>,
    size: egui::Vec2,
    /// Whether a tick has been played since the last picture.
    is_stale: bool,
    must_reopen: bool,
}

impl Window<'_> {
    fn prepare(&mut self) -> eframe::NativeOptions {
        (self.shown, self.texture) = (self.front.settings().options, None);
        self.pacer.note(self.last_frame, Change::Lost(Device::Keyboard));
        let viewport = ViewportBuilder::default()
            .with_app_id(TITLE)
            .with_inner_size(self.size)
            .with_min_inner_size(LEAST_SIZE)
            .with_fullscreen(self.shown.full_screen)
            .with_drag_and_drop(true);
        let mut options =
            eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
        options.glow_options.vsync = self.shown.vertical_sync;
        options
    }

    fn play_due_ticks(&mut self, context: &Context) {
        let now = self.opened.elapsed();
        loop {
            let (front, pacer) = (&mut self.front, &mut self.pacer);
            let due = pacer.next(now, front.tick(), &front.settings().bindings, front.wanted());
            let Some(input) = due else { return };
            self.is_stale = true;
            if let Some(wish) = front.step(&input) {
                return self.grant(wish, context);
            }
        }
    }

    fn grant(&mut self, wish: Wish, context: &Context) {
        let dialog = rfd::FileDialog::new().set_title("Open a game");
        let picked = match wish {
            Wish::PickFolder => dialog.pick_folder(),
            Wish::PickImage => {
                let images = IMAGES.iter().flat_map(|end| [(*end).to_owned(), end.to_uppercase()]);
                dialog.add_filter("Disc images", &images.collect::<Vec<_>>()).pick_file()
            }
            Wish::Close => {
                self.front.leave();
                return context.send_viewport_cmd(ViewportCommand::Close);
            }
        };
        self.pacer.note(self.last_frame, Change::Lost(Device::Keyboard));
        match picked {
            Some(path) => self.front.open(&path),
            None => self
                .front
                .tell("A game can also be dropped on this window, or named after `vestige play`"),
        }
    }

    fn follow_options(&mut self, context: &Context) {
        let options = self.front.settings().options;
        if options.full_screen != self.shown.full_screen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(options.full_screen));
        }
        if options.vertical_sync != self.shown.vertical_sync {
            self.must_reopen = true;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        self.shown = options;
    }

    fn redraw(&mut self, context: &Context, area: Rect) {
        let size = screen::size_for(self.shown.view, area.size() * context.pixels_per_point());
        let picture = self.front.draw(size);
        let (image, place) = (screen::in_colour(&picture), screen::place(&picture, area));
        let filter = if self.shown.smooth_scaling {
            TextureOptions::LINEAR
        } else {
            TextureOptions::NEAREST
        };
        self.texture = Some(match self.texture.take() {
            Some((mut texture, _)) => {
                texture.set(image, filter);
                (texture, place)
            }
            None => (context.load_texture(TITLE, image, filter), place),
        });
    }
}

impl eframe::App for &mut Window<'_> {
    /// The game takes every key, so that egui acts on none.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // Events carry no time. The earliest that they can have had keeps the delay least.
        let since = std::mem::replace(&mut self.last_frame, self.opened.elapsed());
        let pads = self.pads.changes();
        for change in input.events.drain(..).flat_map(|event| keyboard::changes(&event)).chain(pads)
        {
            self.pacer.note(since, change);
        }
        for file in input.dropped_files.drain(..) {
            self.front.open(file.path());
        }
    }

    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.play_due_ticks(context);
        self.follow_options(context);
        for fault in self.speaker.play(self.shown.levels(), self.front.take_cues()) {
            self.front.report(&fault);
        }
        // egui wakes a frame early, by its own guess of how long one takes.
        let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
        let due = self.pacer.next_due(self.front.tick());
        context.request_repaint_after(due.saturating_sub(self.opened.elapsed()) + early);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let area = ui.max_rect();
        if std::mem::take(&mut self.is_stale) || self.texture.is_none() {
            self.redraw(ui.ctx(), area);
        }
        if self.shown.full_screen {
            ui.ctx().set_cursor_icon(egui::CursorIcon::None);
        } else {
            self.size = area.size();
        }
        if let Some((texture, place)) = &self.texture {
            ui.painter().image(texture.id(), *place, screen::WHOLE, Color32::WHITE);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        Color32::BLACK.to_normalized_gamma_f32()
    }
}
