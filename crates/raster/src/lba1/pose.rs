//! How a body stands, and the way from one keyframe to the next.

pub use vestige_formats::adeline::animation::Pose as GroupPose;
use vestige_formats::adeline::body::lba1::Body;

use super::Angle;

/// The kind of a [`GroupPose`] whose values are angles.
pub(super) const TURNED: u16 = 0;
/// The kind whose values are distances.
pub(super) const MOVED: u16 = 1;

/// A value for each group of a body. The first is never drawn: the actor's own angles replace it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pose {
    /// In the order of the body's groups.
    pub groups: Vec<GroupPose>,
}

impl Pose {
    /// As the body was stored.
    pub fn rest(body: &Body) -> Self {
        let groups = body.groups.iter();
        Self { groups: groups.map(|g| GroupPose { kind: g.pose_kind, values: g.pose }).collect() }
    }

    /// With the values of a keyframe or of another pose. Groups that it lacks stay as they are.
    pub fn with(mut self, values: &[GroupPose]) -> Self {
        self.groups.iter_mut().zip(values).for_each(|(group, value)| group.clone_from(value));
        self
    }

    /// `elapsed` ticks into the `duration` that it takes to go `from` a keyframe or a stored pose
    /// `to` a keyframe. Groups that `to` lacks stay as they are.
    pub fn blended(
        mut self,
        from: &[GroupPose],
        to: &[GroupPose],
        elapsed: u32,
        duration: u16,
    ) -> Self {
        if elapsed >= duration.into() {
            return self.with(to);
        }
        let part = |way: i32| (way * elapsed as i32 / i32::from(duration)) as i16;
        for (index, (group, to)) in self.groups.iter_mut().zip(to).enumerate().skip(1) {
            let from = from.get(index).unwrap_or(to);
            let blend = |axis: usize| match (to.kind, from.values[axis], to.values[axis]) {
                (TURNED, from, to) => {
                    let from = Angle::from(from);
                    (from + part(from.way_to(to.into())).into()).units() as i16
                }
                (_, from, to) => from.wrapping_add(part(to.wrapping_sub(from).into())),
            };
            *group = GroupPose { kind: to.kind, values: [0, 1, 2].map(blend) };
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_take_the_shorter_way_and_spare_groups_stay() {
        let group = |kind, values| GroupPose { kind, values };
        let spare = || group(1, [7, 8, 9]);
        let from = [group(0, [0; 3]), group(0, [1000, -10, 0]), group(0, [1000, 0, 0])];
        let to = [group(1, [5, 5, 5]), group(0, [36, 1000, 512]), group(1, [36, -10, 0])];
        let pose =
            |elapsed| Pose { groups: vec![spare(); 4] }.blended(&from, &to, elapsed, 4).groups;
        assert_eq!(pose(3), [spare(), group(0, [21, 1004, 384]), group(1, [277, -7, 0]), spare()]);
        assert_eq!(pose(4), [&to[..], &[spare()]].concat());
    }
}
