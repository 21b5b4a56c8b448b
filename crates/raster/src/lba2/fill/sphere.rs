//! The rows of a disc.

use super::Point;
use crate::Rect;

/// Nothing that a screen's coordinates can describe is larger.
const LARGEST_RADIUS: i32 = 1 << 16;

/// Calls `row` with each row that has pixels in `clip`, some of them twice. As in the game, the
/// last column of the disc and that of the box are left out.
pub(super) fn rows(clip: Rect, centre: Point, radius: i32, mut row: impl FnMut(Rect)) {
    let radius = radius.clamp(-1, LARGEST_RADIUS);
    let clip = Rect { right: clip.right.saturating_sub(1), ..clip };
    let place = |part: Rect| part.moved(centre.x, centre.y).intersection(clip);
    if place(Rect::new(-radius, -radius, radius, radius)).is_empty() {
        return;
    }
    let mut above_and_below = |height: i32, half_width: i32| {
        let parts = [height, -height].map(|y| place(Rect::new(-half_width, y, half_width - 1, y)));
        parts.into_iter().filter(|part| !part.is_empty()).for_each(&mut row);
    };
    let (mut long, mut short, mut error) = (radius, 0, -radius);
    while short <= long {
        above_and_below(short, long);
        error += short;
        if error >= 0 {
            above_and_below(long, short);
            long -= 1;
            error -= long;
        }
        short += 1;
    }
}
