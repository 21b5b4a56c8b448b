//! An LBA2 island (`.ILE`): an HQR of a map, two textures, and six entries for each cube of land.

mod cube;
mod describe;
mod model;
pub mod text;

pub use cube::{
    CELLS, CORNERS, Cube, Heights, Info, Light, Object, Polygons, Property, Triangle, Uvs,
};
pub use describe::{
    read, read_heights, read_info, read_light, read_map, read_objects, read_polygons, read_uvs,
};
pub use model::Setting;
use vestige_asset::{Error, Result, Source, limits};

use super::bitmap::Bitmap;
use super::hqr::{self, Archive, Item, Slot};
use super::padded::Padded;

const FIRST_CUBE: usize = 3;
const MOST_CUBES: usize = 127;

/// Which cube lies in each square, by y and then x: from 1, with 0 for open sea. The game ignores
/// the top bit.
pub type Map = [[u8; 16]; 16];

/// A whole island.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Island {
    /// Where the cubes lie.
    pub map: Padded<Map>,
    /// For the ground's triangles.
    pub ground_texture: Bitmap,
    /// For the models of the island's `.OBL`.
    pub object_texture: Bitmap,
    /// The map's cube `n` is at `n - 1`. `None` where its entries are blank.
    pub cubes: Vec<Option<Cube>>,
}

impl Island {
    /// Fails if any cube is damaged or missing.
    pub fn read(source: &Source) -> Result<Self> {
        let (island, faults) = Self::salvage(source)?;
        faults.into_iter().next().map_or(Ok(island), Err)
    }

    /// The archive's bytes, with every entry stored and the empty ones blank.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let textures = [&self.ground_texture, &self.object_texture];
        let cubes = self.cubes.iter().map(|cube| cube.as_ref().map(Cube::to_entries).transpose());
        let cubes = cubes.collect::<Result<Vec<_>>>()?.into_iter();
        let entries = [self.map.to_bytes()?]
            .into_iter()
            .chain(textures.map(|texture| texture.as_bytes().to_vec()))
            .chain(cubes.flat_map(Option::unwrap_or_default));
        let slot = |bytes: Vec<u8>| {
            if bytes.is_empty() { Slot::Blank } else { Item::stored(bytes).into() }
        };
        hqr::write(&entries.map(slot).collect::<Vec<_>>())
    }

    /// Each cube with its x and y on the map, row by row. One cube may lie in several squares.
    pub fn placed(&self) -> impl Iterator<Item = ([usize; 2], &Cube)> {
        squares(&self.map.value)
            .filter_map(|(place, index)| Some((place, self.cubes.get(index)?.as_ref()?)))
    }

    /// A damaged cube is left out, and gives a fault.
    pub fn salvage(source: &Source) -> Result<(Self, Vec<Error>)> {
        let mut entries = Entries { archive: Archive::read(source)?, unpacked: 0 };
        let mut island = Self {
            map: entries.read(0, Padded::<Map>::read)?,
            ground_texture: entries.read(1, Bitmap::texture)?,
            object_texture: entries.read(2, Bitmap::texture)?,
            cubes: Vec::new(),
        };
        let on_map: Vec<usize> = squares(&island.map.value).map(|(_, index)| index).collect();
        let stored = entries.archive.len().saturating_sub(FIRST_CUBE).div_ceil(Cube::ENTRIES);
        let count = on_map.iter().map(|index| index + 1).fold(stored.min(MOST_CUBES), usize::max);
        let mut faults = Vec::new();
        for index in 0..count {
            let cube = entries.cube(index, on_map.contains(&index));
            island.cubes.push(cube.unwrap_or_else(|fault| {
                faults.push(fault.within(format!("cube {}", index + 1)));
                None
            }));
            limits::UNPACKED.check(entries.unpacked)?;
            limits::CUBES.check(island.cubes.iter().flatten().count())?;
        }
        // Cubes may share entries and squares may share cubes, yet each is described in full.
        let placed = island.placed().map(|(_, cube)| cube);
        let size = |cube: &Cube| {
            size_of_val(cube.objects.value.as_slice()) + size_of_val(cube.uvs.value.as_slice())
        };
        let total: usize = island.cubes.iter().flatten().chain(placed).map(size).sum();
        limits::VALUES.check(total / 4)?;
        Ok((island, faults))
    }
}

