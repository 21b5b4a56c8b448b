//! A glTF file's animations, with a key at each time that any channel has one.
//!
//! Editors give bones axes of their own. So what is read is how each joint is turned in the scene,
//! against how it is at rest.

use glam::{Affine3A, Quat, Vec3, Vec4};
use vestige_asset::model::{Clip, Key, Placement};
use vestige_asset::{Error, Fields, Result};

use super::data::Data;
use super::tree::{Transform, Tree};
use super::{list, malformed, name};

/// Minutes of frames, where the games' animations last seconds.
const MOST_KEYS: usize = 4000;

pub(super) fn read(data: &Data, tree: &Tree, notes: &mut Vec<String>) -> Result<Vec<Clip>> {
    let mut clip = |animation: &Fields| {
        let channels = list(&animation["channels"]).iter();
        let channels =
            channels.filter_map(|it| Channel::read(data, tree, animation, it).transpose());
        let channels: Vec<Channel> = channels.collect::<Result<_>>()?;
        if channels.iter().any(|channel| channel.stretches(tree)) {
            notes.push("it scales some bones, which the games cannot".to_owned());
        }
        let mut times: Vec<f32> = channels.iter().flat_map(|it| it.times.iter().copied()).collect();
        times.sort_by(f32::total_cmp);
        times.dedup_by(|later, earlier| *later - *earlier < 1e-4);
        if !(1..=MOST_KEYS).contains(&times.len()) {
            return Err(Error::mistake(format!(
                "expected from 1 to {MOST_KEYS} keys, not {}",
                times.len()
            )));
        }
        data.spend(times.len() * (tree.nodes.len() + tree.joints.len() + channels.len()))?;
        let key = |&time: &f32| {
            Ok(Key { seconds: time - times[0], joints: pose(tree, &channels, time)? })
        };
        let keys = times.iter().map(key).collect::<Result<_>>()?;
        Ok(Clip { name: name(animation), keys, extras: animation.get("extras").cloned() })
    };
    let named = |animation| {
        clip(animation).map_err(|error| error.within(format!("animation `{}`", name(animation))))
    };
    list(&data.document["animations"]).iter().map(named).collect()
}

fn pose(tree: &Tree, channels: &[Channel], time: f32) -> Result<Vec<Placement>> {
    let mut own: Vec<Transform> = tree.nodes.iter().map(|node| node.own).collect();
    for channel in channels {
        let (transform, value) = (&mut own[channel.node], channel.at(time));
        match channel.path {
            Path::Translation => transform.translation = value.truncate(),
            Path::Rotation => transform.rotation = Quat::from_vec4(value),
            Path::Scale => {}
        }
    }
    let mut worlds: Vec<Affine3A> = Vec::new();
    for (node, own) in tree.nodes.iter().zip(own) {
        worlds.push(node.parent.map_or(Affine3A::IDENTITY, |parent| worlds[parent]) * own.matrix());
    }
    // How each joint is turned from its rest, where it is, and where it rests.
    let mut frames: Vec<(Quat, Vec3, Vec3)> = Vec::new();
    let mut joints = Vec::new();
    for place in &tree.joints {
        let parent =
            place.and_then(|place| tree.nodes[place].parent).map_or(0, |it| tree.nodes[it].joint);
        let (axes, origin, rest_origin) =
            frames.get(parent).copied().unwrap_or((Quat::IDENTITY, Vec3::ZERO, Vec3::ZERO));
        let (turn, now, rest) = place.map_or((axes, origin, rest_origin), |place| {
            let (world, rest) = (worlds[place], tree.nodes[place].world);
            let turn = Quat::from_mat3a(&(world.matrix3 * rest.matrix3.inverse())).normalize();
            (turn, world.translation.into(), rest.translation.into())
        });
        let (rotation, offset) =
            (axes.conjugate() * turn, axes.conjugate() * (now - origin) - (rest - rest_origin));
        if !rotation.is_finite() || !offset.is_finite() {
            return Err(Error::mistake("expected bones whose scale is not 0"));
        }
        frames.push((turn, now, rest));
        joints.push(Placement { rotation: rotation.into(), translation: offset.into() });
    }
    Ok(joints)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Path {
    Translation,
    Rotation,
    Scale,
}

struct Channel {
    node: usize,
    path: Path,
    /// At least one, in order.
    times: Vec<f32>,
    /// One for each time or, for a spline, three: the slope before, the value, and the slope after.
    values: Vec<Vec4>,
    is_stepped: bool,
}

impl Channel {
    /// `None` unless it moves a node of the scene.
    fn read(
        data: &Data,
        tree: &Tree,
        animation: &Fields,
        channel: &Fields,
    ) -> Result<Option<Self>> {
        let (node, path) =
            match (tree.place(&channel["target"]["node"]), channel["target"]["path"].as_str()) {
                (Some(node), Some("translation")) => (node, Path::Translation),
                (Some(node), Some("rotation")) => (node, Path::Rotation),
                (Some(node), Some("scale")) => (node, Path::Scale),
                _ => return Ok(None),
            };
        let sampler =
            super::index(&channel["sampler"]).and_then(|at| animation["samplers"].get(at));
        let sampler = sampler.ok_or_else(|| malformed("a sampler for each channel"))?;
        let times = data.read::<1>(&sampler["input"])?.into_flattened();
        let values: Vec<Vec4> = match path {
            Path::Rotation => {
                data.read::<4>(&sampler["output"])?.into_iter().map(Vec4::from).collect()
            }
            _ => data
                .read::<3>(&sampler["output"])?
                .into_iter()
                .map(|it| Vec3::from(it).extend(0.0))
                .collect(),
        };
        let each = if sampler["interpolation"] == "CUBICSPLINE" { 3 } else { 1 };
        if times.is_empty() || !times.is_sorted() || values.len() != each * times.len() {
            return Err(malformed("times in order, with a value for each"));
        }
        Ok(Some(Self { node, path, times, values, is_stepped: sampler["interpolation"] == "STEP" }))
    }

    fn stretches(&self, tree: &Tree) -> bool {
        let rest = tree.nodes[self.node].own.scale;
        let differs = |&time: &f32| self.at(time).truncate().distance(rest) > 0.01 * rest.length();
        self.path == Path::Scale && self.times.iter().any(differs)
    }

    fn at(&self, time: f32) -> Vec4 {
        let next = self.times.partition_point(|&key| key <= time);
        let (from, to) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let span = self.times[to] - self.times[from];
        let share =
            if span > 0.0 && !self.is_stepped { (time - self.times[from]) / span } else { 0.0 };
        if self.values.len() > self.times.len() {
            let [start, leaving, arriving, end] =
                [3 * from + 1, 3 * from + 2, 3 * to, 3 * to + 1].map(|at| self.values[at]);
            let slopes =
                (leaving * (1.0 - share) - arriving * share) * span * share * (1.0 - share);
            return start.lerp(end, share * share * (3.0 - 2.0 * share)) + slopes;
        }
        match (self.path, self.values[from], self.values[to]) {
            (Path::Rotation, from, to) if share > 0.0 => {
                Quat::from_vec4(from).slerp(Quat::from_vec4(to), share).into()
            }
            (_, from, to) => from.lerp(to, share),
        }
    }
}
