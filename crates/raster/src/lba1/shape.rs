//! What models are drawn with: polygons, lines and discs on the screen.

use super::clip::clip;
use super::edges::Spans;
use super::fill::fill;
use super::{Detail, Paint, disc, line};
use crate::{Rect, Surface};

/// A corner of a polygon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Corner {
    /// Its column and row.
    pub at: [i16; 2],
    /// Its palette index, for the fillers that shade.
    pub shade: u8,
}

/// Something to draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shape {
    /// A convex polygon.
    Polygon {
        /// Anticlockwise on the screen.
        corners: Vec<Corner>,
        /// What covers it.
        paint: Paint,
    },
    /// A line one pixel wide.
    Line {
        /// Both are drawn.
        ends: [[i16; 2]; 2],
        /// A palette index.
        colour: u8,
    },
    /// A filled circle.
    Disc {
        /// Its middle pixel.
        centre: [i16; 2],
        /// In pixels, not counting the middle one.
        radius: u16,
        /// What covers it.
        paint: Paint,
    },
}

impl Shape {
    /// A box that it never leaves.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Polygon { corners, .. } => around(corners.iter().map(|corner| corner.at)),
            Self::Line { ends, .. } => around(*ends),
            Self::Disc { centre, radius, .. } => around([*centre]).inset(-i32::from(*radius)),
        }
    }
}

pub(super) fn around(pixels: impl IntoIterator<Item = [i16; 2]>) -> Rect {
    Rect::around(pixels.into_iter().map(|pixel| pixel.map(i32::from)))
}

/// Draws shapes. It keeps its working memory from one to the next.
#[derive(Debug, Default)]
pub struct Painter {
    detail: Detail,
    spans: Spans,
}

impl Painter {
    /// With the fillers that `detail` allows.
    pub fn new(detail: Detail) -> Self {
        Self { detail, spans: Spans::default() }
    }

    /// Draws what the surface's clip box lets through.
    pub fn draw(&mut self, surface: &mut Surface, shape: &Shape) {
        let (bounds, window) = (shape.bounds(), surface.clip());
        if bounds.intersection(surface.visible()).is_empty() {
            return;
        }
        let is_cut = bounds.intersection(window) != bounds;
        let (paint, may_be_one_row) = match *shape {
            Shape::Line { ends, colour } => return line::draw(surface, ends, colour),
            Shape::Polygon { ref corners, paint } => {
                let clipped = is_cut.then(|| clip(corners, window));
                self.spans.outline(clipped.as_ref().unwrap_or(corners), paint.filler.is_shaded());
                (paint, false)
            }
            Shape::Disc { centre, radius, paint } => {
                disc::outline(&mut self.spans, centre, radius, paint.colour as u8, window);
                (paint, !is_cut)
            }
        };
        if self.spans.rows.len() > 1 || may_be_one_row {
            fill(surface, &self.spans, paint, self.detail);
        }
    }
}
