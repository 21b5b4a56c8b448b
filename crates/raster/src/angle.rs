//! What both games' angles have in common. Each game adds its own sines.

use std::ops::{Add, Neg, Sub};

/// A direction, of which a turn has `UNITS`. Arithmetic wraps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Angle<const UNITS: i32>(u16);

impl<const UNITS: i32> Angle<UNITS> {
    /// The units in a whole turn.
    pub const TURN: i32 = UNITS;
    /// As a heading, along the z axis.
    pub const ZERO: Self = Self(0);
    /// As a heading, along the x axis.
    pub const QUARTER: Self = Self::new(UNITS / 4);
    /// The other way.
    pub const HALF: Self = Self::new(UNITS / 2);

    /// From any number of units.
    pub const fn new(units: i32) -> Self {
        Self(units.rem_euclid(UNITS) as u16)
    }

    /// From 0 to one short of a turn.
    pub const fn units(self) -> i32 {
        self.0 as i32
    }
}

impl<const UNITS: i32> From<i16> for Angle<UNITS> {
    fn from(units: i16) -> Self {
        Self::new(units.into())
    }
}

impl<const UNITS: i32> Add for Angle<UNITS> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.units() + other.units())
    }
}

impl<const UNITS: i32> Sub for Angle<UNITS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.units() - other.units())
    }
}

impl<const UNITS: i32> Neg for Angle<UNITS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}
