//! Structures that are stored field after field, little-endian and unaligned. One declaration
//! gives such a structure its reader, its writer and its JSON.

use vestige_asset::text::hex;
use vestige_asset::{Asset, Cursor, Document, Error, Fields, Image, Result, limits};

use super::oddity::left_over;

/// A value that knows where its own bytes end.
pub trait Part: Sized {
    /// Reads the value at the cursor.
    fn take(cursor: &mut Cursor) -> Result<Self>;
    /// Appends the value's bytes.
    fn put(&self, out: &mut Vec<u8>);
}

/// A part of fixed size.
pub trait Plain: Part {
    /// In bytes.
    const SIZE: usize;
    /// Every field, for JSON.
    fn fields(&self) -> Fields;
}

macro_rules! plain_numbers {
    ($($number:ty),*) => {$(
        impl Part for $number {
            fn take(cursor: &mut Cursor) -> Result<Self> {
                cursor.array().map(Self::from_le_bytes)
            }

            fn put(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }
        }

        impl Plain for $number {
            const SIZE: usize = size_of::<Self>();

            fn fields(&self) -> Fields {
                (*self).into()
            }
        }
    )*};
}

plain_numbers!(u8, i8, u16, i16, u32, i32);

/// Declares a [`Plain`] structure whose fields are stored in the order given.
macro_rules! plain_struct {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)*
        }

        const _: () = {
            use vestige_asset::{Cursor, Fields, Result};
            use $crate::adeline::plain::{Part, Plain};

            impl Part for $name {
                fn take(cursor: &mut Cursor) -> Result<Self> {
                    Ok(Self { $($field: Part::take(cursor)?,)* })
                }

                fn put(&self, out: &mut Vec<u8>) {
                    $(self.$field.put(out);)*
                }
            }

            impl Plain for $name {
                const SIZE: usize = 0 $(+ <$type>::SIZE)*;

                fn fields(&self) -> Fields {
                    [$((stringify!($field), self.$field.fields()),)*].into_iter().collect()
                }
            }
        };
    };
}

pub(super) use plain_struct;

impl<T: Plain, const N: usize> Part for [T; N] {
    fn take(cursor: &mut Cursor) -> Result<Self> {
        let miscounted = |_| Error::damaged("a table has the wrong length");
        take_many(cursor, N)?.try_into().map_err(miscounted)
    }

    fn put(&self, out: &mut Vec<u8>) {
        put_all(self, out);
    }
}

impl<T: Plain, const N: usize> Plain for [T; N] {
    const SIZE: usize = N * T::SIZE;

    fn fields(&self) -> Fields {
        list(self)
    }
}

/// As many records as there is room for.
impl<T: Plain> Part for Vec<T> {
    fn take(cursor: &mut Cursor) -> Result<Self> {
        let size = cursor.rest().len();
        // Counted by the word, since each field becomes a value of its own in JSON.
        limits::ENTRIES.check(size / 4)?;
        // Less than one record is not an empty table.
        take_many(cursor, (size / T::SIZE).max(usize::from(size > 0)))
    }

    fn put(&self, out: &mut Vec<u8>) {
        put_all(self, out);
    }
}

/// Reads `count` records. Nothing is allocated unless their bytes are there.
pub(super) fn take_many<T: Plain>(cursor: &mut Cursor, count: usize) -> Result<Vec<T>> {
    let mut records = Cursor::new(cursor.take(count.saturating_mul(T::SIZE))?);
    (0..count).map(|_| T::take(&mut records)).collect()
}

pub(super) fn put_all<T: Part>(parts: &[T], out: &mut Vec<u8>) {
    parts.iter().for_each(|part| part.put(out));
}

pub(super) fn list<T: Plain>(records: &[T]) -> Fields {
    records.iter().map(T::fields).collect()
}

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

impl<T: Part> Padded<T> {
    /// Reads a whole entry.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        Ok(Self { value: T::take(&mut cursor)?, spare: cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.value.put(&mut bytes);
        bytes.extend(&self.spare);
        bytes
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

    #[test]
    fn a_table_keeps_and_reports_what_follows_its_last_record() {
        let bytes = [1, 0, 0xfe, 0xff, 0x0a];
        let table = Table::<[i16; 2]>::read(&bytes).unwrap();
        assert_eq!(table.to_bytes(), bytes);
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
