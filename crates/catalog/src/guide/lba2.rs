//! The archives of Little Big Adventure 2.

use vestige_asset::text::{latin1, split_extension};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::text::banks_a_language;

use super::Outline;
use super::meaning::{Colours, Map, Meaning, all, expected, known, picture, screen, signed, text};

const TEXT_BANKS: usize = banks_a_language(Game::Lba2);
/// The stems of LBA2's islands' files, in the game's order, which is that of their skies and
/// palettes in `RESS.HQR`.
pub const ISLANDS: [&str; 12] = [
    "citadel", "sendell", "desert", "emeraude", "otringal", "celebrat", "platform", "mosquibe",
    "knartas", "ilotcx", "ascence", "souscelb",
];
const FIRST_SKY: usize = 11;
const FIRST_PALETTE: usize = 27;
/// Citadel Island has a second sky and palette for when the storm is over. Every interior has
/// that palette too.
const CLEAR_SKY: usize = 26;
const CLEAR_PALETTE: usize = 42;
const MOVIE_NAMES: usize = 48;

pub(super) fn map(outline: &Outline) -> Option<Map> {
    let (name, last) = (outline.name, outline.len.saturating_sub(1));
    Some(match name {
        "ress.hqr" => Box::new(resource),
        "holomap.hqr" => Box::new(holomap),
        "lba_bkg.hqr" => background(outline),
        "video.hqr" => movies(outline),
        "samples.hqr" => all(signed("wav")),
        "text.hqr" => Box::new(|index| text(index, TEXT_BANKS, "lba2-text-bank")),
        "body.hqr" | "objfix.hqr" => all(known("lba2-body")),
        "anim.hqr" => all(known("lba2-anim")),
        "sprites.hqr" => all(picture("lba-sprite")),
        "spriraw.hqr" => all(picture("lba2-raw-sprite")),
        "lba2.hqr" => all(expected("lba2-credits")),
        "anim3ds.hqr" => Box::new(move |index| {
            if index == last {
                expected("lba2-sprite-index").titled("index")
            } else {
                picture("lba-sprite")
            }
        }),
        "screen.hqr" => Box::new(screens),
        "scrshot.hqr" => {
            Box::new(|index| if index.is_multiple_of(2) { screen(index) } else { known("palette") })
        }
        "scene.hqr" => Box::new(|index| match index.checked_sub(1) {
            Some(number) => known("lba2-scene").titled(format!("scene {number}")),
            None => expected("lba2-scene-size").titled("buffer size"),
        }),
        _ if name.ends_with(".vox") => all(signed("wav")),
        _ if name.ends_with(".obl") => all(known("lba2-body")),
        _ if name.ends_with(".ile") => {
            let colours = Colours::Shared(island_palette(name));
            Box::new(move |index| island(index).coloured(colours))
        }
        _ => return None,
    })
}

/// The entry of `RESS.HQR` that colours the island in this file: the main palette if it is none.
pub fn island_palette(file_name: &str) -> usize {
    match island_number(file_name) {
        Some(_) if file_name.starts_with("citabau") => CLEAR_PALETTE,
        number => number.map_or(0, |number| FIRST_PALETTE + number),
    }
}

/// The number that scenes know the island in this file by. Some have a second file.
pub(crate) fn island_number(file_name: &str) -> Option<usize> {
    let island = match split_extension(file_name) {
        ("citabau", "ile" | "obl") => "citadel",
        ("celebra2", "ile" | "obl") => "celebrat",
        ("moon", "ile" | "obl") => "emeraude",
        (stem, "ile" | "obl") => stem,
        _ => return None,
    };
    ISLANDS.iter().position(|name| *name == island)
}

/// The entry of `RESS.HQR` that is the sky and the sea of the island in this file.
pub fn island_sky(file_name: &str) -> Option<usize> {
    match island_palette(file_name) {
        CLEAR_PALETTE => Some(CLEAR_SKY),
        palette => Some(FIRST_SKY + palette.checked_sub(FIRST_PALETTE)?),
    }
}

fn resource(index: usize) -> Meaning {
    let sky = |palette: usize, island: &str| {
        known("lba-texture")
            .coloured(Colours::Entry(palette))
            .titled(format!("{island} sky and sea"))
    };
    let (meaning, title) = match index {
        0 => (known("palette"), "main palette"),
        1 => (known("lba-font"), "font"),
        2 => (expected("lba2-buffer-sizes"), "buffer sizes"),
        4 => (Meaning::default(), "menu plasma"),
        5 => (expected("lba-sprite-boxes"), "sprite boxes"),
        6 => (picture("lba-texture"), "model textures"),
        7 => (known("lba2-body"), "game over"),
        8 => (expected("lba-sprite-boxes"), "raw sprite boxes"),
        9 => (known("palette"), "black palette"),
        10 => (known("palette"), "lightning palette"),
        FIRST_SKY..=22 => {
            return sky(index - FIRST_SKY + FIRST_PALETTE, ISLANDS[index - FIRST_SKY]);
        }
        CLEAR_SKY => return sky(CLEAR_PALETTE, "citabau"),
        FIRST_PALETTE..=38 => {
            return known("lba2-palette")
                .titled(format!("{} palette", ISLANDS[index - FIRST_PALETTE]));
        }
        CLEAR_PALETTE => (known("lba2-palette"), "citabau palette"),
        43 => (expected("lba-sprite-boxes"), "animated sprite boxes"),
        44 => (known("lba2-entities"), "entities"),
        45 => (expected("lba2-flows"), "particle flows"),
        46 => (expected("lba2-shapes"), "shapes"),
        47 => (expected("lba2-impacts"), "impacts"),
        MOVIE_NAMES => (expected("lba-name-list"), "movie names"),
        _ => return Meaning::default(),
    };
    meaning.titled(title)
}

