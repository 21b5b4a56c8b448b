//! The ground of one cube, as the game keeps it.

use std::array::from_fn;
use std::collections::HashMap;

use glam::{Vec2, Vec3, vec2, vec3};
use vestige_formats::adeline::island::{CELLS, Cube, Info, Object, Property, Triangle, Uvs};

use super::land::{BEACH, CELL, Spot, Survey, patches, place};
use super::pages::{DIRT, GRASS, ROCK, SHORE, Strip, Tile, VERGE};
use super::scenery::Plot;

/// Towards the sun, as the scenes have it.
const SUN: Vec3 = vec3(-0.42, 0.8, 0.43);
/// The shade that leaves a texture as it is.
const PLAIN_SHADE: f32 = 13.4;
/// The rise in a cell that nobody can climb.
pub(super) const STEEP: f32 = 460.0;
// In cells from the shore: where one drowns, and where the ground gives way to the open sea.
const DEEP: f32 = -1.2;
const OPEN_SEA: f32 = -3.2;

// Values of a triangle's properties.
const SMOOTHLY_LIT: u32 = 3;
const SOFT_STEP: u32 = 1;
const WET_STEP: u32 = 4;

/// The corners of a cell's two triangles, for each way of cutting it.
const HALVES: [[[[usize; 2]; 3]; 2]; 2] = [
    [[[0, 0], [0, 1], [1, 1]], [[1, 1], [1, 0], [0, 0]]],
    [[[1, 0], [0, 0], [0, 1]], [[0, 1], [1, 1], [1, 0]]],
];

enum Cover {
    Tile(Tile),
    Strip(Strip),
}

struct Paver<'a> {
    survey: &'a Survey,
    uvs: Vec<Uvs>,
    numbers: HashMap<Uvs, usize>,
}

/// The cube that starts `west` cells along the island.
pub(super) fn cube(survey: &Survey, plots: &[Plot], west: usize, info: Info) -> Cube {
    let objects: Vec<Object> = plots.iter().filter_map(|plot| plot.object(west)).collect();
    let mut paver = Paver { survey, uvs: Vec::new(), numbers: HashMap::new() };
    let polygons = from_fn::<_, CELLS, _>(|z| from_fn(|x| paver.cell([west + x, z])));
    Cube {
        info: Info { object_count: objects.len() as u32, ..info }.into(),
        objects: objects.into(),
        polygons: polygons.into(),
        uvs: paver.uvs.into(),
        heights: from_fn(|z| from_fn(|x| survey.spot([west + x, z]).height.round() as i16)).into(),
        light: from_fn(|z| from_fn(|x| light(survey, plots, [west + x, z]))).into(),
    }
}

fn light(survey: &Survey, plots: &[Plot], corner: [usize; 2]) -> u8 {
    let (inland, at) = (survey.spot(corner).inland, place(corner));
    if inland <= 0.0 {
        let depth = (2.0 * (DEEP - inland)).clamp(0.0, 4.0);
        return PLAIN_SHADE as u8 | (depth as u8) << 4;
    }
    let slope = survey.slope(corner, |spot| spot.height);
    let facing = vec3(-slope.x, CELL, -slope.y).normalize().dot(SUN) - SUN.y;
    let meadow = if inland > BEACH { 1.2 * patches(at, 4.0) } else { 0.0 };
    let shadow = plots.iter().map(|plot| plot.shadow(at)).fold(0.0, f32::max);
    (PLAIN_SHADE + 8.0 * facing + meadow - 4.5 * shadow).clamp(7.0, 15.0) as u8
}

impl Paver<'_> {
    fn cell(&mut self, cell @ [x, z]: [usize; 2]) -> [Triangle; 2] {
        let height = |right: usize, down: usize| self.survey.spot([x + right, z + down]).height;
        // The more level cut leaves no teeth along a ridge.
        let cut = (height(0, 0) - height(1, 1)).abs() > (height(1, 0) - height(0, 1)).abs();
        HALVES[usize::from(cut)]
            .map(|half| self.triangle(cell, half).with(Property::DIAGONAL, cut.into()))
    }

    fn triangle(&mut self, cell @ [x, z]: [usize; 2], corners: [[usize; 2]; 3]) -> Triangle {
        let spots = corners.map(|[right, down]| self.survey.spot([x + right, z + down]));
        let [nearest, furthest] = range(spots, SHORE.distance);
        let bare = Triangle::default().with(Property::GROUND, (furthest < DEEP).into());
        if furthest < OPEN_SEA {
            return bare;
        }
        let [a, b, c] = spots.map(|spot| spot.height);
        let is_steep = vec2(a - b, c - b).length() > STEEP;
        let cover = match range(spots, VERGE.distance) {
            _ if is_steep => Cover::Tile(ROCK),
            _ if nearest < BEACH + 0.4 => Cover::Strip(SHORE),
            [_, outmost] if outmost < -0.3 => Cover::Tile(DIRT),
            [inmost, _] if inmost < 0.3 => Cover::Strip(VERGE),
            _ => Cover::Tile(GRASS),
        };
        let texel = |corner: usize| self.texel(&cover, cell, place(corners[corner]), spots[corner]);
        let uvs: Uvs = from_fn(|corner| (texel(corner) * 256.0).to_array().map(|it| it as u16));
        let number = *self.numbers.entry(uvs).or_insert_with(|| {
            self.uvs.push(uvs);
            self.uvs.len() - 1
        });
        bare.with(Property::TEXTURE_MODE, SMOOTHLY_LIT)
            .with(Property::UVS, number as u32)
            .with(Property::BLOCKED, is_steep.into())
            .with(Property::STEP_SOUND, if nearest < 0.0 { WET_STEP } else { SOFT_STEP })
    }

    fn texel(&self, cover: &Cover, cell: [usize; 2], within: Vec2, spot: Spot) -> Vec2 {
        match cover {
            Cover::Tile(tile) => tile.texel(cell, within),
            Cover::Strip(strip) => {
                let along = self.survey.slope(cell, strip.distance).perp().normalize_or(Vec2::X);
                strip.texel(spot, along.dot(within - 0.5))
            }
        }
    }
}

fn range(spots: [Spot; 3], of: fn(Spot) -> f32) -> [f32; 2] {
    let [a, b, c] = spots.map(of);
    [a.min(b).min(c), a.max(b).max(c)]
}
