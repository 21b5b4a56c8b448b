//! Sixteen ramps of sixteen shades, each from a cool shadow to a warm light.

use vestige_asset::Palette;

/// The engine's screens expect white at the end of the first ramp, menus in the fifth, bars in the
/// sixth, names in the eighth and numbers in the tenth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ramp {
    Grey,
    Cream,
    Wood,
    Stone,
    Teal,
    Red,
    Orange,
    Rose,
    Grass,
    Gold,
    Sea,
    Pine,
    Violet,
    Sand,
    /// Goes on through the last sixteen colours, from the zenith to the sunset.
    Night,
}

/// The darkest, the middle and the lightest colour of each ramp.
const KEYS: [[u32; 3]; 16] = [
    [0x000000, 0x70768a, 0xffffff],
    [0x342c44, 0xb4a09c, 0xfffae4],
    [0x1c1018, 0x7c4c34, 0xe8b878],
    [0x14142a, 0x686a88, 0xe0d8cc],
    [0x06141f, 0x1c7884, 0xa8f8e0],
    [0x24081c, 0xac303c, 0xffa080],
    [0x380c18, 0xd05820, 0xffc468],
    [0x2c1030, 0xc0588c, 0xffe0e4],
    [0x0c2428, 0x48843c, 0xd4e878],
    [0x381c10, 0xd09428, 0xfffcc0],
    [0x081434, 0x206c9c, 0xc0f4ec],
    [0x06121e, 0x1c5c50, 0x90cc80],
    [0x0c081c, 0x4c3c74, 0xc0a8e0],
    [0x402c34, 0xb88c64, 0xfcecb4],
    [0x080c28, 0x282860, 0x70407c],
    [0x7c447c, 0xe07468, 0xffdc98],
];

impl Ramp {
    /// The index of one of its shades. Levels beyond its ends stay there.
    pub(crate) fn shade(self, level: f32) -> u8 {
        self as u8 * 16 + level.clamp(0.0, 15.0) as u8
    }
}

/// `colour`, some shades lighter or darker within its ramp.
pub(crate) fn shifted(colour: u8, shades: i8) -> u8 {
    colour & 0xf0 | (colour & 15).saturating_add_signed(shades).min(15)
}

pub(crate) fn palette() -> Palette {
    palette_with(&[])
}

/// The same with other keys from each of these ramps on.
pub(crate) fn palette_with(changes: &[(Ramp, &[[u32; 3]])]) -> Palette {
    let mut keys = KEYS;
    for &(first, own) in changes {
        keys[first as usize..][..own.len()].copy_from_slice(own);
    }
    Palette(std::array::from_fn(|index| {
        let (keys, along) = (keys[index / 16], (index % 16) as f32 / 7.5);
        let half = usize::from(along > 1.0);
        [16, 8, 0].map(|shift| {
            let [from, to] = [half, half + 1].map(|key| f32::from((keys[key] >> shift) as u8));
            (from + (to - from) * (along - half as f32)).round() as u8
        })
    }))
}

/// From 0 to 1. Added to a level, it mixes two shades in an even pattern.
pub(crate) fn dither(x: usize, y: usize) -> f32 {
    [[0.125, 0.625], [0.875, 0.375]][y % 2][x % 2]
}
