//! One square of an island: 64 by 64 cells of ground, and what stands on them.

use vestige_asset::{Fields, Result};

use crate::adeline::oddity::{left_over, wrong_count};
use crate::adeline::padded::{Padded, Table};
use crate::adeline::wire::{Fixed, Reader, Value, Wire, Writer, fixed_records};

/// Cells along each side of a cube. A cell is 512 world units wide.
pub const CELLS: usize = 64;
/// Corners along each side.
pub const CORNERS: usize = CELLS + 1;

/// Two triangles for each cell, by z and then x.
pub type Polygons = [[[Triangle; 2]; CELLS]; CELLS];
/// The y of each corner, by z and then x.
pub type Heights = [[i16; CORNERS]; CORNERS];
/// For each corner: its shade in the low four bits, and in the high four how far one sinks into
/// water there, in steps of 200.
pub type Light = [[u8; CORNERS]; CORNERS];
/// The u and v of a triangle's three corners, in 256ths of a texel.
pub type Uvs = [[u16; 2]; 3];

fixed_records! {
    /// A cube's light, sky and fog.
    pub struct Info {
        /// The light's pitch.
        pub light_alpha: u16,
        /// A bit for each of 4 by 4 patches in which the sea is drawn.
        pub sea_patches: u16,
        /// The light's heading.
        pub light_beta: i32,
        /// How many [`Object`]s the game reads.
        pub object_count: u32,
        /// The height of the clouds.
        pub sky_y: i32,
        /// The distance at which fog starts. 0 means 12,000.
        pub fog_start: i32,
        /// The distance past which nothing is drawn. 0 means 48,000.
        pub fog_end: i32,
        /// Offsets in the ground texture that moving water, lava or gas is copied to. -1 is none.
        pub animated_patches: [i32; 4],
    }

    /// A model that stands on the ground.
    pub struct Object {
        /// An entry of the island's `.OBL`.
        pub body: u16,
        /// The game keeps its own state here.
        pub flags: u16,
        /// Within the cube.
        pub x: i32,
        /// Upwards.
        pub y: i32,
        /// Within the cube.
        pub z: i32,
        /// What it is to walk on.
        pub ground: i32,
        /// The heading.
        pub beta: u16,
        /// Hidden while this game variable is set, or if negative while it is clear. 0 is never.
        pub hidden_by: i16,
        /// The least x, y and z of its collision box.
        pub box_min: [i32; 3],
        /// The greatest.
        pub box_max: [i32; 3],
    }
}

impl Object {
    /// Whether the game's variables hide it. Those that are left out count as 0.
    pub fn is_hidden(&self, variables: &[i16]) -> bool {
        let variable = variables.get(usize::from(self.hidden_by.unsigned_abs()));
        self.hidden_by != 0 && variable.is_some_and(|&value| value != 0) == (self.hidden_by > 0)
    }
}

/// Half of a cell of ground.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Triangle(pub u32);

/// A group of bits in a [`Triangle`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Property {
    /// As in JSON.
    pub name: &'static str,
    shift: u32,
    /// How many it has.
    pub bits: u32,
}

impl Property {
    /// Which 16 colours of the palette it is painted in.
    pub const BANK: Self = Self { name: "bank", shift: 0, bits: 4 };
    /// Its texture is absent (0), unlit, flat or smoothly lit (3).
    pub const TEXTURE_MODE: Self = Self { name: "texture_mode", shift: 4, bits: 2 };
    /// Its paint is absent (0), flat, smooth or dithered (3).
    pub const PAINT_MODE: Self = Self { name: "paint_mode", shift: 6, bits: 2 };
    /// The sound of steps on it.
    pub const STEP_SOUND: Self = Self { name: "step_sound", shift: 8, bits: 4 };
    /// What it does to a walker: 1 is deep water.
    pub const GROUND: Self = Self { name: "ground", shift: 12, bits: 4 };
    /// In a cell's first triangle: 0 if the cut runs from its least corner to its greatest.
    pub const DIAGONAL: Self = Self { name: "diagonal", shift: 16, bits: 1 };
    /// 1 if it is too steep to walk on.
    pub const BLOCKED: Self = Self { name: "blocked", shift: 17, bits: 1 };
    /// Not read by the game.
    pub const UNUSED: Self = Self { name: "unused", shift: 18, bits: 1 };
    /// Which of the cube's [`Uvs`] it has.
    pub const UVS: Self = Self { name: "uvs", shift: 19, bits: 13 };

