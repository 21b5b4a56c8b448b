//! Triangles and lines in true colour, with a depth for each pixel.

use eframe::egui::{Color32, ColorImage};

/// A corner on the picture.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub(super) x: f32,
    pub(super) y: f32,
    /// 1 over its distance, which varies evenly across the picture.
    pub(super) nearness: f32,
    /// Red, green and blue from 0 to 1, then u and v.
    pub(super) values: [f32; 5],
}

#[derive(Clone, Copy)]
pub(super) struct Ink<'a> {
    pub(super) texture: Option<&'a ColorImage>,
    pub(super) opacity: f32,
}

pub(super) struct Film {
    pub(super) image: ColorImage,
    nearness: Vec<f32>,
}

/// Twice the area, which is negative if the corners go anticlockwise on the screen.
fn area(a: &Corner, b: &Corner, [x, y]: [f32; 2]) -> f32 {
    (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)
}

impl Film {
    pub(super) fn new(size: [usize; 2]) -> Self {
        Self {
            image: ColorImage::filled(size, Color32::TRANSPARENT),
            nearness: vec![0.0; size[0] * size[1]],
        }
    }

    pub(super) fn triangle(&mut self, corners @ [a, b, c]: &[Corner; 3], ink: Ink) {
        let (width, whole) = (self.image.width(), area(a, b, [c.x, c.y]));
        let span = |ends: [f32; 3], side: usize| {
            let [first, last] =
                [f32::min, f32::max].map(|pick| pick(pick(ends[0], ends[1]), ends[2]));
            first.round() as usize..(last.round() as usize).min(side)
        };
        let columns = span([a.x, b.x, c.x], width);
        for y in span([a.y, b.y, c.y], self.image.height()).filter(|_| whole != 0.0) {
            for x in columns.clone() {
                let at = [x as f32 + 0.5, y as f32 + 0.5];
                let (first, second) = (area(b, c, at) / whole, area(c, a, at) / whole);
                let third = area(a, b, at) / whole;
                if first >= 0.0 && second >= 0.0 && third >= 0.0 {
                    self.blend(y * width + x, corners, [first, second, third], ink);
                }
            }
        }
    }

    /// A line from a corner to itself is a dot.
    pub(super) fn line(&mut self, from: Corner, to: Corner, width: f32, ink: Ink) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let length = across.hypot(down);
        let [x, y] = if length > 0.0 { [across / length, down / length] } else { [1.0, 0.0] }
            .map(|part| part * width / 2.0);
        let moved = |end: Corner, along: f32, side: f32| Corner {
            x: end.x + along * x - side * y,
            y: end.y + along * y + side * x,
            ..end
        };
        let rim = [
            moved(from, -1.0, -1.0),
            moved(from, -1.0, 1.0),
            moved(to, 1.0, 1.0),
            moved(to, 1.0, -1.0),
        ];
        self.triangle(&[rim[0], rim[1], rim[2]], ink);
        self.triangle(&[rim[0], rim[2], rim[3]], ink);
    }

    fn blend(&mut self, at: usize, [a, b, c]: &[Corner; 3], shares: [f32; 3], ink: Ink) {
        let weights = [shares[0] * a.nearness, shares[1] * b.nearness, shares[2] * c.nearness];
        let nearness = weights[0] + weights[1] + weights[2];
        if nearness < self.nearness[at] {
            return;
        }
        let value = |of: usize| {
            (weights[0] * a.values[of] + weights[1] * b.values[of] + weights[2] * c.values[of])
                / nearness
        };
        let texel = ink.texture.map_or(Color32::WHITE, |texture| {
            let place =
                |of: usize, side: usize| (value(of).rem_euclid(1.0) * side as f32) as usize % side;
            texture[(place(3, texture.width()), place(4, texture.height()))]
        });
        if texel.a() == 0 {
            return;
        }
        let channel = |of: usize| (value(of) * f32::from(texel[of])) as u8;
        let (colour, pixel) = (
            Color32::from_rgb(channel(0), channel(1), channel(2)),
            &mut self.image.pixels_mut()[at],
        );
        if ink.opacity < 1.0 {
            *pixel = pixel.blend(colour.gamma_multiply(ink.opacity));
        } else {
            (*pixel, self.nearness[at]) = (colour, nearness);
        }
    }
}
