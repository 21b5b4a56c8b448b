//! The black bars that slide in above and below a cut scene.

use vestige_formats::adeline::save::lba2::Cinema;
use vestige_raster::{Canvas, Rect};

use crate::sim::time::{Tick, part_way};

/// In rows of the original's screen.
const FULL_HEIGHT: i32 = 40;
const SLIDE_TIME: i32 = 500;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Letterbox {
    /// 0 outside a cut scene. Above 1, it is the scene that the player may skip to.
    pub mode: u8,
    height: i32,
    /// Of the last slide.
    start_height: i32,
    start: Tick,
    duration: i32,
}

impl Letterbox {
    /// The part of `picture` that is between the bars.
    pub(crate) fn window(&self, picture: Rect) -> Rect {
        let height = self.height * picture.height() / Canvas::ORIGINAL.height();
        Rect { top: picture.top + height, bottom: picture.bottom - height, ..picture }
    }

    /// Sets the bars sliding in, or with mode 0 out.
    pub(crate) fn set(&mut self, mode: u8, now: Tick) {
        let way = if mode == 0 { self.height } else { FULL_HEIGHT - 1 - self.height };
        let duration = part_way([1, SLIDE_TIME], way, FULL_HEIGHT - 1);
        *self = Self { mode, start_height: self.height, start: now, duration, ..*self };
    }

    pub(super) fn slide(&mut self, now: Tick) {
        let goal = if self.mode == 0 { 0 } else { FULL_HEIGHT };
        if self.height != goal {
            self.height = part_way([self.start_height, goal], now - self.start, self.duration);
        }
    }

    pub(crate) fn to_saved(self) -> Cinema {
        let Self { mode, height, start_height, start, duration } = self;
        let Rect { top, bottom, .. } = self.window(Canvas::ORIGINAL);
        Cinema { mode, start_time: start.0, height, start_height, duration, window: [top, bottom] }
    }

    pub(crate) fn from_saved(saved: &Cinema) -> Self {
        let [height, start_height] =
            [saved.window[0], saved.start_height].map(|it| it.clamp(0, FULL_HEIGHT));
        let (mode, start, duration) = (saved.mode, Tick(saved.start_time), saved.duration);
        Self { mode, height, start_height, start, duration }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_turn_back_from_where_they_have_come_to() {
        let mut bars = Letterbox::default();
        bars.set(1, Tick(1000));
        bars.slide(Tick(1250));
        assert_eq!(bars.window(Rect::sized(0, 0, 1280, 960)), Rect::new(0, 40, 1279, 919));
        assert_eq!(Letterbox::from_saved(&bars.to_saved()), bars);
        bars.set(0, Tick(1250));
        let heights = [1378, 1506].map(|time| {
            bars.slide(Tick(time));
            bars.height
        });
        assert_eq!(heights, [10, 0]);
    }
}
