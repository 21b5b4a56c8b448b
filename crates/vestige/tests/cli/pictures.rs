//! Rooms, models and islands become pictures, drawn with the other files of their game.

use std::collections::BTreeSet;

use vestige_asset::Palette;
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::body::{NO_PARENT, lba1, lba2};
use vestige_formats::adeline::grid::{BlockSet, Cell, Columns, Lba1Grid, Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::island::{Cube, Info, Island, Object};
use vestige_formats::adeline::library::{Block, Cuboid, Library, Piece};
use vestige_formats::adeline::palette::Shaded;
use vestige_formats::adeline::scene::{Actor, Scene, Zone};
use vestige_formats::adeline::{Game, background, scenario};

use crate::support::{Png, Scratch, archive};

const BLOCKS: [Cell; 2] = [Cell { block: 1, piece: 0 }, Cell { block: 2, piece: 0 }];

/// One pixel.
fn brick(colour: u8) -> Vec<u8> {
    vec![1, 1, 0, 0, 1, 0x40, colour]
}

/// A block for each of these bricks.
fn library(bricks: [u16; 2]) -> Vec<u8> {
    let block = |brick| Block::new([1; 3], vec![Piece { shape: 1, ground: 0, brick }]).unwrap();
    Library { blocks: bricks.into_iter().map(block).collect(), has_end_offset: false }
        .to_bytes()
        .unwrap()
}

/// Block 2 stands on block 1, so its pixel is 15 rows higher.
fn tower() -> Columns {
    let cell = |x, y: usize, z| BLOCKS.get(y).copied().filter(|_| (x, z) == (3, 4));
    Columns::from_fn(|x, z| std::array::from_fn(|y| cell(x, y, z)))
}

pub(crate) fn lba1_grid() -> Vec<u8> {
    Lba1Grid { columns: tower(), used_blocks: Some(BLOCKS.into_iter().collect()) }
        .to_bytes()
        .unwrap()
}

fn lba2_grid(library: u8, first_fragment: u8, used_blocks: BlockSet) -> Vec<u8> {
    Lba2Grid { library, first_fragment, used_blocks, columns: tower() }.to_bytes().unwrap()
}

/// Each index is a grey of twice its number.
fn palette() -> Vec<u8> {
    (0..=255u8).flat_map(|index| [index.wrapping_mul(2); 3]).collect()
}

/// The greys of a tower's bricks, from the top.
#[track_caller]
fn greys(scratch: &Scratch, path: &str) -> Vec<u8> {
    let picture = Png::read(&scratch.read(path));
    let drawn: Vec<u8> = picture.rgb.into_iter().step_by(3).filter(|&grey| grey != 0).collect();
    assert_eq!(picture.size, [1, if drawn.len() == 2 { 16 } else { 1 }]);
    drawn
}

/// Scene 1 has a zone that shows fragment 0. Nothing shows fragment 1.
fn lba1() -> Scratch {
    let zones = vec![Zone { code: 3, ..Zone::default() }];
    let scene = Scene { actors: vec![Actor::default()], zones, ..Scene::empty(Game::Lba1) };
    let scratch = Scratch::new();
    scratch
        .put("game/RESS.HQR", archive(&[(0, palette())]))
        .put("game/SCENE.HQR", archive(&[(1, scene.to_bytes().unwrap())]))
        .put("game/lba_gri.hqr", archive(&[0, 1, 120, 121].map(|index| (index, lba1_grid()))))
        .put("game/Lba_Bll.hqr", archive(&[(0, library([1, 2])), (1, library([3, 1]))]))
        .put("game/LBA_BRK.HQR", archive(&[(0, brick(10)), (1, brick(20)), (2, brick(30))]));
    scratch
}

#[test]
fn each_lba1_grid_is_drawn_with_its_own_library_and_a_fragment_with_its_scenes() {
    let scratch = lba1();
    let said = scratch.messages(&["extract", "game", "-o", "out"], 0);
    let rooms = ["000", "001", "120 fragment 0"]
        .map(|name| greys(&scratch, &format!("out/lba_gri.hqr/{name}.png")));
    assert_eq!(rooms, [[40, 20], [20, 60], [20, 60]]);
    assert!(said.contains("lba_gri.hqr/121: there is no picture: no room is known"), "{said}");
    let files = scratch.files("out");
    assert!(files.contains_key("lba_gri.hqr/000.json"));
    assert!(String::from_utf8_lossy(&files["index.html"]).contains(r#""lba_gri.hqr/000.png""#));
}

#[test]
fn a_missing_library_is_a_note_unless_the_picture_is_all_that_is_asked_for() {
    let scratch = lba1();
    scratch.remove("game/Lba_Bll.hqr");
    let said = scratch.messages(&["extract", "game/lba_gri.hqr", "-o", "out"], 0);
    assert!(said.contains("there is no picture: LBA_BLL.HQR is missing"), "{said}");
    assert_eq!(scratch.files("out").keys().filter(|name| name.ends_with(".json")).count(), 5);
    let said =
        scratch.messages(&["export", "game/lba_gri.hqr/0", "--format", "png", "-o", "one"], 1);
    assert!(said.contains("LBA_BLL.HQR is missing"), "{said}");
    assert!(scratch.files("one").is_empty());
}

#[test]
fn a_damaged_brick_costs_a_room_only_that_brick_and_is_not_met_by_verify() {
    let scratch = lba1();
    scratch.put("game/LBA_BRK.HQR", archive(&[(0, brick(10)), (1, vec![9; 3]), (2, brick(30))]));
    let said = scratch.messages(&["export", "game/lba_gri.hqr", "--format", "png", "-o", "out"], 1);
    assert!(said.contains("LBA_BRK.HQR") && said.contains("brick 2"), "{said}");
    assert_eq!(
        (greys(&scratch, "out/000.png"), greys(&scratch, "out/001.png")),
        (vec![20], vec![20, 60])
    );
    scratch.ok(&["verify", "game/lba_gri.hqr"]);
}

#[test]
fn a_damaged_block_costs_a_room_only_that_block() {
    let (scratch, whole) = (lba1(), library([1, 2]));
    scratch.put("game/Lba_Bll.hqr", archive(&[(0, whole[..whole.len() - 1].to_vec())]));
    let said =
        scratch.messages(&["export", "game/lba_gri.hqr/0", "--format", "png", "-o", "out"], 1);
    assert!(said.contains("Lba_Bll.hqr/0: damaged") && said.contains("block 1"), "{said}");
    assert_eq!(greys(&scratch, "out/0.png"), [20]);
}

#[test]
fn an_lba2_interior_names_its_library_and_hides_one_brick() {
    let header = background::Header {
        first_grid: 1,
        first_fragment: 4,
        first_library: 5,
        first_brick: 7,
        brick_count: 3,
        hidden_brick: 1,
        ..Default::default()
    };
    let fragment = Lba2Fragment::from(Cuboid::new([1, 2, 1], BLOCKS.into()).unwrap());
    let entries = [
        header.to_bytes().unwrap(),
        lba2_grid(0, 0, BLOCKS.into_iter().collect()),
        lba2_grid(1, 0, BLOCKS.into_iter().collect()),
        lba2_grid(0, 0, BlockSet::default()),
        fragment.to_bytes().unwrap(),
        library([1, 2]),
        library([3, 1]),
        brick(10),
        brick(20),
        brick(30),
    ];
    let scratch = Scratch::new();
    scratch
        .put("game/RESS.HQR", archive(&[(0, vec![1; 768]), (42, palette())]))
        .put("game/LBA_BKG.HQR", archive(&Vec::from_iter(entries.into_iter().enumerate())))
        .ok(&["export", "game/LBA_BKG.HQR", "--format", "png", "-o", "out"]);
    let names = ["1 grid 0", "2 grid 1", "4 fragment 0"];
    let rooms = names.map(|name| greys(&scratch, &format!("out/{name}.png")));
    assert_eq!(rooms, [&[20][..], &[20, 60], &[20, 60]]);
}

fn scenario(game: u8, grid: Vec<u8>) -> Vec<u8> {
    let contents = scenario::Contents { first_brick: 11, brick_count: 2, ..Default::default() };
    let header = scenario::Header { game, title: "Tower".into(), contents: Some(contents) };
    let header = header.to_bytes().unwrap();
    archive(&[
        (0, header),
        (2, library([2, 1])),
        (3, grid),
        (4, palette()),
        (11, brick(5)),
        (12, brick(6)),
    ])
}

#[test]
fn a_scenario_of_either_game_holds_all_that_its_picture_needs() {
    let scratch = Scratch::new();
    scratch
        .put("in/one.hqs", scenario(1, lba1_grid()))
        .put("in/two.hqs", scenario(2, lba2_grid(9, 0, BLOCKS.into_iter().collect())))
        .ok(&["extract", "in", "-o", "out"]);
    scratch.ok(&["export", "in/one.hqs", "--as", "lba1-room", "--format", "png", "-o", "out"]);
    for path in ["out/one.hqs/03 grid.png", "out/two.hqs/03 grid.png", "out/one.png"] {
        assert_eq!(greys(&scratch, path), [10, 12], "{path}");
    }
    let said = scratch.messages(&["info", "in/two.hqs", "--as", "lba1-room"], 1);
    assert!(said.contains("scenario of LBA2"), "{said}");
}

/// The greys that are drawn in a picture of this size.
#[track_caller]
fn tones(scratch: &Scratch, path: &str, size: [u32; 2]) -> Vec<u8> {
    let picture = Png::read(&scratch.read(path));
    assert_eq!(picture.size, size);
    let drawn = picture.indices.iter().zip(picture.rgb.chunks(3)).filter(|(index, _)| **index != 0);
    Vec::from_iter(drawn.map(|(_, colour)| colour[0]).collect::<BTreeSet<u8>>())
}

/// Colour 50, about the point `centre`. There is only point 0.
pub(crate) fn lba1_ball(centre: u16) -> Vec<u8> {
    let spheres =
        vec![lba1::Sphere { colour: 50, radius: 300, point: centre, ..Default::default() }];
    lba1::Body { points: vec![[0; 3]], spheres, ..Default::default() }.to_bytes().unwrap()
}

pub(crate) fn lba2_ball() -> Vec<u8> {
    let body = lba2::Body {
        groups: vec![lba2::Group { parent: NO_PARENT, points: 1, ..Default::default() }],
        points: vec![Default::default()],
        normals: vec![Default::default()],
        spheres: vec![lba2::Sphere { colour: 50, radius: 2000, ..Default::default() }],
        ..Default::default()
    };
    body.to_bytes().unwrap()
}

/// Each index is a grey of its number plus `more`, in any light.
pub(crate) fn shaded(more: u8) -> Vec<u8> {
    let colours = Palette(std::array::from_fn(|index| [(index as u8).wrapping_add(more); 3]));
    let same = [std::array::from_fn(|index| index as u8); 256];
    Shaded::new(Default::default(), &colours, &same, &same).to_bytes().unwrap()
}

#[test]
fn an_lba1_body_has_the_palette_of_its_place_and_a_bad_one_costs_only_itself() {
    let scratch = Scratch::new();
    scratch
        .put("game/FILE3D.HQR", archive(&[(0, vec![255])]))
        .put("game/RESS.HQR", archive(&[(0, palette()), (5, vec![77; 768]), (9, lba1_ball(0))]))
        .put("game/INVOBJ.HQR", archive(&[(0, lba1_ball(7)), (1, lba1_ball(0))]));
    let said = scratch.messages(&["export", "game", "--format", "png", "-o", "out"], 1);
    assert!(said.contains("INVOBJ.HQR/0: damaged"), "{said}");
    assert_eq!(scratch.files("out/INVOBJ.HQR").into_keys().collect::<Vec<_>>(), ["1.png"]);
    assert_eq!(tones(&scratch, "out/INVOBJ.HQR/1.png", [256; 2]), [100]);
    assert_eq!(tones(&scratch, "out/RESS.HQR/9 holomap hero.png", [256; 2]), [77]);
}

#[test]
fn a_loose_body_takes_the_users_palette_or_says_that_it_has_none() {
    let scratch = Scratch::new();
    scratch
        .put("a/b/c/one.lm1", lba1_ball(0))
        .put("a/b/c/two.lm2", lba2_ball())
        .put("my.pal", palette());
    let export = ["export", "a/b/c", "--format", "png", "-o"];
    let said = scratch.messages(&[&export[..], &["plain"]].concat(), 0);
    assert!(said.contains("one.lm1: no palette") && said.contains("two.lm2: no palette"), "{said}");
    let said = scratch.messages(&[&export[..], &["out", "--palette", "my.pal"]].concat(), 0);
    assert!(!said.contains("no palette"), "{said}");
    assert_eq!(
        ["out/one.png", "out/two.png"].map(|path| tones(&scratch, path, [256; 2])),
        [[100]; 2]
    );
}

/// Two squares of sea, side by side, with body 0 in the middle of each.
pub(crate) fn island() -> Vec<u8> {
    let cube = Cube {
        info: Info { sea_patches: !0, object_count: 1, ..Default::default() }.into(),
        objects: vec![Object { x: 16_384, y: 3000, z: 16_384, ..Default::default() }].into(),
        polygons: [[[Default::default(); 2]; 64]; 64].into(),
        uvs: Vec::new().into(),
        heights: [[0; 65]; 65].into(),
        light: [[0; 65]; 65].into(),
    };
    let (mut map, page) = ([[0; 16]; 16], || Bitmap::texture(&[0; 1 << 16]).unwrap());
    map[7][7..9].fill(1);
    let cubes = vec![Some(cube)];
    Island { map: map.into(), ground_texture: page(), object_texture: page(), cubes }
        .to_bytes()
        .unwrap()
}

#[test]
fn an_island_and_its_scenery_have_the_islands_palette_and_actors_that_of_interiors() {
    let scratch = Scratch::new();
    scratch
        .put("game/LBA2.HQR", archive(&[(0, Vec::new())]))
        .put("game/RESS.HQR", archive(&[(13, vec![9; 1 << 16]), (29, shaded(1)), (42, shaded(2))]))
        .put("game/OBJFIX.HQR", archive(&[(0, lba2_ball())]))
        .put("game/Desert.ile", island())
        .put("game/DESERT.OBL", archive(&[(0, lba2_ball())]))
        .ok(&["extract", "game", "-o", "out"]);
    assert_eq!(tones(&scratch, "out/OBJFIX.HQR/0.png", [256; 2]), [52]);
    assert_eq!(tones(&scratch, "out/DESERT.OBL/0.png", [256; 2]), [51]);
    assert_eq!(tones(&scratch, "out/Desert.ile/0 layout.png", [1024, 512]), [10, 51]);

    scratch.remove("game/DESERT.OBL");
    let whole =
        ["export", "game/Desert.ile", "--as", "lba2-island", "--format", "png", "-o", "bare"];
    assert!(scratch.messages(&whole, 0).contains("not found in an .OBL"));
    assert_eq!(tones(&scratch, "bare/Desert.png", [1024, 512]), [10]);
    assert_eq!(scratch.files("bare/Desert.pictures").len(), 4);
}

#[test]
fn a_recorded_frame_that_has_lost_its_signature_is_damaged_and_not_passed_over() {
    let scratch = Scratch::new();
    scratch.put("in/one.lba2polyrec", vec![7; 200]).put("in/two.lba2polyrec", Vec::<u8>::new());
    let said = scratch.messages(&["extract", "in", "-o", "out"], 1);
    assert_eq!(said.matches(".lba2polyrec: damaged").count(), 2, "{said}");
}
