//! What only the isle has. Each is made about the middle of its floor.

use glam::Vec3;

use crate::art::mesh::Coat::{Glow, Lit, Textured};
use crate::art::mesh::{Mesh, Solid, ball, drum, lathe, placed, slab, turned};
use crate::art::palette::Ramp::*;
use crate::art::props::{self, BRASS, TIMBER, door, window};
use crate::art::textures::{masonry, planks, plaster, tiles};

/// Where the sails turn, from the foot of the mill.
pub(super) const HUB: [i32; 3] = [0, 3700, 1400];

/// Its panes stand further out than a room's, or the coarse depths outdoors would mix them up.
fn casement(at: [i32; 3]) -> Mesh {
    let deepened = |(part, depth): (Solid, f32)| part.scaled(1.0, 1.0, depth);
    placed(window(0, 0, 0).into_iter().zip([1.5, 2.5, 3.2, 3.2]).map(deepened).collect(), 1.0, at)
}

pub(super) fn house() -> Mesh {
    let windows = [
        (-1000, 1160, 0.0),
        (1000, 1160, 0.0),
        (0, 1660, 90.0),
        (0, 1160, 180.0),
        (0, 1660, 270.0),
    ];
    let windows = windows.map(|(x, z, degrees)| turned(casement([x, 600, z]), Vec3::Y, degrees));
    let roof = placed(props::roof(), 1.0, [0, 1536, 0]);
    placed([props::cottage_walls(), windows.concat(), door(1290), roof].concat(), 1.25, [0; 3])
}

pub(super) fn mill() -> Mesh {
    let walls = vec![
        lathe(10, &[[1350, -100], [1300, 700], [1220, 700]], Textured(masonry)),
        lathe(10, &[[1220, 700], [1080, 2100], [930, 3400]], Textured(plaster)),
        lathe(10, &[[930, 3330], [1130, 3400]], TIMBER),
        lathe(10, &[[1130, 3400], [900, 4000], [0, 4650]], Textured(tiles)),
        drum(6, 110, [700, HUB[2]], TIMBER).turned(Vec3::X, 90.0).at(0, HUB[1], 0),
    ];
    let window = casement([0, 2000, 1040]);
    [walls, door(1420), window.clone(), turned(window, Vec3::Y, -72.0)].concat()
}

/// About their hub.
pub(super) fn sails() -> Mesh {
    let sail = |quarter: u8| {
        let parts = vec![
            slab([-45, 0, -30], [45, 2500, 60], TIMBER),
            slab([45, 550, -10], [620, 1900, 20], Lit(Cream, 4)),
            slab([45, 1900, -10], [620, 2450, 20], Lit(Red, 2)),
        ];
        turned(parts, Vec3::Z, 45.0 + 90.0 * f32::from(quarter))
    };
    (0..4).flat_map(sail).chain([ball(6, 190, BRASS)]).collect()
}

pub(super) fn beacon() -> Mesh {
    let tower = vec![
        lathe(10, &[[900, -200], [800, 1000]], Lit(Cream, 4)),
        lathe(10, &[[800, 1000], [700, 2000]], Lit(Red, 1)),
        lathe(10, &[[700, 2000], [620, 3000]], Lit(Cream, 4)),
        lathe(10, &[[620, 3000], [850, 3200], [850, 3280], [0, 3280]], props::IRON),
    ];
    let lamp = vec![
        lathe(8, &[[440, 3280], [440, 3850]], Glow(Gold, 14)),
        lathe(10, &[[440, 3840], [620, 3850], [380, 4130], [0, 4400]], Lit(Red, 0)),
    ];
    [tower, lamp].concat()
}

/// One length of it.
pub(super) fn jetty() -> Mesh {
    let post = |x: i32| drum(6, 90, [-300, 480], Lit(Wood, -1)).at(x, 0, 600);
    vec![slab([-640, 60, -768], [640, 180, 768], Textured(planks)), post(-640), post(640)]
}

/// It faces the south.
pub(super) fn rainbow() -> Mesh {
    let band = |(ramp, step): (_, i32)| {
        let outer = 9000 - 230 * step;
        let mut arc =
            lathe(40, &[[outer, 0], [outer - 230, 0]], Glow(ramp, 12)).turned(Vec3::X, 90.0);
        arc.faces.retain(|face| face.iter().any(|corner| corner.at.y > 0.0));
        arc
    };
    [Red, Orange, Gold, Grass, Sea, Violet].into_iter().zip(0..).map(band).collect()
}
