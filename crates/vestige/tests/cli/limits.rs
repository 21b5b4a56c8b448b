//! Bombs, nesting, huge counts and loops, each at its edge.

use vestige_asset::Timestamp;
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_vfs::disc::write::Disc;

use crate::support::{Scratch, gzip, zip_of};

/// Every command that looks into `file` must fail and give `reason`, and at most keep a copy of it.
#[track_caller]
fn check_refused(file: &[u8], reason: &str) {
    let scratch = Scratch::new();
    scratch.put("file", file);
    let calls = [
        "ls -R",
        "info",
        "verify",
        "extract -o out",
        "extract --raw -o out",
        "export -f png -o out",
        "unpack -o out",
        "pack -o out",
        "transcode -o out",
        "play --headless",
    ];
    for call in calls {
        let said = scratch.messages(&Vec::from_iter(call.split(' ').chain(["file"])), 1);
        assert!(said.contains("over a limit") && said.contains(reason), "{call}: {said}");
        assert!(!scratch.path("out").exists(), "{call}");
    }
}

/// A ZIP whose directory names its one member `count` times, and then has `end`.
fn repeated_member(count: u16, end: &[u8]) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    let zip = zip_of(&[("00", Vec::from_iter((0..20_000).map(|_| random.u8(..))))]);
    let start = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    let (record, last) = zip[start..].split_at(zip.len() - 22 - start);
    let named = |number| [&record[..46], format!("{number:02}").as_bytes(), &record[48..]].concat();
    let directory: Vec<u8> = (0..count).flat_map(named).collect();
    let (count, size) = (count.to_le_bytes(), (directory.len() as u32).to_le_bytes());
    [&zip[..start], &directory, end, &last[..8], &count, &count, &size, &last[16..]].concat()
}

#[test]
fn members_may_overlap_a_little_but_not_as_a_bombs_do() {
    let scratch = Scratch::new();
    scratch.put("edge", repeated_member(16, b"")).ok(&["extract", "edge", "--raw", "-o", "out"]);
    assert_eq!(scratch.files("out").len(), 16);
    check_refused(&repeated_member(18, b""), "overlap");
}

#[test]
fn a_count_past_a_million_is_refused_before_room_is_made_for_it() {
    let count = 1_000_001_u64.to_le_bytes();
    let end = [&b"PK\x06\x06\x2c"[..], &[0; 19], &count, &count, &[0; 16]].concat();
    check_refused(&repeated_member(1, &end), "1000001 entries");
}

#[test]
fn sixteen_layers_of_packing_are_undone_and_seventeen_are_not() {
    let packed = |layers: usize| (0..layers).fold(b"core".to_vec(), |inner, _| gzip(&inner));
    let scratch = Scratch::new();
    assert_eq!(scratch.put("edge", packed(16)).ok(&["cat", "edge"]), b"core");
    assert!(scratch.put("past", packed(17)).messages(&["cat", "past"], 1).contains("over a limit"));
    check_refused(&packed(17), "17 containers");
}

#[test]
fn packing_inside_packing_is_held_to_the_size_of_the_file_on_disk() {
    let scratch = Scratch::new();
    scratch.put("bomb", gzip(&gzip(&vec![0; 4 << 20]).repeat(257)));
    assert!(scratch.messages(&["info", "bomb"], 1).contains("the limit is 1073741824"));
}

#[test]
fn packed_files_that_are_only_listed_count_too() {
    let packed = Item::stored(gzip(&vec![0; 4 << 20]).repeat(16));
    let slots = [vec![packed.into()], vec![Slot::Repeat(0); 99]].concat();
    let scratch = Scratch::new();
    scratch.put("a.hqr", hqr::write(&slots).unwrap());
    let run = scratch.command(&["ls", "a.hqr"]).env("RAYON_NUM_THREADS", "1").output().unwrap();
    let count = |bytes: &[u8], word| String::from_utf8_lossy(bytes).matches(word).count();
    assert!(count(&run.stdout, "gzip") < 50 && count(&run.stderr, "over a limit") > 50, "{run:?}");
}

#[test]
fn sixteen_containers_are_opened_and_the_seventeenth_is_kept_shut() {
    let nested =
        |levels: usize| (0..levels).fold(b"core".to_vec(), |inner, _| zip_of(&[("z", inner)]));
    let (scratch, deepest) = (Scratch::new(), ["z"; 16].join("/"));
    scratch.put("edge", nested(16)).ok(&["extract", "edge", "-o", "out"]);
    assert_eq!(scratch.files("out")[&deepest], b"core");
    scratch.put("past", nested(17));
    for call in [&["ls", "-R", "past"][..], &["verify", "past"], &["extract", "past", "-o", "kept"]]
    {
        assert!(scratch.messages(call, 1).contains("17 containers"), "{call:?}");
    }
    assert_eq!(scratch.files("kept")[&deepest], nested(1));
}

