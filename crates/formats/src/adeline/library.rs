//! Block libraries: the pieces of scenery that a grid is built from. Both games store them alike.

pub mod text;

use std::collections::BTreeSet;

use vestige_asset::{Asset, Document, Fields, Result, Source, json, limits};

use super::grid::Cell;
use super::oddity::left_over;
use super::slots::{Salvaged, Slots, intact, read_offsets, with_offsets};
use super::wire::{Fixed, Reader, Wire, Writer, fixed_records, list};

fixed_records! {
    /// What fills one cell of a [`Block`].
    pub struct Piece {
        /// The collision shape: 0 is empty, 1 solid, and the rest are slopes.
        pub shape: u8,
        /// What it is to walk on: the sound of steps, and water or other hazards.
        pub ground: u8,
        /// The picture, counted from 1. With 0 nothing is drawn.
        pub brick: u16,
    }
}

/// A box of cells.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Cuboid<T> {
    size: [u8; 3],
    cells: Vec<T>,
}

/// One piece of scenery, such as a table or a length of wall.
pub type Block = Cuboid<Piece>;

impl<T> Cuboid<T> {
    /// `None` unless there is one of `cells` for each place in `size`.
    pub fn new(size: [u8; 3], cells: Vec<T>) -> Option<Self> {
        (cells.len() == volume(size)).then_some(Self { size, cells })
    }

    /// The extent along x, y and z.
    pub fn size(&self) -> [u8; 3] {
        self.size
    }

    /// In stored order: y changes fastest, then x, then z.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(super) fn size_fields(&self) -> Fields {
        let [dx, dy, dz] = self.size;
        json!({ "dx": dx, "dy": dy, "dz": dz })
    }
}

pub(super) fn volume(size: [u8; 3]) -> usize {
    size.into_iter().map(usize::from).product()
}

impl<T: Fixed> Wire for Cuboid<T> {
    fn get(reader: &mut Reader) -> Result<Self> {
        let size = reader.cursor.array()?;
        Ok(Self { size, cells: reader.table(volume(size))? })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.bytes.extend(self.size);
        writer.list(&self.cells)
    }
}

/// The blocks of one style of scenery.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Library {
    /// A grid's block `n` is in slot `n - 1`.
    pub blocks: Slots<Block>,
    /// Whether the table ends with the entry's length. Neither game needs it.
    pub has_end_offset: bool,
}

impl Library {
    /// Fails if any block is damaged.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        intact(Self::salvage(bytes)?)
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let table_size = 4 * (self.blocks.len() + usize::from(self.has_end_offset));
        let (mut offsets, body) = self.blocks.lay_out(table_size)?;
        offsets.extend(self.has_end_offset.then_some(table_size + body.len()));
        Ok(with_offsets(&offsets, &body))
    }

    /// What a grid's cell refers to. `None` if it has no block, or one that is not here.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let block = self.blocks.get(usize::from(cell.block).checked_sub(1)?)?;
        block.cells.get(usize::from(cell.piece)).copied()
    }

    /// The numbers of the bricks in use, counted from 1.
    pub fn bricks(&self) -> BTreeSet<u16> {
        let pieces = self.blocks.iter().flat_map(Block::cells);
        pieces.map(|piece| piece.brick).filter(|&brick| brick != 0).collect()
    }

    /// A damaged block is left empty, and the first is named in the fault.
    pub fn salvage(bytes: &[u8]) -> Result<Salvaged<Self>> {
        let mut offsets = read_offsets(bytes)?;
        let table_size = 4 * offsets.len();
        let has_end_offset = offsets.pop_if(|last| *last == bytes.len()).is_some();
        let (blocks, fault) = Slots::<Block>::salvage(bytes, &offsets, table_size, "block")?;
        // Slots that share a block are each described in full.
        let size = |block: &Block| (Piece::SIZE * block.cells.len()) as u64;
        limits::VALUES.check(blocks.iter().map(size).sum::<u64>())?;
        Ok((Self { blocks, has_end_offset }, fault))
    }
}

/// Reads a [`Library`].
pub fn read(source: &Source) -> Result<Document> {
    let (library, fault) = Library::salvage(&source.all()?)?;
    let summary = json!({
        "distinct_bricks": library.bricks().len(),
        "blocks": library.blocks.iter().map(Block::size_fields).collect::<Fields>(),
    });
    let oddity = left_over(library.blocks.unused_bytes());
    let data = Asset::data(move || {
        let pieces: Fields = library.blocks.iter().map(|block| list(block.cells())).collect();
        json!({ "pieces": pieces })
    });
    Ok(Document::with_fields(data, summary).with_faults(fault).with_oddities(oddity))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rustfmt::skip]
    const BYTES: [u8; 26] = [
        8, 0, 0, 0, 15, 0, 0, 0,
        1, 1, 1, 1, 0xf1, 0, 0,
        1, 2, 1, 1, 2, 3, 1, 4, 5, 6, 0,
    ];

    #[test]
    fn blocks_and_bricks_count_from_one() {
        let library = Library::read(&BYTES).unwrap();
        let piece = |block, piece| library.piece(Cell { block, piece });
        assert_eq!(piece(2, 1), Some(Piece { shape: 4, ground: 5, brick: 6 }));
        assert_eq!([piece(0, 0), piece(1, 1), piece(3, 0)], [None; 3]);
        assert_eq!(library.bricks(), [6, 259].into());
        assert_eq!(library.to_bytes().unwrap(), BYTES);
    }

    #[test]
    fn an_end_offset_is_not_a_block() {
        let bytes = [8, 0, 0, 0, 15, 0, 0, 0, 1, 1, 1, 1, 0, 2, 0];
        let library = Library::read(&bytes).unwrap();
        assert_eq!((library.blocks.len(), library.to_bytes().unwrap()), (1, bytes.to_vec()));
    }

    #[test]
    fn a_block_that_is_cut_short_costs_only_itself() {
        assert!(Library::read(&BYTES[..25]).is_err());
        let document = read(&BYTES[..25].to_vec().into()).unwrap();
        assert_eq!(document.faults[0].offset(), Some(18));
        assert_eq!(document.fields()["blocks"][0]["dy"], 1);
    }
}
