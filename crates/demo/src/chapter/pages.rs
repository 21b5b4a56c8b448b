//! The textures of the ground, the sea and the sky.
//!
//! The ground's page has the shore and a road's verge as strips. A triangle takes its row there
//! from how far its corners are from the edge, which so runs in curves and not along the cells.

use glam::{Vec2, Vec3, vec2};

use super::colours::SKY;
use super::land::{BEACH, Spot};
use crate::art::mesh::Corner;
use crate::art::palette::{Ramp, dither};
use crate::art::textures::{rock, speck, swell};

pub(super) const SIDE: usize = 256;
/// Texels along a cell.
const FINE: f32 = 32.0;
const DEEP_SEA: f32 = 7.2;

/// A square of the ground's page, which repeats.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    origin: Vec2,
    cells: usize,
}

/// A column of the ground's page, which goes across an edge.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    left: f32,
    /// The distances from the edge of its first and last row.
    reach: [f32; 2],
    rows: f32,
    pub distance: fn(Spot) -> f32,
}

pub(super) const GRASS: Tile = Tile { origin: vec2(128.0, 0.0), cells: 4 };
pub(super) const ROCK: Tile = Tile { origin: vec2(128.0, 128.0), cells: 4 };
pub(super) const DIRT: Tile = Tile { origin: vec2(64.0, 192.0), cells: 2 };
pub(super) const SHORE: Strip =
    Strip { left: 0.0, reach: [-4.5, 6.0], rows: 255.0, distance: |spot| spot.inland };
pub(super) const VERGE: Strip =
    Strip { left: 64.0, reach: [-3.0, 3.0], rows: 191.0, distance: |spot| spot.off_road };

impl Tile {
    /// The texel of a place within a cell.
    pub(super) fn texel(self, cell: [usize; 2], within: Vec2) -> Vec2 {
        let cells = Vec2::from(cell.map(|count| (count % self.cells) as f32)) + within;
        self.origin + (cells * FINE).min(Vec2::splat(self.cells as f32 * FINE - 0.1))
    }
}

impl Strip {
    /// `along` is in cells from the middle of the strip.
    pub(super) fn texel(self, spot: Spot, along: f32) -> Vec2 {
        let [first, last] = self.reach;
        let row = ((self.distance)(spot).clamp(first, last) - first) / (last - first) * self.rows;
        vec2(self.left + FINE * (1.0 + along), row).round()
    }

    fn distance_of(self, row: f32) -> f32 {
        self.reach[0] + row / self.rows * (self.reach[1] - self.reach[0])
    }
}

/// A whole page, from the ramp and the level of each texel.
fn page(paint: impl Fn(Vec2) -> (Ramp, f32)) -> Vec<u8> {
    let texel = |index: usize| {
        let (x, y) = (index % SIDE, index / SIDE);
        let (ramp, level) = paint(vec2(x as f32, y as f32));
        let last = if ramp == Ramp::Night { 31.0 } else { 15.0 };
        ramp.shade(0.0) + (level + dither(x, y)).clamp(0.0, last) as u8
    };
    (0..SIDE * SIDE).map(texel).collect()
}

fn lumps(at: Vec2, count: f32) -> f32 {
    swell(at, 128.0, Vec2::splat(count))
}

fn grass(at: Vec2) -> (Ramp, f32) {
    match speck(at + 500.0) {
        0.996.. => (Ramp::Cream, 14.0),
        0.992.. => (Ramp::Gold, 12.0),
        _ => (Ramp::Grass, 8.2 + 0.7 * lumps(at, 20.0) + 1.2 * speck(at).powi(3)),
    }
}

fn dirt(at: Vec2) -> (Ramp, f32) {
    (Ramp::Sand, 8.6 + 0.5 * lumps(at * 2.0, 12.0) + 2.0 * speck(at / 2.0).powi(9))
}

fn shore(at: Vec2) -> (Ramp, f32) {
    let inland = SHORE.distance_of(at.y) + 0.07 * lumps(at, 24.0);
    let is_foam =
        (-0.22..0.0).contains(&inland) || (inland + 0.85).abs() < 0.05 * (1.0 + speck(at));
    match inland {
        _ if is_foam => (Ramp::Sea, 14.6),
        ..0.0 => {
            (Ramp::Sea, DEEP_SEA + 5.5 * (1.0 + inland / 3.4).max(0.0) + 0.4 * lumps(at, 16.0))
        }
        _ if inland + 0.3 * speck(at / 2.0) > BEACH => grass(at),
        _ => (Ramp::Sand, 9.5 + 3.0 * inland.min(1.0) + speck(at).powi(5)),
    }
}

pub(super) fn ground() -> Vec<u8> {
    page(|at| match (at.x, at.y) {
        (..64.0, _) => shore(at),
        (..128.0, 192.0..) => dirt(at),
        (..128.0, row) if VERGE.distance_of(row) < 0.25 * speck(at / 2.0) => dirt(at),
        (128.0.., 128.0..) => {
            let (ramp, lift) = rock(Corner { at: (at * 16.0).extend(0.0), normal: Vec3::Z });
            (ramp, 10.0 + 0.8 * lift + 0.6 * speck(at))
        }
        _ => grass(at),
    })
}

/// The sea is in the first quarter, and the sky in the second.
pub(super) fn sea_and_sky(is_stormy: bool) -> Vec<u8> {
    page(|at| match (at.x, at.y) {
        (_, 128.0..) => (Ramp::Grey, 0.0),
        (..128.0, _) => {
            let wave = swell(at, 128.0, vec2(14.0, 36.0)) + 0.5 * lumps(at, 32.0);
            let crest = (wave - if is_stormy { 0.7 } else { 0.9 }).max(0.0);
            (Ramp::Sea, DEEP_SEA + 0.5 * wave + 10.0 * crest)
        }
        _ => match lumps(at, 3.0) + 0.45 * lumps(at, 8.0) + 0.2 * lumps(at, 20.0) {
            cloud if is_stormy => (Ramp::Grey, 10.5 + 2.2 * cloud),
            cloud @ 0.45.. => (Ramp::Grey, 13.5 + 4.0 * (cloud - 0.45)),
            cloud => (Ramp::Night, SKY + 5.0 + 22.0 * (cloud - 0.05).max(0.0)),
        },
    })
}
