//! LBA2's sprites that shrink with distance, and may be seen through.

use vestige_formats::adeline::sprite::{Drawing, RawSprite};

use super::indices_of;
use crate::{Rect, Surface};

/// A factor with 16 bits of fraction. At 0 nothing is drawn; below 0 it is as large as can be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale(pub i32);

impl Scale {
    /// The picture's own size.
    pub const ONE: Self = Self(1 << 16);
}

/// A picture in which index 0 is a hole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scalable {
    frame: Rect,
    pixels: Box<[u8]>,
}

/// How the picture lies along one direction of the screen.
struct Axis {
    first: i32,
    last: i32,
    /// The place in the picture that `first` shows, with 16 bits of fraction.
    start: i64,
    step: i64,
}

impl Axis {
    fn new(at: i32, offset: i32, size: i32, scale: Scale, clip: (i32, i32)) -> Option<Self> {
        let factor = i64::from(if scale.0 < 0 { i32::MAX } else { scale.0 });
        let step = (1i64 << 32).checked_div(factor)?;
        let length = (i64::from(size) * factor) >> 16;
        let edge = i64::from(at) + ((i64::from(offset) * factor) >> 16);
        let (first, last) = (edge.max(clip.0.into()), (edge + length - 1).min(clip.1.into()));
        // The middle of the picture is put on the middle of its box.
        let start = (i64::from(size) << 15) - step * (length / 2);
        (first <= last).then(|| Self {
            first: first as i32,
            last: last as i32,
            // Once cut, the game counts the start twice and one pixel too few.
            start: if first > edge { 2 * start + (first - edge - 1) * step } else { start },
            step,
        })
    }

    /// At its own size the picture is copied, with none of that rounding.
    fn unscaled(self, edge: i32) -> Self {
        Self { start: i64::from(self.first - edge) << 16, ..self }
    }

    fn source(&self, at: i32) -> usize {
        ((self.start + i64::from(at - self.first) * self.step) >> 16) as usize
    }
}

impl Scalable {
    /// Its offset is signed.
    pub fn new(sprite: &RawSprite) -> Self {
        let (frame, (x, y)) = (sprite.frame(), sprite.frame().signed_offset());
        let frame = Rect::sized(x.into(), y.into(), frame.w.into(), frame.h.into());
        Self { frame, pixels: indices_of(&sprite.to_image()).into() }
    }

    /// Draws it at `x`, `y` plus its scaled offset, and gives the box that it took of the clip box.
    pub fn draw(&self, surface: &mut Surface, x: i32, y: i32, scale: [Scale; 2]) -> Rect {
        self.paint(surface, x, y, scale, |new, _| new)
    }

    /// The same, seen through: each pixel becomes `blend[the sprite's][the surface's]`.
    pub fn draw_blended(
        &self,
        surface: &mut Surface,
        x: i32,
        y: i32,
        scale: [Scale; 2],
        blend: &[[u8; 256]; 256],
    ) -> Rect {
        self.paint(surface, x, y, scale, |new, old| blend[usize::from(new)][usize::from(old)])
    }

    fn axes(&self, clip: Rect, x: i32, y: i32, scale: [Scale; 2]) -> Option<(Axis, Axis)> {
        let frame = self.frame;
        let across = Axis::new(x, frame.left, frame.width(), scale[0], (clip.left, clip.right))?;
        let down = Axis::new(y, frame.top, frame.height(), scale[1], (clip.top, clip.bottom))?;
        Some(match scale {
            [Scale::ONE, Scale::ONE] => {
                (across.unscaled(x + frame.left), down.unscaled(y + frame.top))
            }
            _ => (across, down),
        })
    }

    fn paint(
        &self,
        surface: &mut Surface,
        x: i32,
        y: i32,
        scale: [Scale; 2],
        mix: impl Fn(u8, u8) -> u8,
    ) -> Rect {
        let Some((across, down)) = self.axes(surface.clip(), x, y, scale) else {
            return Rect::EMPTY;
        };
        for y in down.first..=down.last {
            let Some(row) = surface.row(y) else { continue };
            // Rounding can lead past a row's end, and the game then reads the next row.
            let start = down.source(y).saturating_mul(self.frame.width() as usize);
            let source = self.pixels.get(start..).unwrap_or_default();
            for x in across.first..=across.last {
                if let Some(&new @ 1..) = source.get(across.source(x)) {
                    row[x as usize] = mix(new, row[x as usize]);
                }
            }
        }
        Rect::new(across.first, down.first, across.last, down.last)
    }
}
