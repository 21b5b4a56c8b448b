//! An ACF of ten minutes.

use std::fs;
use std::io::Write;

use tempfile::NamedTempFile;

use crate::measure::{Outcome, corpus};

pub(crate) const FRAMES: usize = 9000;

/// The chunks of the corpus's movie, over and over.
pub(crate) fn write(has_key_frames: bool) -> Outcome<NamedTempFile> {
    let (short, mut chunks) = (fs::read(corpus("movies/bench.acf")?)?, Vec::new());
    let mut rest = &short[..];
    while let Some((header, _)) =
        rest.split_first_chunk::<12>().filter(|it| !it.0.starts_with(b"End"))
    {
        let (chunk, after) =
            rest.split_at(12 + u32::from_le_bytes(header[8..].try_into()?) as usize);
        chunks.push(chunk.split_at(8));
        rest = after;
    }
    let (mut file, mut frames) = (NamedTempFile::with_suffix(".ACF")?, 0);
    for (tag, body) in chunks.iter().cycle() {
        let is_hidden = *tag == b"KeyFrame" && frames > 0 && !has_key_frames;
        file.write_all(&[if is_hidden { b"DltFrame" } else { *tag }, body].concat())?;
        frames += usize::from(tag.ends_with(b"Frame"));
        if frames == FRAMES {
            break;
        }
    }
    Ok(file)
}
