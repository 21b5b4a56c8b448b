//! An island as a document, whole or an entry at a time.

use std::sync::Arc;

use vestige_asset::{Asset, Document, Fields, Image, Result, Source, json};

use super::cube::triangles;
use super::{
    CELLS, CORNERS, Cube, Heights, Info, Island, Light, Map, Object, Polygons, Property, Triangle,
    Uvs,
};
use crate::adeline::bitmap::chart;
use crate::adeline::oddity::left_over;
use crate::adeline::padded::{Padded, Table, illustrated};
use crate::adeline::wire::{Value, list};

const BRIGHTEST: i32 = 15;

/// Reads a whole `.ILE`. Its pictures are the ground's texture, the objects' texture, and maps of
/// the heights and of the light.
pub fn read(source: &Source) -> Result<Document> {
    let (island, faults) = Island::salvage(source)?;
    let cubes = island.cubes.iter().zip(1..).filter_map(|(cube, n)| Some((cube.as_ref()?, n)));
    let oddities: Vec<String> = cubes
        .flat_map(|(cube, n)| cube.oddities().map(move |oddity| format!("cube {n}: {oddity}")))
        .chain(left_over(island.map.spare.len()))
        .collect();
    let textures = [&island.ground_texture, &island.object_texture];
    let mut images = Vec::from(textures.map(|texture| texture.clone().into_image()));
    if let Some(highest) = island.placed().map(|(_, cube)| highest(&cube.heights.value)).max() {
        images.push(survey(&island, highest, |cube, x, z| cube.heights.value[z][x].into()));
        images.push(survey(&island, BRIGHTEST, |cube, x, z| shade(cube.light.value[z][x])));
    }
    let island = Arc::new(island);
    let data = Asset::data({
        let island = island.clone();
        move || in_full(&island)
    });
    let document = Document::new(data, move || summary(&island));
    Ok(illustrated(document, images).with_faults(faults).with_oddities(oddities))
}

/// Reads the [`Map`].
pub fn read_map(source: &Source) -> Result<Document> {
    let map = Padded::<Map>::read(&source.all()?)?;
    let summary = json!({ "squares": super::squares(&map.value).count() });
    Ok(map.into_document(summary, |map| json!({ "map": map.json() })))
}

/// Reads a cube's [`Info`].
pub fn read_info(source: &Source) -> Result<Document> {
    let info = Padded::<Info>::read(&source.all()?)?;
    let summary = info.value.json();
    Ok(info.into_document(summary, Info::json))
}

/// Reads a cube's [`Object`]s.
pub fn read_objects(source: &Source) -> Result<Document> {
    let table = Table::<Object>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |objects| json!({ "objects": list(objects) })))
}

/// Reads a cube's [`Polygons`].
pub fn read_polygons(source: &Source) -> Result<Document> {
    let polygons = Padded::<Polygons>::read(&source.all()?)?;
    let summary = json!({
        "blocked_triangles": count_ones(&polygons.value, Property::BLOCKED),
        "water_triangles": count_ones(&polygons.value, Property::GROUND),
    });
    Ok(polygons.into_document(summary, |polygons| json!({ "triangles": layers(polygons) })))
}

/// Reads a cube's [`Uvs`].
pub fn read_uvs(source: &Source) -> Result<Document> {
    let table = Table::<Uvs>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |uvs| json!({ "uvs": list(uvs) })))
}

/// Reads a cube's [`Heights`], and shows them with the highest white.
pub fn read_heights(source: &Source) -> Result<Document> {
    let heights = Padded::<Heights>::read(&source.all()?)?;
    let levels: Vec<i32> = levels(&heights.value).collect();
    let highest = highest(&heights.value);
    let summary = json!({ "height_max": highest, "height_sum": levels.iter().sum::<i32>() });
    let document = heights.into_document(summary, |rows| json!({ "heights": rows.json() }));
    Ok(illustrated(document, vec![chart(CORNERS, &levels, highest)]))
}

