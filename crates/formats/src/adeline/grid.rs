//! Grids, which say what block stands in each cell of a room, and the fragments that change them.

mod columns;
pub mod text;

pub use columns::{Cell, Column, Columns, HEIGHT, SIDE};
use vestige_asset::{Asset, Cursor, Document, Fields, Result, Source, json, limits};

use super::library::Cuboid;
use super::padded::Padded;

/// In `LBA_GRI.HQR`, the fragments follow a grid for each of this many scenes.
pub const LBA1_ROOMS: usize = 120;

/// A set of block numbers. The games load the bricks of these blocks only.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BlockSet(pub [u8; 32]);

impl BlockSet {
    /// Whether `block` is marked.
    pub fn contains(&self, block: u8) -> bool {
        self.0[usize::from(block / 8)] & (0x80 >> (block % 8)) != 0
    }

    /// Marks `block`.
    pub fn insert(&mut self, block: u8) {
        self.0[usize::from(block / 8)] |= 0x80 >> (block % 8);
    }

    /// The marked blocks, rising.
    pub fn iter(&self) -> impl Iterator<Item = u8> {
        (0..=255).filter(|&block| self.contains(block))
    }
}

/// The blocks that some cells use.
impl FromIterator<Cell> for BlockSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for Cell { block, .. } in cells.into_iter().filter(|cell| cell.block != 0) {
            set.insert(block);
        }
        set
    }
}

/// An LBA1 room, or a fragment to be laid over one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lba1Grid {
    /// The cells.
    pub columns: Columns,
    /// A room needs this, with its fragments' blocks marked too. A fragment may lack it.
    pub used_blocks: Option<BlockSet>,
}

impl Lba1Grid {
    /// Reads an entry of `LBA_GRI.HQR`.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut columns = Columns::read(bytes)?;
        let used_blocks = columns.take_trailer().map(BlockSet);
        Ok(Self { columns, used_blocks })
    }

    /// Fails if the columns are too varied for their 16-bit offsets.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = self.columns.to_bytes()?;
        bytes.extend(self.used_blocks.iter().flat_map(|set| set.0));
        Ok(bytes)
    }
}

/// An LBA2 interior.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lba2Grid {
    /// Counted from the archive's first library.
    pub library: u8,
    /// Its own first fragment, counted from the archive's first.
    pub first_fragment: u8,
    /// Its fragments' blocks are marked too.
    pub used_blocks: BlockSet,
    /// The cells.
    pub columns: Columns,
}

impl Lba2Grid {
    /// Reads one of the grids of `LBA_BKG.HQR`.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        let ([library, first_fragment], used_blocks) = (cursor.array()?, BlockSet(cursor.array()?));
        let columns = Columns::read(cursor.rest())
            .map_err(|error| error.shifted(cursor.position() as u64))?;
        Ok(Self { library, first_fragment, used_blocks, columns })
    }

    /// Fails if the columns are too varied for their 16-bit offsets.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let numbers = [self.library, self.first_fragment];
        Ok([&numbers[..], &self.used_blocks.0, &self.columns.to_bytes()?].concat())
    }
}

/// A box of cells that replaces those at a zone's corner, empty ones included.
pub type Lba2Fragment = Padded<Cuboid<Cell>>;

/// Reads an [`Lba1Grid`].
pub fn read_lba1(source: &Source) -> Result<Document> {
    let Lba1Grid { columns, used_blocks } = Lba1Grid::read(&source.all()?)?;
    Ok(document(json!({}), columns, used_blocks))
}

/// Reads an [`Lba2Grid`].
pub fn read_lba2(source: &Source) -> Result<Document> {
    let grid = Lba2Grid::read(&source.all()?)?;
    let header = json!({ "library": grid.library, "first_fragment": grid.first_fragment });
    Ok(document(header, grid.columns, Some(grid.used_blocks)))
}

