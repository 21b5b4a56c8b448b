//! The five games, and the names of files that give each away.

use crate::detect::holds_attributes;

/// One of the games whose media vestige opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Game {
    /// Little Big Adventure, or Relentless.
    Lba1,
    /// Little Big Adventure 2, or Twinsen's Odyssey.
    Lba2,
    /// Time Commando.
    TimeCommando,
    /// Captive.
    Captive,
    /// Liberation: Captive II.
    Liberation,
}

impl Game {
    /// Every game.
    pub const ALL: [Self; 5] =
        [Self::Lba1, Self::Lba2, Self::TimeCommando, Self::Captive, Self::Liberation];

    /// The stable name used in JSON and on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Lba1 => "lba1",
            Self::Lba2 => "lba2",
            Self::TimeCommando => "time-commando",
            Self::Captive => "captive",
            Self::Liberation => "liberation",
        }
    }

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lba1 => "Little Big Adventure",
            Self::Lba2 => "Little Big Adventure 2",
            Self::TimeCommando => "Time Commando",
            Self::Captive => "Captive",
            Self::Liberation => "Liberation: Captive II",
        }
    }

    /// The game that alone has a file or folder of this name, in any letter case. Names that
    /// games share, such as `RESS.HQR`, mark none.
    pub(crate) fn marked_by(file_name: &str) -> Option<Self> {
        let name = file_name.to_ascii_lowercase();
        match name.as_str() {
            _ if holds_attributes(&name) => None,
            "file3d.hqr" | "lba_gri.hqr" | "lba_bll.hqr" | "lba_brk.hqr" | "invobj.hqr"
            | "cd_lba" => Some(Self::Lba1),
            "lba_bkg.hqr" => Some(Self::Lba2),
            "ressourc.hqr" | "timeco.exe" | "stage00" => Some(Self::TimeCommando),
            "cappo.exe" | "capics" => Some(Self::Captive),
            "captiveii" => Some(Self::Liberation),
            _ => match name.rsplit_once('.')? {
                (_, "ile") => Some(Self::Lba2),
                (_, "pl5") => Some(Self::Captive),
                (_, "x3g") => Some(Self::Liberation),
                (stem, "vgm") if stem.starts_with("wall") => Some(Self::Liberation),
                _ => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_match_in_any_letter_case() {
        let names = ["Lba_Gri.hqr", "CITADEL.ILE", "stage00", "WALLA.PL5", "Wall03.VGM"];
        assert_eq!(names.map(Game::marked_by), Game::ALL.map(Some));
    }

    #[test]
    fn shared_names_mark_no_game() {
        for name in ["RESS.HQR", "LBA.HQR", "SCENE.HQR", "VOX", "song.vgm", "ile", "._MOON.ILE"] {
            assert_eq!(Game::marked_by(name), None, "{name}");
        }
    }
}
