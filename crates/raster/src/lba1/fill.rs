//! The nine ways to cover a shape. Their quirks are the original's, and show on the screen.

use super::edges::Spans;
use crate::Surface;

/// The bits of a palette index that choose a shade within its ramp of 16.
const SHADE: u8 = 0x0f;

/// How a shape is covered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filler {
    /// One colour.
    Flat,
    /// Noise over four shades, like a television without a signal.
    Speckled,
    /// The shade goes up and down its ramp, a step each row.
    Striped,
    /// The same, a step every two rows.
    WideStriped,
    /// From the first colour at the left to the second at the right.
    Graded,
    /// What is behind keeps its shade, in this colour's ramp.
    Glass,
    /// Every other pixel.
    Mesh,
    /// The corners' shades, blended.
    Smooth,
    /// The same, with noise to hide the steps.
    Dithered,
}

impl Filler {
    /// In the order of their numbers in a body.
    pub const ALL: [Self; 9] = [
        Self::Flat,
        Self::Speckled,
        Self::Striped,
        Self::WideStriped,
        Self::Graded,
        Self::Glass,
        Self::Mesh,
        Self::Smooth,
        Self::Dithered,
    ];

    pub(super) fn is_shaded(self) -> bool {
        matches!(self, Self::Smooth | Self::Dithered)
    }
}

/// A filler and its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paint {
    /// The pattern.
    pub filler: Filler,
    /// The low byte is a palette index. [`Filler::Graded`] has a second in the high byte.
    pub colour: u16,
}

/// The original's option for the detail of polygons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    /// No speckles, and one shade a row.
    Low,
    /// No dithering.
    Medium,
    /// Every filler as it is.
    #[default]
    High,
}

/// One row of a shape.
struct Run<'a> {
    left: i32,
    /// 0 if the edges have crossed.
    length: usize,
    shades: [u16; 2],
    /// Empty if the row belongs to another surface. Patterns must still move on.
    pixels: &'a mut [u8],
}

pub(super) fn fill(surface: &mut Surface, spans: &Spans, paint: Paint, detail: Detail) {
    let [colour, second] = paint.colour.to_le_bytes();
    match (paint.filler, detail) {
        (Filler::Flat, _) | (Filler::Speckled, Detail::Low) => {
            for_each_run(surface, spans, |run| run.pixels.fill(colour));
        }
        (Filler::Speckled, _) => for_each_run(surface, spans, speckled(colour)),
        (Filler::Striped, _) => for_each_run(surface, spans, striped(colour, 1, whole_pairs)),
        (Filler::WideStriped, _) => {
            for_each_run(surface, spans, striped(colour, 2, |run| run.pixels))
        }
        (Filler::Graded, _) => {
            for_each_run(surface, spans, |run| graded(run.pixels, colour, second))
        }
        (Filler::Glass, _) => for_each_run(surface, spans, |run| {
            run.pixels.iter_mut().for_each(|pixel| *pixel = *pixel & SHADE | colour & !SHADE);
        }),
        (Filler::Mesh, _) => for_each_run(surface, spans, mesh(colour)),
        (Filler::Smooth | Filler::Dithered, Detail::Low) => {
            for_each_run(surface, spans, |run| run.pixels.fill(whole(run.shades[0].into())));
        }
        (Filler::Smooth, _) | (Filler::Dithered, Detail::Medium) => {
            for_each_run(surface, spans, smooth)
        }
        (Filler::Dithered, Detail::High) => for_each_run(surface, spans, dithered),
    }
}

fn for_each_run(surface: &mut Surface, spans: &Spans, mut draw: impl FnMut(Run)) {
    // An empty row does not use up its shades: those of all later rows come one row late.
    let mut shaded = 0;
    for (y, span) in (spans.top..=surface.visible().bottom).zip(&spans.rows) {
        let [left, right] = span.columns;
        let length = (right + 1 - left).max(0) as usize;
        let pixels = surface.row(y).and_then(|row| row.get_mut(left as usize..)?.get_mut(..length));
        let shades = spans.rows[shaded].shades;
        draw(Run { left, length, shades, pixels: pixels.unwrap_or_default() });
        shaded += usize::from(length > 0);
    }
}

