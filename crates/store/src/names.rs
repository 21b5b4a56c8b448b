//! Names for the entries of one output folder, such that no two outputs meet.
//!
//! All are settled before anything is written, so the result does not depend on which thread
//! finishes first.

use std::collections::HashMap;

use vestige_asset::text::{fold, numbered, split_extension};

use crate::place::legal_and_short;

/// The names that belong to one entry.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    /// For a copy of it, or for a folder of what it holds.
    pub own: String,
    stem: String,
}

impl Name {
    /// For a conversion of it. `extension` is one of those given to [`allot`].
    pub fn with_extension(&self, extension: &str) -> String {
        format!("{}.{extension}", self.stem)
    }
}

/// Names `entries` in order. None takes a `reserved` name, even with one of `extensions` added.
pub fn allot(entries: &[String], reserved: &[&str], extensions: &[&str]) -> Vec<Name> {
    let mut names = Taken::default();
    for name in reserved {
        names.take(name);
    }
    // Names that need no change go first, so that a hostile name never displaces a good one.
    let legal: Vec<String> = entries.iter().map(|name| legal_and_short(name)).collect();
    let unchanged: Vec<bool> =
        entries.iter().zip(&legal).map(|(name, legal)| name == legal && names.take(name)).collect();
    let own: Vec<String> = (legal.into_iter().zip(unchanged))
        .map(|(name, unchanged)| if unchanged { name } else { names.take_like(&name) })
        .collect();

    // `A.WAV` bars every other entry from the stem `A`, lest that entry become `A.wav`.
    let blocked_stem = |name: &str| {
        let (stem, extension) = split_extension(name);
        extensions.iter().any(|known| known.eq_ignore_ascii_case(extension)).then(|| fold(stem))
    };
    let mut blockers: HashMap<String, usize> = HashMap::new();
    for stem in
        own.iter().map(String::as_str).chain(reserved.iter().copied()).filter_map(blocked_stem)
    {
        *blockers.entry(stem).or_default() += 1;
    }
    let mut stems = Taken(blockers.keys().map(|stem| (stem.clone(), 1)).collect());
    let name = |own: String| {
        let (short, extension) = split_extension(&own);
        let is_sole_blocker = blocked_stem(&own).is_some_and(|stem| blockers[&stem] == 1);
        // A number after a dot, as in the hidden entry `7.1`, is part of the name.
        let is_number = extension.bytes().all(|byte| byte.is_ascii_digit());
        let stem = if is_sole_blocker || (!is_number && stems.take(short)) {
            short.to_owned()
        } else {
            stems.take_like(&own)
        };
        Name { own, stem }
    };
    own.into_iter().map(name).collect()
}

/// Folded names in use, each with the last number given to a namesake.
#[derive(Default)]
struct Taken(HashMap<String, usize>);

impl Taken {
    fn take(&mut self, name: &str) -> bool {
        let before = self.0.len();
        self.0.entry(fold(name)).or_insert(1);
        self.0.len() > before
    }

    fn take_like(&mut self, name: &str) -> String {
        let mut candidate = name.to_owned();
        while !self.take(&candidate) {
            let number = self.0.entry(fold(name)).or_default();
            *number += 1;
            candidate = numbered(name, *number);
        }
        candidate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(entries: &[&str], wanted: &[(&str, &str)]) {
        let entries: Vec<String> = entries.iter().map(|&name| name.to_owned()).collect();
        let names = allot(&entries, &["manifest.json"], &["wav", "json"]);
        let got: Vec<_> =
            names.iter().map(|name| (name.own.as_str(), name.stem.as_str())).collect();
        assert_eq!(got, wanted);
    }

    #[test]
    fn names_that_differ_only_in_case_or_by_repair_are_numbered() {
        check(&["a?", "A_", "a_"], &[("a_~2", "a_~2"), ("A_", "A_"), ("a_~3", "a_~3")]);
    }

    #[test]
    fn a_conversion_never_lands_on_another_entry() {
        check(&["A.VOC", "A.WAV"], &[("A.VOC", "A.VOC"), ("A.WAV", "A")]);
        check(&["B.ACF", "B.VOC"], &[("B.ACF", "B"), ("B.VOC", "B.VOC")]);
        check(&["C", "C.wav", "C.json"], &[("C", "C~2"), ("C.wav", "C.wav"), ("C.json", "C.json")]);
    }

    #[test]
    fn reserved_names_stay_free() {
        check(
            &["MANIFEST.JSON", "manifest.acf"],
            &[("MANIFEST~2.JSON", "MANIFEST~2"), ("manifest.acf", "manifest.acf")],
        );
    }

    #[test]
    fn hidden_entries_keep_their_numbers() {
        check(&["7.1", "7"], &[("7.1", "7.1"), ("7", "7")]);
    }
}
