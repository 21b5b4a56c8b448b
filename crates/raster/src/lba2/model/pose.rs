//! What each group of a body is doing, at a keyframe or between two.

use vestige_formats::adeline::animation::{Keyframe, Pose as Bone};

use crate::lba2::Angle;

/// One entry for each group. The first is not used, as the whole body's turn is its placement.
/// Groups beyond the last entry are at rest, so the default pose is the body as it was modelled.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pose(pub Vec<Bone>);

impl Pose {
    /// The progress at which a blend has arrived.
    pub const ARRIVED: u32 = 1 << 16;

    /// Exactly at a keyframe.
    pub fn at(keyframe: &Keyframe) -> Self {
        Self(keyframe.poses.clone())
    }

    /// How far a blend is after `elapsed` of its `duration`.
    pub fn progress(elapsed: u32, duration: u32) -> u32 {
        if elapsed >= duration {
            return Self::ARRIVED;
        }
        let (elapsed, duration) = (u64::from(elapsed), u64::from(duration));
        (((elapsed << 16) + duration.div_ceil(2)) / duration) as u32
    }

    /// Part of the way from `from` to `to`. Angles go the short way round, and a group that `from`
    /// lacks is there already.
    pub fn blend(from: &[Bone], to: &[Bone], progress: u32) -> Self {
        let part = |change: i32| ((i64::from(change) * i64::from(progress)) >> 16) as i32;
        let bone = |(index, goal): (usize, &Bone)| {
            let start = from.get(index).unwrap_or(goal);
            let values = std::array::from_fn(|axis| {
                let (start, goal) = (i32::from(start.values[axis]), goal.values[axis]);
                let change = i32::from(goal) - start;
                match (to[index].kind, Angle::new(change).signed()) {
                    (0, 0) => start as i16,
                    (0, turn) => Angle::new(start + part(turn)).units() as i16,
                    _ => start.wrapping_add(part(change)) as i16,
                }
            });
            Bone { kind: goal.kind, values }
        };
        Self(to.iter().enumerate().map(bone).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_go_the_short_way_and_steps_go_straight() {
        let bones = |values| [Bone { kind: 0, values }, Bone { kind: 1, values }];
        let (from, to) = (bones([4000, -5, 100]), bones([104, -5, 4000]));
        let halfway = Pose::blend(&from, &to, Pose::progress(50, 100));
        assert_eq!([halfway.0[0].values, halfway.0[1].values], [[4, -5, 2], [2052, -5, 2050]]);
        assert_eq!(Pose::blend(&from[..1], &to, 0).0, [from[0].clone(), to[1].clone()]);
    }
}
