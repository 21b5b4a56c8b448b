//! Islands and views of them, from a seed. The recorded hashes depend on every draw here.

use std::array::from_fn;

use vestige_asset::Palette;
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::island::{Cube, Info, Island, Object, Property, Triangle};
use vestige_formats::adeline::padded::Padded;
use vestige_formats::adeline::palette::{Settings, Shaded};

use super::bodies::{UNSOUND_IN_FOG, angles, body, page};
use crate::Rect;
use crate::lba2::*;
use crate::testing::Dice;

const BODIES: i32 = 6;
const UVS: i32 = 40;
pub(super) const VARIABLES: [i16; 3] = [0, 7, 0];

/// The files of one island.
pub(super) struct Files {
    pub(super) island: Island,
    pub(super) bodies: Vec<Body>,
    pub(super) sea_and_sky: Bitmap,
    pub(super) palette: Shaded,
}

impl Files {
    /// Four cubes in a corner of the map, one of them twice, and one on its own.
    pub(super) fn new(dice: &mut Dice) -> Self {
        let mut map = [[0; 16]; 16];
        (map[0][0], map[0][1], map[1][1], map[1][2], map[2][1], map[8][8]) = (1, 2, 3, 4, 130, 1);
        let [ground_texture, object_texture, sea_and_sky] =
            [(); 3].map(|()| Bitmap::texture(&page(dice)).unwrap());
        let cubes = (0..4).map(|_| Some(cube(dice))).collect();
        let settings = Settings {
            darkest_percent: 0,
            normal_shade: 12,
            lightest_percent: 0,
            fog_colour: 77,
            blend_start_percent: 0,
            blend_end_percent: 0,
        };
        let table = page(dice);
        let table = table.as_chunks().0.try_into().unwrap();
        Self {
            island: Island { map: padded(map), ground_texture, object_texture, cubes },
            bodies: (0..BODIES).map(|_| body(dice, 1, 1200, UNSOUND_IN_FOG)).collect(),
            sea_and_sky,
            palette: Shaded::new(settings, &Palette::grey(), table, table),
        }
    }

    pub(super) fn models(&self) -> Vec<Option<Model>> {
        self.bodies.iter().map(|body| Some(Model::new(body).unwrap())).collect()
    }

    pub(super) fn land(&self) -> Land {
        let (sea_and_sky, palette) = (self.sea_and_sky.clone(), self.palette.clone());
        Land::new(self.island.clone(), self.models(), sea_and_sky, palette).unwrap()
    }
}

fn padded<T>(value: T) -> Padded<T> {
    Padded { value, spare: Vec::new() }
}

fn cube(dice: &mut Dice) -> Cube {
    let objects: Vec<Object> = (0..30).map(|_| object(dice)).collect();
    let info = Info {
        light_alpha: 0,
        sea_patches: dice.roll(0, 0xFFFF) as u16,
        light_beta: 0,
        object_count: objects.len() as u32,
        sky_y: dice.roll(6000, 12_000),
        fog_start: dice.pick(&[0, 8000, 15_000]),
        fog_end: dice.pick(&[0, 35_700, 30_000]),
        animated_patches: [0, 32, 64 * 256, 0],
    };
    let ridges = [dice.roll(9, 20), dice.roll(9, 20)];
    let mut height = |place: [usize; 2]| {
        let [x, z] = from_fn(|axis| (place[axis] as i32 % (2 * ridges[axis]) - ridges[axis]).abs());
        (x * z * 14 - 300 + dice.roll(0, 160)) as i16
    };
    let heights = from_fn(|z| from_fn(|x| height([x, z])));
    let mut triangle = || {
        let bits = if dice.roll(0, 5) == 0 { 0 } else { dice.roll(0, 0x3_FFFF) };
        Triangle(bits as u32).with(Property::UVS, dice.roll(0, UVS - 1) as u32)
    };
    let polygons = from_fn(|_| from_fn(|_| [triangle(), triangle()]));
    let uvs = (0..UVS).map(|_| from_fn(|_| from_fn(|_| dice.roll(0, 0x5000) as u16))).collect();
    Cube {
        info: padded(info),
        objects: padded(objects),
        polygons: padded(polygons),
        uvs: padded(uvs),
        heights: padded(heights),
        light: padded(from_fn(|_| from_fn(|_| dice.roll(0, 255) as u8))),
    }
}

fn object(dice: &mut Dice) -> Object {
    let [x, y, z] = [32_767, 3000, 32_767].map(|most| dice.roll(0, most));
    Object {
        body: dice.roll(0, BODIES - 1) as u16,
        flags: 0,
        x,
        y,
        z,
        ground: 0,
        beta: dice.roll(0, 4095) as u16,
        hidden_by: dice.pick(&[0, 0, 0, 1, -1, 2, -2]),
        box_min: [x - 900, y, z - 900],
        box_max: [x + 900, y + 1200, z + 900],
    }
}

/// One view of the island of [`Files`].
pub(super) struct Outlook {
    pub(super) square: [usize; 2],
    pub(super) target: Vector,
    pub(super) angles: [Angle; 3],
    pub(super) distance: i32,
    pub(super) sun: [Angle; 3],
    pub(super) horizon: bool,
    /// Rows left out at the top and at the bottom.
    pub(super) bars: i32,
}

impl Outlook {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let (pitch, roll) = (dice.pick(&[0, 100, 240, 341, 800]), dice.pick(&[0, 0, 0, 150]));
        let heading = dice.roll(0, 4095) & dice.pick(&[0xFFF, 0xFFF, 0xC00]);
        Self {
            square: dice.pick(&[[0, 0], [1, 0], [1, 1], [1, 1], [2, 1], [1, 2], [8, 8], [2, 2]]),
            target: [32_767, 3000, 32_767].map(|most| dice.roll(0, most)),
            angles: [pitch, heading, roll].map(Angle::new),
            distance: dice.pick(&[5000, 10_500, 17_000, 30_000]),
            sun: angles(dice, 2048),
            horizon: dice.roll(0, 3) != 0,
            bars: dice.pick(&[0, 0, 40]),
        }
    }

    pub(super) fn view(&self, picture: Rect) -> View<'static> {
        let projection = Projection::outdoors(picture);
        View {
            square: self.square,
            camera: Camera::following(projection, self.target, self.angles, self.distance),
            light: Light::new(self.sun[0], self.sun[1]),
            picture,
            clip: Rect { top: self.bars, bottom: picture.bottom - self.bars, ..picture },
            horizon: self.horizon || self.square == [2, 2],
            variables: &VARIABLES,
        }
    }
}

/// An actor's shadow and the board that covers it again.
pub(super) struct Visitor {
    pub(super) corners: [Pixel; 4],
    pub(super) darkness: u8,
    pub(super) foot: Vector,
    pub(super) height: i32,
    pub(super) radius: i32,
}

impl Visitor {
    pub(super) fn new(dice: &mut Dice, near: Vector) -> Self {
        let (centre, size) = ([dice.roll(-20, 660), dice.roll(-20, 500)], dice.pick(&[6, 40, 150]));
        Self {
            corners: from_fn(|_| centre.map(|part| part + dice.roll(-size, size))),
            darkness: dice.roll(0, 15) as u8,
            foot: near.map(|part| part + dice.roll(-2000, 2000)),
            height: dice.pick(&[0, 1200]),
            radius: dice.roll(0, 400),
        }
    }
}
