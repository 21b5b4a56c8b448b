//! The pixels of a line.

use super::Point;
use crate::Rect;

/// A line that lies inside the clip box.
pub(super) struct Line {
    /// The column and the row of each end.
    ends: [[i32; 2]; 2],
    /// In 65536ths. They wrap, so a line may not cross half of all depths.
    depths: [i32; 2],
}

impl Line {
    /// What `clip` leaves of a line. Each end that is moved tilts it, so the order matters.
    pub(super) fn clipped(clip: Rect, from: Point, to: Point) -> Option<Self> {
        let ends = [from, to].map(|end| [end.x, end.y]);
        let mut line = Self { ends, depths: [from, to].map(|end| i32::from(end.depth) << 16) };
        for (axis, least, most) in [(0, clip.left, clip.right), (1, clip.top, clip.bottom)] {
            let [first, last] = line.ends.map(|end| end[axis]);
            if least > most || first.max(last) < least || first.min(last) > most {
                return None;
            }
            line.slide(0, axis, first.clamp(least, most));
            line.slide(1, axis, last.clamp(least, most));
        }
        Some(line)
    }

    /// Moves one end along the line, until it has `position` on one axis.
    fn slide(&mut self, end: usize, axis: usize, position: i32) {
        let length = |axis: usize| i128::from(self.ends[1][axis]) - i128::from(self.ends[0][axis]);
        let part = i128::from(position) - i128::from(self.ends[end][axis]);
        let share = |change: i128| (change * part).checked_div(length(axis)).unwrap_or(0) as i32;
        let (sideways, deeper) = (share(length(1 - axis)), share(self.depth_change().into()));
        self.ends[end][axis] = position;
        self.ends[end][1 - axis] = self.ends[end][1 - axis].wrapping_add(sideways);
        self.depths[end] = self.depths[end].wrapping_add(deeper);
    }

    fn depth_change(&self) -> i32 {
        self.depths[1].wrapping_sub(self.depths[0])
    }

    /// Its column and row, if both ends are on one pixel.
    pub(super) fn as_dot(&self) -> Option<(i32, i32)> {
        (self.ends[0] == self.ends[1]).then_some(self.ends[0].into())
    }

    /// In 65536ths.
    pub(super) fn first_depth(&self) -> i32 {
        self.depths[0]
    }

    /// From each pixel to the next. The sign is the game's: going left or up, it is wrong.
    pub(super) fn depth_step(&self) -> i32 {
        let (change, long) = self.course();
        self.depth_change().wrapping_mul(change[long].signum()) / change[long].abs().max(1)
    }

    /// The way from the first end to the last, and the axis along which it is longer.
    fn course(&self) -> ([i32; 2], usize) {
        let change = [0, 1].map(|axis| self.ends[1][axis] - self.ends[0][axis]);
        (change, usize::from(change[0].abs() < change[1].abs()))
    }

    /// Columns and rows, from the first end to the last.
    pub(super) fn places(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let (change, long) = self.course();
        let (length, rise) = (change[long].abs(), change[1 - long].abs());
        let (mut next, mut error) = (self.ends[0], length / 2);
        (0..=length).map(move |_| {
            let place = next;
            next[long] += change[long].signum();
            error += rise;
            if error >= length {
                error -= length;
                next[1 - long] += change[1 - long].signum();
            }
            place
        })
    }

    /// The same with their depths.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let step = self.depth_step();
        self.places().zip(0..).map(move |([x, y], at)| Point {
            x,
            y,
            depth: (self.depths[0].wrapping_add(step.wrapping_mul(at)) >> 16) as u16,
        })
    }
}
