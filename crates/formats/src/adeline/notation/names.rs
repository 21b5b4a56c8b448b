//! Numbers, and the names that a text gives to them.

use std::collections::BTreeMap;

use vestige_asset::{Error, Result};

use super::{Statement, unknown};
use crate::adeline::script::{Field, Role, Width, plain};

const SWITCHES: [&str; 2] = ["off", "on"];
const RESERVED: [&str; 7] = ["off", "on", "self", "stopped", "and", "or", "end"];

#[derive(Debug, Clone, Copy)]
struct Meaning {
    /// [`Role::Plain`] for a constant, which may stand anywhere.
    role: Role,
    value: i64,
    line: usize,
}

/// A text's constants, and a scene's actors and points.
#[derive(Debug, Default)]
pub(crate) struct Names(BTreeMap<String, Meaning>);

impl Names {
    /// Refuses a word that could be mistaken for a number or a keyword.
    pub(crate) fn check(name: &str) -> Result<&str> {
        if RESERVED.contains(&name) {
            return Err(Error::mistake(format!("`{name}` has a meaning already")));
        }
        if name.starts_with(char::is_numeric) || name.contains(['.', '-', '+', '@']) {
            return Err(Error::mistake(format!("`{name}` cannot be a name"))
                .advise("Start with a letter, and go on with letters, digits and _"));
        }
        Ok(name)
    }

    pub(crate) fn add(&mut self, name: &str, role: Role, value: i64, line: usize) -> Result<()> {
        if let Some(first) = self.0.get(Self::check(name)?) {
            return Err(Error::mistake(format!(
                "`{name}` is named already, on line {}",
                first.line
            )));
        }
        self.0.insert(name.to_owned(), Meaning { role, value, line });
        Ok(())
    }

    /// Reads `define NAME NUMBER`.
    pub(crate) fn define(&mut self, statement: &Statement) -> Result<()> {
        let mut rest = statement.rest();
        let name = rest.word("a name")?;
        rest.eat("=");
        let value = self.number(rest.word("its number")?, &plain("value", Width::I32), &[])?;
        rest.finish()?;
        self.add(name, Role::Plain, value, statement.line)
    }

    /// What `word` stands for in `field`. Each of `choices` stands for its place among them.
    pub(crate) fn number(&self, word: &str, field: &Field, choices: &[&str]) -> Result<i64> {
        let place = |words: &[&str]| Some(words.iter().position(|it| *it == word)? as i64);
        let value = match literal(word).or_else(|| place(choices)).or_else(|| place(&SWITCHES)) {
            Some(value) => value,
            None => self.look_up(word, field, choices)?,
        };
        let range = field.width.range();
        if !range.contains(&value) {
            let (name, least, most) = (field.name, range.start(), range.end());
            let message = format!("`{name}` is from {least} to {most}, but found {word}");
            return Err(Error::mistake(message));
        }
        Ok(value)
    }

    fn look_up(&self, word: &str, field: &Field, choices: &[&str]) -> Result<i64> {
        let is_of_scene = |role| matches!(role, Role::Actor | Role::Point);
        let fits = |role| role == field.role || !is_of_scene(role) || !is_of_scene(field.role);
        match self.0.get(word) {
            Some(meaning) if fits(meaning.role) => Ok(meaning.value),
            Some(Meaning { role: Role::Actor, .. }) => {
                Err(Error::mistake(format!("expected a point, but `{word}` is an actor")))
            }
            Some(_) => Err(Error::mistake(format!("expected an actor, but `{word}` is a point"))),
            None if Self::check(word).is_err() => Err(Error::mistake(format!(
                "expected a whole number for `{}`, but found `{word}`",
                field.name
            ))),
            None => {
                let role = if is_of_scene(field.role) { field.role } else { Role::Plain };
                let names = self.0.iter().filter(|(_, meaning)| meaning.role == role);
                let known = choices.iter().copied().chain(names.map(|(name, _)| name.as_str()));
                let noun = match role {
                    Role::Actor => "actor",
                    Role::Point => "point",
                    _ if choices.is_empty() => "constant",
                    _ => field.name.trim_end_matches('s'),
                };
                Err(unknown(&format!("{noun} named"), word, known))
            }
        }
    }
}

/// Decimal, or hexadecimal after `0x`. One too large for any field stays too large.
fn literal(word: &str) -> Option<i64> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    let (digits, radix) = word.strip_prefix("0x").map_or((word, 10), |digits| (digits, 16));
    match i64::from_str_radix(digits, radix) {
        Ok(value) => Some(value),
        Err(error) => matches!(error.kind(), PosOverflow | NegOverflow).then_some(i64::MAX),
    }
}
