//! The hashes here are what lba2-classic-community gave for the same input, with its fillers made
//! to restore the rounding mode, and its unlit triangles in perspective to use their own texture.
//! The assembly of 1997 does both.

mod bodies;
mod islands;

use std::path::PathBuf;

use bodies::{Showing, page};
use islands::{Files, Outlook, Visitor};
use vestige_asset::{ErrorKind, Pixels, Source};
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::island::Island;
use vestige_formats::adeline::palette::Shaded;

use super::fill::{Bank, Lineage};
use super::*;
use crate::testing::{Dice, hash};
use crate::{Canvas, Rect};

/// The pixels, the depths and some numbers, as they are hashed.
fn record(canvas: &Canvas, numbers: impl IntoIterator<Item = i32>) -> Vec<u8> {
    let mut bytes = canvas.pixels().to_vec();
    bytes.extend(canvas.depths().iter().flat_map(|depth| depth.to_le_bytes()));
    bytes.extend(numbers.into_iter().flat_map(i32::to_le_bytes));
    bytes
}

fn shown(showing: &Showing, table: &[u8], texture: &[u8], bands: usize) -> Vec<u8> {
    let (canvas, area) = showing.draw(table, texture, bands);
    record(&canvas, area.map_or([0; 4], |area| [area.left, area.top, area.right, area.bottom]))
}

/// A view, and then shadows on it that are covered again.
fn visited(land: &Land, outlook: &Outlook, visitors: &[Visitor]) -> Vec<u8> {
    let view = outlook.view(Canvas::ORIGINAL);
    let (mut landscape, mut backdrop) = (land.survey(&view), Canvas::original());
    landscape.lineage = Lineage::Community;
    land.draw(&landscape, &mut backdrop);
    let (mut canvas, mut numbers) = (backdrop.clone(), Vec::new());
    for &Visitor { corners, darkness, foot, height, radius } in visitors {
        let shadow = Shadow::within(corners);
        let area = shadow.area().intersection(view.clip);
        let cover = Cover::new(&landscape.camera, landscape.fog, area, foot, height, radius);
        for mut band in canvas.bands(3) {
            shadow.draw(&mut band.clipped(view.clip), &land.filler(), darkness);
            cover.draw(&mut band, &backdrop);
        }
        numbers.push(cover.is_hidden(&backdrop).into());
    }
    record(&canvas, numbers)
}

fn visit(dice: &mut Dice) -> (Outlook, Vec<Visitor>) {
    let outlook = Outlook::new(dice);
    let visitors = (0..12).map(|_| Visitor::new(dice, outlook.target)).collect();
    (outlook, visitors)
}

const SHOWINGS: [(Option<Bank>, &str); 6] = [
    (None, "15173271c959f91e"),
    (Some(Bank::Plain), "b4d313a50dc2e57a"),
    (Some(Bank::Fog), "5aa5d7127fd8e928"),
    (Some(Bank::Depth), "f9403180fdcda3db"),
    (Some(Bank::FogDepth), "c7a0674c4daff7ed"),
    (Some(Bank::FogDepthTest), "71ee8a824e9f1f2a"),
];

#[test]
fn posed_models_are_the_originals_in_one_band_or_several() {
    for (bank, expected) in SHOWINGS {
        let mut dice = Dice(1997);
        let (table, texture) = (page(&mut dice), page(&mut dice));
        let draw = |at: usize| shown(&Showing::new(&mut dice, bank), &table, &texture, 1 + at % 4);
        assert_eq!(hash(&(0..60).map(draw).collect::<Vec<_>>().concat()), expected, "{bank:?}");
    }
}

#[test]
fn views_of_islands_with_shadows_and_covers_are_the_originals() {
    let mut dice = Dice(1997);
    let land = Files::new(&mut dice).land();
    let visits = (0..24).map(|_| visit(&mut dice));
    let records: Vec<_> =
        visits.map(|(outlook, guests)| visited(&land, &outlook, &guests)).collect();
    assert_eq!(hash(&records.concat()), "e3750775812862d0");
}

