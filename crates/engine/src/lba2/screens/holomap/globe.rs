//! A planet: a mesh of triangles with a map wrapped around it.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::holomap::{Coordinates, MERIDIANS, PARALLELS, Relief};
use vestige_raster::Surface;
use vestige_raster::lba2::fill::{Filler, Kind, Vertex};
use vestige_raster::lba2::{Angle, Camera, Vector};

use crate::GameFiles;
use crate::lba2::progress::HOLOMAP;

const COORDINATES: usize = 0;
/// Each planet has its relief and then its map.
const FIRST_RELIEF: usize = 1;
const RADIUS: i32 = 1000;
const STEP: i32 = Angle::TURN / MERIDIANS as i32;
/// Each row repeats its first meridian, where the map's edges meet.
const ROW: usize = MERIDIANS + 1;

pub(super) struct Globe {
    /// From pole to pole, each with its place on the map.
    knots: Vec<(Vector, [u16; 2])>,
    map: Vec<u8>,
}

impl Globe {
    pub(super) fn load(files: &GameFiles, planet: u8) -> Result<Self> {
        let entry = FIRST_RELIEF + 2 * usize::from(planet);
        let heights = files.read(HOLOMAP, entry, Relief::read)?.value;
        let coordinates = files.read(HOLOMAP, COORDINATES, |bytes| {
            let all =
                Some(Coordinates::read(bytes)?.value).filter(|it| it.len() >= ROW * PARALLELS);
            all.ok_or_else(|| Error::damaged("some corners of the globe have no place on its map"))
        })?;
        let knot = |place: usize| {
            let (parallel, meridian) = (place / ROW, place % ROW % MERIDIANS);
            let radius = RADIUS + 2 * i32::from(heights[parallel][meridian]).min(250);
            let [outwards, y] =
                (Angle::new(STEP * parallel as i32) - Angle::QUARTER).turn([radius, 0]);
            let [x, z] = Angle::new(STEP * meridian as i32).turn([outwards, 0]);
            ([x, y, z], coordinates[place])
        };
        let map = files.read(HOLOMAP, entry + 1, |bytes| Ok(bytes.to_vec()))?;
        Ok(Self { knots: (0..ROW * PARALLELS).map(knot).collect(), map })
    }

    /// About the origin, from the back to the front.
    pub(super) fn draw(&self, screen: &mut Surface, camera: &Camera) {
        let vertex = |&(position, [u, v]): &(Vector, [u16; 2])| {
            let [x, y] = camera.pixel(position)?.map(|part| part as i16);
            Some(Vertex { x, y, u, v, ..Vertex::default() })
        };
        let vertices: Vec<_> = self.knots.iter().map(vertex).collect();
        let mut tiles: Vec<_> =
            (0..ROW * (PARALLELS - 1)).filter(|at| at % ROW < MERIDIANS).collect();
        tiles.sort_by_cached_key(|&at| -camera.distance(self.knots[at].0));
        let mut filler = Filler::new(&[]);
        filler.texture = &self.map;
        for triangle in tiles
            .into_iter()
            .flat_map(|at| [[at, at + ROW, at + 1], [at + ROW, at + ROW + 1, at + 1]])
        {
            if let [Some(a), Some(b), Some(c)] = triangle.map(|at| vertices[at])
                && is_facing([a, b, c])
            {
                filler.polygon(screen, Kind::Texture, 0, &[a, b, c]);
            }
        }
    }
}

fn is_facing(corners: [Vertex; 3]) -> bool {
    let [[ax, ay], [bx, by], [cx, cy]] = corners.map(|it| [it.x, it.y].map(i64::from));
    (bx - ax) * (cy - ay) < (by - ay) * (cx - ax)
}
