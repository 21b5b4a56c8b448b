//! Angles, of which a turn has 4,096.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::matrix::nearest;

const TURN: usize = Angle::TURN as usize;
const EIGHTH: usize = TURN / 8;
/// A tangent of 1, as a power of two.
const TANGENT_BITS: u32 = 30;

/// The second half is the first one negated, so that half a turn has a sine of exactly 0.
static SINES: LazyLock<[f32; TURN]> = LazyLock::new(|| {
    let sine = |units| radians(units).sin() as f32;
    std::array::from_fn(|at| if at < TURN / 2 { sine(at) } else { 0.0 - sine(at - TURN / 2) })
});

static TANGENTS: LazyLock<[u32; EIGHTH + 1]> = LazyLock::new(|| {
    std::array::from_fn(|at| (radians(at).tan() * f64::from(1 << TANGENT_BITS)).round() as u32)
});

fn radians(units: usize) -> f64 {
    units as f64 * TAU / TURN as f64
}

/// A direction, in 4,096ths of a turn. Arithmetic wraps.
pub type Angle = crate::Angle<4096>;

impl Angle {
    /// The heading of a step along x and z, to the nearest unit.
    pub fn towards(x: i32, z: i32) -> Self {
        let (across, along) = (u64::from(x.unsigned_abs()), u64::from(z.unsigned_abs()));
        let acute = match across > along {
            true => Self::QUARTER - Self::of_slope(along, across),
            false => Self::of_slope(across, along),
        };
        let unsigned = if z < 0 { Self::HALF - acute } else { acute };
        if x < 0 { -unsigned } else { unsigned }
    }

    fn of_slope(rise: u64, run: u64) -> Self {
        let tangent = ((rise << TANGENT_BITS) + run / 2).checked_div(run).unwrap_or(0) as u32;
        let above = TANGENTS[..EIGHTH].partition_point(|&other| other <= tangent);
        let is_nearer_above = tangent - TANGENTS[above - 1] > TANGENTS[above] - tangent;
        Self::new(above as i32 - i32::from(!is_nearer_above))
    }

    /// The short way round: from -2,048 to 2,047.
    pub const fn signed(self) -> i32 {
        (self.units() + Self::HALF.units()) % Self::TURN - Self::HALF.units()
    }

    /// Its sine and its cosine.
    #[inline]
    pub fn sin_cos(self) -> (f32, f32) {
        let sines = &*SINES;
        (sines[self.units() as usize % TURN], sines[(self + Self::QUARTER).units() as usize])
    }

    /// Turns an x and a z about the vertical.
    pub fn turn(self, step: [i32; 2]) -> [i32; 2] {
        let ((sin, cos), [x, z]) = (self.sin_cos(), step.map(f64::from));
        let (sin, cos) = (f64::from(sin), f64::from(cos));
        [nearest(x * cos + z * sin), nearest(z * cos - x * sin)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::hash;

    #[test]
    fn the_tables_are_the_originals() {
        let sines: Vec<u8> = SINES.iter().flat_map(|sine| sine.to_le_bytes()).collect();
        let tangents: Vec<u8> = TANGENTS.iter().flat_map(|tangent| tangent.to_le_bytes()).collect();
        assert_eq!([hash(&sines), hash(&tangents)], ["ac031abebe6e2979", "509387b4332128c0"]);
    }

    #[test]
    fn every_heading_is_found_again_from_a_step_along_it() {
        for angle in (0..Angle::TURN).map(Angle::new) {
            let [x, z] = angle.turn([0, 100_000]);
            assert_eq!(Angle::towards(x, z), angle);
        }
        assert_eq!(Angle::towards(0, 0), Angle::ZERO);
        assert_eq!(Angle::towards(i32::MIN, i32::MIN).signed(), -1536);
    }
}
