//! The holomap's planet: the one thing that LBA1 draws with a texture.

use super::clip::clip;
use super::edges::Spans;
use super::{Angle, Camera, Corner, Vector};
use crate::Surface;

const MERIDIANS: usize = 32;
const PARALLELS: usize = 17;
const STEP: i32 = Angle::TURN / MERIDIANS as i32;
const TEXELS: usize = 256;

/// A corner of the mesh.
#[derive(Debug, Clone, Copy)]
struct Knot {
    position: Vector,
    texel: [u8; 2],
}

/// A mesh of triangles with a map wrapped around it.
#[derive(Debug, Clone)]
pub struct Globe {
    /// From pole to pole. Each row repeats its first meridian, where the map's edges meet.
    knots: Vec<[Knot; MERIDIANS + 1]>,
    map: Vec<u8>,
}

impl Globe {
    /// The radius at the level of the sea.
    pub const RADIUS: i32 = 1000;

    /// `map` has 256 rows of 256 palette indices. What it lacks is index 0.
    pub fn new(heights: &[[u8; MERIDIANS]; PARALLELS], map: &[u8]) -> Self {
        let knot = |parallel: usize, meridian: usize| {
            let radius = Self::RADIUS + 2 * i32::from(heights[parallel][meridian % MERIDIANS]);
            let (south, east) = (STEP * parallel as i32, STEP * meridian as i32);
            let (outwards, y) = Angle::new(south - Angle::QUARTER.units()).rotate(radius, 0);
            let (x, z) = Angle::new(east).rotate(outwards, 0);
            Knot {
                position: [x, y, z],
                texel: [east / 4, south / 2].map(|along| along.min(255) as u8),
            }
        };
        let row = |parallel: usize| std::array::from_fn(|meridian| knot(parallel, meridian));
        let mut map = map.to_vec();
        map.resize(TEXELS * TEXELS, 0);
        Self { knots: (0..PARALLELS).map(row).collect(), map }
    }

    /// Draws it about the origin.
    pub fn draw(&self, surface: &mut Surface, camera: &Camera) {
        let mut tiles: Vec<_> =
            (0..PARALLELS - 1).flat_map(|row| (0..MERIDIANS).map(move |at| (row, at))).collect();
        tiles.sort_by_cached_key(|&(row, at)| camera.turn.apply(self.knots[row][at].position)[2]);
        let mut edges = [Spans::default(), Spans::default()];
        for (row, at) in tiles {
            let (upper, lower) = (&self.knots[row], &self.knots[row + 1]);
            for triangle in
                [[upper[at], lower[at], upper[at + 1]], [lower[at], lower[at + 1], upper[at + 1]]]
            {
                self.draw_triangle(surface, camera, triangle, &mut edges);
            }
        }
    }

    /// Each coordinate of the map is walked along the edges as a shade would be.
    fn draw_triangle(
        &self,
        surface: &mut Surface,
        camera: &Camera,
        knots: [Knot; 3],
        edges: &mut [Spans; 2],
    ) {
        let [Some(a), Some(b), Some(c)] =
            knots.map(|knot| camera.project(camera.turn.apply(knot.position)))
        else {
            return;
        };
        let side = |to: [i32; 2]| [0, 1].map(|axis| i64::from(to[axis] - a[axis]));
        if side(b)[0] * side(c)[1] >= side(b)[1] * side(c)[0] {
            return;
        }
        for (axis, spans) in edges.iter_mut().enumerate() {
            let corner = |(knot, at): (&Knot, [i32; 2])| Corner {
                at: at.map(|value| value as i16),
                shade: knot.texel[axis],
            };
            let corners: Vec<_> = knots.iter().zip([a, b, c]).map(corner).collect();
            spans.outline(&clip(&corners, surface.clip()), true);
        }
        for ((across, down), y) in edges[0].rows.iter().zip(&edges[1].rows).zip(edges[0].top..) {
            let [left, right] = across.columns;
            let along = |[from, to]: [u16; 2], x: i32| {
                let (from, to) = (i32::from(from), i32::from(to));
                (from + (to - from) * (x - left) / (right - left).max(1)) as usize / TEXELS
            };
            for x in left..=right {
                surface.plot(
                    x,
                    y,
                    self.map[along(down.shades, x) * TEXELS + along(across.shades, x)],
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Canvas;
    use crate::lba1::Matrix;

    fn seen_from(angles: [i32; 3], map: impl Fn(usize) -> u8, centre: [i32; 2]) -> Canvas {
        let map: Vec<u8> = (0..TEXELS * TEXELS).map(map).collect();
        let turn = Matrix::from_angles(angles.map(Angle::new)).inverse();
        let camera =
            Camera { turn, eye: [0, 0, 9500], ..Camera::perspective(centre, 128, [1024; 2]) };
        let mut canvas = Canvas::new(300, 300);
        Globe::new(&[[0; MERIDIANS]; PARALLELS], &map).draw(&mut canvas.surface(), &camera);
        canvas
    }

    #[test]
    fn it_is_a_whole_disc_and_may_be_cut() {
        let area = |centre| {
            seen_from([40, 300, 0], |_| 1, centre).pixels().iter().filter(|&&it| it == 1).count()
        };
        // The radius is 1000 * 1024 / 9628 pixels.
        assert!((35_000..36_800).contains(&area([150, 150])), "{}", area([150, 150]));
        assert!((17_000..18_800).contains(&area([0, 150])));
    }

    #[test]
    fn the_near_side_shows_with_the_map_upright() {
        let at = |map: fn(usize) -> u8, [x, y]: [usize; 2]| {
            seen_from([0; 3], map, [150; 2]).pixels()[y * 300 + x]
        };
        let [column, row]: [fn(usize) -> u8; 2] = [|at| at as u8, |at| (at / TEXELS) as u8];
        assert!(at(column, [100, 150]) < at(column, [200, 150]));
        assert!(at(row, [150, 100]) < 120 && at(row, [150, 200]) > 136);
    }
}
