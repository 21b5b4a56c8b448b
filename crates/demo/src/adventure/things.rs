//! Sprites, shadows and the models of items, under the numbers that the engine knows them by.

use glam::Vec3;
use vestige_asset::Result;

use super::bodies::body;
use crate::art::mesh::Coat::{Lit, Shadow, Textured};
use crate::art::mesh::{Mesh, drum, lathe, placed, slab};
use crate::art::palette::Ramp::*;
use crate::art::render::{Drawing, View};
use crate::art::sheaf::Sheaf;
use crate::art::textures::{planks, staves};
use crate::art::things::*;

fn gate() -> Mesh {
    let bar = |n: i32| {
        lathe(6, &[[36, 0], [36, 1120], [60, 1150], [0, 1280]], Lit(Stone, -2)).at(n * 150, 0, 0)
    };
    let rail = |y: i32| slab([-512, y, -45], [512, y + 110, 45], Textured(staves));
    let lock = slab([-110, 480, 0], [110, 720, 70], Lit(Gold, 3));
    (-3..=3).map(bar).chain([rail(140), rail(880), lock]).collect()
}

fn raft() -> Mesh {
    let cask = |x: i32| drum(12, 220, [-700, 740], Lit(Red, 0)).turned(Vec3::X, 90.0).at(x, 190, 0);
    vec![cask(-500), cask(0), cask(500), slab([-768, 410, -768], [768, 512, 768], Textured(planks))]
}

pub(super) fn sprites(sheaf: &mut Sheaf) -> Result<()> {
    let ahead = View::level(0.0, 0.07);
    let sprites = [
        (0, gate(), View::ROOM, ([512, 100], [0, 1280])),
        (1, float(), ahead, THROWN),
        (2, raft(), View::ROOM, ([768, 768], [0, 512])),
        (3, coin(), ahead, SMALL),
        (4, heart(), ahead, SMALL),
        (5, flask(), ahead, SMALL),
        (6, key(), View::level(0.0, 0.08), ([300, 300], [0, 300])),
        (7, clover(), ahead, SMALL),
        (41, tray(Pine), ahead, SMALL),
        (44, placed(float(), 0.7, [0; 3]), ahead, THROWN),
        (90, bubble(1), ahead, SMALL),
        (91, bubble(-1), ahead, SMALL),
    ];
    let boxes = add_sprites(sheaf, "SPRITES.HQR", sprites)?;
    sheaf.add("RESS.HQR/3 sprite boxes.txt", boxes);
    for (number, radius) in [130, 200, 280, 360].into_iter().enumerate() {
        let disc = Drawing::of(&[lathe(16, &[[radius, 0], [0, 0]], Shadow)], View::ROOM);
        sheaf.picture(format!("RESS.HQR/4 shadows/{number}"), &disc.image())?;
    }
    Ok(())
}

pub(super) fn items(sheaf: &mut Sheaf) -> Result<()> {
    let models = [
        ("INVOBJ.HQR/0", globe()),
        ("INVOBJ.HQR/1", placed(float(), 13.0, [0; 3])),
        ("INVOBJ.HQR/3", placed(ember(), 7.5, [0; 3])),
        ("INVOBJ.HQR/27", placed(clover(), 12.0, [0, -1500, 0])),
        ("RESS.HQR/21 game over", lament()),
    ];
    for (stem, mesh) in models {
        sheaf.add(format!("{stem}.bin"), body(&mesh, [0; 2]).to_bytes()?);
    }
    Ok(())
}
