//! From rotations and places to a game's angles and steps.

use std::f32::consts::TAU;

use glam::{EulerRot, Quat, Vec3};
use vestige_asset::model::{Key, Placement};
use vestige_asset::{Error, Result};

use super::retime::{degrees, units_apart};
use crate::adeline::Game;
use crate::adeline::animation::{Keyframe, Pose};
use crate::adeline::figure::motion::{
    AIRBORNE, Course, TURNS_ACTOR, placement, rotation, tick, turn,
};
use crate::adeline::figure::{UNITS_A_METRE, narrow, units};

/// Half of the least step of either game's angles.
const SAME_DEGREES: f32 = 0.04;

pub(super) fn turns(place: &Placement) -> bool {
    degrees(place, &Placement::NONE) > SAME_DEGREES
}

pub(super) fn moves(place: &Placement) -> bool {
    units_apart(place, &Placement::NONE) > 0.5
}

/// Makes keyframes in turn.
pub(super) struct Writer {
    game: Game,
    course: Course,
    /// In ticks, what rounding has left over.
    lag: f64,
    /// Each group's last. A kind holds for the whole animation, as the games blend across it.
    poses: Vec<Pose>,
}

impl Writer {
    pub(super) fn new(game: Game, keys: &[Key], notes: &mut Vec<String>) -> Self {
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
    pub(super) fn keyframe(
        &mut self,
        pair: &[Key],
        known: &[Pose],
        is_airborne: bool,
    ) -> Result<Keyframe> {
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
