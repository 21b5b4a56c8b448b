//! Scenes, entities, rooms and tables, as the texts that `docs/sources-text.md` describes.

#[cfg(test)]
mod tests;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game::{self, Lba1, Lba2};
use vestige_formats::adeline::buffer_sizes::BufferSizes;
use vestige_formats::adeline::holomap::{Arrow, Corner, IslandView, Place, Routes};
use vestige_formats::adeline::notation::Checked;
use vestige_formats::adeline::notation::table::{
    read_record, read_rows, read_table, write_record, write_rows, write_table,
};
use vestige_formats::adeline::padded::Padded;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::sprite::{Bounds, Sequence};
use vestige_formats::adeline::{background, effects, entity, grid, island, library};

use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

const ENDING: &str = ".txt";

/// The codec of a format whose text depends on nothing but its bytes.
macro_rules! text {
    ($format:literal, record $type:ty) => {
        text!($format, write_record::<$type>, read_record::<$type>)
    };
    ($format:literal, $noun:literal $type:ty) => {
        text!($format, |it| write_table::<$type>($noun, it), |it| read_table::<$type>($noun, it))
    };
    ($format:literal, $write:expr, $read:expr) => {
        Codec::single(
            $format,
            |bytes, _| unpack(bytes, $write),
            |files, context| pack(files, context, $read),
        )
    };
}

pub(super) const CODECS: &[Codec] = &[
    Codec::single("lba1-scene", |it, _| unpack_scene(Lba1, it), |it, to| pack_scene(Lba1, it, to)),
    Codec::single("lba2-scene", |it, _| unpack_scene(Lba2, it), |it, to| pack_scene(Lba2, it, to)),
    text!("lba1-entity", entity::text::write_lba1, entity::text::read_lba1),
    text!("lba2-entities", entity::text::write_lba2, entity::text::read_lba2),
    text!("lba1-grid", grid::text::write_lba1, grid::text::read_lba1),
    text!("lba2-grid", grid::text::write_lba2, grid::text::read_lba2),
    text!("lba2-fragment", grid::text::write_fragment, grid::text::read_fragment),
    text!("lba1-library", library::text::write, library::text::read),
    text!("lba2-library", library::text::write, library::text::read),
    text!("lba2-bkg-header", record background::Header),
    text!("lba2-bkg-scenes", "scene" background::Setting),
    text!("lba2-buffer-sizes", record BufferSizes),
    text!("lba-sprite-boxes", "sprite" Bounds),
    text!("lba2-sprite-index", "sequence" Sequence),
    text!("lba2-flows", "flow" effects::Flow),
    text!("lba2-shapes", write_shapes, read_shapes),
    text!("lba2-impacts", effects::text::write, effects::text::read),
    text!("lba2-cube-uvs", "triangle" island::text::Corners),
    text!("lba2-holomap-coordinates", "corner" Corner),
    text!("lba1-holomap-places", "place" Place),
    text!("lba1-holomap-routes", write_routes, read_routes),
    text!("lba2-holomap-arrows", "arrow" Arrow),
    text!("lba2-holomap-island", record IslandView),
];

pub(super) fn unpack(
    bytes: &[u8],
    write: impl FnOnce(&[u8]) -> Result<String>,
) -> Result<Vec<File>> {
    Ok(vec![File::new(ENDING, write(bytes)?)])
}

/// The last mistake is the error, and `context` is told of the others.
pub(super) fn pack<T>(
    files: &Files,
    context: &Context,
    read: impl FnOnce(&str) -> Checked<T>,
) -> Result<T> {
    let file = files.need(ENDING)?;
    read(&file.text()).map_err(|mut mistakes| {
        let last = mistakes.pop().unwrap_or_else(|| Error::mistake("it cannot be read"));
        mistakes.into_iter().for_each(|mistake| context.mistake(file.explain(mistake)));
        file.explain(last)
    })
}

fn unpack_scene(game: Game, bytes: &[u8]) -> Result<Vec<File>> {
    unpack(bytes, |bytes| Ok(Scene::read(game, bytes)?.to_text()))
}

/// The games' own scenes have slips, so only those that the edit has brought are pointed out.
fn pack_scene(game: Game, files: &Files, context: &Context) -> Result<Vec<u8>> {
    let scene = pack(files, context, |text| Scene::from_text(game, text))?;
    let original = context.original().and_then(|bytes| Scene::read(game, bytes).ok());
    let known = original.map(|scene| scene.oddities()).unwrap_or_default();
    for oddity in scene.oddities().iter().filter(|oddity| !known.contains(oddity)) {
        context.note(&files.need(ENDING)?.path, oddity);
    }
    scene.to_bytes()
}

fn write_shapes(bytes: &[u8]) -> Result<String> {
    Ok(write_rows("shape", &effects::read_shapes(bytes)?, &[]))
}

fn read_shapes(text: &str) -> Checked<Vec<u8>> {
    read_rows("shape", text, |shapes, spare| Ok([effects::write_shapes(&shapes)?, spare].concat()))
}

fn write_routes(bytes: &[u8]) -> Result<String> {
    let Padded { value: Routes(routes), spare } = Padded::read(bytes)?;
    Ok(write_rows("route", &routes, &spare))
}

fn read_routes(text: &str) -> Checked<Vec<u8>> {
    read_rows("route", text, |routes, spare| Padded { value: Routes(routes), spare }.to_bytes())
}
