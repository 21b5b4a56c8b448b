//! Whether something fast has gone through a box since the last tick.

use crate::lba2::space::Extent;

/// The bits of a fraction of the way.
const FRACTION_BITS: u32 = 12;

/// One axis of a box on the move, against one that is still.
#[derive(Clone, Copy)]
struct Span {
    start: i64,
    way: i64,
    size: i64,
    target: [i64; 2],
}

/// Whether a box that has come from `before` to `now` is in `target`, or had a corner in it as one
/// of its faces passed one of the target's.
pub(super) fn has_met([before, now]: [Extent; 2], target: Extent) -> bool {
    let [start, end, size, min, max] = [
        before.min.vector(),
        now.min.vector(),
        now.size(),
        target.min.vector(),
        target.max.vector(),
    ];
    let spans = [0, 1, 2].map(|axis| Span {
        start: start[axis].into(),
        way: end[axis].wrapping_sub(start[axis]).into(),
        size: size[axis].into(),
        target: [min[axis].into(), max[axis].into()],
    });
    let crosses_on = |axis: usize| {
        let others = [spans[(axis + 1) % 3], spans[(axis + 2) % 3]];
        // Along y, the game forgets the moment at which the two tops are level.
        let levels = if axis == 1 { 3 } else { 4 };
        spans[axis].crossings(levels).any(|part| others.iter().all(|it| it.has_end_within(part)))
    };
    now.overlaps(target) || spans.iter().all(Span::comes_near) && (0..3).any(crosses_on)
}

impl Span {
    fn comes_near(&self) -> bool {
        let ([min, max], end) = (self.target, self.start + self.way);
        self.start.min(end) <= max && self.start.max(end) + self.size >= min
    }

    /// The fractions of the way at which one of its ends is level with one of the target's.
    fn crossings(self, most: usize) -> impl Iterator<Item = i64> {
        let levels = self.target.into_iter().flat_map(move |level| [level, level - self.size]);
        (levels.take(most))
            .filter_map(move |level| ((level - self.start) << FRACTION_BITS).checked_div(self.way))
            .filter(|part| (0..=1 << FRACTION_BITS).contains(part))
    }

    fn has_end_within(&self, part: i64) -> bool {
        let ([min, max], low) = (self.target, self.start + ((self.way * part) >> FRACTION_BITS));
        [low, low + self.size].iter().any(|end| (min..=max).contains(end))
    }
}