/// Every offset here falls exactly between two pixels.
fn ties() -> impl Iterator<Item = Vector> {
    (1..400).flat_map(|step| (-20..20).map(move |at| [step * (2 * at + 1), step, -1200 * step]))
}

#[test]
fn a_point_between_two_pixels_falls_where_80_bits_put_it() {
    let projection = Projection::Perspective { centre: [0; 2], near: 1, focal: [600; 2] };
    let pixels = ties().flat_map(|point| projection.pixel(point).unwrap());
    assert_eq!(hash(&pixels.flat_map(i32::to_le_bytes).collect::<Vec<_>>()), "1f736c8116e0bed0");
}

#[test]
fn a_large_picture_is_the_same_on_every_core_as_on_one() {
    let mut dice = Dice(4);
    let land = Files::new(&mut dice).land();
    let mut canvas = Canvas::new(3840, 2160);
    let landscape = land.survey(&Outlook::new(&mut dice).view(canvas.bounds()));
    let mut on_cores = |count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        pool.install(|| land.draw(&landscape, &mut canvas));
        canvas.clone()
    };
    let alone = on_cores(1);
    assert!(alone.depths().iter().filter(|&&depth| depth != u16::MAX).count() > 3840 * 1000);
    assert!(alone == on_cores(7));
}

#[test]
fn a_new_phase_changes_only_moving_ground_and_comes_round_again() {
    let land = Files::new(&mut Dice(1)).land();
    let outlook = Outlook { square: [1, 1], target: [16_000; 3], ..Outlook::new(&mut Dice(2)) };
    let outlook = Outlook { angles: [Angle::QUARTER; 3], distance: 3000, ..outlook };
    let mut landscape = land.survey(&outlook.view(Canvas::ORIGINAL));
    assert!(landscape.has_moving_ground());
    let mut still = Canvas::original();
    land.draw(&landscape, &mut still);
    let [first, second, again] = [1, 2, 25].map(|phase| {
        let mut canvas = still.clone();
        land.set_phase(&mut landscape, phase);
        land.draw_moving(&landscape, &mut canvas.surface());
        canvas
    });
    let changed = first.pixels().iter().zip(second.pixels()).filter(|(a, b)| a != b).count();
    assert!((1000..640 * 480 / 4).contains(&changed), "{changed}");
    assert!(first == again && first.depths() == still.depths());
}

