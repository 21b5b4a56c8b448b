//! MSA: an Atari ST floppy, run-length packed a track at a time.

use vestige_asset::{Cursor, Document, Error, Likeness, Result, Sample, Source};

use super::{SECTOR, fat};

const RUN: u8 = 0xe5;

/// The signature is short, so the geometry must make sense too.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(Header::read(&mut Cursor::new(sample.head)).is_ok())
}

/// Opens the disk inside. Damage costs the files on the tracks from there on.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.head(8 << 20)?;
    let mut cursor = Cursor::new(&file);
    let Header { track_size, sides, tracks } = Header::read(&mut cursor)?;
    let mut image = vec![0; track_size * sides * tracks.start()];
    let fault = tracks.into_iter().find_map(|number| {
        let both_sides = (0..sides).try_for_each(|_| {
            let start = cursor.position();
            image.extend(track(&mut cursor, track_size).map_err(|error| error.at(start))?);
            Ok(())
        });
        both_sides.err().map(|error: Error| error.within(format!("track {number}")))
    });
    match fat::read(&image.into()) {
        Ok(document) => Ok(document.with_faults(fault)),
        Err(error) => Err(fault.unwrap_or(error)),
    }
}

struct Header {
    track_size: usize,
    sides: usize,
    tracks: std::ops::RangeInclusive<usize>,
}

impl Header {
    fn read(cursor: &mut Cursor) -> Result<Self> {
        let mut word = || cursor.u16_be().map(usize::from);
        match [word()?, word()?, word()?, word()?, word()?] {
            [0x0e0f, sectors @ 1..=40, sides @ 0..=1, first, last @ 0..=86] if first <= last => {
                Ok(Self {
                    track_size: sectors * SECTOR as usize,
                    sides: sides + 1,
                    tracks: first..=last,
                })
            }
            _ => Err(Error::damaged("the header describes no floppy").at(0)),
        }
    }
}

fn track(cursor: &mut Cursor, size: usize) -> Result<Vec<u8>> {
    let length = cursor.u16_be()?.into();
    let packed = cursor.take(length)?;
    if length == size {
        return Ok(packed.to_vec());
    }
    let (mut rest, mut track) = (packed, Vec::with_capacity(size));
    while track.len() < size {
        let (byte, count);
        (byte, count, rest) = match rest {
            [RUN, byte, high, low, rest @ ..] => (*byte, u16::from_be_bytes([*high, *low]), rest),
            [byte, rest @ ..] => (*byte, 1, rest),
            [] => break,
        };
        track.resize(track.len() + usize::from(count), byte);
    }
    if track.len() == size {
        Ok(track)
    } else {
        Err(Error::damaged(format!("it unpacks to {} bytes, not {size}", track.len())))
    }
}
