use vestige_asset::{Error, ErrorKind, Image};
use vestige_formats::adeline::grid::{Cell, Columns};
use vestige_formats::adeline::library::{Block, Cuboid, Library, Piece};
use vestige_formats::adeline::sprite::{Brick, Sprite};

use super::*;
use crate::{Canvas, Rect};

const SOLID: Cell = Cell { block: 1, piece: 0 };
const SLOPE: Cell = Cell { block: 1, piece: 1 };
const MAZE: Cell = Cell { block: 2, piece: 0 };
const ACTOR: u8 = 99;

fn library() -> Library {
    let piece = |shape, ground, brick| Piece { shape, ground, brick };
    let step = Block::new([1, 2, 1], vec![piece(1, 0xF1, 1), piece(4, 0x22, 2)]).unwrap();
    let maze = Block::new([1, 1, 1], vec![piece(1, 0x70, 3)]).unwrap();
    Library { blocks: [step, maze].into_iter().collect(), has_end_offset: false }
}

/// Brick `n` fills its box with colour `n`.
fn brick_bytes(index: usize) -> vestige_asset::Result<Vec<u8>> {
    let image = Image::indexed(48, 38, vec![index as u8 + 1; 48 * 38], None);
    Brick::from(Sprite::new(&image, 0, 0)?).to_bytes()
}

fn bricks() -> Bricks {
    let bricks = Bricks::new(3);
    bricks.load(1..=3, brick_bytes).unwrap();
    bricks
}

fn grid(cells: &[(Place, Cell)]) -> Columns {
    let at = |place: Place| cells.iter().find(|(at, _)| *at == place).map(|&(_, cell)| cell);
    Columns::from_fn(|x, z| std::array::from_fn(|y| at([x as i32, y as i32, z as i32])))
}

fn room(cells: &[(Place, Cell)]) -> Room {
    Room::new(&grid(cells), library())
}

fn screen(room: &Room, camera: Place, bounds: Rect, style: Style) -> Canvas {
    let mut canvas = Canvas::new(bounds.width() as usize, bounds.height() as usize);
    let (view, bricks) = (View::new(room, camera, bounds, style), bricks());
    canvas.draw_in_bands(|surface| view.draw(surface, &bricks));
    canvas
}

fn extent(canvas: &Canvas, colour: u8) -> Rect {
    let places = (0..).zip(canvas.pixels()).filter(|&(_, &pixel)| pixel == colour);
    let width = canvas.width() as i32;
    places.map(|(at, _)| Rect::sized(at % width, at / width, 1, 1)).fold(Rect::EMPTY, Rect::union)
}

#[test]
fn a_cell_has_its_own_shape_and_its_blocks_ground() {
    let (unseen, lost) = (Cell { block: 0, piece: 3 }, Cell { block: 9, piece: 0 });
    let room = room(&[([1, 2, 3], SLOPE), ([63, 24, 63], unseen), ([0, 0, 0], lost)]);
    assert_eq!((room.shape([1, 2, 3]), room.ground([1, 2, 3])), (4, Some(0xF1)));
    assert_eq!((room.shape([63, 24, 63]), room.ground([63, 24, 63])), (3, None));
    for nothing in [[0, 0, 0], [65, 2, 2], [0, 27, 3], [1, -1, 3], [i32::MIN, 0, i32::MAX]] {
        assert_eq!((room.shape(nothing), room.ground(nothing)), (0, None));
    }
    assert_eq!(Vec::from_iter(room.bricks()), [2]);
}

#[test]
fn an_lba1_fragment_changes_only_what_it_holds() {
    let plain = room(&[([1, 0, 1], SOLID), ([2, 0, 1], SOLID)]);
    let mut room = plain.clone();
    room.lay_over(&grid(&[([2, 0, 1], Cell::default()), ([3, 0, 1], SLOPE)]));
    assert_eq!([1, 2, 3].map(|x| room.shape([x, 0, 1])), [1, 0, 4]);
    room.restore();
    assert_eq!(room, plain);
}

