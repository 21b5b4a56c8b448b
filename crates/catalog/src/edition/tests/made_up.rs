//! Folders, discs and floppies with the names that the games have, and none of their content.

use std::collections::BTreeMap;

use vestige_asset::{Entry, Listing, Pcm, Sound, Source, Timestamp};
use vestige_formats::media::cue;
use vestige_vfs::Node;
use vestige_vfs::disc::write::Disc;
use vestige_vfs::floppy::adf;

use crate::Thing;

pub(super) type Files = Vec<(String, Vec<u8>)>;

/// Files in the folder `above`, each of which holds its own path.
pub(super) fn files(above: &str, names: &str) -> Files {
    let paths = names.split_whitespace().map(|name| format!("{above}{name}"));
    paths.map(|path| (path.clone(), path.into_bytes())).collect()
}

pub(super) fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Files {
    vec![(path.to_owned(), bytes.into())]
}

/// A cue sheet and its image, with so many audio tracks.
pub(super) fn disc(
    [sheet, image]: [&str; 2],
    label: &str,
    files: &[Files],
    tracks: usize,
) -> Files {
    let disc = Disc {
        label: label.to_owned(),
        date: Timestamp::from_civil(1997, [1, 1, 0, 0, 0]).unwrap(),
        files: files.concat().into_iter().map(|(path, bytes)| (path, bytes.into())).collect(),
        audio: vec![Sound::new(Pcm::CD, Source::repeat(1, 2352)); tracks],
    };
    let mut raw = Vec::new();
    let text = cue::write(&disc.write_raw(image.rsplit('/').next().unwrap(), &mut raw).unwrap());
    [file(sheet, text), file(image, raw)].concat()
}

/// An Amiga floppy with empty files of these names.
pub(super) fn amiga_floppy(volume: &str, names: &[&str]) -> Vec<u8> {
    let mut image = vec![0; 1760 * 512];
    image[..3].copy_from_slice(b"DOS");
    let mut block = |number: usize, name: &str, words: &[(usize, usize)]| {
        let block: &mut [u8; 512] = &mut image.as_chunks_mut().0[number];
        for (offset, word) in words.iter().chain(&[(0, 2)]) {
            block[*offset..][..4].copy_from_slice(&(*word as u32).to_be_bytes());
        }
        block[432] = name.len() as u8;
        block[433..][..name.len()].copy_from_slice(name.as_bytes());
        adf::mend_checksum(block);
    };
    let mut root = vec![(12, 72), (508, 1)];
    for (index, name) in names.iter().enumerate() {
        block(900 + index, name, &[(4, 900 + index), (500, 880), (508, 0xFFFF_FFFD)]);
        root.push((24 + 4 * index, 900 + index));
    }
    block(880, volume, &root);
    image
}

/// An Atari floppy of 720 KiB with one empty file.
pub(super) fn atari_floppy(name: &str) -> Vec<u8> {
    let mut image = vec![0; 1440 * 512];
    image[11..28].copy_from_slice(&[0, 2, 2, 1, 0, 2, 112, 0, 0xA0, 5, 0xF9, 5, 0, 9, 0, 2, 0]);
    image[512..515].copy_from_slice(&[0xF9, 0xFF, 0xFF]);
    image[11 * 512..][..11].copy_from_slice(format!("{name:11}").as_bytes());
    image
}

/// A folder called `top`. A path that ends in a slash makes an empty folder.
pub(super) fn top(parts: &[Files]) -> Thing {
    Thing::examine(&Node::alone(Entry::new("top", listing(parts.concat()))), None)
}

fn listing(files: Files) -> Listing {
    let (mut entries, mut folders) = (Vec::new(), BTreeMap::<String, Files>::new());
    for (path, bytes) in files.into_iter().filter(|(path, _)| !path.is_empty()) {
        match path.split_once('/') {
            Some((name, rest)) => {
                folders.entry(name.into()).or_default().push((rest.into(), bytes))
            }
            None => entries.push(Entry::new(path, Source::from(bytes))),
        }
    }
    entries.extend(folders.into_iter().map(|(name, files)| Entry::new(name, listing(files))));
    entries.into()
}