#[test]
fn a_clear_line_of_sight_has_nothing_drawn_before_its_end() {
    let mut dice = Dice(11);
    let (land, mut canvas) = (Files::new(&mut dice).land(), Canvas::original());
    let mut counts = [0; 2];
    for _ in 0..6 {
        let outlook = Outlook { square: [1, 1], distance: 10_500, ..Outlook::new(&mut dice) };
        let view = View { clip: Canvas::ORIGINAL, ..outlook.view(Canvas::ORIGINAL) };
        let landscape = land.survey(&view);
        land.draw(&landscape, &mut canvas);
        for _ in 0..100 {
            let point = outlook.target.map(|part| part + dice.roll(-2000, 2000));
            let [x, y] = view.camera.pixel(point).unwrap();
            let area = Rect::new(x - 4, y - 4, x + 4, y + 4);
            let is_hidden = area.intersection(view.clip) == area
                && Cover::new(&view.camera, landscape.fog, area, point, 0, 300).is_hidden(&canvas);
            let ends = [point, view.camera.position()];
            let may_block = land.may_block(view.square, ends, view.variables);
            counts[usize::from(may_block)] += usize::from(is_hidden == may_block);
            // What is left is hidden by the black that hangs from ground that is too near.
            assert!(may_block || !is_hidden || canvas.depths()[y as usize * 640 + x as usize] == 0);
        }
    }
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_point_of_a_model_is_found_in_the_world_from_any_camera() {
    let mut dice = Dice(8);
    let body = bodies::body(&mut dice, 4, 500, &[]);
    let (model, at_rest) = (Model::new(&body).unwrap(), body.points_at_rest());
    let projection = Projection::outdoors(Canvas::ORIGINAL);
    let camera = Camera::new(projection, [900, 50, -70], bodies::angles(&mut dice, 2048));
    let angles = [Angle::ZERO, Angle::QUARTER, Angle::ZERO];
    let posed = model.posed(&camera, Placement { position: [5; 3], angles }, &Pose::default());
    for (point, &[x, y, z]) in at_rest.iter().enumerate() {
        let found = posed.offset_of(point).unwrap();
        assert!(found.iter().zip([z, y, -x]).all(|(a, b)| a.abs_diff(b) <= 3), "{found:?}");
    }
    assert_eq!(posed.offset_of(at_rest.len()), None);
}

#[test]
fn a_shadow_lies_under_its_box_and_follows_the_ground_only_so_far() {
    let camera = Camera::new(Projection::Isometric { centre: [0, -1] }, [0; 3], [Angle::ZERO; 3]);
    let ground = |x, _| if x > 0 { -5000 } else { 0 };
    let shadow = Shadow::cast(&camera, [0; 3], Angle::QUARTER, [[-256, -512], [256, 512]], ground);
    assert_eq!(shadow, Some(Shadow::within([[-24, -12], [-12, 6], [24, 23], [12, -6]])));
}

#[test]
fn a_portrait_fills_its_square_and_leaves_the_corners_clear() {
    let mut body = bodies::body(&mut Dice(3), 3, 500, &[]);
    body.spheres.push(vestige_formats::adeline::body::lba2::Sphere {
        material: 0,
        colour: 0x0A,
        point: 0,
        radius: 6000,
    });
    let opaque = portrait(&body, 64, None, None).unwrap().opaque.unwrap();
    let width = opaque[32 * 64..][..64].iter().filter(|&&is_opaque| is_opaque).count();
    assert!((56..64).contains(&width) && !opaque[0], "{width}");
    assert!(!portrait(&Body::default(), 8, None, None).unwrap().opaque.unwrap().contains(&true));
}

#[test]
fn a_portrait_lights_an_actors_flat_textures() {
    let others = Vec::from_iter((0..24).filter(|&it| it != fill::Kind::TextureFlat as u16));
    let body = bodies::body(&mut Dice(3), 3, 500, &others);
    let body = Body { lines: Vec::new(), spheres: Vec::new(), ..body };
    let image = portrait(&body, 64, Some(&[0x4F; 1 << 16]), None).unwrap();
    let Pixels::Indexed { indices, .. } = &image.pixels else { panic!("it has no palette") };
    assert!(indices.iter().any(|pixel| (0x46..=0x4F).contains(pixel)), "all is at its darkest");
}

#[test]
fn the_view_from_above_has_each_cube_in_its_square() {
    let mut files = Files::new(&mut Dice(5));
    files.island.map.value[8][8] = 0;
    let image = overhead(&files.island, &[], None, Some(&files.palette)).unwrap().image;
    let Pixels::Indexed { indices, .. } = &image.pixels else { panic!("it has no palette") };
    assert_eq!((image.width, image.height), (3 * 512, 3 * 512));
    let row = |x: usize, y: usize| &indices[(y * 512 + 200) * image.width + x * 512..][..512];
    assert!(row(1, 0) == row(1, 2) && row(1, 0) != row(1, 1));
    assert!(row(2, 0).iter().all(|&pixel| pixel == row(0, 1)[0]), "open sea is one colour");
    let furnished = overhead(&files.island, &files.models(), None, Some(&files.palette)).unwrap();
    assert!(furnished.image != image);
}

#[test]
fn a_damaged_body_is_refused_or_drawn() {
    let mut dice = Dice(6);
    let (table, mut refused) = (page(&mut dice), 0);
    for _ in 0..400 {
        let bank = dice.pick(&SHOWINGS).0;
        let mut showing = Showing::new(&mut dice, bank);
        let mut bytes = showing.body.to_bytes().unwrap();
        for _ in 0..3 {
            let at = dice.roll(0, bytes.len() as i32 - 1) as usize;
            bytes[at] = dice.pick(&[0, 1, 0x7F, 0x80, 0xFF]);
        }
        if let Err(error) = Model::read(&bytes) {
            refused += usize::from(error.kind() == ErrorKind::Damaged);
            continue;
        }
        showing.body = Body::read(&bytes).unwrap();
        showing.draw(&table, &table[..100], 2);
        portrait(&showing.body, 16, None, None).unwrap();
    }
    assert!((50..350).contains(&refused), "{refused}");
}

#[test]
fn an_island_of_extreme_numbers_is_still_drawn() {
    let mut dice = Dice(7);
    let mut files = Files::new(&mut dice);
    files.island.map.value[8][8] = 0;
    for _ in 0..12 {
        let mut wild = || dice.pick(&[i32::MIN, -40_000, -1, 0, 1, 9000, 32_767, i32::MAX]);
        for cube in files.island.cubes.iter_mut().flatten() {
            let info = &mut cube.info.value;
            (info.sky_y, info.fog_start, info.fog_end) = (wild(), wild(), wild());
            info.animated_patches = [(); 4].map(|()| wild());
            cube.heights.value[30] = std::array::from_fn(|_| wild() as i16);
            cube.uvs.value.pop();
            for object in &mut cube.objects.value[..20] {
                (object.x, object.y, object.z, object.body) = (wild(), wild(), 0, wild() as u16);
            }
        }
        let (land, (outlook, visitors)) = (files.land(), visit(&mut dice));
        let view = outlook.view(Canvas::ORIGINAL);
        land.set_phase(&mut land.survey(&view), u32::MAX);
        land.may_block(view.square, [view.camera.position(), [i32::MIN; 3]], &[]);
        assert!(visited(&land, &outlook, &visitors).len() > 3 * 640 * 480);
    }
    assert_eq!(
        overhead(&files.island, &files.models(), Some(&[]), None).unwrap().image.width,
        1536
    );
}

#[test]
fn the_coast_of_the_corpus_game_is_the_originals() {
    let Some(corpus) = std::env::var_os("VESTIGE_CORPUS").map(PathBuf::from) else {
        return eprintln!("skipped: VESTIGE_CORPUS is not set");
    };
    let file = |name| Source::from(std::fs::read(corpus.join("lba2/game").join(name)).unwrap());
    let resources = Archive::read(&file("RESS.HQR")).unwrap();
    let resource = |index| resources.entry(index).unwrap().unwrap().all().unwrap().to_vec();
    let scenery = Archive::read(&file("DESERT.OBL")).unwrap();
    let model = |index| Model::read(&scenery.entry(index).unwrap()?.all().unwrap()).ok();
    let land = Land::new(
        Island::read(&file("DESERT.ILE")).unwrap(),
        (0..scenery.len()).map(model).collect(),
        Bitmap::texture(&resource(13)).unwrap(),
        Shaded::read(&resource(29)).unwrap(),
    );
    let (land, mut canvas) = (land.unwrap(), Canvas::original());
    let (square, cube) = land.island().placed().next().unwrap();
    let sun = [cube.info.value.light_alpha.into(), cube.info.value.light_beta, 0].map(Angle::new);
    let (target, angles) = ([10_240, 2560, 22_528], [110, 1450, 0].map(Angle::new));
    let outlook = Outlook { square, target, angles, distance: 14_000, sun, horizon: true, bars: 0 };
    land.draw(
        &land.survey(&View { variables: &[], ..outlook.view(Canvas::ORIGINAL) }),
        &mut canvas,
    );
    assert_eq!(hash(canvas.pixels()), "5d7a48f80f495109");
}
