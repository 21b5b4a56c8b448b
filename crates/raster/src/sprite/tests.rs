use sha2::{Digest, Sha256};
use vestige_formats::adeline::sprite::{RawSprite, Sprite as Coded};

use super::*;

/// A picture from rows of digits, in which a dot is a hole.
pub(crate) fn sketch(rows: &[&str]) -> Image {
    let letters = rows.concat().into_bytes();
    let indices = letters.iter().map(|letter| letter.saturating_sub(b'0')).collect();
    let opaque = letters.iter().map(|&letter| letter != b'.').collect();
    Image::indexed(rows[0].len(), rows.len(), indices, None).masked(opaque)
}

/// What `draw` leaves on a canvas of nines, which are shown as dots. Bands must give the same.
pub(crate) fn drawn(width: usize, height: usize, draw: impl Fn(&mut Surface)) -> Vec<String> {
    let mut canvas = Canvas::new(width, height);
    canvas.pixels_mut().fill(9);
    let mut banded = canvas.clone();
    draw(&mut canvas.surface());
    banded.bands(3).iter_mut().for_each(draw);
    assert_eq!(canvas, banded);
    let letter = |&index: &u8| if index == 9 { '.' } else { char::from(b'0' + index) };
    canvas.pixels().chunks(width).map(|row| row.iter().map(letter).collect()).collect()
}

fn ring(x: u8, y: u8) -> Coded {
    Coded::new(&sketch(&["123", "4.0", "678"]), x, y).unwrap()
}

#[test]
fn a_sprite_is_drawn_at_its_offset_which_lba2_reads_signed() {
    let unsigned = Sprite::new(&ring(255, 1));
    assert_eq!(drawn(4, 4, |on| unsigned.draw(on, -254, 0)), ["....", ".123", ".4.0", ".678"]);
    let signed = Sprite::signed(&ring(255, 1));
    assert_eq!(drawn(4, 4, |on| signed.draw(on, 1, -1)), ["123.", "4.0.", "678.", "...."]);
}

#[test]
fn index_zero_is_a_hole_once_the_clip_box_cuts_the_picture() {
    let sprite = Sprite::new(&ring(0, 0));
    assert_eq!(drawn(3, 3, |on| sprite.draw(on, -1, 0)), ["23.", "...", "78."]);
    assert_eq!(drawn(3, 3, |on| sprite.draw_shape(on, 0, 0, 0)), ["000", "0.0", "000"]);
    assert_eq!(drawn(3, 3, |on| sprite.draw_shape(on, 0, 1, 0)), ["...", "000", "0.0"]);
    assert_eq!(drawn(3, 3, |on| sprite.draw_shape(on, 1, 1, 5)), ["...", ".55", ".5."]);
}

#[test]
fn the_background_comes_back_through_a_shape() {
    let background = Canvas::from_image(&sketch(&["1234", "5678", "1234"])).unwrap();
    let sprite = Sprite::new(&ring(0, 0));
    assert_eq!(drawn(4, 3, |on| sprite.restore(on, 1, -1, &background)), [".2.4", ".678", "...."]);
    assert_eq!(drawn(5, 1, |on| sprite.restore(on, 0, 0, &background)), ["....."]);
}

#[test]
fn far_places_and_wild_scales_stay_in_bounds() {
    let sprite = Sprite::new(&ring(9, 9));
    let scalable = Scalable::new(&RawSprite::new(&sketch(&["12", "34"]), 200, 9).unwrap());
    for far in [i32::MIN, -70_000, 70_000, i32::MAX] {
        assert_eq!(drawn(2, 1, |on| sprite.draw(on, far, far)), [".."]);
        for scale in [i32::MIN, 0, 1, 1 << 16, i32::MAX] {
            let taken = scalable.draw(&mut Canvas::new(2, 2).surface(), far, 0, [Scale(scale); 2]);
            assert!(taken.is_empty(), "{far} at {scale}");
        }
    }
}

#[test]
fn a_scaled_sprite_grows_with_its_offset_and_can_be_seen_through() {
    let sprite = Scalable::new(&RawSprite::new(&sketch(&["12", ".4"]), 255, 0).unwrap());
    let twice = [Scale(2 << 16), Scale::ONE];
    assert_eq!(drawn(5, 2, |on| _ = sprite.draw(on, 3, 0, twice)), [".1122", "...44"]);
    let less = std::array::from_fn(|new| std::array::from_fn(|old| old.wrapping_sub(new) as u8));
    let blended = drawn(2, 2, |on| _ = sprite.draw_blended(on, 0, 0, [Scale::ONE; 2], &less));
    assert_eq!(blended, ["7.", "5."]);
}

/// The hash is of lba2-classic-community's screen after each of the same calls.
#[test]
fn scaled_sprites_are_cut_and_rounded_as_in_lba2() {
    let mut state = 1u32;
    let mut below = |count: i32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as i32 % count
    };
    let blend = std::array::from_fn(|new| std::array::from_fn(|old| (new ^ old) as u8));
    let (mut canvas, mut hash) = (Canvas::new(64, 48), Sha256::new());
    for round in 0..2000 {
        let [width, height] = [30; 2].map(|most| 1 + below(most) as usize);
        let [left, top] = [32; 2].map(|range| (below(range) - 16) as u8);
        let indices = (0..width * height).map(|_| below(8) as u8).collect();
        let image = Image::indexed(width, height, indices, None);
        let sprite = Scalable::new(&RawSprite::new(&image, left, top).unwrap());
        let mut surface = canvas.surface();
        surface.set_clip(Rect::new(below(20), below(20), 30 + below(34), 30 + below(18)));
        let (x, y) = (below(80) - 8, below(64) - 8);
        let scale = [200_000; 2].map(|range| Scale(4096 + below(range)));
        let scale = if round % 5 == 0 { [Scale::ONE; 2] } else { scale };
        match round % 2 {
            0 => sprite.draw(&mut surface, x, y, scale),
            _ => sprite.draw_blended(&mut surface, x, y, scale, &blend),
        };
        hash.update(canvas.pixels());
    }
    assert_eq!(format!("{:x}", hash.finalize())[..16], *"047de48a45f9fba6");
}
