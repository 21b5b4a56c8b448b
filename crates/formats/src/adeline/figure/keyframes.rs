//! An animation as a clip that can be edited, and back.
//!
//! Many angles give one rotation, and the games blend the numbers. So a clip's extras hold the
//! poses as they were stored, and each is used for as long as it says the same as the clip.

use std::f32::consts::TAU;

use glam::{EulerRot, Quat, Vec3};
use vestige_asset::model::{Key, Model, Placement};
use vestige_asset::text::hex;
use vestige_asset::{Error, Fields, Result, json};

use super::encode::{MOST_GROUPS, at_most};
use super::motion::{AIRBORNE, Course, Marks, TURNS_ACTOR, placement, rotation, tick, times, turn};
use super::outline::{MARK, VERSION, own_extras};
use super::retime::{self, degrees, units_apart};
use super::{Figure, Group, Point, UNITS_A_METRE, narrow, units};
use crate::adeline::Game;
use crate::adeline::animation::{Animation, Keyframe, Pose};
use crate::adeline::wire::{field, hex_field};

/// Half of the least step of either game's angles.
const SAME_DEGREES: f32 = 0.04;
/// In seconds, to reach the first pose of a clip that does not come back to it.
const LEAD_IN: f32 = 0.1;

/// A skeleton with one clip. The joints are where `body` has them, or else in a column.
pub fn to_source(game: Game, animation: &Animation, body: Option<&Figure>) -> Result<Model> {
    let mut bones = Figure {
        game,
        groups: Vec::new(),
        points: Vec::new(),
        elements: Vec::new(),
        bounds: [[0; 2]; 3],
    };
    for index in 0..usize::from(animation.groups) {
        let known = body.and_then(|body| Some((body.groups.get(index)?.parent, body.pivot(index))));
        let (parent, position) = known.unwrap_or((0, [0, 64 * index as i32, 0]));
        bones.groups.push(Group { parent, pivot: Some(index) });
        bones.points.push(Point { group: parent, position });
    }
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
        let seconds = |it: &Animation| {
            Vec::from_iter(times(game, it).iter().map(|time| (time / 1000.0) as f32))
        };
        let usable = original.filter(|it| !it.keyframes.is_empty());
        if let Some(kept) = usable.and_then(|it| retime::at_times(&keys, &seconds(it))) {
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

fn turns(place: &Placement) -> bool {
    degrees(place, &Placement::NONE) > SAME_DEGREES
}

fn moves(place: &Placement) -> bool {
    units_apart(place, &Placement::NONE) > 0.5
}

/// Makes keyframes in turn.
struct Writer {
    game: Game,
    course: Course,
    /// In ticks, what rounding has left over.
    lag: f64,
    /// Each group's last. A kind holds for the whole animation, as the games blend across it.
    poses: Vec<Pose>,
}

impl Writer {
    fn new(game: Game, keys: &[Key], notes: &mut Vec<String>) -> Self {
        let ever = |group: usize, does: &dyn Fn(&Placement) -> bool| {
            keys.iter().any(|key| does(&key.joints[group]))
        };
        let groups = 0..keys[0].joints.len();
        for group in
            groups.clone().skip(1).filter(|&group| ever(group, &|it| turns(it) && moves(it)))
        {
            notes.push(format!(
                "group {group} both turns and moves, and the game lets it only turn"
            ));
        }
        if game == Game::Lba1 && ever(0, &|it| (Quat::from_array(it.rotation) * Vec3::Y).y < 0.9995)
        {
            notes.push(
                "group 0 tilts, and LBA1 lets it only turn about the upright axis".to_owned(),
            );
        }
        let rest = |group| Pose {
            kind: u16::from(ever(group, &moves) && !ever(group, &turns)),
            values: [0; 3],
        };
        Self { game, course: Course::default(), lag: 0.0, poses: groups.map(rest).collect() }
    }

    /// The way from one key to the next. `known` are the poses that it had.
    fn keyframe(&mut self, pair: &[Key], known: &[Pose], is_airborne: bool) -> Result<Keyframe> {
        let ticks = f64::from(pair[1].seconds - pair[0].seconds) * 1000.0 / tick(self.game);
        let duration = if ticks < 0.3 { 0.0 } else { (ticks + self.lag).round().max(1.0) };
        self.lag += if duration > 0.0 { ticks - duration } else { 0.0 };
        if duration > f64::from(i16::MAX) {
            let most = f64::from(i16::MAX) * tick(self.game) / 1000.0;
            return Err(Error::mistake(format!("expected a key at least every {most:.0} s")));
        }
        let places = &pair[1].joints;
        let mut poses = vec![self.actor(&places[0], known.first(), is_airborne)];
        for (group, place) in places.iter().enumerate().skip(1) {
            poses.push(self.limb(group, place, known.get(group))?);
        }
        let way = Vec3::from(places[0].translation) - self.course.position / UNITS_A_METRE;
        let step = self.course.step_axes(self.game, poses.first()).conjugate() * way;
        let keyframe =
            Keyframe { duration: duration as u16, step: narrow(units(step.into()))?, poses };
        self.course.follow(self.game, &keyframe);
        Ok(keyframe)
    }

    fn actor(&self, place: &Placement, known: Option<&Pose>, is_airborne: bool) -> Pose {
        let faces_so = |pose: &&Pose| {
            let rotation =
                rotation(self.game, self.course.turned(self.game, Some(pose), 1.0)).into();
            degrees(&Placement { rotation, ..*place }, place) < SAME_DEGREES
        };
        let mut pose = known.filter(faces_so).cloned().unwrap_or_else(|| {
            let [x, y, z] = self.way_to(place, self.course.angles);
            let values = if self.game == Game::Lba1 { [0, y, 0] } else { [x, y, z] };
            Pose { kind: if values == [0; 3] { 0 } else { TURNS_ACTOR }, values }
        });
        if self.game == Game::Lba2 {
            pose.kind = pose.kind & !AIRBORNE | if is_airborne { AIRBORNE } else { 0 };
        }
        pose
    }

    fn limb(&mut self, group: usize, place: &Placement, known: Option<&Pose>) -> Result<Pose> {
        let says_the_same = |pose: &&Pose| {
            let own = placement(self.game, pose);
            degrees(&own, place) < SAME_DEGREES && units_apart(&own, place) < 0.5
        };
        let Pose { kind, values: last } = self.poses[group];
        let pose = match known.filter(says_the_same) {
            Some(pose) => pose.clone(),
            None if kind == 1 => Pose { kind, values: narrow(units(place.translation))? },
            None => {
                let (way, mask) = (self.way_to(place, last), turn(self.game) as i16 - 1);
                Pose { kind, values: [0, 1, 2].map(|at| last[at].wrapping_add(way[at]) & mask) }
            }
        };
        self.poses[group].values = pose.values;
        Ok(pose)
    }

    /// The least change of `angles` that gives the rotation of `place`.
    fn way_to(&self, place: &Placement, angles: [i16; 3]) -> [i16; 3] {
        let (whole, half) = (turn(self.game), turn(self.game) / 2);
        let (x, z, y) = Quat::from_array(place.rotation).normalize().to_euler(EulerRot::XZY);
        let [x, y, z] = [x, y, z].map(|radians| (radians / TAU * whole as f32).round() as i32);
        let way = |goal: [i32; 3]| {
            [0, 1, 2].map(|at| (goal[at] - i32::from(angles[at]) + half).rem_euclid(whole) - half)
        };
        let [one, other] = [way([x, y, z]), way([x + half, y + half, half - z])];
        let length = |way: [i32; 3]| way.map(i32::abs).iter().sum::<i32>();
        if length(one) <= length(other) { one } else { other }.map(|change| change as i16)
    }
}
