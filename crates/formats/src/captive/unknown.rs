//! Bytes whose meaning is unknown, kept in a form that JSON can hold.

use vestige_asset::{Fields, json};

use crate::amiga::iff::Chunk;

/// Two digits a byte.
pub(super) fn hex(bytes: &[u8]) -> String {
    let nibbles = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    nibbles.filter_map(|nibble| char::from_digit(nibble.into(), 16)).collect()
}

/// A chunk's name and content.
pub(super) fn chunk(chunk: &Chunk) -> Fields {
    json!({ "id": chunk.name(), "bytes": hex(chunk.bytes()) })
}
