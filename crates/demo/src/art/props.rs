//! What stands on the ground. Each is made about the middle of its floor.

use glam::Vec3;

use super::mesh::Coat::{self, Glow, Lit, Shadow, Textured};
use super::mesh::{Mesh, Solid, ball, drum, lathe, placed, rod, slab, tapered, turned};
use super::palette::Ramp::{self, *};
use super::textures::{bands, cobbles, leaves, masonry, needles, plaster, rock, staves, tiles};

pub(crate) const TIMBER: Coat = Lit(Wood, -2);
pub(crate) const IRON: Coat = Lit(Stone, -4);
pub(crate) const BRASS: Coat = Lit(Gold, 1);
const FLAME: Coat = Glow(Gold, 14);

fn shadow(radius: i32) -> Solid {
    lathe(16, &[[radius, 4], [0, 4]], Shadow)
}

pub(crate) fn oak() -> Mesh {
    let boughs =
        [[0, 1960, 0, 560], [-330, 1700, 300, 400], [340, 1680, 250, 390], [300, 1750, -330, 400]];
    let trunk = lathe(8, &[[230, 0], [130, 200], [100, 1500]], Textured(staves));
    let crown = boughs.map(|[x, y, z, radius]| ball(12, radius, Textured(leaves)).at(x, y, z));
    let apples = [[-200, 1750, 680], [420, 1600, 620], [330, 2200, 400], [700, 1800, 330]];
    let apples = apples.map(|[x, y, z]| ball(6, 55, Lit(Red, 1)).at(x, y, z));
    [shadow(700), trunk].into_iter().chain(crown).chain(apples).collect()
}

pub(crate) fn pine() -> Mesh {
    let tier = |[radius, y]: [i32; 2]| lathe(11, &[[radius, y], [0, y + 950]], Textured(needles));
    let tiers = [[720, 520], [600, 1000], [460, 1450], [310, 1850]].map(tier);
    [shadow(680), drum(8, 120, [0, 700], TIMBER)].into_iter().chain(tiers).collect()
}

pub(crate) fn bush() -> Mesh {
    let blooms = [[60, 430, 130], [-110, 310, 210], [200, 290, 110], [90, 190, 220]];
    let blooms = blooms.map(|[x, y, z]| ball(6, 38, Lit(Rose, 3)).at(x, y, z));
    [ball(10, 250, Textured(leaves)).at(0, 230, 0)].into_iter().chain(blooms).collect()
}

pub(crate) fn flowers() -> Mesh {
    let flower = |(x, z, ramp): (i32, i32, Ramp)| {
        [drum(4, 14, [0, 130], Lit(Pine, 0)).at(x, 0, z), ball(6, 42, Lit(ramp, 4)).at(x, 150, z)]
    };
    [(-140, 90, Cream), (120, 150, Gold), (40, -130, Rose)].map(flower).concat()
}

pub(crate) fn boulder() -> Mesh {
    let stone =
        |min, max, turn| tapered(min, max, [0.55, 0.6], Lit(Stone, 0)).turned(Vec3::Y, turn);
    vec![stone([-220, 0, -200], [170, 400, 150], 20.0), stone([40, 0, 60], [240, 170, 240], -8.0)]
}

pub(crate) fn barrel() -> Mesh {
    let outline = [[190, 0], [240, 220], [240, 420], [190, 640], [0, 640]];
    let hoop = |y: i32| lathe(14, &[[238, y], [238, y + 45]], IRON);
    vec![lathe(14, &outline, Textured(staves)), hoop(130), hoop(460)]
}

pub(crate) fn lamp_post() -> Mesh {
    vec![
        lathe(8, &[[130, 0], [50, 180], [36, 1250], [120, 1310]], IRON),
        lathe(6, &[[95, 1310], [140, 1560]], FLAME),
        lathe(6, &[[190, 1560], [0, 1740]], IRON),
    ]
}

pub(crate) fn signpost() -> Mesh {
    let line = |y: i32| slab([-160, y, 60], [160, y + 25, 74], Glow(Wood, 3));
    let board = slab([-240, 400, 20], [240, 740, 70], Lit(Wood, 4));
    vec![drum(6, 45, [0, 760], TIMBER), board, line(490), line(560), line(630)]
}

pub(crate) fn bollard() -> Mesh {
    vec![
        drum(8, 110, [0, 620], Textured(staves)),
        lathe(8, &[[125, 440], [125, 520]], Lit(Sand, 2)),
    ]
}

/// They rise towards the far side.
pub(crate) fn steps() -> Mesh {
    let step = |n: i32| slab([-256, 0, -256], [256, 85 * n, 426 - 170 * n], Lit(Cream, 0));
    (1..=3).map(step).collect()
}

