use glam::{Quat, Vec3};
use vestige_asset::json;
use vestige_asset::model::{Key, Placement};

use super::*;

/// Group 1 swings about x, and the actor walks on and then leaves the ground.
fn swing(game: Game) -> Animation {
    let (unit, tick) = if game == Lba1 { (1, 20) } else { (4, 1) };
    let keyframe = |(angle, flags): (i16, u16)| Keyframe {
        duration: 240 / tick,
        step: [0, 0, 120],
        poses: [(flags, 0), (0, angle * unit), (0, 0)]
            .map(|(kind, x)| Pose { kind, values: [x, 0, 0] })
            .to_vec(),
    };
    let keyframes = [(100, 0), (10, 0), (150, if game == Lba2 { 2 } else { 0 }), (60, 0)]
        .map(keyframe)
        .to_vec();
    Animation { groups: 3, loop_frame: 1, keyframes, ..Animation::default() }
}

/// As Blender exports it: a key for each frame, no extras, and a longer name.
fn sampled(game: Game, animation: &Animation, rate: f32) -> Model {
    let mut model = keyframes::to_source(game, animation, None).unwrap();
    let clip = &mut model.clips[0];
    let frame = |frame: usize| {
        let seconds = frame as f32 / rate;
        let pair = clip.keys.windows(2).find(|pair| seconds <= pair[1].seconds + 1e-5)?;
        let share = (seconds - pair[0].seconds) / (pair[1].seconds - pair[0].seconds);
        let blend = |(a, b): (&Placement, &Placement)| Placement {
            rotation: Quat::from_array(a.rotation)
                .slerp(Quat::from_array(b.rotation), share)
                .into(),
            translation: Vec3::from(a.translation).lerp(b.translation.into(), share).into(),
        };
        Some(Key {
            seconds: seconds + 1.0 / rate,
            joints: pair[0].joints.iter().zip(&pair[1].joints).map(blend).collect(),
        })
    };
    (clip.keys, clip.extras) = ((0..).map_while(frame).collect(), None);
    clip.name += "_skeleton.001";
    model
}

#[test]
fn an_unedited_animation_comes_back_byte_for_byte() {
    let random = &mut Rng::with_seed(1);
    for game in [Lba1, Lba2].repeat(50) {
        let (bench, bytes) = (bench(game, "anim"), animation(random).to_bytes().unwrap());
        let packed = bench.pack(bench.unpack(&[&bytes]));
        assert_eq!((packed.bytes(), &packed.notes[..]), (&bytes[..], &[][..]));
    }
}

#[test]
fn turning_one_joint_in_one_key_changes_that_pose_alone() {
    let mut animation = animation(&mut Rng::with_seed(2));
    let mut model = keyframes::to_source(Lba2, &animation, None).unwrap();
    model.clips[0].keys[3].joints[4].rotation =
        figure::motion::rotation(Lba2, [100, 200, 300]).into();
    let packed = Animation::read(pack_model(&bench(Lba2, "anim"), &model).bytes()).unwrap();
    let angles = packed.keyframes[2].poses[4].values;
    assert!([[100, 200, 300], [2148, 2248, 1748]].contains(&angles), "{angles:?}");
    animation.keyframes[2].poses[4].values = angles;
    assert_eq!(packed, animation);
}

#[test]
fn frames_are_thinned_to_keyframes_with_their_loop_and_flags() {
    for game in [Lba1, Lba2] {
        let packed = pack_model(&bench(game, "anim"), &sampled(game, &swing(game), 50.0));
        assert_eq!(Animation::read(packed.bytes()).unwrap(), swing(game));
        assert_eq!(packed.notes, ["0.glb: its 49 keys became 4 keyframes"]);
    }
}

#[test]
fn frames_that_miss_the_keyframes_are_read_at_the_times_that_those_had() {
    let bench = Bench { originals: vec![swing(Lba2).to_bytes().ok()], ..bench(Lba2, "anim") };
    let mut model = sampled(Lba2, &swing(Lba2), 24.0);
    assert_eq!(Animation::read(pack_model(&bench, &model).bytes()).unwrap(), swing(Lba2));

    let (mut wanted, bent) = (swing(Lba2), figure::motion::rotation(Lba2, [0, 0, 90]));
    model.clips[0].keys.iter_mut().for_each(|key| key.joints[2].rotation = bent.into());
    wanted.keyframes.iter_mut().for_each(|keyframe| keyframe.poses[2].values[2] = 90);
    assert_eq!(Animation::read(pack_model(&bench, &model).bytes()).unwrap(), wanted);
}

/// A bone that is turned at rest, in an armature that is scaled, with a spline of 16-bit numbers.
#[test]
fn the_axes_that_an_editor_gives_its_bones_make_no_difference() {
    let rest = Quat::from_rotation_z(1.0);
    let keys = [rest, Quat::from_rotation_x(0.25 * std::f32::consts::PI) * rest];
    let values = keys.iter().flat_map(|key| [[0.0; 4], key.to_array(), [0.0; 4]]).flatten();
    let values = values.flat_map(|value| ((value * 32767.0).round() as i16).to_le_bytes());
    let buffer: Vec<u8> =
        [0f32, 0.5].into_iter().flat_map(f32::to_le_bytes).chain(values).collect();
    let document = json!({
        "asset": { "version": "2.0" },
        "nodes": [
            { "scale": [0.01, 0.01, 0.01], "children": [1] },
            { "name": "arm", "rotation": rest.to_array(), "translation": [0, 100, 0] },
        ],
        "animations": [{
            "channels": [{ "sampler": 0, "target": { "node": 1, "path": "rotation" } }],
            "samplers": [{ "input": 0, "output": 1, "interpolation": "CUBICSPLINE" }],
        }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2 },
            { "bufferView": 0, "byteOffset": 8, "componentType": 5122, "normalized": true, "type": "VEC4", "count": 6 },
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": buffer.len() }],
        "buffers": [{ "uri": format!("data:application/gltf-buffer;base64,{}", gltf::base64(&buffer)) }],
    });
    let packed = bench(Lba1, "anim").pack(vec![File::new(".gltf", format!("\u{feff}{document}"))]);
    let keyframes = Animation::read(packed.bytes()).unwrap().keyframes;
    let found: Vec<_> = keyframes.iter().map(|it| (it.duration, it.poses[1].values)).collect();
    assert_eq!(found, [(5, [0; 3]), (25, [128, 0, 0])]);
}

#[test]
fn there_must_be_one_animation_with_a_name_that_makes_sense() {
    let mut model = keyframes::to_source(Lba2, &swing(Lba2), None).unwrap();
    let mistake = |model: &Model| pack_model(&bench(Lba2, "anim"), model).mistakes.remove(0);
    model.clips[0].name = "walk loop=soon".to_owned();
    assert!(mistake(&model).contains("expected `loop=MS` or `airborne=MS-MS`"));
    model.clips.push(model.clips[0].clone());
    assert!(mistake(&model).contains("expected one animation, not 2"));
}
