//! The disc that a cue sheet describes.

use vestige_asset::{Document, Error, ErrorKind, Pcm, Result, Sound, Source};
use vestige_formats::media::cue::{self, FileKind, Position, SECTORS_A_SECOND, Sheet};
use vestige_formats::media::{coded_audio, wav};

use super::sectors::Sectors;
use super::{Body, RAW_SECTOR, Track, assemble, audio, track_files};
use crate::Node;

/// Opens the sheet at `node`, whose bytes are `source`. A missing file costs its own tracks.
pub fn read(source: &Source, node: &Node) -> Result<Document> {
    let mut sheet = cue::read(source)?;
    let found = track_files::find(node, &sheet);
    let missing = |index: usize| {
        let name = track_files::last_step(&sheet.files[index].name);
        let lack = match node.parent().map(|folder| folder.find(name)) {
            Some(Ok(Some(_))) => "is no image and no sound",
            _ => "is not beside it",
        };
        Error::new(ErrorKind::NotFound, format!("the sheet names {name}, which {lack}"))
            .advise("Put the right file beside the sheet, or correct the FILE line")
    };
    if found.iter().all(Option::is_none) {
        return Err(missing(0));
    }
    let open = |(index, node): (usize, &Option<Node>)| {
        let node = node.as_ref().ok_or_else(|| missing(index))?;
        Medium::open(node, &sheet, index).map_err(|error| error.within(node.name()))
    };
    let mut media: Vec<Result<Medium>> = found.iter().enumerate().map(open).collect();
    if let Ok(Medium::Sectors(image)) = &mut media[sheet.tracks[0].start.file] {
        reconcile(&mut sheet.tracks[0], image);
    }
    let tracks = (0..sheet.tracks.len()).map(|index| track(&sheet, &media, index)).collect();
    Ok(assemble(tracks, found.iter().flatten().map(|node| node.name().to_owned()).collect()))
}

/// Where the sheet is wrong about the data track that an image starts with, the image is believed.
fn reconcile(track: &mut cue::Track, image: &mut Source) {
    let Ok(Some(sectors)) = Sectors::find(image).map(|found| found.filter(|_| !track.is_audio()))
    else {
        return;
    };
    let (header, stride) = (sectors.header_size(), sectors.stride());
    if stride != u64::from(track.sector_size) {
        (track.mode, track.sector_size) = (sectors.mode(), stride as u32);
    }
    *image = image.tail(header % stride);
    track.start.sector = track.start.sector.min((header / stride) as u32);
    track.pregap = track.pregap.filter(|pregap| *pregap < track.start);
}

/// One of the sheet's files.
enum Medium {
    Sectors(Source),
    Sound(Sound),
}

impl Medium {
    /// The sheet's word for the type is only a hint: GOG calls an Ogg file `MP3`.
    fn open(node: &Node, sheet: &Sheet, index: usize) -> Result<Self> {
        let source = node.open()?;
        let has_data =
            sheet.tracks.iter().any(|track| track.start.file == index && !track.is_audio());
        let is_said_to_be_sound =
            sheet.files[index].kind == FileKind::Sound && !source.len().is_multiple_of(RAW_SECTOR);
        Ok(match &*source.head(4)? {
            _ if has_data => Self::Sectors(source.clone()),
            b"RIFF" => Self::Sound(wav::sound(&source)?),
            b"OggS" | b"fLaC" | [b'I', b'D', b'3', 2..=4] => {
                Self::Sound(coded_audio::sound(&source)?)
            }
            _ if is_said_to_be_sound || track_files::is_sound_name(node.name()) => {
                Self::Sound(coded_audio::sound(&source)?)
            }
            _ => Self::Sectors(source.clone()),
        })
    }

    /// The bytes between two places in this file. With no `end`, up to the end of the file.
    fn between(&self, sheet: &Sheet, start: Position, end: Option<Position>) -> Source {
        let offset = |position: Position| match self {
            Self::Sectors(_) => byte_offset(sheet, position),
            Self::Sound(Sound { pcm, .. }) => {
                u64::from(position.sector) * u64::from(pcm.rate) / u64::from(SECTORS_A_SECOND)
                    * pcm.frame_bytes()
            }
        };
        let (Self::Sectors(bytes) | Self::Sound(Sound { samples: bytes, .. })) = self;
        let end = end.filter(|end| end.file == start.file).map_or(u64::MAX, offset);
        bytes.clamp(0, end).tail(offset(start))
    }
}

/// Tracks of one file can differ in the size of their sectors.
fn byte_offset(sheet: &Sheet, position: Position) -> u64 {
    let (mut offset, mut sector, mut sector_size) = (0, 0, None);
    for track in &sheet.tracks {
        let first = track.pregap.unwrap_or(track.start);
        if first > position && sector_size.is_some() {
            break;
        }
        if first.file == position.file && first <= position {
            offset += u64::from(first.sector - sector)
                * u64::from(sector_size.unwrap_or(track.sector_size));
            sector = first.sector;
        }
        sector_size = (first.file == position.file || track.start.file == position.file)
            .then_some(track.sector_size);
    }
    offset + u64::from(position.sector - sector) * sector_size.map_or(RAW_SECTOR, u64::from)
}

/// A track runs from its `INDEX 01` to the next track's first index, so pregaps are left out.
fn track(sheet: &Sheet, media: &[Result<Medium>], index: usize) -> Track {
    let track = &sheet.tracks[index];
    let (start, sector_size) = (track.start, u64::from(track.sector_size));
    let end = sheet.tracks.get(index + 1).map(|next| next.pregap.unwrap_or(next.start));
    let medium = media[start.file].as_ref().map_err(Error::clone);
    let bytes = medium.clone().and_then(|medium| match medium.between(sheet, start, end) {
        bytes if bytes.is_empty() && end != Some(start) => {
            let (time, name) =
                (cue::clock(start.sector), track_files::last_step(&sheet.files[start.file].name));
            Err(Error::damaged(format!("the track starts at {time}, past the end of {name}"))
                .advise("Check that the image is whole, and that this is its sheet"))
        }
        bytes => Ok(bytes),
    });
    let size = bytes.as_ref().map_or(0, Source::len);
    let (sectors, body) = match medium {
        Ok(Medium::Sound(Sound { pcm, .. })) => {
            let sectors =
                size / pcm.frame_bytes() * u64::from(SECTORS_A_SECOND) / u64::from(pcm.rate);
            (
                sectors,
                Body::Audio(bytes.and_then(|bytes| audio::as_stated(&Sound::new(*pcm, bytes)))),
            )
        }
        _ if track.is_audio() => {
            let file =
                bytes.map(|bytes| bytes.strided(sector_size, RAW_SECTOR)).and_then(|samples| {
                    match sheet.files[start.file].kind {
                        FileKind::Motorola => {
                            audio::as_stated(&Sound::new(Pcm::CD, samples.swap_pairs()))
                        }
                        _ => audio::in_either_byte_order(samples),
                    }
                });
            (size / sector_size, Body::Audio(file))
        }
        _ => {
            let pregap = track
                .pregap
                .and_then(|at| Some(media[at.file].as_ref().ok()?.between(sheet, at, Some(start))));
            (size / sector_size, Body::Data { sectors: bytes, sector_size, pregap })
        }
    };
    Track { number: track.number, mode: track.mode.clone(), sectors, body }
}
