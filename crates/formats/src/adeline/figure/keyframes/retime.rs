//! Editors export a key for every frame. This finds the few that a game's keyframes should be.

use std::collections::BTreeSet;

use glam::{Quat, Vec3};
use vestige_asset::model::{Key, Placement};

use crate::adeline::figure::UNITS_A_METRE;

/// How far a joint may stray from its way before another keyframe is needed.
const DEGREES: f32 = 2.0;
const UNITS: f32 = 6.0;
/// The games blend each of three angles, which over more than this is no longer the shortest way.
const WIDEST_TURN: f32 = 75.0;
/// In seconds: editors sample at 24 frames a second or more.
const LONGEST_FRAME: f32 = 0.045;

/// Whether these are the frames of an editor rather than keys that someone has set.
pub(super) fn is_sampled(keys: &[Key]) -> bool {
    keys.len() > 3 && keys.windows(2).all(|pair| pair[1].seconds - pair[0].seconds <= LONGEST_FRAME)
}

/// Keys at the times of those `before`, if the clip is as long and passes near enough to them.
/// Frames cut the corner at a key that lies between two of them, so they are allowed more than
/// usual, and a joint that still goes its old way keeps its old keys.
pub(super) fn at_times_of(keys: &[Key], before: &[Key]) -> Option<Vec<Key>> {
    if (keys.last()?.seconds - before.last()?.seconds).abs() > LONGEST_FRAME {
        return None;
    }
    let old_way: Vec<_> = keys.iter().map(|key| sample(before, key.seconds)).collect();
    let mut chosen: Vec<Key> = before
        .iter()
        .map(|&Key { seconds, .. }| Key { seconds, joints: sample(keys, seconds) })
        .collect();
    for joint in 0..keys[0].joints.len() {
        // Blender blends a quaternion's numbers, which over half a turn is up to 8 degrees off.
        let turns = before.windows(2).map(|it| degrees(&it[0].joints[joint], &it[1].joints[joint]));
        let allowed = (1.0 + 9.0 * (turns.fold(0.0, f32::max) / 180.0).powi(3)) / DEGREES;
        let is_as_before =
            |(key, old): (&Key, &Vec<_>)| distance(&[key.joints[joint]], &[old[joint]]) <= allowed;
        if keys.iter().zip(&old_way).all(is_as_before) {
            chosen
                .iter_mut()
                .zip(before)
                .for_each(|(key, old)| key.joints[joint] = old.joints[joint]);
        }
    }
    let is_near = |key: &Key| distance(&key.joints, &sample(&chosen, key.seconds)) <= 5.0;
    keys.iter().all(is_near).then_some(chosen)
}

/// The fewest keys that follow the same way, with the nearest to each of the `needed` times.
pub(super) fn thinned(keys: &[Key], needed: &[f32]) -> Vec<Key> {
    let kept = needed.iter().map(|&seconds| nearest(keys, seconds));
    let mut kept: BTreeSet<usize> = kept.chain([0, keys.len() - 1]).collect();
    let mut spans: Vec<(usize, usize)> =
        kept.iter().copied().zip(kept.iter().copied().skip(1)).collect();
    while let Some((first, last)) = spans.pop() {
        let (from, to) = (&keys[first], &keys[last]);
        let strays = (first + 1..last)
            .map(|at| (distance(&keys[at].joints, &blend(from, to, keys[at].seconds)), at));
        let is_wide = from.joints.iter().zip(&to.joints).any(|(a, b)| degrees(a, b) > WIDEST_TURN);
        let split = match strays.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((1.0.., worst)) => worst,
            Some(_) if is_wide => first.midpoint(last),
            _ => continue,
        };
        kept.insert(split);
        spans.extend([(first, split), (split, last)]);
    }
    kept.into_iter().map(|at| keys[at].clone()).collect()
}

/// The index of the key that is nearest in time.
pub(super) fn nearest(keys: &[Key], seconds: f32) -> usize {
    let gap = |at: usize| (keys[at].seconds - seconds).abs();
    (0..keys.len()).min_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
}

/// How much two poses differ: 1 is just enough to matter.
pub(super) fn distance(a: &[Placement], b: &[Placement]) -> f32 {
    let one =
        |(a, b): (&Placement, &Placement)| (degrees(a, b) / DEGREES).max(units_apart(a, b) / UNITS);
    a.iter().zip(b).map(one).fold(0.0, f32::max)
}

/// Exact for the smallest angles too, where a cosine is not.
pub(super) fn degrees(a: &Placement, b: &Placement) -> f32 {
    let between = Quat::from_array(a.rotation).conjugate() * Quat::from_array(b.rotation);
    2.0 * between.xyz().length().atan2(between.w.abs()).to_degrees()
}

pub(super) fn units_apart(a: &Placement, b: &Placement) -> f32 {
    Vec3::from(a.translation).distance(b.translation.into()) * UNITS_A_METRE
}

fn sample(keys: &[Key], seconds: f32) -> Vec<Placement> {
    let next = keys.partition_point(|key| key.seconds < seconds);
    blend(&keys[next.saturating_sub(1)], &keys[next.min(keys.len() - 1)], seconds)
}

fn blend(from: &Key, to: &Key, seconds: f32) -> Vec<Placement> {
    let share = ((seconds - from.seconds) / (to.seconds - from.seconds).max(1e-6)).clamp(0.0, 1.0);
    let joint = |(a, b): (&Placement, &Placement)| Placement {
        rotation: Quat::from_array(a.rotation).slerp(Quat::from_array(b.rotation), share).into(),
        translation: Vec3::from(a.translation).lerp(b.translation.into(), share).into(),
    };
    from.joints.iter().zip(&to.joints).map(joint).collect()
}
