//! What the names of source files mean.

use std::fmt;

use vestige_asset::limits;
use vestige_asset::text::{fold, split_extension};

/// Marks a source that takes nothing from the game's entry. On its own, it removes the entry.
pub(super) const BLANK: &str = ".blank";

/// An entry of an archive. A movie is its own entry 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id {
    pub(super) index: usize,
    /// 0 unless it is a hidden entry.
    pub(super) hidden: usize,
}

impl Id {
    pub(super) fn of(index: usize) -> Self {
        Self { index, hidden: 0 }
    }

    /// Itself and the entries in the slots after it.
    pub(super) fn and_next(self, count: usize) -> impl Iterator<Item = Self> {
        (self.index..self.index + count).map(move |index| Self { index, ..self })
    }

    /// Takes a name such as `007.1 some title.heights.png` apart: gives the id and the ending.
    pub(super) fn in_name(name: &str) -> Option<(Self, &str)> {
        let (index, rest) = leading_number(name)?;
        let (hidden, rest) = rest.strip_prefix('.').and_then(leading_number).unwrap_or((0, rest));
        (rest.is_empty() || rest.starts_with([' ', '.', '_', '-'])).then_some(())?;
        // A title may have a full stop in it.
        let last_word = rest.rfind(' ').unwrap_or(0);
        let ending = rest[last_word..].find('.').map_or("", |dot| &rest[last_word + dot..]);
        Some((Self { index, hidden }, ending))
    }

    /// The name without an ending, such that those of an archive of `len` slots sort in order.
    pub(super) fn stem(self, len: usize, title: &str) -> String {
        let digits = len.saturating_sub(1).max(100).ilog10() as usize + 1;
        let number =
            "0".repeat(digits.saturating_sub(self.index.to_string().len())) + &self.to_string();
        let title = title.chars().take(60);
        let title: String = title.map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
        format!("{number} {title}").trim_end().to_owned()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.hidden {
            0 => write!(f, "{}", self.index),
            hidden => write!(f, "{}.{hidden}", self.index),
        }
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number =
        digits.parse().ok().filter(|&number: &usize| limits::ENTRIES.check(number).is_ok());
    Some((number?, rest))
}

/// The kinds of a game's files that become folders of sources.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Archive,
    Movie,
}

impl Kind {
    pub(super) fn of(path: &str) -> Option<Self> {
        match fold(split_extension(file_name(path)).1).as_str() {
            "hqr" | "hqs" | "vox" | "ile" | "obl" => Some(Self::Archive),
            "fla" => Some(Self::Movie),
            _ => None,
        }
    }
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(super) fn is_same_path(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// Whether an editor or the system left this beside the sources.
pub(super) fn is_dropping(name: &str) -> bool {
    const NAMES: [&str; 4] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx"];
    const BACKUPS: [&str; 6] = ["bak", "tmp", "swp", "orig", "old", "mo"];
    const WORK_FILES: [&str; 9] =
        ["blend", "xcf", "psd", "kra", "pdn", "ase", "aseprite", "aup", "pkf"];
    let name = fold(name);
    let extension = split_extension(&name).1.trim_end_matches(|c: char| c.is_ascii_digit());
    name.starts_with(['.', '#', '~'])
        || name.ends_with('~')
        || NAMES.contains(&name.as_str())
        || BACKUPS.contains(&extension)
        || WORK_FILES.contains(&extension)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_entry_and_its_ending() {
        let parts = |name| Id::in_name(name).map(|(id, ending)| format!("{id}|{ending}"));
        for (name, wanted) in [
            ("007.png", "7|.png"),
            ("7.1 a line.wav", "7.1|.wav"),
            ("12 Mr. Mole.heights.png", "12|.heights.png"),
            ("3_hero.glb", "3|.glb"),
            ("004 shadows", "4|"),
        ] {
            assert_eq!(parts(name).unwrap(), wanted);
        }
        assert_eq!(["hero.png", "3d.png", "99999999999.png", ""].map(parts), [const { None }; 4]);
    }

    #[test]
    fn a_stem_is_padded_and_has_no_dot_but_a_hidden_entrys() {
        assert_eq!(Id { index: 7, hidden: 2 }.stem(10, ""), "007.2");
        assert_eq!(Id::of(7).stem(1001, "a.b/c?"), "0007 a b c");
        assert_eq!(Id::of(1000).stem(1000, ""), "1000", "a source may reach past the last slot");
    }

    #[test]
    fn droppings_are_told_from_sources() {
        let droppings = ["1.png~", "1.PO.bak", "Thumbs.db", ".git", "._1.png", "1.mo", "1.blend1"];
        assert!(droppings.into_iter().all(is_dropping));
        assert!(!["1.png", "1.po", "1.mp3", "RESS.HQR", "1.jpg"].into_iter().any(is_dropping));
    }
}
