//! Draws solids into indexed pictures, with a depth for each pixel.

use glam::{Vec2, Vec3, vec2, vec3};
use vestige_asset::Image;

use super::mesh::{Coat, Corner, Solid};
use super::palette::{Ramp, dither, shifted};

const SUN: Vec3 = vec3(0.1, 0.8, 0.59);

/// A view without perspective: the pixels that a unit along each axis is worth.
#[derive(Clone, Copy)]
pub(crate) struct View {
    across: Vec3,
    down: Vec3,
}

impl View {
    /// That of the game's rooms.
    pub(crate) const ROOM: Self = Self {
        across: vec3(24.0 / 512.0, 0.0, -24.0 / 512.0),
        down: vec3(12.0 / 512.0, -30.0 / 512.0, 12.0 / 512.0),
    };

    /// From ahead and a little above, and `degrees` round to the side.
    pub(crate) fn level(degrees: f32, scale: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let down = vec3(0.14 * sin, -0.99, 0.14 * cos);
        Self { across: vec3(cos, 0.0, -sin) * scale, down: down * scale }
    }

    pub(crate) fn pixel(self, point: Vec3) -> Vec2 {
        vec2(self.across.dot(point), self.down.dot(point))
    }
}

/// A drawn pixel, and the point that it shows.
#[derive(Clone, Copy)]
pub(crate) struct Dot {
    pub colour: u8,
    pub at: Vec3,
    pub is_shadow: bool,
}

/// A picture that is just large enough for what it shows.
pub(crate) struct Drawing {
    /// Its top left corner, from where the origin is seen.
    pub corner: [i32; 2],
    width: usize,
    dots: Vec<Option<Dot>>,
}

impl Drawing {
    pub(crate) fn of(mesh: &[Solid], view: View) -> Self {
        let corners = mesh.iter().flat_map(|solid| solid.faces.iter().flatten());
        let (min, max) = span(corners.map(|corner| view.pixel(corner.at)));
        let (width, height) = ((max.x - min.x) as usize, (max.y - min.y) as usize);
        let mut drawing = Self { corner: whole(min), width, dots: vec![None; width * height] };
        for solid in mesh {
            for face in &solid.faces {
                for pair in face[1..].windows(2) {
                    drawing.fill([face[0], pair[0], pair[1]], solid.coat, view);
                }
            }
        }
        drawing
    }

    fn fill(&mut self, corners: [Corner; 3], coat: Coat, view: View) {
        let origin = Vec2::from(self.corner.map(|value| value as f32));
        let [a, b, c] = corners.map(|corner| view.pixel(corner.at) - origin);
        let (area, towards_eye) = ((b - a).perp_dot(c - a), view.down.cross(view.across));
        if area > -0.001 {
            return;
        }
        let (min, max) = span([a, b, c].into_iter());
        for y in min.y as usize..(max.y as usize).min(self.dots.len() / self.width) {
            for x in min.x as usize..(max.x as usize).min(self.width) {
                let pixel = vec2(x as f32 + 0.5, y as f32 + 0.5);
                let [u, v] = [(b, c), (c, a)].map(|(p, q)| (p - pixel).perp_dot(q - pixel) / area);
                if u.min(v).min(1.0 - u - v) < -0.0001 {
                    continue;
                }
                let mix = |[p, q, r]: [Vec3; 3]| p * u + q * v + r * (1.0 - u - v);
                let (at, dot) = (mix(corners.map(|it| it.at)), &mut self.dots[y * self.width + x]);
                if dot.is_none_or(|dot| towards_eye.dot(at - dot.at) >= 0.0) {
                    let normal = mix(corners.map(|it| it.normal)).normalize();
                    *dot = paint(coat, Corner { at, normal }, x, y).or(*dot);
                }
            }
        }
    }

    /// Darkens the rim, so that it stands out from whatever is behind it.
    pub(crate) fn outlined(mut self) -> Self {
        let is_solid: Vec<bool> =
            self.dots.iter().map(|dot| dot.is_some_and(|dot| !dot.is_shadow)).collect();
        for (index, dot) in self.dots.iter_mut().enumerate() {
            let around = [index.wrapping_sub(1), index + 1, index.wrapping_sub(self.width)];
            let is_rim = around.iter().any(|&other| is_solid.get(other) != Some(&true));
            if let Some(dot) = dot.as_mut().filter(|_| is_rim) {
                dot.colour = shifted(dot.colour, -2);
            }
        }
        self
    }

    /// Each with its place, from where the origin is seen.
    pub(crate) fn dots(&self) -> impl Iterator<Item = ([i32; 2], Dot)> {
        let place = |index: usize| {
            let [left, top] = self.corner;
            [left + (index % self.width) as i32, top + (index / self.width) as i32]
        };
        self.dots.iter().enumerate().filter_map(move |(index, dot)| Some((place(index), (*dot)?)))
    }

    pub(crate) fn image(&self) -> Image {
        let colours: Vec<_> = self.dots.iter().map(|dot| dot.map(|dot| dot.colour)).collect();
        masked(self.width, &colours)
    }
}

/// A picture with holes.
pub(crate) fn masked(width: usize, colours: &[Option<u8>]) -> Image {
    let indices = colours.iter().map(|colour| colour.unwrap_or(0)).collect();
    Image::indexed(width, colours.len() / width, indices, None)
        .masked(colours.iter().map(Option::is_some).collect())
}

pub(crate) fn whole(pixel: Vec2) -> [i32; 2] {
    pixel.to_array().map(|value| value as i32)
}

/// The whole pixels around some points.
fn span(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(min, max), it| (min.min(it.floor()), max.max(it.ceil())))
}

fn paint(coat: Coat, spot: Corner, x: usize, y: usize) -> Option<Dot> {
    let light = 4.6 + 6.6 * spot.normal.dot(SUN).max(-0.15) + 0.5 * dither(x, y);
    let colour = match coat {
        Coat::Lit(ramp, lift) => ramp.shade(light + f32::from(lift)),
        Coat::Glow(ramp, level) => ramp.shade(level.into()),
        Coat::Textured(texture) => {
            let (ramp, lift) = texture(spot);
            ramp.shade(light + lift)
        }
        Coat::Shadow => (x + y).is_multiple_of(2).then_some(Ramp::Pine.shade(2.0))?,
    };
    Some(Dot { colour, at: spot.at, is_shadow: matches!(coat, Coat::Shadow) })
}
