//! The boxes of the models that stand on a cube, which are all that is solid about them.

use vestige_formats::adeline::island::Object;

use super::space::Extent;

/// One model's box.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Piece {
    /// Its place among the cube's objects.
    pub number: usize,
    pub bounds: Extent,
}

impl Piece {
    /// Sides that only touch count, and so does an underside that is a unit above it.
    pub(super) fn touches(&self, other: Extent) -> bool {
        self.is_under_or_over(other)
            && self.bounds.min.y <= other.max.y
            && self.bounds.max.y >= other.min.y.wrapping_sub(1)
    }

    /// The height at which one stands on it.
    pub(super) fn top(&self) -> i32 {
        self.bounds.max.y.wrapping_add(1)
    }

    fn is_under_or_over(&self, other: Extent) -> bool {
        let Extent { min, max } = self.bounds;
        min.x <= other.max.x && max.x >= other.min.x && min.z <= other.max.z && max.z >= other.min.z
    }
}

/// The pieces that the story does not hide.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scenery {
    shown: Vec<Piece>,
    /// The piece that was last found, which [`Scenery::meet`] passes over.
    last_met: Option<usize>,
}

impl Scenery {
    pub(super) fn show(&mut self, objects: &[Object], variables: &[i16]) {
        let shown = objects.iter().enumerate().filter(|(_, object)| !object.is_hidden(variables));
        self.shown.clear();
        self.shown.extend(shown.map(|(number, object)| Piece {
            number,
            bounds: Extent::between([object.box_min, object.box_max]),
        }));
    }

    /// In the cube's order.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.shown
    }

    /// `None` if it is hidden.
    pub(crate) fn piece(&self, number: usize) -> Option<Piece> {
        let found = self.shown.binary_search_by_key(&number, |piece| piece.number);
        found.ok().map(|at| self.shown[at])
    }

    /// Lets [`Scenery::meet`] find any piece.
    pub(super) fn forget(&mut self) {
        self.last_met = None;
    }

    pub(super) fn has_met_any(&self) -> bool {
        self.last_met.is_some()
    }

    /// The first piece that a box touches, other than the one last found.
    pub(super) fn meet(&mut self, bounds: Extent) -> Option<Piece> {
        let is_new = |piece: &Piece| Some(piece.number) != self.last_met;
        let piece = *self.shown.iter().find(|piece| piece.touches(bounds) && is_new(piece))?;
        self.last_met = Some(piece.number);
        Some(piece)
    }

    /// The top of the highest piece under `bounds` that ends between two heights, or else the lower
    /// of those. The piece counts as found.
    pub(super) fn come_down(&mut self, bounds: Extent, [floor, height]: [i32; 2]) -> i32 {
        let is_below = |piece: &&Piece| {
            piece.is_under_or_over(bounds)
                && piece.bounds.min.y <= height
                && (floor..=height).contains(&piece.bounds.max.y)
        };
        let highest = self.shown.iter().filter(is_below).max_by_key(|piece| piece.bounds.max.y);
        self.last_met = highest.map(|piece| piece.number).or(self.last_met);
        highest.map_or(floor, |piece| piece.bounds.max.y)
    }
}
