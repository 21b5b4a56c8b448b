//! Where the instruments for a song are: the game's own, and this machine's SoundFonts.

use std::path::PathBuf;
use std::{env, fs, iter};

use vestige_formats::media::timbres::Library;
use vestige_vfs::Folder;

use crate::Thing;

/// The Miles drivers load one of these from the game's folder: for an OPL3, and for an OPL2.
const LIBRARIES: [&str; 2] = ["SAMPLE.OPL", "SAMPLE.AD"];
/// How many folders above a song are searched, its archive included.
const LEVELS: usize = 3;
/// LBA1's arrangements for General MIDI, which the game never plays on its FM patches.
const NOT_FOR_FM: &str = "midi_mi.hqr";
/// Parts of the names of SoundFonts that are known to hold all of General MIDI, the best first.
const FAVOURITES: [&str; 4] = ["default", "fluidr3_gm", "generaluser", "gm"];

/// For an XMIDI song, the nearest timbre library in the folders above it, and that file's name.
pub fn game_timbres(thing: &Thing) -> Option<(Library, String)> {
    let is_in_other_archive =
        thing.node.path().rsplit(['/', '\\']).any(|step| step.eq_ignore_ascii_case(NOT_FOR_FM));
    if thing.format_id() != "xmi" || is_in_other_archive {
        return None;
    }
    let read = |folder: &Folder, name: &str| {
        let node = folder.find(name).ok()??;
        Some((Library::read(&node.open().ok()?.all().ok()?).ok()?, node.name().to_owned()))
    };
    iter::successors(thing.node.parent(), |folder| folder.above())
        .take(LEVELS)
        .find_map(|folder| LIBRARIES.iter().find_map(|name| read(folder, name)))
}

/// The SF2 files in the usual places of this system, the likeliest to suit first.
pub fn installed_soundfonts() -> Vec<PathBuf> {
    soundfonts_in(&usual_folders())
}

fn usual_folders() -> Vec<PathBuf> {
    let below = |variable: &str, folder: &str| {
        env::var_os(variable)
            .filter(|top| !top.is_empty())
            .map(|top| PathBuf::from(top).join(folder))
    };
    let mut folders = Vec::new();
    if cfg!(windows) {
        folders.extend(below("USERPROFILE", "Documents\\SoundFonts"));
        folders.extend(below("ProgramData", "soundfonts"));
        folders.extend(below("SystemDrive", "\\soundfonts"));
    } else if cfg!(target_os = "macos") {
        folders.extend(below("HOME", "Library/Audio/Sounds/Banks"));
        let shared = [
            "/Library/Audio/Sounds/Banks",
            "/opt/homebrew/share/soundfonts",
            "/usr/local/share/soundfonts",
        ];
        folders.extend(shared.map(PathBuf::from));
    } else {
        let own = below("XDG_DATA_HOME", "").or_else(|| below("HOME", ".local/share"));
        for top in own.into_iter().chain(["/usr/local/share", "/usr/share"].map(PathBuf::from)) {
            folders.extend([top.join("soundfonts"), top.join("sounds/sf2")]);
        }
    }
    folders
}

fn soundfonts_in(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for (order, folder) in folders.iter().enumerate() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let rank = FAVOURITES.iter().take_while(|part| !name.contains(*part)).count();
            if name.ends_with(".sf2") {
                found.push((rank, order, entry.path()));
            }
        }
    }
    found.sort();
    found.into_iter().map(|(_, _, path)| path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn general_midi_fonts_come_first() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["FluidR3_GM.sf2", "TimGM6mb.SF2", "Bells.sf2", "default.sf3"];
        let paths = names.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| fs::write(path, "").unwrap());
        assert_eq!(soundfonts_in(&[folder.path().join("none"), folder.path().into()]), paths[..3]);
    }
}
