//! The bodies, animations and sprite boxes of a tiny game.

use std::collections::BTreeMap;

use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};
use vestige_formats::adeline::entity::{Action, Effect, Entity, Link, Record};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::script::Number;
use vestige_formats::adeline::sprite::Bounds;

use super::Part;
use crate::sim::ANIMATIONS;
use crate::sim::animation::AnimationId;

/// By the numbers that scripts know them by.
pub(crate) type Animations = BTreeMap<u16, (Vec<Keyframe>, Vec<Action>)>;

/// Of every figure.
pub(crate) const BOUNDS: [[i16; 2]; 3] = [[-200, 200], [0, 1200], [-200, 200]];

/// A keyframe that moves its actor by `step`, of which z is ahead.
pub(crate) fn keyframe(duration: u16, step: [i16; 3]) -> Keyframe {
    Keyframe { duration, step, poses: vec![Pose { kind: 0, values: [0; 3] }] }
}

/// Two keyframes. In each, a walk covers 200 units and a walk backwards 100.
pub(crate) fn stride(animation: AnimationId, duration: u16) -> Vec<Keyframe> {
    let ahead = match animation {
        AnimationId::WALK => 200,
        AnimationId::WALK_BACK => -100,
        _ => 0,
    };
    vec![keyframe(duration, [0, 0, ahead]); 2]
}

/// A keyframe action, with its operands in stored order.
pub(crate) fn action(game: Game, effect: Effect, values: &[i32]) -> Action {
    let fields = effect.fields(game).unwrap();
    assert_eq!(fields.len(), values.len(), "the operands of {effect}");
    Action {
        effect,
        operands: fields
            .iter()
            .zip(values)
            .map(|(field, &value)| Number { field, value })
            .collect(),
    }
}

/// Its bodies 0 to 2 are all entry 0, and each animation is the entry of its own number.
pub(super) fn entity(animations: &Animations) -> Entity {
    let link = |id, entry, actions| Link { id, entry, actions, ..Link::default() };
    let bodies = (0..=2).map(|id| Record::Body(link(id, 0, Vec::new())));
    let clips = animations
        .iter()
        .map(|(&id, (_, actions))| Record::Animation(link(id, id as i16, actions.clone())));
    Entity { records: bodies.chain(clips).collect(), ..Entity::default() }
}

pub(super) fn clips(animations: &Animations) -> impl Iterator<Item = Part> {
    animations.iter().map(|(&id, (keyframes, _))| {
        let animation = Animation {
            groups: keyframes.first().map_or(1, |first| first.poses.len() as u16),
            keyframes: keyframes.clone(),
            ..Animation::default()
        };
        (ANIMATIONS, id.into(), animation.to_bytes().unwrap())
    })
}

/// Each of this many sprites is a cube of 400.
pub(crate) fn sprite_boxes(count: usize) -> Vec<u8> {
    let bounds = Bounds { screen_offset: [0; 2], x: [-200, 200], y: [0, 400], z: [-200, 200] };
    Table { value: vec![bounds; count], spare: Vec::new() }.to_bytes().unwrap()
}
