//! A made-up copy in each layout in which the games were sold.

mod made_up;

use std::io::Write;

use made_up::{Files, amiga_floppy, atari_floppy, disc, file, files, top};
use sha2::{Digest, Sha256};

use super::identities::{Identities, PUBLISHED, TABLE};
use super::*;
use crate::Music;

const LBA1: &str = "RESS.HQR SCENE.HQR BODY.HQR ANIM.HQR FILE3D.HQR INVOBJ.HQR SPRITES.HQR \
    SAMPLES.HQR LBA_GRI.HQR LBA_BLL.HQR LBA_BRK.HQR TEXT.HQR";
const LBA1_CD: &str = "MIDI_MI.HQR MIDI_SB.HQR FLASAMP.HQR FLA/INTROD.FLA VOX/EN_000.VOX";
const LBA2: &str = "RESS.HQR BODY.HQR ANIM.HQR OBJFIX.HQR SPRITES.HQR SPRIRAW.HQR SAMPLES.HQR \
    SCREEN.HQR HOLOMAP.HQR LBA_BKG.HQR CITADEL.ILE CITADEL.OBL TEXT.HQR";
const CD: [&str; 2] = ["game.cue", "game.bin"];

fn lba1_disc(names: [&str; 2], program: &str) -> Files {
    let data = [LBA1, LBA1_CD, program].map(|names| files("LBA/", names)).concat();
    disc(names, "CD_LBA", &[files("", "CD_LBA"), data], 9)
}

fn only(parts: &[Files]) -> GameCopy {
    let mut copies = find_games(&top(parts)).copies;
    assert_eq!(copies.len(), 1);
    copies.remove(0)
}

/// Each copy as `path: game edition`.
fn found(parts: &[Files]) -> Vec<String> {
    let line = |copy: &GameCopy| {
        assert_eq!(copy.conflicts, []);
        let ids: Vec<&str> = copy.candidates.iter().map(|edition| edition.id).collect();
        format!("{}: {} {}", copy.path, copy.game.id(), ids.join("|"))
    };
    find_games(&top(parts)).copies.iter().map(line).collect()
}

fn with_table(rows: &[String], parts: &[Files]) -> GameCopy {
    let table = Identities::parse(rows.join("\n").leak());
    assert_eq!(table.0.len(), rows.len());
    let mut search = Search::new(ENTRIES);
    search.table = &table;
    search.run(&top(parts)).copies.remove(0)
}

fn sha256_row(start: &str, bytes: impl AsRef<[u8]>) -> String {
    format!("{start}\t-\tsha256\t{:x}\ta test\t-", Sha256::digest(bytes))
}

fn music(copy: &GameCopy, music: Music) -> String {
    copy.installs[0].music(music).map(|node| node.name().to_owned()).unwrap_or_default()
}

#[test]
fn the_tables_are_well_formed() {
    assert_eq!(PUBLISHED.0.len(), TABLE.lines().filter(|line| !line.starts_with('#')).count());
    let rows = PUBLISHED.0.iter().map(|row| (row.game, &row.editions[..]));
    let clues = clues::CLUES.iter().map(|(game, _, editions)| (*game, *editions));
    let reuses = Game::ALL.into_iter().flat_map(Edition::all_of).map(|one| (one.game, one.reuses));
    for (game, ids) in rows.chain(clues).chain(reuses) {
        for id in ids {
            assert_eq!(Edition::all_of(game).filter(|one| one.id == *id).count(), 1, "{id}");
        }
    }
}

#[test]
fn lba1_on_disc() {
    assert_eq!(found(&[lba1_disc(CD, "LBA.EXE")]), ["game.cue: lba1 cd-europe"]);
    let copy = only(&[lba1_disc(CD, "RELENT.EXE")]);
    assert_eq!((copy.edition().unwrap().id, copy.missing.len()), ("cd-north-america", 0));
    assert_eq!(music(&copy, Music::Tune(9)), "Track 10.wav");
    let mounted = [files("", "cd_lba"), files("lba/", LBA1)];
    assert_eq!(found(&mounted), [".: lba1 cd-europe|cd-north-america"]);
    let playstation = disc(CD, "LBA", &[files("", "SLES_006.98 GAME.HQR SCENES.BLK")], 0);
    assert_eq!(found(&[playstation]), ["game.cue: lba1 playstation"]);
}

