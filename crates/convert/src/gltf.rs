//! glTF 2.0, out and in. What we write is one file: text with its buffer in a data URI, or binary.

mod buffer;
mod read;
mod write;

use base64::prelude::{BASE64_STANDARD, Engine};
pub(crate) use read::{Wanted, read};
use vestige_asset::{Model, Result};

const UNLIT: &str = "KHR_materials_unlit";
/// Our own attribute, for [`Vertex::point`](vestige_asset::model::Vertex::point).
const POINT: &str = "_POINT";

/// A `.gltf` file.
pub(crate) fn text(model: &Model) -> Result<Vec<u8>> {
    let (mut tree, buffer) = write::document(model)?;
    if !buffer.is_empty() {
        let mut uri = "data:application/octet-stream;base64,".to_owned();
        BASE64_STANDARD.encode_string(buffer, &mut uri);
        tree["buffers"][0]["uri"] = uri.into();
    }
    Ok(crate::json_text(&tree).into_bytes())
}

/// A `.glb` file.
pub(crate) fn binary(model: &Model) -> Result<Vec<u8>> {
    let (tree, buffer) = write::document(model)?;
    let mut tree = tree.to_string().into_bytes();
    tree.resize(tree.len().next_multiple_of(4), b' ');
    let mut chunks = Vec::new();
    for (kind, content) in [(b"JSON", tree), (b"BIN\0", buffer)] {
        if !content.is_empty() {
            chunks.extend([&(content.len() as u32).to_le_bytes(), kind, &content[..]].concat());
        }
    }
    let header = [*b"glTF", 2u32.to_le_bytes(), (12 + chunks.len() as u32).to_le_bytes()];
    Ok([header.as_flattened(), &chunks].concat())
}

pub(crate) fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}
