//! Small things, which become sprites and the models of items.

use std::fmt::Write;

use glam::Vec3;
use vestige_asset::Result;

use super::lettering;
use super::mesh::Coat::{Glow, Lit};
use super::mesh::{Mesh, ball, drum, lathe, placed, rod, slab};
use super::palette::Ramp::{self, *};
use super::render::{Drawing, View};
use super::sheaf::Sheaf;

/// How far a sprite reaches along x and z, and from where to where along y.
pub(crate) type Extent = ([i32; 2], [i32; 2]);

pub(crate) const SMALL: Extent = ([160, 160], [0, 300]);
pub(crate) const THROWN: Extent = ([90, 90], [-90, 90]);

/// Adds the pictures of an archive of sprites, and gives the text of their boxes.
pub(crate) fn add_sprites(
    sheaf: &mut Sheaf,
    archive: &str,
    sprites: impl IntoIterator<Item = (usize, Mesh, View, Extent)>,
) -> Result<String> {
    let mut boxes = String::new();
    for (number, mesh, view, ([x, z], [bottom, top])) in sprites {
        let drawing = Drawing::of(&mesh, view).outlined();
        let [left, up] = drawing.corner;
        _ = writeln!(
            boxes,
            "sprite {number} screen_offset={left},{up} x=-{x},{x} y={bottom},{top} z=-{z},{z}"
        );
        sheaf.picture(format!("{archive}/{number}"), &drawing.image())?;
    }
    Ok(boxes)
}

pub(crate) fn ember() -> Mesh {
    let facets = lathe(6, &[[0, -260], [190, -40], [130, 170], [0, 260]], Lit(Gold, 5));
    let spark = |n: i32| {
        ball(4, 40, Glow(Orange, 13)).at(300, 70 * n - 70, 0).turned(Vec3::Y, 120.0 * n as f32)
    };
    (0..3).map(spark).chain([facets]).collect()
}

pub(crate) fn float() -> Mesh {
    vec![ball(10, 130, Lit(Teal, 4)), lathe(10, &[[136, -22], [136, 22]], Lit(Gold, 3))]
}

pub(crate) fn globe() -> Mesh {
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

pub(crate) fn coin() -> Mesh {
    let face =
        |radius, depth, lift| drum(12, radius, [0, depth], Lit(Gold, lift)).turned(Vec3::X, 90.0);
    placed(vec![face(130, 30, 4), face(80, 36, 2)], 1.0, [0, 130, 0])
}

pub(crate) fn heart() -> Mesh {
    let lobe = |x: i32| ball(10, 78, Lit(Red, 3)).at(x, 185, 0);
    vec![lobe(-62), lobe(62), lathe(10, &[[0, 0], [132, 160]], Lit(Red, 5)).scaled(1.0, 1.0, 0.5)]
}

pub(crate) fn flask() -> Mesh {
    vec![ball(10, 105, Lit(Teal, 4)).at(0, 105, 0), drum(6, 40, [190, 280], Lit(Cream, 3))]
}

pub(crate) fn key() -> Mesh {
    let gold = Lit(Gold, 5);
    let bow =
        lathe(10, &[[95, 0], [95, 30], [45, 30]], gold).turned(Vec3::X, 90.0).at(-120, 130, 0);
    let ward = |x: i32| slab([x, 30, 0], [x + 40, 130, 30], gold);
    vec![bow, slab([-40, 110, 0], [200, 155, 30], gold), ward(80), ward(160)]
}

pub(crate) fn clover() -> Mesh {
    let leaf = |[x, y]: [i32; 2]| ball(8, 62, Lit(Grass, 3)).at(x, y, 0);
    [[-58, 70], [58, 70], [-58, 180], [58, 180]].map(leaf).into()
}

pub(crate) fn bubble(side: i32) -> Mesh {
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

pub(crate) fn tray(ramp: Ramp) -> Mesh {
    vec![slab([-150, 0, 0], [150, 290, 20], Lit(ramp, -4))]
}

pub(crate) fn lament() -> Mesh {
    let (strokes, width) = lettering::strokes("Oh no", 2);
    let place =
        |at: glam::Vec2| [((at.x - width / 2.0) * 130.0) as i32, ((5.0 - at.y) * 130.0) as i32, 0];
    strokes.into_iter().map(|ends| rod(3, ends.map(place), [120; 2], Lit(Gold, 2))).collect()
}
