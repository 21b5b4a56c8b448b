//! The first and last entries of `LBA_BKG.HQR`, which holds all of LBA2's interiors.

use std::ops::Range;

use vestige_asset::{Document, Error, Result, Source, json};

use super::padded::{Padded, Table};
use super::wire::{Value, fixed_records, list};

fixed_records! {
    /// Entry 0, which says what the other entries are.
    pub struct Header {
        /// An entry's index.
        pub first_grid: u16,
        /// An entry's index.
        pub first_fragment: u16,
        /// An entry's index.
        pub first_library: u16,
        /// The entry of a library's brick 1.
        pub first_brick: u16,
        /// The scene table follows the bricks.
        pub brick_count: u16,
        /// A brick that is never drawn, counted from 0.
        pub hidden_brick: u16,
        /// In bytes. The game sizes its buffers by this and the next three.
        pub largest_grid: u32,
        /// In bytes.
        pub largest_library: u32,
        /// The most bytes of bricks that one room needs.
        pub largest_brick_set: u32,
        /// The most bytes that their masks take.
        pub largest_mask_set: u32,
    }
}

impl Header {
    /// Fails unless the ranges come in their order, after the header itself.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Padded::<Self>::read(bytes)?.value.checked()
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Padded::from(*self).to_bytes()
    }

    /// The entries that are grids.
    pub fn grids(&self) -> Range<usize> {
        self.first_grid.into()..self.first_fragment.into()
    }

    /// The entries that are fragments.
    pub fn fragments(&self) -> Range<usize> {
        self.first_fragment.into()..self.first_library.into()
    }

    /// The entries that are block libraries.
    pub fn libraries(&self) -> Range<usize> {
        self.first_library.into()..self.first_brick.into()
    }

    /// The entries that are bricks.
    pub fn bricks(&self) -> Range<usize> {
        self.first_brick.into()..self.scene_table()
    }

    /// The entry that is a [`Table`] of [`Setting`]s.
    pub fn scene_table(&self) -> usize {
        usize::from(self.first_brick) + usize::from(self.brick_count)
    }

    fn checked(self) -> Result<Self> {
        let starts =
            [1, self.first_grid, self.first_fragment, self.first_library, self.first_brick];
        if !starts.is_sorted() {
            return Err(Error::damaged("the ranges of entries are out of order").at(0));
        }
        Ok(self)
    }
}

fixed_records! {
    /// Where a scene takes place. Record `n` is of scene `n`.
    pub struct Setting {
        /// Not read by the game, which learns from the scene whether it is indoors.
        pub kind: u8,
        /// For an interior, counted from the archive's first grid.
        pub grid: u8,
    }
}

/// Reads the [`Header`].
pub fn read_header(source: &Source) -> Result<Document> {
    let header = Padded::<Header>::read(&source.all()?)?;
    let summary = header.value.checked()?.json();
    Ok(header.into_document(summary, Header::json))
}

/// Reads the scene table.
pub fn read_scenes(source: &Source) -> Result<Document> {
    let table = Table::<Setting>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |scenes| json!({ "scenes": list(scenes) })))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn header(words: [u16; 6]) -> Vec<u8> {
        [words.map(u16::to_le_bytes).concat(), vec![7; 16]].concat()
    }

    #[test]
    fn the_ranges_tile_the_archive() {
        let bytes = header([1, 149, 179, 197, 17_903, 0]);
        let header = Header::read(&bytes).unwrap();
        let ranges = [header.grids(), header.fragments(), header.libraries(), header.bricks()];
        assert_eq!(ranges, [1..149, 149..179, 179..197, 197..18_100]);
        assert_eq!((header.scene_table(), header.to_bytes().unwrap()), (18_100, bytes));
    }

    #[test]
    fn ranges_out_of_order_are_damage() {
        assert!(Header::read(&header([1, 9, 8, 10, 5, 0])).is_err());
    }
}
