//! Where a model's joints and corners are at one moment.

use glam::{Mat4, Quat, Vec3};
use vestige_asset::Model;
use vestige_asset::model::{Clip, Part, Placement, Surface, Vertex};

/// For each joint, what takes a corner from rest to where it is.
pub(super) struct Pose(Vec<Mat4>);

impl Pose {
    pub(super) const REST: Self = Self(Vec::new());

    /// The root is held, so that a walk stays on the spot.
    pub(super) fn at(model: &Model, clip: &Clip, seconds: f32) -> Self {
        let next = clip.keys.partition_point(|key| key.seconds <= seconds);
        let Some(before) = clip.keys.get(next.saturating_sub(1)) else { return Self::REST };
        let after = clip.keys.get(next).unwrap_or(before);
        let span = after.seconds - before.seconds;
        let share = if span > 0.0 { (seconds - before.seconds) / span } else { 0.0 };
        let mut matrices = vec![Mat4::IDENTITY];
        let placements = before.joints.iter().zip(&after.joints);
        for (joint, (from, to)) in model.joints.iter().zip(placements).skip(1) {
            let parent = matrices.get(joint.parent).copied().unwrap_or(Mat4::IDENTITY);
            let rest = Vec3::from(joint.position);
            let turn = rotation(from).slerp(rotation(to), share);
            let shift = Vec3::from(from.translation).lerp(to.translation.into(), share);
            let own =
                Mat4::from_rotation_translation(turn, rest + shift) * Mat4::from_translation(-rest);
            matrices.push(parent * own);
        }
        Self(matrices)
    }

    pub(super) fn of(&self, vertex: &Vertex) -> Option<&Mat4> {
        self.0.get(usize::from(vertex.joint?))
    }
}

fn rotation(placement: &Placement) -> Quat {
    Quat::from_array(placement.rotation)
}

/// Each surface of one part or of all, with where it stands.
pub(super) fn surfaces(
    model: &Model,
    only: Option<usize>,
) -> impl Iterator<Item = (Mat4, &Surface)> {
    let parts =
        model.parts.iter().enumerate().filter(move |(at, _)| only.is_none_or(|it| it == *at));
    parts.flat_map(|(_, Part { mesh, placement, scale, .. })| {
        let (turn, shift) = (rotation(placement), placement.translation.into());
        let place = Mat4::from_scale_rotation_translation((*scale).into(), turn, shift);
        let mesh = mesh.and_then(|mesh| model.meshes.get(mesh));
        mesh.into_iter().flat_map(move |mesh| mesh.surfaces.iter().map(move |it| (place, it)))
    })
}

/// The least and the greatest corner of the box around it, at rest.
pub(super) fn bounds(model: &Model, only: Option<usize>) -> [Vec3; 2] {
    let corners = surfaces(model, only).flat_map(|(place, surface)| {
        surface.vertices.iter().map(move |vertex| place.transform_point3(vertex.position.into()))
    });
    let boxes = corners.map(|corner| [corner; 2]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use vestige_asset::model::{Joint, Key};

    use super::*;

    #[test]
    fn a_limb_turns_about_its_joint_and_the_root_stays() {
        let joint = |y| Joint { name: String::new(), parent: 0, position: [0.0, y, 0.0] };
        let model = Model { joints: vec![joint(0.0), joint(1.0)], ..Model::default() };
        let turned = Placement { rotation: Quat::from_rotation_z(2.0).into(), ..Placement::NONE };
        let walked = Placement { translation: [9.0; 3], ..Placement::NONE };
        let keys = [(0.0, [Placement::NONE; 2]), (4.0, [walked, turned])];
        let keys = keys.map(|(seconds, joints)| Key { seconds, joints: joints.into() }).into();
        let pose = Pose::at(
            &model,
            &Clip { name: String::new(), keys, extras: None },
            std::f32::consts::PI,
        );
        let hand = Vertex { position: [1.0, 1.0, 0.0], joint: Some(1), ..Vertex::default() };
        let place = pose.of(&hand).unwrap().transform_point3(hand.position.into());
        assert!(place.abs_diff_eq(Vec3::new(0.0, 2.0, 0.0), 1e-4), "{place}");
    }
}
