//! Keyframe animations of bodies. Both games store them alike, in different units.

use std::sync::Arc;

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Fields, Likeness, Result, Sample, Source, json, limits};

use super::oddity::{left_over, out_of_range};
use super::wire::{self, Reader, Value, Writer, records};

/// The header, the start of a keyframe and a pose all have this size.
const RECORD: u64 = 8;
const LBA1_TURN: u16 = 1024;
const LBA1_TICKS_A_SECOND: u16 = 50;

records! {
    /// What one group of a body does in a keyframe.
    pub struct Pose {
        /// 0 turns the group and 1 moves it. The first pose is for the whole actor, and here has
        /// flags: 1 turns the actor by its angles, 2 suspends gravity.
        pub kind: u16,
        /// Three angles, of which a turn has 1,024 in LBA1 and 4,096 in LBA2; or x, y and z.
        pub values: [i16; 3],
    }
}

/// A pose of the whole body, and the way there.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keyframe {
    /// The time to reach it: ticks of 20 ms in LBA1, milliseconds in LBA2.
    pub duration: u16,
    /// How far the actor moves meanwhile.
    pub step: [i16; 3],
    /// One for each group.
    pub poses: Vec<Pose>,
}

/// An animation of either game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Animation {
    /// The number of poses in a keyframe. A body may have more groups or fewer.
    pub groups: u16,
    /// The keyframe that follows the last.
    pub loop_frame: u16,
    /// Read by neither game.
    pub spare: u16,
    /// In order of time.
    pub keyframes: Vec<Keyframe>,
    /// Whatever follows the last keyframe.
    pub trailing: Vec<u8>,
}