#[test]
fn an_lba2_fragment_replaces_a_box_and_comes_off_by_the_cell() {
    let mut room = room(&[([62, 4, 5], SOLID), ([63, 3, 5], SOLID)]);
    let mut cells = vec![Cell::default(); 12];
    (cells[0], cells[4], cells[9]) = (SLOPE, SOLID, MAZE);
    room.insert(&Cuboid::new([3, 2, 2], cells).unwrap(), [62, 3, 5]);
    let cells =
        |room: &Room| [[62, 3, 5], [62, 4, 5], [63, 4, 6], [0, 3, 6]].map(|at| room.cell(at).block);
    assert_eq!(cells(&room), [1, 0, 2, 0]);
    room.restore_between([-9, 4, 5], [99, 4, 5]);
    assert_eq!((cells(&room), room.shape([63, 3, 5])), ([1, 1, 2, 0], 0));
}

#[test]
fn a_brick_is_read_once_and_a_bad_one_costs_only_itself() {
    let (bricks, mut reads) = (Bricks::new(3), Vec::new());
    let outcome = bricks.load([1, 2, 3, 1, 4], |index| {
        reads.push(index);
        if index == 1 { Err(Error::damaged("torn")) } else { brick_bytes(index) }
    });
    assert!(outcome.unwrap_err().to_string().contains("brick 2"));
    assert_eq!(reads, [0, 1, 2]);
    assert_eq!([0, 1, 2, 3, 4].map(|n| bricks.get(n).is_some()), [false, true, false, true, false]);
}

#[test]
fn no_more_bricks_are_loaded_once_they_fill_the_memory_allowed() {
    let mut bricks = Bricks::new(3);
    *bricks.held.get_mut() = vestige_asset::limits::UNPACKED.most - 48 * 38 * 3 / 2;
    assert_eq!(bricks.load(1..=3, brick_bytes).unwrap_err().kind(), ErrorKind::OverLimit);
    assert_eq!([1, 2, 3].map(|number| bricks.get(number).is_some()), [true, true, false]);
}

#[test]
fn each_game_has_its_own_centre_and_lba2_a_hidden_brick() {
    let room = room(&[([5, 1, 5], SOLID), ([9, 2, 5], SLOPE)]);
    let first = screen(&room, [5, 1, 5], Canvas::ORIGINAL, Style::LBA1);
    assert_eq!(extent(&first, 1), Rect::sized(288, 215, 48, 38));
    assert_eq!(extent(&first, 2), Rect::sized(288 + 96, 215 + 48 - 15, 48, 38));
    let second = screen(&room, [5, 1, 5], Canvas::ORIGINAL, Style::lba2(1));
    assert_eq!(
        (extent(&second, 1), extent(&second, 2)),
        (Rect::sized(288, 226, 48, 38), Rect::EMPTY)
    );
}

#[test]
fn a_view_of_any_size_is_a_part_of_the_whole_picture() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut cell = |_| (random.u8(..40) == 0).then(|| [SOLID, SLOPE, MAZE][random.usize(..3)]);
    let mut room = Room::new(&Columns::from_fn(|_, _| std::array::from_fn(&mut cell)), library());
    // These two fix the picture's corner.
    room.lay_over(&grid(&[([0, 24, 0], SOLID), ([0, 0, 63], SOLID)]));
    let whole = Canvas::from_image(&picture(&room, &bricks(), Style::LBA1).unwrap().unwrap().image)
        .unwrap();
    for (width, height) in [(640, 480), (1001, 703), (3840, 2160), (1, 1)] {
        let bounds = Rect::sized(0, 0, width, height);
        let camera = [random.i32(0..64), random.i32(0..25), random.i32(0..64)];
        let (x, y) = view::project(camera);
        let mut expected = Canvas::new(width as usize, height as usize);
        let (x, y) = (width / 2 - 32 - x - 63 * 24, height / 2 - 25 - y - 24 * 15);
        expected.surface().copy(&whole, whole.bounds(), x, y);
        assert!(screen(&room, camera, bounds, Style::LBA1) == expected, "{width} by {height}");
    }
}

#[test]
fn a_room_with_nothing_to_draw_has_no_picture() {
    assert!(picture(&room(&[([1, 1, 1], SOLID)]), &bricks(), Style::lba2(0)).unwrap().is_none());
}

