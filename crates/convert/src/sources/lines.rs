//! The small typed files: a few words a line, and comments after `#`.

use std::ops::RangeInclusive;

use vestige_asset::{Error, Result};
use vestige_formats::typed_text;

use super::context::Context;
use super::files::File;

/// Each line that says something, trimmed, with its number.
pub(super) fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines =
        typed_text::lines(text).map(|line| line.split('#').next().unwrap_or_default().trim());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Lets `read` take the words of each line, in lower case, and reports all that it refuses.
pub(super) fn read_each(
    file: &File,
    context: &Context,
    mut read: impl FnMut(&[&str]) -> Result<()>,
) {
    for (number, line) in content(&file.text().to_lowercase()) {
        let words = line.split(|c: char| c.is_whitespace() || "=:,".contains(c));
        if let Err(error) = read(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>()) {
            context.mistake(file.explain(error.on_line(number)));
        }
    }
}

/// `word` as a number. A message calls it `what`.
pub(super) fn number(word: &str, what: &str, range: RangeInclusive<i32>) -> Result<i32> {
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Error::mistake(format!("expected {what} from {least} to {most}, not `{word}`"))
    })
}
