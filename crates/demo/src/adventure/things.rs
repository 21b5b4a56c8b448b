//! Sprites, shadows and the models of items, under the numbers that the engine knows them by.

use std::fmt::Write;

use glam::Vec3;
use vestige_asset::Result;

use super::lettering;
use super::mesh::Coat::{Glow, Lit, Shadow, Textured};
use super::mesh::{Mesh, ball, drum, lathe, placed, rod, slab};
use super::palette::Ramp::{self, *};
use super::render::{Drawing, View};
use super::rig::body;
use super::sheaf::Sheaf;
use super::textures::{planks, staves};

/// How far a sprite reaches along x and z, and from where to where along y.
type Extent = ([i32; 2], [i32; 2]);

const SMALL: Extent = ([160, 160], [0, 300]);
const THROWN: Extent = ([90, 90], [-90, 90]);

pub(super) fn ember() -> Mesh {
    let facets = lathe(6, &[[0, -260], [190, -40], [130, 170], [0, 260]], Lit(Gold, 5));
    let spark = |n: i32| {
        ball(4, 40, Glow(Orange, 13)).at(300, 70 * n - 70, 0).turned(Vec3::Y, 120.0 * n as f32)
    };
    (0..3).map(spark).chain([facets]).collect()
}

fn float() -> Mesh {
    vec![ball(10, 130, Lit(Teal, 4)), lathe(10, &[[136, -22], [136, 22]], Lit(Gold, 3))]
}

fn globe() -> Mesh {
    let isle = |n: i32| {
        ball(6, 560, Lit(Grass, 2))
            .scaled(1.0, 1.0, 0.4)
            .at(0, 0, 1330)
            .turned(Vec3::X, 30.0 * (n % 3 - 1) as f32)
            .turned(Vec3::Y, 72.0 * n as f32)
    };
    let stand = lathe(8, &[[900, -2000], [200, -1750], [200, -1350]], Lit(Gold, 2));
    (0..5).map(isle).chain([ball(10, 1400, Lit(Sea, 1)), stand]).collect()
}

fn coin() -> Mesh {
    let face =
        |radius, depth, lift| drum(12, radius, [0, depth], Lit(Gold, lift)).turned(Vec3::X, 90.0);
    placed(vec![face(130, 30, 4), face(80, 36, 2)], 1.0, [0, 130, 0])
}

fn heart() -> Mesh {
    let lobe = |x: i32| ball(10, 78, Lit(Red, 3)).at(x, 185, 0);
    vec![lobe(-62), lobe(62), lathe(10, &[[0, 0], [132, 160]], Lit(Red, 5)).scaled(1.0, 1.0, 0.5)]
}

fn flask() -> Mesh {
    vec![ball(10, 105, Lit(Teal, 4)).at(0, 105, 0), drum(6, 40, [190, 280], Lit(Cream, 3))]
}

fn key() -> Mesh {
    let gold = Lit(Gold, 5);
    let bow =
        lathe(10, &[[95, 0], [95, 30], [45, 30]], gold).turned(Vec3::X, 90.0).at(-120, 130, 0);
    let ward = |x: i32| slab([x, 30, 0], [x + 40, 130, 30], gold);
    vec![bow, slab([-40, 110, 0], [200, 155, 30], gold), ward(80), ward(160)]
}

fn clover() -> Mesh {
    let leaf = |[x, y]: [i32; 2]| ball(8, 62, Lit(Grass, 3)).at(x, y, 0);
    [[-58, 70], [58, 70], [-58, 180], [58, 180]].map(leaf).into()
}

fn bubble(side: i32) -> Mesh {
    let dot = |x: i32| ball(6, 26, Glow(Stone, 3)).at(x, 0, 300);
    let white = Glow(Grey, 15);
    let tail = rod(4, [[0, 0, 0], [-230 * side, -270, 0]], [120, 0], white);
    vec![
        ball(14, 170, white).scaled(1.4, 1.0, 1.0).at(0, -40, 0),
        tail,
        dot(-100),
        dot(0),
        dot(100),
    ]
}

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

fn tray(ramp: Ramp) -> Mesh {
    vec![slab([-150, 0, 0], [150, 290, 20], Lit(ramp, -4))]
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
    let mut boxes = String::new();
    for (number, mesh, view, ([x, z], [bottom, top])) in sprites {
        let drawing = Drawing::of(&mesh, view).outlined();
        let [left, up] = drawing.corner;
        _ = writeln!(
            boxes,
            "sprite {number} screen_offset={left},{up} x=-{x},{x} y={bottom},{top} z=-{z},{z}"
        );
        sheaf.picture(format!("SPRITES.HQR/{number}"), &drawing.image())?;
    }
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

fn lament() -> Mesh {
    let (strokes, width) = lettering::strokes("Oh no", 2);
    let place =
        |at: glam::Vec2| [((at.x - width / 2.0) * 130.0) as i32, ((5.0 - at.y) * 130.0) as i32, 0];
    strokes.into_iter().map(|ends| rod(3, ends.map(place), [120; 2], Lit(Gold, 2))).collect()
}
