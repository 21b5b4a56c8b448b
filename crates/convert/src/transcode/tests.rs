mod bodies;
mod rooms;
mod scenes;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};
use vestige_formats::adeline::entity::table::EntityTable;
use vestige_formats::adeline::entity::{Effect, Entity};

use super::{Log, Site, Transcoded, animation, entity};

/// What `work` makes, and each difference as `place: message`.
#[track_caller]
fn logged<T>(work: impl FnOnce(&mut Log) -> Result<T>) -> (T, Vec<String>) {
    let mut report = Transcoded::default();
    let made = work(&mut report.log(Site::new("in", None))).unwrap();
    (made, report.differences.iter().map(|it| format!("{}: {}", it.site, it.message)).collect())
}

fn pose(kind: u16, values: [i16; 3]) -> Pose {
    Pose { kind, values }
}

/// One keyframe of `duration`, as LBA2 has it.
fn carried(duration: u16, poses: Vec<Pose>) -> (Keyframe, Vec<String>) {
    let (groups, step) = (poses.len() as u16, [1, -2, 3]);
    let keyframes = vec![Keyframe { duration, step, poses }];
    let original = Animation { groups, keyframes, ..Animation::default() }.to_bytes().unwrap();
    let (bytes, said) = logged(|log| animation::transcode(&original, log));
    (Animation::read(&bytes).unwrap().keyframes.remove(0), said)
}

#[test]
fn a_keyframe_gets_the_second_games_units() {
    let limbs = [pose(0, [256, -1, 1024]), pose(1, [256, -1, 1024]), pose(2, [5, 5, 5])];
    let (keyframe, said) = carried(7, [&[pose(1, [9, -64, 9])], &limbs[..]].concat());
    let poses =
        vec![pose(3, [0, 3840, 0]), pose(0, [1024, 4092, 0]), limbs[1].clone(), pose(0, [0; 3])];
    assert_eq!(keyframe, Keyframe { duration: 140, step: [1, -2, 3], poses });
    assert_eq!(said, [""; 0]);
}

#[test]
fn a_keyframe_that_the_second_game_plays_differently_is_listed() {
    let (keyframe, said) = carried(4000, vec![pose(0, [0, 600, 0])]);
    assert_eq!((keyframe.duration, keyframe.poses[0].kind, said.len()), (u16::MAX, 1, 3));
}

#[test]
fn entities_keep_their_numbers_and_their_actions_keep_their_moments() {
    let body = [1, 0, 4, 7, 0, 0];
    let (hit, repeat) = ([5, 3, 10], [10, 1, 9, 0, 2, 0]);
    let (throw, homing) = ([8, 2, 0, 0, 1, 64, 0, 0, 3, 50, 0, 5, 1], [11, 2, 0, 0, 1, 4, 9, 0, 1]);
    let actions = [&hit[..], &repeat, &throw, &homing].concat();
    let bytes = [&body[..], &[3, 28, 4 + actions.len() as u8, 6, 0, 4], &actions, &[255]].concat();
    let (made, said) = logged(|log| entity::transcode(&bytes, None, log));
    assert_eq!(said, ["in: LBA2 has its own use for animation 28"]);

    let table = EntityTable::read(&entity::table(vec![None, Some(made)]).unwrap()).unwrap();
    assert_eq!(table.get(13), Some(&Entity::default()), "the game reads 14 as it starts");
    let made = table.get(1).unwrap();
    assert_eq!(made.bodies().next(), Entity::read(Game::Lba1, &bytes).bodies().next());
    let actions = &made.animations().next().unwrap().actions;
    let values = |at: usize| Vec::from_iter(actions[at].operands.iter().map(|it| it.value));
    assert_eq!((actions[0].effect, values(0)), (Effect::Hit, vec![2, 10]));
    assert_eq!(values(1), [1, 9, 2, 0, 127, 4096]);
    assert_eq!(values(2), [2, 0, 1, 256, 3072, 50, 5, 1]);
    assert_eq!(actions[3].get("actor"), Some(5));
}