#[test]
fn lba1_in_one_folder() {
    for (extra, edition) in [
        ("LBA.CFG S0001.LBA", "cd-install"),
        ("LBA.CFG FLA_GIF.HQR", "floppy"),
        ("LBA.CFG DRAGON3.FLA", "demo"),
        ("LBA_SHOW.EXE", "slide-show"),
        ("LBA.CFG midi_mi_win.hqr Save/a.lba", "lbawin"),
        ("LBAJ.EXE", "japan"),
    ] {
        assert_eq!(found(&[files("", LBA1), files("", extra)]), [format!(".: lba1 {edition}")]);
    }
}

#[test]
fn one_steam_folder_holds_three_copies() {
    let all = [
        files("", "TLBA1C.exe CommonClassic/TEXT.HQR DotEmu/LBA.exe"),
        files("Common/", &LBA1.replace("TEXT.HQR", "fla/introd.fla vox/en_000.vox")),
        files("Common/", "Music/Track_02.mp3 Midi/LBA1-02.mp3 Midi/LBA1-21.mp3"),
        files("DotEmu/resources/LBA_FILES/HQR/", LBA1),
        files("DotEmu/resources/LBA_FILES/", "FLA/A.FLA VOX/EN_VOICE/a MUSIC/ogg/Track_03.ogg"),
        files("DotEmu/original/", LBA1),
        lba1_disc(["DotEmu/original/LBA.DAT", "DotEmu/original/LBA.DOT"], "RELENT.EXE"),
    ];
    let wanted = [".: lba1 classic", "DotEmu: lba1 enhanced", "DotEmu/original: lba1 steam-dos"];
    assert_eq!(found(&all), wanted);
    let [classic, enhanced, dos] = &find_games(&top(&all)).copies[..] else { unreachable!() };
    let tunes = [1, 20, 2].map(|tune| music(classic, Music::Tune(tune)));
    assert_eq!(tunes, ["Track_02.mp3", "LBA1-21.mp3", ""]);
    assert_eq!(classic.missing, [3, 4, 5, 6, 7, 8, 9, 10].map(|n| format!("music Track {n:02}")));
    assert_eq!(music(enhanced, Music::Tune(2)), "Track_03.ogg");
    assert_eq!((music(dos, Music::Tune(1)).as_str(), dos.missing.len()), ("Track 02.wav", 0));
}

#[test]
fn the_enhanced_edition_as_android_keeps_it() {
    let media = "FLA/INTROD.FLA MIDI_MP3/ogg/LBA1-21.ogg VOX/EN_VOICE/EN_000_00.ogg";
    let all = [files("assets/LBA_FILES/HQR/", LBA1), files("assets/LBA_FILES/", media)];
    assert_eq!(found(&all), ["assets: lba1 enhanced"]);
    assert_eq!(music(&only(&all), Music::Tune(20)), "LBA1-21.ogg");
}

#[test]
fn a_disc_of_lba2_that_no_table_has_may_be_virgins() {
    let data = [files("TWINSEN/", LBA2), file("TWINSEN/LBA2.CFG", "Version: 4\r\n")];
    let copy = only(&[disc(CD, "TWINSEN", &data, 6)]);
    assert!(copy.candidates.iter().any(|edition| edition.id == "virgin"));
    assert!(copy.evidence.iter().any(|evidence| evidence.editions == ["virgin"]));
}

#[test]
fn letter_case_and_depth_do_not_matter() {
    let above = "Games/My Games/GOG/lba/Speedrun/Windows/";
    let image = lba1_disc([&format!("{above}lba.dat"), &format!("{above}Lba.Gog")], "RELENT.EXE");
    let wanted = format!("{}: lba1 gog-dos", above.trim_end_matches('/'));
    assert_eq!(found(&[files(above, &LBA1.to_lowercase()), image]), [wanted]);
}

#[test]
fn lba2_on_disc_finds_a_theme_by_the_number_of_tracks() {
    for (label, scenes, tracks, edition, wanted) in [
        ("LBA2", 543_251, 1, "ea", ["", "", "Track 02.wav"]),
        ("TWINSEN", 542_973, 6, "activision", ["", "Track 02.wav", "Track 07.wav"]),
        ("TWINSEN", 542_973, 1, "activision", ["", "", ""]),
        (
            "TWINSEN",
            543_198,
            7,
            "activision-brazil",
            ["Track 02.wav", "Track 03.wav", "Track 08.wav"],
        ),
    ] {
        let data = [
            files(&format!("{label}/"), LBA2),
            file(&format!("{label}/SCENE.HQR"), vec![0; scenes]),
        ];
        let copy = only(&[disc(CD, label, &data, tracks)]);
        assert_eq!(copy.edition().unwrap().id, edition);
        assert_eq!([1, 2, 6].map(|theme| music(&copy, Music::Theme(theme))), wanted);
    }
}

