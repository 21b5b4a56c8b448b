//! What bad input gets: a clear error, status 1, and everything else.

use vestige_formats::adeline::hqr::{self, Item};

use crate::support::{Scratch, data, zip_of};

#[test]
fn one_bad_entry_is_named_and_kept_and_the_rest_is_extracted() {
    let mut archive = hqr::write(&["a", "b", "c"].map(|text| Item::stored(text).into())).unwrap();
    archive[16 + 11 + 8] = 3;
    let members = [
        ("X.HQR", archive),
        ("JUNK.HQR", b"junk".to_vec()),
        ("junk.bin", vec![1; 2352]),
        ("steam.acf", b"\"AppState\"".to_vec()),
    ];
    let scratch = Scratch::new();
    let said =
        scratch.put("a.zip", zip_of(&members)).messages(&["extract", "a.zip", "-o", "out"], 1);
    let errors: Vec<&str> = said.lines().filter(|line| line.starts_with("error")).collect();
    assert_eq!(errors.len(), 2, "{said}");
    assert_eq!(
        errors[0],
        "error: a.zip/X.HQR/1: damaged (hqr, byte 35): there is no compression method 3. \
         Try another copy or a new dump of the original."
    );
    let files = scratch.files("out");
    assert_eq!(
        files.keys().collect::<Vec<_>>(),
        ["JUNK.HQR", "X.HQR/0", "X.HQR/2", "index.html", "junk.bin", "manifest.json", "steam.acf"]
    );
    assert!(String::from_utf8_lossy(&files["manifest.json"]).contains(r#""kind": "damaged""#));
}

#[test]
fn a_cut_movie_gives_its_whole_frames_and_its_own_bytes() {
    let (scratch, movie) = (Scratch::new(), data("movies/mono.acf"));
    let said =
        scratch.put("a.acf", &movie[..20_000]).messages(&["extract", "a.acf", "-o", "out"], 1);
    assert!(said.contains("after frame 1"), "{said}");
    assert!(scratch.files("out").contains_key("a.avi"));
    assert!(scratch.files("out")["a.acf"] == movie[..20_000]);
}

#[test]
fn what_cannot_be_read_is_named_with_the_way_to_convert_it() {
    let toc = "CD_ROM\n\n// Track 1\nTRACK MODE1_RAW\nNO COPY\nDATAFILE \"data.bin\" 00:04:02\n";
    let scratch = Scratch::new();
    scratch
        .put("in/setup_time_commando_1.0.exe", b"MZ\x50\0")
        .put("in/renamed", b"MZ\0Inno Setup Setup Data (5.6.2)")
        .put("in/disc", toc);
    for (name, tool) in [
        ("in/setup_time_commando_1.0.exe", "innoextract"),
        ("in/renamed", "innoextract"),
        ("in/disc", "toc2cue"),
    ] {
        for call in [&["extract", name, "-o", "out"][..], &["ls", name], &["info", name]] {
            let said = scratch.messages(call, 1);
            assert!(said.contains("unsupported") && said.contains(tool), "{said}");
        }
    }
    assert!(
        scratch.messages(&["extract", "in", "-o", "out"], 0).contains("toc2cue"),
        "among other files it is only noted"
    );
}

#[test]
fn a_wrong_call_a_wrong_path_and_an_unknown_file_differ() {
    let scratch = Scratch::new();
    scratch.put("noise", [1, 2, 3]);
    assert!(scratch.messages(&["ls", "noise", "--as", "nothing"], 2).contains("hqr"));
    assert!(scratch.messages(&["ls", "absent"], 1).contains("absent: not found"));
    assert!(scratch.messages(&["extract", "noise", "-o", "out"], 1).contains("unknown format"));
    assert!(scratch.messages(&["info", "noise", "--as", "acf"], 1).contains("damaged (acf"));
}
