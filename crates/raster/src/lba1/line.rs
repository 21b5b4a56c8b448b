//! Lines.

use super::clip::value_at;
use crate::{Rect, Surface};

type Ends = [[i32; 2]; 2];

/// Draws from left to right, whichever end is given first.
pub(super) fn draw(surface: &mut Surface, ends: [[i16; 2]; 2], colour: u8) {
    let mut ends = ends.map(|end| end.map(i32::from));
    ends.sort_by_key(|[x, _]| *x);
    let Some([mut at, last]) = clip(ends, surface.clip()) else { return };
    let way = [0, 1].map(|axis| last[axis] - at[axis]);
    let (long, short) = if way[0].abs() >= way[1].abs() { (0, 1) } else { (1, 0) };
    let mut error = way[long].abs();
    for _ in 0..=way[long].abs() {
        surface.plot(at[0], at[1], colour);
        at[long] += way[long].signum();
        error -= 2 * way[short].abs();
        if error < 0 {
            error += 2 * way[long].abs();
            at[short] += way[short].signum();
        }
    }
}

/// Moves one end at a time onto a side of `window`. Each move shortens the line.
fn clip(mut ends: Ends, window: Rect) -> Option<Ends> {
    loop {
        let [[left, first], [right, last]] = ends;
        let bounds = Rect::new(left, first.min(last), right, first.max(last));
        if bounds.intersection(window).is_empty() {
            return None;
        }
        let (end, axis, limit) = match () {
            _ if left < window.left => (0, 0, window.left),
            _ if first < window.top => (0, 1, window.top),
            _ if first > window.bottom => (0, 1, window.bottom),
            _ if right > window.right => (1, 0, window.right),
            _ if last < window.top => (1, 1, window.top),
            _ if last > window.bottom => (1, 1, window.bottom),
            _ => return Some(ends),
        };
        let along = |axis: usize| ends.map(|end| end[axis]);
        ends[end] = [0, 1].map(|moved| value_at(limit, along(axis), along(moved)));
    }
}
