//! The outside of a save: a header, then a payload that may be packed.

use vestige_asset::Result;

use crate::adeline::wire::{self, Reader, Writer};
use crate::compression::lz::{self, Method};

const PACKED: u8 = 0x80;

/// What the menu reads without unpacking anything.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    /// See [`VERSION`](super::VERSION).
    pub version: u8,
    /// Automatic saves are not packed.
    pub is_packed: bool,
    /// The scene that the hero is in.
    pub scene: i32,
    /// What the player called it, in the game's code page.
    pub name: Vec<u8>,
}

impl Header {
    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        let first: u8 = reader.get()?;
        let (version, is_packed) = (first & !PACKED, first & PACKED != 0);
        Ok(Self { version, is_packed, scene: reader.get()?, name: reader.string()? })
    }
}

/// A file's header and its payload, unpacked.
pub fn open(bytes: &[u8]) -> Result<(Header, Vec<u8>)> {
    let mut reader = Reader::at(bytes, 0);
    let header = Header::read(&mut reader)?;
    if !header.is_packed {
        return Ok((header, reader.cursor.rest().to_vec()));
    }
    let size = reader.get()?;
    let payload = lz::unpack(reader.cursor.rest(), size, Method::Lzss);
    Ok((header, payload.map_err(|error| error.shifted(reader.cursor.position() as u64))?))
}

pub(super) fn seal(header: &Header, payload: &[u8]) -> Result<Vec<u8>> {
    if header.version & PACKED != 0 {
        return Err(wire::unwritable("a save's version is at most 127"));
    }
    let mut writer = Writer::default();
    writer.put(&(header.version | if header.is_packed { PACKED } else { 0 }))?;
    writer.put(&header.scene)?;
    writer.string(&header.name)?;
    if header.is_packed {
        writer.number::<u32>(payload.len())?;
        writer.bytes.extend(lz::pack(payload, Method::Lzss).bytes);
    } else {
        writer.bytes.extend(payload);
    }
    Ok(writer.bytes)
}
