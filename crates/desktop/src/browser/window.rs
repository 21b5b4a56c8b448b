//! The browser's window, and its sound.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Ui, ViewportBuilder};
use vestige_asset::Result;

use super::clipboard::Clipboard;
use super::{Band, Browser, BrowserHost};
use crate::speaker::Speaker;
use crate::window::{TITLE, no_window};

const FIRST_SIZE: [f32; 2] = [1280.0, 800.0];
const LEAST_SIZE: [f32; 2] = [800.0, 500.0];
/// A sound device that has taken nothing for this long is no longer waited for.
const PATIENCE: Duration = Duration::from_secs(1);

/// Shows the browser, on `path` if there is one, until the user closes it.
pub fn browse(host: Arc<dyn BrowserHost>, band: Band, path: Option<PathBuf>) -> Result<()> {
    let viewport = ViewportBuilder::default()
        .with_app_id(TITLE)
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(LEAST_SIZE)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let make: eframe::AppCreator = Box::new(move |creation| {
        Clipboard::open().into_iter().for_each(|it| creation.egui_ctx.add_plugin(it));
        let mut browser = Browser::new(&creation.egui_ctx, host, band);
        path.into_iter().for_each(|path| browser.open(path));
        let (speaker, opened) = (Speaker::open(), Instant::now());
        Ok(Box::new(Window { browser, speaker, opened, clock: Clock::default() }))
    });
    eframe::run_native(TITLE, options, make)
        .map_err(|error| no_window(&error).advise("The browser needs a display with OpenGL"))
}

struct Window {
    browser: Browser,
    speaker: Speaker,
    opened: Instant,
    clock: Clock,
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let now = self.clock.read(self.opened.elapsed(), self.speaker.heard());
        self.browser.show(ui, now.as_secs_f64());
        let (levels, cues) = self.browser.tools.deck.take_orders();
        for fault in self.speaker.play(levels, cues) {
            self.browser.bar.tell(Err(fault));
        }
    }
}

/// Goes by what has been heard, so that pictures wait for sound that is late.
#[derive(Default)]
struct Clock {
    now: Duration,
    /// At the last reading.
    wall: Duration,
    heard: Duration,
    /// When more was last heard. `None` if nothing has been.
    moved: Option<Duration>,
}

impl Clock {
    fn read(&mut self, wall: Duration, heard: Duration) -> Duration {
        if heard > self.heard {
            (self.now, self.moved) = (self.now + (heard - self.heard), Some(wall));
        } else if self.moved.is_none_or(|moved| wall - moved > PATIENCE) {
            self.now += wall - self.wall;
        }
        (self.wall, self.heard) = (wall, heard);
        self.now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_goes_by_the_sound_while_there_is_any() {
        let mut clock = Clock::default();
        let readings = [(100, 0), (200, 90), (700, 90), (800, 150), (1900, 150), (2000, 150)];
        let time = Duration::from_millis;
        let times = readings.map(|it| clock.read(time(it.0), time(it.1)).as_millis());
        assert_eq!(times, [100, 190, 190, 250, 1350, 1450]);
    }
}
