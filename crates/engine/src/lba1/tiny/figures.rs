//! The bodies, animations and sprite boxes of a tiny game.

use std::collections::BTreeMap;

use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED};
use vestige_formats::adeline::entity::{Action, Effect, Entity, Link, Record};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::script::Number;
use vestige_formats::adeline::sprite::Bounds;

use crate::lba1::{AnimationId, Behaviour};

type Animations = BTreeMap<u16, (Vec<Keyframe>, Vec<Action>)>;

/// A keyframe that moves its actor by `step`, of which z is ahead.
pub(crate) fn keyframe(duration: u16, step: [i16; 3]) -> Keyframe {
    Keyframe { duration, step, poses: vec![Pose { kind: 0, values: [0; 3] }] }
}

/// A keyframe action, with its operands in stored order.
pub(crate) fn action(effect: Effect, values: &[i32]) -> Action {
    let fields = effect.fields(Game::Lba1).unwrap();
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

/// Each has two keyframes of 10 ticks. A walk covers 20 units a tick, a blow has force 5, and the
/// ball is thrown ahead and a little upwards.
pub(super) fn standard_animations() -> Animations {
    let animation = |id| {
        let step = match AnimationId(id) {
            AnimationId::WALK => [0, 0, 200],
            AnimationId::WALK_BACK => [0, 0, -100],
            _ => [0; 3],
        };
        let actions = match AnimationId(id) {
            AnimationId::THROW => vec![action(Effect::ThrowBall, &[1, 600, 30, 100, 20])],
            AnimationId::SLASH => vec![action(Effect::HitAsHero, &[2])],
            id if AnimationId::BLOWS.contains(&id) => vec![action(Effect::Hit, &[2, 5])],
            _ => Vec::new(),
        };
        (id, (vec![keyframe(10, step); 2], actions))
    };
    (0..=AnimationId::DRAW_SABRE.0).map(animation).collect()
}

/// The entity once for each behaviour, its bodies 0 to 2, its animations and the sprites' boxes.
pub(super) fn entries(animations: &Animations) -> Vec<((&'static str, usize), Vec<u8>)> {
    let link = |id: u8, entry: u8, actions| Link {
        id: id.into(),
        entry: entry.into(),
        actions,
        ..Link::default()
    };
    let bodies = (0..=2).map(|id| Record::Body(link(id, 0, Vec::new())));
    let clips = animations
        .iter()
        .map(|(&id, (_, actions))| Record::Animation(link(id, id, actions.clone())));
    let entity = Entity { records: bodies.chain(clips).collect(), ..Entity::default() };
    let entity = entity.to_bytes(Game::Lba1).unwrap();

    let bounds = Bounds { screen_offset: [0; 2], x: [-200, 200], y: [0, 400], z: [-200, 200] };
    let boxes = Table { value: vec![bounds; 128], spare: Vec::new() }.to_bytes().unwrap();

    let mut entries = vec![(("BODY.HQR", 0), body()), (("RESS.HQR", 3), boxes)];
    entries.extend(
        Behaviour::ALL.map(|behaviour| (("FILE3D.HQR", behaviour as usize), entity.clone())),
    );
    entries.extend(animations.iter().map(|(&id, (keyframes, _))| {
        let animation = Animation {
            groups: keyframes.first().map_or(1, |first| first.poses.len() as u16),
            keyframes: keyframes.clone(),
            ..Animation::default()
        };
        (("ANIM.HQR", id.into()), animation.to_bytes().unwrap())
    }));
    entries
}

/// 400 wide and 1,200 high, with nothing to draw.
fn body() -> Vec<u8> {
    let root = Group {
        first_point: 0,
        points: 1,
        pivot: 0,
        parent: NO_PARENT,
        pose_kind: 0,
        pose: [0; 3],
        spare: 0,
        normals: 0,
        padding: [0; 9],
    };
    let bounds = [[-200, 200], [0, 1200], [-200, 200]];
    let body = Body {
        flags: JOINTED,
        bounds,
        points: vec![[0; 3]],
        groups: vec![root],
        ..Body::default()
    };
    body.to_bytes().unwrap()
}