/// Reads a cube's [`Light`], and shows its shades.
pub fn read_light(source: &Source) -> Result<Document> {
    let light = Padded::<Light>::read(&source.all()?)?;
    let shades: Vec<i32> = light.value.as_flattened().iter().copied().map(shade).collect();
    let document = light.into_document(json!({ "width": CORNERS, "height": CORNERS }), corners);
    Ok(illustrated(document, vec![chart(CORNERS, &shades, BRIGHTEST)]))
}

fn summary(island: &Island) -> Fields {
    let describe = |([x, y], cube): ([usize; 2], &Cube)| {
        let place = |it: &Object| json!({ "body": it.body, "x": it.x, "y": it.y, "z": it.z });
        json!({
            "x": x,
            "y": y,
            "height_max": highest(&cube.heights.value),
            "height_sum": levels(&cube.heights.value).sum::<i32>(),
            "blocked_triangles": count_ones(&cube.polygons.value, Property::BLOCKED),
            "water_triangles": count_ones(&cube.polygons.value, Property::GROUND),
            "texture_triangles": cube.uvs.value.len(),
            "objects": cube.placed_objects().iter().map(place).collect::<Fields>(),
        })
    };
    json!({ "cubes": island.placed().map(describe).collect::<Fields>() })
}

/// The map's cube `n` is `terrain[n - 1]`.
fn in_full(island: &Island) -> Fields {
    let describe = |cube: &Cube| {
        json!({
            "info": cube.info.value.json(),
            "objects": list(&cube.objects.value),
            "triangles": layers(&cube.polygons.value),
            "uvs": list(&cube.uvs.value),
            "heights": cube.heights.value.json(),
            "light": corners(&cube.light.value),
        })
    };
    let terrain: Fields = island.cubes.iter().map(|cube| cube.as_ref().map(describe)).collect();
    json!({ "map": island.map.value.json(), "terrain": terrain })
}

/// For each property, 64 rows of 128 values: far smaller than an object for each triangle.
fn layers(polygons: &Polygons) -> Fields {
    let layer = |property: Property| {
        let row = |row: &[Triangle]| row.iter().map(|one| one.get(property)).collect::<Fields>();
        (property.name, triangles(polygons).chunks(2 * CELLS).map(row).collect::<Fields>())
    };
    Property::ALL.into_iter().map(layer).collect()
}

fn corners(light: &Light) -> Fields {
    let layer = |part: fn(u8) -> i32| light.map(|row| row.map(part)).json();
    json!({ "shades": layer(shade), "water_depths": layer(|corner| (corner >> 4).into()) })
}

fn shade(corner: u8) -> i32 {
    (corner & 15).into()
}

fn count_ones(polygons: &Polygons, property: Property) -> usize {
    triangles(polygons).iter().filter(|triangle| triangle.get(property) == 1).count()
}

fn levels(heights: &Heights) -> impl Iterator<Item = i32> {
    heights.as_flattened().iter().copied().map(i32::from)
}

fn highest(heights: &Heights) -> i32 {
    levels(heights).max().unwrap_or(0)
}

/// One pixel for each corner of the island, which must have a cube. Neighbours share an edge.
fn survey(island: &Island, greatest: i32, level: fn(&Cube, usize, usize) -> i32) -> Image {
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let places = || island.placed().map(|(place, _)| place[axis]);
        let (first, last) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
        (first, (last - first) * CELLS + CORNERS)
    });
    let (mut levels, mut is_land) = (vec![0; width * height], vec![false; width * height]);
    for ([column, row], cube) in island.placed() {
        for (x, z) in (0..CORNERS * CORNERS).map(|at| (at % CORNERS, at / CORNERS)) {
            let at = ((row - top) * CELLS + z) * width + (column - left) * CELLS + x;
            (levels[at], is_land[at]) = (level(cube, x, z), true);
        }
    }
    chart(width, &levels, greatest).masked(is_land)
}
