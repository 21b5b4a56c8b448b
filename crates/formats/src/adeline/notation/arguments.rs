//! The values that follow a keyword: `3`, `body=3`, `position = 0, 256, 0`.

use vestige_asset::{Error, Result};

use super::{Tokens, unknown};

/// One or more words with commas between.
#[derive(Debug)]
pub(crate) struct Argument<'a> {
    pub(crate) line: usize,
    pub(crate) words: Vec<&'a str>,
    name: Option<&'a str>,
}

impl<'a> Argument<'a> {
    pub(crate) fn only_word(&self) -> Result<&'a str> {
        match self.words[..] {
            [word] => Ok(word),
            _ => Err(Error::mistake(format!("expected one value, but found {}", self.words.len()))
                .advise("Put no comma between two operands, nor inside a number")),
        }
    }
}

/// Those that have not been taken yet.
#[derive(Debug, Default)]
pub(crate) struct Arguments<'a> {
    left: Vec<Argument<'a>>,
    /// The names that were asked for, which a misspelt one is compared with.
    asked: Vec<String>,
}

impl<'a> Arguments<'a> {
    pub(crate) fn of(line: usize, tokens: Tokens<'a>) -> Result<Self> {
        let mut arguments = Self::default();
        arguments.add(line, tokens).map(|()| arguments)
    }

    /// Adds those of one more line.
    pub(crate) fn add(&mut self, line: usize, mut tokens: Tokens<'a>) -> Result<()> {
        while !tokens.is_empty() {
            let name = tokens.is_at_field().then(|| tokens.word("a name")).transpose()?;
            if name.is_some() {
                tokens.require("=")?;
            }
            let mut words = vec![tokens.word("a value")?];
            while tokens.eat(",") {
                words.push(tokens.word("a value after the comma")?);
            }
            self.left.push(Argument { line, words, name });
        }
        Ok(())
    }

    pub(crate) fn named(&mut self, name: &str) -> Option<Argument<'a>> {
        self.asked.push(name.to_owned());
        self.take(Some(name))
    }

    /// The one with this name, or else the first with none.
    pub(crate) fn named_or_next(&mut self, name: &str) -> Option<Argument<'a>> {
        self.named(name).or_else(|| self.take(None))
    }

    /// How many words the one with this name has.
    pub(crate) fn length(&self, name: &str) -> Option<usize> {
        Some(self.left.iter().find(|argument| argument.name == Some(name))?.words.len())
    }

    fn take(&mut self, name: Option<&str>) -> Option<Argument<'a>> {
        let index = self.left.iter().position(|argument| argument.name == name)?;
        Some(self.left.remove(index))
    }

    /// The mistake of each that nothing has taken.
    pub(crate) fn leftovers(&self) -> impl Iterator<Item = Error> {
        let mistake = |argument: &Argument| match argument.name {
            Some(name) if self.asked.iter().any(|asked| asked == name) => {
                Error::mistake(format!("`{name}` is given twice"))
            }
            Some(name) => unknown("field", name, &self.asked),
            None => Error::mistake(format!("`{}` is one value too many", argument.words[0]))
                .advise(
                    "A field is written `name=value`, and a list has commas between its values",
                ),
        };
        self.left.iter().map(move |argument| mistake(argument).on_line(argument.line))
    }
}
