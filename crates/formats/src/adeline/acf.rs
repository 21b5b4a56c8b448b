//! ACF, also called XCF: Time Commando's movies and moving backdrops.
//!
//! A file is a row of chunks. A frame is cut into 8x8 tiles, each with one of 64 opcodes, which
//! takes its data from two streams.

mod chunk;
mod decode;
mod encode;
mod header;
mod index;
mod key;
mod opcode;
mod player;
mod write;

use std::sync::Arc;

pub use header::Camera;
pub use opcode::Layout;
use vestige_asset::{Asset, Document, Likeness, Movie, Result, Sample, Source, text};
pub use write::{Settings, Shot, Writer};

/// The codec has no other width.
pub const WIDTH: usize = 320;

/// Looks for the first tag. Steam also names its text manifests `.acf`.
pub fn probe(sample: &Sample) -> Likeness {
    if sample.has(0, chunk::FRAME_LENGTHS) {
        return Likeness::Signature;
    }
    Likeness::Possible.when(!text::is_plain(sample.head))
}

/// Walks the chunks. Frames are decoded when the movie is played.
pub fn read(source: &Source) -> Result<Document> {
    let movie = Arc::new(index::Index::read(source)?);
    movie.shape().check(source.len())?;
    let (faults, notes) = (movie.faults.clone(), movie.notes());
    let document = Document::new(Asset::Movie(movie.clone()), move || movie.fields());
    Ok(document.with_faults(faults).with_notes(notes))
}

#[cfg(test)]
mod tests;
