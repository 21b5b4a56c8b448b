//! What the tests browse.

use std::sync::LazyLock;

use vestige_asset::{Entry, Listing, Palette, Source};
use vestige_formats::adeline::acf;
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::save::lba1::{Save, State, VERSION};
use vestige_formats::media::voc;
use vestige_vfs::Node;

use super::{RATE, games};

pub(super) const MANY: usize = 2000;

/// A sound is one level throughout, which tells it from the others.
pub(super) static ATTIC: LazyLock<Node> = LazyLock::new(|| {
    let entries = vec![
        file("BOX.HQR", archive([archive([b"a letter in a box in a box".to_vec()])])),
        file("CUT.ACF", b"FrameLen\xff\xff".to_vec()),
        folder("GAME", games::lba1()),
        file("NOISE", (0..300_000u32).map(|at| (at / 16 % 251) as u8).collect()),
        file("RAIL.ACF", movie()),
        file("S0001.LBA", save()),
        folder("SEQUEL", games::lba2()),
        file("SONG.MID", song()),
        file("STEADY.VOC", steady(200)),
        file("VIDEO.HQR", archive([smacker([138, 129, 130, 131])])),
    ];
    Node::alone(folder("attic", entries))
});

pub(super) fn heap() -> Node {
    let files = (0..MANY).map(|number| file(&format!("F{number}"), vec![0]));
    Node::alone(folder("heap", files.collect()))
}

pub(super) fn file(name: &str, bytes: Vec<u8>) -> Entry {
    Entry::new(name, Source::from(bytes))
}

pub(super) fn folder(name: &str, entries: Vec<Entry>) -> Entry {
    Entry::new(name, Listing::from(entries))
}

pub(super) fn archive(entries: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let slot =
        |bytes: Vec<u8>| if bytes.is_empty() { Slot::Blank } else { Item::stored(bytes).into() };
    hqr::write(&entries.into_iter().map(slot).collect::<Vec<_>>()).unwrap()
}

fn save() -> Vec<u8> {
    let (flags, holomap, used_items) = (vec![0; 255], vec![0; 150], vec![0; 28]);
    let state = State { flags, holomap, used_items, ..State::default() };
    let (name, weapon_high_byte) = (b"ZOE".to_vec(), Some(0));
    Save { version: VERSION, name, state, weapon_high_byte, trailing: Vec::new() }
        .to_bytes()
        .unwrap()
}

/// Two seconds.
pub(super) fn steady(level: u8) -> Vec<u8> {
    voc::write(RATE, &[level; 2 * RATE as usize]).unwrap()
}

/// Thirty frames, at ten a second. The camera's x is the frame's number.
fn movie() -> Vec<u8> {
    let (layout, palette) = (acf::Layout::Xcf, &Palette::grey());
    let settings = acf::Settings { height: 8, fps: 10, key_interval: 12, layout, sound: None };
    let mut writer = acf::Writer::new(settings).unwrap();
    for number in 0..30 {
        let camera = acf::Camera { position: [number, 2, 3], target: [0; 3], roll: 0, focal: 1 };
        let pixels = &[number as u8; 8 * acf::WIDTH];
        writer.push(acf::Shot { pixels, palette, camera: Some(camera), cover: None }).unwrap();
    }
    writer.finish().unwrap()
}

/// A MIDI file of one note.
fn song() -> Vec<u8> {
    b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk\0\0\0\x0c\0\x90\x3c\x7f\x60\x80\x3c\0\0\xff\x2f\0".into()
}

/// Ten blank frames of a tenth of a second, with a track at each of these levels.
fn smacker(levels: [u8; 4]) -> Vec<u8> {
    let piece = |level| [&(4 + RATE / 10).to_le_bytes()[..], &[level; RATE as usize / 10]].concat();
    let frame = [levels.map(piece).concat(), vec![0; 4]].concat();
    let track = 1 << 30 | RATE;
    let header = [
        &[4, 4, 10, 100, 0][..],
        &[RATE; 7],
        &[4, 16, 16, 16, 16],
        &[track, track, track, track, 0, 0, 0, 0],
        &[frame.len() as u32; 10],
    ];
    let header = header.concat().into_iter().flat_map(u32::to_le_bytes).collect();
    [b"SMK2".to_vec(), header, vec![0b11110; 10], vec![0; 4], frame.repeat(10)].concat()
}
