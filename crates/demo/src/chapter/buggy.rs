//! The buggy. The engine tilts, steers and rolls its groups by their numbers.

use glam::Vec3;
use vestige_asset::Result;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};

use super::bodies::{Limb, Page, body};
use crate::art::cast;
use crate::art::mesh::Coat::{Glow, Lit};
use crate::art::mesh::{Mesh, Solid, ball, lathe, placed, slab, tapered};
use crate::art::palette::Ramp::*;
use crate::art::props::{BRASS, IRON};
use crate::art::rig::Joint;

const GROUPS: usize = 16;
const CHASSIS: usize = 2;
/// Where the driver's own origin is.
const SEAT: [i32; 3] = [0, 90, -160];

fn wheel(parent: usize, at @ [x, radius, _]: [i32; 3]) -> Limb {
    let tyre = lathe(8, &[[0, -70], [radius, -70], [radius, 70], [radius / 2, 70]], IRON);
    let hub = lathe(8, &[[radius / 2, 70], [0, 110]], Lit(Cream, 3));
    let outwards = |solid: Solid| solid.turned(Vec3::Z, -90.0 * x.signum() as f32);
    (parent, at, placed([tyre, hub].map(outwards).into(), 1.0, at))
}

fn chassis() -> Mesh {
    let paint = Lit(Red, 2);
    let lamp = |x: i32| ball(4, 75, Glow(Gold, 14)).at(x, 470, 690);
    vec![
        slab([-370, 170, -620], [370, 500, 200], paint),
        tapered([-330, 170, 200], [330, 600, 720], [0.7, 0.75], paint),
        slab([-300, 500, -600], [300, 760, -480], Lit(Wood, 0)),
        slab([-400, 170, 720], [400, 260, 790], BRASS),
        lamp(-230),
        lamp(230),
    ]
}

/// What shows of Tansy on these joints, with her arms out to the wheel.
fn driver(joints: &[Joint]) -> Mesh {
    let seat = |solid: Solid| match solid.joint {
        Joint::Head | Joint::Chest => solid,
        _ => solid.at(0, -740, 0).turned(Vec3::X, -70.0).at(0, 740, 0),
    };
    let shown = cast::fox().into_iter().filter(|solid| joints.contains(&solid.joint));
    placed(shown.map(seat).collect(), 1.0, SEAT)
}

pub(super) fn buggy(is_driven: bool) -> Result<Vec<u8>> {
    use Joint::*;
    let driver = |joints: &[Joint]| if is_driven { driver(joints) } else { Mesh::new() };
    let bare = |at: [i32; 3]| (CHASSIS, at, Mesh::new());
    let ([left, right], column) = ([460, -460].map(|x| [x, 190, 450]), [0, 700, 190]);
    let helm = lathe(6, &[[170, 0], [170, 35], [110, 35]], BRASS).turned(Vec3::X, -70.0);
    let limbs: [Limb; GROUPS] = [
        (0, [0; 3], Mesh::new()),
        (0, [0; 3], Mesh::new()),
        (0, [0, 200, 0], chassis()),
        bare(left),
        bare(left),
        wheel(4, left),
        bare(right),
        bare(right),
        wheel(7, right),
        bare([0; 3]),
        wheel(CHASSIS, [-460, 250, -380]),
        bare([0; 3]),
        wheel(CHASSIS, [460, 250, -380]),
        (CHASSIS, column, placed(vec![helm], 1.0, column)),
        (CHASSIS, SEAT, driver(&[Chest, LeftArm, RightArm, LeftForearm, RightForearm])),
        (CHASSIS, [0, 800 + SEAT[1], SEAT[2]], driver(&[Head])),
    ];
    body(&limbs, [520, if is_driven { 1300 } else { 760 }], &mut Page::default())
}

/// The engine does all the moving.
pub(super) fn parked() -> Animation {
    let poses = vec![Pose { kind: 0, values: [0; 3] }; GROUPS];
    let keyframes = vec![Keyframe { duration: 500, step: [0; 3], poses }; 2];
    Animation { groups: GROUPS as u16, keyframes, ..Animation::default() }
}
