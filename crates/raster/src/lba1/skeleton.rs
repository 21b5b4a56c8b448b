//! A body's groups, put together in a pose.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::{Body, Group, Normal};

use super::angle::FRACTION_BITS;
use super::matrix::{dot, sum};
use super::pose::{MOVED, TURNED};
use super::{Angle, GroupPose, Light, Matrix, Pose, Vector};

/// Where a posed body's points are, relative to its origin.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skeleton {
    /// In the order of the body's.
    pub points: Vec<Vector>,
    /// How each group is turned. A body without groups counts as one.
    pub matrices: Vec<Matrix>,
}

impl Skeleton {
    /// The whole body is turned by `angles`, and then by `view`.
    pub fn new(body: &Body, pose: &Pose, angles: [Angle; 3], view: Matrix) -> Result<Self> {
        let root = view.turned(angles);
        if body.groups.is_empty() {
            let points = body.points.iter().map(|point| root.apply(point.map(i32::from)));
            return Ok(Self { points: points.collect(), matrices: vec![root] });
        }
        let mut skeleton = Self { points: vec![[0; 3]; body.points.len()], matrices: Vec::new() };
        for (index, group) in body.groups.iter().enumerate() {
            let (joint, pose) = match (index, group.parent) {
                (0, _) => (Some((root, [0; 3])), None),
                (_, NO_PARENT) => (Some((view, [0; 3])), pose.groups.get(index)),
                _ => (skeleton.joint(group), pose.groups.get(index)),
            };
            joint.and_then(|joint| skeleton.place(body, group, joint, pose)).ok_or_else(|| {
                Error::damaged(format!("group {index} has a parent or points that the body lacks"))
            })?;
        }
        Ok(skeleton)
    }

    fn joint(&self, group: &Group) -> Option<(Matrix, Vector)> {
        let parent = self.matrices.get(usize::from(group.parent))?;
        Some((*parent, *self.points.get(usize::from(group.pivot))?))
    }

    fn place(
        &mut self,
        body: &Body,
        group: &Group,
        (parent, pivot): (Matrix, Vector),
        pose: Option<&GroupPose>,
    ) -> Option<()> {
        let (matrix, shift) = match pose {
            Some(&GroupPose { kind: TURNED, values }) => {
                (parent.turned(values.map(Angle::from)), [0; 3])
            }
            Some(&GroupPose { kind: MOVED, values }) => (parent, values.map(i32::from)),
            _ => (parent, [0; 3]),
        };
        let first = usize::from(group.first_point);
        let range = first..first + usize::from(group.points);
        for (placed, point) in
            self.points.get_mut(range.clone())?.iter_mut().zip(&body.points[range])
        {
            let turned = matrix.apply(sum(point.map(i32::from), shift));
            *placed = sum(turned, pivot).map(|value| (value as i16).into());
        }
        self.matrices.push(matrix);
        Some(())
    }

    /// How many shades `light` adds at each of the body's normals.
    pub(super) fn brightness(&self, body: &Body, light: Light) -> Vec<u16> {
        // Turning the light back once a group is cheaper than turning each normal.
        let lights = self
            .matrices
            .iter()
            .map(|matrix| matrix.inverse().0.map(|axis| dot(axis, light.0) as i32));
        let counts = body.groups.iter().map(|group| group.normals.into()).chain([usize::MAX]);
        let lights =
            lights.zip(counts).flat_map(|(light, count)| std::iter::repeat_n(light, count));
        let shades = |(normal, light): (&Normal, Vector)| {
            let facing = (dot(normal.direction.map(i32::from), light) as i32).max(0);
            ((facing >> FRACTION_BITS) as i16).checked_div(normal.range as i16).unwrap_or(0) as u16
        };
        body.normals.iter().zip(lights.chain(std::iter::repeat([0; 3]))).map(shades).collect()
    }
}