impl Animation {
    /// Reads an entry of `ANIM.HQR`.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::at(bytes, 0);
        let [count, groups, loop_frame, spare]: [u16; 4] = reader.get()?;
        let mut keyframes = Vec::new();
        for _ in 0..count {
            let (duration, step) = (reader.get()?, reader.get()?);
            keyframes.push(Keyframe { duration, step, poses: reader.list(groups.into())? });
            limits::VALUES.check(4 * keyframes.len() * usize::from(groups))?;
        }
        Ok(Self { groups, loop_frame, spare, keyframes, trailing: reader.cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(&[
            wire::fit(self.keyframes.len())?,
            self.groups,
            self.loop_frame,
            self.spare,
        ])?;
        for keyframe in &self.keyframes {
            if keyframe.poses.len() != usize::from(self.groups) {
                return Err(wire::unwritable("a keyframe does not have one pose for each group"));
            }
            writer.put(&keyframe.duration)?;
            writer.put(&keyframe.step)?;
            writer.list(&keyframe.poses)?;
        }
        writer.list(&self.trailing)?;
        Ok(writer.bytes)
    }

    pub(super) fn json(&self) -> Fields {
        let keyframe = |key: &Keyframe| {
            let Keyframe { duration, step, poses } = key;
            json!({ "duration": duration, "step": step, "poses": poses.json() })
        };
        json!({
            "groups": self.groups,
            "loop_frame": self.loop_frame,
            "spare": self.spare,
            "keyframes": self.keyframes.iter().map(keyframe).collect::<Fields>(),
            "trailing": hex(&self.trailing),
        })
    }

    fn poses(&self) -> impl Iterator<Item = &Pose> {
        self.keyframes.iter().flat_map(|keyframe| keyframe.poses.iter().skip(1))
    }

    fn has_lba2_angles(&self) -> bool {
        let angles = self.poses().filter(|pose| pose.kind == 0).flat_map(|pose| pose.values);
        angles.map(i16::unsigned_abs).any(|angle| angle > LBA1_TURN)
    }
}

/// Only the units tell the games apart: small angles and short times speak for LBA1.
pub fn probe_lba1(sample: &Sample) -> Likeness {
    probe(sample, |animation| {
        let is_brief = animation.keyframes.iter().all(|key| key.duration < LBA1_TICKS_A_SECOND);
        is_brief && !animation.has_lba2_angles()
    })
}

/// See [`probe_lba1`].
pub fn probe_lba2(sample: &Sample) -> Likeness {
    probe(sample, Animation::has_lba2_angles)
}

fn probe(sample: &Sample, has_the_units: fn(&Animation) -> bool) -> Likeness {
    let Ok([count @ 1..=1000, groups @ 1..=64, loop_frame, _]) =
        Reader::at(sample.head, 0).get::<[u16; 4]>()
    else {
        return Likeness::No;
    };
    if sample.source.len() != RECORD * (1 + u64::from(count) * (1 + u64::from(groups))) {
        return Likeness::No;
    }
    let animation = sample.source.all().and_then(|bytes| Animation::read(&bytes));
    let is_sure = animation.is_ok_and(|animation| {
        let is_regular = loop_frame < count && animation.poses().all(|pose| pose.kind <= 2);
        is_regular && groups > 1 && has_the_units(&animation)
    });
    if is_sure { Likeness::Likely } else { Likeness::Possible }
}

/// Reads an animation as LBA1's.
pub fn read_lba1(source: &Source) -> Result<Document> {
    read(source, 1000 / u64::from(LBA1_TICKS_A_SECOND))
}

/// Reads an animation as LBA2's.
pub fn read_lba2(source: &Source) -> Result<Document> {
    read(source, 1)
}

fn read(source: &Source, milliseconds_a_unit: u64) -> Result<Document> {
    let animation = Arc::new(Animation::read(&source.all()?)?);
    let oddities = [
        out_of_range("keyframe", [animation.loop_frame], animation.keyframes.len()),
        left_over(animation.trailing.len()),
    ];
    let whole = animation.clone();
    let describe = move || {
        let keyframes = animation.keyframes.iter();
        let units: u64 = keyframes.clone().map(|key| u64::from(key.duration)).sum();
        let keyframe = |key: &Keyframe| json!({ "duration": key.duration, "step": key.step });
        json!({
            "groups": animation.groups,
            "loop_frame": animation.loop_frame,
            "seconds": (units * milliseconds_a_unit) as f64 / 1000.0,
            "keyframes": keyframes.map(keyframe).collect::<Fields>(),
        })
    };
    Ok(Document::new(Asset::data(move || json!({ "animation": whole.json() })), describe)
        .with_oddities(oddities.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mutate;

    fn file(duration: i16, angle: i16) -> Vec<u8> {
        let words = [1, 2, 0, 9, duration, 0, 0, -5, 1, 0, 7, 0, 0, angle, 0, 0];
        words.into_iter().flat_map(i16::to_le_bytes).collect()
    }

    #[test]
    fn reads_writes_back_and_survives_damage() {
        let mut animation = Animation::read(&file(30, -3)).unwrap();
        assert_eq!(animation.keyframes[0].step, [0, 0, -5]);
        assert_eq!(animation.keyframes[0].poses[1], Pose { kind: 0, values: [-3, 0, 0] });
        assert_eq!(animation.to_bytes().unwrap(), file(30, -3));
        animation.groups = 3;
        assert!(animation.to_bytes().is_err());
        mutate(&file(30, -3), read_lba2);
    }

    #[test]
    fn the_units_tell_the_games_apart() {
        use Likeness::{Likely, No, Possible};
        let probe = |bytes: Vec<u8>| {
            let sample = Sample { head: &bytes, source: &bytes.clone().into() };
            [probe_lba1(&sample), probe_lba2(&sample)]
        };
        assert_eq!(probe(file(10, 1000)), [Likely, Possible]);
        assert_eq!(probe(file(10, 4000)), [Possible, Likely]);
        assert_eq!(probe(file(200, 100)), [Possible, Possible]);
        assert_eq!(probe([file(10, 0), vec![0]].concat()), [No, No]);
    }
}