#[test]
fn a_path_of_a_hundred_steps_is_written_and_a_longer_one_costs_only_itself() {
    let [edge, past] = [100, 101].map(|steps| vec!["d"; steps].join("/"));
    let scratch = Scratch::new();
    scratch.put("a.zip", zip_of(&[(&edge, "edge"), (&past, "past")]));
    assert!(
        scratch.messages(&["extract", "a.zip", "--raw", "-o", "out"], 1).contains("101 folders")
    );
    assert_eq!(scratch.files("out"), [(edge, b"edge".to_vec())].into());
}

#[test]
fn sheets_that_name_themselves_or_each_other_are_all_shown_and_refused() {
    let scratch = Scratch::new();
    for (sheet, image) in [("a.cue", "b.cue"), ("b.cue", "a.cue"), ("c.cue", "c.cue")] {
        let text = format!("FILE {image} BINARY\nTRACK 01 MODE1/2352\nINDEX 01 00:00:00\n");
        scratch.put(&format!("in/{sheet}"), text);
    }
    let said = scratch.messages(&["extract", "in", "-o", "out"], 1);
    assert_eq!(said.matches("which is no image").count(), 3, "{said}");
    assert_eq!(scratch.files("out").keys().filter(|name| name.ends_with(".cue")).count(), 3);

    let endless = "FILE a.bin BINARY\nTRACK 01 AUDIO\n".to_owned() + &"FILE b\n".repeat(198);
    assert!(scratch.put("long.cue", endless).messages(&["ls", "long.cue"], 1).contains("line 200"));
}

#[test]
fn a_loop_is_damage_and_what_can_be_reached_is_still_given() {
    let files = ["README.TXT", "LOOP/A.TXT"].map(|name| (name.to_owned(), vec![1].into())).into();
    let disc = Disc {
        label: "TEST".into(),
        date: Timestamp::from_unix(0).unwrap(),
        files,
        audio: Vec::new(),
    };
    let mut image = disc.iso().unwrap().all().unwrap().to_vec();
    // The folder's record gets the root's extent, from the volume descriptor.
    let record = image.windows(5).rposition(|name| name == b"\x04LOOP").unwrap() - 32;
    image.copy_within(16 * 2048 + 158..16 * 2048 + 166, record + 2);
    let scratch = Scratch::new();
    let said = scratch.put("a", image).messages(&["extract", "a", "--raw", "-o", "out"], 1);
    assert!(said.contains("loops back"), "{said}");
    assert!(scratch.files("out").contains_key("README.TXT"));
}

#[test]
fn a_hundred_bytes_that_claim_two_gigabytes_are_refused() {
    let (little, big) = ((2u32 << 30).to_le_bytes(), (2u32 << 30).to_be_bytes());
    let heads: [(&str, &[&[u8]]); 6] = [
        ("rnc", &[b"RNC\x01", &big, &[0, 0, 0, 80]]),
        ("arcd", &[b"ArcD", &big]),
        ("table.hqr", &[&little]),
        ("entry.hqr", &[&[8, 0, 0, 0, 100, 0, 0, 0], &little, &[82, 0, 0, 0, 1, 0]]),
        ("acf", &[b"FrameLen", &little]),
        ("chd", &[b"MComprHD", &big]),
    ];
    for (name, head) in heads {
        let mut bytes = head.concat();
        bytes.resize(100, 0xff);
        let scratch = Scratch::new();
        let said = scratch.put(name, bytes).messages(&["extract", name, "-o", "out"], 1);
        assert!(said.contains(if name == "chd" { "cut short" } else { "2147483648" }), "{said}");
        assert!(
            scratch.files("out").keys().all(|name| name == "manifest.json" || name == "index.html")
        );
    }
}

#[test]
fn an_archive_that_repeats_itself_past_all_reason_is_refused_before_anything_is_written() {
    let slots: Vec<Slot> = [Item::stored(vec![0; 200_000]).into()]
        .into_iter()
        .chain(vec![Slot::Repeat(0); 50_000])
        .collect();
    let scratch = Scratch::new();
    let said = scratch
        .put("a.hqr", hqr::write(&slots).unwrap())
        .messages(&["extract", "a.hqr", "--raw", "-o", "out"], 1);
    assert!(said.contains("over a limit"), "{said}");
    assert!(!scratch.path("out").exists());
}
