use std::sync::Arc;

use png::BitDepth;
use vestige_asset::{Image, Palette};
use vestige_formats::adeline::Game;

use super::*;
use crate::sources::context::Context;
use crate::sources::testing::Bench;

const RED: [u8; 3] = [200, 0, 0];
const GREY: [u8; 3] = [85; 3];

/// One row.
fn file(kind: ColorType, depth: BitDepth, width: u32, table: &[[u8; 3]], row: &[u8]) -> File {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if !table.is_empty() {
        encoder.set_palette(table.as_flattened());
    }
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    File::new(".png", bytes)
}

/// Red is both 1 and 9, and black is most of the rest.
fn palette() -> Palette {
    let mut palette = Palette::BLACK;
    (palette.0[1], palette.0[2], palette.0[9]) = (RED, GREY, RED);
    palette
}

fn matched(file: &File, known: Option<&[u8]>) -> (Vec<u8>, Vec<String>) {
    let bench = Bench { palette: Some(Arc::new(palette())), ..Bench::new("", Game::Lba1) };
    let context = Context::new(&bench, "", 0, &[]);
    let known = known.map(|pixels| Image::indexed(pixels.len(), 1, pixels.to_vec(), None));
    let indices = Picture::read(file).unwrap().indices(0..=255, &context, known.as_ref());
    (indices, context.into_remarks().notes)
}

#[test]
fn every_colour_type_and_depth_gives_the_same_indices() {
    use {BitDepth::*, ColorType::*};
    for (kind, depth, table, row) in [
        (Grayscale, Two, &[][..], &[0b0100_0100][..]),
        (Grayscale, Sixteen, &[], &[85, 85, 0, 0, 85, 85]),
        (GrayscaleAlpha, Eight, &[], &[85, 255, 77, 0, 85, 255]),
        (Rgb, Eight, &[], &[85, 85, 85, 0, 0, 0, 85, 85, 85]),
        (
            Rgba,
            Sixteen,
            &[],
            &[[85, 85, 85, 85, 85, 85, 255, 255], [0; 8], [85, 85, 85, 85, 85, 85, 255, 255]]
                .concat(),
        ),
        (Indexed, One, &[GREY, [0; 3]], &[0b0100_0000]),
        (Indexed, Four, &[RED, [0; 3], GREY], &[0x21, 0x20]),
    ] {
        let wanted = (vec![2, 0, 2], Vec::new());
        assert_eq!(matched(&file(kind, depth, 3, table, row), None), wanted, "{kind:?} {depth:?}");
    }
}

#[test]
fn a_colour_that_the_palette_has_twice_keeps_its_index() {
    let painted = file(ColorType::Rgb, BitDepth::Eight, 4, &[], [RED; 4].as_flattened());
    assert_eq!(matched(&painted, Some(&[9, 1, 9, 2])).0, [9, 1, 9, 9]);
    let shortened = file(ColorType::Indexed, BitDepth::Eight, 2, &[[0; 3], RED], &[1, 0]);
    assert_eq!(matched(&shortened, Some(&[9, 200])).0, [9, 200]);
    let whole = file(ColorType::Indexed, BitDepth::Eight, 2, &palette().0, &[1, 77]);
    assert_eq!(matched(&whole, Some(&[9, 200])).0, [1, 77]);
}

#[test]
fn a_change_of_colour_is_told() {
    let off = file(ColorType::Rgb, BitDepth::Eight, 2, &[], &[190, 9, 9, 85, 85, 85]);
    let (indices, notes) = matched(&off, None);
    assert_eq!(indices, [1, 2]);
    assert_eq!(
        notes,
        [": colours that the palette lacks were changed to the nearest, in 1 of its pixels"]
    );
}

#[test]
fn what_is_no_whole_png_is_a_mistake() {
    let past_the_palette = file(ColorType::Indexed, BitDepth::Eight, 1, &[RED], &[5]);
    let cut = File::new(".png", &past_the_palette.bytes[..40]);
    for file in [past_the_palette, cut, File::new(".png", *b"\xff\xd8\xff\xe0JFIF")] {
        assert!(
            Picture::read(&file).err().unwrap().message().starts_with("expected a PNG picture")
        );
    }
}

#[test]
fn a_picture_is_refused_by_its_size_before_it_is_unpacked() {
    let wide =
        |width| file(ColorType::Grayscale, BitDepth::Eight, width, &[], &vec![0; width as usize]);
    assert!(Picture::read(&wide(4096)).is_ok());
    assert!(Picture::read(&wide(4097)).err().unwrap().message().contains("not 4097 by 1"));
}
