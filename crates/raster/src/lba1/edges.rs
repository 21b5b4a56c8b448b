//! A shape as one run of pixels a row, and the edges of a polygon that give it.

use super::Corner;
use super::clip::sides_of;
use super::shape::around;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The two ends of a row. They may have crossed, and then it is empty.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) columns: [i32; 2],
    /// Palette indices, in 256ths.
    pub(super) shades: [u16; 2],
}

/// The rows of a shape, all inside the clip box.
#[derive(Debug, Default)]
pub(super) struct Spans {
    pub(super) top: i32,
    pub(super) rows: Vec<Span>,
}

impl Spans {
    /// Makes room for the rows from `top` to `bottom`.
    pub(super) fn reset(&mut self, top: i32, bottom: i32, span: Span) {
        self.top = top;
        self.rows.clear();
        self.rows.resize((bottom.saturating_sub(top) + 1).max(0) as usize, span);
    }

    /// Sides that run down the screen are the left edge, and those that run up are the right.
    pub(super) fn outline(&mut self, corners: &[Corner], is_shaded: bool) {
        let bounds = around(corners.iter().map(|corner| corner.at));
        self.reset(bounds.top, bounds.bottom, Span::default());
        for (from, to) in sides_of(corners).filter(|(from, to)| from.at[1] != to.at[1]) {
            // Each edge is walked from its outer end.
            match from.at[1] < to.at[1] {
                true if from.at[0] <= to.at[0] => self.walk(LEFT, from, to, is_shaded),
                true => self.walk(LEFT, to, from, is_shaded),
                false if from.at[0] >= to.at[0] => self.walk(RIGHT, from, to, is_shaded),
                false => self.walk(RIGHT, to, from, is_shaded),
            }
        }
    }

    fn walk(&mut self, edge: usize, from: Corner, to: Corner, is_shaded: bool) {
        let [first, last] = [from, to].map(|corner| i32::from(corner.at[1]) - self.top);
        let (steps, direction) = ((last - first).abs(), (last - first).signum());
        let column = Slope::new::<16>(from.at[0].into(), to.at[0].into(), steps);
        let shade = is_shaded.then(|| Slope::new::<8>(from.shade.into(), to.shade.into(), steps));
        for step in 0..=steps {
            let row = &mut self.rows[(first + step * direction) as usize];
            row.columns[edge] = (column.at(step) >> 16) as i32;
            row.shades[edge] = shade.map_or(0, |shade| shade.at(step) as u16);
        }
    }
}

/// A fixed-point value that changes evenly.
#[derive(Clone, Copy)]
struct Slope {
    start: i64,
    step: i64,
}

impl Slope {
    /// It starts just under half way through its unit, plus half of what the division leaves.
    fn new<const BITS: u32>(from: i64, to: i64, steps: i32) -> Self {
        let (way, sign, steps) =
            ((to - from).abs() << BITS, if to < from { -1 } else { 1 }, i64::from(steps));
        let fraction = (1 << BITS) - 1;
        let start = (from << BITS) + fraction / 2 + sign * (((way % steps) & fraction) / 2);
        Self { start, step: sign * (way / steps) }
    }

    fn at(self, step: i32) -> i64 {
        self.start + self.step * i64::from(step)
    }
}
