//! Pictures of the rock from the sea, and titles over them.

use glam::{Vec2, Vec3, vec2};
use rayon::prelude::*;

use super::mesh::Coat::Textured;
use super::mesh::{Mesh, ball, lathe, placed, point, turned};
use super::palette::{Ramp, dither, shifted};
use super::render::{Drawing, View, whole};
use super::textures::{leaves, rock, speck, swell};
use super::{lettering, props};

/// Of the middle of the lamp, above the sea.
const LAMP_HEIGHT: i32 = 5200;

#[derive(Clone)]
pub(crate) struct Canvas {
    width: usize,
    pub pixels: Vec<u8>,
    /// Where the lamp is.
    lamp: Vec2,
}

fn island() -> Mesh {
    let crag = |[x, z, radius, height]: [i32; 4]| {
        let outline =
            [[radius, 0], [radius * 9 / 10, height * 2 / 3], [radius * 3 / 4, height], [0, height]];
        lathe(9, &outline, Textured(rock)).at(x, 0, z)
    };
    let crags = [
        [0, 0, 2700, 1000],
        [-2700, 300, 2300, 620],
        [2500, 900, 900, 480],
        [-5400, 900, 500, 300],
    ];
    let turf = |radius, [x, y, z]: [i32; 3]| {
        ball(14, radius, Textured(leaves)).scaled(1.0, 0.1, 1.0).at(x, y, z)
    };
    [
        crags.map(crag).into(),
        vec![turf(2100, [0, 1000, 0]), turf(1800, [-2700, 620, 300])],
        placed(props::tower(), 1.0, [0, 1100, 0]),
        placed(props::lantern(), 1.0, [0, 3660, 0]),
        placed(props::cottage(), 0.55, [-2900, 740, 700]),
        placed(props::roof(), 0.55, [-2900, 1585, 700]),
        placed(props::pine(), 0.8, [1650, 1000, 0]),
        placed(props::pine(), 0.7, [-1600, 1000, -600]),
    ]
    .concat()
}

impl Canvas {
    pub(crate) fn new(width: usize, pixels: Vec<u8>) -> Self {
        Self { width, pixels, lamp: Vec2::ZERO }
    }

    /// A dark screen.
    pub(crate) fn night() -> Self {
        Self::new(640, vec![Ramp::Night.shade(1.0); 640 * 480])
    }

    pub(crate) fn logo() -> Self {
        let logo = Self::night().titled("vestige", [320.0, 210.0], 7.0, Ramp::Teal);
        logo.titled("Esc skips to the menu", [320.0, 430.0], 1.6, Ramp::Stone)
    }

    /// The rock at dusk. Places on it are given as if it were 640 wide.
    pub(crate) fn seascape(width: usize, height: usize) -> Self {
        let (scale, horizon) = (width as f32 / 640.0, height as f32 * 0.66);
        let pixel = |index: usize| {
            let (x, y) = (index % width, index / width);
            dusk(vec2(x as f32, y as f32 - horizon) / scale, dither(x, y))
        };
        let pixels = (0..width * height).into_par_iter().map(pixel).collect();
        let (view, shore) = (View::level(12.0, 0.04 * scale), vec2(500.0, horizon / scale + 42.0));
        let lamp = shore * scale + view.pixel(point([0, LAMP_HEIGHT, 0]));
        Self { width, pixels, lamp }.with(&Drawing::of(&island(), view), shore, -2)
    }

