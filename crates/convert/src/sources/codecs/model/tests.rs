mod bodies;
mod motions;
mod poses;

use std::sync::Arc;

use fastrand::Rng;
use vestige_asset::{Fields, Model, Palette};
use vestige_formats::adeline::animation::{Keyframe, Pose};
use vestige_formats::adeline::body::{NO_PARENT, lba1, lba2};

use super::*;
use crate::sources::testing::{Bench, Packed};

const GROUPS: u16 = 6;
/// The points of each.
const EACH: u16 = 5;

/// Sixteen ramps from dark to light, no two colours alike.
fn palette() -> Arc<Palette> {
    let colour = |index: usize| {
        let (ramp, shade) = (index / 16, index % 16);
        [ramp % 4 * 4 + 3, ramp / 4 * 4 + 3, 8].map(|share| (share * (shade + 1) + ramp / 2) as u8)
    };
    Arc::new(Palette(std::array::from_fn(colour)))
}

fn bench(game: Game, kind: &str) -> Bench {
    let format = match (game, kind) {
        (Lba1, "body") => "lba1-body",
        (Lba2, "body") => "lba2-body",
        (Lba1, _) => "lba1-anim",
        (Lba2, _) => "lba2-anim",
    };
    Bench { palette: Some(palette()), ..Bench::new(format, game) }
}

fn pack_model(bench: &Bench, model: &Model) -> Packed {
    bench.pack(vec![File::new(".glb", gltf::binary(model).unwrap())])
}

fn edited(files: &[File], edit: impl FnOnce(&mut Fields)) -> Vec<File> {
    let mut document = serde_json::from_slice(&files[0].bytes).unwrap();
    edit(&mut document);
    vec![File::new(".gltf", document.to_string())]
}

fn triple(random: &mut Rng, reach: i16) -> [i16; 3] {
    [0; 3].map(|_| random.i16(-reach..=reach))
}

/// A parent and a pivot, which need not be one of the parent's points.
fn hinge(random: &mut Rng, group: u16) -> (u16, u16) {
    if group == 0 { (NO_PARENT, 0) } else { (random.u16(..group), random.u16(..group * EACH)) }
}

fn some_points(random: &mut Rng, count: usize) -> Vec<u16> {
    let mut all: Vec<u16> = (0..GROUPS * EACH).collect();
    random.shuffle(&mut all);
    all[..count].to_vec()
}

/// One with every material, a line and a sphere.
fn body(game: Game, random: &mut Rng) -> Vec<u8> {
    if game == Lba1 { lba1_body(random).to_bytes() } else { lba2_body(random).to_bytes() }.unwrap()
}

fn lba1_body(random: &mut Rng) -> lba1::Body {
    let group = |index| {
        let (parent, pivot) = hinge(random, index);
        lba1::Group {
            first_point: index * EACH,
            points: EACH,
            pivot,
            parent,
            normals: 2,
            ..Default::default()
        }
    };
    let groups = (0..GROUPS).map(group).collect();
    let polygon = |material: u8| {
        let corners = random.usize(3..8);
        let normals = [0, 1, corners][usize::from(material >= 7) + usize::from(material >= 9)];
        let normals = (0..normals).map(|_| random.u16(..2 * GROUPS)).collect();
        lba1::Polygon {
            material,
            colour: random.u16(..),
            points: some_points(random, corners),
            normals,
        }
    };
    let polygons = (0..=10).rev().map(polygon).collect();
    let normal = |_| lba1::Normal { direction: triple(random, 40), range: random.u16(200..400) };
    lba1::Body {
        normals: (0..2 * GROUPS).map(normal).collect(),
        flags: lba1::JOINTED,
        bounds: [[-251, 250], [0, 1240], [-3, 400]],
        workspace: vec![0; 10],
        points: (0..GROUPS * EACH).map(|_| triple(random, 300)).collect(),
        groups,
        polygons,
        lines: vec![lba1::Line { material: 3, colour: 0x140, spare: 9, points: [2, 17] }],
        spheres: vec![lba1::Sphere { material: 0, colour: 77, spare: 1, radius: 91, point: 8 }],
        trailing: vec![0xa7],
    }
}

fn lba2_body(random: &mut Rng) -> lba2::Body {
    let group = |index| {
        let (parent, pivot) = hinge(random, index);
        lba2::Group { parent, pivot, points: EACH, face_normals: 0 }
    };
    let groups = (0..GROUPS).map(group).collect();
    let batch = |material: u16| {
        let (corners, is_mirror) = (random.usize(3..=4), material % 10 == 9);
        let mapping = match material {
            ..8 => lba2::Mapping::Plain,
            _ if is_mirror => lba2::Mapping::Reflected { texture: 0, scale: [3, 4] },
            _ => {
                let coordinates = (0..corners).map(|_| [random.u16(..), random.u16(..)]).collect();
                lba2::Mapping::Fixed { texture: material % 2, coordinates }
            }
        };
        let points = some_points(random, corners);
        let polygon = lba2::Polygon { points, colour: 0x1040, normal: material, mapping, spare: 0 };
        lba2::Batch {
            kind: material | u16::from(corners == 4) << 15 | u16::from(is_mirror) << 14,
            polygons: vec![polygon],
        }
    };
    let batches = (0..24).rev().map(batch).collect();
    let mut vectors = |reach| {
        (0..GROUPS * EACH)
            .map(|at| lba2::Vector { xyz: triple(random, reach), group: at / EACH })
            .collect()
    };
    lba2::Body {
        header: lba2::Header {
            flags: 0x110,
            size: 96,
            spare: 0,
            bounds: [[-251, 250], [0, 1240], [-3, 400]],
        },
        groups,
        points: vectors(300),
        normals: vectors(9000),
        batches,
        lines: vec![lba2::Line { material: 0, colour: 64, points: [2, 17] }],
        spheres: vec![lba2::Sphere { material: 1, colour: 77, point: 8, radius: 91 }],
        textures: vec![
            lba2::Texture { origin: [32, 64], mask: [31, 15] },
            lba2::Texture { origin: [0, 0], mask: [255, 255] },
        ],
        ..Default::default()
    }
}

/// Its angles are any numbers, group 2 slides, and the actor turns as it goes.
fn animation(random: &mut Rng) -> Animation {
    let keyframe = |_| {
        let pose = |group| match group {
            0 => Pose { kind: random.u16(..4), values: triple(random, 400) },
            2 => Pose { kind: 1, values: triple(random, 200) },
            _ => Pose { kind: 0, values: triple(random, 5000) },
        };
        let poses = (0..GROUPS).map(pose).collect();
        Keyframe { duration: random.u16(..5) * 37, step: triple(random, 500), poses }
    };
    let keyframes = (0..7).map(keyframe).collect();
    Animation {
        groups: GROUPS,
        loop_frame: random.u16(..7),
        spare: 5,
        keyframes,
        trailing: Vec::new(),
    }
}
