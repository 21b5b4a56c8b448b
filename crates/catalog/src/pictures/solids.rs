//! A body's portrait, and an island from above.

use vestige_asset::{Drawn, Error, Image, Palette, Pixels, Result, Source};
use vestige_formats::adeline::island::Island;
use vestige_formats::adeline::{Game, body};
use vestige_raster::{lba1, lba2};
use vestige_vfs::Node;

use super::blank;
use crate::Settings;
use crate::companions::Companions;

/// The width and the height of a portrait.
const SIDE: usize = 256;

/// For a body whose palette is not known. Light moves a colour along its ramp of 16.
pub(crate) fn grey_ramps() -> Palette {
    Palette(std::array::from_fn(|index| [60 + 13 * (index % 16) as u8; 3]))
}

/// The body of `game` that `node` holds, at rest.
pub(crate) fn body(node: &Node, bytes: &Source, game: Game, settings: &Settings) -> Result<Drawn> {
    let bytes = bytes.all()?;
    let drawn = match game {
        Game::Lba1 => lba1_portrait(&bytes)?.into(),
        Game::Lba2 => {
            let (body, with) = (body::lba2::Body::read(&bytes)?, Companions::of(node, game));
            let image = lba2::portrait(&body, SIDE, with.page.as_deref(), with.shades.as_ref())?;
            coloured(image.into(), &with, settings)
        }
    };
    let is_blank = drawn.image.opaque.as_ref().is_some_and(|opaque| !opaque.contains(&true));
    if is_blank { Err(unseen_body()) } else { Ok(drawn) }
}

fn lba1_portrait(bytes: &[u8]) -> Result<Image> {
    let body = body::lba1::Body::read(bytes)?;
    lba1::portrait(&body, &lba1::Pose::rest(&body), SIDE)
}

pub(crate) fn unseen_body() -> Error {
    blank("the body has nothing to be seen")
}

/// Why the game could not draw a body, even if it can be read.
pub(crate) fn fault_in_body(game: Game, bytes: &[u8]) -> Option<Error> {
    match game {
        Game::Lba1 => lba1_portrait(bytes).err(),
        Game::Lba2 => lba2::Model::read(bytes).err(),
    }
}

/// What can be read of an island, and its damage. Fails if no cube is left to show.
pub(crate) fn land(bytes: &Source) -> Result<(Island, Vec<Error>)> {
    let (island, faults) = Island::salvage(bytes)?;
    if island.placed().next().is_none() {
        return Err(faults.into_iter().next().unwrap_or_else(|| blank("the island has no land")));
    }
    Ok((island, faults))
}

/// The island in `bytes`, which is `node` or holds it.
pub(crate) fn island(node: &Node, bytes: &Source, settings: &Settings) -> Result<Drawn> {
    let (island, mut faults) = land(bytes)?;
    let (with, mut notes) = (Companions::of(node, Game::Lba2), Vec::new());
    let mut scenery = Vec::new();
    for (number, model) in with.scenery(&island, lba2::Model::new, &mut notes, &mut faults) {
        scenery.resize_with(number.into(), || None);
        scenery.push(Some(model));
    }
    let drawn = lba2::overhead(&island, &scenery, with.sky.as_deref(), with.shades.as_ref())?;
    let drawn = coloured(drawn, &with, settings);
    Ok(Drawn { notes: [notes, drawn.notes].concat(), faults, ..drawn })
}

/// What is drawn without LBA2's tables of shades has made-up colours, which any palette betters.
fn coloured(mut drawn: Drawn, with: &Companions, settings: &Settings) -> Drawn {
    if let (None, Pixels::Indexed { palette, .. }) = (&with.shades, &mut drawn.image.pixels) {
        match with.palette.clone().or_else(|| settings.palette.clone()) {
            Some(known) => *palette = Some(known),
            None => {
                drawn.notes.push("no palette is known, so the picture's colours are made up".into())
            }
        }
    }
    drawn
}