    fn scale(&self) -> f32 {
        self.width as f32 / 640.0
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, colour: u8) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            *pixel = colour;
        }
    }

    pub(crate) fn with(mut self, drawing: &Drawing, at: Vec2, shades: i8) -> Self {
        let [left, top] = whole(at * self.scale());
        for ([x, y], dot) in drawing.dots().filter(|(_, dot)| !dot.is_shadow) {
            if let (Ok(x), Ok(y)) = ((left + x).try_into(), (top + y).try_into()) {
                self.set(x, y, shifted(dot.colour, shades));
            }
        }
        self
    }

    /// The [`ferry`], so many frames of a movie out to sea.
    pub(crate) fn with_ferry(self, ferry: &Drawing, frame: usize) -> Self {
        let at = vec2(20.0 + 4.0 * frame as f32, 350.0 + 2.0 * (frame as f32 / 2.0).sin());
        self.with(ferry, at, -1)
    }

    pub(crate) fn shaded(mut self, shades: i8) -> Self {
        let sky = Ramp::Night.shade(0.0);
        let colours: [u8; 256] = std::array::from_fn(|colour| match colour as u8 {
            colour if colour >= sky => colour.saturating_add_signed(2 * shades).max(sky),
            colour => shifted(colour, shades),
        });
        self.pixels.iter_mut().for_each(|pixel| *pixel = colours[usize::from(*pixel)]);
        self
    }

    /// The beam reaches all the way to the left at a `sweep` of -1, and to the right at 1.
    pub(crate) fn lit(mut self, sweep: f32) -> Self {
        let (scale, sky) = (self.scale(), Ramp::Night.shade(0.0));
        let rows = (self.lamp.y - 70.0 * scale) as usize..(self.lamp.y + 70.0 * scale) as usize;
        for (y, x) in rows.flat_map(|y| (0..self.width).map(move |x| (y, x))).collect::<Vec<_>>() {
            let way = (vec2(x as f32, y as f32) - self.lamp) / scale;
            let along = way.x / (620.0 * sweep);
            let beam = (1.0 - (way.y / (9.0 + 60.0 * along)).powi(2)).max(0.0) * (1.0 - along);
            let beam = if (0.0..1.0).contains(&along) { beam } else { 0.0 };
            let glow = 20.0 * beam + 26.0 * (1.0 - way.length() / 60.0).max(0.0).powi(2);
            let pixel = &mut self.pixels[y * self.width + x];
            if *pixel >= sky {
                *pixel = pixel.saturating_add((glow + dither(x, y) - 0.1) as u8);
            } else if *pixel >> 4 == Ramp::Sea as u8 {
                *pixel = Ramp::Gold.shade(16.5 - way.length() / 7.0);
            }
        }
        self
    }

    /// Writes a line about `middle`, with capitals `size` tenths as high.
    pub(crate) fn titled(mut self, text: &str, middle: [f32; 2], size: f32, ramp: Ramp) -> Self {
        let ((strokes, width), size) = (lettering::strokes(text, 6), size * self.scale());
        let origin = Vec2::from(middle) * self.scale() - vec2(width / 2.0, 5.0) * size;
        let (radius, dark) = (size * 0.78, Ramp::Violet.shade(0.0));
        lettering::trace(&strokes, size, origin + size * 0.3, radius + 1.5, |x, y| {
            self.set(x, y, dark)
        });
        lettering::trace(&strokes, size, origin, radius, |x, y| {
            self.set(x, y, ramp.shade(15.5 - (y as f32 - origin.y) / size * 0.5));
        });
        self
    }
}

/// The sky or the sea, at a place that is counted from the left end of the horizon.
fn dusk(at: Vec2, dither: f32) -> u8 {
    let from_sun = (at - vec2(230.0, -14.0)).length();
    let level = if at.y >= 0.0 {
        let wave =
            swell(vec2(at.x / (1.0 + at.y / 160.0), at.y.sqrt() * 26.0), 640.0, vec2(26.0, 130.0));
        let glitter = (1.0 - (at.x - 230.0).abs() / (50.0 + at.y * 0.6)).max(0.0);
        15.0 - at.y / 15.0 + wave * 2.5 + glitter * (8.0 + 9.0 * wave)
    } else if from_sun < 34.0 {
        return Ramp::Gold.shade(13.0 - at.y / 20.0 + dither);
    } else if at.y < -170.0 && speck(at) > 0.996 {
        return Ramp::Cream.shade(13.0);
    } else {
        let cloud = swell(at + vec2(0.0, 640.0), 640.0, vec2(4.0, 30.0))
            + 0.3 * swell(at, 640.0, vec2(17.0, 70.0));
        let cloud = if cloud > 0.45 { (1.0 + at.y / 260.0).max(0.0) * 4.0 } else { 0.0 };
        26.0 + at.y / 12.0 + 240.0 / (from_sun + 20.0) - cloud
    };
    Ramp::Night.shade(0.0) + (level + dither).clamp(0.0, 31.0) as u8
}

pub(crate) fn portrait(mesh: Mesh, degrees: f32) -> Drawing {
    let ledge = lathe(9, &[[900, -500], [700, -60], [560, 0], [0, 0]], Textured(rock));
    Drawing::of(&[mesh, vec![ledge]].concat(), View::level(degrees, 0.15)).outlined()
}

pub(crate) fn ferry() -> Drawing {
    Drawing::of(&turned(props::boat(), Vec3::Y, 70.0), View::level(0.0, 0.02))
}
