//! Recorded music, under whichever name an edition gives it.

use vestige_vfs::Node;

use super::{Install, descend, is_track};
use crate::Game;

const EXTENSIONS: [&str; 4] = ["wav", "flac", "ogg", "mp3"];
const FOLDERS: [&[&str]; 6] =
    [&["Music"], &["Music", "ogg"], &["Midi"], &["Midi_mp3"], &["Midi_mp3", "ogg"], &[]];

/// The audio tracks of the second game's discs are always the last so many of these.
const LBA2_TRACKS: [Music; 7] = {
    use Music::{Jingle, Theme};
    [Theme(1), Theme(2), Theme(3), Theme(4), Theme(5), Jingle(1), Theme(6)]
};

/// A piece of recorded music.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Music {
    /// Of Little Big Adventure, by the number that its scripts use. The CD has 1 to 9.
    Tune(u8),
    /// Of Little Big Adventure 2: `TADPCM1` to `TADPCM6`.
    Theme(u8),
    /// Of Little Big Adventure 2: `JADPCM01` to `JADPCM18`.
    Jingle(u8),
    /// Of Little Big Adventure 2: `LOGADPCM`.
    Logo,
}

impl Music {
    /// The recordings on the CD of `game`.
    pub(crate) fn all_of(game: Game) -> Vec<Self> {
        match game {
            Game::Lba1 => (1..=9).map(Self::Tune).collect(),
            Game::Lba2 => (1..=6)
                .map(Self::Theme)
                .chain((1..=18).map(Self::Jingle))
                .chain([Self::Logo])
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Its names without an extension, starting with the one that it has on the CD.
    pub(crate) fn stems(self) -> Vec<String> {
        match self {
            Self::Tune(tune) => {
                let prefixes: &[&str] = if (1..=9).contains(&tune) {
                    &["Track ", "Track_", "LBA1-"]
                } else {
                    &["LBA1-"]
                };
                prefixes
                    .iter()
                    .map(|prefix| format!("{prefix}{:02}", u16::from(tune) + 1))
                    .collect()
            }
            Self::Theme(6) => vec!["TADPCM6".to_owned(), "LBA2".to_owned()],
            Self::Theme(number) => vec![format!("TADPCM{number}")],
            Self::Jingle(number) => vec![format!("JADPCM{number:02}")],
            Self::Logo => vec!["LOGADPCM".to_owned()],
        }
    }
}

impl Install {
    /// The file or CD track that holds `music`.
    pub fn music(&self, music: Music) -> Option<Node> {
        if matches!(music, Music::Tune(_)) != (self.game == Game::Lba1) {
            return None;
        }
        let folders: Vec<_> = FOLDERS.iter().filter_map(|at| descend(&self.folder, at)).collect();
        let stems = music.stems();
        let mut names = stems.iter().flat_map(|stem| EXTENSIONS.map(|end| format!("{stem}.{end}")));
        let named = names.find_map(|name| folders.iter().find_map(|at| at.find(&name).ok()?));
        named.or_else(|| self.lba2_track(music))
    }

    /// A track's number alone never names a theme: the discs differ in how many they have.
    fn lba2_track(&self, music: Music) -> Option<Node> {
        let mut tracks = self.folder.entries().ok()?;
        tracks.retain(|node| is_track(node.name()));
        let volume = self.medium.as_ref().and_then(|medium| medium.volume.as_deref());
        // On Activision's disc, a single track is all of them run together by the ripper.
        let known_counts: &[usize] = if volume == Some("TWINSEN") { &[6, 7] } else { &[1, 6, 7] };
        let from_end = LBA2_TRACKS.iter().rev().position(|piece| *piece == music)?;
        known_counts.contains(&tracks.len()).then(|| tracks.into_iter().rev().nth(from_end))?
    }
}
