//! Sprites and the models of items, under the numbers that the engine knows them by.

use glam::Vec3;
use vestige_asset::Result;

use super::bodies::rigid;
use super::props::mill;
use crate::art::cast;
use crate::art::mesh::Coat::{Glow, Lit};
use crate::art::mesh::{Mesh, ball, drum, lathe, placed, rod, slab, turned};
use crate::art::palette::Ramp::*;
use crate::art::props::{BRASS, IRON};
use crate::art::render::{Drawing, View};
use crate::art::rig::Joint;
use crate::art::sheaf::Sheaf;
use crate::art::things::*;

fn wireless() -> Mesh {
    let dial = |x: i32, radius, coat| {
        drum(8, radius, [0, 90], coat).turned(Vec3::X, 90.0).at(x, -500, 450)
    };
    vec![
        slab([-1500, -1400, -450], [1500, 400, 450], Lit(Wood, 1)),
        dial(-600, 620, IRON),
        dial(750, 380, BRASS),
        rod(4, [[1000, 400, 0], [1400, 1800, 0]], [70, 50], IRON),
        ball(6, 150, Glow(Red, 11)).at(1400, 1800, 0),
    ]
}

fn oilskin() -> Mesh {
    let worn =
        [Joint::Chest, Joint::LeftArm, Joint::RightArm, Joint::LeftForearm, Joint::RightForearm];
    let coat = cast::fox().into_iter().filter(|solid| worn.contains(&solid.joint)).collect();
    placed(coat, 6.5, [0, -3900, 0])
}

/// Old Marram's head in a round frame, below and left of the origin.
fn portrait() -> Mesh {
    let head = cast::puffin().into_iter().filter(|solid| solid.joint == Joint::Head).collect();
    let disc = |radius, depth, coat| {
        drum(24, radius, [0, depth], coat).turned(Vec3::X, 90.0).at(0, 0, -400)
    };
    let head = placed(turned(head, Vec3::Y, -30.0), 1.0, [0, -1080, 0]);
    placed(
        [vec![disc(380, 10, BRASS), disc(340, 20, Glow(Teal, 6))], head].concat(),
        1.0,
        [-450, -500, 0],
    )
}

pub(super) fn sprites(sheaf: &mut Sheaf) -> Result<()> {
    let ahead = View::level(0.0, 0.07);
    let boxed = [tray(Pine), placed(clover(), 1.0, [0, 20, 60])].concat();
    let small = [
        (0, tray(Pine)),
        (1, boxed),
        (4, heart()),
        (5, flask()),
        (6, key()),
        (7, clover()),
        (18, coin()),
    ];
    // The ball has a sprite for each level of magic, and others for its way home.
    let thrown = (8..15).map(|number| {
        (number, placed(float(), if number < 12 { 1.0 } else { 0.7 }, [0; 3]), ahead, THROWN)
    });
    let raw = small.into_iter().map(|(number, mesh)| (number, mesh, ahead, SMALL)).chain(thrown);
    let boxes = add_sprites(sheaf, "SPRIRAW.HQR", raw)?;
    sheaf.add("RESS.HQR/8 raw sprite boxes.txt", boxes);

    // The corners of frames.
    let corner = |number: usize| (number, vec![ball(8, 170, BRASS)], ahead, SMALL);
    let cross = [45.0, -45.0]
        .map(|turn| slab([-300, -40, 0], [300, 40, 9], Lit(Red, 3)).turned(Vec3::Z, turn));
    let others = [
        (9, vec![lathe(4, &[[90, 0], [0, 260]], BRASS)], ahead, SMALL),
        (13, cross.into(), ahead, SMALL),
        (14, portrait(), View::level(0.0, 0.15), SMALL),
        (170, bubble(1), ahead, SMALL),
        (171, bubble(-1), ahead, SMALL),
    ];
    let boxes = add_sprites(sheaf, "SPRITES.HQR", (0..8).map(corner).chain(others))?;
    sheaf.add("RESS.HQR/5 sprite boxes.txt", boxes);
    sheaf.picture("SPRITES.HQR/11 emblem", &Drawing::of(&mill(), View::level(20.0, 0.022)).image())
}

pub(super) fn items(sheaf: &mut Sheaf) -> Result<()> {
    let models = [
        ("OBJFIX.HQR/0", globe()),
        ("OBJFIX.HQR/1", placed(float(), 13.0, [0; 3])),
        ("OBJFIX.HQR/4", oilskin()),
        ("OBJFIX.HQR/18", placed(key(), 9.0, [0, -1100, 0])),
        ("OBJFIX.HQR/26", wireless()),
        ("OBJFIX.HQR/60", placed(clover(), 12.0, [0, -1500, 0])),
        ("RESS.HQR/7 game over", lament()),
    ];
    for (stem, mesh) in models {
        sheaf.add(format!("{stem}.bin"), rigid(mesh)?);
    }
    Ok(())
}