pub(crate) fn boat() -> Mesh {
    let shell = |outline: &[[i32; 2]], coat| lathe(14, outline, coat).scaled(1.0, 1.0, 2.1);
    vec![
        shell(&[[380, 0], [540, 300]], Lit(Teal, 2)),
        shell(&[[540, 300], [560, 380], [470, 380]], Lit(Cream, 3)),
        shell(&[[470, 380], [400, 240], [0, 240]], Lit(Wood, 0)),
        drum(6, 36, [240, 2250], TIMBER).at(0, 0, 100),
        tapered([-12, 620, -900], [12, 2200, 1000], [1.0, 0.0], Lit(Cream, 8)),
        slab([-8, 2150, -200], [8, 2280, 100], Lit(Red, 4)),
    ]
}

/// Lit from within, in a wall that faces the near side.
pub(crate) fn window(x: i32, y: i32, z: i32) -> Mesh {
    let parts = vec![
        slab([-230, -40, 0], [230, 520, 20], TIMBER),
        slab([-180, 10, 0], [180, 470, 24], Glow(Gold, 13)),
        slab([-16, 0, 0], [16, 480, 28], TIMBER),
        slab([-190, 225, 0], [190, 255, 28], TIMBER),
    ];
    placed(parts, 1.0, [x, y, z])
}

fn arch(z: i32, half_width: i32, height: i32, coat: Coat) -> Mesh {
    let top = drum(16, half_width, [-300, 0], coat).turned(Vec3::X, 90.0).at(0, height, z);
    vec![slab([-half_width, 0, z - 300], [half_width, height, z], coat), top]
}

pub(crate) fn door(z: i32) -> Mesh {
    let knob = vec![ball(6, 40, BRASS).at(190, 560, z - 20)];
    [arch(z - 40, 400, 950, Textured(masonry)), arch(z - 25, 310, 950, Lit(Teal, -1)), knob]
        .concat()
}

/// Without its door and windows.
pub(crate) fn cottage_walls() -> Mesh {
    let mut mesh = vec![
        slab([-1660, 0, -1160], [1660, 1536, 1160], Textured(plaster)),
        slab([-1690, 0, -1190], [1690, 384, 1190], Textured(masonry)),
    ];
    let post = |[x, z]: [i32; 2]| slab([x - 60, 384, z - 60], [x + 60, 1536, z + 60], TIMBER);
    mesh.extend([[-1620, 1120], [1620, 1120], [1620, -1120]].map(post));
    mesh
}

pub(crate) fn cottage() -> Mesh {
    let mut mesh = cottage_walls();
    mesh.extend(turned(window(0, 600, 1660), Vec3::Y, 90.0));
    [mesh, window(-1000, 600, 1160), window(1000, 600, 1160), door(1270)].concat()
}

pub(crate) fn roof() -> Mesh {
    vec![
        slab([-1790, 0, -1400], [1790, 70, 1400], TIMBER),
        tapered([-1790, 70, -1400], [1790, 1100, 1400], [0.62, 0.0], Textured(tiles)),
        slab([600, 500, -100], [1000, 1270, 300], Textured(masonry)),
    ]
}

pub(crate) fn tower() -> Mesh {
    let walls = vec![
        lathe(24, &[[1230, 0], [1200, 380], [1130, 380]], Textured(masonry)),
        lathe(24, &[[1130, 380], [930, 2560], [0, 2560]], Textured(bands)),
    ];
    [walls, door(1275), placed(window(0, 0, 0), 0.7, [0, 1800, 1000])].concat()
}

/// The top of the tower.
pub(crate) fn lantern() -> Mesh {
    let mut mesh = vec![
        lathe(24, &[[930, 0], [840, 900]], Textured(bands)),
        lathe(24, &[[840, 900], [1150, 1080], [1150, 1150], [0, 1150]], IRON),
        lathe(8, &[[560, 1150], [560, 1900]], Lit(Sea, -1)),
        lathe(16, &[[760, 1900], [480, 2200], [70, 2380], [0, 2550]], Lit(Red, 0)),
        lathe(24, &[[1120, 1420], [1120, 1470]], IRON),
    ];
    mesh.extend(ring(16, drum(4, 24, [1150, 1450], IRON).at(0, 0, 1110)));
    mesh.extend(ring(8, drum(4, 36, [1150, 1900], IRON).at(215, 0, 520)));
    mesh
}

pub(crate) fn ring(count: usize, solid: Solid) -> impl Iterator<Item = Solid> {
    (0..count).map(move |n| solid.clone().turned(Vec3::Y, 360.0 * n as f32 / count as f32))
}

pub(crate) fn great_lamp() -> Mesh {
    let prisms = (0..5).map(|n: i32| {
        let (radius, y) = (560 - 35 * (n - 2).pow(2), 760 + 200 * n);
        lathe(16, &[[radius - 70, y], [radius, y + 60], [radius - 90, y + 200]], Lit(Sea, 4))
    });
    let frame = [
        drum(16, 750, [0, 250], Textured(cobbles)),
        lathe(16, &[[560, 250], [260, 420], [260, 600], [600, 760], [0, 760]], BRASS),
        lathe(16, &[[640, 1760], [380, 2000], [60, 2120], [0, 2290]], BRASS),
    ];
    prisms.chain(frame).chain(ring(6, drum(5, 30, [740, 1770], BRASS).at(0, 0, 580))).collect()
}

