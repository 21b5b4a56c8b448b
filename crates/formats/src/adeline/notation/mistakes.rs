//! Gathering mistakes, and wording the common ones.

use vestige_asset::{Error, Result};

/// What a text stands for, or every mistake in it. Their list is never empty.
pub type Checked<T> = std::result::Result<T, Vec<Error>>;

/// After so many, the rest are mostly echoes.
const MOST_REPORTED: usize = 50;
/// Keeps the search for a likely word short, however many names a text defines.
const MOST_COMPARED: usize = 500;
/// Comparing two words takes the product of their lengths.
const LONGEST_COMPARED: usize = 64;
const MOST_LISTED: usize = 24;

/// The mistakes found so far in one text.
#[derive(Debug, Default)]
pub(crate) struct Mistakes(Vec<Error>);

impl Mistakes {
    pub(crate) fn add(&mut self, line: usize, error: Error) {
        self.push(error.on_line(line));
    }

    /// For one that knows its line.
    pub(crate) fn push(&mut self, error: Error) {
        self.0.push(error);
    }

    /// The value, unless there was a mistake to note.
    pub(crate) fn check<T>(&mut self, line: usize, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(line, error)).ok()
    }

    pub(crate) fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// `value` if all was well. Otherwise the first mistake of each line, in order.
    pub(crate) fn or<T>(mut self, value: T) -> Checked<T> {
        self.0.sort_by_key(Error::line);
        self.0.dedup_by_key(|error| error.line());
        self.0.truncate(MOST_REPORTED);
        if self.0.is_empty() { Ok(value) } else { Err(self.0) }
    }
}

/// The mistake of a `word` that is none of the `known` ones, with the likeliest of those.
pub(crate) fn unknown<S: AsRef<str>>(
    noun: &str,
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> Error {
    let known: Vec<S> = known.into_iter().take(MOST_COMPARED).collect();
    let known: Vec<&str> = known.iter().map(S::as_ref).filter(|it| !it.is_empty()).collect();
    let advice = match known.len() {
        1..=MOST_LISTED => format!("Choose from `{}`", known.join("`, `")),
        _ => "Check the spelling".to_owned(),
    };
    unknown_or(noun, word, &known, advice)
}

/// The same, with the `advice` to give if no known word is near.
pub(crate) fn unknown_or(noun: &str, word: &str, known: &[&str], advice: String) -> Error {
    let reach = word.len().max(3) / 3;
    let is_alike =
        |other: &&&str| word.len() <= LONGEST_COMPARED && other.len().abs_diff(word.len()) <= reach;
    let alike = known.iter().filter(is_alike);
    let nearest = alike.map(|other| (strsim::osa_distance(word, other), other)).min();
    let near = nearest.filter(|(distance, _)| *distance <= reach);
    Error::mistake(format!("there is no {noun} `{word}`"))
        .advise(near.map_or(advice, |(_, other)| format!("Did you mean `{other}`?")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn very_long_words_are_not_compared() {
        let is_guessed = |length: usize| {
            let error = unknown("name", &"a".repeat(length), ["a".repeat(length + 1)]);
            error.advice().starts_with("Did you mean")
        };
        assert!(is_guessed(LONGEST_COMPARED) && !is_guessed(100_000));
    }
}
