//! A ruined aqueduct by a lake at dusk, in layers that slide at their own speeds.

use vestige_asset::Palette;
use vestige_formats::adeline::acf::WIDTH;

/// The palette is ramps of this many shades, dark to light, starting at these indices.
const SHADES: usize = 32;
const SKY: u8 = 0;
const WATER: u8 = 32;
const HILLS: u8 = 64;
const STONE: u8 = 96;
const GOLD: u8 = 128;

#[rustfmt::skip]
const RAMPS: [[[f32; 3]; 4]; 5] = [
    [[16., 18., 56.], [84., 48., 112.], [226., 102., 100.], [255., 208., 132.]],
    [[6., 10., 30.], [34., 34., 80.], [128., 70., 100.], [240., 168., 116.]],
    [[24., 18., 48.], [58., 36., 84.], [104., 56., 104.], [168., 88., 112.]],
    [[10., 8., 24.], [28., 20., 42.], [74., 44., 60.], [190., 112., 88.]],
    [[120., 52., 40.], [232., 140., 64.], [255., 216., 128.], [255., 252., 228.]],
];

/// `brightness` runs from 0 to 1.
pub(crate) fn palette(brightness: f32) -> Palette {
    Palette(std::array::from_fn(|index| {
        let Some(ramp) = RAMPS.get(index / SHADES) else { return [0; 3] };
        let along = (index % SHADES) as f32 * 3.0 / SHADES as f32;
        let (from, to) = (ramp[along as usize], ramp[along as usize + 1]);
        [0, 1, 2].map(|c| ((from[c] + (to[c] - from[c]) * along.fract()) * brightness) as u8)
    }))
}

pub(crate) fn paint(height: usize, frame: usize) -> Vec<u8> {
    let shore = height * 3 / 4;
    let above = |x: usize, y: usize| {
        let altitude = shore - y;
        aqueduct(x + 2 * frame, altitude)
            .or_else(|| hills(x + frame / 2, altitude))
            .unwrap_or_else(|| sky(x, altitude))
    };
    let mut pixels: Vec<u8> = (0..shore * WIDTH).map(|at| above(at % WIDTH, at / WIDTH)).collect();
    for depth in 0..height - shore {
        let ripple = ((depth as f32 * 0.9 + frame as f32 * 0.4).sin() * (1.0 + depth as f32 / 12.0))
            as isize;
        let mirrored = shore.saturating_sub(1 + 2 * depth) * WIDTH;
        for x in 0..WIDTH {
            let colour = pixels[mirrored + x.saturating_add_signed(ripple).min(WIDTH - 1)];
            let shade = colour % SHADES as u8;
            pixels.push(match colour - shade {
                GOLD => GOLD + shade * 2 / 3,
                SKY => WATER + shade,
                _ => WATER + shade / 2,
            });
        }
    }
    pixels
}

/// A number that looks random but depends only on its arguments.
pub(crate) fn scatter(x: usize, y: usize) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}

fn sky(x: usize, altitude: usize) -> u8 {
    let from_sun = (x as f32 - 214.0).hypot(altitude as f32 - 52.0);
    if from_sun < 20.0 {
        return GOLD + 18 + (altitude as u8 - 32) / 3;
    }
    if altitude > 105 && scatter(x, altitude).is_multiple_of(400) {
        return GOLD + 30;
    }
    let dither = [0.0, 0.5, 0.75, 0.25][altitude % 2 * 2 + x % 2];
    SKY + (29.0 - altitude as f32 / 5.0 + 260.0 / (from_sun + 16.0) + dither).clamp(0.0, 31.0) as u8
}

fn hills(x: usize, altitude: usize) -> Option<u8> {
    let ridge = |scale: f32, top: f32| {
        let along = x as f32 * scale;
        top * (0.62
            + 0.25 * along.sin()
            + 0.1 * (2.7 * along + 1.0).sin()
            + 0.03 * (9.0 * along).sin())
    };
    let shade = |base: u8| HILLS + base + altitude as u8 / 6;
    [(ridge(0.031, 26.0), 8), (ridge(0.019, 52.0), 18)]
        .into_iter()
        .find_map(|(top, base)| (top > altitude as f32).then(|| shade(base)))
}

fn aqueduct(x: usize, altitude: usize) -> Option<u8> {
    const SPAN: usize = 56;
    let is_solid = |x: usize| {
        let (arch, offset) = (x / SPAN, (x % SPAN) as f32 - SPAN as f32 / 2.0);
        let is_fallen = arch % 5 >= 3;
        let top = if is_fallen { 14 + 7 * (scatter(arch, 0) % 4) } else { 66 }
            + 4 * (scatter(x / 8, 1) % 3);
        altitude < top as usize && offset.hypot(altitude.saturating_sub(36) as f32) > 21.0
    };
    let course = altitude / 4;
    let brick = (x + 4 * (course % 2)) / 8;
    let shade =
        if is_solid(x + 1) { 6 + scatter(brick, course) % 5 + altitude as u32 / 12 } else { 28 };
    is_solid(x).then_some(STONE + shade as u8)
}

/// The letters of the title, a row to a byte.
#[rustfmt::skip]
const TITLE: [[u8; 7]; 7] = [
    [17, 17, 17, 17, 10, 10, 4], [31, 16, 16, 30, 16, 16, 31], [15, 16, 16, 14, 1, 1, 30], [31, 4, 4, 4, 4, 4, 4],
    [14, 4, 4, 4, 4, 4, 14], [14, 17, 16, 23, 17, 17, 14], [31, 16, 16, 30, 16, 16, 31],
];

pub(crate) fn write_title(pixels: &mut [u8]) {
    const SCALE: usize = 4;
    const ADVANCE: usize = 7 * SCALE;
    let left = (WIDTH - TITLE.len() * ADVANCE + 2 * SCALE) / 2;
    for shadow in [2, 0] {
        for (y, x) in (0..7 * SCALE).flat_map(|y| (0..TITLE.len() * ADVANCE).map(move |x| (y, x))) {
            if TITLE[x / ADVANCE][y / SCALE] & 16 >> (x % ADVANCE / SCALE) != 0 {
                let colour = if shadow > 0 { STONE } else { GOLD + 31 - (y * 3 / 4) as u8 };
                pixels[(24 + y + shadow) * WIDTH + left + x + shadow] = colour;
            }
        }
    }
}
