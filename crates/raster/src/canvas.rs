//! The picture being drawn, and the part of it that one thread draws on.

mod spare;

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use spare::{DEPTHS, PIXELS};
use vestige_asset::{Image, Palette};

use crate::Rect;

/// Palette indices, row by row, with a depth for each once one has been asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    depths: Vec<u16>,
}

impl Drop for Canvas {
    fn drop(&mut self) {
        spare::keep(&PIXELS, std::mem::take(&mut self.pixels));
        spare::keep(&DEPTHS, std::mem::take(&mut self.depths));
    }
}

impl Canvas {
    /// The games' own screen.
    pub const ORIGINAL: Rect = Rect::sized(0, 0, 640, 480);

    /// Index 0 everywhere. A size from a file must have passed [`Image::area`].
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: spare::filled(&PIXELS, width * height, 0),
            depths: Vec::new(),
        }
    }

    /// A canvas the size of [`Canvas::ORIGINAL`].
    pub fn original() -> Self {
        Self::new(Self::ORIGINAL.width() as usize, Self::ORIGINAL.height() as usize)
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// All of it.
    pub fn bounds(&self) -> Rect {
        Rect::sized(0, 0, self.width as i32, self.height as i32)
    }

    /// Row by row, from the top.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Row by row, from the top.
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    /// Row by row, from the top. There are none until they have been cleared.
    pub fn depths(&self) -> &[u16] {
        &self.depths
    }

    /// Puts every pixel as far away as can be. Surfaces have no depths until this is called.
    pub fn clear_depths(&mut self) {
        self.provide_depths();
        self.depths.fill(u16::MAX);
    }

    /// A copy of the pixels alone.
    pub fn without_depths(&self) -> Self {
        let mut pixels = spare::take(&PIXELS, self.pixels.len());
        pixels.extend_from_slice(&self.pixels);
        Self { pixels, depths: Vec::new(), ..*self }
    }

    /// Takes the depths of the rows of `area` from a picture of the same size. Other rows that had
    /// none are put as near as can be.
    pub fn copy_depths(&mut self, source: &Self, area: Rect) {
        let area = area.intersection(self.bounds());
        if area.is_empty() || source.depths.len() != self.pixels.len() {
            return;
        }
        self.provide_depths();
        let rows = area.top as usize * self.width..(area.bottom + 1) as usize * self.width;
        self.depths[rows.clone()].copy_from_slice(&source.depths[rows]);
    }

    /// Like [`Canvas::draw_in_bands`], with each band first filled and its depths cleared.
    pub(crate) fn redraw_in_bands(&mut self, colour: u8, draw: impl Fn(&mut Surface) + Sync) {
        self.provide_depths();
        self.draw_in_bands(|band| {
            band.pixels.fill(colour);
            band.depths.fill(u16::MAX);
            draw(band);
        });
    }

    fn provide_depths(&mut self) {
        if self.depths.is_empty() {
            self.depths = spare::filled(&DEPTHS, self.pixels.len(), 0);
        }
    }

    /// The whole picture, to draw on.
    pub fn surface(&mut self) -> Surface<'_> {
        let (bounds, rows) = (self.bounds(), 0..self.height as i32);
        Surface { pixels: &mut self.pixels, depths: &mut self.depths, bounds, clip: bounds, rows }
    }

    /// Calls `draw` for each band of rows: on every core, if the picture is larger than the games'
    /// own. The result is that of one call on [`Canvas::surface`].
    pub fn draw_in_bands(&mut self, draw: impl Fn(&mut Surface) + Sync) {
        let original = Self::ORIGINAL.width() * Self::ORIGINAL.height();
        let bands =
            if self.pixels.len() > original as usize { rayon::current_num_threads() } else { 1 };
        match bands {
            1 => draw(&mut self.surface()),
            _ => self.bands(bands).into_par_iter().for_each(|mut band| draw(&mut band)),
        }
    }

    /// The picture cut into at most `count` bands, from the top.
    pub fn bands(&mut self, count: usize) -> Vec<Surface<'_>> {
        let (bounds, height) = (self.bounds(), self.height.div_ceil(count.max(1)));
        let length = (height * self.width).max(1);
        let mut depths = self.depths.chunks_mut(length);
        let band = |(index, pixels)| {
            let rows = (index * height) as i32..self.height.min((index + 1) * height) as i32;
            let depths = depths.next().unwrap_or_default();
            Surface { pixels, depths, bounds, clip: bounds, rows }
        };
        self.pixels.chunks_mut(length).enumerate().map(band).collect()
    }

    /// The finished picture.
    pub fn into_image(mut self, palette: Option<Arc<Palette>>) -> Image {
        Image::indexed(self.width, self.height, std::mem::take(&mut self.pixels), palette)
    }
}

