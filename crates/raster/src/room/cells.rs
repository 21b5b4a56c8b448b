//! What stands in each cell of a room.

use std::collections::BTreeSet;
use std::sync::Arc;

use vestige_formats::adeline::grid::{Cell, Columns, HEIGHT, SIDE};
use vestige_formats::adeline::library::{Cuboid, Library, Piece};

/// A cell's x, y and z. It may lie outside the room, where all is empty.
pub type Place = [i32; 3];

const EMPTY: Cell = Cell { block: 0, piece: 0 };

/// 64 by 25 by 64 cells, and the library that they refer to. Clones share the cells until one
/// of them changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Room {
    /// In drawing order: y changes fastest, then x, then z.
    cells: Arc<[Cell]>,
    without_fragments: Arc<[Cell]>,
    library: Arc<Library>,
}

#[inline]
fn index([x, y, z]: Place) -> Option<usize> {
    let (x, y, z) = (x as usize, y as usize, z as usize);
    (x < SIDE && y < HEIGHT && z < SIDE).then(|| (z * SIDE + x) * HEIGHT + y)
}

/// The room's places from `least` to `most`, both included, in drawing order.
pub(super) fn places(least: Place, most: Place) -> impl Iterator<Item = Place> {
    let along =
        move |axis: usize, size: usize| least[axis].max(0)..=most[axis].min(size as i32 - 1);
    let columns = along(2, SIDE).flat_map(move |z| along(0, SIDE).map(move |x| (x, z)));
    columns.flat_map(move |(x, z)| along(1, HEIGHT).map(move |y| [x, y, z]))
}

impl Room {
    /// A room with no fragment laid over it.
    pub fn new(grid: &Columns, library: impl Into<Arc<Library>>) -> Self {
        let mut room = Self::empty(library);
        room.lay_over(grid);
        Self { without_fragments: room.cells.clone(), ..room }
    }

    /// A room with nothing in it.
    pub fn empty(library: impl Into<Arc<Library>>) -> Self {
        let cells: Arc<[Cell]> = vec![EMPTY; SIDE * HEIGHT * SIDE].into();
        Self { without_fragments: cells.clone(), cells, library: library.into() }
    }

    /// Both its numbers are 0 if it is empty.
    #[inline]
    pub fn cell(&self, place: Place) -> Cell {
        index(place).map_or(EMPTY, |index| self.cells[index])
    }

    /// The cells at an x and a z, from the floor up. There are none beside the room.
    #[inline]
    pub fn column(&self, x: i32, z: i32) -> &[Cell] {
        index([x, 0, z]).map_or(&[], |floor| &self.cells[floor..][..HEIGHT])
    }

    /// `None` if no block stands there, or one that the library lacks.
    #[inline]
    pub fn piece(&self, place: Place) -> Option<Piece> {
        self.library.piece(self.cell(place))
    }

    /// The collision shape, seen or unseen: 0 is empty, 1 solid, and the rest are slopes.
    #[inline]
    pub fn shape(&self, place: Place) -> u8 {
        match self.cell(place) {
            Cell { block: 0, piece } => piece,
            cell => self.library.piece(cell).map_or(0, |piece| piece.shape),
        }
    }

    /// What the block there is to walk on. Both games ask its first piece, whichever is there.
    #[inline]
    pub fn ground(&self, place: Place) -> Option<u8> {
        self.library.piece(Cell { piece: 0, ..self.cell(place) }).map(|piece| piece.ground)
    }

    /// The numbers of the bricks that stand in the room now.
    pub fn bricks(&self) -> BTreeSet<u16> {
        let pieces = self.cells.iter().filter_map(|&cell| self.library.piece(cell));
        let mut bricks = BTreeSet::new();
        bricks.extend(pieces.map(|piece| piece.brick).filter(|&brick| brick != 0));
        bricks
    }

    /// Lays an LBA1 fragment over the room. Its gaps change nothing.
    pub fn lay_over(&mut self, fragment: &Columns) {
        self.set(fragment.cells().map(|(place, cell)| (place.map(|at| at as i32), cell)));
    }

    /// Takes every fragment off, which is LBA1's only way.
    pub fn restore(&mut self) {
        self.cells = self.without_fragments.clone();
    }

    /// Puts an LBA2 fragment in, empty cells and all. What would lie outside the room is left out.
    pub fn insert(&mut self, fragment: &Cuboid<Cell>, corner: Place) {
        let [width, height, _] = fragment.size().map(usize::from);
        self.set(fragment.cells().iter().enumerate().map(|(at, &cell)| {
            let within = [at / height % width, at % height, at / height / width];
            (std::array::from_fn(|axis| corner[axis].saturating_add(within[axis] as i32)), cell)
        }));
    }

    /// Takes fragments off from `least` to `most`, both included, as LBA2 does within a zone.
    pub fn restore_between(&mut self, least: Place, most: Place) {
        let cells = Arc::make_mut(&mut self.cells);
        for index in places(least, most).filter_map(index) {
            cells[index] = self.without_fragments[index];
        }
    }

    fn set(&mut self, changes: impl Iterator<Item = (Place, Cell)>) {
        let cells = Arc::make_mut(&mut self.cells);
        for (index, cell) in changes.filter_map(|(place, cell)| Some((index(place)?, cell))) {
            cells[index] = cell;
        }
    }
}
