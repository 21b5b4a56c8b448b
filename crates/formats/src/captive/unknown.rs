//! Bytes whose meaning is unknown, kept in a form that JSON can hold.

use vestige_asset::text::hex;
use vestige_asset::{Fields, json};

use crate::amiga::iff::Chunk;

/// A chunk's name and content.
pub(super) fn chunk(chunk: &Chunk) -> Fields {
    json!({ "id": chunk.name(), "bytes": hex(chunk.bytes()) })
}
