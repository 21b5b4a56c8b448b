//! Smacker 2 and 4: the movies of Little Big Adventure 2.
//!
//! The header has four Huffman trees, which code the 4x4 blocks of every picture. A frame holds a
//! change of palette, a piece of each of up to seven sound tracks, and then its picture.

mod bits;
mod dpcm;
mod header;
mod index;
mod palette;
mod picture;
mod player;
#[cfg(test)]
mod tests;
mod track;
mod tree;
mod write;

use std::sync::Arc;

use vestige_asset::{Asset, Document, Likeness, Movie, Result, Sample, Source};
pub use write::{Shot, write};

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"SMK2") || sample.has(0, b"SMK4"))
}

/// Reads the tables at the start. No frame is touched until its picture or sound is asked for.
pub fn read(source: &Source) -> Result<Document> {
    let movie = Arc::new(index::Index::read(source)?);
    movie.shape().check(source.len())?;
    let (fault, notes, oddity) = (movie.fault.clone(), movie.notes(), movie.oddity.clone());
    let document = Document::new(Asset::Movie(movie.clone()), move || movie.fields());
    Ok(document.with_faults(fault).with_notes(notes).with_oddities(oddity))
}
