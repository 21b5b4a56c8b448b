//! Outdoors, actors are drawn without depth. What stands in front is then copied back over them.

use super::fill::Fog;
use super::matrix::plus;
use super::{Camera, Vector};
use crate::{Canvas, Rect, Surface};

/// A board that stands for an actor: its box on the screen, with a depth for each row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cover {
    area: Rect,
    /// The depth of the first row and its change from row to row, in 65536ths.
    first: u32,
    slope: i32,
}

impl Cover {
    /// For something drawn in `area`, which has been cut to the clip box. It stands on `foot`,
    /// and its front is `radius` nearer than that. A sprite has a `height` of 0.
    pub fn new(
        camera: &Camera,
        fog: Fog,
        area: Rect,
        foot: Vector,
        height: i32,
        radius: i32,
    ) -> Self {
        let depth = |point| fog.fine_depth(camera.distance(point).wrapping_sub(radius));
        let (first, last) = (depth(plus(foot, [0, height, 0])), depth(foot));
        Self { area, first, slope: last.wrapping_sub(first) as i32 / area.height().max(1) }
    }

    /// Copies back each pixel of `backdrop` that is nearer. Both pictures have the same size.
    pub fn draw(&self, surface: &mut Surface, backdrop: &Canvas) {
        // The game goes one column too far, which at the right edge is the start of the next row.
        let reach = Rect { right: self.area.right.saturating_add(1), ..self.area };
        if !self.area.is_empty() {
            self.copy(surface, backdrop, reach, 0);
            self.copy(surface, backdrop, reach.moved(-backdrop.bounds().width(), 1), 1);
        }
    }

    /// `area` is `lag` rows below the rows whose depths it takes.
    fn copy(&self, surface: &mut Surface, backdrop: &Canvas, area: Rect, lag: i32) {
        let area = area.intersection(surface.visible()).intersection(backdrop.bounds());
        if area.is_empty() {
            return;
        }
        for y in area.top..=area.bottom {
            let (start, depth) = (start_of(backdrop, area.left, y), self.depth(y - lag));
            let behind =
                backdrop.pixels()[start..].iter().zip(backdrop.depths().iter().skip(start));
            surface.change(Rect { top: y, bottom: y, ..area }, |row| {
                for (pixel, (&colour, &other)) in row.iter_mut().zip(behind.clone()) {
                    *pixel = if other < depth { colour } else { *pixel };
                }
            });
        }
    }

    /// Whether all of the board is behind the backdrop. The game then moves its camera.
    pub fn is_hidden(&self, backdrop: &Canvas) -> bool {
        let area = self.area.intersection(backdrop.bounds());
        let is_row_hidden = |y| {
            let depths = backdrop.depths().iter().skip(start_of(backdrop, area.left, y));
            depths.take(area.width() as usize + 1).all(|&other| other < self.depth(y))
        };
        area.is_empty() || (area.top..=area.bottom).all(is_row_hidden)
    }

    fn depth(&self, y: i32) -> u16 {
        let change = self.slope.wrapping_mul(y.wrapping_sub(self.area.top));
        (self.first.wrapping_add_signed(change) >> 16) as u16
    }
}

fn start_of(canvas: &Canvas, x: i32, y: i32) -> usize {
    y as usize * canvas.width() + x as usize
}