/// Some rows of a [`Canvas`], in the whole picture's coordinates.
///
/// The clip box cuts shapes, which changes how they round. The rows do not: a shape is worked out
/// as for the whole picture, and what falls on other rows is left to other surfaces.
#[derive(Debug)]
pub struct Surface<'a> {
    pixels: &'a mut [u8],
    depths: &'a mut [u16],
    bounds: Rect,
    clip: Rect,
    rows: Range<i32>,
}

impl Surface<'_> {
    /// The whole picture.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// What shapes are cut to. It lies within the picture, and may be empty.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// The pixels that drawing may change: the clip box, on this surface's rows.
    pub fn visible(&self) -> Rect {
        self.clip.intersection(Rect {
            top: self.rows.start,
            bottom: self.rows.end - 1,
            ..self.clip
        })
    }

    /// Replaces the clip box.
    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.bounds);
    }

    /// The same rows, with the clip box narrowed to `clip`.
    pub fn clipped(&mut self, clip: Rect) -> Surface<'_> {
        let (bounds, clip, rows) = (self.bounds, self.clip.intersection(clip), self.rows.clone());
        Surface { pixels: self.pixels, depths: self.depths, bounds, clip, rows }
    }

    /// A whole row, whatever the clip box, if this surface has it.
    #[inline]
    pub fn row(&mut self, y: i32) -> Option<&mut [u8]> {
        let span = self.span_of(y)?;
        self.pixels.get_mut(span)
    }

    /// The same with its depths, if the canvas has any.
    #[inline]
    pub(crate) fn row_with_depths(&mut self, y: i32) -> Option<(&mut [u8], &mut [u16])> {
        let span = self.span_of(y)?;
        self.pixels.get_mut(span.clone()).zip(self.depths.get_mut(span))
    }

    /// All of this surface's pixels and depths, row by row, and the number of its first row.
    #[inline]
    pub(crate) fn planes(&mut self) -> (&mut [u8], &mut [u16], i32) {
        (self.pixels, self.depths, self.rows.start)
    }

    #[inline]
    fn span_of(&self, y: i32) -> Option<Range<usize>> {
        let width = (self.bounds.right + 1) as usize;
        let start = self.rows.contains(&y).then(|| (y - self.rows.start) as usize * width)?;
        Some(start..start + width)
    }

    /// Calls `change` with each row of `area` that is [`Surface::visible`].
    pub fn change(&mut self, area: Rect, mut change: impl FnMut(&mut [u8])) {
        let area = area.intersection(self.visible());
        if area.is_empty() {
            return;
        }
        for y in area.top..=area.bottom {
            if let Some(row) = self.row(y) {
                change(&mut row[area.left as usize..=area.right as usize]);
            }
        }
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, area: Rect, colour: u8) {
        self.change(area, |row| row.fill(colour));
    }

    /// Paints one pixel.
    pub fn plot(&mut self, x: i32, y: i32, colour: u8) {
        self.fill(Rect::new(x, y, x, y), colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bands_together_draw_what_one_surface_does() {
        let draw = |surface: &mut Surface| {
            surface.clipped(Rect::new(1, 1, 9, 5)).fill(Rect::new(-3, 2, 2, 40), 7);
            surface.plot(4, 6, 9);
        };
        let mut whole = Canvas::new(5, 7);
        draw(&mut whole.surface());
        assert_eq!(whole.pixels().iter().filter(|&&pixel| pixel == 7).count(), 8);
        assert_eq!(whole.pixels().last(), Some(&9));
        for count in 1..9 {
            let mut banded = Canvas::new(5, 7);
            banded.bands(count).iter_mut().for_each(draw);
            assert_eq!(banded, whole, "{count} bands");
        }
    }
}
