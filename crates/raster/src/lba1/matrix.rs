//! Turning in space.

use super::Angle;
use super::angle::FRACTION_BITS;

/// x, y and z, in world units. y is up.
pub type Vector = [i32; 3];

/// A rotation, row by row, in 16,384ths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Matrix(pub [Vector; 3]);

impl Matrix {
    /// What stands for 1 in a cell.
    pub const ONE: i32 = 1 << FRACTION_BITS;
    /// No rotation.
    pub const IDENTITY: Self = Self([[Self::ONE, 0, 0], [0, Self::ONE, 0], [0, 0, Self::ONE]]);

    /// The rotation by angles about x, y and z. A point is turned about y, then z, then x.
    pub fn from_angles(angles: [Angle; 3]) -> Self {
        Self::IDENTITY.turned(angles)
    }

    /// This rotation applied after [`Matrix::from_angles`], rounded at each axis.
    pub fn turned(mut self, [about_x, about_y, about_z]: [Angle; 3]) -> Self {
        for (angle, first, second) in [(about_x, 1, 2), (about_z, 0, 1), (about_y, 2, 0)] {
            for row in &mut self.0 {
                (row[first], row[second]) = angle.rotate(row[first], row[second]);
            }
        }
        self
    }

    /// The opposite rotation.
    pub fn inverse(self) -> Self {
        Self([0, 1, 2].map(|column| self.0.map(|row| row[column])))
    }

    /// Turns a point, rounding down.
    pub fn apply(&self, point: Vector) -> Vector {
        self.0.map(|row| (dot(row, point) >> FRACTION_BITS) as i32)
    }
}

pub(super) fn dot(first: Vector, second: Vector) -> i64 {
    let products = first.into_iter().zip(second).map(|(a, b)| i64::from(a) * i64::from(b));
    products.fold(0, i64::wrapping_add)
}

pub(super) fn sum(first: Vector, second: Vector) -> Vector {
    [0, 1, 2].map(|axis| first[axis].wrapping_add(second[axis]))
}

pub(super) fn difference(first: Vector, second: Vector) -> Vector {
    [0, 1, 2].map(|axis| first[axis].wrapping_sub(second[axis]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_turns_about_y_then_z_then_x_and_back() {
        let matrix = Matrix::from_angles([Angle::QUARTER; 3]);
        // z goes to x, x to y, and y to z.
        assert_eq!(matrix.apply([0, 0, 7]), [0, 0, 7]);
        assert_eq!(matrix.apply([1, 2, 3]), [-2, 1, 3]);
        assert_eq!(matrix.inverse().apply([-2, 1, 3]), [1, 2, 3]);
    }
}
