//! Entries are typed, coloured and named by their place in a game.

use vestige_formats::adeline::fla::{self, Cue, SampleCue, Shot};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::media::{voc, wav};

use crate::support::{Png, Scratch, archive, data};

/// One pixel of colour 7.
const BRICK: [u8; 7] = [1, 1, 0, 0, 1, 0x40, 7];

fn lba1() -> Scratch {
    let resources =
        [(0, vec![10; 768]), (12, vec![7; 307_200]), (13, vec![20; 768]), (14, vec![7; 307_200])];
    let scratch = Scratch::new();
    scratch
        .put("game/ress.hqr", archive(&resources))
        .put("game/Lba_Brk.hqr", archive(&[(0, BRICK.into())]));
    scratch
}

fn first_colour(scratch: &Scratch, path: &str) -> u8 {
    Png::read(&scratch.read(path)).rgb[0]
}

#[test]
fn pictures_get_their_own_palette_and_a_name() {
    let scratch = lba1();
    scratch.put("other.pal", [99; 768]).ok(&[
        "extract",
        "game",
        "-o",
        "out",
        "--palette",
        "other.pal",
    ]);
    let pictures =
        ["ress.hqr/12 Relentless title.png", "ress.hqr/14 menu.png", "Lba_Brk.hqr/0.png"];
    assert_eq!(pictures.map(|name| first_colour(&scratch, &format!("out/{name}"))), [20, 10, 10]);
    let gallery = String::from_utf8(scratch.files("out").remove("index.html").unwrap()).unwrap();
    assert!(gallery.contains(r#""ress.hqr/14 menu.png""#), "{gallery}");
}

#[test]
fn the_users_palette_serves_where_none_is_known() {
    let scratch = Scratch::new();
    scratch.put("a/b/c/brick", BRICK).put("other.pal", [99; 768]);
    scratch.ok(&[
        "export",
        "a/b/c/brick",
        "--as",
        "brick",
        "--format",
        "png",
        "-o",
        "out",
        "--palette",
        "other.pal",
    ]);
    assert_eq!(first_colour(&scratch, "out/brick.png"), 99);
    assert!(
        scratch.messages(&["ls", "a", "--palette", "a/b/c/brick"], 1).contains("holds no palette")
    );
}

#[test]
fn an_entry_that_is_not_what_its_place_says_is_damaged() {
    let scratch = lba1();
    scratch.put("game/Lba_Brk.hqr", archive(&[(0, BRICK[..5].into()), (1, BRICK.into())]));
    let said = scratch.messages(&["extract", "game", "-o", "out"], 1);
    assert!(said.contains("game/Lba_Brk.hqr/0: damaged (brick"), "{said}");
    assert_eq!(scratch.files("out/Lba_Brk.hqr").into_keys().collect::<Vec<_>>(), ["0", "1.png"]);
}

#[test]
fn an_archive_on_its_own_is_known_by_its_entries() {
    let scratch = lba1();
    scratch.remove("game/Lba_Brk.hqr");
    assert_eq!(scratch.json(&["info", "game/ress.hqr/14"])["format"], "lba-screen");
}

#[test]
fn time_commando_is_typed_by_content_and_guesses_keep_their_bytes() {
    let entries = [
        (0, vec![30; 768]),
        (1, vec![7; 65_536]),
        (2, vec![1; 99]),
        (3, voc::write(8000, &[1]).unwrap()),
    ];
    let scratch = Scratch::new();
    scratch.put("RESSOURC.HQR", archive(&entries)).ok(&["extract", "RESSOURC.HQR", "-o", "out"]);
    let names = ["0", "0.png", "1", "1.png", "2", "3.wav", "index.html", "manifest.json"];
    assert_eq!(scratch.files("out").into_keys().collect::<Vec<_>>(), names);
    assert_eq!(first_colour(&scratch, "out/1.png"), 30);
}

#[test]
fn a_name_list_is_used_for_the_archive_that_it_describes() {
    let list = |entries: u8, name: &str| {
        format!("Bricks\r\n{entries}\r\n\r\n\r\n\r\n*brk*.hqr\r\n\r\n\r\n\r\n\r\n0:brk|{name}\r\n")
    };
    let scratch = lba1();
    scratch.put("lists/a.hqd", list(9, "Wrong")).put("lists/b.hqd", list(1, "Wall: <old>."));
    scratch.ok(&["extract", "game/Lba_Brk.hqr", "-o", "out", "--names", "lists"]);
    assert!(scratch.files("out").contains_key("0 Wall old.png"));
    assert!(!String::from_utf8_lossy(&scratch.files("out")["index.html"]).contains("<old>"));
    assert_eq!(
        scratch.put("game/LBA_BRK.HQD", list(9, "Beside")).json(&["info", "game/Lba_Brk.hqr/0"])["title"],
        "Beside"
    );
}

#[test]
fn a_spoken_line_is_joined_as_far_as_its_flags_say() {
    let part = |flag: u8, sample: u8| {
        Item::stored([&[flag], &voc::write(8000, &[sample; 2]).unwrap()[1..]].concat())
    };
    let slots =
        [Slot::Blank, Slot::Items(vec![part(1, 1), part(0, 2), part(0, 3)]), Slot::Repeat(1)];
    let scratch = Scratch::new();
    scratch.put("EN_000.VOX", hqr::write(&slots).unwrap()).ok(&[
        "export",
        "EN_000.VOX",
        "--format",
        "wav",
        "-o",
        "out",
    ]);
    let samples = |file: Vec<u8>| wav::sound(&file.into()).unwrap().samples.all().unwrap().to_vec();
    let sounds: Vec<(String, Vec<u8>)> =
        scratch.files("out").into_iter().map(|(name, file)| (name, samples(file))).collect();
    let wanted = [("1.2.wav", &[3, 3][..]), ("1.wav", &[1, 1, 2, 2]), ("2.wav", &[1, 1, 2, 2])];
    assert_eq!(sounds, wanted.map(|(name, samples)| (name.to_owned(), samples.to_vec())));
    let manifest = scratch.json(&["extract", "EN_000.VOX", "-o", "all"]);
    let entries = manifest["entries"].as_array().unwrap();
    let rest = entries.iter().find(|entry| entry["path"] == "1.1").unwrap();
    assert_eq!(rest["part_of"], "1");
}

#[test]
fn a_movie_has_a_preview_in_the_gallery_but_not_in_an_export() {
    let scratch = Scratch::new();
    scratch.put("a.acf", data("movies/mono.acf")).ok(&["extract", "a.acf", "-o", "all"]);
    scratch.ok(&["export", "a.acf", "--format", "avi", "-o", "one"]);
    assert_eq!(
        scratch.files("all").into_keys().collect::<Vec<_>>(),
        ["a.avi", "a.png", "index.html", "manifest.json"]
    );
    assert_eq!(scratch.files("one").into_keys().collect::<Vec<_>>(), ["a.avi"]);
}

#[test]
fn the_code_page_can_be_replaced() {
    let scratch = lba1();
    scratch
        .put("game/TEXT.HQR", archive(&[(0, vec![5, 0]), (1, vec![4, 0, 6, 0, 0x82, 0])]))
        .put("table.txt", "82 ż\r\n");
    let line = |flags: &[&str]| {
        scratch.json(&[&["info", "game/TEXT.HQR/1"], flags].concat())["strings"][0].clone()
    };
    assert_eq!(
        [line(&[]), line(&["--code-page", "CP866"]), line(&["--code-page", "table.txt"])],
        ["é", "В", "ż"]
    );
}

#[test]
fn a_sound_or_movie_without_its_signature_is_damaged_only_inside_a_game() {
    let scratch = lba1();
    scratch.put("game/SAMPLES.HQR", archive(&[(0, vec![9; 99])])).put("game/FLA/A.FLA", [0; 99]);
    let said = scratch.messages(&["extract", "game", "-o", "out"], 1);
    assert!(
        said.contains("SAMPLES.HQR/0: damaged (voc") && said.contains("A.FLA: damaged (fla"),
        "{said}"
    );
    scratch.put("other/a/b/A.FLA", [0; 99]).ok(&["extract", "other", "-o", "out2"]);
}

#[test]
fn a_movie_finds_its_samples_in_the_games_other_folders() {
    let mut movie = fla::Writer::new(10).unwrap();
    let cue = Cue::Play(SampleCue { sample: 3, pitch: 0x1000, repeat: 1, volumes: [127, 0] });
    for cues in [&[][..], &[cue], &[]] {
        movie
            .push(Shot { pixels: &[0; 64_000], palette: &vestige_asset::Palette::BLACK, cues })
            .unwrap();
    }
    let scratch = Scratch::new();
    scratch.put("g/FLA/A.FLA", movie.finish().unwrap());
    scratch.put("g/HQR/FLASAMP.HQR", archive(&[(3, voc::write(10_000, &[255; 500]).unwrap())]));
    scratch.ok(&["export", "g/FLA/A.FLA", "--format", "wav", "-o", "out"]);
    let sound = wav::sound(&scratch.files("out").remove("A.wav").unwrap().into()).unwrap();
    let is_heard = |milliseconds: u64| {
        let [a, b, c, d] =
            sound.samples.array(milliseconds * u64::from(sound.pcm.rate) / 1000 * 4).unwrap();
        [[a, b] != [0, 0], [c, d] != [0, 0]]
    };
    assert_eq!([50, 125, 200].map(is_heard), [[false, false], [true, false], [false, false]]);
}
