//! How a verification went, in counts that stay small however many entries there are.

use std::collections::BTreeMap;

use vestige_asset::Error;

/// How many of a kind are named.
const EXAMPLES: usize = 8;

/// The outcome of [`verify`](super::verify). Its paths start below what was verified.
#[derive(Default)]
pub struct Tally {
    /// By format id, with `unknown` for the rest.
    pub formats: BTreeMap<&'static str, Counts>,
    /// The entries of no known format, by the archive or disc that holds them.
    pub unknown: BTreeMap<String, Examples>,
    /// Every error, in the order of the tree.
    pub problems: Vec<Problem>,
    /// By format id and by wording, in which `N` stands for any number.
    pub oddities: BTreeMap<(&'static str, String), Examples>,
}

/// How the entries of one format fared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    /// From start to end.
    pub decoded: u64,
    /// With an error of their own. An archive does not fail with its entries.
    pub failed: u64,
    /// Whole as far as can be told, but not something that vestige decodes.
    pub not_read: u64,
}

/// So many of a kind, and the first few.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Examples {
    /// How many there are.
    pub count: u64,
    /// In the order of the tree.
    pub first: Vec<String>,
}

impl Examples {
    pub(super) fn one(example: String) -> Self {
        Self { count: 1, first: vec![example] }
    }

    fn add(&mut self, later: Self) {
        self.count += later.count;
        self.first.extend(later.first);
        self.first.truncate(EXAMPLES);
    }
}

/// An error, and where it was met.
pub struct Problem {
    /// Unlike the error's own path, this is fit to be shared.
    pub path: String,
    /// What went wrong.
    pub error: Error,
}

impl Problem {
    /// The error's message, fit to be shared: a cue sheet may name its image by a path on the
    /// machine that ripped it, and of such a path only the last step is kept.
    pub fn message(&self) -> String {
        let message = self.error.message();
        let root = [":\\", ":/", " /", " \\"].iter().filter_map(|sign| message.find(sign)).min();
        let start = root.map(|root| message[..=root].rfind(' ').map_or(0, |space| space + 1));
        let last = message.rfind(['/', '\\']);
        let Some((start, last)) = start.zip(last).filter(|(start, last)| start <= last) else {
            return message.to_owned();
        };
        format!("{}{}", &message[..start], &message[last + 1..])
    }
}

impl Tally {
    /// The counts of all formats together.
    pub fn total(&self) -> Counts {
        self.formats.values().fold(Counts::default(), |sum, counts| sum.plus(*counts))
    }

    pub(super) fn add_oddity(&mut self, format: &'static str, path: &str, oddity: &str) {
        let example = Examples::one(format!("{path}: {oddity}"));
        self.oddities.entry((format, without_numbers(oddity))).or_default().add(example);
    }

    /// This, and what came after it in the tree.
    pub(super) fn then(mut self, later: Self) -> Self {
        for (format, counts) in later.formats {
            let sum = self.formats.entry(format).or_default();
            *sum = sum.plus(counts);
        }
        later
            .unknown
            .into_iter()
            .for_each(|(at, more)| self.unknown.entry(at).or_default().add(more));
        for (kind, more) in later.oddities {
            self.oddities.entry(kind).or_default().add(more);
        }
        self.problems.extend(later.problems);
        self
    }
}

impl Counts {
    fn plus(self, other: Self) -> Self {
        Self {
            decoded: self.decoded + other.decoded,
            failed: self.failed + other.failed,
            not_read: self.not_read + other.not_read,
        }
    }
}

/// Every word that starts with a digit becomes `N`, and a list of them becomes one.
fn without_numbers(text: &str) -> String {
    let mut wording = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        if piece.starts_with(|c: char| c.is_ascii_digit()) {
            let before = wording.strip_suffix('-').unwrap_or(&wording);
            wording.truncate(before.strip_suffix("N, ").unwrap_or(before).len());
            wording.push('N');
            wording += piece.trim_start_matches(char::is_alphanumeric);
        } else {
            wording += piece;
        }
    }
    wording
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_do_not_tell_oddities_apart() {
        let wording = without_numbers("actor 12: bodies 1, -2, 0x1F of LBA2 are unused");
        assert_eq!(wording, "actor N: bodies N of LBA2 are unused");
    }

    #[test]
    fn thousands_of_one_oddity_make_one_group() {
        let tally = (0..5000).fold(Tally::default(), |all, index| {
            let mut one = Tally::default();
            one.add_oddity("brick", &format!("BRK/{index}"), &format!("{index} bytes are left"));
            all.then(one)
        });
        let groups: Vec<_> = tally.oddities.values().collect();
        assert_eq!((groups.len(), groups[0].count, groups[0].first.len()), (1, 5000, EXAMPLES));
        assert_eq!(groups[0].first[1], "BRK/1: 1 bytes are left");
    }
}