    /// Every property.
    pub const ALL: [Self; 9] = [
        Self::BANK,
        Self::TEXTURE_MODE,
        Self::PAINT_MODE,
        Self::STEP_SOUND,
        Self::GROUND,
        Self::DIAGONAL,
        Self::BLOCKED,
        Self::UNUSED,
        Self::UVS,
    ];

    fn mask(self) -> u32 {
        ((1 << self.bits) - 1) << self.shift
    }
}

impl Triangle {
    /// The value of one property.
    pub fn get(self, property: Property) -> u32 {
        (self.0 & property.mask()) >> property.shift
    }

    /// The same triangle with one property changed. Bits of `value` that do not fit are dropped.
    pub fn with(self, property: Property, value: u32) -> Self {
        Self((self.0 & !property.mask()) | ((value << property.shift) & property.mask()))
    }
}

impl Wire for Triangle {
    fn get(reader: &mut Reader) -> Result<Self> {
        reader.cursor.u32().map(Self)
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&self.0)
    }
}

impl Fixed for Triangle {
    const SIZE: usize = u32::SIZE;
}

impl Value for Triangle {
    fn zero() -> Self {
        Self(0)
    }

    fn json(&self) -> Fields {
        self.0.into()
    }
}

/// A cube's six entries, in their order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cube {
    /// Light, sky and fog.
    pub info: Padded<Info>,
    /// See [`Cube::placed_objects`].
    pub objects: Table<Object>,
    /// The ground.
    pub polygons: Padded<Polygons>,
    /// What textured triangles refer to.
    pub uvs: Table<Uvs>,
    /// The ground's shape.
    pub heights: Padded<Heights>,
    /// The ground's shading.
    pub light: Padded<Light>,
}

impl Cube {
    pub(super) const ENTRIES: usize = 6;

    /// The objects that the game reads.
    pub fn placed_objects(&self) -> &[Object] {
        let stored = &self.objects.value;
        &stored[..stored.len().min(self.info.value.object_count as usize)]
    }

    pub(super) fn to_entries(&self) -> Result<[Vec<u8>; Self::ENTRIES]> {
        Ok([
            self.info.to_bytes()?,
            self.objects.to_bytes()?,
            self.polygons.to_bytes()?,
            self.uvs.to_bytes()?,
            self.heights.to_bytes()?,
            self.light.to_bytes()?,
        ])
    }

    pub(super) fn oddities(&self) -> impl Iterator<Item = String> {
        let count = self.info.value.object_count as usize;
        let is_astray = |triangle: &&Triangle| {
            triangle.get(Property::TEXTURE_MODE) != 0
                && triangle.get(Property::UVS) as usize >= self.uvs.value.len()
        };
        let astray = triangles(&self.polygons.value).iter().filter(is_astray).count();
        let spare = [
            &self.info.spare,
            &self.objects.spare,
            &self.polygons.spare,
            &self.uvs.spare,
            &self.heights.spare,
            &self.light.spare,
        ];
        let oddities = [
            // With a count of 0 the game does not open the entry, which may hold anything.
            wrong_count("objects", self.objects.value.len(), count).filter(|_| count > 0),
            (astray > 0).then(|| format!("{astray} triangles have no texture coordinates")),
            left_over(spare.into_iter().map(Vec::len).sum()),
        ];
        oddities.into_iter().flatten()
    }
}

pub(super) fn triangles(polygons: &Polygons) -> &[Triangle] {
    polygons.as_flattened().as_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_properties_tile_the_word() {
        let masks = Property::ALL.map(|property| u64::from(property.mask()));
        assert_eq!(masks.iter().sum::<u64>(), u64::from(u32::MAX));
        let triangle = Triangle(0x0028_f000).with(Property::GROUND, 0x11);
        assert_eq!((triangle, triangle.get(Property::UVS)), (Triangle(0x0028_1000), 5));
        assert_eq!([Info::SIZE, Object::SIZE], [40, 48]);
    }
}
