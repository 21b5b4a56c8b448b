use vestige_asset::Image;
use vestige_formats::adeline::font::{Font, Glyph};
use vestige_formats::adeline::text::CodePage;

use super::*;
use crate::sources::testing::{Bench, Packed};

/// A bench whose original bank has these ids, styles and texts.
fn bench(game: Game, lines: &[(u16, u8, &[u8])]) -> Bench {
    let ids: Vec<u16> = lines.iter().map(|line| line.0).collect();
    let lines = lines.iter().map(|&(_, style, text)| Line { style, text: text.into() }).collect();
    let bank = Bank { lines, trailing: Vec::new() }.to_bytes(game).unwrap();
    let originals = vec![Some(write_ids(&ids)), Some(bank)];
    Bench { archive: "TEXT.HQR", originals, ..Bench::new("lba-text-ids", game) }
}

fn unpacked(bench: &Bench) -> String {
    let entries: Vec<&[u8]> = bench.originals.iter().flatten().map(Vec::as_slice).collect();
    bench.unpack(&entries)[0].text()
}

fn packed(bench: &Bench, text: &str) -> Packed {
    bench.pack(vec![File::new(ENDING, text)])
}

fn message(id: u16, translation: &str) -> String {
    format!("msgctxt \"{id}\"\nmsgid \"source\"\nmsgstr \"{translation}\"\n\n")
}

#[test]
fn every_byte_style_and_repeated_id_survives_without_the_original() {
    let all: Vec<u8> = (1..=255).collect();
    for game in [Game::Lba1, Game::Lba2] {
        let mut bench = bench(game, &[(3, 8, &all), (3, 1, b""), (70, 32, b" a\\n ")]);
        let (text, originals) = (unpacked(&bench), std::mem::take(&mut bench.originals));
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        assert_eq!(packed(&bench, &text).slots, originals);
    }
}

#[test]
fn lines_keep_their_places_and_new_ones_follow_in_any_order_of_the_file() {
    let before = bench(Game::Lba2, &[(9, 8, b"a"), (2, 2, b"b"), (5, 4, b"c")]);
    let after = [(9, 8, &b"A"[..]), (2, 2, b"b"), (5, 4, b"C\x01D"), (1, 1, b"x"), (7, 1, b"y")];
    let mut messages = [message(7, "y"), message(5, "C\\nD"), message(1, "x"), message(9, "A")];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..10 {
        random.shuffle(&mut messages);
        assert_eq!(packed(&before, &messages.concat()).slots, bench(Game::Lba2, &after).originals);
    }
}

#[test]
fn a_file_is_read_as_translators_tools_save_it() {
    let before = bench(Game::Lba1, &[(1, 0, b"a"), (2, 0, b"b"), (3, 0, b"c"), (4, 0, b"d")]);
    let file = format!(
        "\u{feff}#, fuzzy\nmsgid \"\"\nmsgstr \"X-Generator: Poedit 3.4\\n\"\n\n{}#, fuzzy, c-format\n{}{}\
         #~ msgctxt \"4\"\n#~ msgid \"d\"\n#~ msgstr \"gone\"\n",
        message(1, "\"\n\"Cafe\u{301} \"\n\"noir"),
        message(2, "doubtful"),
        message(3, ""),
    );
    let outcome = packed(&before, &file.replace('\n', "\r\n"));
    let after = [(1, 0, &b"Caf\x82 noir"[..]), (2, 0, b"source"), (3, 0, b"source"), (4, 0, b"d")];
    assert_eq!(outcome.slots, bench(Game::Lba1, &after).originals);
    assert_eq!(outcome.notes, ["0.po:12: text 2 is marked fuzzy, so its `msgstr` is not used"]);
}

#[test]
fn another_language_shows_the_english_line() {
    let mut french = Bench { index: 28, ..bench(Game::Lba1, &[(1, 0, b"Oui")]) };
    let english = bench(Game::Lba1, &[(1, 0, b"Yes")]).originals.into_iter().flatten();
    french.entries = english.enumerate().map(|(at, it)| (("TEXT.HQR".into(), at), it)).collect();
    let text = unpacked(&french);
    assert!(text.contains("\"Language: fr\\n\""));
    assert!(
        text.ends_with("#. English: Yes\n#. place: 0\nmsgctxt \"1\"\nmsgid \"Oui\"\nmsgstr \"\"\n")
    );
}

#[test]
fn a_letter_that_cannot_be_shown_is_reported_with_its_text() {
    let mut bench = bench(Game::Lba1, &[(1, 0, b"z")]);
    let glyph = |byte: u8| {
        let ink = u8::from(b"a\x80".contains(&byte));
        Glyph::new(&Image::indexed(1, 1, vec![ink], None), 0, 0).unwrap()
    };
    let font: Font = (0..=255).map(glyph).collect();
    bench.entries.insert(("RESS.HQR".into(), 1), font.to_bytes().unwrap());
    let file =
        [message(1, "a z @"), message(2, "é"), message(3, "a’a"), message(4, "Ж"), message(1, "a")];
    let wanted = [
        "0.po:5: mistake: text 2: the font has no glyph at 130 for `é` (U+00E9). Draw it",
        "0.po:9: mistake: text 3: the font's character table has no `’` (U+2019). Type the plain `'`",
        "0.po:13: mistake: text 4: the font's character table has no `Ж` (U+0416)",
        "0.po:17: mistake: text 1 is given already, on line 1",
    ];
    let found = packed(&bench, &file.concat()).mistakes;
    assert_eq!(found.len(), wanted.len(), "{found:#?}");
    assert!(
        found.iter().zip(wanted).all(|(found, wanted)| found.starts_with(wanted)),
        "{found:#?}"
    );

    bench.code_page = CodePage::parse("80 Ж".as_bytes()).unwrap();
    assert!(packed(&bench, &message(1, "Ж")).slots[1].as_ref().unwrap().ends_with(b"\x80\0"));
}

#[test]
fn a_bank_must_fit_the_original_engine() {
    // The table of two lines takes 6 bytes, and each line its zero and, in LBA2, its style.
    for (game, room) in [(Game::Lba1, 24_500 - 9), (Game::Lba2, 40_000 - 11)] {
        let bench = bench(game, &[(1, 1, b"a"), (8, 1, b"b")]);
        let mistakes = |size| packed(&bench, &message(8, &"x".repeat(size))).mistakes;
        assert_eq!(mistakes(room), [""; 0]);
        for size in [room + 1, 70_000] {
            assert!(mistakes(size)[0].starts_with("0.po:1: mistake: text 8 has grown the most"));
        }
        let many: String = (0..513).map(|id| message(id, "x")).collect();
        assert!(packed(&bench, &many).mistakes[0].contains("has 513 texts"));
    }
}

#[test]
fn lines_keep_their_voices_where_the_original_is_lost() {
    let mut bench = bench(Game::Lba1, &[(9, 0, b"a"), (2, 0, b"b"), (5, 0, b"c")]);
    let (text, originals) = (unpacked(&bench), std::mem::take(&mut bench.originals));
    let backwards: Vec<&str> = text.trim_end().rsplit("\n\n").collect();
    assert_eq!(packed(&bench, &backwards.join("\n\n")).slots, originals);
}
