//! What names and layouts say of an edition.

use vestige_asset::text;

use super::Evidence;
use super::exhibits::Exhibits;
use crate::Game::{self, Captive, Lba1, Lba2, Liberation, TimeCommando};

/// Patterns that must all be met, and the editions that they then point to. A pattern that starts
/// with `!` must not be met.
pub(super) type Clue = (Game, &'static [&'static str], &'static [&'static str]);

#[rustfmt::skip]
pub(super) static CLUES: &[Clue] = &[
    (Lba1, &["CD_LBA"], &["cd-europe", "cd-north-america"]),
    (Lba1, &["a CD", "LBA.EXE", "!RELENT.EXE", "!LBA.GOG", "!LBA.DOT"], &["cd-europe"]),
    (Lba1, &["a CD", "RELENT.EXE"], &["cd-north-america"]),
    (Lba1, &["LBA.CFG", "!a CD", "!CD_LBA"], &["cd-install"]),
    (Lba1, &["FLA_GIF.HQR", "!a CD"], &["floppy"]),
    (Lba1, &["DRAGON3.FLA"], &["demo"]),
    (Lba1, &["LBA_SHOW.EXE"], &["slide-show"]),
    (Lba1, &["LBA.GOG"], &["gog-dos"]),
    (Lba1, &["LBA.DOT"], &["steam-dos"]),
    (Lba1, &["data in resources"], &["enhanced"]),
    (Lba1, &["data in LBA_FILES"], &["enhanced"]),
    (Lba1, &["data in Common*"], &["classic"]),
    (Lba1, &["TLBA1C.exe"], &["classic"]),
    (Lba1, &["midi_mi_win.hqr"], &["lbawin"]),
    (Lba1, &["LBAJ.EXE"], &["japan"]),
    (Lba1, &["SLES_006.98"], &["playstation"]),

    (Lba2, &["volume LBA2"], &["ea"]),
    (Lba2, &["volume TWINSEN"], &["activision", "activision-brazil", "virgin"]),
    (Lba2, &["TWINSEN.EXE"], &["activision", "activision-brazil"]),
    (Lba2, &["SCRSHOT.HQR", "!LBA2.HQR"], &["demo"]),
    (Lba2, &["LBA2.GOG"], &["gog-dos"]),
    (Lba2, &["LBA2.DOT"], &["steam-dos"]),
    (Lba2, &["data in Common*"], &["classic"]),
    (Lba2, &["TLBA2C.exe"], &["classic"]),

    (TimeCommando, &["volume TIMECOMM"], &["cd"]),
    (TimeCommando, &["GAME.GOG"], &["gog"]),

    (Captive, &["CAPPO.EXE"], &["dos"]),
    (Captive, &["*.PL5"], &["dos"]),
    (Captive, &["an Amiga floppy"], &["amiga"]),
    (Captive, &["a FAT floppy", "!CAPPO.EXE", "!*.PL5"], &["atari-st"]),

    (Liberation, &["an Amiga floppy"], &["floppy"]),
    (Liberation, &["a CD"], &["cd32"]),
];

/// These say which store sold a copy, whatever its edition.
const STORE_FILES: [&str; 2] = ["goggame-*.info", "steam_api*.dll"];

/// The clues that `exhibits` meet.
pub(super) fn read(game: Game, exhibits: &Exhibits) -> Vec<Evidence> {
    let evidence = |patterns: &[&str], editions: &[&'static str]| {
        let mut met = Vec::new();
        for pattern in patterns {
            match pattern.strip_prefix('!') {
                Some(unwanted) if exhibits.find(unwanted).is_some() => return None,
                Some(_) => {}
                None => met.push(exhibits.find(pattern)?),
            }
        }
        Some(Evidence { fact: format!("found {}", met.join(" with ")), editions: editions.into() })
    };
    let own = CLUES.iter().filter(|(other, ..)| *other == game);
    let stores = STORE_FILES.iter().filter_map(|pattern| evidence(&[pattern], &[]));
    own.filter_map(|(_, patterns, editions)| evidence(patterns, editions)).chain(stores).collect()
}

/// The publisher that the second game's settings name. Anyone can edit them, so they never decide.
pub(super) fn claim(exhibits: &Exhibits) -> Option<Evidence> {
    let (path, node) = exhibits.files_like("LBA2.CFG").next()?;
    let settings = text::dos(&node.open().ok()?.head(1 << 16).ok()?);
    let version = settings.lines().find_map(|line| {
        let (key, value) = line.split_once([':', '='])?;
        key.trim().eq_ignore_ascii_case("version").then(|| value.trim().parse::<u8>().ok())?
    })?;
    let editions = match version {
        1 | 2 => vec!["activision", "activision-brazil"],
        3 => vec!["ea"],
        4 | 5 => vec!["virgin"],
        _ => return None,
    };
    Some(Evidence { fact: format!("{path} claims version {version}"), editions })
}
