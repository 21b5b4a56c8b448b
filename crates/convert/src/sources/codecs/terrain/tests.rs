use fastrand::Rng;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::island::Object;

use super::*;
use crate::picture::grey_png;
use crate::sources::png::Picture;
use crate::sources::testing::Bench;

fn noise(size: usize) -> Vec<u8> {
    let mut random = Rng::with_seed(size as u64);
    (0..size).map(|_| random.u8(..)).collect()
}

/// The entries of a cube's information and of its two objects.
fn cube() -> [Vec<u8>; 2] {
    let mut info = noise(40);
    info[8..12].copy_from_slice(&2u32.to_le_bytes());
    [info, noise(2 * Object::SIZE)]
}

#[test]
fn every_entry_comes_back_byte_for_byte() {
    let entries = [
        ("lba2-island-map", noise(256)),
        ("lba2-cube-polygons", noise(64 * 64 * 8)),
        ("lba2-cube-uvs", noise(12 * 5)),
        ("lba2-cube-heights", noise(65 * 65 * 2)),
        ("lba2-cube-light", noise(65 * 65)),
        ("holomap-relief", noise(544)),
        ("lba2-holomap-coordinates", noise(4 * 33 * 17)),
    ];
    for (format, bytes) in entries {
        let bench = Bench::new(format, Game::Lba2);
        let packed = bench.pack(bench.unpack(&[&bytes]));
        assert!(packed.bytes() == bytes && packed.notes.is_empty(), "{format}");
    }
}

#[test]
fn objects_are_counted_however_the_text_was_saved() {
    let (bench, [info, objects]) = (Bench::new("lba2-cube-info", Game::Lba2), cube());
    let text = bench.unpack(&[&info, &objects])[0].text();
    let typed = text.to_uppercase().replace('=', " = ").replace(',', ",\t").replace('\n', "\r\n");
    let typed: Vec<u8> =
        format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(bench.pack(vec![File::new(".txt", typed)]).slots, cube().map(Some));

    let with = |line: &str| bench.pack(vec![File::new(".txt", format!("{text}{line}"))]);
    let slots = with("object 2 body=7").slots;
    assert_eq!(
        (slots[0].as_ref().unwrap()[8], slots[1].as_ref().unwrap()[2 * Object::SIZE]),
        (3, 7)
    );
    assert!(
        with("object 200 body=7").mistakes[0]
            .starts_with("0.txt:11: mistake: expected at most 200")
    );
}

#[test]
fn heights_that_were_saved_with_eight_bits_change_only_where_they_were_painted() {
    let mut heights = noise(65 * 65 * 2);
    let bench = Bench {
        originals: vec![Some(heights.clone())],
        ..Bench::new("lba2-cube-heights", Game::Lba2)
    };
    let mut greys = Picture::read(&bench.unpack(&[&heights])[0]).unwrap().greys();
    greys[1] = 0x8080;
    let packed = bench.pack(vec![File::new(".png", grey_png(&greys, 65, false).unwrap())]);
    heights[2..4].copy_from_slice(&128i16.to_le_bytes());
    assert!(packed.bytes() == heights);
    assert!(packed.notes[0].contains("saved with 8 bits"));
}

#[test]
fn a_map_cannot_name_a_cube_that_is_not_there() {
    let mut bench =
        Bench { originals: vec![Some(vec![0; 256])], ..Bench::new("lba2-island-map", Game::Lba2) };
    bench.entries.insert((String::new(), 3), noise(40));
    let map = [vec![1; 16], vec![2; 16], vec![0; 224]].concat();
    let mistakes = bench.pack(bench.unpack(&[&map])).mistakes;
    assert!(
        matches!(&mistakes[..], [only] if only.contains("mistake: row 1: expected a cube")),
        "{mistakes:?}"
    );
}
