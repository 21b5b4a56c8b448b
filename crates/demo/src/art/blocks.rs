//! The library that all rooms share, and its bricks.

use std::collections::HashMap;
use std::fmt::Write;

use glam::{Vec3, vec3};
use rayon::prelude::*;
use vestige_asset::Image;

use super::mesh::{Coat, Mesh, point, slab};
use super::palette::shifted;
use super::render::{Dot, Drawing, View, masked, whole};
use super::textures::Texture;
use super::{props, textures};

const CELL: Vec3 = vec3(512.0, 256.0, 512.0);
const BRICK: [i32; 2] = [48, 38];
/// Where in a brick the far corner of its cell's floor is.
const FAR_CORNER: [i32; 2] = [24, 15];

/// A count of cells along x, y and z.
pub(crate) type Cells = [i32; 3];

// Collision shapes.
const AIR: u8 = 0;
const SOLID: u8 = 1;
const RISING_AWAY: u8 = 4;

// How a footstep sounds.
const SOFT: u8 = 0;
const HARD: u8 = 1;
const HOLLOW: u8 = 2;

catalogue! {
    /// Fills whole cells. Each has a texture, the cells after which that repeats, and a sound.
    Ground: (Texture, i32, u8) {
        Sea => (textures::sea, 3, SOFT),
        Shallows => (textures::shallows, 3, SOFT),
        Grass => (textures::grass, 3, SOFT),
        Sand => (textures::sand, 2, SOFT),
        Rock => (textures::rock, 2, HARD),
        Cavern => (textures::cavern, 2, HARD),
        Cobbles => (textures::cobbles, 2, HARD),
        Masonry => (textures::masonry, 2, HARD),
        Planks => (textures::planks, 2, HOLLOW),
        Plaster => (textures::plaster, 1, HARD),
        Rug => (textures::rug, 1, SOFT),
    }
}

/// Which of a prop's cells are in the way.
#[derive(Clone, Copy)]
enum Bulk {
    All,
    Middle,
    Nothing,
    Slope,
}

catalogue! {
    /// Stands on the ground, in a box of cells.
    Prop: (fn() -> Mesh, Cells, Bulk) {
        Oak => (props::oak, [3, 10, 3], Bulk::Middle),
        Pine => (props::pine, [3, 11, 3], Bulk::Middle),
        Bush => (props::bush, [1, 2, 1], Bulk::All),
        Flowers => (props::flowers, [1, 1, 1], Bulk::Nothing),
        Boulder => (props::boulder, [1, 2, 1], Bulk::All),
        Barrel => (props::barrel, [1, 3, 1], Bulk::All),
        LampPost => (props::lamp_post, [1, 7, 1], Bulk::All),
        Signpost => (props::signpost, [1, 3, 1], Bulk::All),
        Bollard => (props::bollard, [1, 3, 1], Bulk::All),
        Steps => (props::steps, [1, 1, 1], Bulk::Slope),
        Boat => (props::boat, [3, 9, 5], Bulk::Nothing),
        Cottage => (props::cottage, [7, 6, 5], Bulk::All),
        Roof => (props::roof, [7, 5, 7], Bulk::Nothing),
        Tower => (props::tower, [5, 10, 5], Bulk::All),
        Lantern => (props::lantern, [5, 10, 5], Bulk::Nothing),
        GreatLamp => (props::great_lamp, [3, 9, 3], Bulk::All),
        RailAlongX => (|| props::rail(0.0), [1, 6, 1], Bulk::All),
        RailAlongZ => (|| props::rail(90.0), [1, 6, 1], Bulk::All),
        CaveMouth => (props::cave_mouth, [3, 6, 1], Bulk::All),
        Crystals => (props::crystals, [1, 4, 1], Bulk::All),
        Toadstools => (props::toadstools, [1, 1, 1], Bulk::Nothing),
        Bed => (props::bed, [2, 3, 3], Bulk::All),
        Table => (props::table, [2, 4, 2], Bulk::All),
        Hearth => (props::hearth, [3, 7, 1], Bulk::All),
        Shelves => (props::shelves, [2, 6, 1], Bulk::All),
        Chest => (props::chest, [2, 3, 1], Bulk::All),
        Casement => (props::casement, [1, 6, 1], Bulk::All),
    }
}

impl Ground {
    /// The block and the piece for a cell. In the lee of something taller, it is in shade.
    pub(crate) fn piece(self, [x, y, z]: Cells, is_in_lee: bool) -> (usize, i32) {
        let side = Self::ROWS[self as usize].1;
        (1 + 2 * self as usize + usize::from(is_in_lee), (x + y) % side + z % side * side)
    }
}

impl Prop {
    pub(crate) fn block(self) -> usize {
        1 + 2 * Ground::ROWS.len() + self as usize
    }

    pub(crate) fn size(self) -> Cells {
        Self::ROWS[self as usize].1
    }
}

type Brick = Vec<Option<u8>>;

#[derive(Clone, Default)]
struct Piece {
    shape: u8,
    brick: Option<Brick>,
}

struct Block {
    size: Cells,
    sound: u8,
    pieces: Vec<Piece>,
}

