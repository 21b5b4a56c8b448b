//! The holomap: a globe of islands, and the models that stand on it.

use glam::{Vec2, Vec3, vec2};
use vestige_asset::Result;
use vestige_formats::adeline::holomap::{MERIDIANS, PARALLELS};

use super::mesh::Coat::Lit;
use super::mesh::{Mesh, ball, lathe, placed};
use super::palette::{Ramp, dither, palette};
use super::rig::body;
use super::sheaf::Sheaf;
use super::textures::swell;
use super::{cast, moves, props};

const SIDE: usize = 256;
/// The engine turns these colours round, which makes the sea shimmer.
const SHIMMER: std::ops::Range<usize> = 192..224;
/// The texels under the harbour, the Sound and the headland of `places.txt`.
const ISLES: [Vec2; 3] = [vec2(180.0, 138.0), vec2(194.0, 128.0), vec2(207.0, 112.0)];

/// Above 0 is land.
fn altitude(at: Vec2) -> f32 {
    let hills = |count: f32| swell(at, SIDE as f32, vec2(count, count / 2.0));
    let nearest = ISLES.iter().map(|isle| ((at - *isle) * vec2(2.0, 1.0)).length());
    let nearest = nearest.fold(f32::MAX, f32::min);
    let far_lands = (hills(10.0) - 0.2).min(nearest / 40.0 - 1.2);
    far_lands.max(0.7 - nearest / 16.0) + 0.22 * hills(44.0)
}

fn texel(index: usize) -> u8 {
    let (x, y) = (index % SIDE, index / SIDE);
    let (height, dither) = (altitude(vec2(x as f32, y as f32)), dither(x, y));
    match height {
        _ if y.abs_diff(SIDE / 2) as f32 + 12.0 * height > 104.0 => Ramp::Cream.shade(14.0),
        0.1.. => Ramp::Grass.shade(11.0 - 8.0 * height + dither),
        0.0.. => Ramp::Cream.shade(12.0),
        _ => (SHIMMER.start + (dither - 50.0 * height) as usize % SHIMMER.len()) as u8,
    }
}

pub(super) fn chart(sheaf: &mut Sheaf) -> Result<()> {
    let mut colours = palette();
    for (step, colour) in (0u8..).zip(&mut colours.0[SHIMMER]) {
        let crest = step.abs_diff(16);
        *colour = [20 + crest, 76 + 2 * crest, 128 + 2 * crest];
    }
    let relief = (0..MERIDIANS * PARALLELS).map(|index| {
        let knot = vec2((index % MERIDIANS) as f32 * 8.0, (index / MERIDIANS) as f32 * 16.0);
        (altitude(knot) * 30.0) as u8
    });
    sheaf.add("RESS.HQR/5 holomap palette.bin", colours.as_bytes());
    sheaf.add("RESS.HQR/6 relief.bin", Vec::from_iter(relief));
    sheaf.add("RESS.HQR/7 texture.bin", Vec::from_iter((0..SIDE * SIDE).map(texel)));
    sheaf.add("RESS.HQR/8 places.txt", include_str!("../../adventure/places.txt"));
    sheaf.add("RESS.HQR/30 routes.txt", include_str!("../../adventure/routes.txt"));
    sheaf.add("RESS.HQR/32 bobbing.bin", moves::bobbing().to_bytes()?);

    let hero = pin(placed(cast::fox(), 0.3, [0; 3]));
    let outline = [[0, 0], [80, 130], [32, 130], [32, 260], [0, 260]];
    let arrow = pin(vec![lathe(6, &outline, Lit(Ramp::Gold, 2))]);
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
    mesh.into_iter().map(|solid| solid.turned(Vec3::X, 25.0).at(0, 0, 40)).collect()
}
