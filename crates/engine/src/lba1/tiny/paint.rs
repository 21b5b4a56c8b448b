//! Something to draw in a tiny game.

use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED, Sphere};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::sprite::Bounds;
use vestige_formats::adeline::{Game, text};

use super::{Set, Tiny};
pub(crate) use crate::tiny::paint::{BODY, BRICK, SHADOW, SPRITE};
use crate::tiny::paint::{bank, brick, font, one_block, patch};

/// The body of every figure and item.
pub(crate) fn ball() -> Vec<u8> {
    let spheres = vec![Sphere { colour: BODY.into(), radius: 300, ..Sphere::default() }];
    let bounds = [[-200, 200], [0, 1200], [-200, 200]];
    let groups = vec![Group { points: 1, ..Group::default() }];
    Body { flags: JOINTED, groups, bounds, points: vec![[0, 600, 0]], spheres, ..Body::default() }
        .to_bytes()
        .unwrap()
}

/// Gives a tiny game something to draw. Each letter is 8 pixels square, and text 7 has five.
pub(crate) fn painted(set: Set) -> Tiny {
    let mut boxes = vec![Bounds::default(); 8];
    boxes[0] = Bounds { screen_offset: [-100, -90], x: [-1000, 1000], y: [0, 1500], z: [-50, 50] };
    let lines = vec![text::Line { style: 0, text: b"Hello".to_vec() }];
    let texts = text::Bank { lines, trailing: Vec::new() }.to_bytes(Game::Lba1).unwrap();

    let game = Tiny::new([set])
        .entry("LBA_BLL.HQR", 0, one_block(0))
        .entry("LBA_BRK.HQR", 0, brick())
        .entry("BODY.HQR", 0, ball())
        .entry("INVOBJ.HQR", 0, ball())
        .entry("RESS.HQR", 1, font())
        .entry("RESS.HQR", 3, Table { value: boxes, spare: Vec::new() }.to_bytes().unwrap())
        .entry("RESS.HQR", 4, bank(&[6, 12, 20].map(|width| patch(width, width / 2, SHADOW))))
        .entry("SPRITES.HQR", 0, bank(&[patch(200, 100, SPRITE)]));
    let game = (1..8)
        .fold(game, |game, number| game.entry("SPRITES.HQR", number, bank(&[patch(9, 9, SPRITE)])));
    [2, 6].into_iter().fold(game, |game, entry| {
        game.entry("TEXT.HQR", entry, text::write_ids(&[7])).entry(
            "TEXT.HQR",
            entry + 1,
            texts.clone(),
        )
    })
}
