//! Cutting a polygon to the clip box.

use super::Corner;
use crate::Rect;

/// What is left of a polygon inside `window`. The order of the sides decides the rounding.
pub(super) fn clip(corners: &[Corner], window: Rect) -> Vec<Corner> {
    let sides =
        [(0, window.left, -1), (0, window.right, 1), (1, window.top, -1), (1, window.bottom, 1)];
    sides.into_iter().fold(corners.to_vec(), |corners, (axis, limit, outwards)| {
        let is_inside = |corner: Corner| (i32::from(corner.at[axis]) - limit) * outwards <= 0;
        let mut kept = Vec::with_capacity(corners.len() + 1);
        for (from, to) in sides_of(&corners) {
            kept.extend(is_inside(from).then_some(from));
            if is_inside(from) != is_inside(to) {
                kept.push(crossing(from, to, axis, limit));
            }
        }
        kept
    })
}

/// Each corner with the next, all the way round.
pub(super) fn sides_of(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Measured from the same end whichever way the side runs, so that neighbours meet.
fn crossing(first: Corner, second: Corner, axis: usize, limit: i32) -> Corner {
    let (from, to) =
        if second.at[axis] < first.at[axis] { (first, second) } else { (second, first) };
    let span = [from.at[axis], to.at[axis]].map(i32::from);
    let blend = |from: i16, to: i16| value_at(limit, span, [from.into(), to.into()]);
    Corner {
        at: [0, 1].map(|axis| blend(from.at[axis], to.at[axis]) as i16),
        shade: blend(from.shade.into(), to.shade.into()) as u8,
    }
}

/// What goes through `values` over `span` is this at `place`, rounded towards the first value.
pub(super) fn value_at(place: i32, span: [i32; 2], values: [i32; 2]) -> i32 {
    let change = i64::from(place - span[0]) * i64::from(values[1] - values[0]);
    values[0] + (change / i64::from(span[1] - span[0])) as i32
}
