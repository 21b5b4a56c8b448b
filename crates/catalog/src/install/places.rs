//! Where stores put their games.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use vestige_vfs::locate;

use crate::edition::Search;
use crate::{GameCopy, Thing};

/// Steam's own folder, below a home.
const STEAM_AT_HOME: [&str; 4] = [
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "Library/Application Support/Steam",
];
const STEAM_ON_DRIVE: [&str; 3] =
    ["Program Files (x86)/Steam", "Program Files/Steam", "SteamLibrary"];
/// Folders in which each child is a game.
const SHELVES_AT_HOME: [&str; 3] = ["GOG Games", "Games/Heroic", "Applications"];
const SHELVES_ON_DRIVE: [&str; 2] = ["GOG Games", "Program Files (x86)/GOG Galaxy/Games"];
const WINE_DRIVE: &str = ".wine/drive_c";

/// Most of what is on a shelf is some other game, and may be vast.
const ENTRIES_A_TITLE: usize = 5000;

/// The starting points of a search for installs.
#[derive(Debug, Clone, Default)]
pub struct Machine {
    /// The user's home folder.
    pub home: Option<PathBuf>,
    /// The tops of Windows's drives.
    pub drives: Vec<PathBuf>,
    /// The folder of macOS's applications.
    pub applications: Option<PathBuf>,
}

impl Machine {
    /// The one that this runs on.
    pub fn this() -> Self {
        let letters = ('C'..='Z').filter(|_| cfg!(windows));
        Self {
            home: std::env::home_dir(),
            drives: letters.map(|letter| format!("{letter}:\\").into()).collect(),
            applications: cfg!(target_os = "macos").then(|| "/Applications".into()),
        }
    }

    /// Every game that GOG or Steam has installed, with the folder that its path starts from.
    /// Titles change, so each folder is judged by what it holds.
    pub fn installs(&self) -> Vec<(PathBuf, GameCopy)> {
        let mut seen = HashSet::new();
        let mut titles: Vec<PathBuf> = self.shelves().iter().flat_map(|at| children(at)).collect();
        // Steam's folders link to one another.
        titles.retain(|title| title.canonicalize().is_ok_and(|real| seen.insert(real)));
        let mut installs = Vec::new();
        for title in titles {
            let Ok(located) = locate(&title, None) else { continue };
            let survey = Search::new(ENTRIES_A_TITLE).run(&Thing::examine(&located.node, None));
            installs.extend(survey.copies.into_iter().map(|copy| (title.clone(), copy)));
        }
        installs
    }

    /// The folders that are searched, whether or not they exist.
    pub fn shelves(&self) -> Vec<PathBuf> {
        let homes = self.home.as_slice();
        let drives = [self.drives.clone(), below(homes, &[WINE_DRIVE])].concat();
        let mut libraries =
            [below(homes, &STEAM_AT_HOME), below(&drives, &STEAM_ON_DRIVE)].concat();
        let lists =
            below(&libraries, &["steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"]);
        for list in lists.iter().filter_map(|list| fs::read(list).ok()) {
            libraries.extend(steam_libraries(&String::from_utf8_lossy(&list)));
        }
        let steam = below(&libraries, &["steamapps/common"]);
        let others = [below(homes, &SHELVES_AT_HOME), below(&drives, &SHELVES_ON_DRIVE)].concat();
        [steam, others, self.applications.as_slice().to_vec()].concat()
    }
}

fn below(tops: &[PathBuf], paths: &[&str]) -> Vec<PathBuf> {
    tops.iter().flat_map(|top| paths.iter().map(|path| top.join(path))).collect()
}

fn children(shelf: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(shelf).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).filter(|at| at.is_dir()).collect();
    folders.sort();
    folders
}

/// The folders that a `libraryfolders.vdf` lists: under the key `path`, or in older files under
/// a number. Applications are under numbers too, but their values are sizes.
fn steam_libraries(list: &str) -> Vec<PathBuf> {
    let library = |line: &str| {
        let (key, rest) = line.trim().strip_prefix('"')?.split_once('"')?;
        let value = rest.trim_start().strip_prefix('"')?.strip_suffix('"')?;
        let is_number = |text: &str| text.parse::<u64>().is_ok();
        (key.eq_ignore_ascii_case("path") || (is_number(key) && !is_number(value)))
            .then(|| value.replace("\\\\", "\\").replace("\\\"", "\"").into())
    };
    list.lines().filter_map(library).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn both_forms_of_steams_list_are_read() {
        let list = r#""libraryfolders" {
            "ContentStatsID"  "-42"
            "1"  "D:\\Old Library"
            "2"
            {
                "path"  "/mnt/new"
                "apps" {
                    "397330"  "812345678"
                }
            }
        }"#;
        assert_eq!(steam_libraries(list), [r"D:\Old Library", "/mnt/new"].map(PathBuf::from));
    }

    #[test]
    fn installs_are_found_on_every_shelf_and_once() {
        let scratch = tempfile::tempdir().unwrap();
        let at = |path: &str| scratch.path().join(path);
        let line = |path: &str| format!("\"path\" {:?}\n", at(path).display().to_string());
        let list = line("home/.local/share/Steam") + &line("second");
        for (path, bytes) in [
            ("home/.local/share/Steam/steamapps/libraryfolders.vdf", list.as_str()),
            ("home/.local/share/Steam/steamapps/common/Renamed/Common/FILE3D.HQR", ""),
            ("home/.local/share/Steam/steamapps/common/Other Game/RESS.HQR", ""),
            ("second/steamapps/common/LBA2/Common/LBA_BKG.HQR", ""),
            ("d/GOG Games/TC/RESSOURC.HQR", ""),
            ("apps/LBA.app/Contents/Resources/game/LBA_GRI.HQR", ""),
            ("home/Documents/CAPPO.EXE", ""),
        ] {
            fs::create_dir_all(at(path).parent().unwrap()).unwrap();
            fs::write(at(path), bytes).unwrap();
        }
        let machine = Machine {
            home: Some(at("home")),
            drives: vec![at("d")],
            applications: Some(at("apps")),
        };
        let found = machine.installs().into_iter().map(|(folder, copy)| (folder, copy.game));
        let wanted = [
            (at("home/.local/share/Steam/steamapps/common/Renamed"), Game::Lba1),
            (at("second/steamapps/common/LBA2"), Game::Lba2),
            (at("d/GOG Games/TC"), Game::TimeCommando),
            (at("apps/LBA.app"), Game::Lba1),
        ];
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }
}
