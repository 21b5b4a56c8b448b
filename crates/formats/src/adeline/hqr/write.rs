//! Writes archives that the original engines accept.

use vestige_asset::{Error, Result};

use crate::compression::lz::{self, Method};

/// LBA1 unpacks in place with this many bytes to spare, and LBA2 with 512.
const ENGINE_HEADROOM: usize = 500;

/// One record, ready to be placed.
#[derive(Debug, Clone)]
pub struct Item {
    pub(super) size: usize,
    pub(super) method: Option<Method>,
    pub(super) data: Vec<u8>,
}

impl Item {
    /// Unpacked, as movies and voices must be.
    pub fn stored(bytes: impl Into<Vec<u8>>) -> Self {
        let data = bytes.into();
        Self { size: data.len(), method: None, data }
    }

    /// Packed, unless that saves nothing or the games could not unpack it in place.
    pub fn packed(bytes: &[u8], method: Method) -> Self {
        let packed = lz::pack(bytes, method);
        if packed.bytes.len() >= bytes.len() || packed.headroom > ENGINE_HEADROOM {
            return Self::stored(bytes);
        }
        Self { size: bytes.len(), method: Some(method), data: packed.bytes }
    }

    /// `None` if it is stored.
    pub fn method(&self) -> Option<Method> {
        self.method
    }
}

/// What one index of an archive holds.
#[derive(Debug, Clone)]
pub enum Slot {
    /// Nothing.
    Blank,
    /// The same as this earlier index.
    Repeat(usize),
    /// An entry, then any hidden ones.
    Items(Vec<Item>),
}

impl From<Item> for Slot {
    fn from(item: Item) -> Self {
        Self::Items(vec![item])
    }
}

/// The archive's bytes.
pub fn write(slots: &[Slot]) -> Result<Vec<u8>> {
    let word = |number: usize| {
        let too_large =
            |_| Error::unsupported("an HQR cannot pass 4 GiB").advise("Leave some entries out");
        u32::try_from(number).map(u32::to_le_bytes).map_err(too_large)
    };
    let mut table = Vec::with_capacity(slots.len() + 1);
    let mut file = vec![0; 4 * (slots.len() + 1)];
    for (index, slot) in slots.iter().enumerate() {
        table.push(match slot {
            Slot::Items(items) if !items.is_empty() => word(file.len())?,
            Slot::Blank | Slot::Items(_) => [0; 4],
            Slot::Repeat(first) => *table.get(*first).ok_or_else(|| {
                Error::damaged(format!(
                    "entry {index} repeats entry {first}, which is not an earlier one"
                ))
            })?,
        });
        let Slot::Items(items) = slot else { continue };
        for item in items {
            file.extend(word(item.size)?);
            file.extend(word(item.data.len())?);
            file.extend(item.method.map_or(0, |method| method as u16).to_le_bytes());
            file.extend(&item.data);
        }
    }
    table.push(word(file.len())?);
    file[..4 * table.len()].copy_from_slice(table.as_flattened());
    Ok(file)
}
