//! The lie of the land. A cell's x and z are those of its scene over 512, and the way on is
//! always towards lesser z.

use crate::art::blocks::Ground::*;
use crate::art::blocks::Prop::*;
use crate::art::site::Site;

pub(super) fn harbour() -> Site {
    Site::at_sea()
        .heap(Sand, 2, [31, 30], [11, 8])
        .heap(Grass, 3, [29, 27], [9, 6])
        .lay(Grass, 3, [21, 21], [37, 27])
        .lay(Cobbles, 3, [30, 15], [31, 33])
        .lay(Cobbles, 3, [24, 27], [26, 29])
        .lay(Cobbles, 3, [27, 28], [29, 29])
        .lay(Masonry, 7, [21, 20], [28, 20])
        .lay(Masonry, 7, [33, 20], [37, 20])
        .lay(Masonry, 9, [29, 20], [29, 20])
        .lay(Masonry, 9, [32, 20], [32, 20])
        .lay(Planks, 2, [30, 37], [31, 43])
        .heap(Rock, 2, [42, 24], [1, 1])
        .put(Steps, &[[30, 34], [31, 34]])
        .put(Cottage, &[[25, 24]])
        .cap(Roof)
        .put(Oak, &[[36, 23]])
        .put(Pine, &[[21, 29]])
        .put(Boat, &[[34, 41], [33, 15]])
        .put(Bollard, &[[29, 40], [29, 43], [32, 43]])
        .put(LampPost, &[[29, 32]])
        .put(Barrel, &[[29, 23], [33, 35], [34, 35]])
        .put(Signpost, &[[33, 22]])
        .put(Bush, &[[23, 27], [27, 27], [37, 27], [24, 31], [34, 21]])
        .put(Boulder, &[[39, 32], [24, 35], [42, 24], [40, 28]])
        .put(
            Flowers,
            &[[28, 27], [27, 31], [33, 30], [35, 28], [34, 25], [26, 32], [32, 32], [23, 29]],
        )
}

pub(super) fn cottage() -> Site {
    Site::default()
        .lay(Plaster, 8, [25, 25], [35, 33])
        .lay(Planks, 1, [26, 26], [35, 33])
        .lay(Rug, 1, [29, 29], [32, 31])
        .lay(Cobbles, 1, [30, 34], [31, 35])
        .put(Bed, &[[26, 27]])
        .put(Hearth, &[[30, 26]])
        .put(Chest, &[[34, 26]])
        .put(Shelves, &[[32, 26]])
        .put(Casement, &[[28, 26]])
        .put(Table, &[[26, 31]])
        .put(Barrel, &[[26, 33]])
}

pub(super) fn sound() -> Site {
    Site::at_sea()
        .heap(Sand, 2, [30, 53], [7, 3])
        .heap(Grass, 3, [30, 51], [5, 3])
        .lay(Grass, 3, [28, 48], [32, 50])
        .heap(Grass, 3, [30, 44], [4, 2])
        .lay(Grass, 3, [28, 42], [32, 46])
        .heap(Grass, 3, [30, 37], [5, 2])
        .lay(Grass, 3, [28, 35], [32, 39])
        .lay(Planks, 3, [29, 33], [31, 35])
        .heap(Grass, 3, [30, 17], [7, 4])
        .lay(Planks, 3, [29, 21], [31, 23])
        .lay(Cobbles, 3, [29, 15], [31, 20])
        .heap(Grass, 8, [24, 15], [3, 3])
        .heap(Grass, 10, [30, 11], [7, 3])
        .lay(Grass, 10, [27, 12], [33, 14])
        .heap(Grass, 6, [23, 30], [2, 2])
        .heap(Rock, 4, [22, 41], [1, 2])
        .heap(Sand, 2, [38, 28], [2, 2])
        .put(Steps, &[[30, 55]])
        .put(CaveMouth, &[[30, 15]])
        .put(Pine, &[[26, 51], [23, 30], [26, 37], [24, 15], [35, 17]])
        .put(Signpost, &[[28, 49], [28, 35]])
        .put(LampPost, &[[28, 20]])
        .put(Bollard, &[[28, 33], [32, 33], [28, 23], [32, 23]])
        .put(Bush, &[[27, 44], [34, 37], [33, 16]])
        .put(Boulder, &[[34, 51], [38, 28], [36, 43], [25, 46]])
        .put(Barrel, &[[33, 36]])
        .put(Flowers, &[[32, 52], [29, 45], [32, 43], [31, 38], [33, 19], [27, 19], [28, 53]])
}

