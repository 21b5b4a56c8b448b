//! Bodies and islands become glTF, with what they need from the other files of their game.

use serde_json::{Value, json};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};
use vestige_formats::adeline::body::{NO_PARENT, lba1, lba2};
use vestige_formats::adeline::entity::{Entity, Link, Record};

use crate::pictures::{island, lba1_ball, lba2_ball, shaded};
use crate::support::{Scratch, archive};

fn gltf(scratch: &Scratch, path: &str) -> Value {
    serde_json::from_slice(&scratch.read(path)).unwrap()
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn animation(groups: u16, keyframes: usize) -> Vec<u8> {
    let keyframe =
        Keyframe { duration: 5, step: [0; 3], poses: vec![Pose::default(); groups.into()] };
    Animation { groups, keyframes: vec![keyframe; keyframes], ..Default::default() }
        .to_bytes()
        .unwrap()
}

#[test]
fn a_body_has_its_entitys_animations_and_those_that_do_not_fit_are_named() {
    let body = lba1::Body {
        flags: lba1::JOINTED,
        points: vec![[0, 0, 0], [800, 0, 0], [0, 1600, 0]],
        groups: vec![lba1::Group { points: 3, parent: NO_PARENT, ..Default::default() }],
        polygons: vec![lba1::Polygon { colour: 1, points: vec![0, 1, 2], ..Default::default() }],
        ..Default::default()
    };
    let link = |id, entry| Link { id, entry, ..Link::default() };
    let animations =
        [(5, 0), (6, 1), (7, 2), (8, 9)].map(|(id, entry)| Record::Animation(link(id, entry)));
    let records = [&[Record::Body(link(0, 0))], &animations[..]].concat();
    let scratch = Scratch::new();
    scratch
        .put(
            "game/FILE3D.HQR",
            archive(&[(3, Entity { records, ..Entity::default() }.to_bytes(Game::Lba1).unwrap())]),
        )
        .put("game/RESS.HQR", archive(&[(0, [0, 0, 0, 255, 0, 0].repeat(128))]))
        .put(
            "game/ANIM.HQR",
            archive(&[(0, animation(1, 2)), (1, animation(4, 2)), (2, animation(1, 0))]),
        )
        .put("game/BODY.HQR", archive(&[(0, body.to_bytes().unwrap())]));
    let notes =
        scratch.messages(&["export", "game/BODY.HQR/0", "--format", "gltf", "-o", "out"], 0);
    for misfit in
        ["6: made for 4 groups and not 1", "7: left out, for lack", "8: left out, as missing"]
    {
        assert!(notes.contains(&format!("entity 3 animation {misfit}")), "{notes}");
    }
    let model = gltf(&scratch, "out/0.gltf");
    assert_eq!(
        each(&model["animations"], "name"),
        json!(["entity 3 animation 5", "entity 3 animation 6"])
    );
    assert_eq!(model["accessors"][0]["max"], json!([1.0, 2.0, 0.0]));
    assert_eq!(
        model["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"],
        json!([1.0, 0.0, 0.0, 1.0])
    );
}

#[test]
fn a_cube_that_lies_in_two_squares_is_one_mesh_in_two_places() {
    let scratch = Scratch::new();
    scratch
        .put("game/LBA2.HQR", archive(&[(0, Vec::new())]))
        .put("game/RESS.HQR", archive(&[(13, vec![9; 1 << 16]), (29, shaded(1))]))
        .put("game/DESERT.ILE", island())
        .put("game/DESERT.OBL", archive(&[(0, lba2_ball())]))
        .ok(&["export", "game/DESERT.ILE", "--format", "gltf", "-o", "out"]);
    let model = gltf(&scratch, "out/0 layout.gltf");
    assert_eq!(each(&model["meshes"], "name"), json!(["body 0", "sea"]));
    assert_eq!(each(&model["nodes"], "mesh"), json!([null, 1, 0, null, 1, 0]));
    assert_eq!(model["nodes"][5]["translation"], json!([20.48f32, 3.75, 0.0]));
    assert_eq!(model["images"].as_array().unwrap().len(), 1);
}

#[test]
fn a_model_has_the_palette_of_its_picture() {
    let (scratch, black) = (Scratch::new(), vec![0; 768]);
    let holomap = [(0, black.clone()), (5, vec![255; 768]), (9, lba1_ball(0))];
    scratch
        .put("one/FILE3D.HQR", archive(&[(0, vec![255])]))
        .put("one/RESS.HQR", archive(&holomap))
        .put("two/RESS.HQR", archive(&[(0, black), (42, shaded(205))]))
        .put("two/ball.lm2", lba2_ball());
    for (path, name) in [("one/RESS.HQR/9", "9 holomap hero"), ("two/ball.lm2", "ball")] {
        scratch.ok(&["export", path, "--format", "gltf", "-o", "out"]);
        let material = &gltf(&scratch, &format!("out/{name}.gltf"))["materials"][0];
        let red = material["pbrMetallicRoughness"]["baseColorFactor"][0].as_f64().unwrap();
        assert!(red > 0.99, "{path}: {red}");
    }
}

#[test]
fn a_body_that_the_game_could_not_draw_is_damaged_and_is_said_to_be_once() {
    let mut second = lba2::Body::read(&lba2_ball()).unwrap();
    second.lines.push(lba2::Line { material: 0, colour: 1, points: [0, 7] });
    let scratch = Scratch::new();
    scratch.put("one.lm1", lba1_ball(7)).put("two.lm2", second.to_bytes().unwrap());
    for name in ["one.lm1", "two.lm2"] {
        for command in [&["export", "--format", "glb"][..], &["extract"]] {
            let said = scratch.messages(&[command, &[name, "-o", "out", "--force"]].concat(), 1);
            assert_eq!(said.matches("point 7").count(), 1, "{said}");
        }
    }
}

#[test]
fn what_has_nothing_to_show_leaves_no_empty_model() {
    let (scratch, whole) = (Scratch::new(), island());
    scratch
        .put("none.lm1", lba1::Body::default().to_bytes().unwrap())
        .put("cut.ile", &whole[..whole.len() - 20]);
    for (name, format) in [("none.lm1", "lba1-body"), ("cut.ile", "lba2-island")] {
        scratch.messages(&["export", name, "--as", format, "--format", "glb", "-o", "out"], 1);
        assert!(scratch.files("out").is_empty(), "{name}");
    }
    let said = scratch.messages(&["extract", "none.lm1", "--as", "lba1-body", "-o", "all"], 0);
    assert!(said.contains("there is no model: the body has nothing to be seen"), "{said}");
}