/// The first of the entries of the map's cube `index + 1`.
pub fn first_entry(index: usize) -> usize {
    FIRST_CUBE + Cube::ENTRIES * index
}

/// The x and y of each square that is not open sea, with its index among the cubes.
fn squares(map: &Map) -> impl Iterator<Item = ([usize; 2], usize)> {
    map.as_flattened().iter().enumerate().filter_map(|(at, number)| {
        Some(([at % 16, at / 16], usize::from(number & 127).checked_sub(1)?))
    })
}

struct Entries {
    archive: Archive,
    /// The bytes read so far.
    unpacked: u64,
}

impl Entries {
    /// A blank entry reads as an empty one, as a cube with no objects or textures needs.
    fn read<T>(&mut self, index: usize, read: fn(&[u8]) -> Result<T>) -> Result<T> {
        let mut attempt = || {
            let Some(entry) = self.archive.entry(index)? else { return read(&[]) };
            self.unpacked += entry.len();
            read(&entry.all()?)
        };
        attempt().map_err(|error| error.within(format!("entry {index}")))
    }

    fn cube(&mut self, index: usize, is_on_map: bool) -> Result<Option<Cube>> {
        let first = first_entry(index);
        if self.read(first, |bytes| Ok(bytes.is_empty()))? {
            let missing = || Error::damaged(format!("entry {first} is missing"));
            return if is_on_map { Err(missing()) } else { Ok(None) };
        }
        let info = self.read(first, Padded::<Info>::read)?;
        let objects = match self.read(first + 1, Padded::read) {
            // The game does not open the entry of a cube that has no objects.
            Err(_) if info.value.object_count == 0 => Padded::default(),
            objects => objects?,
        };
        Ok(Some(Cube {
            info,
            objects,
            polygons: self.read(first + 2, Padded::read)?,
            uvs: self.read(first + 3, Padded::read)?,
            heights: self.read(first + 4, Padded::read)?,
            light: self.read(first + 5, Padded::read)?,
        }))
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::{Asset, json};

    use super::*;

    /// One cube without objects, which lies at (2, 1) and at (3, 1).
    fn island() -> Island {
        let mut map = [[0; 16]; 16];
        (map[1][2], map[1][3]) = (1, 0x81);
        let mut cube = Cube {
            info: Info::default().into(),
            objects: Padded::default(),
            polygons: [[[Triangle(0); 2]; CELLS]; CELLS].into(),
            uvs: Padded::default(),
            heights: [[-1; CORNERS]; CORNERS].into(),
            light: [[0; CORNERS]; CORNERS].into(),
        };
        cube.heights.value[4][5] = 300;
        cube.polygons.value[0][0] = [Triangle(0x2_1000), Triangle(0x3010)];
        let texture = Bitmap::texture(&[7; 512]).unwrap();
        Island {
            map: map.into(),
            ground_texture: texture.clone(),
            object_texture: texture,
            cubes: vec![Some(cube), None],
        }
    }

    #[test]
    fn an_island_reads_back_and_is_described_square_by_square() {
        let source = Source::from(island().to_bytes().unwrap());
        assert!(Island::read(&source).unwrap() == island());
        let document = read(&source).unwrap();
        let second = json!({
            "x": 3, "y": 1, "height_max": 300, "height_sum": 300 - 4224, "blocked_triangles": 1,
            "water_triangles": 1, "texture_triangles": 0, "objects": [],
        });
        assert_eq!(document.fields()["cubes"][1], second);
        assert_eq!(document.oddities, ["cube 1: 1 triangles have no texture coordinates"]);
        let Asset::Images(images) = &document.asset.parts()[0] else { panic!("no pictures") };
        assert_eq!((images.len(), images[2].width, images[2].height), (4, 129, 65));
    }

    #[test]
    fn a_missing_cube_costs_only_its_square() {
        let mut island = island();
        island.map.value[0][0] = 9;
        let source = Source::from(island.to_bytes().unwrap());
        assert!(Island::read(&source).is_err());
        let document = read(&source).unwrap();
        assert_eq!(document.faults[0].message(), "cube 9: entry 51 is missing");
        assert_eq!(document.fields()["cubes"][0]["x"], 2);
    }
}
