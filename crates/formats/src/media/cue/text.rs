//! The lines of a sheet.

use crate::typed_text::{self, decode};

/// The text of `bytes`, if they are text and hold `word`.
pub(in crate::media) fn text_with(bytes: &[u8], word: &str) -> Option<String> {
    let is_text = |bytes: &[u8]| {
        let text = decode(bytes);
        let is_plain = text.len() >= 16 && !text.contains(|c: char| c < ' ' && !c.is_whitespace());
        is_plain.then_some(text)
    };
    // Most files are not text, and their first few bytes show it.
    is_text(&bytes[..bytes.len().min(64)])?;
    is_text(bytes).filter(|text| text.contains(word))
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub(super) number_in_file: usize,
    /// The first word, in capitals.
    pub(super) command: String,
    pub(super) rest: &'a str,
}

impl Line<'_> {
    /// Whether a sheet may have this line. A comment starts with no word at all.
    pub(super) fn is_command(&self) -> bool {
        const COMMANDS: &str = "FILE TRACK INDEX REM PREGAP POSTGAP FLAGS TITLE PERFORMER SONGWRITER CATALOG ISRC CDTEXTFILE";
        self.command.is_empty() || COMMANDS.split(' ').any(|command| command == self.command)
    }

    /// The words after the command, up to any comment.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let is_comment = |word: &str| {
            word.starts_with([';', '#'])
                || word.starts_with("//")
                || word.eq_ignore_ascii_case("REM")
        };
        self.rest.split_whitespace().take_while(move |word| !is_comment(word))
    }

    /// The first of those words, as a number.
    pub(super) fn number(&self) -> Option<u8> {
        self.words().next()?.parse().ok()
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    let lines = typed_text::lines(text).zip(1..);
    lines.filter_map(move |(line, number_in_file)| {
        let line = line.trim_matches(is_blank);
        let (command, rest) =
            line.split_at(line.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(line.len()));
        let command = command.to_ascii_uppercase();
        (!line.is_empty()).then(|| Line {
            number_in_file,
            command,
            rest: rest.trim_matches(is_blank),
        })
    })
}
