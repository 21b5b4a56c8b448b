//! Each game's own renderer judges whether a body is the same.

use vestige_formats::adeline::animation::Pose;
use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED, Normal, Polygon, Sphere};
use vestige_formats::adeline::body::{NO_PARENT, lba2 as stored};
use vestige_raster::lba2::fill::{Bank, Filler, Fog};
use vestige_raster::{Canvas, lba1, lba2};

use super::{carried, logged, pose};
use crate::transcode::{Site, Transcoded, body, units};

const SIDES: usize = 7;

/// Three drums of seven sides, each on the rim of the last. Their walls are lit by the corner, in
/// two sets of normals, and their lids as a whole.
fn tower() -> Body {
    let mut body = Body { flags: JOINTED, workspace: vec![0; 10], ..Body::default() };
    for drum in 0..3_u16 {
        let (first, lit) = (body.points.len() as u16, body.normals.len() as u16);
        let around = |side: usize, length: f32| {
            let (x, z) = (side as f32 / SIDES as f32 * std::f32::consts::TAU).sin_cos();
            [x * length, z * length].map(|part| part as i16)
        };
        for y in [0, 900] {
            body.points.extend((0..SIDES).map(|side| around(side, 700.0)).map(|[x, z]| [x, y, z]));
        }
        for range in [256, 512] {
            let normal = |[x, z]: [i16; 2]| Normal { direction: [x, 0, z], range };
            body.normals.extend((0..SIDES).map(|side| normal(around(side, 64.0))));
        }
        body.normals.push(Normal { direction: [0, 64, 0], range: 256 });
        let sides = SIDES as u16;
        for side in 0..sides {
            let next = (side + 1) % sides;
            let points = [side, next, next + sides, side + sides].map(|it| first + it).into();
            let normals = [side, next, next, side].map(|it| lit + it + side % 2 * sides).into();
            body.polygons.push(Polygon { material: 9, colour: 32 + 16 * drum, points, normals });
        }
        let (points, normals) =
            ((first + sides..first + 2 * sides).collect(), vec![lit + 2 * sides]);
        body.polygons.push(Polygon { material: 7, colour: 128, points, normals });
        body.groups.push(Group {
            first_point: first,
            points: 2 * sides,
            pivot: first.saturating_sub(2),
            parent: drum.checked_sub(1).unwrap_or(NO_PARENT),
            normals: 2 * sides + 1,
            ..Group::default()
        });
    }
    body
}

fn transcoded(original: &Body) -> (stored::Body, Vec<String>) {
    let (bytes, said) = logged(|log| body::transcode(&original.to_bytes()?, log));
    (stored::Body::read(&bytes).unwrap(), said)
}

/// A pose and a heading for each game.
fn stance(
    random: &mut fastrand::Rng,
) -> ((lba1::Pose, lba1::Placement), (lba2::Pose, lba2::Placement)) {
    let mut limb = |kind| pose(kind, [(); 3].map(|()| random.i16(-100..100)));
    let groups: Vec<Pose> = vec![Pose::default(), limb(0), limb(1)];
    let (second, heading) = (lba2::Pose::at(&carried(1, groups.clone()).0), random.i32(0..1024));
    let old = [0, heading, 0].map(lba1::Angle::new);
    let new = [0, units::angle(heading).into(), 0].map(lba2::Angle::new);
    (
        (lba1::Pose { groups }, lba1::Placement { position: [0; 3], angles: old }),
        (second, lba2::Placement { position: [0; 3], angles: new }),
    )
}

fn second_camera() -> lba2::Camera {
    lba2::Camera::new(lba2::Projection::indoors(Canvas::ORIGINAL), [0; 3], Default::default())
}

#[test]
fn a_posed_body_stands_where_the_original_does() {
    let (original, mut random) = (tower(), fastrand::Rng::with_seed(1));
    let (model, camera) = (lba2::Model::new(&transcoded(&original).0).unwrap(), second_camera());
    for _ in 0..50 {
        let ((pose, placement), second) = stance(&mut random);
        let old = lba1::Skeleton::new(&original, &pose, placement.angles, lba1::Matrix::IDENTITY);
        let (old, posed) = (old.unwrap().points, model.posed(&camera, second.1, &second.0));
        let mut new = posed.points().to_vec();
        new.dedup();
        assert_eq!(new.len(), old.len());
        for (old, new) in old.iter().zip(new) {
            let gap = (0..3).map(|axis| old[axis].abs_diff(new[axis].into())).max();
            assert!(gap <= Some(5), "{old:?} is now {new:?}");
        }
    }
}

#[test]
fn a_body_is_lit_as_it_was() {
    let (original, mut random) = (tower(), fastrand::Rng::with_seed(2));
    let (model, camera) = (lba2::Model::new(&transcoded(&original).0).unwrap(), second_camera());
    let (mut drawn, mut alike) = (0, 0);
    for _ in 0..20 {
        let (((pose, placement), second), mut old) = (stance(&mut random), Canvas::original());
        let sun = [random.i16(700..1024), random.i16(0..256)];
        let eye = lba1::Camera::isometric([311, 240]);
        let light = eye.light([sun[0], sun[1], 0].map(lba1::Angle::from));
        let figure = lba1::Figure::new(&original, &pose, placement, &eye, light).unwrap();
        figure.draw(&mut old.surface(), lba1::Detail::High);

        let [pitch, heading] = units::light(sun[0], sun[1]).map(|it| lba2::Angle::new(it.into()));
        let (light, fog) = (lba2::Light::new(pitch, heading), Fog::new(0, 1));
        let stage = lba2::Stage { light, bank: Bank::Plain, fog, clip: Canvas::ORIGINAL };
        let (mut sketch, mut new) = (lba2::Sketch::default(), Canvas::original());
        model.posed(&camera, second.1, &second.0).sketch(&stage, &mut sketch);
        let pages = lba2::Pages { models: &[], ground: &[], sea_and_sky: &[] };
        sketch.draw(&mut new.surface(), Filler::new(&[]), pages);

        let pairs = || old.pixels().iter().zip(new.pixels()).filter(|(old, _)| **old != 0);
        drawn += pairs().count();
        alike += pairs().filter(|(old, new)| old.abs_diff(**new) <= 1).count();
    }
    // The rest are at edges, which the games round differently.
    assert!(drawn > 100_000 && alike * 100 > drawn * 90, "{alike} of {drawn}");
}

#[test]
fn faces_are_split_and_batched_and_lost_patterns_are_listed() {
    let mut original = tower();
    original.polygons[SIDES].material = 8;
    original.spheres.push(Sphere { material: 5, colour: 0x3040, radius: 9, ..Sphere::default() });
    let (made, said) = transcoded(&original);
    let batches = Vec::from_iter(made.batches.iter().map(|it| (it.kind, it.polygons.len())));
    assert_eq!(batches, [(1, 3), (0x8001, 6), (0x8004, 21)]);
    assert_eq!(Vec::from_iter(made.groups.iter().map(|it| it.parent)), [NO_PARENT, 0, 1]);
    assert_eq!((made.spheres[0].material, made.spheres[0].colour), (1, 0x40));
    assert_eq!(made.oddities(), [""; 0]);
    assert_eq!(said, ["in: LBA2 has no speckled material, so it is plain"]);
}

#[test]
fn a_face_with_a_missing_point_is_an_error() {
    let (mut original, mut report) = (tower(), Transcoded::default());
    original.polygons[0].points[0] = 500;
    let made = body::transcode(&original.to_bytes().unwrap(), &mut report.log(Site::default()));
    assert!(made.unwrap_err().message().contains("500"));
}