pub(super) fn cave() -> Site {
    Site::default()
        .lay(Cavern, 9, [22, 25], [38, 38])
        .lay(Cavern, 2, [23, 26], [38, 38])
        .heap(Cavern, 2, [30, 38], [7, 3])
        .heap(Sand, 2, [28, 34], [3, 2])
        .lay(Sea, 1, [32, 26], [38, 30])
        .lay(Shallows, 1, [32, 30], [38, 30])
        .lay(Rock, 2, [34, 26], [36, 27])
        .heap(Cavern, 6, [23, 26], [2, 1])
        .heap(Cavern, 4, [23, 37], [1, 2])
        .lay(Cobbles, 2, [28, 23], [29, 27])
        .lay(Masonry, 9, [27, 25], [27, 25])
        .lay(Masonry, 9, [30, 25], [30, 25])
        .lay(Cobbles, 2, [23, 30], [25, 32])
        .put(
            Crystals,
            &[[23, 29], [23, 33], [31, 26], [38, 32], [24, 26], [23, 37], [26, 26], [37, 38]],
        )
        .put(Toadstools, &[[26, 29], [32, 33], [26, 37], [36, 35], [31, 28], [33, 39]])
        .put(Signpost, &[[33, 31]])
}

pub(super) fn headland() -> Site {
    Site::at_sea()
        .heap(Sand, 2, [32, 38], [8, 6])
        .heap(Grass, 3, [30, 37], [6, 5])
        .heap(Grass, 5, [30, 25], [9, 8])
        .lay(Cobbles, 5, [29, 25], [31, 33])
        .heap(Cobbles, 5, [30, 23], [4, 4])
        .lay(Cobbles, 4, [29, 34], [31, 34])
        .lay(Cobbles, 3, [29, 35], [31, 42])
        .put(Steps, &[[29, 34], [30, 34], [31, 34], [29, 35], [30, 35], [31, 35]])
        .put(Steps, &[[29, 43], [30, 43], [31, 43]])
        .put(Tower, &[[30, 22]])
        .cap(Lantern)
        .put(Pine, &[[23, 23], [25, 38], [37, 22]])
        .put(Oak, &[[23, 28]])
        .put(LampPost, &[[28, 32], [32, 32]])
        .put(Signpost, &[[28, 37]])
        .put(Barrel, &[[34, 22], [26, 24]])
        .put(Bush, &[[26, 31], [35, 31], [37, 27], [34, 37]])
        .put(Boulder, &[[38, 40], [41, 30], [26, 42]])
        .put(Flowers, &[[27, 29], [34, 29], [35, 25], [33, 39], [27, 40], [33, 31], [25, 26]])
}

pub(super) fn gallery() -> Site {
    let along_x: Vec<_> = (26..35).flat_map(|x| [[x, 25], [x, 35]]).collect();
    let along_z: Vec<_> = along_x.iter().map(|&[x, z]| [z, x]).collect();
    Site::at_sea()
        .heap(Sand, 2, [31, 31], [11, 11])
        .heap(Grass, 3, [30, 30], [9, 9])
        .lay(Masonry, 12, [25, 25], [35, 35])
        .lay(Planks, 12, [27, 27], [33, 33])
        .put(GreatLamp, &[[30, 29]])
        .put(RailAlongX, &along_x)
        .put(RailAlongZ, &along_z)
        .put(LampPost, &[[25, 25], [35, 25], [25, 35]])
        .put(Barrel, &[[26, 26], [26, 27], [35, 35]])
}

/// The credits hide their room, but their actors need a floor.
pub(super) fn stage() -> Site {
    Site::default().lay(Planks, 1, [24, 24], [36, 36])
}
