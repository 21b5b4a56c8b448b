//! Samples and spoken lines, in whichever format an edition keeps them.

use vestige_asset::{Asset, Error, Result, Sound, Source};

use super::hqr::Archive;
use crate::media::{coded_audio, voc, wav};

const MOST_PARTS: usize = 32;
/// What the voice files of each of [`LANGUAGES`](super::text::LANGUAGES) start with.
const LANGUAGE_CODES: [&str; 6] = ["EN", "FR", "DE", "SP", "IT", "PO"];
/// The banks after these are numbered from 0.
const NAMED_BANKS: [&str; 3] = ["SYS", "CRE", "GAM"];

/// Where the editions keep a bank's voices, without the extension.
pub fn voice_stems(language: usize, bank: usize) -> impl Iterator<Item = String> {
    let bank = match NAMED_BANKS.get(bank) {
        Some(name) => (*name).to_owned(),
        None => format!("{:03}", bank - NAMED_BANKS.len()),
    };
    LANGUAGE_CODES.get(language).into_iter().flat_map(move |code| {
        ["VOX".to_owned(), format!("VOX/{code}_VOICE"), format!("VOICES/{code}_VOICE")]
            .map(|folder| format!("{folder}/{code}_{bank}"))
    })
}

/// Android has a file for each line.
pub fn loose_line(stem: &str, place: usize) -> String {
    format!("{stem}_{place:03}.ogg")
}

/// The sound of a VOC, WAV, Ogg, FLAC or MP3 file. The games overwrite a file's first byte.
pub fn sound(file: &Source) -> Result<Sound> {
    let read = match file.head(4)?.get(1..) {
        Some(b"rea") => voc::read,
        Some(b"IFF") => wav::read,
        _ => coded_audio::read,
    };
    match read(file)?.asset {
        Asset::Foreign(refusal) => Err(refusal),
        Asset::Sounds(parts) => join(&parts).ok_or_else(silent),
        _ => Err(silent()),
    }
}

/// The parts of the line that starts at `index`. A long one goes on in hidden entries, and the
/// first byte of each says whether another follows. A part that is damaged, or is recorded in
/// another way, ends the line before it.
pub fn line(archive: &Archive, index: usize) -> Vec<Sound> {
    let mut parts: Vec<Sound> = Vec::new();
    for file in archive.chain(index).take(MOST_PARTS).map_while(Result::ok) {
        match sound(&file) {
            Ok(part) if parts.iter().all(|earlier| earlier.pcm == part.pcm) => parts.push(part),
            _ => break,
        }
        if file.array(0) == Ok([0]) {
            break;
        }
    }
    parts
}

/// One after another, for as long as they are recorded like the first.
pub fn join(parts: &[Sound]) -> Option<Sound> {
    let pcm = parts.first()?.pcm;
    let alike = parts.iter().take_while(|part| part.pcm == pcm);
    Some(Sound::new(pcm, Source::join(alike.map(|part| part.samples.clone()))))
}

fn silent() -> Error {
    Error::damaged("it holds no sound")
}