#[test]
fn lba2_from_the_stores_and_its_demo() {
    let on_disc = [files("LBA2/", LBA2), files("LBA2/", "VOX/EN_000.VOX MUSIC/JADPCM01.WAV")];
    for (image, edition) in [("LBA2.GOG", "gog-dos"), ("LBA2.DOT", "steam-dos")] {
        let loose = [files("", LBA2), files("", "VOX/ LBA2.OGG")].concat();
        let copy = only(&[loose, disc(["LBA2.DAT", image], "LBA2", &on_disc, 0)]);
        assert_eq!(copy.edition().unwrap().id, edition);
        let pieces = [Music::Jingle(1), Music::Theme(6)].map(|piece| music(&copy, piece));
        assert_eq!(pieces, ["JADPCM01.WAV", "LBA2.OGG"]);
        let lacks = |name: &str| copy.missing.iter().any(|other| other == name);
        assert!(lacks("VIDEO/VIDEO.HQR") && lacks("MOON.OBL") && !lacks("VOX/*.VOX"));
    }
    let classic =
        only(&[files("Common/", LBA2), files("", "TLBA2C.exe Common/Music/jadpcm01.ogg")]);
    assert_eq!(classic.edition().unwrap().id, "classic");
    assert_eq!(music(&classic, Music::Jingle(1)), "jadpcm01.ogg");
    let demo = only(&[files("", LBA2), files("", "SCRSHOT.HQR")]);
    assert_eq!((demo.edition().unwrap().id, demo.missing), ("demo", vec!["SCENE.HQR".to_owned()]));
}

#[test]
fn time_commando() {
    let data = [files("", "RESSOURC.HQR TIMECO.EXE STAGE00/RUN0/SCENE.HQR")];
    assert_eq!(found(&[disc(CD, "TIMECOMM", &data, 2)]), ["game.cue: time-commando cd"]);
    let gog = disc(["GAME.DAT", "GAME.GOG"], "TIMECOMM", &data, 2);
    assert_eq!(found(&[gog.clone(), files("", "TIMECO.EXE")]), [".: time-commando gog"]);
    assert_eq!(found(&[gog]), ["GAME.DAT: time-commando gog"]);
}

#[test]
fn captive() {
    let dos = files("old/CAPTIVE/", "CAPPO.EXE CAPICS/WALLA.PL5 ANIMS/TEST0.ANM SOUND/W1.MID");
    assert_eq!(found(&[dos]), ["old/CAPTIVE: captive dos"]);
    let amiga = file("a.adf", amiga_floppy("Captive", &["fed_MapGen"]));
    let atari = file("b.st", atari_floppy("FED7-E"));
    assert_eq!(found(&[amiga, atari]), ["a.adf: captive amiga", "b.st: captive atari-st"]);
}

#[test]
fn liberation_is_one_copy_however_it_is_spread() {
    let floppy = |number: u8| {
        let names: &[&str] = if number == 1 { &["captiveII"] } else { &[] };
        file(&format!("set/{number}.adf"), amiga_floppy(&format!("CaptiveII_Disk{number}"), names))
    };
    let copy = only(&[1, 2, 3, 5].map(floppy));
    assert_eq!((copy.path.as_str(), copy.edition().unwrap().id), ("set", "floppy"));
    assert_eq!(copy.missing, ["volume CaptiveII_Disk4"]);
    let data = [files("", "C/CAPTIVEII OBJ/A.X3G GFX/WALL01.VGM")];
    assert_eq!(found(&[disc(CD, "LIBERATION", &data, 10)]), ["game.cue: liberation cd32"]);
    assert_eq!(found(&data), [".: liberation "]);
}

#[test]
fn shared_names_and_folders_named_like_markers_are_no_game() {
    let other = files("", "RESS.HQR SCENE.HQR VOX/A.VOX CaptiveII/notes.txt FILE3D.HQR/0.json");
    assert_eq!(found(&[other, file("blank.adf", amiga_floppy("Empty", &[]))]), [""; 0]);
}

