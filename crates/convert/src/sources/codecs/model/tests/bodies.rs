use vestige_asset::json;
use vestige_asset::model::{Joint, Material, MeshBuilder, Part, Vertex, linear};
use vestige_formats::adeline::figure::Form;

use super::*;

/// A cube of `side` metres, with a face for each of `count` thin slabs beside it.
fn scratch(side: f32, count: usize) -> Model {
    let mut mesh = MeshBuilder::default();
    for (axis, far) in [0, 1, 2].into_iter().flat_map(|axis| [(axis, 0.0), (axis, 1.0)]) {
        let mut corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|[u, v]| {
            let mut position = [far * side, u * side, v * side];
            position.rotate_right(axis);
            Vertex { position, ..Vertex::default() }
        });
        if far == 0.0 {
            corners.reverse();
        }
        mesh.add(0, &corners);
    }
    for slab in 0..count {
        let corner = |[x, y]: [f32; 2]| Vertex {
            position: [x, y, -0.01 * (slab + 1) as f32],
            ..Vertex::default()
        };
        mesh.add(0, &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(corner));
    }
    let materials = vec![Material::new("Material", linear(palette().0[16 * 5 + 9]))];
    Model {
        parts: vec![Part::new("Cube", Some(0))],
        meshes: vec![mesh.finish("")],
        materials,
        ..Model::default()
    }
}

fn source(game: Game, body: &[u8]) -> Model {
    figure::to_source(game, body, Look { palette: &palette(), page: None }).unwrap()
}

/// As an editor gives it back: in another order, and without what is only ours.
fn through_an_editor(mut model: Model, random: &mut Rng) -> Model {
    model.parts[0].extras = None;
    random.shuffle(&mut model.meshes[0].surfaces);
    for surface in &mut model.meshes[0].surfaces {
        surface.vertices.iter_mut().for_each(|vertex| vertex.point = None);
        let triangles = surface.vertices.as_chunks_mut::<3>().0;
        triangles.iter_mut().for_each(|triangle| triangle.rotate_left(random.usize(..3)));
        random.shuffle(triangles);
    }
    model.materials.iter_mut().for_each(|material| material.name += ".001");
    model
}

#[test]
fn an_unedited_body_comes_back_byte_for_byte() {
    let random = &mut Rng::with_seed(1);
    for game in [Lba1, Lba2].repeat(20) {
        let (bench, body) = (bench(game, "body"), body(game, random));
        let packed = bench.pack(bench.unpack(&[&body]));
        assert_eq!((packed.bytes(), &packed.notes[..]), (&body[..], &[][..]));
    }
}

#[test]
fn moving_a_point_or_the_box_changes_nothing_else() {
    let mut body = lba1_body(&mut Rng::with_seed(2));
    let is_pivot = |point: &u16| body.groups.iter().any(|group| group.pivot == *point);
    let point = *body.polygons[0]
        .points
        .iter()
        .find(|it| !is_pivot(it) && ![2, 8, 17].contains(it))
        .unwrap();
    let mut model = source(Lba1, &body.to_bytes().unwrap());
    let vertices = model.meshes[0].surfaces.iter_mut().flat_map(|surface| &mut surface.vertices);
    vertices
        .filter(|vertex| vertex.point == Some(point))
        .for_each(|vertex| vertex.position[1] += 0.005);
    model.parts[1].scale[1] += 0.1;
    body.points[usize::from(point)][1] += 4;
    body.bounds[1] = [-80, 1320];
    assert_eq!(lba1::Body::read(pack_model(&bench(Lba1, "body"), &model).bytes()).unwrap(), body);
}

#[test]
fn after_an_editor_a_body_is_kept_if_it_is_the_same_and_made_anew_if_not() {
    let random = &mut Rng::with_seed(3);
    for game in [Lba1, Lba2].repeat(5) {
        let (mut bench, body) = (bench(game, "body"), body(game, random));
        let model = through_an_editor(source(game, &body), random);
        let packed = pack_model(&bench, &model);
        assert!(packed.notes.last().unwrap().contains("made anew"), "{packed:?}");
        let [before, after] =
            [&body[..], packed.bytes()].map(|bytes| Figure::read(game, bytes).unwrap());
        assert_eq!((after.joints(), after.bounds), (before.joints(), before.bounds));
        let drawn = |figure: &Figure| {
            let corners = figure
                .elements
                .iter()
                .flat_map(|it| it.corners.iter().map(move |corner| (it, corner)));
            let all = corners.map(|(it, corner)| {
                (
                    it.paint.form,
                    it.paint.material,
                    it.paint.colour,
                    it.radius,
                    figure.points[corner.point],
                )
            });
            all.collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(drawn(&after), drawn(&before));

        bench.originals = vec![Some(body.clone())];
        assert_eq!(pack_model(&bench, &model).bytes(), body);
    }
}

#[test]
fn a_cube_from_scratch_has_six_lit_faces_that_point_outwards() {
    for (game, flat) in [(Lba1, 7), (Lba2, 1)] {
        // Mirrored by its node, which must not turn it inside out.
        let mut model = scratch(1.0, 0);
        model.parts[0].scale = [-0.5, 0.5, 0.5];
        let packed = pack_model(&bench(game, "body"), &model);
        let cube = Figure::read(game, packed.bytes()).unwrap();
        assert_eq!(
            (cube.points.len(), cube.elements.len(), cube.bounds),
            (8, 6, [[-400, 0], [0, 400], [0, 400]])
        );
        for face in &cube.elements {
            let place = |corner: &figure::Corner| {
                glam::Vec3::from(figure::metres(cube.points[corner.point].position))
            };
            let square = figure::face_normal(face.corners.iter().map(place)).normalize();
            assert!(square.dot(place(&face.corners[0]) - glam::Vec3::new(-0.25, 0.25, 0.25)) > 0.0);
            assert!(square.dot(face.corners[0].normal) > 12.0);
            assert_eq!(
                (face.paint.form, face.paint.material, face.paint.colour),
                (Form::Face, flat, 80)
            );
        }
    }
}

#[test]
fn a_repainted_material_keeps_its_kind_and_a_renamed_one_its_name() {
    let mut model = scratch(1.0, 0);
    let paint = |model: &Model| {
        let packed = pack_model(&bench(Lba1, "body"), model);
        let paint = Figure::read(Lba1, packed.bytes()).unwrap().elements[0].paint;
        (
            paint.material,
            paint.colour,
            packed.notes.iter().any(|note| note.contains("palette lacks")),
        )
    };
    model.materials[0].name = "Face 10 colour 33".to_owned();
    assert_eq!(paint(&model), (10, 33, false));
    model.materials[0].name = "face 0 colour 33 #010203".to_owned();
    assert_eq!(paint(&model), (0, 89, false));
    model.meshes[0].surfaces[0]
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.colour = Some([0.0; 3]));
    assert_eq!(paint(&model), (0, 0, true));
}

