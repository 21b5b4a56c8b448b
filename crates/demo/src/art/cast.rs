//! The islanders.

use super::mesh::Coat::{self, Glow, Lit};
use super::mesh::{Mesh, Solid, ball, drum, lathe, rod, slab, tapered};
use super::palette::Ramp::{self, *};
use super::rig::Joint::{self, *};

const DARK: Coat = Lit(Wood, -4);
const WHITE: Coat = Lit(Cream, 4);

/// What `part` gives for the left, with a sign of 1, and for the right.
fn pair(part: impl Fn(i32) -> Solid) -> Mesh {
    vec![part(1), part(-1)]
}

fn on(joint: Joint, mesh: Mesh) -> Mesh {
    mesh.into_iter().map(|solid| solid.on(joint)).collect()
}

/// The same, on a joint of each side.
fn limbs([left, right]: [Joint; 2], part: impl Fn(i32) -> Solid) -> Mesh {
    vec![part(1).on(left), part(-1).on(right)]
}

fn arms(sleeve: Coat, hand: Coat) -> Mesh {
    let forearms = [LeftForearm, RightForearm];
    [
        limbs([LeftArm, RightArm], |s| {
            rod(5, [[150 * s, 770, 0], [215 * s, 580, 0]], [58, 54], sleeve)
        }),
        limbs(forearms, |s| rod(5, [[215 * s, 600, 0], [225 * s, 470, 0]], [54, 56], sleeve)),
        limbs(forearms, |s| ball(5, 66, hand).at(225 * s, 430, 0)),
    ]
    .concat()
}

fn legs(thigh: Coat, boot: Coat) -> Mesh {
    let shins = [LeftShin, RightShin];
    [
        limbs([LeftThigh, RightThigh], |s| {
            rod(5, [[90 * s, 410, 0], [90 * s, 220, 0]], [72, 56], thigh)
        }),
        limbs(shins, |s| rod(5, [[90 * s, 240, 0], [90 * s, 70, 0]], [62, 56], boot)),
        limbs(shins, |s| tapered([-62, 0, -70], [62, 85, 160], [0.8, 0.7], boot).at(90 * s, 0, 0)),
    ]
    .concat()
}

fn eyes([x, y, z]: [i32; 3], coat: Coat) -> Mesh {
    pair(|s| ball(5, 34, coat).scaled(1.0, 1.4, 1.0).at(x * s, y, z))
}

fn furred(fur: Ramp, coat: Ramp, scarf: Ramp, snout: i32) -> Mesh {
    let (fur, coat, scarf) = (Lit(fur, 2), Lit(coat, 1), Lit(scarf, 2));
    let head = vec![
        ball(8, 205, fur).scaled(1.15, 0.92, 1.0).at(0, 990, 0),
        rod(6, [[0, 935, 140], [0, 925, snout]], [112, 30], WHITE),
        ball(4, 42, Glow(Grey, 1)).at(0, 935, snout + 10),
    ];
    let ears = pair(|s| rod(4, [[130 * s, 1110, 0], [200 * s, 1390, -10]], [110, 0], fur));
    let cheeks = pair(|s| rod(4, [[150 * s, 925, 70], [320 * s, 880, 20]], [85, 0], WHITE));
    let chest = vec![
        lathe(8, &[[200, 370], [165, 560], [150, 730], [80, 790]], coat),
        lathe(6, &[[140, 745], [165, 800], [100, 850]], scarf),
        tapered([30, 570, 160], [130, 770, 185], [0.6, 1.0], scarf),
    ];
    let tail = vec![
        rod(6, [[0, 450, -150], [0, 520, -400]], [40, 135], fur),
        rod(6, [[0, 520, -395], [0, 610, -540]], [135, 110], fur),
        rod(6, [[0, 608, -535], [0, 780, -680]], [110, 0], WHITE),
    ];
    let head = [head, ears, cheeks, eyes([100, 1040, 180], Glow(Grey, 0))].concat();
    [on(Head, head), on(Chest, chest), on(Tail, tail), arms(coat, DARK), legs(fur, DARK)].concat()
}

/// Tansy, the keeper's apprentice.
pub(crate) fn fox() -> Mesh {
    furred(Orange, Teal, Gold, 340)
}

