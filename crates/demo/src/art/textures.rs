//! Surfaces, as functions of the place. Those of the ground repeat every two or three cells.

use glam::{Vec2, vec2};

use super::mesh::Corner;
use super::palette::Ramp::{self, *};
use crate::scenery::scatter;

/// Gives a ramp, and how many shades lighter than usual the spot is.
pub(crate) type Texture = fn(Corner) -> (Ramp, f32);

/// From -1 to 1, and the same all over a square of side 1.
pub(crate) fn speck(at: Vec2) -> f32 {
    let [x, y] = at.to_array().map(|value| (value + 4096.0) as usize);
    scatter(x, y) as f32 / 32768.0 - 1.0
}

/// Smooth hills and hollows, `count` of them each way before they repeat at `period`.
pub(crate) fn swell(at: Vec2, period: f32, count: Vec2) -> f32 {
    let at = at / period * count;
    let (cell, within) = (at.floor(), at - at.floor());
    let ease = within * within * (3.0 - 2.0 * within);
    let level = |x, y| speck((cell + vec2(x, y)).rem_euclid(count));
    let row = |y| level(0.0, y) * (1.0 - ease.x) + level(1.0, y) * ease.x;
    row(0.0) * (1.0 - ease.y) + row(1.0) * ease.y
}

fn is_top(spot: Corner) -> bool {
    spot.normal.y > 0.9
}

/// Along and across the surface.
fn flat(spot @ Corner { at, .. }: Corner) -> Vec2 {
    if is_top(spot) { vec2(at.x, at.z) } else { vec2(at.x - at.z, at.y) }
}

/// Staggered blocks of `size`, each of its own shade, with dark joints and a bright upper edge.
fn courses(at: Vec2, size: Vec2) -> f32 {
    let at = at / size;
    let at = vec2(at.x + at.y.floor() * 0.5, at.y);
    let within = (at - at.floor()) * size;
    if within.min_element() < 20.0 {
        return -2.6;
    }
    let own = vec2(at.x.floor().rem_euclid(1024.0 / size.x), at.y);
    speck(own) * 0.9 + if within.y > size.y - 22.0 { 0.9 } else { 0.0 }
}

/// Rounded stones, `count` of them each way in two cells.
fn pebbles(at: Vec2, count: Vec2) -> f32 {
    let at = at / 1024.0 * count;
    let (mut nearest, mut second, mut shade) = (9.0, 9.0_f32, 0.0);
    for index in 0..9 {
        let cell = at.floor() + vec2((index % 3 - 1) as f32, (index / 3 - 1) as f32);
        let own = cell.rem_euclid(count);
        let way = cell + 0.5 + 0.3 * vec2(speck(own), speck(own + 31.0)) - at;
        second = second.min(way.length().max(nearest));
        if way.length() < nearest {
            (nearest, shade) = (way.length(), speck(own + 7.0) * 0.9 - way.y * 1.2);
        }
    }
    if second - nearest < 0.1 { -2.2 } else { shade }
}

pub(crate) fn sea(spot: Corner) -> (Ramp, f32) {
    (Sea, -3.2 + ripples(spot))
}

pub(crate) fn shallows(spot: Corner) -> (Ramp, f32) {
    (Sea, -2.0 + ripples(spot))
}

fn ripples(spot: Corner) -> f32 {
    let wave = swell(flat(spot), 1536.0, vec2(5.0, 5.0));
    let crest = ((spot.at.x + spot.at.z) / 384.0 + wave * 0.45).rem_euclid(1.0);
    let is_bright = crest < 0.12 && swell(flat(spot), 1536.0, vec2(7.0, 7.0)) > 0.1;
    wave * 0.35 + if is_bright { 2.0 } else { 0.0 }
}

