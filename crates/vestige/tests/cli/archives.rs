//! ZIP, LHA and gzip.

use vestige_asset::Timestamp;

use crate::support::{Scratch, data, gzip, zip_of};

#[test]
fn other_tools_archives_give_their_files_and_dates() {
    let lines: String = (0..3000).map(|n| format!("line {}\n", n * n)).collect();
    let wanted = [("Data/Français.txt", lines.as_str()), ("empty", ""), ("readme", "hello\n")];
    for name in ["level0.lha", "level1.lha", "level2.lha", "BZip2.zip", "Deflate64.zip"] {
        let scratch = Scratch::new();
        scratch
            .put("archive", data(&format!("packed/{name}")))
            .ok(&["extract", "archive", "--raw", "-o", "out"]);
        assert!(
            scratch.files("out")
                == wanted.map(|(name, text)| (name.to_owned(), text.into())).into(),
            "{name}"
        );
        let date = Timestamp::from_system(
            scratch.path("out/readme").metadata().unwrap().modified().unwrap(),
        );
        assert_eq!(date.unwrap().to_string(), "1993-11-05T10:20:30Z", "{name}");
    }
}

#[test]
fn a_large_or_joined_or_padded_gzip_comes_out_whole() {
    let large: Vec<u8> = (0..6_000_000u32).map(|at| (at / 1000 + at % 7) as u8).collect();
    let scratch = Scratch::new();
    scratch
        .put(
            "a.bin.gz",
            [gzip(&large[..999]), gzip(b""), gzip(&large[999..]), gzip(b"end"), vec![0; 99]]
                .concat(),
        )
        .ok(&["extract", "a.bin.gz", "-o", "out"]);
    assert!(scratch.files("out")["a.bin"] == [&large[..], b"end"].concat());
}

#[test]
fn a_wrong_checksum_costs_that_member() {
    let mut zip = zip_of(&[("good", "one"), ("bad", "two")]);
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 16] ^= 1;
    let scratch = Scratch::new();
    let said = scratch.put("a.zip", zip).messages(&["extract", "a.zip", "--raw", "-o", "out"], 1);
    assert!(said.contains("a.zip/bad: damaged (zip, byte ") && said.contains("checksum"), "{said}");
    assert_eq!(scratch.files("out").into_keys().collect::<Vec<_>>(), ["good"]);
}

#[test]
fn no_name_leaves_the_folder_or_meets_another() {
    let names =
        ["../up", "/root", "a\\b", "CON", "x", "X", "x/y", "what?", "\x1b[2J", "manifest.json"];
    let scratch = Scratch::new();
    scratch
        .put("in/a.zip", zip_of(&names.map(|name| (name, name))))
        .ok(&["extract", "in/a.zip", "-o", "in/out"]);
    let files = scratch.files("");
    let wanted =
        ["__/up", "root", "a/b", "_CON", "x", "X~3", "x~2/y", "what_", "_[2J", "manifest~2.json"];
    assert_eq!(files.len(), names.len() + 3, "{:?}", files.keys());
    for (name, place) in names.iter().zip(wanted) {
        let found = files.iter().find(|(_, bytes)| *bytes == name.as_bytes()).unwrap().0;
        assert_eq!(*found, format!("in/out/{place}"));
    }
    assert!(!scratch.ok(&["ls", "-R", "in/a.zip"]).contains(&0x1b));
}

#[test]
fn long_names_are_cut_apart_and_no_name_steers_the_terminal() {
    let names = ["é".repeat(400), "é".repeat(401), "\x1b]0;title\x07\u{202e}.hqr".to_owned()];
    let scratch = Scratch::new();
    scratch.put("a.zip", zip_of(&names.each_ref().map(|name| (name.as_str(), name))));
    for call in ["ls -R", "ls --json", "verify", "verify --json", "extract -o out --json"] {
        let run = scratch.command(&[]).args(call.split(' ')).arg("a.zip").output().unwrap();
        let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        assert!(said.contains("title") && !said.contains(['\x1b', '\x07', '\u{202e}']), "{said}");
    }
    let files = scratch.files("out");
    assert!(names.iter().all(|name| files.values().any(|bytes| bytes == name.as_bytes())));
    assert!(files.keys().all(|name| name.len() < 255));
}

#[test]
fn a_member_hidden_by_its_namesake_is_reported() {
    let mut zip = zip_of(&[("name1", "first"), ("name2", "second")]);
    while let Some(at) = zip.windows(5).position(|name| name == b"name2") {
        zip[at + 4] = b'1';
    }
    let scratch = Scratch::new();
    assert!(
        scratch
            .put("a.zip", zip)
            .messages(&["extract", "a.zip", "-o", "out"], 1)
            .contains("the same name")
    );
    assert_eq!(scratch.files("out")["name1"], b"second");
}
