//! FLA: Little Big Adventure's movies.
//!
//! A frame is a row of blocks, which change the one picture or its palette, or give a cue. The
//! file holds no sound: its cues name samples that are kept beside it.

mod block;
mod cue;
mod decode;
mod encode;
mod header;
mod index;
mod player;
mod soundtrack;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

pub use cue::{Cue, SampleCue};
pub use soundtrack::CueSounds;
use vestige_asset::{Asset, Document, Likeness, Movie, Result, Sample, Source, limits};
pub use write::{Shot, Writer};

/// The game shows no other width.
pub const WIDTH: usize = 320;
/// The game shows no other height.
pub const HEIGHT: usize = 200;

/// Looks for the version, which serves as a signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, header::VERSION))
}

/// Walks the blocks. Frames are decoded, and `sounds` are mixed, when they are asked for.
pub fn read(source: &Source, sounds: Option<&dyn CueSounds>) -> Result<Document> {
    let mut movie = index::Index::read(source)?;
    movie.shape().check(source.len())?;
    let (soundtrack, unsounded) =
        soundtrack::mix(&movie.cues, movie.frames.len(), movie.header.ticks_a_frame(), sounds);
    let seconds = soundtrack.as_ref().map_or(0, |sound| sound.frames() / u64::from(sound.pcm.rate));
    match limits::MUSIC.check(seconds) {
        Ok(()) => movie.soundtrack = soundtrack,
        Err(refusal) => movie.faults.push(refusal.within("its soundtrack")),
    }
    let movie = Arc::new(movie);
    let (faults, notes, oddities) = (movie.faults.clone(), movie.notes(), movie.oddities());
    Ok(Document::new(Asset::Movie(movie.clone()), move || movie.fields())
        .with_faults(faults)
        .with_notes(notes.into_iter().chain(unsounded))
        .with_oddities(oddities))
}

/// The frames a second that the header states, which the game only comes near.
pub fn stated_rate(source: &Source) -> Result<u8> {
    Ok(header::Header::read(source)?.fps)
}

/// Every cue in file order, with the number of its frame: for a player that makes its own sound.
pub fn cues(source: &Source) -> Result<Vec<(usize, Cue)>> {
    Ok(index::Index::read(source)?.cues)
}
