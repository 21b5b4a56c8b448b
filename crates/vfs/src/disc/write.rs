//! Makes a CD: an ISO 9660 track in raw sectors, audio tracks, and their cue sheet.

mod raw;
mod volume;

use std::io::Write;

use vestige_asset::{Error, Pcm, Result, Sound, Source, Timestamp};
use vestige_formats::media::cue::{FileKind, Position, Sheet, SheetFile, Track};

use super::{RAW_SECTOR, SECTOR};

/// The two seconds that the Red Book asks for between tracks.
const PREGAP: u32 = 150;

/// What goes on a disc.
pub struct Disc {
    /// Up to 32 capitals, digits and underscores.
    pub label: String,
    /// Of the disc and of everything on it.
    pub date: Timestamp,
    /// Paths with `/` between their steps. DOS needs 8.3 names in capitals.
    pub files: Vec<(String, Source)>,
    /// Tracks 2 and up, as [`Pcm::CD`].
    pub audio: Vec<Sound>,
}

impl Disc {
    /// The data track as a plain image.
    pub fn iso(&self) -> Result<Source> {
        volume::write(self)
    }

    /// Writes the whole disc in raw sectors. The sheet that comes back calls the image `name`.
    pub fn write_raw(&self, name: &str, out: &mut dyn Write) -> Result<Sheet> {
        if self.audio.len() > 98 || self.audio.iter().any(|sound| sound.pcm != Pcm::CD) {
            return Err(Error::unsupported(
                "a CD holds up to 98 audio tracks of 16-bit stereo at 44,100 Hz",
            ));
        }
        let iso = self.iso()?;
        let mut sectors = (iso.len() / SECTOR) as u32;
        for number in 0..sectors {
            let sector = raw::mode1_sector(number, &iso.array(u64::from(number) * SECTOR)?);
            out.write_all(&sector).map_err(Error::writing)?;
        }
        let at = |sector: u32| Position { file: 0, sector };
        let track = |number: u8, mode: &str, pregap: Option<Position>, start: Position| Track {
            number,
            mode: mode.to_owned(),
            sector_size: RAW_SECTOR as u32,
            pregap,
            start,
        };
        let mut tracks = vec![track(1, "MODE1/2352", None, at(0))];
        for (Sound { samples, .. }, number) in self.audio.iter().zip(2..) {
            tracks.push(track(number, "AUDIO", Some(at(sectors)), at(sectors + PREGAP)));
            let filler = samples.len().next_multiple_of(RAW_SECTOR) - samples.len();
            let whole = Source::join([
                Source::repeat(0, u64::from(PREGAP) * RAW_SECTOR),
                samples.clone(),
                Source::repeat(0, filler),
            ]);
            whole.copy_to(out)?;
            sectors += (whole.len() / RAW_SECTOR) as u32;
        }
        Ok(Sheet {
            files: vec![SheetFile { name: name.to_owned(), kind: FileKind::Binary }],
            tracks,
        })
    }
}
