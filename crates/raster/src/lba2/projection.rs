//! From the camera's space to the screen.

mod extended;

use extended::Extended;

use super::matrix::{Vector, nearest};
use crate::{Canvas, Rect};

/// A column and a row.
pub type Pixel = [i32; 2];

/// How space is flattened. It takes points relative to the camera.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Projection {
    /// The view of brick rooms, at the scale of the bricks.
    Isometric {
        /// Where the camera's own position falls, but for one row.
        centre: Pixel,
    },
    /// The camera looks down the negative z axis.
    Perspective {
        /// Where that axis falls.
        centre: Pixel,
        /// Nothing nearer is seen.
        near: i32,
        /// The distance at which a unit is a pixel, across and down.
        focal: [i32; 2],
    },
}

impl Projection {
    /// The game's view of a room. A larger picture shows more of the room.
    pub fn indoors(picture: Rect) -> Self {
        Self::Isometric { centre: [picture.width() / 2 - 9, picture.height() / 2] }
    }

    /// The game's view of an island. A picture of any size shows as much from top to bottom.
    pub fn outdoors(picture: Rect) -> Self {
        let focal = (600 * picture.height() / Canvas::ORIGINAL.height()).max(1);
        let centre = [picture.width() / 2, picture.height() / 2];
        Self::Perspective { centre, near: 3000, focal: [focal; 2] }
    }

    /// Where a point falls, unless it is too near.
    #[inline]
    pub fn pixel(&self, [x, y, z]: Vector) -> Option<Pixel> {
        let (centre, [across, down]) = match *self {
            Self::Isometric { centre } => {
                let (x, y, z) = (i64::from(x), i64::from(y), i64::from(z));
                let (across, down) = (((x - z) * 3) >> 6, (((x + z) * 6 - y * 15) >> 8) + 1);
                (centre, [across as i32, down as i32])
            }
            Self::Perspective { centre, near, focal } => {
                let distance = z.checked_neg().filter(|&distance| distance >= near.max(1))?;
                let stretch = -(focal[1] as f32) / focal[0] as f32;
                (centre, foreshorten([x, y], focal[0], distance, [1.0, stretch]))
            }
        };
        Some([centre[0].wrapping_add(across), centre[1].wrapping_add(down)])
    }

    /// The radius in pixels of a ball whose centre is at `z`.
    pub(super) fn radius(&self, radius: u16, z: i32) -> Option<i32> {
        match *self {
            Self::Isometric { .. } => Some((i32::from(radius) * 34) >> 9),
            Self::Perspective { focal, .. } => {
                Some((i64::from(radius) * i64::from(focal[0])).checked_div(-i64::from(z))? as i32)
            }
        }
    }

    /// The least distance at which anything is seen.
    pub fn near(&self) -> i32 {
        match *self {
            Self::Isometric { .. } => 0,
            Self::Perspective { near, .. } => near,
        }
    }

    /// The distance at which a unit is a pixel, if distance shows.
    pub fn focal(&self) -> Option<i32> {
        match *self {
            Self::Isometric { .. } => None,
            Self::Perspective { focal, .. } => Some(focal[0]),
        }
    }

    /// Whether distance shows.
    pub fn is_perspective(&self) -> bool {
        matches!(self, Self::Perspective { .. })
    }

    /// A bit for the left, right, top and bottom of `clip`, where a point is well beyond that
    /// edge. If the corners of a box share a bit, nothing in the box is seen.
    pub(super) fn edges_beyond(&self, [x, y, z]: Vector, clip: Rect) -> u8 {
        /// Pixels and world units that cover all rounding.
        const MARGIN: f64 = 4.0;
        let Self::Perspective { centre, focal, .. } = *self else { return 0 };
        let distance = -f64::from(z);
        let is_beyond = |offset: f64, axis: usize, room: f64| {
            let slack = MARGIN * (f64::from(focal[axis]) + room.abs() + MARGIN);
            offset * f64::from(focal[axis]) > (room + MARGIN) * distance + slack
        };
        let ([x, y], [column, row]) = ([x, y].map(f64::from), centre.map(f64::from));
        u8::from(is_beyond(-x, 0, column - f64::from(clip.left)))
            | u8::from(is_beyond(x, 0, f64::from(clip.right) - column)) << 1
            | u8::from(is_beyond(y, 1, row - f64::from(clip.top))) << 2
            | u8::from(is_beyond(-y, 1, f64::from(clip.bottom) - row)) << 3
    }
}

/// A point often falls exactly between two pixels. The game's choice then depends on how its
/// 80-bit quotient was rounded, so that case alone is worked out in that precision.
#[inline]
fn foreshorten(offsets: [i32; 2], focal: i32, distance: i32, stretch: [f32; 2]) -> Pixel {
    let scale = f64::from(focal) / f64::from(distance);
    std::array::from_fn(|axis| {
        let exact = f64::from(offsets[axis]) * scale * f64::from(stretch[axis]);
        let rounded = nearest(exact);
        match (0.499_999..=0.5).contains(&(exact - f64::from(rounded)).abs()) {
            true => Extended::quotient(focal, distance)
                .times(offsets[axis].into())
                .times(stretch[axis].into())
                .nearest(),
            false => rounded,
        }
    })
}

/// Whether three corners run anticlockwise on the screen, or lie in a line.
#[inline]
pub(super) fn faces_camera(corners: [[i16; 2]; 3]) -> bool {
    let [[ax, ay], [bx, by], [cx, cy]] = corners.map(|corner| corner.map(i64::from));
    (bx - ax) * (ay - cy) >= (by - ay) * (ax - cx)
}
