//! The hashes here are of what Adeline's own assembly drew from the same cases.

mod cases;

use sha2::{Digest, Sha256};
use vestige_asset::text::hex;
use vestige_formats::adeline::body::lba1::{Body, Sphere};

use self::cases::Dice;
use super::*;
use crate::{Canvas, Rect, Surface};

/// Not blank, since glass shows it.
fn backdrop() -> Canvas {
    let mut canvas = Canvas::original();
    (0..).zip(canvas.pixels_mut()).for_each(|(index, pixel)| *pixel = (index / 7) as u8);
    canvas
}

/// Hashes some pictures, and checks that bands give each of them too.
fn hash_of<D: Fn(&mut Surface)>(
    pictures: u64,
    mut make: impl FnMut(&mut Dice, Rect) -> D,
) -> String {
    let (mut hash, mut dice, backdrop) = (Sha256::new(), Dice(1994), backdrop());
    for _ in 0..pictures {
        let window = dice.window();
        let draw = make(&mut dice, window);
        let (mut whole, mut banded) = (backdrop.clone(), backdrop.clone());
        draw(&mut whole.surface().clipped(window));
        banded.bands(7).iter_mut().for_each(|band| draw(&mut band.clipped(window)));
        assert!(whole == banded, "bands differ from one surface");
        hash.update(whole.pixels());
    }
    hex(&hash.finalize()[..8])
}

fn hash_of_shapes(detail: Detail, make: impl Fn(&mut Dice, Rect) -> Shape) -> String {
    hash_of(8, |dice, window| {
        let mut shapes: Vec<Shape> = (0..60).map(|_| make(dice, window)).collect();
        // So that few are hidden.
        shapes.sort_by_key(|shape| -shape.bounds().height());
        move |surface| shapes.iter().for_each(|shape| Painter::new(detail).draw(surface, shape))
    })
}

#[test]
fn every_filler_draws_what_the_original_does() {
    let hash = |filler| hash_of_shapes(Detail::High, |dice, window| dice.polygon(window, filler));
    let expected = [
        "ab0aa5ca10333d2a",
        "4cb67e6461dfe929",
        "a3e9a459cbae2995",
        "23422fd6188fa11f",
        "f9614b1ef99a1604",
        "cebd5400e7d35f40",
        "91586cde1241dd0a",
        "dea916fd62c15195",
        "12bd0d80caba67d6",
    ];
    assert_eq!(Filler::ALL.map(hash), expected);
}

#[test]
fn lower_detail_swaps_fillers_as_the_original_does() {
    let hash = |detail, filler| hash_of_shapes(detail, |dice, window| dice.polygon(window, filler));
    assert_eq!(hash(Detail::Medium, Filler::Dithered), hash(Detail::High, Filler::Smooth));
    assert_eq!(hash(Detail::Low, Filler::Speckled), hash(Detail::High, Filler::Flat));
    assert_eq!(hash(Detail::Low, Filler::Dithered), "1337f7e4ac42d165");
}

#[test]
fn lines_and_discs_are_the_originals() {
    assert_eq!(hash_of_shapes(Detail::High, Dice::line), "6b2117da9fcbba7f");
    assert_eq!(hash_of_shapes(Detail::High, Dice::disc), "64697841d9c0e711");
}

#[test]
fn posed_and_lit_models_are_the_originals_in_both_projections() {
    let hash = |has_perspective| {
        hash_of(40, |dice, _| {
            let figure = dice.model(has_perspective).figure().unwrap();
            move |surface| figure.draw(surface, Detail::High)
        })
    };
    assert_eq!([false, true].map(hash), ["cd31c34dbc923f99", "715421581f5f6733"]);
}

#[test]
fn a_shape_of_any_size_covers_the_largest_picture() {
    let (mut canvas, [least, most]) = (Canvas::new(3840, 2160), [i16::MIN, i16::MAX]);
    let corners = [[least, least], [least, most], [most, most], [most, least]];
    let corners = corners.map(|at| Corner { at, shade: 9 }).to_vec();
    let paint = Paint { filler: Filler::Smooth, colour: 5 };
    let disc = Shape::Disc { centre: [most, least], radius: u16::MAX, paint };
    for (shape, colour) in [(Shape::Polygon { corners, paint }, 9), (disc, 5)] {
        Painter::default().draw(&mut canvas.surface(), &shape);
        assert!(canvas.pixels().iter().all(|&pixel| pixel == colour));
    }
}

#[test]
fn a_damaged_body_is_refused_or_drawn_inside_the_clip_box() {
    let (mut dice, window, mut refused) = (Dice(7), Rect::new(300, 220, 340, 260), 0);
    let mut canvas = Canvas::original();
    for round in 0..600 {
        let mut model = dice.model(round % 2 == 0);
        let mut bytes = model.body.to_bytes().unwrap();
        for _ in 0..4 {
            let place = dice.roll(0, bytes.len() as i32 - 1) as usize;
            bytes[place] = dice.roll(0, 255) as u8;
        }
        let Ok(body) = Body::read(&bytes) else { continue };
        model.body = body;
        match model.figure() {
            Ok(figure) => figure.draw(&mut canvas.surface().clipped(window), Detail::High),
            Err(_) => refused += 1,
        }
        let _ = portrait(&model.body, &Pose::rest(&model.body), 16);
    }
    assert!(refused > 10 && canvas != Canvas::original());
    canvas.surface().fill(window, 0);
    assert!(canvas == Canvas::original());
}

#[test]
fn a_portrait_fills_its_picture_whatever_the_size_of_the_body() {
    for radius in [20, 3000] {
        // Colour 0 is opaque too.
        let spheres = vec![Sphere { radius, ..Sphere::default() }];
        let body = Body { points: vec![[900, -400, 70]], spheres, ..Body::default() };
        let opaque = portrait(&body, &Pose::default(), 100).unwrap().opaque.unwrap();
        let middle_row = &opaque[5000..5100];
        assert!(!middle_row[2] && !middle_row[98] && middle_row[6..95].iter().all(|&is| is));
    }
    let nothing = portrait(&Body::default(), &Pose::default(), 4).unwrap();
    assert!(!nothing.opaque.unwrap().contains(&true));
}
