//! The fire that burns behind a menu's chosen row.

use std::sync::LazyLock;

use vestige_raster::{Rect, Surface};

/// In cells of two pixels by two.
const WIDTH: usize = 320;
/// The rows that are shown, and below them those where the flames take shape.
const SHOWN: usize = 26;
const HEIGHT: usize = SHOWN + 12;
/// A cell's heat is in these parts of a shade.
const SHADE: u16 = 16;

/// Heat that rises from a bed of embers, spreads and cools.
#[derive(Debug, Clone)]
pub(crate) struct Plasma {
    heat: Vec<[u16; WIDTH]>,
    /// Decoration has a generator of its own, so that it cannot change a game.
    chance: fastrand::Rng,
}

impl Default for Plasma {
    /// Already burning.
    fn default() -> Self {
        static LIT: LazyLock<Plasma> = LazyLock::new(|| {
            let mut plasma =
                Plasma { heat: vec![[0; WIDTH]; HEIGHT], chance: fastrand::Rng::with_seed(0) };
            (0..2 * HEIGHT).for_each(|_| plasma.step());
            plasma
        });
        LIT.clone()
    }
}

impl Plasma {
    pub(crate) fn step(&mut self) {
        for ember in self.heat[HEIGHT - 1].chunks_mut(3) {
            if self.chance.u8(..5) == 0 {
                ember.fill(self.chance.u16(..24 * SHADE));
            }
        }
        for y in 0..HEIGHT - 1 {
            let (below, further) = (self.heat[y + 1], self.heat[(y + 2).min(HEIGHT - 1)]);
            for (x, cell) in self.heat[y].iter_mut().enumerate() {
                let sides = below[(x + WIDTH - 1) % WIDTH] + below[(x + 1) % WIDTH];
                let spread = (2 * sides + 3 * below[x] + further[x]) / 8;
                *cell = spread.saturating_sub(self.chance.u16(..SHADE * 5 / 8));
            }
        }
    }

    /// Fills `area` with the sixteen shades from `ramp` on.
    pub(crate) fn draw(&self, surface: &mut Surface, area: Rect, ramp: u8) {
        let visible = area.intersection(surface.visible());
        let mut rows = (visible.top - area.top) as usize..;
        surface.change(visible, |pixels| {
            let heat = &self.heat[(rows.next().unwrap_or_default() / 2).min(SHOWN)];
            for (pixel, x) in pixels.iter_mut().zip(visible.left as usize..) {
                *pixel = ramp.wrapping_add((heat[x / 2 % WIDTH] / SHADE).min(15) as u8);
            }
        });
    }
}