#[test]
fn an_unrecorded_edition_is_still_the_game() {
    let copy = only(&[files("", "LBA_BRK.HQR"), file("text.hqr", "abc")]);
    assert_eq!((copy.game, copy.edition(), copy.missing.len()), (Game::Lba1, None, 10));
    let [Fingerprint { file, size: 3, sha256, md5_first_5000 }] = &copy.unrecorded[..] else {
        panic!("{:?}", copy.unrecorded)
    };
    assert_eq!(
        [&file[..], &sha256[..8], &md5_first_5000[..8]],
        ["text.hqr", "ba7816bf", "90015098"]
    );
}

#[test]
fn a_hash_of_the_first_bytes_needs_the_size_too() {
    let hash = md5::Md5::digest([7; 5000]);
    let row = [format!("lba1\tpreview\tLBA.EXE\t6000\tmd5-first-5000\t{hash:x}\ta test\t-")];
    let edition = |start: u8, rest: usize| {
        let program = file("lba.exe", [vec![start; 5000], vec![9; rest]].concat());
        with_table(&row, &[files("", LBA1), program]).edition().map(|edition| edition.id)
    };
    assert_eq!(
        [edition(7, 1000), edition(7, 1001), edition(8, 1000)],
        [Some("preview"), None, None]
    );
}

#[test]
fn a_file_is_known_under_any_name_and_once_unpacked() {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packed.write_all(b"walls").unwrap();
    let parts = [files("", "CAPPO.EXE"), file("CAPICS/RENAMED", packed.finish().unwrap())];
    let copy = with_table(&[sha256_row("captive\tdos-1.06\t-", "walls")], &parts);
    assert_eq!(copy.edition().unwrap().id, "dos-1.06");
    let image = amiga_floppy("Unnamed", &[]);
    let copy = with_table(&[sha256_row("captive\tamiga\t-", &image)], &[file("x.adf", image)]);
    assert_eq!((copy.game, copy.edition().unwrap().id), (Game::Captive, "amiga"));
}

#[test]
fn the_data_track_tells_the_revision() {
    let data = [files("", "CAPTIVEII")];
    let track = disc(CD, "LIBERATION", &data, 0).remove(1).1;
    let (size, hash) = (track.len(), sha1::Sha1::digest(&track));
    let rows = [
        format!("liberation\tcd32-rev2,cd32-rev3\tdata track\t{size}\tsize\t-\ta test\t-"),
        format!("liberation\tcd32-rev2\tdata track\t{size}\tsha1\t{hash:x}\ta test\t-"),
    ];
    let image = [disc(CD, "LIBERATION", &data, 2)];
    assert_eq!(with_table(&rows, &image).edition().unwrap().id, "cd32-rev2");
    assert_eq!(with_table(&rows[..1], &image).candidates.len(), 2);
}

#[test]
fn conflicts_are_shown() {
    let rows = [
        sha256_row("lba1\tcd-europe\tTEXT.HQR", "TEXT.HQR"),
        sha256_row("lba1\tcd-north-america\tLBA_GRI.HQR", "LBA_GRI.HQR"),
    ];
    let mixed = with_table(&rows, &[files("", LBA1)]);
    assert_eq!((mixed.edition(), mixed.candidates.len(), mixed.conflicts.len()), (None, 2, 2));

    let claim =
        [files("", LBA2), file("SCENE.HQR", vec![0; 543_251]), file("lba2.cfg", "Version: 1")];
    let claim = only(&claim);
    assert_eq!(claim.edition().unwrap().id, "ea");
    assert_eq!(claim.conflicts[0].fact, "lba2.cfg claims version 1");

    let both = find_games(&top(&[files("", "FILE3D.HQR MOON.ILE")])).copies;
    assert!(both[0].conflicts[0].fact.ends_with("Little Big Adventure 2: MOON.ILE"));
    assert!(both[1].conflicts[0].fact.ends_with("Little Big Adventure: FILE3D.HQR"));
}

#[test]
fn a_search_is_bounded_and_says_so() {
    let deep = find_games(&top(&[files(&"a/".repeat(30), LBA1)]));
    assert!(deep.is_cut_short && deep.copies.is_empty());
    let wide = Search::new(3).run(&top(&[files("", "a b c d e/MOON.ILE")]));
    assert!(wide.is_cut_short && wide.copies.is_empty());
}
