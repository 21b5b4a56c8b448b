//! Cuts a polygon to the clip box.

use super::{Kind, Vertex};
use crate::{Rect, Surface};

/// Calls `draw` with what is left of the polygon and the box around that, if some of it may be on
/// the surface's rows.
#[inline(always)]
pub(super) fn polygon(
    surface: &mut Surface,
    kind: Kind,
    corners: &[Vertex],
    draw: impl FnOnce(&mut Surface, &[Vertex], Rect),
) {
    let (clip, visible) = (surface.clip(), surface.visible());
    // A row's last pixel is not drawn, so a corner may stand one column past the box.
    let limits = Rect { right: clip.right.wrapping_add(1), ..clip };
    let [first, second, third, others @ ..] = corners else { return };
    let extent = others
        .iter()
        .fold(pixel(first).union(pixel(second)).union(pixel(third)), |extent, corner| {
            extent.union(pixel(corner))
        });
    if visible.is_empty() || extent.intersection(Rect { right: limits.right, ..visible }).is_empty()
    {
        return;
    }
    let cut;
    let corners = if extent.union(limits) == limits {
        corners
    } else {
        cut = cut_to(limits, corners, kind.is_in_perspective());
        &cut
    };
    draw(surface, corners, extent.intersection(limits));
}

#[inline]
fn pixel(corner: &Vertex) -> Rect {
    let (x, y) = (corner.x.into(), corner.y.into());
    Rect::new(x, y, x, y)
}

/// One side of the box.
#[derive(Clone, Copy)]
struct Side {
    is_upright: bool,
    position: i32,
    /// 1 if what is kept has the greater coordinates, or else -1.
    inward: i32,
}

#[inline(never)]
fn cut_to(limits: Rect, corners: &[Vertex], in_perspective: bool) -> Vec<Vertex> {
    let sides = [
        Side { is_upright: true, position: limits.left, inward: 1 },
        Side { is_upright: true, position: limits.right, inward: -1 },
        Side { is_upright: false, position: limits.top, inward: 1 },
        Side { is_upright: false, position: limits.bottom, inward: -1 },
    ];
    // Each side's result is put after its input, which is then dropped.
    let mut list = Vec::with_capacity(2 * (corners.len() + sides.len()));
    list.extend(corners);
    for side in sides {
        if list.iter().all(|corner| side.keeps(corner)) {
            continue;
        }
        let count = list.len();
        let mut previous = list[count - 1];
        for index in 0..count {
            let corner = list[index];
            if side.keeps(&corner) != side.keeps(&previous) {
                list.push(side.crossing(&corner, &previous, in_perspective));
            }
            if side.keeps(&corner) {
                list.push(corner);
            }
            previous = corner;
        }
        list.drain(..count);
    }
    list
}

impl Side {
    fn coordinate(self, corner: &Vertex) -> i32 {
        if self.is_upright { corner.x.into() } else { corner.y.into() }
    }

    fn keeps(self, corner: &Vertex) -> bool {
        (self.coordinate(corner) - self.position) * self.inward >= 0
    }

    /// Where an edge meets this side. Values round toward those of `from`.
    fn crossing(self, from: &Vertex, to: &Vertex, in_perspective: bool) -> Vertex {
        let part = i64::from(self.position - self.coordinate(from));
        let whole = i64::from(self.coordinate(to) - self.coordinate(from));
        let between = |from: i64, to: i64| from + (to - from) * part / whole;
        let place =
            |from: i16, to: i16| (between(i64::from(from) << 16, i64::from(to) << 16) >> 16) as i16;
        let linear = |from: u16, to: u16| between(from.into(), to.into()) as u16;
        let w = between(from.w.into(), to.w.into());
        let mapped = |at_from: u16, at_to: u16| {
            if !in_perspective {
                return linear(at_from, at_to);
            }
            let weighted = |value: u16, w: i32| (i64::from(value) * i64::from(w)) >> 8;
            let sum = between(weighted(at_from, from.w), weighted(at_to, to.w));
            (sum << 8).checked_div(w).unwrap_or(0) as u16
        };
        let (x, y) = match self.is_upright {
            true => (self.position as i16, place(from.y, to.y)),
            false => (place(from.x, to.x), self.position as i16),
        };
        let (u, v, depth) =
            (mapped(from.u, to.u), mapped(from.v, to.v), mapped(from.depth, to.depth));
        Vertex { x, y, u, v, light: linear(from.light, to.light), depth, w: w as i32 }
    }
}
