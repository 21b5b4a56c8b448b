//! The holomaps: the globe, and the isle from the air.

use vestige_asset::Result;
use vestige_formats::adeline::holomap::{Coordinates, IslandView, MERIDIANS, PARALLELS};
use vestige_formats::adeline::padded::Padded;
use vestige_raster::Canvas;
use vestige_raster::lba2::{Angle, Camera, Projection};

use super::bodies::rigid;
use super::colours::HAZE;
use super::island::{Isle, LIGHT, QUAY, Weather};
use crate::art::globe::{arrow, relief, texture};
use crate::art::mesh::placed;
use crate::art::palette::Ramp;
use crate::art::sheaf::Sheaf;

const VIEW: IslandView = IslandView {
    cube: [QUAY[0] as i32, QUAY[1] as i32],
    offset: [32_000, 24_000],
    alpha: 520,
    beta: 0,
    distance: 66_000,
    light_alpha: LIGHT[0],
    light_beta: LIGHT[1],
};
/// The engine puts its arrows on the picture through this.
const PROJECTION: Projection =
    Projection::Perspective { centre: [320, 240], near: 1024, focal: [700; 2] };

pub(super) fn chart(isle: &Isle, sheaf: &mut Sheaf) -> Result<()> {
    let corner = |index: usize| {
        let (x, y) = (index % (MERIDIANS + 1), index / (MERIDIANS + 1));
        [0xffff * x / MERIDIANS, 0xffff * y / (PARALLELS - 1)].map(|part| part as u16)
    };
    let corners = Vec::from_iter((0..(MERIDIANS + 1) * PARALLELS).map(corner));
    sheaf.add("HOLOMAP.HQR/0 coordinates.bin", Coordinates::from(corners).to_bytes()?);
    sheaf.add("HOLOMAP.HQR/1 relief.bin", relief());
    sheaf.add(
        "HOLOMAP.HQR/2 texture.bin",
        texture(|depth| Ramp::Sea.shade((11.0 - depth / 3.0).max(6.0))),
    );
    sheaf.add("HOLOMAP.HQR/12 arrows.txt", include_str!("../../chapter/arrows.txt"));
    // The last two are vehicles of other islands, which the original loads all the same.
    for (entry, size) in [(10, 15.0), (11, 9.0), (13, 1.0), (14, 1.0)] {
        sheaf.add(format!("HOLOMAP.HQR/{entry} arrow.bin"), rigid(placed(arrow(), size, [0; 3]))?);
    }

    let (target, angles) = ([VIEW.offset[0], 0, VIEW.offset[1]], [VIEW.alpha, VIEW.beta, 0]);
    let camera = Camera::following(PROJECTION, target, angles.map(Angle::new), VIEW.distance);
    let mut picture =
        isle.picture(Weather::Storm, [90_000, 120_000], (0, camera), Canvas::ORIGINAL)?;
    // The sea is drawn no further east than the moor, so a corner is taken from across the row.
    for row in picture.chunks_mut(Canvas::ORIGINAL.width() as usize) {
        let gap = row.iter().rev().take_while(|&&colour| colour == HAZE).count();
        row.copy_within(..gap, row.len() - gap);
    }
    // One for each weather. The palette does the rest.
    for entry in [18, 42] {
        sheaf.add(format!("HOLOMAP.HQR/{entry} isle.bin"), picture.clone());
        sheaf.add(format!("HOLOMAP.HQR/{} view.bin", entry + 1), Padded::from(VIEW).to_bytes()?);
    }
    Ok(())
}
