//! An animation as a clip that can be edited, and back.
//!
//! Many angles give one rotation, and the games blend the numbers. So a clip's extras hold the
//! poses as they were stored, and each is used for as long as it says the same as the clip.

mod retime;
mod writer;

use glam::{Quat, Vec3};
use vestige_asset::model::{Key, Model};
use vestige_asset::text::hex;
use vestige_asset::{Error, Fields, Result, json};
use writer::{Writer, moves, turns};

use super::encode::{MOST_GROUPS, at_most};
use super::motion::Marks;
use super::outline::{MARK, VERSION, own_extras};
use super::{Figure, Group, Point};
use crate::adeline::Game;
use crate::adeline::animation::{Animation, Keyframe, Pose};
use crate::adeline::wire::{field, hex_field};

/// In seconds, to reach the first pose of a clip that does not come back to it.
const LEAD_IN: f32 = 0.1;

/// A skeleton with one clip. The joints are where `body` has them, or else in a column.
pub fn to_source(game: Game, animation: &Animation, body: Option<&Figure>) -> Result<Model> {
    let bones = skeleton(game, animation.groups.into(), body);
    let mut clip =
        bones.clip("animation", animation).ok_or_else(|| Error::unsupported("it moves nothing"))?;
    let row = |Pose { kind, values: [a, b, c] }: &Pose| json!([kind, a, b, c]);
    let poses: Fields =
        animation.keyframes.iter().map(|it| it.poses.iter().map(row).collect::<Fields>()).collect();
    clip.extras = Some(json!({
        MARK: VERSION, "spare": animation.spare, "trailing": hex(&animation.trailing), "poses": poses,
    }));
    Ok(Model { joints: bones.joints(), clips: vec![clip], ..Model::default() })
}

fn skeleton(game: Game, groups: usize, body: Option<&Figure>) -> Figure {
    let mut bones = Figure {
        game,
        groups: Vec::new(),
        points: Vec::new(),
        elements: Vec::new(),
        bounds: [[0; 2]; 3],
    };
    for index in 0..groups {
        let known = body.and_then(|body| Some((body.groups.get(index)?.parent, body.pivot(index))));
        let (parent, position) = known.unwrap_or((0, [0, 64 * index as i32, 0]));
        bones.groups.push(Group { parent, pivot: Some(index) });
        bones.points.push(Point { group: parent, position });
    }
    bones
}

/// The animation of a model's one clip. `original` is the one that it replaces, whose times are
/// kept if they still fit. `notes` is told what was changed.
pub fn from_source(
    game: Game,
    model: &Model,
    original: Option<&Animation>,
    notes: &mut Vec<String>,
) -> Result<Animation> {
    let [clip] = &model.clips[..] else {
        return Err(Error::mistake(format!("expected one animation, not {}", model.clips.len()))
            .advise("Export the armature with one action"));
    };
    let groups = model.joints.len();
    let most = original.map_or(0, |it| it.groups.into()).max(MOST_GROUPS);
    at_most(game, most, groups, "groups", "Remove some bones")?;
    let stored = own_extras(&clip.extras)?.and_then(|extras| stored(extras).ok());
    let (marks, mut keys) = (Marks::parse(&clip.name)?, from_start(model, &clip.keys));
    let mut known = [stored.as_ref(), original]
        .into_iter()
        .flatten()
        .find(|it| it.keyframes.len() + 1 == keys.len());
    if known.is_none() {
        (keys, known) = choose_keys(game, keys, &marks, original, notes);
    }
    let poses = |at: usize| known.map_or(&[][..], |it| &it.keyframes[at].poses);
    let mut writer = Writer::new(game, &keys, notes);
    let keyframe = |(at, pair): (usize, &[Key])| {
        let is_airborne = marks.is_airborne(pair[0].seconds.midpoint(pair[1].seconds));
        writer
            .keyframe(pair, poses(at), is_airborne)
            .map_err(|error| error.within(format!("at {} s", pair[1].seconds)))
    };
    Ok(Animation {
        groups: groups as u16,
        loop_frame: marks.loop_start.map_or(0, |time| retime::nearest(&keys[1..], time) as u16),
        keyframes: keys.windows(2).enumerate().map(keyframe).collect::<Result<_>>()?,
        ..known.cloned().unwrap_or_default()
    })
}

/// What the extras hold, which is neither times nor steps.
fn stored(extras: &Fields) -> Result<Animation> {
    let pose = |[kind, values @ ..]: [i32; 4]| Pose {
        kind: kind as u16,
        values: values.map(|it| it as i16),
    };
    let keyframe = |rows: Vec<[i32; 4]>| Keyframe {
        poses: rows.into_iter().map(pose).collect(),
        ..Keyframe::default()
    };
    Ok(Animation {
        keyframes: field::<Vec<_>>(extras, "poses")?.into_iter().map(keyframe).collect(),
        spare: field(extras, "spare")?,
        trailing: hex_field(extras, "trailing")?,
        ..Animation::default()
    })
}

/// With the actor at the origin at first. Hips that both turn and travel, which no group can,
/// leave the travelling to the actor.
fn from_start(model: &Model, keys: &[Key]) -> Vec<Key> {
    let mut keys = keys.to_vec();
    let has_hips = model.joints.iter().skip(1).filter(|joint| joint.parent == 0).count() == 1;
    if has_hips && keys.iter().any(|key| turns(&key.joints[1]) && moves(&key.joints[1])) {
        for key in &mut keys {
            let offset = Vec3::from(std::mem::take(&mut key.joints[1].translation));
            let actor = &mut key.joints[0];
            actor.translation =
                (Vec3::from(actor.translation) + Quat::from_array(actor.rotation) * offset).into();
        }
    }
    let start = keys[0].joints[0];
    let back = Quat::from_array(start.rotation).conjugate();
    for actor in keys.iter_mut().map(|key| &mut key.joints[0]) {
        actor.rotation = (back * Quat::from_array(actor.rotation)).into();
        actor.translation =
            (back * (Vec3::from(actor.translation) - Vec3::from(start.translation))).into();
    }
    keys
}

/// For a clip whose keys are not the animation's own. Gives `original` back if they are now.
fn choose_keys<'a>(
    game: Game,
    mut keys: Vec<Key>,
    marks: &Marks,
    original: Option<&'a Animation>,
    notes: &mut Vec<String>,
) -> (Vec<Key>, Option<&'a Animation>) {
    let count = keys.len();
    if retime::is_sampled(&keys) {
        let before =
            original.and_then(|it| skeleton(game, keys[0].joints.len(), None).clip("", it));
        if let Some(kept) = before.and_then(|before| retime::at_times_of(&keys, &before.keys)) {
            notes.push(format!(
                "its {count} frames were read at the times of the {} keyframes that it had",
                kept.len() - 1
            ));
            return (kept, original);
        }
        keys = retime::thinned(&keys, &marks.times());
    }
    let comes_back =
        retime::distance(&keys[0].joints[1..], &keys[keys.len() - 1].joints[1..]) < 5.0;
    if keys.len() == 1 || !comes_back && marks.loop_start.is_none() {
        keys.insert(0, Key { seconds: keys[0].seconds - LEAD_IN, ..keys[0].clone() });
    }
    let (now, before) = (keys.len() - 1, original.map(|it| it.keyframes.len()));
    let warning = before.filter(|&before| before != now).map(|before| {
        format!(", where it had {before}: check the keyframes of its actions in the entities")
    });
    notes.push(format!("its {count} keys became {now} keyframes{}", warning.unwrap_or_default()));
    (keys, None)
}