pub(crate) fn grass(spot: Corner) -> (Ramp, f32) {
    let at = flat(spot);
    if !is_top(spot) {
        let fringe = 150.0 + 45.0 * speck(vec2(at.x / 40.0, 0.0));
        return if at.y.rem_euclid(256.0) > fringe { (Grass, -0.8) } else { rock(spot) };
    }
    let blade = speck(vec2((at.x - at.y) / 22.0, (at.x + at.y) / 110.0));
    (Grass, -0.7 + 0.7 * swell(at, 1536.0, vec2(4.0, 4.0)) + 1.5 * blade.powi(5))
}

pub(crate) fn sand(spot: Corner) -> (Ramp, f32) {
    let at = flat(spot);
    if !is_top(spot) && at.y.rem_euclid(256.0) < 45.0 + 25.0 * (at.x / 40.7).sin() {
        return (Sea, 6.0);
    }
    (Sand, 0.6 + 0.5 * swell(at, 1024.0, vec2(3.0, 6.0)) + 1.3 * speck(at / 26.0).powi(7))
}

pub(crate) fn rock(spot: Corner) -> (Ramp, f32) {
    (Stone, -0.8 + pebbles(flat(spot), vec2(3.0, if is_top(spot) { 3.0 } else { 4.0 })))
}

pub(crate) fn cavern(spot: Corner) -> (Ramp, f32) {
    (Violet, 0.6 * rock(spot).1 - 0.4 + 0.5 * speck(flat(spot) / 30.0).powi(3))
}

pub(crate) fn cobbles(spot: Corner) -> (Ramp, f32) {
    if is_top(spot) {
        (Cream, 0.8 * pebbles(flat(spot), vec2(5.0, 5.0)) - 0.8)
    } else {
        masonry(spot)
    }
}

pub(crate) fn masonry(spot: Corner) -> (Ramp, f32) {
    let size = if is_top(spot) { vec2(512.0, 512.0) } else { vec2(256.0, 128.0) };
    (Stone, 1.0 + courses(flat(spot), size) + 0.4 * speck(flat(spot) / 30.0))
}

pub(crate) fn planks(spot: Corner) -> (Ramp, f32) {
    let at = flat(spot);
    (Wood, 0.7 * courses(at, vec2(1024.0, 1024.0 / 6.0)) + 0.5 * speck(at / vec2(200.0, 24.0)))
}

pub(crate) fn staves(spot: Corner) -> (Ramp, f32) {
    let at = flat(spot);
    (Wood, 0.6 + 0.7 * courses(vec2(500.0, at.x), vec2(4096.0, 128.0)))
}

pub(crate) fn plaster(spot: Corner) -> (Ramp, f32) {
    if is_top(spot) { (Wood, -4.0) } else { (Cream, 3.6 + 0.8 * speck(flat(spot) / 34.0).powi(5)) }
}

pub(crate) fn rug(spot: Corner) -> (Ramp, f32) {
    let from_middle = (flat(spot).rem_euclid(Vec2::splat(512.0)) - 256.0).abs();
    match (from_middle.element_sum() / 70.0) as u8 {
        0 => (Gold, 0.0),
        3 => (Cream, 0.0),
        ring => (Red, -3.0 - f32::from(ring % 2)),
    }
}

pub(crate) fn tiles(spot: Corner) -> (Ramp, f32) {
    (Red, -1.4 + courses(flat(spot), vec2(256.0, 128.0)))
}

pub(crate) fn leaves(spot: Corner) -> (Ramp, f32) {
    (Grass, -1.4 + 0.8 * pebbles(vec2(spot.at.x - spot.at.z, spot.at.y), vec2(5.0, 8.0)))
}

pub(crate) fn needles(spot: Corner) -> (Ramp, f32) {
    (Pine, 0.6 + 1.3 * speck(flat(spot) / vec2(45.0, 130.0)))
}

/// The lighthouse's red and white.
pub(crate) fn bands(spot: Corner) -> (Ramp, f32) {
    let joints = 0.35 * courses(flat(spot), vec2(341.3, 160.0));
    if spot.at.y.rem_euclid(1280.0) < 640.0 { (Cream, 4.6 + joints) } else { (Red, 0.6 + joints) }
}
