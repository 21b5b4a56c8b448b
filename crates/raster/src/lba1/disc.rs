//! The rows of a filled circle.

use super::edges::{Span, Spans};
use crate::Rect;

/// Fills `spans` with what is inside `window`.
pub(super) fn outline(spans: &mut Spans, centre: [i16; 2], radius: u16, shade: u8, window: Rect) {
    let ([x, y], radius) = (centre.map(i32::from), i32::from(radius));
    let (mut top, mut bottom) = ((y - radius).max(window.top), (y + radius).min(window.bottom));
    spans.reset(top, bottom, Span { columns: [0, -1], shades: [u16::from(shade) << 8; 2] });
    for_each_row(radius, |distance, reach| {
        let columns = [(x - reach).max(window.left), (x + reach).min(window.right)];
        for row in [y + distance, y - distance] {
            match row {
                _ if row < top || row > bottom => {}
                _ if columns[0] <= columns[1] => {
                    spans.rows[(row - spans.top) as usize].columns = columns
                }
                // A row beside the window ends the shape, which is where a filler's pattern starts.
                _ if row >= y => bottom = row - 1,
                _ => top = row + 1,
            }
        }
    });
    spans.rows.truncate((bottom + 1 - spans.top).max(0) as usize);
    spans.rows.drain(..spans.rows.len().min((top - spans.top) as usize));
    spans.top = top;
}

/// Gives each distance from the middle row, and how far that row reaches to either side. Of a row
/// that is given twice, the later stands.
fn for_each_row(radius: i32, mut row: impl FnMut(i32, i32)) {
    let (mut near, mut far, mut error) = (0, radius, -radius);
    while near <= far {
        row(near, far);
        let was_inside = error < 0;
        error += near;
        if was_inside && error >= 0 {
            row(far, near);
            far -= 1;
            error -= far;
        }
        near += 1;
    }
}
