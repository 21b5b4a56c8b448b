//! Rotations in space. The order of every sum is the game's, since it decides the last bit.

use std::array::from_fn;
use std::ops::Mul;

use super::Angle;

/// x, y and z in world units, with y up.
pub type Vector = [i32; 3];

/// A rotation, row by row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Matrix(pub [[f32; 3]; 3]);

impl Matrix {
    /// Turns nothing.
    pub(super) const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// From angles about x, y and z. The one about y applies first, and the one about x last.
    pub fn new([x, y, z]: [Angle; 3]) -> Self {
        let [(sx, cx), (sy, cy), (sz, cz)] = [x.sin_cos(), y.sin_cos(), z.sin_cos()];
        Self([
            [cz * cy, -sz, cz * sy],
            [sz * cx * cy + sy * sx, cx * cz, sy * sz * cx - cy * sx],
            [sx * sz * cy - cx * sy, sx * cz, sx * sz * sy + cx * cy],
        ])
    }

    /// The rotation that undoes this one.
    pub fn inverse(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][row])))
    }

    /// Turns a vector, to the nearest unit.
    #[inline]
    pub fn turn(&self, vector: Vector) -> Vector {
        self.turn_and_move(vector, [0; 3])
    }

    /// Rounds once, after the move.
    #[inline]
    pub(super) fn turn_and_move(&self, vector: Vector, step: Vector) -> Vector {
        from_fn(|axis| nearest(dot(self.0[axis], vector) + f64::from(step[axis])))
    }
}

impl Mul for Matrix {
    type Output = Self;

    /// `first` applies first.
    fn mul(self, first: Self) -> Self {
        let [a, b, c] = first.0;
        Self(self.0.map(|[x, y, z]| from_fn(|at| x * a[at] + y * b[at] + z * c[at])))
    }
}

#[inline]
pub(super) fn dot(row: [f32; 3], vector: Vector) -> f64 {
    let term = |axis: usize| f64::from(row[axis]) * f64::from(vector[axis]);
    term(0) + term(1) + term(2)
}

/// Wraps, so that no position in a file can overflow.
#[inline]
pub(super) fn plus(a: Vector, b: Vector) -> Vector {
    from_fn(|axis| a[axis].wrapping_add(b[axis]))
}

#[inline]
pub(super) fn minus(a: Vector, b: Vector) -> Vector {
    from_fn(|axis| a[axis].wrapping_sub(b[axis]))
}

/// The least and the greatest corner of the box around some points.
pub(super) fn around(points: &[Vector]) -> [Vector; 2] {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    [from_fn(|axis| along(axis).min().unwrap_or(0)), from_fn(|axis| along(axis).max().unwrap_or(0))]
}

/// Rounds with halves to even, and wraps. The sum leaves the integer in the low bits, which is
/// several times quicker than `round_ties_even` on processors without an instruction for that.
#[inline]
pub(super) fn nearest(value: f64) -> i32 {
    const WITHOUT_FRACTION: f64 = (3u64 << 51) as f64;
    (value + WITHOUT_FRACTION).to_bits() as i32
}