#[test]
fn what_the_engine_cannot_hold_is_a_mistake() {
    let named = |name: &str| {
        let mut model = scratch(1.0, 0);
        model.materials[0].name = name.to_owned();
        model
    };
    let joint = |at: usize| Joint { name: format!("bone {at}"), parent: 0, position: [0.0; 3] };
    let cases = [
        (
            scratch(1.0, 170),
            "expected at most 500 points, which is all that LBA1 has room for, not 518",
        ),
        (scratch(50.0, 0), "expected no distance above 41.0 m, not 50.0 m"),
        (
            Model { joints: (0..30).map(joint).collect(), ..scratch(1.0, 0) },
            "expected at most 30 groups",
        ),
        (named("face 11 colour 1"), "expected a number from 0 to 10 after `face`"),
        (named("face 1 colour"), "material `face 1 colour`: expected `colour C`"),
        (named("face 8 tile 0 0 8 8"), "expected a tile only on a face of LBA2"),
        (Model::default(), "expected a mesh with at least one face"),
    ];
    for (model, message) in cases {
        let mistakes = pack_model(&bench(Lba1, "body"), &model).mistakes;
        assert!(
            mistakes[0].starts_with("0.glb: mistake: ") && mistakes[0].contains(message),
            "{mistakes:?}"
        );
    }
}

#[test]
fn a_buffer_may_lie_beside_the_file_and_extras_may_not_be_newer() {
    let (bench, body) = (bench(Lba2, "body"), body(Lba2, &mut Rng::with_seed(5)));
    let files = bench.unpack(&[&body]);
    let glb = gltf::binary(&source(Lba2, &body)).unwrap();
    let buffer = &glb[28 + u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize..];
    let mut apart =
        edited(&files, |document| document["buffers"][0]["uri"] = "0%20hero.bin".into());
    assert!(bench.pack(apart.clone()).mistakes[0].starts_with("0.bin: mistake: expected a file"));
    apart.push(File::new(".bin", buffer));
    assert_eq!(bench.pack(apart).bytes(), body);

    let newer = edited(&files, |document| document["nodes"][6]["extras"]["vestige"] = 2.into());
    assert!(bench.pack(newer).mistakes[0].contains("of version 2"));
    assert!(
        bench.pack(vec![File::new(".gltf", "{\n\n]")]).mistakes[0].starts_with("0.gltf:3: mistake")
    );
}

#[test]
fn no_wrong_value_in_a_file_is_fatal() {
    fn leaves(value: &Fields, path: String, all: &mut Vec<String>) {
        match value {
            Fields::Array(items) => items
                .iter()
                .enumerate()
                .take(3)
                .for_each(|(at, it)| leaves(it, format!("{path}/{at}"), all)),
            Fields::Object(items) => {
                items.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), all))
            }
            _ => {}
        }
        all.push(path);
    }
    let random = &mut Rng::with_seed(6);
    let wrong = [
        json!(null),
        json!(0),
        json!(1),
        json!(7),
        json!(-1),
        json!(3e38),
        json!(u64::MAX),
        json!("group 3"),
        json!([0]),
    ];
    for (game, kind) in [(Lba1, "body"), (Lba2, "body"), (Lba1, "anim"), (Lba2, "anim")] {
        let bytes =
            if kind == "body" { body(game, random) } else { animation(random).to_bytes().unwrap() };
        let (bench, mut paths, mut refused) = (bench(game, kind), Vec::new(), 0);
        let files = bench.unpack(&[&bytes]);
        leaves(&serde_json::from_slice(&files[0].bytes).unwrap(), String::new(), &mut paths);
        for path in paths.iter().flat_map(|path| [path; 2]) {
            let value = wrong[random.usize(..wrong.len())].clone();
            refused += bench
                .pack(edited(&files, |it| *it.pointer_mut(path).unwrap() = value))
                .mistakes
                .len();
        }
        assert!(refused > 20 && refused < 2 * paths.len(), "{refused}");
    }
}