pub(crate) fn rail(degrees: f32) -> Mesh {
    let bar = |y: i32, coat| slab([-256, y, -24], [256, y + 45, 24], coat).turned(Vec3::Y, degrees);
    vec![
        lathe(8, &[[80, 0], [36, 100], [32, 540]], Lit(Red, 0)),
        bar(270, Lit(Red, 0)),
        bar(540, BRASS),
    ]
}

pub(crate) fn cave_mouth() -> Mesh {
    [arch(-130, 760, 750, Textured(rock)), arch(-110, 560, 750, Glow(Violet, 0))].concat()
}

pub(crate) fn crystals() -> Mesh {
    let shard = |([x, y, z], lift): ([i32; 3], i8)| {
        let coat = Lit(Teal, lift);
        let shoulder = [x * 3 / 4, y * 3 / 4, z * 3 / 4];
        [
            rod(5, [[x / 3, 30, z / 3], shoulder], [60, 95], coat),
            rod(5, [shoulder, [x, y, z]], [95, 0], coat),
        ]
    };
    [([-20, 900, -20], 5), ([190, 520, 40], 4), ([-110, 460, 200], 6)].map(shard).concat()
}

pub(crate) fn toadstools() -> Mesh {
    let one = |[x, y, z]: [i32; 3]| {
        let cap = lathe(8, &[[110, y], [70, y + 60], [0, y + 80]], Lit(Rose, 3));
        [drum(5, 28, [0, y], Lit(Cream, 3)).at(x, 0, z), cap.at(x, 0, z)]
    };
    [[-90, 170, -40], [120, 90, 90]].map(one).concat()
}

pub(crate) fn bed() -> Mesh {
    vec![
        slab([-480, 0, -760], [480, 740, -680], Textured(staves)),
        slab([-460, 100, -680], [460, 380, 700], Lit(Cream, 4)),
        slab([-480, 160, -250], [480, 420, 700], Lit(Teal, 0)),
        ball(10, 150, Lit(Cream, 5)).scaled(2.2, 0.7, 1.2).at(0, 430, -470),
        slab([-480, 0, 700], [480, 500, 760], Textured(staves)),
    ]
}

pub(crate) fn table() -> Mesh {
    vec![
        lathe(8, &[[260, 0], [70, 100], [70, 460]], TIMBER),
        drum(16, 490, [460, 530], Lit(Wood, 2)),
        ball(8, 120, Lit(Sea, 2)).at(130, 630, -80),
        drum(6, 36, [530, 760], Lit(Cream, 5)).at(-180, 0, 120),
        ball(6, 45, FLAME).scaled(1.0, 1.6, 1.0).at(-180, 830, 120),
    ]
}

pub(crate) fn hearth() -> Mesh {
    let flame =
        |[x, height]: [i32; 2], coat| rod(6, [[x, 30, 170], [x, height, 170]], [85, 0], coat);
    let stones = vec![
        slab([-740, 0, -256], [740, 1000, 120], Textured(masonry)),
        slab([-766, 1000, -256], [766, 1090, 220], TIMBER),
        tapered([-600, 1090, -256], [600, 1790, 60], [0.7, 1.0], Textured(masonry)),
        flame([-150, 380], Glow(Orange, 11)),
        flame([160, 420], Glow(Orange, 12)),
        flame([0, 560], FLAME),
    ];
    [stones, arch(130, 400, 420, Glow(Red, 1))].concat()
}

pub(crate) fn shelves() -> Mesh {
    let book = |n: i32| {
        let (x, y) = (-440 + n % 7 * 125, 120 + n / 7 * 450);
        let ramp = [Red, Teal, Gold, Violet, Pine][n as usize * 3 % 5];
        slab([x, y, 0], [x + 105, y + 230 + n * 37 % 90, 130], Lit(ramp, 0))
    };
    let board = |n: i32| slab([-500, 50 + 450 * n, -256], [500, 120 + 450 * n, 170], Lit(Wood, 1));
    let back = slab([-500, 0, -256], [500, 1420, 20], Lit(Wood, -4));
    (0..21).map(book).chain((0..4).map(board)).chain([back]).collect()
}

pub(crate) fn chest() -> Mesh {
    let lid =
        |radius, ends, coat| drum(12, radius, ends, coat).turned(Vec3::Z, -90.0).at(0, 340, 0);
    vec![
        slab([-420, 0, -220], [420, 340, 220], Lit(Red, -1)),
        lid(220, [-420, 420], Lit(Red, 0)),
        lid(234, [-300, -220], BRASS),
        lid(234, [220, 300], BRASS),
        slab([-60, 220, 220], [60, 400, 245], Lit(Gold, 4)),
    ]
}

pub(crate) fn casement() -> Mesh {
    [window(0, 800, -256), vec![slab([-250, 720, -256], [250, 770, -150], TIMBER)]].concat()
}
