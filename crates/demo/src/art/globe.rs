//! The world of islands, for the holomaps.

use glam::{Vec2, vec2};
use vestige_formats::adeline::holomap::{MERIDIANS, PARALLELS};

use super::mesh::Coat::Lit;
use super::mesh::{Mesh, lathe};
use super::palette::{Ramp, dither};
use super::textures::swell;

const SIDE: usize = 256;
/// The texels under the harbour, the Sound and the headland of `places.txt`.
const ISLES: [Vec2; 3] = [vec2(180.0, 138.0), vec2(194.0, 128.0), vec2(207.0, 112.0)];

/// Above 0 is land.
fn altitude(at: Vec2) -> f32 {
    let hills = |count: f32| swell(at, SIDE as f32, vec2(count, count / 2.0));
    let nearest = ISLES.iter().map(|isle| ((at - *isle) * vec2(2.0, 1.0)).length());
    let nearest = nearest.fold(f32::MAX, f32::min);
    let far_lands = (hills(10.0) - 0.2).min(nearest / 40.0 - 1.2);
    far_lands.max(0.7 - nearest / 16.0) + 0.22 * hills(44.0)
}

fn texel(index: usize, sea: impl Fn(f32) -> u8) -> u8 {
    let (x, y) = (index % SIDE, index / SIDE);
    let (height, dither) = (altitude(vec2(x as f32, y as f32)), dither(x, y));
    match height {
        _ if y.abs_diff(SIDE / 2) as f32 + 12.0 * height > 104.0 => Ramp::Cream.shade(14.0),
        0.1.. => Ramp::Grass.shade(11.0 - 8.0 * height + dither),
        0.0.. => Ramp::Cream.shade(12.0),
        _ => sea(dither - 50.0 * height),
    }
}

/// `sea` gives the colour of a depth, which is some 50 at most.
pub(crate) fn texture(sea: impl Fn(f32) -> u8) -> Vec<u8> {
    (0..SIDE * SIDE).map(|index| texel(index, &sea)).collect()
}

pub(crate) fn relief() -> Vec<u8> {
    let height = |index: usize| {
        let knot = vec2((index % MERIDIANS) as f32 * 8.0, (index / MERIDIANS) as f32 * 16.0);
        (altitude(knot) * 30.0) as u8
    };
    (0..MERIDIANS * PARALLELS).map(height).collect()
}

pub(crate) fn arrow() -> Mesh {
    vec![lathe(6, &[[0, 0], [80, 130], [32, 130], [32, 260], [0, 260]], Lit(Ramp::Gold, 2))]
}
