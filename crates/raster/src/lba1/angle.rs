//! Angles, and turning in a plane.

use std::f64::consts::TAU;
use std::sync::LazyLock;

/// Sines and the cells of a matrix have this many bits after the point.
pub(super) const FRACTION_BITS: u32 = 14;

static SINES: LazyLock<[i16; Angle::TURN as usize]> = LazyLock::new(|| {
    let sine = |units: usize| (units as f64 * TAU / f64::from(Angle::TURN)).sin();
    std::array::from_fn(|units| (sine(units) * f64::from(1 << FRACTION_BITS)).round() as i16)
});

/// A direction, in 1,024ths of a turn. Arithmetic wraps.
pub type Angle = crate::Angle<1024>;

impl Angle {
    /// The shorter way to `target`, from -512 to 512. Half a turn goes the way that avoids zero.
    pub const fn way_to(self, target: Self) -> i32 {
        match target.units() - self.units() {
            way if way < -Self::HALF.units() => way + Self::TURN,
            way if way > Self::HALF.units() => way - Self::TURN,
            way => way,
        }
    }

    /// In 16,384ths.
    pub fn sin(self) -> i32 {
        SINES[self.units() as usize].into()
    }

    /// In 16,384ths.
    pub fn cos(self) -> i32 {
        (self + Self::QUARTER).sin()
    }

    /// Turns a point about the origin, rounding down. A quarter turn takes the z axis to the x axis.
    pub fn rotate(self, x: i32, z: i32) -> (i32, i32) {
        let [sin, cos, x, z] = [self.sin(), self.cos(), x, z].map(i64::from);
        let whole = |value: i64| (value >> FRACTION_BITS) as i32;
        (whole(x * cos + z * sin), whole(z * cos - x * sin))
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};
    use vestige_asset::text::hex;

    use super::*;

    #[test]
    fn the_sines_are_those_of_the_original_table() {
        let bytes: Vec<u8> = SINES.iter().flat_map(|sine| sine.to_le_bytes()).collect();
        assert_eq!(hex(&Sha256::digest(bytes)[..8]), "a776046b72ec50a1");
    }

    #[test]
    fn turning_rounds_down() {
        assert_eq!(Angle::QUARTER.rotate(3, 100), (100, -3));
        assert_eq!(Angle::new(128).rotate(0, 100), (70, 70));
        assert_eq!(Angle::new(-128).rotate(0, 100), (-71, 70));
    }

    #[test]
    fn the_way_between_angles_is_the_shorter() {
        let way = |from, to| Angle::new(from).way_to(Angle::new(to));
        assert_eq!([way(1000, 10), way(10, 1000), way(0, 512), way(512, 0)], [34, -34, 512, -512]);
    }
}
