//! Whether anything can stand in a line of sight, found without drawing.

use std::array::from_fn;

use vestige_formats::adeline::island::{CELLS, Cube, Object};

use super::expanse::SEA_LEVEL;
use super::ground::{AROUND, corners_of};
use super::scenery::{model_of, placement};
use super::{CELL, CUBE, Land};
use crate::lba2::matrix::{around, minus, plus};
use crate::lba2::{Matrix, Model, Vector};

/// The least and the greatest corner of a box.
pub(super) type Bounds = [Vector; 2];

/// The box around each object's model, if it has one.
pub(super) fn bounds_of_scenery(cube: &Cube, scenery: &[Option<Model>]) -> Vec<Option<Bounds>> {
    let bounds = |object: &Object| {
        let ([least, greatest], placement) =
            (model_of(object, scenery)?.bounds(), placement(object));
        let matrix = Matrix::new(placement.angles);
        Some(around(
            &corners_of(least, greatest).map(|it| plus(matrix.turn(it), placement.position)),
        ))
    };
    cube.placed_objects().iter().map(bounds).collect()
}

impl Land {
    /// False only if neither ground, sea nor scenery is between two points, which are given from
    /// the cube in `square`. The game's `variables` show and hide scenery.
    pub fn may_block(&self, square: [usize; 2], ends: [Vector; 2], variables: &[i16]) -> bool {
        let [least, greatest] = around(&ends);
        let steps = |axis: usize| {
            let [first, last] =
                [least, greatest].map(|end| end[axis].div_euclid(CUBE).clamp(-1, 1));
            first..=last
        };
        let mut cubes = steps(0).flat_map(|x| steps(2).map(move |z| [x, z]));
        self.ground_may_block(square, ends)
            || cubes.any(|step| {
                let ends = ends.map(|end| minus(end, [step[0] * CUBE, 0, step[1] * CUBE]));
                self.scenery_may_block(beside(square, step), ends, variables)
            })
    }

    /// The same for the ground and the sea alone.
    pub fn ground_may_block(&self, square: [usize; 2], [from, to]: [Vector; 2]) -> bool {
        let way = minus(to, from).map(i64::from);
        let steps =
            (2 * way[0].abs().max(way[2].abs()) / i64::from(CELL)).clamp(1, 4 * CELLS as i64);
        let stride = way.map(|length| (length / steps) as i32);
        let points = std::iter::successors(Some(from), |&point| Some(plus(point, stride)));
        points.take(steps as usize + 1).any(|[x, y, z]| y <= self.top_of_cell(square, [x, z]))
    }

    fn top_of_cell(&self, square: [usize; 2], place: [i32; 2]) -> i32 {
        let Some((cube, _)) = self.cube(beside(square, place.map(|at| at.div_euclid(CUBE)))) else {
            return SEA_LEVEL;
        };
        let [x, z] = place.map(|at| (at.rem_euclid(CUBE) / CELL) as usize);
        let heights = AROUND.map(|[across, along]| cube.heights.value[z + along][x + across]);
        heights.into_iter().map(i32::from).fold(SEA_LEVEL, i32::max)
    }

    fn scenery_may_block(&self, square: [usize; 2], ends: [Vector; 2], variables: &[i16]) -> bool {
        let Some((cube, relief)) = self.cube(square) else { return false };
        let [least, greatest] = around(&ends);
        let is_near =
            |it: &Bounds| (0..3).all(|at| it[0][at] <= greatest[at] && least[at] <= it[1][at]);
        relief.scenery.iter().zip(cube.placed_objects()).any(|(bounds, object)| {
            bounds.is_some_and(|it| is_near(&it) && crosses(ends, it))
                && !object.is_hidden(variables)
        })
    }
}

fn beside(square: [usize; 2], step: [i32; 2]) -> [usize; 2] {
    from_fn(|axis| square[axis].wrapping_add_signed(step[axis] as isize))
}

/// For a box that meets the box around the line.
fn crosses([from, to]: [Vector; 2], bounds: Bounds) -> bool {
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in (0..3).filter(|&axis| from[axis] != to[axis]) {
        let from_start = |at: i32| at as f32 - from[axis] as f32;
        let [a, b] = bounds.map(|corner| from_start(corner[axis]) / from_start(to[axis]));
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    enters <= leaves
}
