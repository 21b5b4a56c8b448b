//! LBA1's units: coordinates of 16 bits, cells centred on multiples of their width, and 1,024
//! angles.

use std::cmp::Ordering;

use vestige_raster::lba1::Angle;

use crate::sim::space::{self, Unit, square};
pub(crate) use crate::sim::space::{CELL_HEIGHT, CELL_WIDTH, Heading, ROOM_EDGE, Side};

pub(crate) type Point = space::Point<i16>;
pub(crate) type Extent = space::Extent<i16>;
pub(super) type Facing = Heading<{ Angle::TURN }>;

impl Unit for i16 {
    type Angle = Angle;
    type Heading = Facing;

    const CELL_ORIGIN: i32 = -CELL_WIDTH / 2;

    fn wrapped(value: i32) -> Self {
        value as Self
    }

    fn rotate(angle: Angle, [x, z]: [i32; 2]) -> [i32; 2] {
        angle.rotate(x, z).into()
    }

    fn direction([x, z]: [i32; 2], distance: i32) -> Angle {
        if distance == 0 {
            return Angle::ZERO;
        }
        let is_along_x = square(x) >= square(z);
        let (long, short) = if is_along_x { (x, z) } else { (z, x) };
        let angle = arc_cosine(((short << 14) / distance) as i16);
        let angle = if long < 0 { -angle } else { angle };
        if is_along_x { angle } else { Angle::QUARTER - angle }
    }
}

impl Extent {
    pub(super) fn is_square(self) -> bool {
        let [width, _, depth] = self.size();
        width == depth
    }
}

/// The angle between an eighth and three eighths of a turn that has this cosine, in 16,384ths.
fn arc_cosine(cosine: i16) -> Angle {
    let table = |units| Angle::new(units).cos() as i16;
    let (mut low, mut high) = (128, 384);
    while high - low > 1 {
        let middle = (low + high) / 2;
        match cosine.cmp(&table(middle)) {
            Ordering::Greater => high = middle,
            Ordering::Less => low = middle,
            Ordering::Equal => return Angle::new(middle),
        }
    }
    // The game halves once too often, and so rounds by a word made of a byte of each neighbour.
    let between = i16::from_le_bytes([table(low).to_le_bytes()[1], table(high).to_le_bytes()[0]]);
    let threshold = (i32::from(between) + i32::from(table(high))) >> 1;
    Angle::new(if cosine < between && threshold <= cosine.into() { high } else { low })
}