/// Every ground in sun and in shade, and then every prop.
pub(crate) struct Library(Vec<Block>);

impl Library {
    /// A block that is not wanted keeps its number, and is empty.
    pub(crate) fn new(is_wanted: impl Fn(usize) -> bool + Sync) -> Self {
        let grounds = 2 * Ground::ROWS.len();
        let block = |index: usize| match index.checked_sub(grounds) {
            _ if !is_wanted(index + 1) => {
                Block { size: [1; 3], sound: SOFT, pieces: vec![Piece::default()] }
            }
            None => ground(Ground::ROWS[index / 2], index % 2 == 1),
            Some(index) => prop(Prop::ROWS[index]),
        };
        Self((0..grounds + Prop::ROWS.len()).into_par_iter().map(block).collect())
    }

    /// The pieces of a prop that show or are in the way, each with its cell.
    pub(crate) fn pieces(&self, prop: Prop) -> impl Iterator<Item = (usize, Cells)> {
        let block = &self.0[prop.block() - 1];
        let counts = |piece: &Piece| piece.shape != AIR || piece.brick.is_some();
        cells(block.size).enumerate().filter(move |(index, _)| counts(&block.pieces[*index]))
    }

    /// Its text, and its bricks in their order. `code` gives the ground that has a sound.
    pub(crate) fn sources(&self, code: fn(u8) -> u8) -> (String, Vec<Image>) {
        let (mut text, mut numbers) = (String::new(), HashMap::new());
        for (Block { size: [x, y, z], sound, pieces }, number) in self.0.iter().zip(1..) {
            let sound = code(*sound);
            _ = writeln!(text, "block {number} size={x},{y},{z}");
            for (index, Piece { shape, brick }) in pieces.iter().enumerate() {
                let next = numbers.len() + 1;
                let brick = brick.as_ref().map_or(0, |brick| *numbers.entry(brick).or_insert(next));
                _ = writeln!(text, "  piece {index} shape={shape} ground={sound} brick={brick}");
            }
            text += "end\n";
        }
        let mut bricks = Vec::from_iter(numbers);
        bricks.sort_by_key(|(_, number)| *number);
        (text, bricks.iter().map(|(brick, _)| masked(BRICK[0] as usize, brick)).collect())
    }
}

/// In the order of a block's pieces.
fn cells([x, y, z]: Cells) -> impl Iterator<Item = Cells> {
    (0..x * y * z).map(move |n| [n / y % x, n % y, n / y / x])
}

impl Piece {
    fn draw(&mut self, cell: Cells, [x, y]: [i32; 2], colour: u8) {
        let [left, top] = whole(View::ROOM.pixel(point(cell) * CELL));
        let (x, y) = (x - left + FAR_CORNER[0], y - top + FAR_CORNER[1]);
        if (0..BRICK[0]).contains(&x) && (0..BRICK[1]).contains(&y) {
            let brick =
                self.brick.get_or_insert_with(|| vec![None; (BRICK[0] * BRICK[1]) as usize]);
            brick[(y * BRICK[0] + x) as usize] = Some(colour);
        }
    }
}

/// Any cell of it may be at an edge, so each is a whole cube.
fn ground((texture, side, sound): (Texture, i32, u8), is_in_lee: bool) -> Block {
    let piece = |cell: Cells| {
        let [left, _, far] = cell.map(|count| 512 * count);
        let cube = slab([left, 0, far], [left + 512, 256, far + 512], Coat::Textured(texture));
        let mut piece = Piece { shape: SOLID, brick: None };
        for (pixel, Dot { colour, at, .. }) in Drawing::of(&[cube], View::ROOM).dots() {
            let shade = if is_in_lee { (at.x - left as f32) / 150.0 - 3.4 } else { 0.0 };
            piece.draw(cell, pixel, shifted(colour, shade as i8));
        }
        piece
    };
    let size = [side, 1, side];
    Block { size, sound, pieces: cells(size).map(piece).collect() }
}

/// It is drawn whole, and each pixel goes to the cell of the point that it shows.
fn prop((mesh, size, bulk): (fn() -> Mesh, Cells, Bulk)) -> Block {
    let shape = |cell: Cells| match bulk {
        Bulk::All => SOLID,
        Bulk::Middle if (cell[0], cell[2]) == (size[0] / 2, size[2] / 2) => SOLID,
        Bulk::Middle | Bulk::Nothing => AIR,
        Bulk::Slope => RISING_AWAY,
    };
    let mut pieces: Vec<Piece> =
        cells(size).map(|cell| Piece { shape: shape(cell), brick: None }).collect();
    let mesh: Mesh =
        mesh().into_iter().map(|solid| solid.at(256 * size[0], 0, 256 * size[2])).collect();
    for (pixel, Dot { colour, at, .. }) in Drawing::of(&mesh, View::ROOM).outlined().dots() {
        let cell = ((at - 0.5) / CELL).clamp(Vec3::ZERO, point(size) - 1.0);
        let cell @ [x, y, z] = cell.to_array().map(|count| count as i32);
        pieces[((z * size[0] + x) * size[1] + y) as usize].draw(cell, pixel, colour);
    }
    Block { size, sound: HARD, pieces }
}
