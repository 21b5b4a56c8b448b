//! What the readers of all texts do alike: constants, fields and numbered lists.

use std::convert::Infallible;

use vestige_asset::{Error, Result};

use super::form::{Form, Formed, Integer, Pass, Words, dotted};
use super::{
    Argument, Arguments, Checked, Mistakes, Names, Statement, Tokens, parse, unknown, unknown_or,
};
use crate::adeline::script::{Field, Width, plain};

/// The state of one text as it is read.
pub(crate) struct Reading {
    pub(crate) names: Names,
    pub(crate) mistakes: Mistakes,
}

impl Reading {
    /// Also gives the statements of `text`, but for its `define`s.
    pub(crate) fn start(text: &str, openers: &[&str]) -> (Self, Vec<Statement>) {
        let (mut names, mut mistakes) = (Names::default(), Mistakes::default());
        let mut statements = parse(text, openers, &mut mistakes);
        for statement in statements.extract_if(.., |statement| statement.keyword() == "define") {
            mistakes.check(statement.line, names.define(&statement));
        }
        (Self { names, mistakes }, statements)
    }

    /// Makes the result, unless there was a mistake. Its failure is a mistake of the whole text.
    pub(crate) fn finish<T>(self, make: impl FnOnce() -> Result<T>) -> Checked<T> {
        self.mistakes.or(())?;
        make().map_err(|error| vec![Error::mistake(error.message())])
    }

    /// Reports each statement whose keyword is not `known`. An empty one admits lines of fields.
    pub(crate) fn admit(&mut self, statements: &[Statement], known: &[&str]) {
        for statement in statements.iter().filter(|it| !known.contains(&it.keyword())) {
            let error = match statement.keyword() {
                "" => statement.rest().expected(&format!("`{}`", known.join("` or `"))),
                word if known.contains(&"") => {
                    let advice = format!("A field is written `{word} = …`");
                    unknown_or("statement", word, known, advice)
                }
                word => unknown("statement", word, known),
            };
            self.mistakes.add(statement.line, error);
        }
    }

    /// Sets the fields of `layout` that these lines give.
    pub(crate) fn fill<'a>(
        &mut self,
        lines: impl IntoIterator<Item = (usize, Tokens<'a>)>,
        layout: impl for<'b> FnOnce(&mut Filled<'a, 'b>) -> std::result::Result<(), Infallible>,
    ) {
        let mut arguments = Arguments::default();
        for (line, tokens) in lines {
            self.mistakes.check(line, arguments.add(line, tokens));
        }
        let mut form = Filled { arguments, prefix: String::new(), reading: self };
        let Ok(()) = layout(&mut form);
        let Filled { arguments, .. } = form;
        arguments.leftovers().for_each(|error| self.mistakes.push(error));
    }

    /// The record whose fields are the `rest` of a statement.
    pub(crate) fn record<T: Formed + Default>(&mut self, statement: &Statement, rest: Tokens) -> T {
        let mut record = T::default();
        self.fill([(statement.line, rest)], |form| record.pass("", form));
        record
    }

    /// The number that comes next.
    pub(crate) fn number(&mut self, line: usize, tokens: &mut Tokens, field: Field) -> Option<i64> {
        let word = tokens.value(&format!("a number for `{}`", field.name));
        self.mistakes.check(line, word.and_then(|word| self.names.number(word, &field, &[])))
    }

    /// The items that start with `noun` and their number, which counts from `first`. They may come
    /// in any order, and a number that is left out gets the default.
    pub(crate) fn numbered<'a, T: Default>(
        &mut self,
        statements: &'a [Statement],
        (noun, first): (&'static str, usize),
        mut read: impl FnMut(&mut Self, &'a Statement, Tokens<'a>) -> T,
    ) -> Vec<T> {
        let mut items: Vec<Option<(usize, T)>> = Vec::new();
        for statement in with_keyword(statements, noun) {
            let (line, mut rest) = (statement.line, statement.rest());
            let number = self.number(line, &mut rest, plain(noun, Width::U16));
            let item = read(self, statement, rest);
            let Some(number) = number else { continue };
            let Some(index) = (number as usize).checked_sub(first) else {
                self.mistakes
                    .add(line, Error::mistake(format!("{noun}s are counted from {first}")));
                continue;
            };
            items.resize_with(items.len().max(index + 1), || None);
            if let Some((earlier, _)) = items[index].replace((line, item)) {
                let message = format!("{noun} {number} is given already, on line {earlier}");
                self.mistakes.add(line, Error::mistake(message));
            }
        }
        items.into_iter().map(|item| item.map(|(_, item)| item).unwrap_or_default()).collect()
    }

    /// What the `bytes` statements hold, joined.
    pub(crate) fn bytes(&mut self, statements: &[Statement]) -> Vec<u8> {
        let read =
            |statement: &Statement| self.mistakes.check(statement.line, statement.rest().hex());
        with_keyword(statements, "bytes").filter_map(read).flatten().collect()
    }
}

pub(crate) fn with_keyword<'a>(
    statements: &'a [Statement],
    keyword: &str,
) -> impl Iterator<Item = &'a Statement> {
    statements.iter().filter(move |statement| statement.keyword() == keyword)
}

/// The lines that are nothing but fields, for [`Reading::fill`].
pub(crate) fn field_lines(statements: &[Statement]) -> impl Iterator<Item = (usize, Tokens<'_>)> {
    with_keyword(statements, "").map(|statement| (statement.line, statement.rest()))
}

/// The form that sets each field that a text gives, and leaves the others as they are.
pub(crate) struct Filled<'a, 'b> {
    arguments: Arguments<'a>,
    prefix: String,
    reading: &'b mut Reading,
}

impl Filled<'_, '_> {
    fn read(&self, given: &Argument, field: Field, words: Words, count: usize) -> Result<Vec<i64>> {
        let names = &self.reading.names;
        match words {
            Words::Choices(_) if given.words.len() != count => {
                let (name, found) = (dotted(&self.prefix, field.name), given.words.len());
                let wanted =
                    if count == 1 { "one value".into() } else { format!("{count} values") };
                Err(Error::mistake(format!("`{name}` takes {wanted}, but found {found}")))
            }
            Words::Choices(choices) => {
                given.words.iter().map(|word| names.number(word, &field, choices)).collect()
            }
            Words::Flags(flags) => {
                let bits = |word: &&str| match flags.iter().position(|flag| flag == word) {
                    Some(bit) => Ok(1 << bit),
                    None => names.number(word, &field, flags),
                };
                Ok(vec![given.words.iter().try_fold(0, |all, word| bits(word).map(|it| all | it))?])
            }
        }
    }
}

impl Form for Filled<'_, '_> {
    type Error = Infallible;

    fn field(&mut self, field: Field, words: Words, values: &mut [impl Integer]) -> Pass<Self> {
        if let Some(given) = self.arguments.named(&dotted(&self.prefix, field.name)) {
            let read = self.read(&given, field, words, values.len());
            let numbers = self.reading.mistakes.check(given.line, read).unwrap_or_default();
            // No field is wider than the type that keeps it.
            for (value, number) in values.iter_mut().zip(numbers) {
                *value = number.try_into().unwrap_or(*value);
            }
        }
        Ok(())
    }

    fn prefix(&mut self) -> Option<&mut String> {
        Some(&mut self.prefix)
    }

    fn length(&self, name: &str, now: usize) -> usize {
        self.arguments.length(&dotted(&self.prefix, name)).unwrap_or(now)
    }
}
