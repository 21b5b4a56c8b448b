//! What a viewer makes of our glTF, against what the games' own maths make of the body.

use glam::{Mat4, Quat, Vec3};
use vestige_formats::adeline::figure::{Purpose, UNITS_A_METRE};
use vestige_raster::{Rect, lba1 as first, lba2 as second};

use super::*;

/// Reads a GLB file as the specification says, without our reader.
struct Viewer {
    document: Fields,
    buffer: Vec<u8>,
}

impl Viewer {
    fn new(file: &[u8]) -> Self {
        let end = 20 + u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
        Self {
            document: serde_json::from_slice(&file[20..end]).unwrap(),
            buffer: file[end + 8..].to_vec(),
        }
    }

    fn item(&self, list: &str, number: &Fields) -> &Fields {
        &self.document[list][number.as_u64().unwrap() as usize]
    }

    fn bytes(&self, accessor: &Fields) -> &[u8] {
        let view = self.item("bufferViews", &self.item("accessors", accessor)["bufferView"]);
        let [start, size] =
            ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        &self.buffer[start..][..size]
    }

    fn floats(&self, accessor: &Fields) -> Vec<f32> {
        self.bytes(accessor).as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn world(&self, node: usize, key: usize) -> Mat4 {
        let (nodes, animation) =
            (self.document["nodes"].as_array().unwrap(), &self.document["animations"][0]);
        let channel = |path: &str| {
            let is_it =
                |it: &&Fields| it["target"] == serde_json::json!({ "node": node, "path": path });
            let channel = animation["channels"].as_array().unwrap().iter().find(is_it)?;
            Some(
                self.floats(
                    &animation["samplers"][channel["sampler"].as_u64()? as usize]["output"],
                ),
            )
        };
        let rest = [0, 1, 2].map(|axis| nodes[node]["translation"][axis].as_f64().unwrap() as f32);
        let translation =
            channel("translation").map_or(rest.into(), |it| Vec3::from_slice(&it[3 * key..]));
        let own = Mat4::from_rotation_translation(
            Quat::from_slice(&channel("rotation").unwrap()[4 * key..]),
            translation,
        );
        let is_parent =
            |it: &Fields| it["children"].as_array().is_some_and(|all| all.contains(&node.into()));
        nodes.iter().position(is_parent).map_or(own, |parent| self.world(parent, key) * own)
    }

    /// Each numbered vertex at a key, in world units, from the first joint's place.
    fn points(&self, key: usize) -> Vec<(usize, Vec3)> {
        let binds = self.floats(&self.document["skins"][0]["inverseBindMatrices"]);
        let primitives = self.document["meshes"][0]["primitives"].as_array().unwrap();
        let mut points = Vec::new();
        for it in
            primitives.iter().map(|it| &it["attributes"]).filter(|it| it.get("_POINT").is_some())
        {
            for (at, number) in self.floats(&it["_POINT"]).into_iter().enumerate() {
                let joint = usize::from(self.bytes(&it["JOINTS_0"])[8 * at]);
                let skin = self.world(joint, key) * Mat4::from_cols_slice(&binds[16 * joint..]);
                let place = skin
                    .transform_point3(Vec3::from_slice(&self.floats(&it["POSITION"])[3 * at..]));
                points.push((
                    number as usize,
                    (place - self.world(0, key).w_axis.truncate()) * UNITS_A_METRE,
                ));
            }
        }
        points
    }
}

fn drawn_points(game: Game, body: &[u8], keyframe: &Keyframe, angles: [i32; 3]) -> Vec<[i32; 3]> {
    if game == Lba1 {
        let body = lba1::Body::read(body).unwrap();
        let (pose, angles) =
            (first::Pose::rest(&body).with(&keyframe.poses), angles.map(first::Angle::new));
        return first::Skeleton::new(&body, &pose, angles, first::Matrix::IDENTITY).unwrap().points;
    }
    let camera =
        second::Camera::new(second::Projection::outdoors(Rect::EMPTY), [0; 3], Default::default());
    let placement = second::Placement { position: [0; 3], angles: angles.map(second::Angle::new) };
    let model = second::Model::read(body).unwrap();
    let posed = model.posed(&camera, placement, &second::Pose::at(keyframe));
    posed.points().iter().map(|point| point.map(i32::from)).collect()
}

#[test]
fn a_viewer_puts_every_point_where_the_game_does() {
    let (random, palette) = (&mut Rng::with_seed(4), palette());
    for game in [Lba1, Lba2].repeat(10) {
        let (body, animation) = (body(game, random), animation(random));
        let figure = Figure::read(game, &body).unwrap();
        let mut model =
            figure.model(Look { palette: &palette, page: None }, Purpose::Editing).unwrap();
        model.clips.extend(figure.clip("walk", &animation));
        let (viewer, mut angles) = (Viewer::new(&gltf::binary(&model).unwrap()), [0; 3]);
        for (at, keyframe) in animation.keyframes.iter().enumerate() {
            let Pose { kind, values } = keyframe.poses[0];
            for axis in (0..3).filter(|&axis| if game == Lba1 { axis == 1 } else { kind & 1 != 0 })
            {
                angles[axis] += i32::from(values[axis]);
            }
            let (drawn, viewed) =
                (drawn_points(game, &body, keyframe, angles), viewer.points(at + 1));
            assert!(viewed.len() > 30);
            for (point, place) in viewed {
                // The games round at every joint, and LBA1 always downwards.
                let gap = place.distance(drawn[point].map(|it| it as f32).into());
                assert!(
                    gap < if game == Lba1 { 8.0 } else { 3.0 },
                    "{game:?}, point {point}: {gap}"
                );
            }
        }
    }
}

#[test]
fn the_actor_steps_the_way_that_it_faces() {
    let keyframe = |heading, step| Keyframe {
        duration: 10,
        step,
        poses: vec![Pose { kind: 1, values: [0, heading, 0] }],
    };
    let keyframes = vec![keyframe(256, [0; 3]), keyframe(0, [0, 80, 800])];
    let figure = Figure::read(Lba1, &body(Lba1, &mut Rng::with_seed(1))).unwrap();
    let clip = figure
        .clip("turn", &Animation { groups: 1, loop_frame: 1, keyframes, ..Default::default() })
        .unwrap();
    assert_eq!((&clip.name[..], clip.keys[2].seconds), ("turn loop=400", 0.4));
    assert_eq!(figure::units(clip.keys[2].joints[0].translation), [800, 80, 0]);
}