/// Pim, who keeps the cottage.
pub(crate) fn cat() -> Mesh {
    furred(Stone, Rose, Cream, 240)
}

/// Bracken, the skipper of the ferry.
pub(crate) fn otter() -> Mesh {
    furred(Wood, Sea, Red, 270)
}

/// Quill, who mends things.
pub(crate) fn stoat() -> Mesh {
    furred(Cream, Violet, Grass, 310)
}

/// Old Marram, the keeper.
pub(crate) fn puffin() -> Mesh {
    let (black, feet) = (Lit(Stone, -4), Lit(Orange, 2));
    let head = vec![
        ball(8, 200, WHITE).at(0, 980, 10),
        rod(6, [[0, 0, 0], [0, -15, 240]], [120, 0], Lit(Red, 2))
            .scaled(0.6, 1.0, 1.0)
            .at(0, 950, 170),
        lathe(8, &[[290, 1070], [190, 1130], [150, 1260], [0, 1290]], Lit(Gold, 2)),
    ];
    let chest = vec![
        lathe(8, &[[130, 280], [270, 430], [260, 650], [120, 840]], black),
        ball(8, 200, WHITE).scaled(1.0, 1.15, 0.7).at(0, 540, 170),
    ];
    let wings = limbs([LeftArm, RightArm], |s| {
        rod(4, [[230 * s, 760, 0], [350 * s, 360, -30]], [110, 10], black)
    });
    let head = [head, eyes([110, 1010, 175], Glow(Grey, 0))].concat();
    [on(Head, head), on(Chest, chest), wings, legs(feet, feet)].concat()
}

/// The clockwork watchman.
pub(crate) fn watchman() -> Mesh {
    let (tin, brass) = (Lit(Stone, 2), Lit(Gold, 0));
    let head = vec![
        lathe(8, &[[170, 830], [190, 1100]], tin),
        lathe(8, &[[250, 1100], [60, 1290], [40, 1420], [0, 1420]], Lit(Red, 0)),
    ];
    let chest = vec![lathe(8, &[[150, 380], [235, 520], [235, 740], [90, 830]], brass)];
    let key = [
        vec![rod(4, [[0, 620, -220], [0, 620, -400]], [28, 28], tin)],
        pair(|s| slab([-14, -85, -80], [14, 85, 80], tin).at(0, 620 + 95 * s, -440)),
    ];
    let head = [head, eyes([85, 990, 185], Glow(Teal, 15))].concat();
    [on(Head, head), on(Chest, [chest, key.concat()].concat()), arms(tin, brass), legs(tin, DARK)]
        .concat()
}

pub(crate) fn crab() -> Mesh {
    let shell = Lit(Red, 2);
    let leg = |z: i32| {
        let joints = if z == 0 { [RightThigh, LeftThigh] } else { [LeftThigh, RightThigh] };
        limbs(joints, move |s| rod(4, [[260 * s, 330, z], [480 * s, 0, z * 2]], [55, 14], shell))
    };
    let claws = [LeftArm, RightArm];
    [
        vec![ball(8, 290, shell).scaled(1.25, 0.62, 1.0).at(0, 370, 0)],
        pair(|s| rod(3, [[100 * s, 480, 160], [120 * s, 660, 190]], [24, 24], shell)),
        pair(|s| ball(5, 60, WHITE).at(120 * s, 690, 190)),
        eyes([120, 695, 240], Glow(Grey, 0)),
        limbs(claws, |s| ball(6, 120, Lit(Orange, 2)).scaled(0.8, 1.0, 1.4).at(370 * s, 470, 300)),
        limbs(claws, |s| rod(4, [[370 * s, 520, 400], [300 * s, 560, 620]], [65, 0], WHITE)),
        [-110, 0, 110].map(leg).concat(),
    ]
    .concat()
}

pub(crate) fn bell() -> Mesh {
    let outline = [[330, 520], [240, 660], [200, 960], [110, 1080], [0, 1100]];
    let frame = [
        pair(|s| drum(4, 60, [0, 1300], Lit(Wood, 0)).at(470 * s, 0, 0)),
        vec![slab([-560, 1220, -50], [560, 1320, 50], Lit(Wood, 0))],
    ];
    [on(Root, frame.concat()), on(Head, vec![lathe(10, &outline, Lit(Gold, 2))])].concat()
}
