//! Entries that hold one stored value, and perhaps bytes after it.

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Fields, Image, Result};

use super::oddity::left_over;
use super::wire::{Reader, Wire, Writer};

/// A value, and the bytes after it that the games never look at.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Padded<T> {
    /// What the games read.
    pub value: T,
    /// Kept so that writing gives the same bytes.
    pub spare: Vec<u8>,
}

/// An entry that is nothing but records.
pub type Table<T> = Padded<Vec<T>>;

impl<T> From<T> for Padded<T> {
    fn from(value: T) -> Self {
        Self { value, spare: Vec::new() }
    }
}

impl<T: Wire> Padded<T> {
    /// Reads a whole entry.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::at(bytes, 0);
        Ok(Self { value: reader.get()?, spare: reader.cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(&self.value)?;
        writer.bytes.extend(&self.spare);
        Ok(writer.bytes)
    }
}

impl<T: Send + Sync + 'static> Padded<T> {
    /// A document that exports the object that `in_full` makes, and any spare bytes.
    pub(super) fn into_document(self, summary: Fields, in_full: fn(&T) -> Fields) -> Document {
        let oddity = left_over(self.spare.len());
        let data = Asset::data(move || {
            let mut fields = in_full(&self.value);
            if !self.spare.is_empty() {
                fields["spare"] = hex(&self.spare).into();
            }
            fields
        });
        Document::with_fields(data, summary).with_oddities(oddity)
    }
}

/// Adds pictures to a document that holds data.
pub(super) fn illustrated(mut document: Document, images: Vec<Image>) -> Document {
    document.asset = Asset::Several(vec![Asset::Images(images), document.asset]);
    document
}

#[cfg(test)]
mod tests {
    use vestige_asset::json;

    use super::*;
    use crate::adeline::wire::list;

    #[test]
    fn a_table_keeps_and_reports_what_follows_its_last_record() {
        let bytes = [1, 0, 0xfe, 0xff, 0x0a];
        let table = Table::<[i16; 2]>::read(&bytes).unwrap();
        assert_eq!(table.to_bytes().unwrap(), bytes);
        let document = table.into_document(json!({}), |rows| json!({ "rows": list(rows) }));
        assert_eq!(document.oddities, ["1 bytes are left over"]);
        let Asset::Data(in_full) = document.asset else { panic!("no data") };
        assert_eq!(in_full(), json!({ "rows": [[1, -2]], "spare": "0a" }));
    }

    #[test]
    fn a_table_may_be_empty_but_not_a_part_of_one_record() {
        assert!(Table::<u32>::read(&[]).unwrap().value.is_empty());
        assert!(Table::<u32>::read(&[1]).is_err());
    }
}