fn whole(shade: i32) -> u8 {
    (shade >> 8) as u8
}

fn speckled(colour: u8) -> impl FnMut(Run) {
    let mut noise = 17371_u16;
    move |run| {
        let mut value = run.left as u8;
        for index in 0..run.length {
            value = (value.wrapping_add(noise as u8) & 3).wrapping_add(colour);
            noise = noise.rotate_left(2).wrapping_add(1);
            if let Some(pixel) = run.pixels.get_mut(index) {
                *pixel = value;
            }
        }
    }
}

fn striped(mut colour: u8, height: u8, part: fn(Run<'_>) -> &mut [u8]) -> impl FnMut(Run) {
    let (mut is_rising, mut rows) = (true, 0);
    move |run| {
        let is_empty = run.length == 0;
        part(run).fill(colour);
        rows += u8::from(!is_empty);
        // An empty row is passed over on the way up, and ends its stripe on the way down.
        if rows < height && (is_rising || !is_empty) {
            return;
        }
        rows = 0;
        match (is_rising, colour & SHADE) {
            (true, SHADE) => is_rising = false,
            (true, _) => colour += 1,
            (false, shade) => (colour, is_rising) = (colour - 1, shade == 1),
        }
    }
}

/// Leaves out a last pixel that is in an even column.
fn whole_pairs(run: Run<'_>) -> &mut [u8] {
    let length = run.pixels.len().saturating_sub((run.left as usize + run.length) % 2);
    &mut run.pixels[..length]
}

fn graded(pixels: &mut [u8], first: u8, last: u8) {
    if pixels.len() < 2 {
        return pixels.fill(last);
    }
    let way = i32::from(last.wrapping_sub(first) as i8) * 256 + 1;
    // The fraction is kept above the colour, so that each carries into the other.
    let step = ((way / pixels.len() as i32) as u16).swap_bytes();
    let (mut value, mut carry) = (step & 0xff00 | u16::from(first), false);
    for pixel in pixels {
        *pixel = value as u8;
        (value, carry) = value.carrying_add(step, carry);
    }
}

fn mesh(colour: u8) -> impl FnMut(Run) {
    let mut parity = 0;
    move |run| {
        parity ^= i32::from(run.length > 1);
        let pixels = run.pixels.iter_mut().skip(((run.left ^ parity) & 1) as usize);
        pixels.step_by(2).take(run.length / 2).for_each(|pixel| *pixel = colour);
    }
}

fn smooth(run: Run) {
    let [left, right] = run.shades.map(i32::from);
    let middle = whole((left + right) / 2);
    match run.pixels {
        [] => {}
        [only] => *only = middle,
        [first, second, last] => [*first, *second, *last] = [whole(left), middle, whole(right)],
        pixels => {
            let step = (right - left) / (pixels.len() as i32 - 1);
            (0..).zip(pixels).for_each(|(index, pixel)| *pixel = whole(left + step * index));
        }
    }
}

fn dithered(run: Run) {
    let ([mut shade, right], length) = (run.shades, run.pixels.len());
    let way = i32::from(right.wrapping_sub(shade) as i16);
    let step = match length {
        0 | 1 => return smooth(run),
        3 => way >> 1,
        _ => way / (length as i32 - 1),
    };
    let mut error = shade as u8;
    for (pixel, remaining) in run.pixels.iter_mut().zip((1..=length).rev()) {
        if remaining % 2 == 1 {
            error = error.rotate_left(remaining.div_ceil(2).min(length / 2) as u32);
        }
        [error, *pixel] = shade.wrapping_add(error.into()).to_le_bytes();
        shade = shade.wrapping_add(step as u16);
    }
}
