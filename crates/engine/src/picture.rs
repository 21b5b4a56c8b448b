//! What the pictures of both games' scenes have in common.

mod outlines;

pub(crate) use outlines::Outliner;
use vestige_raster::{Canvas, Rect};

use crate::settings::{Detail, Language, Shadows};

pub(crate) const WHITE: u8 = 15;
/// Of what a bonus was worth.
pub(crate) const AMOUNT_COLOUR: u8 = 158;
/// Of what the hero has left.
pub(crate) const COUNT_COLOUR: u8 = 155;
const LINE_HEIGHT: i32 = 48;

/// What a picture is to show. The default is the original's screen at its best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Framing {
    /// Width and height. A larger picture shows more of a room, and an island more finely.
    pub size: (usize, usize),
    /// How finely LBA1's polygons are shaded, and how much of LBA2's islands is drawn.
    pub detail: Detail,
    /// What casts a shadow.
    pub shadows: Shadows,
    /// Of asides and credits.
    pub language: Language,
    /// Whether the hero is in it, with his shadow.
    pub has_hero: bool,
    /// Whether the overlays are.
    pub has_overlays: bool,
    /// Whether zones, the actors' boxes and the points of Tracks are outlined.
    pub has_outlines: bool,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            size: (Canvas::ORIGINAL.width() as usize, Canvas::ORIGINAL.height() as usize),
            detail: Detail::High,
            shadows: Shadows::All,
            language: Language::English,
            has_hero: true,
            has_overlays: true,
            has_outlines: false,
        }
    }
}

/// `area` moved no further than it takes to lie in `bounds`. If it is too large, its top left does.
pub(crate) fn kept_within(area: Rect, bounds: Rect) -> Rect {
    let back = |edge: i32, limit: i32| limit.saturating_sub(edge);
    let area =
        area.moved(back(area.right, bounds.right).min(0), back(area.bottom, bounds.bottom).min(0));
    area.moved(back(area.left, bounds.left).max(0), back(area.top, bounds.top).max(0))
}

/// The box of a line of text, from the middle of its left end.
pub(crate) fn line_from([x, y]: [i32; 2], width: i32) -> Rect {
    Rect::new(0, -LINE_HEIGHT / 2, width, LINE_HEIGHT / 2).moved(x, y)
}

/// The same from its very middle.
pub(crate) fn line_about(middle: [i32; 2], width: i32) -> Rect {
    line_from(middle, width).moved(-width / 2, 0)
}

/// The colour of what an actor says aside, from its ramp.
pub(crate) fn aside_colour(ramp: u8) -> u8 {
    ramp << 4 | 14
}