#[test]
fn a_room_full_of_huge_bricks_is_refused_before_it_is_drawn() {
    let room = Room::new(&Columns::from_fn(|_, _| [Some(SOLID); 25]), library());
    let (bricks, huge) = (Bricks::new(1), Image::indexed(255, 255, vec![1; 255 * 255], None));
    bricks.load([1], |_| Brick::from(Sprite::new(&huge, 0, 0)?).to_bytes()).unwrap();
    assert_eq!(picture(&room, &bricks, Style::LBA1).unwrap_err().kind(), ErrorKind::OverLimit);
}

#[test]
fn a_maze_is_seen_only_near_a_place() {
    let room = room(&[([5, 1, 5], MAZE), ([7, 1, 5], MAZE), ([4, 1, 6], SOLID)]);
    let style = Style { hides_maze: true, ..Style::lba2(9) };
    let mut canvas = screen(&room, [5, 1, 5], Canvas::ORIGINAL, style);
    assert_eq!(extent(&canvas, 3), Rect::EMPTY);
    let view = View::new(&room, [5, 1, 5], Canvas::ORIGINAL, style);
    let drawn = view.reveal(&mut canvas.surface(), &room, &bricks(), [4, 0, 5]);
    assert_eq!([drawn, extent(&canvas, 3)], [Rect::sized(288, 226, 48, 38); 2]);
}

/// Whether any brick of `room` is drawn again over an actor at 5, 1, 5 who fills the screen.
fn covers(room: &Room, rule: Cover) -> bool {
    let background = screen(room, [5, 1, 5], Canvas::ORIGINAL, Style::LBA1);
    let view = View::new(room, [5, 1, 5], Canvas::ORIGINAL, Style::LBA1);
    let mut canvas = Canvas::original();
    canvas.pixels_mut().fill(ACTOR);
    view.cover(&mut canvas.surface(), &background, &bricks(), [5, 1, 5], rule);
    canvas.pixels().iter().any(|&pixel| pixel != ACTOR)
}

#[test]
fn each_rule_has_its_own_idea_of_what_stands_before_an_actor() {
    for (place, cell, expected) in [
        ([6, 1, 5], SOLID, [true, true, true, true]),
        ([6, 0, 6], SOLID, [false, false, false, false]),
        ([5, 1, 5], SOLID, [false, true, true, true]),
        ([6, 1, 3], SOLID, [false, true, true, false]),
        ([8, 1, 4], SOLID, [true, true, true, false]),
        ([5, 2, 4], SOLID, [false, false, false, false]),
        ([5, 3, 4], SOLID, [false, false, true, false]),
        ([6, 1, 6], SLOPE, [true, true, true, false]),
        ([6, 2, 6], SLOPE, [true, true, true, true]),
    ] {
        let room = room(&[(place, cell)]);
        let rules = [Cover::Diagonal, Cover::Corner, Cover::Box { top: 2 }, Cover::Walls(&room)];
        assert_eq!(rules.map(|rule| covers(&room, rule)), expected, "{place:?}");
    }
}

#[test]
fn in_lba2_a_wall_that_runs_past_an_actor_covers_it_with_its_open_side() {
    let unseen = Cell { block: 0, piece: 1 };
    let wall = [([6, 1, 3], SOLID), ([6, 1, 4], unseen), ([5, 1, 3], unseen)];
    let (open, backed) = (room(&wall[..2]), room(&wall));
    assert!(covers(&open, Cover::Walls(&open)));
    assert!(!covers(&backed, Cover::Walls(&backed)));
}

#[test]
fn covering_copies_the_background_and_keeps_to_the_clip_box() {
    let room = room(&[([6, 1, 6], SOLID)]);
    let view = View::new(&room, [5, 1, 5], Canvas::ORIGINAL, Style::LBA1);
    let (mut background, mut canvas) = (Canvas::original(), Canvas::original());
    background.pixels_mut().fill(7);
    for mut band in canvas.bands(2) {
        band.set_clip(Rect::new(335, 0, 400, 250));
        view.cover(&mut band, &background, &bricks(), [5, 1, 5], Cover::Diagonal);
    }
    assert_eq!(extent(&canvas, 7), Rect::new(335, 239, 335, 250));
}
