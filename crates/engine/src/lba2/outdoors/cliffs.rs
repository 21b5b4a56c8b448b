//! Walking along the edge of ground that is too steep.

use vestige_raster::lba2::fill::Lineage;

use crate::lba2::space::{Angle, CELL_WIDTH, Point, fixed_sine};
use crate::lba2::terrain::{Cut, Spot, Terrain, is_steep};

/// The square root of 2, with 30 bits of fraction.
const ROOT_OF_TWO: i64 = 1_518_500_250;
const EIGHTH: Angle = Angle::new(Angle::TURN / 8);

/// A step that would end on a steep triangle.
pub(super) struct Misstep<'a> {
    pub terrain: &'a Terrain,
    pub from: Point,
    pub to: Point,
    pub lineage: Lineage,
}

impl Misstep<'_> {
    /// Where it ends instead, at the same height.
    pub(super) fn turned_aside(&self) -> Point {
        match self.diagonal_met() {
            Some(cut) => self.along_diagonal(cut),
            None => self.along_side(),
        }
    }

    /// The diagonal that stops it, unless the side of a cell does.
    fn diagonal_met(&self) -> Option<Cut> {
        let spot = self.terrain.spot(self.to)?;
        let ([x, _, z], [to_x, _, to_z]) = (self.from.cell(), self.to.cell());
        match (x == to_x, z == to_z) {
            (true, true) => Some(spot.cut),
            (false, false) => None,
            _ if !spot.triangles.into_iter().all(is_steep) => {
                self.heads_into(&spot).then_some(spot.cut)
            }
            _ if self.is_blocked_each_way() == [true; 2] => {
                Some(self.terrain.spot(self.without_x())?.cut)
            }
            _ => None,
        }
    }

    /// Whether it goes the way that the game expects of a step over the diagonal of `spot`.
    fn heads_into(&self, spot: &Spot) -> bool {
        let [x, _, z] = self.from.way_to(self.to).map(i32::signum);
        x == [-1, 1][spot.half] && z == if spot.cut == Cut::Along { 1 } else { -1 }
    }

    /// Of its part along x, and of its part along z.
    fn is_blocked_each_way(&self) -> [bool; 2] {
        let without_z = Point { z: self.from.z, ..self.to };
        [without_z, self.without_x()].map(|point| self.terrain.is_steep(point))
    }

    fn without_x(&self) -> Point {
        Point { x: self.from.x, ..self.to }
    }

    fn undone(&self) -> Point {
        Point { y: self.to.y, ..self.from }
    }

    fn along_side(&self) -> Point {
        let Self { from, to, .. } = *self;
        let (x, z) = (within_cell(from.x, to.x), within_cell(from.z, to.z));
        match self.is_blocked_each_way() {
            [false, _] => Point { z, ..to },
            [true, false] => Point { x, ..to },
            [true, true] if self.terrain.is_steep(from) => self.undone(),
            [true, true] => Point { x, z, ..to },
        }
    }

    /// Keeps the part of the step that lies along the cut or, failing that, the rest of it.
    fn along_diagonal(&self, cut: Cut) -> Point {
        let step = self.from.bearing(self.to);
        let (line, x_sign) = if cut == Cut::Along { (EIGHTH, 1) } else { (-EIGHTH, -1) };
        let cosine = i64::from(fixed_sine(step.angle - line + Angle::QUARTER)) << 16;
        let product = match (i64::from(step.distance) * cosine, self.lineage) {
            (product, Lineage::Adeline) => product,
            // The port multiplies in 32 bits, which leaves next to nothing of the step.
            (product, Lineage::Community) => (product as i32).into(),
        };
        let part = (product / ROOT_OF_TWO) as i32;
        let way = Point::new(part * x_sign, 0, part);
        let mut tries = [self.undone() + way, self.to - way].into_iter();
        tries.find(|&point| !self.terrain.is_steep(point)).unwrap_or(self.undone())
    }
}

/// The last x or z of the cell of `from`, on the way to `to`.
fn within_cell(from: i32, to: i32) -> i32 {
    (from - from % CELL_WIDTH).wrapping_add(if from > to { 1 } else { CELL_WIDTH - 1 })
}
