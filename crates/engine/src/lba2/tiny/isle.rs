//! A tiny game's island. Its one cube lies in two squares, [`SQUARE`] and the next along x.

use std::ops::RangeInclusive;

use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::island::{CORNERS, Cube, Island, Object, Property, Triangle};

use super::{Set, Tiny};
use crate::lba2::island::DESERT;
use crate::sim::RESOURCES;

pub(crate) const SQUARE: [u8; 2] = [8, 8];
/// Its entries of `RESS.HQR`.
const SKY: usize = 13;
pub(super) const PALETTE: usize = 29;

/// Level ground at height 0, until it is shaped.
pub(crate) struct Isle(pub Cube);

impl Isle {
    pub(crate) fn new() -> Self {
        Self(crate::lba2::terrain::level_cube(Triangle::default()))
    }

    /// A scene on it, in which the hero starts at this x and z.
    pub(crate) fn set([x, z]: [i16; 2]) -> Set {
        let mut set = Set::bare();
        let settings = &mut set.scene.settings;
        (settings.outdoors, settings.island, settings.cube) = (1, DESERT, SQUARE);
        set.scene.actors[0].position = [x, 0, z];
        set
    }

    /// Gives each corner the height for its x and z, which count cells.
    pub(crate) fn shaped(mut self, height: impl Fn(i16, i16) -> i16) -> Self {
        let row = |z: usize| std::array::from_fn(|x| height(x as i16, z as i16));
        self.0.heights.value = std::array::from_fn(row);
        self
    }

    /// Sets a property of both triangles of each cell in these rows along z.
    pub(crate) fn rows(mut self, z: RangeInclusive<usize>, property: Property, value: u32) -> Self {
        let triangles = self.0.polygons.value[z].as_flattened_mut().as_flattened_mut();
        triangles.iter_mut().for_each(|triangle| *triangle = triangle.with(property, value));
        self
    }

    /// Makes all of its water this many steps deep.
    pub(crate) fn depth(mut self, steps: u8) -> Self {
        self.0.light.value = [[steps << 4; CORNERS]; CORNERS];
        self
    }

    /// Adds scenery, whose model has nothing to draw.
    pub(crate) fn object(mut self, box_min: [i32; 3], box_max: [i32; 3], hidden_by: i16) -> Self {
        self.0.objects.value.push(Object { box_min, box_max, hidden_by, ..Object::default() });
        self.0.info.value.object_count += 1;
        self
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let (mut map, [x, y]) = ([[0; 16]; 16], SQUARE.map(usize::from));
        map[y][x..=x + 1].fill(1);
        let texture = Bitmap::texture(&[1; 256]).unwrap();
        let island = Island {
            map: map.into(),
            ground_texture: texture.clone(),
            object_texture: texture,
            cubes: vec![Some(self.0.clone())],
        };
        island.to_bytes().unwrap()
    }

    /// A game with these scenes, in which it is the desert.
    pub(crate) fn game(&self, sets: impl IntoIterator<Item = Set>) -> Tiny {
        Tiny::new(sets).file("DESERT.ILE", self.to_bytes()).entry(RESOURCES, SKY, vec![1; 256])
    }
}