fn screens(index: usize) -> Meaning {
    match index {
        0 => screen(index).titled("Adeline logo"),
        2 => screen(index).titled("title"),
        // These are shown among the game's own graphics.
        4 => picture("lba-screen").titled("menu"),
        6 => picture("lba-screen").titled("slate"),
        60 => picture("lba-screen").titled("insert the disc"),
        10 | 14 | 18 | 42 | 66 => picture("lba-screen").titled("plan on the slate"),
        _ if index.is_multiple_of(2) => screen(index),
        _ => known("palette"),
    }
}

fn holomap(index: usize) -> Meaning {
    const GLOBES: [&str; 4] = ["Twinsun", "moon", "Zeelich", "Zeelich below the gas"];
    const FIRST_ISLAND: usize = 18;
    let (meaning, title) = match index {
        0 => (expected("lba2-holomap-coordinates"), "coordinates".to_owned()),
        1..=8 if index % 2 == 1 => {
            (expected("holomap-relief"), format!("{} relief", GLOBES[index / 2]))
        }
        1..=8 => (picture("lba-texture"), format!("{} texture", GLOBES[index / 2 - 1])),
        9 => (picture("lba-texture"), "sun texture".to_owned()),
        12 => (expected("lba2-holomap-arrows"), "arrows".to_owned()),
        10 | 11 | 13 | 14 => return known("lba2-body"),
        FIRST_ISLAND.. if index.is_multiple_of(2) => {
            (picture("lba-screen"), format!("map {}", (index - FIRST_ISLAND) / 2))
        }
        FIRST_ISLAND.. => {
            (expected("lba2-holomap-island"), format!("map {} view", (index - FIRST_ISLAND) / 2))
        }
        _ => return Meaning::default(),
    };
    meaning.titled(title)
}

fn island(index: usize) -> Meaning {
    const CUBE: [(&str, &str); 6] = [
        ("lba2-cube-info", "information"),
        ("lba2-cube-objects", "objects"),
        ("lba2-cube-polygons", "polygons"),
        ("lba2-cube-uvs", "texture coordinates"),
        ("lba2-cube-heights", "heights"),
        ("lba2-cube-light", "light"),
    ];
    match index {
        0 => known("lba2-island-map").titled("layout"),
        1 => known("lba-texture").titled("ground texture"),
        2 => known("lba-texture").titled("object texture"),
        _ => {
            let (format, part) = CUBE[(index - 3) % CUBE.len()];
            known(format).titled(format!("cube {} {part}", (index - 3) / CUBE.len() + 1))
        }
    }
}

/// The first entry says where each kind starts.
fn background(outline: &Outline) -> Map {
    let header = (outline.first)().and_then(|bytes| Header::read(&bytes.all().ok()?).ok());
    Box::new(move |index| {
        let Some(header) = header.as_ref().filter(|_| index > 0) else {
            return if index == 0 {
                known("lba2-bkg-header").titled("header")
            } else {
                Meaning::default()
            };
        };
        let kinds = [
            (header.grids(), "lba2-grid", "grid"),
            (header.fragments(), "lba2-fragment", "fragment"),
            (header.libraries(), "lba2-library", "library"),
            (header.bricks(), "brick", "brick"),
        ];
        match kinds.into_iter().find(|(entries, ..)| entries.contains(&index)) {
            Some((entries, format, kind)) => known(format)
                .coloured(Colours::Shared(CLEAR_PALETTE))
                .titled(format!("{kind} {}", index - entries.start)),
            None if index == header.scene_table() => known("lba2-bkg-scenes").titled("scene table"),
            None => Meaning::default(),
        }
    })
}

/// The movies' names are a list in `RESS.HQR`.
fn movies(outline: &Outline) -> Map {
    let list = || Some(latin1(&(outline.resource)(MOVIE_NAMES)?.head(1 << 16).ok()?));
    let list = list().unwrap_or_default();
    let names = list.split(|c: char| c <= ' ').filter(|name| !name.is_empty());
    let names: Vec<String> = names.map(|name| split_extension(name).0.to_owned()).collect();
    Box::new(move |index| Meaning { title: names.get(index).cloned(), ..signed("smk") })
}
