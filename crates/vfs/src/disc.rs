//! CDs. An image, a cue sheet and a CHD each come down to a list of tracks, which opens as the
//! data track's files with the audio tracks beside them.

mod audio;
pub mod chd;
pub mod image;
mod iso9660;
mod sectors;
pub mod sheet;
mod track_files;
pub mod write;

use std::sync::Arc;

use iso9660::Volume;
use sectors::Sectors;
pub(crate) use track_files::{SheetClaim, find_sheets};
use vestige_asset::{Asset, Document, Entry, Error, Fields, File, Listing, Result, Source, json};
use vestige_formats::media::cue;

/// The user data of a sector.
const SECTOR: u64 = 2048;
/// All of a sector.
const RAW_SECTOR: u64 = 2352;

struct Track {
    number: u8,
    mode: String,
    sectors: u64,
    body: Body,
}

enum Body {
    /// As a WAV file.
    Audio(Result<File>),
    Data {
        sectors: Result<Source>,
        sector_size: u64,
        /// The stored pause before the track, which the file system's addresses count.
        pregap: Option<Source>,
    },
}

/// `parts` names the files that the tracks came from.
fn assemble(tracks: Vec<Track>, parts: Vec<String>) -> Document {
    let first_data = tracks.iter().position(|track| matches!(track.body, Body::Data { .. }));
    let volume = first_data.and_then(|first| {
        let address = tracks[..first].iter().map(|track| track.sectors).sum();
        Some(
            read_volume(&tracks[first..], address)?
                .map_err(|e| e.within(format!("track {}", tracks[first].number))),
        )
    });
    let (mut listing, mut fields, mut sectors_in_volume, notes) = match volume {
        Some(Ok(volume)) => (volume.root, volume.fields, volume.sectors, volume.notes),
        Some(Err(error)) => {
            (Listing { faults: vec![error], ..Listing::default() }, json!({}), 0, Vec::new())
        }
        None => (Listing::default(), json!({}), 0, Vec::new()),
    };
    let describe = |track: &Track| {
        let (Track { number, mode, sectors, .. }, length) =
            (track, cue::clock(track.sectors as u32));
        json!({ "number": number, "mode": mode, "sectors": sectors, "length": length })
    };
    fields["tracks"] = tracks.iter().map(describe).collect::<Fields>();
    if !parts.is_empty() {
        fields["parts"] = parts.into();
    }
    for Track { number, sectors, body, .. } in tracks {
        listing.entries.push(match body {
            Body::Audio(file) => Entry::new(format!("Track {number:02}.wav"), file),
            Body::Data { sectors: Ok(_), .. } if sectors_in_volume > 0 => {
                sectors_in_volume = sectors_in_volume.saturating_sub(sectors);
                continue;
            }
            // No file system accounts for this track, so it is given whole.
            Body::Data { sectors, .. } => Entry::new(format!("Track {number:02}.bin"), sectors),
        });
    }
    Document::with_fields(Asset::Container(Arc::new(listing)), fields).with_notes(notes)
}

/// The file system on the data tracks that `tracks` starts with. `None` if they are not there.
fn read_volume(tracks: &[Track], address: u64) -> Option<Result<Volume>> {
    let (mut parts, mut first_size) = (Vec::new(), None);
    for track in tracks {
        let Body::Data { sectors: Ok(sectors), sector_size, pregap } = &track.body else { break };
        if first_size.get_or_insert(sector_size) != &sector_size {
            break;
        }
        parts.extend(pregap.clone().filter(|_| !parts.is_empty()));
        parts.push(sectors.clone());
    }
    first_size?;
    Some(
        Sectors::find(&Source::join(parts))
            .and_then(|sectors| Volume::read(&sectors.ok_or_else(no_volume)?, address)),
    )
}

fn no_volume() -> Error {
    Error::unsupported("there is no ISO 9660 file system")
        .advise("If this is an audio CD, put its cue sheet beside it; if not, try another dump")
}
