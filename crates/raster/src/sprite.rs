//! Pictures with holes in them: bricks, sprites and glyphs.

mod scaled;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Range;

pub use scaled::{Scalable, Scale};
use vestige_asset::{Image, Pixels};
use vestige_formats::adeline::sprite::Drawing;

use crate::{Canvas, Rect, Surface};

/// Pixels side by side, counted from the picture's corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Span {
    x: u8,
    y: u8,
    length: u8,
    /// Its first pixel in [`Sprite::pixels`].
    start: u16,
}

/// A picture of at most 255 by 255, made ready to draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sprite {
    frame: Rect,
    /// From the top.
    spans: Box<[Span]>,
    pixels: Box<[u8]>,
    has_index_zero: bool,
}

impl Sprite {
    /// With its offset unsigned, as in LBA1 and in both games' fonts and bricks.
    pub fn new(drawing: &impl Drawing) -> Self {
        let frame = drawing.frame();
        Self::at(&drawing.to_image(), frame.x.into(), frame.y.into())
    }

    /// With its offset signed, as in LBA2's sprites.
    pub fn signed(drawing: &impl Drawing) -> Self {
        let (x, y) = drawing.frame().signed_offset();
        Self::at(&drawing.to_image(), x.into(), y.into())
    }

    fn at(image: &Image, left: i32, top: i32) -> Self {
        let (indices, opaque) = (indices_of(image), image.opaque.as_deref().unwrap_or_default());
        let (mut spans, mut pixels) = (Vec::new(), Vec::new());
        for (y, row) in opaque.chunks(image.width.max(1)).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] {
                    let (length, start) = (run.len() as u8, pixels.len() as u16);
                    spans.push(Span { x: x as u8, y: y as u8, length, start });
                    pixels.extend(&indices[y * image.width + x..][..run.len()]);
                }
                x += run.len();
            }
        }
        Self {
            frame: Rect::sized(left, top, image.width as i32, image.height as i32),
            has_index_zero: pixels.contains(&0),
            spans: spans.into(),
            pixels: pixels.into(),
        }
    }

    /// Where it lies when drawn at 0, 0.
    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub(crate) fn bytes_held(&self) -> usize {
        size_of_val(&*self.spans) + self.pixels.len()
    }

    /// The part of [`Sprite::frame`] that has pixels.
    pub(crate) fn inked(&self) -> Rect {
        let of = |span: &Span| Rect::sized(span.x.into(), span.y.into(), span.length.into(), 1);
        let spans = self.spans.iter().map(|span| of(span).moved(self.frame.left, self.frame.top));
        spans.fold(Rect::EMPTY, Rect::union)
    }

    /// Draws it at `x`, `y` plus its offset.
    pub fn draw(&self, surface: &mut Surface, x: i32, y: i32) {
        if self.has_index_zero && self.is_cut(surface, x, y) {
            self.for_each_span(surface, x, y, |target, source, _| {
                let pairs = target.iter_mut().zip(&self.pixels[source]);
                pairs.filter(|(_, new)| **new != 0).for_each(|(old, new)| *old = *new);
            });
        } else {
            self.for_each_span(surface, x, y, |target, source, _| {
                target.copy_from_slice(&self.pixels[source]);
            });
        }
    }

    /// Draws its shape in one colour.
    pub(crate) fn draw_shape(&self, surface: &mut Surface, x: i32, y: i32, colour: u8) {
        self.for_each_span(surface, x, y, |target, _, _| target.fill(colour));
    }

    /// Brings back `background` within its shape. Does nothing unless that is the surface's size.
    pub(crate) fn restore(&self, surface: &mut Surface, x: i32, y: i32, background: &Canvas) {
        if background.bounds() == surface.bounds() {
            self.for_each_span(surface, x, y, |target, _, place| {
                target.copy_from_slice(&background.pixels()[place..][..target.len()]);
            });
        }
    }

    /// The games take index 0 for a hole in a picture that the clip box cuts, and only then.
    fn is_cut(&self, surface: &Surface, x: i32, y: i32) -> bool {
        let frame = self.frame.moved(x, y);
        frame.intersection(surface.clip()) != frame
    }

    /// Gives what is visible of each span: the surface's pixels, the range of its own, and the
    /// place of the first in the whole canvas.
    #[inline]
    fn for_each_span(
        &self,
        surface: &mut Surface,
        x: i32,
        y: i32,
        mut paint: impl FnMut(&mut [u8], Range<usize>, usize),
    ) {
        let frame = self.frame.moved(x, y);
        let visible = frame.intersection(surface.visible());
        if visible.is_empty() {
            return;
        }
        let above = self.spans.partition_point(|span| frame.top + i32::from(span.y) < visible.top);
        for span in &self.spans[above..] {
            let (x, y) = (frame.left + i32::from(span.x), frame.top + i32::from(span.y));
            if y > visible.bottom {
                break;
            }
            let (left, end) =
                (x.max(visible.left), (x + i32::from(span.length)).min(visible.right + 1));
            if left < end
                && let Some(row) = surface.row(y)
            {
                let start = usize::from(span.start) + (left - x) as usize;
                let (left, end) = (left as usize, end as usize);
                let place = y as usize * row.len() + left;
                paint(&mut row[left..end], start..start + (end - left), place);
            }
        }
    }
}

/// Every [`Drawing`] gives an indexed picture.
fn indices_of(image: &Image) -> &[u8] {
    match &image.pixels {
        Pixels::Indexed { indices, .. } => indices,
        Pixels::Rgb(_) => &[],
    }
}
