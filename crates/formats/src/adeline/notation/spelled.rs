//! A record's fields, written out.

use std::convert::Infallible;
use std::fmt::Display;

use super::form::{Form, Formed, Integer, Pass, Words, dotted};
use crate::adeline::script::{Census, Field};

/// The form that spells out what it is shown.
#[derive(Default)]
pub(crate) struct Spelled {
    census: Census,
    prefix: String,
    fields: Vec<Spelling>,
}

struct Spelling {
    name: String,
    values: Vec<i64>,
    words: Vec<String>,
}

impl Spelled {
    pub(crate) fn new(layout: impl FnOnce(&mut Self) -> Pass<Self>) -> Self {
        Self::in_scene(Census::default(), layout)
    }

    pub(crate) fn of<T: Formed + Clone>(record: &T) -> Self {
        Self::new(|form| record.clone().pass("", form))
    }

    /// Calls actors and points by their names.
    pub(crate) fn in_scene(census: Census, layout: impl FnOnce(&mut Self) -> Pass<Self>) -> Self {
        let mut form = Self { census, ..Self::default() };
        let Ok(()) = layout(&mut form);
        form
    }

    /// Leaves out the fields that a reader would take from its `defaults` anyway.
    pub(crate) fn unless(mut self, defaults: &Self) -> Self {
        let is_usual = |field: &Spelling| {
            let mut usual = defaults.fields.iter();
            usual.any(|usual| usual.name == field.name && usual.values.starts_with(&field.values))
        };
        self.fields.retain(|field| !is_usual(field));
        self
    }

    /// One line: `head`, then each field.
    pub(crate) fn after(&self, head: impl Display) -> String {
        let field =
            |Spelling { name, words, .. }: &Spelling| format!(" {name}={}", words.join(","));
        format!("{head}{}\n", self.fields.iter().map(field).collect::<String>())
    }

    /// A line for each field.
    pub(crate) fn lines(&self) -> String {
        let line =
            |Spelling { name, words, .. }: &Spelling| format!("{name} = {}\n", words.join(", "));
        self.fields.iter().map(line).collect()
    }
}

impl Form for Spelled {
    type Error = Infallible;

    fn field(&mut self, field: Field, words: Words, values: &mut [impl Integer]) -> Pass<Self> {
        let values: Vec<i64> = values.iter().map(|&value| value.into()).collect();
        let spell = |&value: &i64| match words {
            Words::Choices(choices) => vec![self.census.spell(field.role, value, choices)],
            Words::Flags(names) => flags(value, names),
        };
        let words = values.iter().flat_map(spell).collect();
        let name = dotted(&self.prefix, field.name);
        self.fields.extend((!values.is_empty()).then_some(Spelling { name, values, words }));
        Ok(())
    }

    fn prefix(&mut self) -> Option<&mut String> {
        Some(&mut self.prefix)
    }
}

/// The bits that have no name are left as one number.
fn flags(mut value: i64, names: &[&str]) -> Vec<String> {
    let mut words = Vec::new();
    for (bit, name) in names.iter().enumerate() {
        if value >> bit & 1 == 1 && !name.is_empty() {
            words.push((*name).to_owned());
            value &= !(1 << bit);
        }
    }
    words.extend((value != 0 || words.is_empty()).then(|| value.to_string()));
    words
}
