//! Animations, which have one layout and two sets of units.

use vestige_asset::Result;
use vestige_formats::adeline::animation::{Animation, Pose};

use super::{Log, units};

const MILLISECONDS_A_TICK: u16 = 20;
/// The kinds of a limb's pose.
const TURNED: u16 = 0;
const MOVED: u16 = 1;
/// LBA2's flags in the pose of the whole actor.
const TURNS_ACTOR: u16 = 1;
const SUSPENDS_GRAVITY: u16 = 2;

pub(super) fn transcode(bytes: &[u8], log: &mut Log) -> Result<Vec<u8>> {
    let mut animation = Animation { trailing: Vec::new(), ..Animation::read(bytes)? };
    list_differences(&animation, log);
    for keyframe in &mut animation.keyframes {
        keyframe.duration = keyframe.duration.saturating_mul(MILLISECONDS_A_TICK);
        for (index, pose) in keyframe.poses.iter_mut().enumerate() {
            *pose = if index == 0 { of_actor(pose) } else { of_limb(pose) };
        }
    }
    animation.to_bytes()
}

fn list_differences(animation: &Animation, log: &mut Log) {
    let keyframes = || animation.keyframes.iter();
    if keyframes().any(|key| key.duration.checked_mul(MILLISECONDS_A_TICK).is_none()) {
        log.changed("a keyframe is cut to LBA2's longest, 65 seconds");
    }
    let turning = || keyframes().filter_map(|key| key.poses.first()).filter(|it| it.values[1] != 0);
    let half = units::TURN / 2;
    if turning().any(|pose| !(-half..half).contains(&(i32::from(pose.values[1]) * units::FINER))) {
        log.changed("LBA2 turns the actor the short way round in one keyframe");
    }
    if turning().any(|pose| pose.kind == 0) {
        log.changed("the player cannot steer while the animation turns the actor");
    }
}

/// LBA1 always applies the turn about the vertical, and never the other two. Its one flag takes
/// the actor from the player and from gravity.
fn of_actor(&Pose { kind, values: [_, turn, _] }: &Pose) -> Pose {
    let kind = match (kind, turn) {
        (0, 0) => 0,
        (0, _) => TURNS_ACTOR,
        _ => TURNS_ACTOR | SUSPENDS_GRAVITY,
    };
    Pose { kind, values: [0, units::angle(turn.into()), 0] }
}

fn of_limb(&Pose { kind, values }: &Pose) -> Pose {
    match kind {
        TURNED => Pose { kind, values: values.map(|angle| units::angle(angle.into())) },
        MOVED => Pose { kind, values },
        // LBA1 leaves the limb as it is.
        _ => Pose::default(),
    }
}
