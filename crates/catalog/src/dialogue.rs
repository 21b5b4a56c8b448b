//! A bank of text in every language, with the recordings of its lines.

use vestige_formats::adeline::text::{Bank, LANGUAGES, banks_a_language, read_ids};
use vestige_formats::adeline::{Game, speech};
use vestige_vfs::{Folder, Node};

use crate::{Thing, nearby};

/// One bank.
pub struct Dialogue {
    /// At least one. The first is that of the entry itself.
    pub translations: Vec<Translation>,
}

/// A bank in one language.
pub struct Translation {
    /// In English.
    pub language: &'static str,
    /// In stored order.
    pub lines: Vec<Line>,
}

/// One message.
pub struct Line {
    /// What scripts and the other languages know it by.
    pub id: Option<u16>,
    /// With the game's own marks for breaks.
    pub text: String,
    /// Where it is spoken.
    pub voice: Option<Node>,
}

impl Thing {
    /// `None` unless it is a bank of text.
    pub fn dialogue(&self) -> Option<Dialogue> {
        let game = self.game_among(["lba1-text", "lba2-text-bank"])?;
        let folder = self.node.parent().filter(|folder| folder.is_numbered())?;
        let (place, banks) = (self.node.name().parse::<usize>().ok()? / 2, banks_a_language(game));
        let (own, bank) = (place / banks, place % banks);
        let translation = |language: usize| {
            let mut lines = self.lines(folder, 2 * (language * banks + bank), game)?;
            self.find_voices(&mut lines, language, bank);
            Some(Translation { language: LANGUAGES.get(language).unwrap_or(&"Unknown"), lines })
        };
        let others = (0..LANGUAGES.len()).filter(|&other| other != own).filter_map(translation);
        let others = others.filter(|other| !other.lines.is_empty());
        Some(Dialogue { translations: std::iter::once(translation(own)?).chain(others).collect() })
    }

    /// `ids` is the entry that lists them. Damage is reported on each entry's own account.
    fn lines(&self, archive: &Folder, ids: usize, game: Game) -> Option<Vec<Line>> {
        let bytes = |index| nearby::bytes_in(archive, index);
        let (bank, _) = Bank::salvage(&bytes(ids + 1)?, game).ok()?;
        let ids = bytes(ids).and_then(|bytes| read_ids(&bytes).ok()).unwrap_or_default();
        let lines = bank.lines.iter().enumerate().map(|(place, line)| Line {
            id: ids.get(place).copied(),
            text: self.settings.code_page.decode(&line.text),
            voice: None,
        });
        Some(lines.collect())
    }

    /// A voice belongs to a line's place, and not to its id.
    fn find_voices(&self, lines: &mut [Line], language: usize, bank: usize) {
        for stem in speech::voice_stems(language, bank) {
            let Some((path, name)) = stem.rsplit_once('/') else { continue };
            let Some(folder) = nearby::folder(&self.node, path) else { continue };
            let find = |name: &str| folder.find(name).ok().flatten();
            let archive = find(&format!("{name}.VOX")).as_ref().and_then(nearby::enter_archive);
            for (place, line) in lines.iter_mut().enumerate() {
                let voice = match &archive {
                    Some(archive) => archive.find(&place.to_string()).ok().flatten(),
                    None => find(&speech::loose_line(name, place)),
                };
                line.voice = line.voice.take().or(voice);
            }
        }
    }
}
