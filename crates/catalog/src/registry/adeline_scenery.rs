//! Adeline's pictures and scenery. None has a signature, so inside a game the catalog names them.

use vestige_asset::{Document, Likeness, Result};
use vestige_formats::adeline::{
    background, bitmap, font, grid, holomap, island, library, palette, scenario, sprite,
};

use crate::Grade::{OtherDecoder, RealFiles, SourceOnly};
use crate::format::{Input, never};
use crate::models::{with_island, with_island_around};
use crate::pictures::rooms::{Plan, pictured, read_scenario};
use crate::{Format, Grade, Role};

/// A grade, and the evidence for it.
type Check = (Grade, &'static str);

const LBA1_SOURCE: Check = (SourceOnly, "Adeline's LBA1 source");
const LBA2_SOURCE: Check = (SourceOnly, "the LBA2 engine's source");
const BOTH_SOURCES: Check = (SourceOnly, "the source of both games");
const SCENARIOS: Check = (RealFiles, "the level editor's scenarios, with no second decoder");
const TWIN_E: Check = (RealFiles, "the level editor's scenarios, against twin-e");
const REMAKE: Check = (OtherDecoder, "a generated island, against lba2remake");

/// A format that only the catalog or `--as` can name.
const fn entry(
    id: &'static str,
    name: &'static str,
    (grade, evidence): Check,
    read: fn(&Input) -> Result<Document>,
) -> Format {
    let role = Role::Content;
    Format { id, name, role, claims: &[], hints: &[], grade, evidence, probe: never, read }
}

/// The same, but also tried on a loose file with the extension that editors give it.
const fn loose(hints: &'static [&'static str], format: Format) -> Format {
    Format { hints, probe: |_| Likeness::Possible, ..format }
}

pub(super) static ROWS: &[Format] = &[
    Format {
        hints: &["*.pal"],
        probe: palette::probe,
        ..entry("palette", "Palette of 256 colours", SCENARIOS, |input| palette::read(input.bytes))
    },
    entry("lba2-palette", "LBA2 palette with shading tables", LBA2_SOURCE, |input| {
        palette::read_shaded(input.bytes)
    }),
    entry("lba-screen", "LBA full-screen picture", BOTH_SOURCES, |input| {
        bitmap::read_screen(input.bytes)
    }),
    entry("lba-texture", "LBA texture page", BOTH_SOURCES, |input| {
        bitmap::read_texture(input.bytes)
    }),
    entry("brick", "LBA brick", TWIN_E, |input| sprite::read_brick(input.bytes)),
    loose(
        &["*.gph"],
        entry(
            "lba-sprite",
            "LBA sprite bank",
            (RealFiles, "Adeline's mouse pointers, against twin-e"),
            |input| sprite::read(input.bytes),
        ),
    ),
    entry("lba2-raw-sprite", "LBA2 raw sprite bank", LBA2_SOURCE, |input| {
        sprite::read_raw(input.bytes)
    }),
    loose(
        &["*.lfn"],
        entry(
            "lba-font",
            "LBA font",
            (RealFiles, "fans' fonts, against the LBA2 engine"),
            |input| font::read(input.bytes),
        ),
    ),
    entry("lba-sprite-boxes", "LBA sprite offsets and collision boxes", BOTH_SOURCES, |input| {
        sprite::read_boxes(input.bytes)
    }),
    entry("lba2-sprite-index", "LBA2 index of sprite animations", LBA2_SOURCE, |input| {
        sprite::read_index(input.bytes)
    }),
    loose(
        &["*.bl1"],
        entry("lba1-library", "LBA1 block library", SCENARIOS, |input| library::read(input.bytes)),
    ),
    loose(
        &["*.gr1"],
        entry("lba1-grid", "LBA1 grid or fragment", TWIN_E, |input| {
            Ok(pictured(grid::read_lba1(input.bytes)?, input, Plan::lba1))
        }),
    ),
    entry("lba1-room", "LBA1 scenario as a picture of its room", TWIN_E, read_scenario),
    entry("lba2-library", "LBA2 block library", LBA2_SOURCE, |input| library::read(input.bytes)),
    entry("lba2-grid", "LBA2 grid", LBA2_SOURCE, |input| {
        Ok(pictured(grid::read_lba2(input.bytes)?, input, Plan::lba2))
    }),
    entry("lba2-fragment", "LBA2 grid fragment", LBA2_SOURCE, |input| {
        Ok(pictured(grid::read_fragment(input.bytes)?, input, Plan::lba2_fragment))
    }),
    entry("lba2-bkg-header", "LBA2 header of the interiors", LBA2_SOURCE, |input| {
        background::read_header(input.bytes)
    }),
    entry("lba2-bkg-scenes", "LBA2 table of each scene's grid", LBA2_SOURCE, |input| {
        background::read_scenes(input.bytes)
    }),
    entry("lba-scenario", "Header of an LBA scenario", SCENARIOS, |input| {
        scenario::read(input.bytes)
    }),
    entry("lba2-island", "LBA2 island", REMAKE, |input| {
        Ok(with_island(island::read(input.bytes)?, input))
    }),
    entry("lba2-island-map", "LBA2 map of an island's cubes", REMAKE, |input| {
        Ok(with_island_around(island::read_map(input.bytes)?, input))
    }),
    entry("lba2-cube-info", "LBA2 island cube's light, sky and fog", LBA2_SOURCE, |input| {
        island::read_info(input.bytes)
    }),
    entry("lba2-cube-objects", "LBA2 island cube's objects", REMAKE, |input| {
        island::read_objects(input.bytes)
    }),
    entry("lba2-cube-polygons", "LBA2 island cube's ground", REMAKE, |input| {
        island::read_polygons(input.bytes)
    }),
    entry("lba2-cube-uvs", "LBA2 island cube's texture coordinates", LBA2_SOURCE, |input| {
        island::read_uvs(input.bytes)
    }),
    entry("lba2-cube-heights", "LBA2 island cube's heights", REMAKE, |input| {
        island::read_heights(input.bytes)
    }),
    entry("lba2-cube-light", "LBA2 island cube's shading", LBA2_SOURCE, |input| {
        island::read_light(input.bytes)
    }),
    entry("holomap-relief", "LBA holomap relief", BOTH_SOURCES, |input| {
        holomap::read_relief(input.bytes)
    }),
    entry("lba1-holomap-places", "LBA1 holomap places", LBA1_SOURCE, |input| {
        holomap::read_places(input.bytes)
    }),
    entry("lba1-holomap-routes", "LBA1 holomap routes", LBA1_SOURCE, |input| {
        holomap::read_routes(input.bytes)
    }),
    entry("lba2-holomap-coordinates", "LBA2 holomap texture coordinates", LBA2_SOURCE, |input| {
        holomap::read_coordinates(input.bytes)
    }),
    entry("lba2-holomap-arrows", "LBA2 holomap arrows", LBA2_SOURCE, |input| {
        holomap::read_arrows(input.bytes)
    }),
    entry("lba2-holomap-island", "LBA2 holomap view of an island", LBA2_SOURCE, |input| {
        holomap::read_island_view(input.bytes)
    }),
];
