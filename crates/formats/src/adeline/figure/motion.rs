//! An animation as a clip.
//!
//! A keyframe's duration and step are those of the way to it, so a clip has one key more than the
//! animation has keyframes: the pose that it sets out from. The first joint is the whole actor.

use std::f32::consts::TAU;

use glam::{EulerRot, Quat, Vec3};
use vestige_asset::model::{Clip, Key, Placement};
use vestige_asset::{Error, Result};

use super::{Figure, UNITS_A_METRE, metres, vector};
use crate::adeline::Game;
use crate::adeline::animation::{Animation, Keyframe, Pose};

/// In the first pose's kind: its angles turn the actor.
pub(super) const TURNS_ACTOR: u16 = 1;
/// In LBA2's first pose's kind: gravity is suspended.
pub(super) const AIRBORNE: u16 = 2;
/// In milliseconds, for a keyframe that takes no time: two keys cannot be at one moment.
const INSTANT: f64 = 0.25;

/// The units of angle in a whole turn.
pub(super) fn turn(game: Game) -> i32 {
    if game == Game::Lba1 { 1024 } else { 4096 }
}

/// The milliseconds in a unit of duration.
pub(super) fn tick(game: Game) -> f64 {
    if game == Game::Lba1 { 20.0 } else { 1.0 }
}

/// Both games turn a point about y by the second angle, then about z, then about x.
pub fn rotation(game: Game, angles: [i16; 3]) -> Quat {
    let whole = turn(game);
    let [x, y, z] = angles.map(|angle| (i32::from(angle) % whole) as f32 * TAU / whole as f32);
    Quat::from_euler(EulerRot::XZY, x, z, y)
}

/// What a pose does to any group but the first.
pub(super) fn placement(game: Game, pose: &Pose) -> Placement {
    match if game == Game::Lba1 { pose.kind } else { pose.kind & 1 } {
        0 => Placement { rotation: rotation(game, pose.values).into(), ..Placement::NONE },
        1 => Placement { translation: metres(pose.values.map(i32::from)), ..Placement::NONE },
        _ => Placement::NONE,
    }
}

/// Where an animation has taken the actor.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Course {
    /// Which way it faces.
    pub(super) angles: [i16; 3],
    /// In world units.
    pub(super) position: Vec3,
}

impl Course {
    /// The angles after `share` of a keyframe with this first pose. LBA1 takes only the heading
    /// from it, and does so whatever its flags.
    pub(super) fn turned(&self, game: Game, pose: Option<&Pose>, share: f32) -> [i16; 3] {
        let change = match (game, pose) {
            (Game::Lba1, Some(pose)) => [0, pose.values[1], 0],
            (Game::Lba2, Some(pose)) if pose.kind & TURNS_ACTOR != 0 => {
                pose.values.map(|angle| angle << 4 >> 4)
            }
            _ => [0; 3],
        };
        [0, 1, 2].map(|at| self.angles[at].wrapping_add((f32::from(change[at]) * share) as i16))
    }

    /// The axes of a keyframe's step. The actor turns as it goes, so they are those of half way.
    pub(super) fn step_axes(&self, game: Game, pose: Option<&Pose>) -> Quat {
        rotation(game, self.turned(game, pose, 0.5))
    }

    /// Goes on to the end of `keyframe`.
    pub(super) fn follow(&mut self, game: Game, keyframe: &Keyframe) {
        self.position += self.step_axes(game, keyframe.poses.first()) * vector(keyframe.step);
        self.angles = self.turned(game, keyframe.poses.first(), 1.0);
    }
}

impl Figure {
    /// `None` without a keyframe or a group. Groups that the animation lacks stay at rest, and the
    /// name is followed by what a clip cannot say: where it loops to, and when gravity is off.
    pub fn clip(&self, name: &str, animation: &Animation) -> Option<Clip> {
        let keyframes = &animation.keyframes;
        let start = if animation.loop_frame == 0 { keyframes.last() } else { keyframes.first() };
        let start = start.filter(|_| !self.groups.is_empty())?;
        let (mut course, times) = (Course::default(), times(self.game, animation));
        let mut keys = vec![Key { seconds: 0.0, joints: self.pose(start, &course) }];
        for (keyframe, time) in keyframes.iter().zip(&times[1..]) {
            course.follow(self.game, keyframe);
            let seconds = ((time / 1000.0) as f32).max(keys[keys.len() - 1].seconds.next_up());
            keys.push(Key { seconds, joints: self.pose(keyframe, &course) });
        }
        Some(Clip {
            name: name.to_owned() + &marks(self.game, animation, &times),
            keys,
            extras: None,
        })
    }