/// Reads an [`Lba2Fragment`].
pub fn read_fragment(source: &Source) -> Result<Document> {
    let fragment = Lba2Fragment::read(&source.all()?)?;
    limits::VALUES.check(2 * fragment.value.cells().len())?;
    let summary = fragment.value.size_fields();
    Ok(fragment.into_document(summary, |fragment| {
        let columns = fragment.cells().chunks(fragment.size()[1].max(1).into());
        let describe = |column: &[Cell]| column.iter().copied().map(Cell::pair).collect::<Fields>();
        json!({ "columns": columns.map(describe).collect::<Fields>() })
    }))
}

fn document(mut summary: Fields, columns: Columns, marked: Option<BlockSet>) -> Document {
    let blocks = || columns.cells().filter(|(_, cell)| cell.block != 0);
    let invisible = columns.cells().filter(|(_, cell)| cell.block == 0 && cell.piece != 0);
    let used: BlockSet = blocks().map(|(_, cell)| cell).collect();
    summary["block_cells"] = blocks().count().into();
    summary["invisible_cells"] = invisible.count().into();
    summary["distinct_blocks"] = used.iter().count().into();
    summary["top_y"] = blocks().map(|([_, y, _], _)| y).max().into();

    let unmarked = marked.and_then(|marked| used.iter().find(|&block| !marked.contains(block)));
    let unmarked = unmarked.map(|block| format!("block {block} is used but not marked as used"));
    let oddities = columns.oddities().chain(unmarked);
    let data = Asset::data(move || {
        let mut fields = columns.fields();
        fields["used_blocks"] = marked.map(|set| set.iter().collect::<Fields>()).into();
        fields
    });
    Document::with_fields(data, summary).with_oddities(oddities)
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALL: Cell = Cell { block: 9, piece: 1 };

    /// Empty but for x 1, z 2, which has an invisible cell, a gap and two cells of wall.
    fn room() -> Vec<u8> {
        let offset = |at| if at == 2 * SIDE + 1 { 8194u16 } else { 8192 };
        let mut bytes: Vec<u8> = (0..SIDE * SIDE).flat_map(|at| offset(at).to_le_bytes()).collect();
        bytes.extend([1, 24, 4, 0x40, 0, 1, 0, 0x81, 9, 1, 20]);
        bytes
    }

    #[test]
    fn columns_are_found_by_z_then_x_and_go_upwards() {
        let grid = Lba1Grid::read(&room()).unwrap();
        let cells: Vec<_> = grid.columns.cells().collect();
        assert_eq!(cells[1..], [([1, 2, 2], WALL), ([1, 3, 2], WALL)]);
        assert_eq!(grid.used_blocks, None);
        assert_eq!(Columns::from_fn(|x, z| grid.columns.column(x, z)), grid.columns);
        assert_eq!(grid.to_bytes().unwrap(), room());
    }

    #[test]
    fn the_last_32_bytes_mark_blocks_from_the_top_bit() {
        let with_marks = |second: u8| [room(), vec![0, second], vec![0; 30]].concat();
        let document = read_lba1(&with_marks(0x40).into()).unwrap();
        let facts =
            json!({ "block_cells": 2, "invisible_cells": 1, "distinct_blocks": 1, "top_y": 3 });
        assert_eq!((document.fields(), document.oddities.len()), (facts, 0));
        let oddities = read_lba1(&with_marks(0x02).into()).unwrap().oddities;
        assert_eq!(oddities, ["block 9 is used but not marked as used"]);
    }

    #[test]
    fn lba2_counts_offsets_from_the_end_of_its_header() {
        let bytes = [vec![3, 4], vec![0xff; 32], room()].concat();
        let grid = Lba2Grid::read(&bytes).unwrap();
        assert_eq!((grid.library, grid.columns.column(1, 2)[3]), (3, Some(WALL)));
        assert_eq!(grid.to_bytes().unwrap(), bytes);
        let cut = bytes.len() - 1;
        assert_eq!(Lba2Grid::read(&bytes[..cut]).unwrap_err().offset(), Some(cut as u64));
    }

    #[test]
    fn a_room_too_varied_for_its_offsets_is_refused() {
        let cell = |x, z, y| Some(Cell { block: (x + y) as u8, piece: z as u8 });
        let columns = Columns::from_fn(|x, z| std::array::from_fn(|y| cell(x, z, y)));
        assert!(Lba1Grid { columns, used_blocks: None }.to_bytes().is_err());
    }
}
