//! Entry 2 of LBA2's `RESS.HQR`: how much memory the largest parts of the islands need.

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Result, Source, json};

use super::oddity::left_over;
use super::wire::{Reader, Value, Writer, fixed_records};

fixed_records! {
    /// All in bytes.
    pub struct BufferSizes {
        /// The longest list of scenery.
        pub scenery_list: u32,
        /// The largest model of scenery.
        pub scenery_body: u32,
        /// The longest table of the ground's texture coordinates.
        pub texture_coordinates: u32,
        /// The most that the models of scenery need together.
        pub scenery_bodies: u32,
    }
}

impl BufferSizes {
    /// Reads the entry.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Reader::at(bytes, 0).get()
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(self).map(|()| writer.bytes)
    }
}

/// Gives the four sizes.
pub fn read(source: &Source) -> Result<Document> {
    let bytes = source.all()?;
    let mut reader = Reader::at(&bytes, 0);
    let sizes: BufferSizes = reader.get()?;
    let trailing = hex(reader.cursor.rest());
    Ok(Document::with_fields(Asset::data(move || json!({ "trailing": trailing })), sizes.json())
        .with_oddities(left_over(reader.cursor.rest().len())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_sizes_write_back_and_more_bytes_are_odd() {
        let bytes = [1u32, 2, 3, 4, 5].map(u32::to_le_bytes).concat();
        let sizes = BufferSizes::read(&bytes).unwrap();
        assert_eq!((sizes.scenery_body, &sizes.to_bytes().unwrap()[..]), (2, &bytes[..16]));
        assert_eq!(read(&bytes.into()).unwrap().oddities, ["4 bytes are left over"]);
    }
}
