//! The holomap: a globe of islands, and the models that stand on it.

use glam::Vec3;
use vestige_asset::Result;

use super::bodies::body;
use crate::art::globe::{arrow, relief, texture};
use crate::art::mesh::Coat::Lit;
use crate::art::mesh::{Mesh, ball, placed, turned};
use crate::art::palette::{Ramp, palette};
use crate::art::sheaf::Sheaf;
use crate::art::{cast, moves, props};

/// The engine turns these colours round, which makes the sea shimmer.
const SHIMMER: std::ops::Range<usize> = 192..224;

pub(super) fn chart(sheaf: &mut Sheaf) -> Result<()> {
    let shimmer = |depth: f32| (SHIMMER.start + depth as usize % SHIMMER.len()) as u8;
    let mut colours = palette();
    for (step, colour) in (0u8..).zip(&mut colours.0[SHIMMER]) {
        let crest = step.abs_diff(16);
        *colour = [20 + crest, 76 + 2 * crest, 128 + 2 * crest];
    }
    sheaf.add("RESS.HQR/5 holomap palette.bin", colours.as_bytes());
    sheaf.add("RESS.HQR/6 relief.bin", relief());
    sheaf.add("RESS.HQR/7 texture.bin", texture(shimmer));
    sheaf.add("RESS.HQR/8 places.txt", include_str!("../../adventure/places.txt"));
    sheaf.add("RESS.HQR/30 routes.txt", include_str!("../../adventure/routes.txt"));
    sheaf.add("RESS.HQR/32 bobbing.bin", moves::bobbing().to_bytes()?);

    let hero = pin(placed(cast::fox(), 0.3, [0; 3]));
    let arrow = pin(arrow());
    let models = [
        (9, hero.clone()),
        (10, arrow.clone()),
        (11, [hero, placed(arrow, 0.7, [0, 360, 200])].concat()),
        (29, vec![ball(6, 22, Lit(Ramp::Red, 2))]),
        (31, placed(props::boat(), 2.0, [0; 3])),
    ];
    for (entry, mesh) in models {
        sheaf.add(format!("RESS.HQR/{entry}.bin"), body(&mesh, [0; 2]).to_bytes()?);
    }
    Ok(())
}

/// A pin's z points out of the globe and at the player. This leans it, so that its side shows.
fn pin(mesh: Mesh) -> Mesh {
    placed(turned(mesh, Vec3::X, 25.0), 1.0, [0, 0, 40])
}
