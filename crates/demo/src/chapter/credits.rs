//! The credits, behind which the cast gathers round Tansy.

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::credits::Credits;

use super::bodies::jointed;
use super::colours::shaded;
use crate::art::mesh::placed;
use crate::art::palette::{Ramp, palette};
use crate::art::sheaf::Sheaf;
use crate::art::things::ember;
use crate::art::{cast, moves};

/// The engine stops when the last line is about to show, so it is a screen below the others.
const LINES_A_SCREEN: usize = 13;

pub(super) fn credits(sheaf: &mut Sheaf) -> Result<()> {
    // The first two stay in the middle. The others walk up to them, and then cheer.
    let cast = [
        cast::fox(),
        placed(ember(), 0.5, [0, 500, -700]),
        cast::otter(),
        cast::stoat(),
        cast::cat(),
        cast::puffin(),
        cast::watchman(),
        cast::crab(),
    ];
    let mut credits = Credits::with_figures(cast.len());
    let lines = include_str!("../../chapter/credits.txt").lines().chain(["-"; LINES_A_SCREEN]);
    let text = String::from_iter(lines.map(|line| format!("{line:2}\r\n")));
    credits.text = credits.add(format!("{text}{}\0", ". \r\n".repeat(LINES_A_SCREEN)).as_bytes());
    credits.palette = credits.add(&shaded(&palette(), Ramp::Night.shade(3.0)).to_bytes()?);
    let mut offsets = [0; 3];
    for (name, animation) in moves::animations(Game::Lba2) {
        if let Some(role) = ["plod", "cheer", "still"].iter().position(|&wanted| wanted == name) {
            offsets[role] = credits.add(&animation.to_bytes()?);
        }
    }
    let [plod, cheer, still] = offsets;
    for (number, mesh) in cast.iter().enumerate() {
        let first = [cheer, still].get(number).copied().unwrap_or(plod);
        let body = credits.add(&jointed(mesh, [0; 2])?);
        let figure = &mut credits.figures[number];
        (figure.body, figure.animations) = (body, [first, cheer]);
    }
    sheaf.add("LBA2.HQR/0 credits.bin", credits.to_bytes()?);
    Ok(())
}
