//! The palettes of fair weather and of the storm, and the tables that shade them.

use std::array::from_fn;

use vestige_asset::Palette;
use vestige_formats::adeline::palette::{Remap, Settings, Shaded};

use crate::art::palette::{Ramp, palette_with};

/// How far the blue of the sky is past the start of [`Ramp::Night`].
pub(super) const SKY: f32 = 16.0;
/// What the distance fades to.
pub(super) const HAZE: u8 = 255;
/// In percent. Shade 7 is behind dialogue, so it is dark, and yet the ground's are close together.
const SHADES: [usize; 16] = [12, 18, 24, 30, 36, 42, 48, 55, 66, 77, 86, 94, 100, 106, 111, 116];
const NORMAL_SHADE: i32 = 12;

/// In place of the dusk it has two ways into the haze: from green, and from blue. Its stone and
/// its violet are paler, as the engine has the rain and the hero's words in them.
pub(super) fn fair() -> Palette {
    palette_with(&[
        (Ramp::Stone, &[[0x20243c, 0x8084a4, 0xe8e4dc]]),
        (Ramp::Violet, &[[0x0c081c, 0xa08cdc, 0xfcf4ff]]),
        (Ramp::Night, &[[0x40744c, 0x7ca898, 0xb0d0dc], [0x2870b8, 0x6ca8dc, 0xbcdcec]]),
    ])
}

/// The same colours, dull and cold.
pub(super) fn stormy(brightness: f32) -> Palette {
    let fair = fair();
    Palette(from_fn(|index| {
        let colour = fair.0[index].map(f32::from);
        let grey = colour.iter().sum::<f32>() / 3.0;
        let gloom = gloom(index as u8);
        from_fn(|part| {
            let dull = (colour[part] + grey) / 2.0 * [0.52, 0.59, 0.69][part];
            (brightness * (colour[part] + (dull - colour[part]) * gloom)) as u8
        })
    }))
}

/// How much the storm dulls a colour. Lamplight, writing, rain and Tansy are spared.
fn gloom(colour: u8) -> f32 {
    use Ramp::*;
    let is_of = |ramps: &[Ramp]| ramps.iter().any(|&ramp| ramp as u8 == colour / 16);
    match colour {
        _ if colour == Grey.shade(15.0) => 0.0,
        _ if colour >= Night.shade(0.0) => 1.25,
        _ if is_of(&[Gold, Violet]) => 0.15,
        _ if is_of(&[Orange, Teal, Stone]) => 0.4,
        _ if is_of(&[Grey, Sea]) => 1.0,
        _ => 0.6,
    }
}

/// `palette` with its tables. They serve any palette that only tints it.
pub(super) fn shaded(palette: &Palette, fog_colour: u8) -> Shaded {
    let depths: [Remap; 16] = from_fn(|depth| fogged(palette, fog_colour, depth));
    let lit = |colour: usize, shade: usize| {
        let level = (colour % 16 * SHADES[shade] + 50) / 100;
        colour & 0xf0 | level.min(15)
    };
    let fog = from_fn(|row| from_fn(|colour| depths[row / 16][lit(colour, row % 16)]));
    let blend =
        from_fn(|over| from_fn(|under| (over & 0xf0 | (over % 16 + under % 16) >> 1) as u8));
    let settings = Settings {
        darkest_percent: SHADES[0] as i32,
        normal_shade: NORMAL_SHADE,
        lightest_percent: SHADES[15] as i32,
        fog_colour: fog_colour.into(),
        ..Settings::default()
    };
    Shaded::new(settings, palette, &fog, &blend)
}

fn fogged(palette: &Palette, fog_colour: u8, depth: usize) -> Remap {
    let fog = palette.0[usize::from(fog_colour)].map(i32::from);
    from_fn(|colour| {
        let own = palette.0[colour].map(i32::from);
        let [r, g, b] = from_fn(|part| own[part] + (fog[part] - own[part]) * depth as i32 / 15);
        let gap = |&other: &u8| {
            let it = palette.0[usize::from(other)];
            let (r, g, b) = (r - i32::from(it[0]), g - i32::from(it[1]), b - i32::from(it[2]));
            // A wrong hue shows more than a wrong brightness.
            r * r + g * g + b * b + 2 * ((r - g) * (r - g) + (g - b) * (g - b))
        };
        (0..=u8::MAX).filter(|_| depth > 0).min_by_key(gap).unwrap_or(colour as u8)
    })
}