    fn pose(&self, keyframe: &Keyframe, course: &Course) -> Vec<Placement> {
        let mut joints = vec![Placement {
            rotation: rotation(self.game, course.angles).into(),
            translation: (course.position / UNITS_A_METRE).into(),
        }];
        // Each group's turn and place so far, without the actor's own.
        let mut frames = vec![(Quat::IDENTITY, Vec3::ZERO)];
        for (index, group) in self.groups.iter().enumerate().skip(1) {
            let pose = keyframe.poses.get(index);
            let mut own = pose.map_or(Placement::NONE, |pose| placement(self.game, pose));
            let carried_by = |carrier: usize| {
                let bone =
                    Vec3::from(metres(self.pivot(index))) - Vec3::from(metres(self.pivot(carrier)));
                frames[carrier].1 + frames[carrier].0 * bone
            };
            let (axes, offset) = (frames[group.parent].0, Vec3::from(own.translation));
            // A group may turn with one group, and yet hang from a point of another.
            let pivot = carried_by(group.pivot.map_or(0, |point| self.points[point].group));
            own.translation = (offset + axes.inverse() * (pivot - carried_by(group.parent))).into();
            frames
                .push(((axes * Quat::from_array(own.rotation)).normalize(), pivot + axes * offset));
            joints.push(own);
        }
        joints
    }
}

/// Such as ` loop=300 airborne=100-500`. `times` are those of the clip's keys, in milliseconds.
fn marks(game: Game, animation: &Animation, times: &[f64]) -> String {
    let looped = usize::from(animation.loop_frame);
    let time = times.get(looped + 1).filter(|_| looped > 0);
    let mut marks = time.map(|time| format!(" loop={time}")).unwrap_or_default();
    let is_airborne = |keyframe: &Keyframe| {
        game == Game::Lba2 && keyframe.poses.first().is_some_and(|pose| pose.kind & AIRBORNE != 0)
    };
    let mut start = 0;
    for run in animation.keyframes.chunk_by(|a, b| is_airborne(a) == is_airborne(b)) {
        if is_airborne(&run[0]) {
            marks += &format!(" airborne={}-{}", times[start], times[start + run.len()]);
        }
        start += run.len();
    }
    marks
}

/// In milliseconds, those of the keys of an animation's clip.
fn times(game: Game, animation: &Animation) -> Vec<f64> {
    let ends = animation.keyframes.iter().scan(0.0, |now, keyframe| {
        *now += (f64::from(keyframe.duration) * tick(game)).max(INSTANT);
        Some(*now)
    });
    [0.0].into_iter().chain(ends).collect()
}

/// What a clip's name says, in seconds.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) loop_start: Option<f32>,
    airborne: Vec<[f32; 2]>,
}

impl Marks {
    pub(super) fn parse(name: &str) -> Result<Self> {
        let mut marks = Self::default();
        // Blender adds the armature's name after an underscore, and `.001` to a copy's.
        for word in name.to_lowercase().split([' ', '_']) {
            let seconds = |text: &str| {
                let number =
                    text.parse::<f32>().ok().or_else(|| text.rsplit_once('.')?.0.parse().ok());
                number.filter(|it| it.is_finite()).map(|it| it / 1000.0).ok_or_else(|| {
                    Error::mistake(format!("expected `loop=MS` or `airborne=MS-MS` in the animation's name, not `{word}`"))
                })
            };
            match word.split_once('=') {
                Some(("loop", time)) => marks.loop_start = Some(seconds(time)?),
                Some(("airborne", span)) => {
                    let (from, to) = span.split_once('-').unwrap_or_default();
                    marks.airborne.push([seconds(from)?, seconds(to)?]);
                }
                _ => {}
            }
        }
        Ok(marks)
    }

    pub(super) fn is_airborne(&self, seconds: f32) -> bool {
        self.airborne.iter().any(|&[from, to]| (from..to).contains(&seconds))
    }

    /// Each time that it names.
    pub(super) fn times(&self) -> Vec<f32> {
        self.airborne.iter().flatten().copied().chain(self.loop_start).collect()
    }
}
