//! One stored entry: its unpacked size, its packed size, its method, then its data.

use vestige_asset::{Cursor, Error, File, Result, Source, limits};

use super::Item;
use crate::compression::lz::{self, Method};

#[derive(Debug, Clone, Copy)]
pub(super) struct Record {
    pub(super) offset: u64,
    pub(super) size: u32,
    pub(super) packed_size: u32,
    /// Only this says whether the data is packed: the two sizes can be equal by chance.
    method: Option<Method>,
}

impl Record {
    pub(super) const HEADER: u64 = 10;

    pub(super) fn read(archive: &Source, offset: u64) -> Result<Self> {
        let header: [u8; Self::HEADER as usize] = archive.array(offset)?;
        let mut fields = Cursor::new(&header);
        let (size, packed_size) = (fields.u32()?, fields.u32()?);
        let method = match fields.u16()? {
            0 => None,
            1 => Some(Method::Lzss),
            2 => Some(Method::Lzmit),
            other => {
                return Err(Error::damaged(format!("there is no compression method {other}"))
                    .at(offset + 8));
            }
        };
        let record = Self { offset, size, packed_size, method };
        archive.slice(offset + Self::HEADER, record.stored_size())?;
        limits::check_ratio(size.into(), record.stored_size(), lz::BEST_RATIO)
            .map_err(|e| e.at(offset))?;
        Ok(record)
    }

    /// Where a record with a bad method would end, if its two sizes are believable.
    pub(super) fn end_by_sizes(archive: &Source, offset: u64) -> Option<u64> {
        let word = |at: u64| archive.array(offset + at).map(u32::from_le_bytes).map(u64::from).ok();
        let (size, packed_size) = (word(0)?, word(4)?);
        (1..=packed_size * lz::BEST_RATIO)
            .contains(&size)
            .then_some(offset + Self::HEADER + packed_size)
    }

    /// The games ignore the packed size of a stored record.
    fn stored_size(&self) -> u64 {
        self.method.map_or(self.size, |_| self.packed_size).into()
    }

    pub(super) fn end(&self) -> u64 {
        self.offset + Self::HEADER + self.stored_size()
    }

    /// A stricter test, for a record that no slot vouches for.
    pub(super) fn is_plausible(&self) -> bool {
        self.method.is_some() || self.size == self.packed_size
    }

    pub(super) fn method_name(&self) -> &'static str {
        match self.method {
            None => "stored",
            Some(Method::Lzss) => "lzss",
            Some(Method::Lzmit) => "lzmit",
        }
    }

    pub(super) fn item(self, archive: &Source) -> Result<Item> {
        let data = archive.bytes(self.offset + Self::HEADER, self.stored_size())?.into_owned();
        Ok(Item { size: self.size as usize, method: self.method, data })
    }

    pub(super) fn file(self, archive: &Source) -> File {
        let start = self.offset + Self::HEADER;
        let data = archive.clamp(start, self.stored_size());
        File::lazy(self.size.into(), move || match self.method {
            None => Ok(data.clone()),
            Some(method) => Ok(lz::unpack(&data.all()?, self.size, method)
                .map_err(|e| e.shifted(start))?
                .into()),
        })
    }
}
