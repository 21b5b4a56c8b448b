//! Islands and the relief of holomaps: grids as grey pictures, and the rest as text. Their
//! textures are pages like any other.

mod levels;
#[cfg(test)]
mod tests;

use levels::Layer;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::holomap::{MERIDIANS, PARALLELS, Relief};
use vestige_formats::adeline::island::{
    CELLS, CORNERS, Heights, Info, Light, Polygons, Property, Triangle, Uvs, first_entry, text,
};
use vestige_formats::adeline::padded::Padded;
use vestige_formats::adeline::wire::Fixed;

use super::notation;
use crate::sources::codec::{Codec, Slot};
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

/// The middle grey is a height of 0.
const SEA: u16 = 1 << 15;

pub(super) const CODECS: &[Codec] = &[
    Codec::single("lba2-island-map", |bytes, _| notation::unpack(bytes, text::write_map), pack_map),
    Codec::several("lba2-cube-info", 2, unpack_objects, pack_objects),
    Codec::single("lba2-cube-polygons", unpack_ground, pack_ground),
    Codec::single("lba2-cube-heights", unpack_heights, pack_heights),
    Codec::single("lba2-cube-light", unpack_light, pack_light),
    Codec::single("holomap-relief", unpack_relief, pack_relief),
];

fn pack_map(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let map = notation::pack(files, context, text::read_map)?;
    let is_missing = |number: &u8| {
        let is_new = context.original().is_some_and(|before| !before.contains(number));
        let entry = usize::from(number & 127).checked_sub(1).filter(|_| is_new).map(first_entry);
        entry.is_some_and(|entry| context.entry(context.archive(), entry).is_none())
    };
    match map.iter().take(256).position(is_missing) {
        Some(at) => Err(Error::mistake(format!(
            "row {}: expected a cube that the island has, not {}",
            at / 16,
            map[at]
        ))),
        None => Ok(map),
    }
}

/// The count of objects is in one entry and they are in the next, so the two are one source.
fn unpack_objects(slots: &[Slot], _: &Context) -> Result<Vec<File>> {
    let entry = |at: usize| slots.get(at).and_then(Option::as_deref).unwrap_or_default();
    notation::unpack(entry(0), |info| text::write_cube(info, entry(1)))
}

fn pack_objects(files: &Files, context: &Context) -> Result<Vec<Slot>> {
    let before = context.original().and_then(|bytes| Padded::<Info>::read(bytes).ok());
    let had = before.map(|info| info.value.object_count as usize);
    let [info, objects] =
        notation::pack(files, context, |it| text::read_cube(it, had.unwrap_or(0)))?;
    let objects = match (objects.is_empty(), had) {
        // The game does not open the entry of a cube that has no objects.
        (true, Some(0)) => context.originals().get(1).cloned().flatten(),
        (true, _) => None,
        (false, _) => Some(objects),
    };
    Ok(vec![Some(info), objects])
}

/// Two pixels across for each cell: its two triangles.
fn ground(property: Property) -> Layer {
    Layer {
        ending: format!("/{}.png", property.name),
        size: [2 * CELLS, CELLS],
        bits: property.bits,
    }
}

fn levels(polygons: &Polygons, property: Property) -> Vec<u16> {
    polygons
        .as_flattened()
        .as_flattened()
        .iter()
        .map(|triangle| triangle.get(property) as u16)
        .collect()
}

fn unpack_ground(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let polygons = Padded::<Polygons>::read(bytes)?.value;
    Property::ALL.into_iter().map(|it| ground(it).write(&levels(&polygons, it))).collect()
}

fn pack_ground(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let known = context.original().and_then(|bytes| Padded::<Polygons>::read(bytes).ok());
    let mut polygons: Polygons = [[[Triangle(0); 2]; CELLS]; CELLS];
    let triangles = polygons.as_flattened_mut().as_flattened_mut();
    for property in Property::ALL {
        let found = ground(property).read(
            files,
            context,
            known.as_ref().map(|it| levels(&it.value, property)),
        )?;
        triangles
            .iter_mut()
            .zip(found)
            .for_each(|(it, level)| *it = it.with(property, level.into()));
    }
    let count =
        context.entry(context.archive(), context.index() + 1).map(|uvs| uvs.len() / Uvs::SIZE);
    let is_astray = |it: &Triangle| {
        it.get(Property::TEXTURE_MODE) != 0
            && count.is_some_and(|count| it.get(Property::UVS) as usize >= count)
    };
    if let Some(at) = triangles.iter().position(is_astray) {
        let place = format!("pixel {}, {}", at % (2 * CELLS), at / (2 * CELLS));
        let message =
            format!("{place} is past the cube's {} texture coordinates", count.unwrap_or(0));
        context.note(&files.need(&ground(Property::UVS).ending)?.path, message);
    }
    Padded::from(polygons).to_bytes()
}

fn corners(ending: &str, bits: u32) -> Layer {
    Layer { ending: ending.to_owned(), size: [CORNERS; 2], bits }
}

fn heights(bytes: &[u8]) -> Result<Vec<u16>> {
    let heights = Padded::<Heights>::read(bytes)?.value;
    Ok(heights.as_flattened().iter().map(|&height| SEA.wrapping_add_signed(height)).collect())
}

fn unpack_heights(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    Ok(vec![corners(".png", 16).write(&heights(bytes)?)?])
}

fn pack_heights(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let known = context.original().and_then(|bytes| heights(bytes).ok());
    let levels = corners(".png", 16).read(files, context, known)?;
    Ok(levels.into_iter().flat_map(|level| level.wrapping_sub(SEA).to_le_bytes()).collect())
}

/// The low and the high half of each corner's byte.
fn light() -> [Layer; 2] {
    ["/shade.png", "/water_depth.png"].map(|ending| corners(ending, 4))
}

fn unpack_light(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let corners = Padded::<Light>::read(bytes)?.value;
    let half = |shift: u8| {
        Vec::from_iter(corners.as_flattened().iter().map(|it| u16::from(it >> shift & 15)))
    };
    light().iter().zip([0, 4]).map(|(layer, shift)| layer.write(&half(shift))).collect()
}

fn pack_light(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let [shades, depths] = light().map(|layer| layer.read(files, context, None));
    Ok(shades?.into_iter().zip(depths?).map(|(shade, depth)| (shade | depth << 4) as u8).collect())
}

fn relief() -> Layer {
    Layer { ending: ".png".to_owned(), size: [MERIDIANS, PARALLELS], bits: 8 }
}

fn unpack_relief(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let heights = Relief::read(bytes)?.value.map(|row| row.map(u16::from));
    Ok(vec![relief().write(heights.as_flattened())?])
}

fn pack_relief(files: &Files, context: &Context) -> Result<Vec<u8>> {
    Ok(relief().read(files, context, None)?.into_iter().map(|level| level as u8).collect())
}
